//! What drifts in the air: rain, snow, smoke, leaves, glints and fireflies.

use std::f32::consts::{PI, TAU};

use macroquad::prelude::*;
use unscripted_core::Tile;
use unscripted_core::parts::{Part, Season, Weather};
use unscripted_pixel_art::building::CHIMNEY_TOP;
use unscripted_pixel_art::{hash, mix};
use unscripted_web::materials::season_at;

use crate::atlas::Atlas;
use crate::camera::tile_at;
use crate::effects::speck;
use crate::light::plain;
use crate::scenery::{Scenery, corner, tiles_in};

/// Each effect is a function of the tile and the time, so nothing is kept between frames.
pub fn draw(atlas: &mut Atlas, scenery: &Scenery, view: Rect, seconds: f32, night: f32) {
    let dimmed = |ink| mix(ink, 0x39406b, night * 0.75);
    for tile in tiles_in(view) {
        let at = corner(tile);
        let luck = |salt| hash(tile.x, tile.y, salt);
        let weather = scenery.map.climate().weather;
        if matches!(weather, Weather::Rain | Weather::Snow) {
            let (speed, sway, size, ink) = match weather {
                Weather::Rain => (1.9, 0.0, [1, 5], 0xb9cfe6),
                _ => (0.3, 4.0, [2, 2], 0xffffff),
            };
            let age = (seconds * speed + luck(77)).fract();
            let aside = luck(78) * 16.0 + (age * 7.0 + luck(79) * TAU).sin() * sway;
            let drop = at + vec2(aside, age * 44.0 - 36.0);
            if !scenery.is_indoors(tile_at(drop)) {
                speck(atlas, drop, size, plain(dimmed(ink), (age * PI).sin() * 1.5));
            }
        }
        let season = || season_at(&scenery.map, tile);
        match scenery.map.part(tile) {
            Some(Part::Hearth) if scenery.is_roofed(tile) => {
                for puff in 0..6 {
                    let age = (seconds * 0.16 + puff as f32 / 6.0 + luck(70)).fract();
                    let drift =
                        vec2(age * age * 22.0 + (age * 9.0 + puff as f32).sin() * 2.0, -age * 40.0);
                    let top = at + vec2(CHIMNEY_TOP[0] as f32, CHIMNEY_TOP[1] as f32);
                    speck(
                        atlas,
                        top + drift,
                        [4 + (age * 9.0) as i32; 2],
                        plain(dimmed(0xf0ebe4), (1.0 - age) * 0.5),
                    );
                }
            }
            Some(Part::Dome) => {
                let shimmer = (seconds * 1.5 + (tile.x + tile.y) as f32 * 0.7).sin();
                speck(
                    atlas,
                    at + 8.0,
                    [26, 30],
                    plain(mix(0xb48cff, 0x86e6ff, shimmer * 0.5 + 0.5), 0.4),
                );
            }
            Some(Part::Water | Part::Pool) => {
                let age = (seconds * 0.3 + luck(71)).fract();
                let glint = at + vec2(4.0 + luck(72) * 6.0 + age * 3.0, 5.0 + luck(73) * 6.0);
                speck(atlas, glint, [4, 1], plain(dimmed(0xdff5f0), (age * TAU).sin()));
            }
            Some(Part::Tree) if season().is_none_or(|it| it == Season::Autumn) => {
                leaf(atlas, tile, seconds, dimmed(0xe69a3a));
            }
            Some(Part::Flowers | Part::Bush) if night > 0.5 && season() != Some(Season::Winter) => {
                let phase = seconds * 0.5 + luck(74) * TAU;
                let fly = at + vec2(8.0 + phase.sin() * 12.0, (phase * 1.7).cos() * 8.0);
                let glow = (phase * 2.3).sin() * (night * 2.0 - 1.0);
                speck(atlas, fly, [5, 5], plain(0xc8f070, glow * 0.2));
                speck(atlas, fly, [1, 1], plain(0xf4ffb0, glow));
            }
            _ => {}
        }
    }
}

fn leaf(atlas: &mut Atlas, tree: Tile, seconds: f32, ink: u32) {
    let age = (seconds * 0.17 + hash(tree.x, tree.y, 75)).fract();
    let at = corner(tree) + vec2(age * 44.0 + (age * 18.0).sin() * 4.0, age * 42.0 - 22.0);
    speck(
        atlas,
        at,
        if (age * 18.0).cos() > 0.0 { [2, 1] } else { [2, 2] },
        plain(ink, (1.0 - age) * 5.0),
    );
}
