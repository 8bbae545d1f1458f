//! Faces, hair, beards and hats.

use unscripted_core::look::{Hair, Hat, Look};
use unscripted_web::palette::{cloth, hair, skin};
use unscripted_web::words::name_of;

use super::figure::Side;
use super::sheet::drawing;
use super::{STONE, STRAW, Sheet, mix, shaded};

#[derive(Clone, Copy)]
pub enum Eyes {
    Open,
    Shut,
}

/// `left` and `top` are those of the bare head, which is 10 pixels by 9.
pub fn paint(sheet: &mut Sheet, [left, top]: [i32; 2], look: Look, side: Side, eyes: Eyes) {
    let skin = skin(look.skin);
    let hair = hair(look.hair_colour);
    let cloth = cloth(look.colour);
    let ink = |letter| match letter {
        's' => Some(skin),
        'S' => Some(mix(skin, 0x8a3f35, 0.25)),
        'r' => Some(mix(skin, 0xe0503f, 0.3)),
        'x' => Some(0x2a1a22),
        'h' => Some(hair),
        'H' => Some(mix(hair, 0xfff0d0, 0.28)),
        'd' => Some(shaded(hair, 0.3)),
        'c' => Some(cloth),
        'C' => Some(mix(cloth, 0xfff0d0, 0.28)),
        'e' => Some(shaded(cloth, 0.3)),
        'f'..='j' => Some(mix(STONE[letter as usize - 'f' as usize], 0xc5d8f0, 0.25)),
        'p' => Some(STRAW[2]),
        'q' | 'y' => Some(STRAW[3]),
        'Q' => Some(STRAW[4]),
        'v' => Some(0xd3c4a2),
        'w' => Some(0xf5ecd8),
        _ => None,
    };
    let skull = "..ssssss.. .ssssssss. sssssssssS sssssssssS sssssssssS sssssssssS sssssssssS sssssssssS .SssssssS. ..SSSSSS..";
    sheet.stamp(left, top - 1, skull, ink);
    let (view, face) = match (side, eyes) {
        (Side::Front, Eyes::Open) => ("front", "..x....x.. ..x....x.. .r......r. ....SS...."),
        (Side::Front, Eyes::Shut) => ("front", ".......... ..xx..xx.. .r......r. ....SS...."),
        (Side::Profile, _) => ("side", ".......x... ...S...x..s ......r.... ........SS."),
        (Side::Back, _) => ("back", ""),
    };
    sheet.stamp(left, top + 4, face, ink);

    let mut wear = |name: String| {
        let rows = drawing(include_str!("heads.txt"), &name).trim_start();
        let drawn = rows.trim_start_matches('+');
        let steel = |letter| {
            if letter == 'h' && name == "helmet" {
                Some(mix(STONE[2], 0xc5d8f0, 0.25))
            } else {
                ink(letter)
            }
        };
        sheet.stamp(left - 4, top - 7 + (rows.len() - drawn.len()) as i32, drawn, steel);
    };
    if look.hair != Hair::Bald {
        wear(format!("short {view}"));
    }
    let tucked_in = matches!(look.hat, Hat::Hood | Hat::SpaceHelmet)
        || (look.hat != Hat::None && matches!(look.hair, Hair::Bun));
    if !tucked_in {
        wear(format!("{} {view}", name_of(look.hair)));
    }
    wear(if look.hat == Hat::Hood { format!("hood {view}") } else { name_of(look.hat) });
    wear(format!("{} spectacles {view}", name_of(look.spectacles)));
    wear(format!("{} beard {view}", name_of(look.beard)));
}
