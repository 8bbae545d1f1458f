//! People, put together from the parts of their look.

use unscripted_core::look::{Colour, Hat, Look, Outfit, Tool};
use unscripted_web::palette::{cloth, skin};

use super::head::Eyes;
use super::{Ink, LEAF, STONE, STRAW, Sheet, WOOD, head, mix, shaded};

/// A figure's sheet; the feet are at the middle of its bottom edge, less `FOOTROOM`.
pub const SIZE: [i32; 2] = [36, 34];
pub const FOOTROOM: i32 = 2;
/// From the feet to the top of a hat.
pub const HEIGHT: f32 = 27.0;
const BOOTS: Ink = 0x45302a;
const HOSE: Ink = 0x5c4a45;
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

pub fn paint(mut look: Look, side: Side, stance: Stance) -> Sheet {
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
    if side == Side::Back {
        tool(&mut sheet, look.tool, carried);
    }
    legs(&mut sheet, side, stride);
    trunk(&mut sheet, look, side, shoulders, stride);
    if !profile {
        arm(&mut sheet, look, [12, shoulders + 1], [12, shoulders + 5 + stride]);
    }
    let eyes = if stance == Stance::Blinking { Eyes::Shut } else { Eyes::Open };
    head::paint(&mut sheet, [13, shoulders - 9], look, side, eyes);
    if side != Side::Back {
        tool(&mut sheet, look.tool, carried);
    }
    arm(&mut sheet, look, [if profile { 17 } else { 22 }, shoulders + 1], hand);
    sheet.outlined()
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

fn legs(sheet: &mut Sheet, side: Side, stride: i32) {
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
        sheet.rect([x, 27, 3, 3 - lift], HOSE);
        sheet.rect([x, 30 - lift, 3 + i32::from(profile), 2], BOOTS);
    }
}

fn trunk(sheet: &mut Sheet, look: Look, side: Side, top: i32, stride: i32) {
    let cloth = cloth(look.colour);
    let long = matches!(look.outfit, Outfit::Dress | Outfit::Robe);
    let half = if side == Side::Profile { 3 } else { 4 };
    let height = if long { 31 - top } else { 8 };
    sheet.fill([12, top, 12, height], |x, y| {
        let across = x - 6 - if y > 8 { stride } else { 0 };
        let aside = (across * 2 + 1).abs() / 2;
        let flare = i32::from(long && y > 5) + i32::from(look.outfit == Outfit::Dress && y > 7);
        let bib = match side {
            Side::Front => aside < 2 + i32::from(y > 3),
            Side::Profile => across > 0,
            Side::Back => y == 4,
        };
        let ink = match look.outfit {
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
        _ if shoulder[0] < 16 => mix(cloth(look.colour), 0xfff0d0, 0.15),
        _ => shaded(cloth(look.colour), 0.35),
    };
    for step in 0..6 {
        let [x, y] = [0, 1].map(|axis| shoulder[axis] + (hand[axis] - shoulder[axis]) * step / 6);
        sheet.rect([x, y, 2, 2], sleeve);
    }
    sheet.rect([hand[0], hand[1], 2, 2], skin(look.skin));
}

fn tool(sheet: &mut Sheet, tool: Tool, [x, y]: [i32; 2]) {
    let ink = |letter: char| match letter {
        'a'..='e' => Some(WOOD[letter as usize - 'a' as usize]),
        'f'..='j' => Some(STONE[letter as usize - 'f' as usize]),
        'm' => Some(LEAF[3]),
        'q' => Some(STRAW[4]),
        'r' => Some(0xe8556a),
        _ => None,
    };
    // From the hand: how far down the shaft reaches, and where the drawing starts.
    const NO_SHAFT: i32 = -99;
    let (shaft, top, head) = match tool {
        Tool::Staff => (6, -14, "..dc. ..cb."),
        Tool::Spear => (6, -20, "..j.. .jjh. .jih. ..h.. ..r.."),
        Tool::Hoe => (6, -12, "..hiii ..d.hg ..d..g"),
        Tool::Hammer => (3, -6, "jiiih ihhhg hgggf"),
        Tool::Basket => (NO_SHAFT, -1, "..dd.. .dmrd. dmrmmd eededc dedecb .dccb."),
        Tool::Keys => (NO_SHAFT, 1, ".qq. q..q .qq. .q.i .qqi"),
        Tool::Bow => (NO_SHAFT, -7, ".d.. .jd. .j.d .j.d .j.c .j.c .j.b .j.b .j.c .j.c .jc. .c.."),
        _ => return,
    };
    sheet.rect([x, y + top, 1, shaft - top], WOOD[3]);
    sheet.stamp(x - 2, y + top, head, ink);
}
