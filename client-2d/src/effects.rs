//! Short-lived effects: blows, splinters, and the marks that show the player's aims.

use std::f32::consts::TAU;

use macroquad::prelude::*;
use unscripted_core::PersonId;
use unscripted_core::protocol::Event;
use unscripted_web::Scene;

use crate::atlas::{Atlas, Sprite};
use crate::camera::{Camera, feet};
use crate::light::plain;
use crate::scenery::corner;
use unscripted_pixel_art::{TILE, hash};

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

pub fn speck(atlas: &mut Atlas, at: Vec2, [width, height]: [i32; 2], finish: Color) {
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
