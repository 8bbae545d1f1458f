//! The sun's path and the sky's colours, by the hour.

use std::f32::consts::PI;

use three_d::*;
use unscripted_core::parts::Weather;

use crate::mesh::{Ink, ink};

/// The hour; direct light, light from the sky and the horizon's colour; and how dark it is.
/// Direct light fades out as the sun hands over to the moon, so that shadows do not jump.
const DAY: [(f32, [u32; 3], f32); 11] = [
    (0.0, [0x2c3a5c, 0x3a4470, 0x18203f], 1.0),
    (4.5, [0x2c3a5c, 0x3a4470, 0x18203f], 1.0),
    (5.3, [0x000000, 0x665f8a, 0x6b5580], 0.8),
    (6.3, [0xb07a4a, 0x8a809c, 0xf2b896], 0.3),
    (8.0, [0x9c8662, 0x8f9ab4, 0xc4e2f2], 0.0),
    (16.0, [0x988662, 0x8f9ab4, 0xc4e2f2], 0.0),
    (18.0, [0xc88c4c, 0x8c849f, 0xf7cf9f], 0.1),
    (19.0, [0xd07038, 0x7d6f9c, 0xf09c80], 0.5),
    (19.8, [0x000000, 0x585588, 0x5c4678], 0.9),
    (20.8, [0x2c3a5c, 0x3a4470, 0x18203f], 1.0),
    (24.0, [0x2c3a5c, 0x3a4470, 0x18203f], 1.0),
];
const SUN_HOURS: [f32; 2] = [5.3, 19.8];

pub struct Daylight {
    /// Toward the sun, or the moon.
    pub sun: Vec3,
    pub sunlight: Vec3,
    pub skylight: Vec3,
    pub horizon: Vec3,
    pub night: f32,
    /// How far off things begin to sink into the sky's colour, and where they are gone.
    pub mist: Vec2,
    /// The sky is black, and has stars all round.
    pub is_in_space: bool,
}

/// A small light, which lights what is round it and casts no shadow.
#[derive(Clone, Copy)]
pub struct Lamp {
    pub at: Vec3,
    pub reach: f32,
    pub colour: Ink,
}

impl Daylight {
    pub fn at(minute: f32) -> Self {
        let hour = minute / 60.0;
        let next = DAY.iter().position(|&(at, ..)| at > hour).unwrap_or(DAY.len() - 1).max(1);
        let from = DAY[next - 1];
        let to = DAY[next];
        let share = (hour - from.0) / (to.0 - from.0);
        let [sunlight, skylight, horizon] =
            [0, 1, 2].map(|n| ink(from.1[n]).lerp(ink(to.1[n]), share).truncate());
        let [rise, set] = SUN_HOURS;
        let crossed = if (rise..set).contains(&hour) {
            (hour - rise) / (set - rise)
        } else {
            (hour - set).rem_euclid(24.0) / (24.0 - set + rise)
        };
        let sun = vec3((crossed * PI).cos(), 0.3 + (crossed * PI).sin() * 0.85, 0.5).normalize();
        let night = from.2 + (to.2 - from.2) * share;
        Self {
            sun,
            sunlight,
            skylight,
            horizon,
            night,
            mist: vec2(85.0, 260.0),
            is_in_space: false,
        }
    }

    /// Cloud takes light from the sun and spreads it over the sky.
    pub fn under(self, weather: Weather, is_in_space: bool) -> Self {
        let (cloud, mist) = match weather {
            _ if is_in_space => {
                return Self { horizon: vec3(0.02, 0.02, 0.06), is_in_space, ..self };
            }
            Weather::Rain => (0.7, vec2(25.0, 170.0)),
            Weather::Snow => (0.4, vec2(40.0, 330.0)),
            Weather::Fog => (0.7, vec2(8.0, 55.0)),
            _ => return self,
        };
        let grey = vec3(0.96, 1.0, 1.06) * self.horizon.dot(vec3(0.3, 0.4, 0.3));
        Self {
            sunlight: self.sunlight * (1.0 - cloud),
            skylight: self.skylight + self.sunlight * cloud * 0.4,
            horizon: self.horizon.lerp(grey, cloud),
            mist,
            ..self
        }
    }
}
