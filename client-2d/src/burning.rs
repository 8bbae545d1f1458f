//! A thing that fire has taken: it is gone from the world, and chars here a moment longer.

use macroquad::prelude::*;
use unscripted_core::protocol::Event;
use unscripted_web::Scene;

use crate::atlas::{Atlas, Sprite};
use crate::light::{lit, plain};
use crate::scenery::corner;
use crate::things::Placed;
use unscripted_pixel_art::hash;

const BURN_S: f64 = 2.4;

pub struct Burning {
    /// None if it was carried, or lay out of view.
    pub sprite: Option<Sprite>,
    pub foot: Vec2,
    since_s: f64,
}

impl Burning {
    /// `placed` is of the frame before, which still had the thing.
    pub fn of(event: &Event, placed: &[Placed], now_s: f64) -> Option<Self> {
        let tile = event.at.filter(|_| event.kind == "scorch")?;
        let lot = event.particulars.as_ref().and_then(|particulars| particulars.things.first());
        let was = lot.and_then(|lot| {
            placed.iter().find(|thing| thing.tile == tile && thing.name == lot.name)
        });
        Some(Self {
            sprite: was.and_then(|thing| thing.sprite),
            foot: was.map_or(corner(tile) + vec2(8.0, 14.0), |thing| thing.foot),
            since_s: now_s,
        })
    }

    pub fn is_over(&self, now_s: f64) -> bool {
        now_s - self.since_s >= BURN_S
    }

    pub fn draw(&self, atlas: &mut Atlas, scene: &Scene) {
        let age = ((scene.seconds - self.since_s) / BURN_S) as f32;
        let left = ((1.0 - age) * 4.0).min(1.0);
        let moved = if scene.calm { 0.0 } else { age };
        // The flames stand behind it, so that it can be told what burns.
        let flames = Sprite::Flames((moved * 16.0) as u32 % 2 == 1);
        atlas.draw(flames, self.foot - vec2(0.0, 2.0), lit(false, 0.0, left));
        if let Some(sprite) = self.sprite {
            atlas.draw(sprite, self.foot, lit(true, 0.0, left));
            atlas.draw(sprite, self.foot, plain(0x231a1c, (age * 1.6).min(left)));
        }
        for ember in 0..7 {
            let life = (moved * 3.0 + hash(ember, 0, 82)).fract();
            let at = self.foot + vec2(hash(ember, 0, 83) * 14.0 - 7.0, -2.0 - life * 26.0);
            atlas.draw(Sprite::Disc(1, 2), at.round(), plain(0xffc850, left * (1.0 - life) * 2.0));
        }
    }
}
