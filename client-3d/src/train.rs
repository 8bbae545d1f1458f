//! What makes a building a carriage or a locomotive.

use std::f32::consts::{FRAC_PI_2, PI};

use three_d::*;

use crate::mesh::{Pen, ink, up};
use crate::model::model;

/// From the ground to the foot of a carriage's body.
pub const CHASSIS: f32 = 0.7;
const ROOF_RISE: f32 = 1.15;
const ROOF_FACETS: i32 = 8;

/// The pen is at the middle of the floor, and `size` is the footprint.
pub fn carriage(pen: &mut Pen, size: Vec3, eave: f32, is_snowy: bool) {
    let is_turned = size.z > size.x;
    let mut pen = pen.posed(Vec3::zero(), if is_turned { FRAC_PI_2 } else { 0.0 }, 1.0);
    let [length, width] = [size.x.max(size.z), size.x.min(size.z)];
    pen.block(vec3(length - 0.6, CHASSIS + 0.1, width - 0.9), ink(0x23222c));
    let axles = [1.2, 2.3].into_iter().flat_map(|it| [it - length / 2.0, length / 2.0 - it]);
    wheels(&mut pen, axles.map(|along| (along, 1.0)), width, 0x38343f);

    let rib = |step: i32, end: f32| {
        let angle = step as f32 * PI / ROOF_FACETS as f32;
        vec3(
            end * (length / 2.0 + 0.2),
            eave + angle.sin() * ROOF_RISE,
            angle.cos() * (width / 2.0 + 0.12),
        )
    };
    for step in 0..ROOF_FACETS {
        let is_low = step == 0 || step == ROOF_FACETS - 1;
        let colour = ink(if is_snowy && !is_low { 0xeef3fa } else { 0x77849a });
        pen.blend(
            [rib(step, -1.0), rib(step, 1.0), rib(step + 1, 1.0), rib(step + 1, -1.0)],
            colour,
            colour,
        );
        for end in [-1.0, 1.0] {
            pen.triangle([rib(step, end), rib(step + 1, end), rib(0, end)], ink(0x525d70));
        }
    }
    for vent in 1..(length / 2.5) as i32 + 1 {
        let at = vec3(vent as f32 * 2.5 - length / 2.0 - 0.5, eave + ROOF_RISE - 0.1, 0.0);
        pen.at(at).lathe(
            6,
            &[[0.12, 0.0], [0.12, 0.35], [0.24, 0.35], [0.0, 0.5]],
            0.0,
            ink(0x38343f),
        );
    }
}

/// Its model faces east, and is stretched over the footprint.
pub fn locomotive(pen: &mut Pen, size: Vec3, faces_east: bool, is_snowy: bool) {
    let mut pen = pen.posed(Vec3::zero(), if faces_east { 0.0 } else { PI }, 1.0);
    let crown = ink(if is_snowy { 0xeef3fa } else { 0x38343f });
    let stretch = Mat4::from_nonuniform_scale(size.x / 7.0, size.z / 7.0, size.z / 7.0);
    pen.within(stretch).paste(&model("locomotive", &[("crown", crown)]), |ink| ink);
    let axles = [(-0.11, 2.1), (0.04, 2.1), (0.19, 2.1), (0.33, 1.1), (0.42, 1.1)];
    wheels(&mut pen, axles.into_iter().map(|(at, scale)| (at * size.x, scale)), size.z, 0xc6432f);
    for side in [-1.0, 1.0] {
        let rod = vec3(size.x * 0.06, 0.0, side * (size.z / 2.0 + 0.16)) + up(0.5);
        pen.at(rod).block(vec3(size.x * 0.38, 0.12, 0.08), ink(0xc6d0dc));
    }
}

/// Each axle is a place along it, and a size.
fn wheels(pen: &mut Pen, axles: impl Iterator<Item = (f32, f32)>, width: f32, paint: u32) {
    let wheel = model("wheel", &[("cloth", ink(paint))]);
    for (along, scale) in axles {
        for (side, yaw) in [(1.0, 0.0), (-1.0, PI)] {
            let at = vec3(along, 0.0, side * (width / 2.0 - 0.18));
            pen.posed(at, yaw, scale).paste(&wheel, |ink| ink);
        }
    }
}
