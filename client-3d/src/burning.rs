//! A thing that fire has taken: it is gone from the world, and chars here a moment longer.

use three_d::*;
use unscripted_core::protocol::Event;

use crate::daylight::Lamp;
use crate::gpu::Moving;
use crate::mesh::{Kind, Mesh, ink, up, with};
use crate::shapes::bounds;
use crate::sorcery::fire;
use crate::terrain::Terrain;
use crate::things::Laid;

const BURN_S: f64 = 2.4;

pub struct Burning {
    /// Round the origin. It is empty if the thing was carried.
    remains: Mesh,
    at: Vec3,
    since_s: f64,
}

impl Burning {
    /// `laid` is of the frame before, which still had the thing.
    pub fn of(event: &Event, laid: &Laid, terrain: &Terrain, now_s: f64) -> Option<Self> {
        let tile = event.at.filter(|_| event.kind == "scorch")?;
        let lot = event.particulars.as_ref().and_then(|particulars| particulars.things.first());
        let was = lot.and_then(|lot| laid.copy_of(tile, &lot.name));
        let (remains, at) = was.unwrap_or((Mesh::default(), terrain.centre(tile) + up(0.3)));
        Some(Self { remains, at, since_s: now_s })
    }

    pub fn is_over(&self, now_s: f64) -> bool {
        now_s - self.since_s >= BURN_S
    }

    pub fn draw(&self, moving: &mut Moving, now_s: f64) {
        let age = ((now_s - self.since_s) / BURN_S) as f32;
        let left = ((1.0 - age) * 4.0).min(1.0);
        let mut pen = moving.solids.pen(Kind::Whole);
        let charred = |own: Vec4| with(own.lerp(ink(0x231a1c), (age * 1.6).min(1.0)), 0.0);
        pen.posed(self.at, 0.0, left).paste(&self.remains, charred);
        // The flames start small, so that it can be told what burns.
        let blaze = (0.3 + age * 1.2).min(0.75) * left;
        let top = bounds(&self.remains.points)[1].y * left;
        fire(&mut pen.posed(self.at + up(top * 0.6), 0.0, blaze), now_s as f32, self.at.x as i32);
        moving.lamps.push(Lamp { at: self.at + up(0.8), reach: 3.5, colour: ink(0xff7020) * left });
    }
}
