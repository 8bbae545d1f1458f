//! Smooth variety for scenery, which comes out the same at every visit.

use fastnoise_lite::{FastNoiseLite, NoiseType};

/// Smooth patches about `size` across, from 0 to 1. Each `salt` gives another pattern.
pub fn noise(x: i32, y: i32, size: i32, salt: u32) -> f32 {
    let mut pattern = FastNoiseLite::with_seed(salt as i32);
    pattern.set_noise_type(Some(NoiseType::Value));
    pattern.set_frequency(Some(1.0 / size as f32));
    (pattern.get_noise_2d(x as f32, y as f32) + 1.0) / 2.0
}
