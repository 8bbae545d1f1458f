//! The isle's constant animations, and the marks that show the player's aims.

use std::f32::consts::{FRAC_PI_2, TAU};

use three_d::*;
use unscripted_core::Tile;
use unscripted_core::parts::{Part, Style, Weather};
use unscripted_web::Scene;
use unscripted_web::chance::hash;

use crate::buildings::tower_frame;
use crate::gpu::Moving;
use crate::isle::Isle;
use crate::mesh::{Ink, Kind, Mesh, ink, round, up, with};
use crate::sorcery::{fire, swirl};
use crate::terrain::{PLATEAU, Terrain};

/// What crowns each tower, and what hovers over pools and obelisks.
pub fn enliven(moving: &mut Moving, isle: &Isle, sail: &Mesh, seconds: f32) {
    for (index, building) in isle.map.buildings().iter().enumerate() {
        let frame = tower_frame(&isle.terrain, building);
        let mut solid = moving.solids.pen(Kind::Shell(index));
        let mut haze = moving.hazes.pen(Kind::Shell(index));
        let mut solid = solid.within(frame);
        let mut haze = haze.within(frame);
        match building.style {
            Style::Beacon => fire(&mut solid.posed(up(7.2), 0.0, 3.0), seconds * 0.6, 0),
            Style::Cascade => {
                for drop in 0..16 {
                    let fallen = (seconds * 0.7 + drop as f32 * 0.31).fract();
                    let at = round((drop % 4) as f32 * FRAC_PI_2 + (hash(drop, 0, 1) - 0.5) * 0.16)
                        * (2.6 + fallen * 0.3);
                    solid
                        .at(at + up(5.4 - fallen * fallen * 2.9))
                        .spark(0.17, with(ink(0xf0fcff), 1.0));
                }
                solid.posed(up(11.0 + seconds.sin() * 0.15), seconds, 1.0).lathe(
                    7,
                    &[[0.0, -0.55], [0.5, -0.3], [0.52, 0.1], [0.0, 1.0]],
                    0.0,
                    with(ink(0x62ccff), 1.0),
                );
            }
            Style::Bastion => {
                for rock in 0..5 {
                    let angle = seconds * 0.25 + rock as f32 * FRAC_PI_2;
                    let out = f32::from(rock > 0) * 2.3;
                    let at = round(angle) * out
                        + up(9.3 + (seconds * 0.8 + rock as f32 * 2.0).sin() * 0.3);
                    solid.posed(at, angle, if rock == 0 { 1.05 } else { 0.45 }).ball(
                        vec3(1.0, 1.15, 0.9),
                        0.4,
                        ink(0x9a8468),
                    );
                }
            }
            Style::Windmill => {
                for arm in 0..4 {
                    let turn = Mat4::from_angle_z(radians(seconds * 0.7 + arm as f32 * FRAC_PI_2));
                    solid
                        .within(Mat4::from_translation(vec3(0.0, 7.3, 2.35)) * turn)
                        .paste(sail, |ink| ink);
                    swirl(
                        &mut haze.at(up(3.5 + arm as f32 * 1.3)),
                        seconds * 1.4 + arm as f32 * 2.2,
                        [3.4, 3.0],
                        1.2,
                        with(ink(0xffffff), 0.45),
                    );
                }
            }
            _ => {}
        }
    }
    let mut haze = moving.hazes.pen(Kind::Whole);
    for &(tile, part) in &isle.lively {
        let at = isle.terrain.centre(tile);
        let luck = |salt| hash(tile.x, tile.y, salt);
        if part == Part::Obelisk {
            for shard in 0..5 {
                let place = round(seconds * 0.5 + shard as f32 * TAU / 5.0)
                    + up(2.6 + (seconds + shard as f32).sin() * 0.2);
                moving
                    .solids
                    .pen(Kind::Scenery)
                    .at(at + place)
                    .spark(0.13, with(ink(0xb48cff), 1.0));
            }
            continue;
        }
        let age = (seconds * 0.22 + luck(20)).fract();
        let ripple = [[age * 0.55, 0.0], [age * 0.55 + 0.045, 0.0]];
        haze.at(at + up(0.11)).lathe(12, &ripple, 0.0, with(ink(0xffffff), (1.0 - age) * 0.6));
        haze.at(at + round(luck(21) * TAU + age * 2.0) * 0.4 + up(0.2 + age * 2.0))
            .spark(0.055, with(ink(0xd8f8ff), 1.0 - age));
    }
}

/// Rain or snow, round where the camera looks.
pub fn fall(hazes: &mut Mesh, isle: &Isle, focus: Vec3, seconds: f32, night: f32) {
    const SPAN: f32 = 34.0;
    // Any higher, and some would pass just before the camera.
    const HEIGHT: f32 = 6.0;
    let (speed, sway, size, colour) = match isle.map.climate().weather {
        Weather::Rain => (1.8, 0.0, vec2(0.02, 0.6), with(ink(0xc4d8ee), 0.6)),
        Weather::Snow => (0.2, 0.4, vec2(0.06, 0.11), with(ink(0xffffff), 0.95 - night * 0.4)),
        _ => return,
    };
    let mut pen = hazes.pen(Kind::Whole);
    for drop in 0..420 {
        let luck = |salt| hash(drop, 0, salt);
        let age = (seconds * speed + luck(40)).fract();
        // Each keeps its place as the camera moves, until it is left behind.
        let near =
            |middle: f32, salt| middle - SPAN / 2.0 + (luck(salt) * SPAN - middle).rem_euclid(SPAN);
        let [x, z] =
            [near(focus.x, 41) + (age * 14.0 + luck(42) * TAU).sin() * sway, near(focus.z, 43)];
        if isle.map.building_at(Tile::new(x.round() as i32, z.round() as i32)).is_none() {
            let at = vec3(x, PLATEAU + (1.0 - age) * HEIGHT, z);
            let across = round(luck(44) + FRAC_PI_2) * size.x;
            pen.triangle([at - across, at + across, at + up(size.y)], colour);
        }
    }
}

/// A band that lies on the ground. With `dashes` it is broken.
pub fn ring(
    hazes: &mut Mesh,
    terrain: &Terrain,
    middle: [f32; 2],
    [inner, outer]: [f32; 2],
    dashes: bool,
    inks: [Ink; 2],
) {
    let steps = 16 + (outer * 7.0) as i32 * 2;
    let point = |step: i32, radius: f32| {
        let way = round(step as f32 * TAU / steps as f32) * radius;
        let ground = terrain.ground([middle[0] + way.x, middle[1] + way.z]);
        vec3(ground.x, ground.y.max(0.1) + 0.12, ground.z)
    };
    for step in (0..steps).filter(|step| !dashes || step % 2 == 0) {
        let corners = [
            point(step, inner),
            point(step + 1, inner),
            point(step + 1, outer),
            point(step, outer),
        ];
        hazes.pen(Kind::Whole).blend(corners, inks[0], inks[1]);
    }
}

/// Whom the player has picked, where they are walking, and how far their voice will carry.
pub fn mark_aims(hazes: &mut Mesh, terrain: &Terrain, scene: &Scene) {
    let white = |thickness| [with(ink(0xffffff), thickness); 2];
    if let Some(picked) = scene.figure(scene.picked) {
        ring(hazes, terrain, picked.at, [0.52, 0.63], false, [with(ink(0xffd36b), 0.95); 2]);
    }
    if let Some(goal) = scene.goal {
        ring(hazes, terrain, [goal.x as f32, goal.y as f32], [0.24, 0.32], false, white(0.85));
    }
    for (share, thickness) in [(0.5, 0.8), (1.0, 0.4)] {
        if let Some(radius) = scene.earshot.map(|tiles| tiles * share) {
            ring(
                hazes,
                terrain,
                scene.focus,
                [radius - 0.04, radius + 0.04],
                true,
                white(thickness),
            );
        }
    }
}
