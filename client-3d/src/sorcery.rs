//! How each spell looks: a comet, a bubble, flames, rising crosses, standing stones and a whirlwind.

use std::collections::BTreeMap;
use std::f32::consts::{PI, TAU};

use three_d::*;
use unscripted_core::protocol::Event;
use unscripted_core::{PersonId, Tick, Tile};
use unscripted_quarthaven::{Element, Sight};
use unscripted_web::Scene;
use unscripted_web::chance::hash;

use crate::daylight::Lamp;
use crate::gpu::Moving;
use crate::mesh::{Ink, Kind, Mesh, Pen, ink, round, up, with};
use crate::model::model;
use crate::terrain::Terrain;

const CAST_S: f64 = 0.6;
const FLINCH_S: f64 = 0.4;
const AFTERGLOW_S: f64 = 1.5;
const CHEST: f32 = 0.95;

pub fn element_ink(element: Option<Element>) -> Ink {
    ink(match element {
        Some(Element::Fire) => 0xff7a26,
        Some(Element::Water) => 0x3fb4ff,
        Some(Element::Stone) => 0xf2c14e,
        Some(Element::Wind) => 0x8cf5c4,
        None => 0xd0b8ff,
    })
}

/// A recent event, whose effect is drawn for a moment.
struct Afterglow {
    event: Event,
    at_s: f64,
}

pub struct Sorcery {
    afterglows: Vec<Afterglow>,
    cast_at_s: BTreeMap<PersonId, f64>,
    /// Where each bolt in flight is drawn, and the way it is going.
    bolts: BTreeMap<(Option<PersonId>, Tick), (Vec3, Vec3)>,
    /// How far each wall has risen.
    walls: BTreeMap<Tile, f32>,
    wall: Mesh,
}

/// Tongues that each swell and die in their own time.
pub fn fire(pen: &mut Pen, seconds: f32, seed: i32) {
    for tongue in 0..6 {
        let luck = |salt| hash(tongue, seed, salt);
        let life = (seconds * (1.3 + luck(1)) + luck(2)).fract();
        let height = (life * PI).sin() * 0.55 + 0.45;
        let out = if tongue == 0 { 0.0 } else { 0.3 };
        let colour =
            ink([0xffe070, 0xff8a24, 0xf04a1e]
                [if tongue == 0 { 0 } else { 1 + tongue as usize % 2 }]);
        let profile =
            [[0.12, 0.0], [0.2, 0.25], [0.0, height * if tongue == 0 { 1.35 } else { 1.0 }]];
        pen.posed(round(tongue as f32 * TAU / 5.0) * out, life * 3.0, 1.0).lathe(
            4,
            &profile,
            0.0,
            with(colour, 1.0),
        );
        pen.at(round(luck(3) * TAU) * 0.3 + up(0.7 + life))
            .spark(0.05 * (1.0 - life), with(ink(0xffc850), 1.0));
    }
}

/// A ribbon winding upward, faint at its tail.
pub fn swirl(pen: &mut Pen, from: f32, radii: [f32; 2], height: f32, colour: Ink) {
    const STEPS: i32 = 14;
    let edge = |step: i32| {
        let share = step as f32 / STEPS as f32;
        let middle = round(from + share * 4.5) * (radii[0] + (radii[1] - radii[0]) * share)
            + up(height * share);
        (
            [-1.0, 1.0].map(|side| middle + up(side * 0.11 * (share * PI).sin())),
            with(colour, colour.w * (0.3 + share * 0.7)),
        )
    };
    for (([a, b], tail), ([c, d], head)) in (0..STEPS).map(|step| (edge(step), edge(step + 1))) {
        pen.blend([a, b, d, c], tail, head);
    }
}

impl Sorcery {
    pub fn new() -> Self {
        Self {
            afterglows: vec![],
            cast_at_s: BTreeMap::new(),
            bolts: BTreeMap::new(),
            walls: BTreeMap::new(),
            wall: model("conjured wall", &[]),
        }
    }

    pub fn take(&mut self, scene: &Scene, event: &Event) {
        self.afterglows.retain(|glow| scene.seconds - glow.at_s < AFTERGLOW_S);
        if matches!(
            event.kind.as_str(),
            "ward" | "kindle" | "kindle_ground" | "mend" | "wall" | "gust" | "blow"
        ) && let Some(caster) = event.actor
        {
            self.cast_at_s.insert(caster, scene.seconds);
        }
        self.afterglows.push(Afterglow { event: event.clone(), at_s: scene.seconds });
    }

    /// From 0 up to 1 and back, as the staff goes out.
    pub fn casting(&self, who: PersonId, now_s: f64) -> f32 {
        self.cast_at_s
            .get(&who)
            .map_or(0.0, |at_s| (((now_s - at_s) / CAST_S).min(1.0).sqrt() as f32 * PI).sin())
    }

    /// From 1, just hit, down to 0.
    pub fn flinch(&self, who: PersonId, now_s: f64) -> f32 {
        let hurts = |event: &Event| {
            event.target == Some(who)
                && matches!(event.kind.as_str(), "bolt" | "burn" | "gust" | "blow")
        };
        self.afterglows
            .iter()
            .rfind(|glow| hurts(&glow.event))
            .map_or(0.0, |glow| (1.0 - (now_s - glow.at_s) / FLINCH_S).max(0.0) as f32)
    }

    pub fn draw(&mut self, moving: &mut Moving, terrain: &Terrain, scene: &Scene, sight: &Sight) {
        let seconds = scene.seconds as f32;
        self.draw_bolts(moving, terrain, scene, sight);
        for figure in sight.warded.iter().filter_map(|&who| scene.figure(Some(who))) {
            let mut pen = moving.hazes.pen(Kind::Whole);
            let mut pen = pen.posed(terrain.ground(figure.at) + up(0.9), seconds * 0.6, 1.15);
            let globe =
                [[0.62, -0.78], [0.93, -0.36], [1.0, 0.1], [0.83, 0.56], [0.48, 0.88], [0.0, 1.0]];
            pen.lathe(10, &globe, 0.01, with(ink(0xa8d8ff), 0.17));
            for hoop in 0..3 {
                let tilt = Mat4::from_angle_y(radians(hoop as f32 * TAU / 3.0))
                    * Mat4::from_angle_x(radians(1.0));
                pen.within(tilt).lathe(
                    16,
                    &[[1.01, -0.025], [1.01, 0.025]],
                    0.0,
                    with(ink(0xeaf6ff), 0.85),
                );
            }
        }
        for &tile in &sight.flames {
            fire(
                &mut moving.solids.pen(Kind::Whole).at(terrain.centre(tile)),
                seconds,
                tile.x * 7 + tile.y,
            );
            moving.hazes.pen(Kind::Whole).at(terrain.centre(tile) + up(0.08)).lathe(
                8,
                &[[0.0, 0.0], [0.62, 0.0]],
                0.0,
                with(ink(0x8a2410), 0.55),
            );
        }
        let hottest = sight.flames.iter().skip(2).step_by(5);
        moving.lamps.extend(hottest.map(|&tile| Lamp {
            at: terrain.centre(tile) + up(1.0),
            reach: 5.5,
            colour: ink(0xff7020),
        }));

        for &tile in &sight.walls {
            self.walls.entry(tile).or_default();
        }
        self.walls.retain(|tile, risen| {
            let stands = sight.walls.contains(tile);
            *risen = (*risen + if stands { 4.0 } else { -2.5 } * scene.elapsed_s).min(1.0);
            let at = terrain.centre(*tile) - up((1.0 - *risen) * 2.0);
            moving
                .solids
                .pen(Kind::Scenery)
                .posed(at, hash(tile.x, tile.y, 1) * TAU, 1.0)
                .paste(&self.wall, |ink| ink);
            stands || *risen > 0.0
        });
        for glow in &self.afterglows {
            afterglow(
                moving,
                terrain,
                scene,
                &glow.event,
                ((scene.seconds - glow.at_s) / AFTERGLOW_S) as f32,
            );
        }
    }

    fn draw_bolts(&mut self, moving: &mut Moving, terrain: &Terrain, scene: &Scene, sight: &Sight) {
        self.bolts
            .retain(|key, _| sight.bolts.iter().any(|bolt| (bolt.caster, bolt.cast_at) == *key));
        for bolt in &sight.bolts {
            let chest = |who| scene.figure(who).map(|figure| terrain.ground(figure.at) + up(CHEST));
            let reported = terrain.centre(bolt.at) + up(CHEST);
            let (at, way) = self.bolts.entry((bolt.caster, bolt.cast_at)).or_insert_with(|| {
                if let Some(caster) = bolt.caster {
                    self.cast_at_s.insert(caster, scene.seconds);
                }
                (chest(bolt.caster).unwrap_or(reported), Vec3::unit_z())
            });
            // The rules move a bolt in eight directions, so it is drawn flying straight at the same speed.
            let ahead = chest(bolt.target).unwrap_or(reported) - *at;
            if ahead.magnitude() > 0.05 {
                *way = ahead.normalize();
                *at += *way * (scene.played_s * 10.0).min(ahead.magnitude());
            }
            let colour = element_ink(bolt.element);
            let along = Mat4::from(Quat::from_arc(Vec3::unit_y(), *way, None));
            moving.solids.pen(Kind::Whole).at(*at).ball(
                vec3(0.17, 0.17, 0.17),
                0.0,
                with(colour.lerp(ink(0xffffff), 0.75), 1.0),
            );
            let mut pen = moving.hazes.pen(Kind::Whole);
            let mut pen = pen.within(Mat4::from_translation(*at) * along);
            pen.lathe(
                7,
                &[[0.0, -2.2], [0.22, -0.5], [0.34, 0.0], [0.22, 0.26], [0.0, 0.36]],
                0.0,
                with(colour, 0.5),
            );
            for spark in 0..7 {
                let behind = spark as f32 * 0.3;
                pen.at(round(behind * 7.0 + scene.seconds as f32 * 14.0) * 0.3 - up(behind))
                    .spark(0.1 - behind * 0.04, with(colour, 0.95));
            }
            moving.lamps.push(Lamp { at: *at, reach: 4.5, colour });
        }
    }
}

/// `age` runs from 0 to 1.
fn afterglow(moving: &mut Moving, terrain: &Terrain, scene: &Scene, event: &Event, age: f32) {
    let Some(told_at) = event.at.filter(|_| age < 1.0).map(|tile| terrain.centre(tile)) else {
        return;
    };
    let feet = |who| scene.figure(who).map_or(told_at, |figure| terrain.ground(figure.at));
    let element = scene.figure(event.actor).and_then(|figure| Element::of(&figure.traits));
    let mut pen = moving.hazes.pen(Kind::Whole);
    let mut burst = |at: Vec3, colour: Ink| {
        let age = (age * 2.6).min(1.0);
        for shard in 0..16 {
            let way = round(shard as f32 * 2.4) + up(hash(shard, 0, 1) * 1.6 - 0.5);
            pen.at(at + way * (0.2 + age.sqrt() * 1.1))
                .spark(0.15 * (1.0 - age), with(colour, 0.95));
        }
    };
    match event.kind.as_str() {
        "bolt" | "blow" => burst(feet(event.target) + up(CHEST), element_ink(element)),
        "bolt_warded" => burst(feet(event.target) + up(CHEST), ink(0xeaf6ff)),
        "bolt_stopped" | "bolt_lost" => burst(told_at + up(CHEST), element_ink(element)),
        "wall" => burst(told_at + up(0.3), ink(0xc4a478)),
        "break" => burst(told_at + up(0.7), ink(0xe8c88a)),
        "knock" | "force" => {
            // Rings of sound, wide enough to show outside a door's frame.
            for beat in [0.0, 0.2, 0.4] {
                let age = (age - beat) * 2.0;
                if (0.0..1.0).contains(&age) {
                    let band = [[0.6 + age, 0.0], [0.67 + age, 0.0]];
                    let colour = ink(if event.kind == "knock" { 0xffffff } else { 0xffb050 });
                    pen.at(told_at + up(0.8)).lathe(16, &band, 0.0, with(colour, 1.0 - age));
                }
            }
        }
        "mend" => {
            let mut pen = pen.at(feet(event.target));
            let green = with(ink(0x7dffb0), (1.0 - age) * 2.0);
            pen.lathe(
                14,
                &[[0.75, 0.05], [0.75, 0.3 + age * 1.8]],
                0.0,
                with(ink(0x8ef0e0), (1.0 - age) * 0.3),
            );
            for cross in 0..7 {
                let mut pen = pen.posed(
                    round(cross as f32 * 0.9 + age * 2.0) * 0.75
                        + up(0.2 + hash(cross, 0, 2) + age * 1.3),
                    age * 2.0,
                    1.0,
                );
                pen.block(vec3(0.11, 0.39, 0.11), green);
                pen.at(up(0.14)).block(vec3(0.39, 0.11, 0.11), green);
            }
        }
        "gust" => {
            let at = feet(event.actor).lerp(feet(event.target), (0.3 + age * 3.0).min(1.0));
            for ribbon in 0..5 {
                let colour = with(ink(0xeafff6), (1.0 - age) * 1.4);
                swirl(
                    &mut pen.at(at + up(ribbon as f32 * 0.2)),
                    age * 22.0 + ribbon as f32 * 1.3,
                    [0.3, 1.15],
                    1.5,
                    colour,
                );
            }
        }
        _ => {}
    }
}
