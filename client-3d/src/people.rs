//! People: put together from the parts of their look, and posed anew each frame.

use std::collections::HashMap;
use std::f32::consts::{FRAC_PI_2, PI, TAU};

use three_d::*;
use unscripted_core::PersonId;
use unscripted_core::look::{Look, Shape, Tool};
use unscripted_core::protocol::{Holder, Pose, SeenThing};
use unscripted_quarthaven::Element;
use unscripted_web::order::sort_by_key;
use unscripted_web::words::name_of;
use unscripted_web::{Figure, Scene, palette};

use crate::mesh::{Kind, Mesh, Pen, ink, round, up, with};
use crate::model::model;
use crate::shapes::{Shapes, is_long};
use crate::sorcery::{Sorcery, element_ink};
use crate::terrain::Terrain;

/// To the tip of a hat.
pub const HEIGHT: f32 = 1.95;
const SCALE: f32 = 1.18;
const FALL_S: f32 = 0.45;
/// Someone who is down is propped up, where the dead lie flat.
const DOWN_ANGLE: f32 = 1.1;
/// How far someone who yields sinks, to their knees.
const KNEEL: f32 = 0.28;
const TURN_PER_S: f32 = 12.0;
/// Where someone who lies or kneels has let go of their things, from where they stood.
const BESIDE: [Vec3; 3] = [vec3(0.62, 0.04, 0.0), vec3(-0.62, 0.04, 0.2), vec3(0.6, 0.04, 0.5)];

struct Parts {
    trunk: Mesh,
    head: Mesh,
    arm: Mesh,
    boot: Mesh,
    tool: Mesh,
}

/// How far each joint is moved, from 0.
#[derive(Default)]
pub struct Posture {
    /// From −1 to 1, by which foot leads.
    stride: f32,
    reach: f32,
    flinch: f32,
    /// Both hands go up, and are empty.
    surrender: f32,
}

#[derive(Default)]
pub struct People {
    parts: HashMap<(Look, Option<Element>), Parts>,
    yaws: HashMap<PersonId, f32>,
}

impl Parts {
    fn new(look: Look, element: Option<Element>) -> Self {
        let cloth = ink(palette::cloth(look.colour));
        let inks = [
            ("cloth", cloth),
            ("shade", cloth * 0.72),
            ("trim", element_ink(element)),
            ("skin", ink(palette::skin(look.skin))),
            ("hair", ink(palette::hair(look.hair_colour))),
        ];
        let mut head = model("head", &inks);
        for (choice, kind) in [
            (name_of(look.hair), "hair"),
            (name_of(look.beard), "beard"),
            (name_of(look.hat), "hat"),
            (name_of(look.spectacles), "spectacles"),
        ] {
            head.pen(Kind::Whole).paste(&model(&format!("{choice} {kind}"), &inks), |ink| ink);
        }
        let [trunk, arm, boot, tool] =
            [&name_of(look.outfit), "arm", "boot", &format!("{} tool", name_of(look.tool))]
                .map(|name| model(name, &inks));
        Self { trunk, head, arm, boot, tool }
    }
}

/// What someone carries openly, in an order that does not change as they walk. There are two hands
/// and a belt to show them on.
fn carried<'a>(scene: &'a Scene, figure: &Figure) -> Vec<&'a SeenThing> {
    let is_held =
        |thing: &&SeenThing| thing.holder == Holder::Person(figure.id) && !thing.is_hidden;
    let mut things: Vec<_> = scene.things.seen.iter().filter(is_held).collect();
    sort_by_key(&mut things, |thing| (!is_long(thing.look), thing.id));
    things.truncate(BESIDE.len());
    things
}

/// Round the head of someone who is down.
fn draw_stars(pen: &mut Pen, seconds: f32) {
    for star in 0..4 {
        pen.at(round(seconds * 2.5 + star as f32 * TAU / 4.0) * 0.42)
            .spark(0.1, with(ink(0xffd84a), 1.0));
    }
}

impl People {
    pub fn draw_one(
        &mut self,
        pen: &mut Pen,
        shapes: &mut Shapes,
        held: &[Shape],
        look: Look,
        element: Option<Element>,
        Posture { stride, reach, flinch, surrender }: Posture,
    ) {
        let parts = self.parts.entry((look, element)).or_insert_with(|| Parts::new(look, element));
        let flash = |ink: Vec4| ink.lerp(vec4(1.0, 0.9, 0.85, 1.0), flinch * 0.7);
        let pitch = |angle: f32| Mat4::from_angle_x(radians(angle));
        let joint = |at: Vec3, angle: f32| Mat4::from_translation(at) * pitch(angle);
        for side in [-1.0, 1.0] {
            pen.at(vec3(side * 0.11, (side * stride).max(0.0) * 0.06, 0.08 + side * stride * 0.22))
                .paste(&parts.boot, flash);
        }
        let lean = stride.abs() * 0.07 + reach * 0.16 - flinch * 0.4;
        let mut body = pen.within(
            joint(up(stride.abs() * 0.05), lean) * Mat4::from_angle_z(radians(stride * 0.05)),
        );
        body.paste(&parts.trunk, flash);
        body.at(up(1.02)).paste(&parts.head, flash);
        let spread = |side: f32| Mat4::from_angle_z(radians(side * (0.3 + surrender * 2.0)));
        let mut held = held.iter().copied();
        for side in [-1.0, 1.0] {
            let leads = side < 0.0;
            let thing = if leads && look.tool != Tool::None { None } else { held.next() };
            let raised = match (leads, thing) {
                (true, _) => -0.6 * (1.0 - surrender) - stride * 0.3 - reach * 1.3,
                (false, Some(_)) => -0.6 + stride * 0.3 - reach * 0.6,
                (false, None) => stride * 0.7 - reach * 1.1,
            };
            let mut arm = body.within(joint(vec3(side * 0.22, 0.78, 0.0), raised) * spread(side));
            arm.paste(&parts.arm, flash);
            let upright = spread(-side) * pitch(reach * 0.75 - raised);
            let mut hand = arm.within(Mat4::from_translation(up(-0.36)) * upright);
            match thing {
                Some(shape) => hand.paste(shapes.held(shape), flash),
                None if leads && surrender == 0.0 => hand.paste(&parts.tool, flash),
                None => {}
            }
        }
        for (shape, side) in held.zip([1.0, -1.0]) {
            let place = if is_long(shape) {
                Mat4::from_translation(vec3(0.0, 0.55, -0.3))
                    * Mat4::from_angle_z(radians(side * 0.5))
            } else {
                Mat4::from_translation(vec3(side * 0.1, 0.42, 0.24)) * Mat4::from_scale(0.75)
            };
            body.within(place).paste(shapes.held(shape), flash);
        }
    }

    pub fn draw(
        &mut self,
        mesh: &mut Mesh,
        shapes: &mut Shapes,
        terrain: &Terrain,
        scene: &Scene,
        sorcery: &Sorcery,
        figure: &Figure,
    ) {
        let (dx, dz) = figure.facing.offset();
        let wanted = (dx as f32).atan2(dz as f32);
        let yaw = self.yaws.entry(figure.id).or_insert(wanted);
        *yaw +=
            ((wanted - *yaw + PI).rem_euclid(TAU) - PI) * (scene.elapsed_s * TURN_PER_S).min(1.0);
        let seconds = scene.seconds as f32 + figure.at[0];
        let settled = (figure.posed_s / FALL_S).min(1.0).powi(2);
        let surrender = f32::from(figure.is_yielding()) * settled;
        let posture = Posture {
            stride: if matches!(figure.pose, Pose::Walking | Pose::Running) {
                (figure.walked * 3.6).sin()
            } else {
                0.0
            },
            reach: sorcery.casting(figure.id, scene.seconds).max(
                f32::from(figure.pose == Pose::Working) * (0.25 + (seconds * 2.0).sin() * 0.15),
            ),
            flinch: sorcery.flinch(figure.id, scene.seconds),
            surrender,
        };
        let fallen = f32::from(figure.is_lying()) * settled;
        let in_bed = figure.is_asleep();
        let angle = if figure.is_down() { DOWN_ANGLE } else { FRAC_PI_2 };
        let yaw = if in_bed { 0.0 } else { *yaw };
        let mattress = if in_bed { 0.25 } else { 0.0 };
        let lying = Mat4::from_translation(
            vec3(0.0, 0.2 + mattress, 0.55) * fallen - up(KNEEL * surrender),
        ) * Mat4::from_angle_x(radians(-angle * fallen));
        let breath = Mat4::from_nonuniform_scale(
            1.0,
            1.0 + f32::from(!figure.is_lying() && !scene.calm) * (seconds * 2.2).sin() * 0.012,
            1.0,
        );
        let mut pen = mesh.pen(Kind::Whole);
        let mut pen = pen.posed(terrain.ground(figure.at), yaw, SCALE * figure.presence);
        let mut held = vec![];
        for (thing, place) in carried(scene, figure).into_iter().zip(BESIDE) {
            if figure.is_lying() || figure.is_yielding() {
                let mut pen = pen.posed(place, 1.0, 0.8);
                shapes.lay(&mut pen, thing.look, thing.lot.count, false, |ink| ink);
            } else if thing.look.as_tool() != Some(figure.look.tool) {
                // The tool of their look stands for a thing of its shape, so no mage has two staves.
                held.push(thing.look);
            }
        }
        self.draw_one(
            &mut pen.within(lying * breath),
            shapes,
            &held,
            figure.look,
            Element::of(&figure.traits),
            posture,
        );
        if figure.is_down() {
            draw_stars(&mut pen.at(vec3(0.0, 1.1, -0.45)), if scene.calm { 0.0 } else { seconds });
        }
    }
}
