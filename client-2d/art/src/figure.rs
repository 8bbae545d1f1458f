//! People, put together from the parts of their look.

use unscripted_core::look::{Colour, Hat, Look, Outfit, Tool};
use unscripted_web::palette::{cloth, skin};

use super::head::Eyes;
use super::held::{self, Load, tool};
use super::{Ink, STONE, STRAW, Sheet, WOOD, head, mix, shaded};

/// A figure's sheet; the feet are at the middle of its bottom edge, less `FOOTROOM`.
pub const SIZE: [i32; 2] = [36, 34];
pub const FOOTROOM: i32 = 2;
/// From the feet to the top of a hat.
pub const HEIGHT: f32 = 27.0;
const BOOTS: Ink = 0x45302a;
const HOSE: Ink = 0x5c4a45;
const TIE: Ink = 0xa8322a;
const LINEN: Ink = 0xe9dcc0;

/// A profile faces east, and is mirrored for west.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Side {
    Front,
    Profile,
    Back,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Stance {
    Standing,
    Blinking,
    LeftStep,
    RightStep,
    ArmRaised,
    ArmOut,
    /// On the knees, with both hands up and empty.
    Yielding,
    /// Only a head, to lie on a pillow.
    TuckedIn,
}

/// Someone who yields, or is tucked in, holds nothing of their `load`.
pub fn paint(mut look: Look, side: Side, stance: Stance, load: Load) -> Sheet {
    let mut sheet = Sheet::new(SIZE[0], SIZE[1]);
    if stance == Stance::TuckedIn {
        look.hat = Hat::None;
        head::paint(&mut sheet, [13, 11], look, Side::Front, Eyes::Shut);
        return sheet.outlined();
    }
    if stance == Stance::Yielding {
        return yielding(sheet, look);
    }
    let stride = i32::from(stance == Stance::LeftStep) - i32::from(stance == Stance::RightStep);
    let shoulders = 20 + stride.abs();
    let profile = side == Side::Profile;
    let hand = match (stance, profile) {
        (Stance::ArmRaised, true) => [21, shoulders - 2],
        (Stance::ArmRaised, false) => [23, shoulders - 3],
        (Stance::ArmOut, true) => [24, shoulders + 2],
        (Stance::ArmOut, false) => [21, shoulders + 5],
        (_, true) => [18 + stride * 2, shoulders + 5],
        (_, false) => [22, shoulders + 5 - stride],
    };
    let carried = [hand[0] + if profile && stance != Stance::ArmOut { 4 } else { 2 }, hand[1]];
    let mut load = load.into_iter().flatten().peekable();
    // The tool of their look stands for a thing of its shape, so that no guard has two spears.
    load.next_if(|&shape| shape.as_tool() == Some(look.tool));
    if look.tool == Tool::None
        && let Some(tool) = load.peek().and_then(|shape| shape.as_tool())
    {
        look.tool = tool;
        load.next();
    }
    let in_hand = load.next_if(|_| look.tool == Tool::None);
    let in_other_hand = load.next();
    let other_hand = if profile { [12, shoulders + 4] } else { [12, shoulders + 5 + stride] };
    if profile && in_other_hand.is_some() {
        arm(&mut sheet, look, [15, shoulders + 1], other_hand);
    }
    if side == Side::Back {
        tool(&mut sheet, look.tool, carried);
    }
    legs(&mut sheet, look, side, stride);
    trunk(&mut sheet, look, side, shoulders, stride);
    if !profile {
        arm(&mut sheet, look, [12, shoulders + 1], other_hand);
    }
    let eyes = if stance == Stance::Blinking { Eyes::Shut } else { Eyes::Open };
    head::paint(&mut sheet, [13, shoulders - 9], look, side, eyes);
    if side != Side::Back {
        tool(&mut sheet, look.tool, carried);
    }
    arm(&mut sheet, look, [if profile { 17 } else { 22 }, shoulders + 1], hand);

    let body = sheet.outlined();
    let mut sheet = body.clone();
    for shape in load {
        let is_slung = held::is_long(shape);
        let at = if is_slung { [14, shoulders + 2] } else { [17, shoulders + 7] };
        held::thing(&mut sheet, shape, at, -1);
        if is_slung && side != Side::Back {
            sheet.paste(0, 0, &body);
        }
    }
    let beside_other = [other_hand[0] - 1, other_hand[1]];
    for (shape, grip, at, out) in
        [(in_other_hand, other_hand, beside_other, -1), (in_hand, hand, [hand[0] + 2, hand[1]], 1)]
    {
        let Some(shape) = shape else { continue };
        held::thing(&mut sheet, shape, at, out);
        sheet.rect([grip[0], grip[1], 2, 2], skin(look.skin));
    }
    sheet
}

/// Someone standing, with no more room round them than they need.
pub fn portrait(look: Look) -> Sheet {
    let mut cropped = Sheet::new(22, 32);
    cropped.paste(-7, -2, &paint(look, Side::Front, Stance::Standing, Load::default()));
    cropped
}

fn yielding(mut sheet: Sheet, look: Look) -> Sheet {
    let shoulders = 24;
    trunk(&mut sheet, look, Side::Front, shoulders, 0);
    head::paint(&mut sheet, [13, shoulders - 9], look, Side::Front, Eyes::Open);
    for (shoulder, hand) in [(12, 8), (22, 26)] {
        arm(&mut sheet, look, [shoulder, shoulders + 1], [hand, shoulders - 6]);
    }
    sheet.outlined()
}

fn legs(sheet: &mut Sheet, look: Look, side: Side, stride: i32) {
    let has_trousers = matches!(look.outfit, Outfit::Suit | Outfit::Uniform | Outfit::Overalls);
    let hose = if has_trousers { shaded(cloth(look.colour), 0.25) } else { HOSE };
    let profile = side == Side::Profile;
    for leg in [-1, 1] {
        let x = if profile {
            16 + leg * stride * 2
        } else if leg < 0 {
            14
        } else {
            19
        };
        let lift = if !profile && leg == stride { 2 } else { 0 };
        sheet.rect([x, 27, 3, 3 - lift], hose);
        sheet.rect([x, 30 - lift, 3 + i32::from(profile), 2], BOOTS);
    }
}

fn trunk(sheet: &mut Sheet, look: Look, side: Side, top: i32, stride: i32) {
    let cloth = cloth(look.colour);
    let long = matches!(look.outfit, Outfit::Dress | Outfit::Robe | Outfit::Coat);
    let half = if side == Side::Profile { 3 } else { 4 };
    let hem = if look.outfit == Outfit::Coat { 30 } else { 31 };
    let height = if long { hem - top } else { 8 };
    sheet.fill([12, top, 12, height], |x, y| {
        let across = x - 6 - if y > 8 { stride } else { 0 };
        let aside = (across * 2 + 1).abs() / 2;
        let flare = i32::from(long && y > 5) + i32::from(look.outfit == Outfit::Dress && y > 7);
        let bib = match side {
            Side::Front => aside < 2 + i32::from(y > 3),
            Side::Profile => across > 0,
            Side::Back => y == 4,
        };
        // How far from the buttons, which are at the very front of a profile.
        let from_buttons = match side {
            Side::Front => aside,
            Side::Profile => 2 - across,
            Side::Back => 9,
        };
        let ink = match look.outfit {
            Outfit::Suit if from_buttons == 0 && across >= 0 && (1..5).contains(&y) => TIE,
            Outfit::Suit if from_buttons * 2 + y < 5 => LINEN,
            Outfit::Coat if y < 2 => mix(cloth, LINEN, 0.55),
            Outfit::Coat if y == 5 || (from_buttons == 0 && across >= 0) => shaded(cloth, 0.45),
            Outfit::Uniform if y == 5 => WOOD[0],
            Outfit::Uniform if y == 1 && aside > 2 => STRAW[4],
            Outfit::Uniform if from_buttons == 1 && matches!(y, 2 | 4) => STRAW[4],
            Outfit::Overalls if y < 4 && aside != 2 && (y < 2 || !bib) => LINEN,
            Outfit::Apron if bib && y > 0 => {
                if look.colour == Colour::Black {
                    WOOD[2]
                } else {
                    LINEN
                }
            }
            Outfit::Armour if y < 5 && !(side != Side::Profile && aside < 2 && y > 0) => {
                STONE[3 + usize::from((x + y) % 2 == 0)]
            }
            Outfit::Tunic | Outfit::Armour if y == 5 => {
                if aside == 0 && side == Side::Front {
                    STRAW[4]
                } else {
                    WOOD[0]
                }
            }
            Outfit::Dress if y == 4 => shaded(cloth, 0.45),
            Outfit::Dress if y == height - 1 || (y < 2 && aside < 2 && side == Side::Front) => {
                LINEN
            }
            Outfit::Robe if y == height - 1 || (aside == 0 && side == Side::Front) => STRAW[3],
            _ => cloth,
        };
        let lit = if across >= half - 1 || y == 0 { shaded(ink, 0.25) } else { ink };
        (aside < half + flare).then_some(lit)
    });
}

fn arm(sheet: &mut Sheet, look: Look, shoulder: [i32; 2], hand: [i32; 2]) {
    let sleeve = match look.outfit {
        Outfit::Armour => STONE[2],
        Outfit::Overalls => shaded(LINEN, 0.15),
        _ if shoulder[0] < 16 => mix(cloth(look.colour), 0xfff0d0, 0.15),
        _ => shaded(cloth(look.colour), 0.35),
    };
    for step in 0..6 {
        let [x, y] = [0, 1].map(|axis| shoulder[axis] + (hand[axis] - shoulder[axis]) * step / 6);
        sheet.rect([x, y, 2, 2], sleeve);
    }
    sheet.rect([hand[0], hand[1], 2, 2], skin(look.skin));
}
