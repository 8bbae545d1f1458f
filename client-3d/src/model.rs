//! Reads the models in `models/`, which are lists of solids. Units are tiles; south is +z.
//!
//! After a line `= name`, each line is `[ring N] [tilt X Z] SHAPE INK X Y Z …`, where the rest is:
//! for `block`, width, height and depth; for `ball` and `lump`, three radii; and for `lathe`,
//! the number of sides and then pairs of radius and height. `ring` repeats it round the upright,
//! and `tilt` leans it, in degrees. An ink that ends in `*` glows, and one in `+` glows at night.

use std::f32::consts::TAU;

use three_d::*;

use crate::mesh::{Ink, Kind, Mesh, ink, with};

const FILES: [&str; 4] = [
    include_str!("models/parts.txt"),
    include_str!("models/things.txt"),
    include_str!("models/towers.txt"),
    include_str!("models/people.txt"),
];
const PALETTE: [(&str, u32); 31] = [
    ("wood", 0x9a6a42),
    ("bark", 0x62412e),
    ("stone", 0xa6a39e),
    ("marble", 0xe4dfd2),
    ("slate", 0x5b5a6b),
    ("basalt", 0x4d4048),
    ("sandstone", 0xc4a478),
    ("iron", 0x38343f),
    ("gold", 0xeebd4e),
    ("straw", 0xdcb759),
    ("linen", 0xf0e6cf),
    ("leaf", 0x5fa64a),
    ("needles", 0x2f7a57),
    ("red", 0xc6432f),
    ("blue", 0x3b82cf),
    ("mint", 0x62c4a4),
    ("violet", 0xb48cff),
    ("indigo", 0x5f4a9c),
    ("glass", 0xa9d8e6),
    ("crust", 0xcf8a3e),
    ("sprout", 0xb4dc7c),
    ("burlap", 0xd2bb8a),
    ("snow", 0xeef3fa),
    ("steel", 0x9aa7b9),
    ("brick", 0xa8503a),
    ("mahogany", 0x723829),
    ("racing", 0x24583e),
    ("void", 0x140e12),
    ("ember", 0xff7a26),
    ("lamplight", 0xffd878),
    ("moonlight", 0x86e6ff),
];

/// An unknown name gives an empty mesh. `own` has inks that overrule or add to the palette.
pub fn model(name: &str, own: &[(&str, Ink)]) -> Mesh {
    let mut lines = FILES.iter().flat_map(|file| file.lines().chain([""]));
    lines.find(|line| line.strip_prefix("= ") == Some(name));
    let mut mesh = Mesh::default();
    for line in lines.take_while(|line| !line.is_empty()) {
        let words: Vec<&str> = line.split_whitespace().collect();
        let solid = Solid::parse(&words, own)
            .unwrap_or_else(|| panic!("model `{name}` has a faulty line: {line}"));
        solid.draw(&mut mesh);
    }
    mesh
}

enum Shape {
    Block(Vec3),
    Ball { radii: Vec3, rough: f32 },
    Lathe { sides: i32, profile: Vec<[f32; 2]> },
}

/// One line of a model.
struct Solid {
    shape: Shape,
    colour: Ink,
    at: Vec3,
    lean: Mat4,
    /// How many times it is repeated round the upright.
    copies: u8,
}

impl Solid {
    fn parse(words: &[&str], own: &[(&str, Ink)]) -> Option<Self> {
        let (copies, words) = match words {
            ["ring", copies, rest @ ..] => (copies.parse().ok()?, rest),
            _ => (1_u8, words),
        };
        let (lean, words) = match words {
            ["tilt", x, z, rest @ ..] => (
                Mat4::from_angle_x(degrees(x.parse().ok()?))
                    * Mat4::from_angle_z(degrees(z.parse().ok()?)),
                rest,
            ),
            _ => (Mat4::identity(), words),
        };
        let [shape, colour, numbers @ ..] = words else { return None };
        let numbers: Vec<f32> =
            numbers.iter().map(|number| number.parse().ok()).collect::<Option<_>>()?;
        let [x, y, z, rest @ ..] = &numbers[..] else { return None };
        let inks = own.iter().copied().chain(PALETTE.map(|(name, rgb)| (name, ink(rgb))));
        let base =
            inks.into_iter().find(|(name, _)| *name == colour.trim_end_matches(['*', '+']))?.1;
        let glow = match colour.chars().last() {
            Some('*') => 1.0,
            Some('+') => -1.0,
            _ => 0.0,
        };
        let shape = match (*shape, rest) {
            ("block", &[w, h, d]) => Shape::Block(vec3(w, h, d)),
            ("ball", &[w, h, d]) => Shape::Ball { radii: vec3(w, h, d), rough: 0.0 },
            ("lump", &[w, h, d]) => Shape::Ball { radii: vec3(w, h, d), rough: 0.35 },
            ("lathe", [sides, profile @ ..]) => {
                Shape::Lathe { sides: *sides as i32, profile: profile.as_chunks().0.to_vec() }
            }
            _ => return None,
        };
        Some(Self { shape, colour: with(base, glow), at: vec3(*x, *y, *z), lean, copies })
    }

    fn draw(&self, mesh: &mut Mesh) {
        let mut pen = mesh.pen(Kind::Scenery);
        for copy in 0..self.copies {
            let turn = Mat4::from_angle_y(radians(f32::from(copy) * TAU / f32::from(self.copies)));
            let mut pen = pen.within(turn * Mat4::from_translation(self.at) * self.lean);
            match &self.shape {
                Shape::Block(size) => pen.block(*size, self.colour),
                Shape::Ball { radii, rough } => pen.ball(*radii, *rough, self.colour),
                Shape::Lathe { sides, profile } => pen.lathe(*sides, profile, 0.0, self.colour),
            }
        }
    }
}
