//! What people carry: the tool of their look, and the things that they hold openly.

use unscripted_core::look::{Shape, Tool};

use super::things::{self, Lying};
use super::{LEAF, STONE, STRAW, Sheet, WOOD};

/// The shapes that someone holds, tools first. There are two hands and a belt to show them on.
pub type Load = [Option<Shape>; 3];

/// Whether it is too long for a belt, and so goes on the back.
pub fn is_long(shape: Shape) -> bool {
    matches!(shape, Shape::Staff | Shape::Spear | Shape::Hoe | Shape::Bow)
}

/// Draws a thing, outlined, at a point just outside a hand. `out` is 1 if that is to the east of
/// the body, and −1 to the west.
pub fn thing(sheet: &mut Sheet, shape: Shape, [x, y]: [i32; 2], out: i32) {
    if let Some(kind) = shape.as_tool() {
        let mut alone = Sheet::new(11, sheet.height);
        tool(&mut alone, kind, [5, y]);
        let alone = alone.outlined();
        return sheet.fill([x - 5, 0, 11, alone.height], |u, v| alone.get(5 + (u - 5) * out, v));
    }
    let picture = things::paint(Lying::plain(shape, 1));
    let Sheet { width, height, .. } = picture;
    // How far its middle is from the hand.
    let [aside, down] = match shape {
        Shape::Bundle | Shape::Sack | Shape::Cloak => [1, 2],
        Shape::Knife => [3, -2],
        Shape::Candle | Shape::Herbs | Shape::Crystal => [1, -3],
        _ => [2, -1],
    };
    // A mug is held by its handle, and a knife points away.
    let is_mirrored = (out < 0) != (shape == Shape::Mug);
    let left = (x + aside * out - width / 2).min(sheet.width - width).max(0);
    let top = (y + down - height / 2).min(sheet.height - height);
    sheet.fill([left, top, width, height], |u, v| {
        picture.get(if is_mirrored { width - 1 - u } else { u }, v)
    });
}

pub fn tool(sheet: &mut Sheet, tool: Tool, [x, y]: [i32; 2]) {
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
