//! Short-lived effects: blows, splinters, smoke, leaves, glints, and the marks that show the player's aims.

use std::f32::consts::TAU;

use macroquad::prelude::*;
use unscripted_core::parts::Part;
use unscripted_core::protocol::Event;
use unscripted_core::{PersonId, Tile};
use unscripted_web::Scene;

use crate::art::building::CHIMNEY_TOP;
use crate::art::{TILE, hash, mix};
use crate::atlas::{Atlas, Sprite};
use crate::camera::{Camera, feet};
use crate::light::plain;
use crate::scenery::{Scenery, corner, tiles_in};

const BLOW_S: f64 = 0.35;
const BURST_S: f64 = 0.7;

struct Blow {
    actor: Option<PersonId>,
    target: Option<PersonId>,
    at_s: f64,
}

/// Specks that fly from something knocked on or forced.
struct Burst {
    from: Vec2,
    specks: i32,
    ink: u32,
    /// How far they drop, in pixels.
    fall: f32,
    at_s: f64,
}

#[derive(Default)]
pub struct Effects {
    blows: Vec<Blow>,
    bursts: Vec<Burst>,
}

fn speck(atlas: &mut Atlas, at: Vec2, [width, height]: [i32; 2], finish: Color) {
    atlas.draw(Sprite::Disc(width, height), at.round() + vec2(0.0, (height / 2) as f32), finish);
}

impl Effects {
    pub fn take(&mut self, scene: &Scene, event: &Event) {
        self.blows.retain(|blow| scene.seconds - blow.at_s < BLOW_S);
        if event.kind == "blow" {
            self.blows.push(Blow { actor: event.actor, target: event.target, at_s: scene.seconds });
        }
        self.bursts.retain(|burst| scene.seconds - burst.at_s < BURST_S);
        let (specks, ink, fall) = match event.kind.as_str() {
            "knock" => (6, 0xfff6e0, 0.0),
            "force" => (7, 0xd9ad6e, 12.0),
            "break" => (16, 0xf2d7a0, 16.0),
            _ => return,
        };
        if let Some(tile) = event.at {
            let from = corner(tile) + vec2(8.0, 5.0);
            self.bursts.push(Burst { from, specks, ink, fall, at_s: scene.seconds });
        }
    }

    pub fn draw_on_things(&self, atlas: &mut Atlas, scene: &Scene) {
        for burst in self.bursts.iter().filter(|burst| scene.seconds - burst.at_s < BURST_S) {
            let age = ((scene.seconds - burst.at_s) / BURST_S) as f32;
            let flown = if scene.calm { 0.4 } else { age };
            for n in 0..burst.specks {
                let way = Vec2::from_angle(n as f32 * TAU / burst.specks as f32);
                let out = 5.0 + flown.sqrt() * (6.0 + hash(n, 0, 76) * burst.fall);
                let at = burst.from + way * out + vec2(0.0, burst.fall * flown * flown);
                speck(atlas, at, [2, 2 + n % 2], plain(burst.ink, (1.0 - age) * 2.0));
            }
        }
    }

    /// How far through a recent blow, from 0 to 1.
    fn progress(&self, now_s: f64, fits: impl Fn(&&Blow) -> bool) -> Option<f32> {
        self.blows
            .iter()
            .rfind(fits)
            .map(|blow| ((now_s - blow.at_s) / BLOW_S) as f32)
            .filter(|&share| share < 1.0)
    }

    pub fn swing(&self, who: PersonId, now_s: f64) -> Option<f32> {
        self.progress(now_s, |blow| blow.actor == Some(who))
    }

    /// From 1, just struck, down to 0.
    pub fn flinch(&self, who: PersonId, now_s: f64) -> f32 {
        1.0 - self.progress(now_s, |blow| blow.target == Some(who)).unwrap_or(1.0)
    }

    /// Sparks round the struck, stars round the beaten, and a sleeper's breath.
    pub fn draw_on_people(&self, atlas: &mut Atlas, scene: &Scene) {
        for figure in &scene.figures {
            let chest = feet(figure.at) - vec2(0.0, 12.0);
            let flinch = self.flinch(figure.id, scene.seconds);
            if flinch > 0.0 {
                for spark in 0..8 {
                    let way = Vec2::from_angle(spark as f32 * TAU / 8.0 + 0.4);
                    let at = chest + way * (17.0 - flinch * 11.0);
                    speck(atlas, at, [2, 2], plain(0xffe9a0, flinch * 2.0));
                }
            }
            if figure.is_down() {
                let turned = if scene.calm { 0.5 } else { scene.seconds as f32 * 2.5 };
                for star in 0..3 {
                    let way = Vec2::from_angle(turned + star as f32 * TAU / 3.0);
                    let at = chest + vec2(-7.0, -4.0) + way * vec2(7.0, 2.5);
                    for size in [[3, 1], [1, 3]] {
                        speck(atlas, at, size, plain(0xffd84a, figure.presence));
                    }
                }
            }
            if figure.is_asleep() {
                for puff in 0..3 {
                    let age = (scene.seconds as f32 * 0.3 + puff as f32 / 3.0).fract();
                    let size = 3 + (age * 4.0) as i32;
                    let at = chest + vec2(7.0 + age * 8.0, -age * 12.0);
                    atlas.draw(Sprite::Ring(size, size), at.round(), plain(0xdfe8ff, 1.0 - age));
                }
            }
        }
    }
}

/// Marks where the player is walking, and how far their voice carries. Every word is heard within
/// the inner ring, and some within the outer.
pub fn draw_aims(atlas: &mut Atlas, camera: &Camera, scene: &Scene) {
    if let Some(goal) = scene.goal {
        atlas.draw(Sprite::Ring(12, 8), corner(goal) + vec2(8.0, 15.0), plain(0xfff6e0, 0.8));
    }
    let Some(tiles) = scene.earshot else { return };
    let Some(me) = scene.figure(scene.me) else { return };
    for (radius, alpha) in [(tiles / 2.0, 0.85), (tiles, 0.45)] {
        let dots = (radius * 14.0) as i32;
        for dot in 0..dots {
            let way = Vec2::from_angle(dot as f32 * TAU / dots as f32) * radius * TILE as f32;
            let at = camera.snap(feet(me.at)) + way.round();
            atlas.draw(Sprite::Disc(2, 2), at + Vec2::Y, plain(0x241a38, alpha * 0.6));
            atlas.draw(Sprite::Disc(2, 2), at, plain(0xfff6e0, alpha));
        }
    }
}

/// Each effect is a function of the tile and the time, so nothing is kept between frames.
pub fn draw_weather(atlas: &mut Atlas, scenery: &Scenery, view: Rect, seconds: f32, night: f32) {
    let dimmed = |ink| mix(ink, 0x39406b, night * 0.75);
    for tile in tiles_in(view) {
        let at = corner(tile);
        let luck = |salt| hash(tile.x, tile.y, salt);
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
            Some(Part::Tree) => leaf(atlas, tile, seconds, dimmed(0xe69a3a)),
            Some(Part::Flowers | Part::Bush) if night > 0.5 => {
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
