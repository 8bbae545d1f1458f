//! The art: functions from named parts to pixels. Light falls from the upper left.
//!
//! This crate is part of the site, and changes with it: it is no library to build on.

#![allow(missing_docs)]

pub mod building;
pub mod figure;
mod flat;
pub mod ground;
mod head;
pub mod held;
pub mod plants;
pub mod props;
mod roof;
pub mod room;
mod sheet;
pub mod things;
mod train;
mod walls;
mod ways;

pub use sheet::{Ink, Sheet, mix};
pub use unscripted_web::chance::{hash, noise};

/// Pixels to a tile.
pub const TILE: i32 = 16;

/// Shades, from dark to light.
pub type Ramp = [Ink; 5];

pub const WOOD: Ramp = [0x4a2f22, 0x6e4530, 0x93623d, 0xb8854f, 0xd9ad6e];
pub const STONE: Ramp = [0x4b4652, 0x6b666e, 0x8d8789, 0xb0a8a0, 0xd4cbba];
pub const LEAF: Ramp = [0x24432f, 0x335f35, 0x4c7f3b, 0x6fa046, 0x9fc25c];
pub const SNOW: Ramp = [0x9fb0cf, 0xc0cfe4, 0xd9e3f0, 0xe8eff7, 0xf8fbff];
pub const STEEL: Ramp = [0x333b4a, 0x525d70, 0x77849a, 0x9aa7b9, 0xc6d0dc];
pub const STRAW: Ramp = [0x7a5228, 0xa47633, 0xc79a43, 0xe0b957, 0xf2d77e];

/// One of a ramp's shades, for a level from 0 to 4.
pub fn tone(ramp: &Ramp, level: f32) -> Ink {
    ramp[level.round().clamp(0.0, 4.0) as usize]
}

/// Shadows lean toward violet, which keeps them warm.
pub fn shaded(ink: Ink, amount: f32) -> Ink {
    mix(ink, 0x241a38, amount)
}

/// Courses of blocks, as a level for [`tone`].
pub fn masonry(x: i32, y: i32, [width, height]: [i32; 2]) -> f32 {
    let row = y.div_euclid(height);
    let along = x + row * (width / 2 + 1);
    let block = hash(along.div_euclid(width), row, 3);
    match (along.rem_euclid(width), y.rem_euclid(height)) {
        (_, down) if down == height - 1 => 1.0,
        (0, _) => 1.0,
        (_, 0) => 2.6 + block,
        _ => 1.9 + block * 1.1,
    }
}
