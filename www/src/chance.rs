//! Variety for scenery, which must come out the same at every visit. The rules never use it.

use fastnoise_lite::{FastNoiseLite, NoiseType};

/// The same scattered number, from 0 to 1, for the same three numbers.
pub fn hash(x: i32, y: i32, salt: u32) -> f32 {
    let mut n = (x as u32).wrapping_mul(0x27d4_eb2d)
        ^ (y as u32).wrapping_mul(0x1656_67b1)
        ^ salt.wrapping_mul(0x9e37_79b9);
    n = (n ^ n >> 15).wrapping_mul(0x85eb_ca6b);
    n = (n ^ n >> 13).wrapping_mul(0xc2b2_ae35);
    (n >> 8) as f32 / (1 << 24) as f32
}

/// Smooth patches about `size` across, from 0 to 1. Each `salt` gives another pattern.
pub fn noise(x: i32, y: i32, size: i32, salt: u32) -> f32 {
    let mut pattern = FastNoiseLite::with_seed(salt as i32);
    pattern.set_noise_type(Some(NoiseType::Value));
    pattern.set_frequency(Some(1.0 / size as f32));
    (pattern.get_noise_2d(x as f32, y as f32) + 1.0) / 2.0
}
