//! The surfaces of brick, panelled and metal walls, and of the floors that go with them.

use unscripted_core::parts::Part;

use super::{Ink, Ramp, STEEL, hash, masonry, mix, tone};

const BRICK: Ramp = [0x5a3a34, 0xb9a58f, 0x9a4634, 0xb0553c, 0xc46c4a];
pub const MAHOGANY: Ramp = [0x35191a, 0x542822, 0x723829, 0x8e4c32, 0xb06f42];

/// None for a plain wall, which is as its building's style has it.
pub fn surface(wall: Part, x: i32, y: i32) -> Option<Ink> {
    let [u, v] = [x, y].map(|it| it.rem_euclid(16));
    Some(match wall {
        Part::BrickWall => tone(&BRICK, masonry(x, y, [8, 4])),
        Part::PanelledWall => {
            MAHOGANY[match (u % 8, v) {
                (0, _) | (_, 0) => 3,
                (1, _) | (_, 1) => 0,
                (7, _) | (_, 15) => 4,
                _ => 2,
            }]
        }
        Part::MetalWall => {
            STEEL[match (u, v) {
                (0, _) | (_, 15) => 1,
                (1, _) | (_, 0) => 4,
                (3 | 13, 2 | 13) => 2,
                _ => 3,
            }]
        }
        _ => return None,
    })
}

/// The shades of a wall's cut top.
pub fn core(wall: Part) -> Option<Ramp> {
    match wall {
        Part::BrickWall => Some([0x4a2a24, 0x7a3a2e, 0x9a4634, 0xb0553c, 0xc46c4a]),
        Part::PanelledWall => Some(MAHOGANY),
        Part::MetalWall => Some(STEEL),
        _ => None,
    }
}

/// None for a plain floor.
pub fn flooring(floor: Part, x: i32, y: i32) -> Option<Ink> {
    let [u, v] = [x, y].map(|it| it.rem_euclid(16));
    Some(match floor {
        Part::MetalFloor if u == 0 || v == 15 => STEEL[1],
        Part::MetalFloor if (u + v * 2) % 4 == 0 && v % 4 == 1 => STEEL[3],
        Part::MetalFloor => mix(STEEL[2], STEEL[3], hash(x / 16, y / 16, 53) * 0.35),
        Part::TiledFloor if u % 8 == 0 || v % 8 == 0 => 0xa9a99f,
        Part::TiledFloor if (u / 8 + v / 8) % 2 == 0 => 0xe4dfd0,
        Part::TiledFloor => 0xb9c4bd,
        _ => return None,
    })
}
