//! Drawing people: their gait, their work, their blows and their falls.

use std::f32::consts::{FRAC_PI_2, PI};

use macroquad::prelude::*;
use unscripted_core::parts::Part;
use unscripted_core::protocol::{Holder, Pose, SeenThing};
use unscripted_core::{Heading, Map};
use unscripted_web::order::sort_by_key;
use unscripted_web::{Figure, Scene};

use crate::atlas::{Atlas, Sprite};
use crate::camera::{Camera, feet};
use crate::effects::Effects;
use crate::light::{lit, plain};
use unscripted_pixel_art::figure::{FOOTROOM, Side, Stance};
use unscripted_pixel_art::hash;
use unscripted_pixel_art::held::{self, Load};
use unscripted_pixel_art::things::Lying;

const FALL_S: f32 = 0.35;
/// Someone who is down leans on an elbow, and the other way from the dead, who lie flat.
const DOWN_ANGLE: f32 = -1.2;

/// The shadow, and the ring round whoever is picked.
pub fn draw_underfoot(atlas: &mut Atlas, camera: &Camera, scene: &Scene, figure: &Figure) {
    let foot = camera.snap(feet(figure.at));
    let width = if figure.pose == Pose::Dead || figure.is_down() { 24 } else { 14 };
    atlas.draw(
        Sprite::Disc(width, 6),
        foot + vec2(0.0, 3.0),
        plain(0x241a38, 0.3 * figure.presence),
    );
    if scene.picked == Some(figure.id) {
        atlas.draw(Sprite::Ring(22, 12), foot + vec2(0.0, 6.0), plain(0xffd36b, 0.95));
    }
}

/// What someone carries openly, in an order that does not change as they walk.
fn carried<'a>(scene: &'a Scene, figure: &Figure) -> Vec<&'a SeenThing> {
    let is_held =
        |thing: &&SeenThing| thing.holder == Holder::Person(figure.id) && !thing.is_hidden;
    let mut things: Vec<_> = scene.things.seen.iter().filter(is_held).collect();
    sort_by_key(&mut things, |thing| {
        let tool = thing.look.as_tool();
        (tool != Some(figure.look.tool), !held::is_long(thing.look), tool.is_none(), thing.id)
    });
    things
}

fn stance(figure: &Figure, seconds: f32) -> Stance {
    // People are out of step with each other, by where they stand.
    let own_time = seconds + hash(figure.tile.x, figure.tile.y, 60) * 4.0;
    match figure.pose {
        _ if figure.is_yielding() => Stance::Yielding,
        Pose::Walking | Pose::Running => {
            [Stance::LeftStep, Stance::Standing, Stance::RightStep, Stance::Standing]
                [(figure.walked * 2.8) as usize % 4]
        }
        Pose::Working => [Stance::Standing, Stance::ArmRaised, Stance::ArmRaised, Stance::ArmOut]
            [(own_time * 3.5) as usize % 4],
        _ if own_time % 4.0 < 0.14 => Stance::Blinking,
        _ => Stance::Standing,
    }
}

pub fn draw(
    atlas: &mut Atlas,
    camera: &Camera,
    map: &Map,
    scene: &Scene,
    effects: &Effects,
    figure: &Figure,
) {
    let mut foot = feet(figure.at) + vec2(0.0, FOOTROOM as f32);
    let (dx, dy) = figure.facing.offset();
    let mut side = match figure.facing {
        Heading::South => Side::Front,
        Heading::North => Side::Back,
        _ => Side::Profile,
    };
    let mut pose = DrawTextureParams { flip_x: dx < 0, ..DrawTextureParams::default() };
    let mut stance = stance(figure, scene.seconds as f32);
    if let Some(swing) = effects.swing(figure.id, scene.seconds) {
        stance = if swing < 0.25 { Stance::ArmRaised } else { Stance::ArmOut };
        foot += vec2(dx as f32, dy as f32) * (swing * PI).sin() * 6.0;
    }
    let flinch = effects.flinch(figure.id, scene.seconds);
    foot.x += (flinch * 16.0).sin() * 1.5 * f32::from(!scene.calm);

    if figure.is_asleep() && map.part(figure.tile) == Some(Part::Bed) {
        side = Side::Front;
        stance = Stance::TuckedIn;
        foot.y += 3.0;
    } else if figure.is_lying() {
        let fallen = (figure.posed_s / FALL_S).min(1.0).powi(2);
        side = Side::Front;
        let (lying, shift, angle) = if figure.is_down() {
            (Stance::ArmOut, vec2(9.0, -1.0), DOWN_ANGLE)
        } else {
            (Stance::Blinking, vec2(-10.0, -3.0), FRAC_PI_2)
        };
        stance = lying;
        foot += shift * fallen;
        pose.rotation = angle * fallen;
        pose.pivot = Some(camera.snap(foot) - vec2(0.0, FOOTROOM as f32));
    }
    let finish = lit(map.building_at(figure.tile).is_some(), flinch * 0.8, figure.presence);
    let mut load = Load::default();
    let carried = carried(scene, figure);
    let has_let_go = figure.is_lying() || figure.is_yielding();
    for (place, thing) in load.iter_mut().zip(&carried).filter(|_| !has_let_go) {
        *place = Some(thing.look);
    }
    let sprite = Sprite::Figure(figure.look, side, stance, load);
    atlas.draw_posed(sprite, camera.snap(foot), finish, pose);
    // A body across the tile leaves room before it, and one in bed or kneeling to each side.
    let beside = match stance {
        Stance::TuckedIn | Stance::Yielding => [[14.0, 3.0], [-14.0, 3.0], [17.0, 9.0]],
        _ => [[0.0, 12.0], [-11.0, 11.0], [11.0, 12.0]],
    };
    for (place, thing) in beside.into_iter().zip(carried).filter(|_| has_let_go) {
        let sprite = Sprite::Thing(Lying::plain(thing.look, thing.lot.count));
        atlas.draw(sprite, camera.snap(feet(figure.at) + Vec2::from(place)), finish);
    }
}
