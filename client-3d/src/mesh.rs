//! Coloured triangles, and a pen that draws solids out of them.
//!
//! The shaders find each face's normal themselves, so there are no normals and no winding order.

use std::f32::consts::TAU;

use three_d::*;
use unscripted_web::chance::hash;

/// Red, green and blue; then, on a solid, how much it glows, and on a haze, how thick it is.
pub type Ink = Vec4;

pub fn ink(rgb: u32) -> Ink {
    let [_, r, g, b] = rgb.to_be_bytes().map(|byte| f32::from(byte) / 255.0);
    vec4(r, g, b, 0.0)
}

pub fn with(ink: Ink, strength: f32) -> Ink {
    ink.truncate().extend(strength)
}

/// What the shaders need to know of a solid. `solid.vert` reads the same numbers.
#[derive(Clone, Copy)]
pub enum Kind {
    /// Cut away where it would hide the player.
    Scenery,
    /// Never cut away.
    Whole,
    /// Scenery that sways.
    Foliage,
    /// A building's outside, which lifts as the player enters.
    Shell(usize),
    /// A building's floor and low walls, which show once its shell has lifted.
    Cutaway(usize),
}

impl Kind {
    fn code(self) -> f32 {
        match self {
            Self::Scenery => 0.0,
            Self::Whole => 0.25,
            Self::Foliage => 0.5,
            Self::Shell(building) => building as f32 + 1.0,
            Self::Cutaway(building) => -(building as f32) - 1.0,
        }
    }
}

#[derive(Clone, Default)]
pub struct Mesh {
    /// With the [`Kind`] as the fourth number.
    pub points: Vec<Vec4>,
    pub inks: Vec<Ink>,
}

impl Mesh {
    pub fn pen(&mut self, kind: Kind) -> Pen<'_> {
        Pen { mesh: self, place: Mat4::identity(), kind }
    }

    pub fn append(&mut self, other: &Self) {
        self.points.extend_from_slice(&other.points);
        self.inks.extend_from_slice(&other.inks);
    }

    pub fn clear(&mut self) {
        self.points.clear();
        self.inks.clear();
    }
}

pub struct Pen<'a> {
    mesh: &'a mut Mesh,
    place: Mat4,
    kind: Kind,
}

impl Pen<'_> {
    /// The same pen within another frame of reference.
    pub fn within(&mut self, frame: Mat4) -> Pen<'_> {
        Pen { mesh: self.mesh, place: self.place * frame, kind: self.kind }
    }

    pub fn at(&mut self, point: Vec3) -> Pen<'_> {
        self.within(Mat4::from_translation(point))
    }

    /// Moved, turned about the upright, and scaled.
    pub fn posed(&mut self, point: Vec3, yaw: f32, scale: f32) -> Pen<'_> {
        self.within(
            Mat4::from_translation(point)
                * Mat4::from_angle_y(radians(yaw))
                * Mat4::from_scale(scale),
        )
    }

    pub fn corner(&mut self, point: Vec3, ink: Ink) {
        // The product is written out because, in a build made for size, `*` costs several calls a corner.
        let Mat4 { x, y, z, w } = &self.place;
        self.mesh.points.push(Vec4 {
            x: x.x * point.x + y.x * point.y + z.x * point.z + w.x,
            y: x.y * point.x + y.y * point.y + z.y * point.z + w.y,
            z: x.z * point.x + y.z * point.y + z.z * point.z + w.z,
            w: self.kind.code(),
        });
        self.mesh.inks.push(ink);
    }

    pub fn triangle(&mut self, corners: [Vec3; 3], ink: Ink) {
        for corner in corners {
            self.corner(corner, ink);
        }
    }

    /// Its first two corners have one ink and its last two another.
    pub fn blend(&mut self, corners: [Vec3; 4], from: Ink, to: Ink) {
        for index in [0, 1, 2, 0, 2, 3] {
            self.corner(corners[index], if index < 2 { from } else { to });
        }
    }

    pub fn paste(&mut self, other: &Mesh, recolour: impl Fn(Ink) -> Ink) {
        for (point, &ink) in other.points.iter().zip(&other.inks) {
            self.corner(point.truncate(), recolour(ink));
        }
    }

    /// A box standing on the origin.
    pub fn block(&mut self, size: Vec3, ink: Ink) {
        let foot = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
            .map(|(x, z)| vec3(x * size.x, 0.0, z * size.z) / 2.0);
        let top = foot.map(|corner| corner + vec3(0.0, size.y, 0.0));
        for n in 0..4 {
            self.blend([foot[n], foot[(n + 1) % 4], top[(n + 1) % 4], top[n]], ink, ink);
        }
        self.blend(top, ink, ink);
    }

    /// A profile of radii and heights, turned about the upright. `rough` dents it.
    pub fn lathe(&mut self, sides: i32, profile: &[[f32; 2]], rough: f32, ink: Ink) {
        let point = |side: i32, ring: usize| {
            let [radius, height] = profile[ring];
            if radius == 0.0 {
                return up(height);
            }
            let dent = |salt| (hash(side, ring as i32, salt) - 0.5) * rough * radius;
            let angle = (side as f32 + 0.5 + if rough > 0.0 { ring as f32 * 0.5 } else { 0.0 })
                * TAU
                / sides as f32;
            vec3(
                angle.sin() * (radius + dent(1)),
                height + dent(2),
                angle.cos() * (radius + dent(1)),
            )
        };
        // Four faces share each point, and moving solids are rebuilt every frame, so each is computed once.
        let rings = (0..profile.len()).flat_map(|ring| (0..sides).map(move |side| (side, ring)));
        let points: Vec<Vec3> = rings.map(|(side, ring)| point(side, ring)).collect();
        let point =
            |side: i32, ring: usize| points[ring * sides as usize + (side % sides) as usize];
        for (ring, side) in
            (1..profile.len()).flat_map(|ring| (0..sides).map(move |side| (ring, side)))
        {
            let [a, b, c, d] = [
                point(side, ring - 1),
                point(side + 1, ring - 1),
                point(side + 1, ring),
                point(side, ring),
            ];
            let shade = (ink.truncate() * (0.96 + hash(side, ring as i32, 3) * 0.08)).extend(ink.w);
            if profile[ring - 1][0] > 0.0 {
                self.triangle([a, b, d], shade);
            }
            if profile[ring][0] > 0.0 {
                self.triangle([b, c, d], shade);
            }
        }
    }

    /// A faceted ball round the origin.
    pub fn ball(&mut self, radii: Vec3, rough: f32, ink: Ink) {
        let profile = [[0.0, -1.0], [0.72, -0.68], [1.0, 0.0], [0.72, 0.68], [0.0, 1.0]];
        self.within(Mat4::from_nonuniform_scale(radii.x, radii.y, radii.z))
            .lathe(7, &profile, rough, ink);
    }

    /// An eight-faced speck round the origin: the cheapest solid.
    pub fn spark(&mut self, size: f32, ink: Ink) {
        self.lathe(4, &[[0.0, -size], [size, 0.0], [0.0, size]], 0.0, ink);
    }
}

/// A point on the unit circle of the ground; angle 0 is south.
pub fn round(angle: f32) -> Vec3 {
    vec3(angle.sin(), 0.0, angle.cos())
}

pub fn up(height: f32) -> Vec3 {
    vec3(0.0, height, 0.0)
}
