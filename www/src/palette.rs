//! The colours of a look, as `0xRRGGBB`, so that every renderer agrees.

use unscripted_core::look::{Colour, HairColour, Skin};

/// Of the skin.
pub fn skin(skin: Skin) -> u32 {
    match skin {
        Skin::Pale => 0xf7d9bd,
        Skin::Ruddy => 0xefae8b,
        Skin::Brown => 0xb9794d,
        Skin::Dark => 0x82523a,
        _ => 0xe3ab78,
    }
}

/// Of hair and beard.
pub fn hair(colour: HairColour) -> u32 {
    match colour {
        HairColour::Black => 0x3a3040,
        HairColour::Blond => 0xe5bb55,
        HairColour::Red => 0xc2552c,
        HairColour::Grey => 0x9a979c,
        HairColour::White => 0xe6e2dc,
        _ => 0x70452b,
    }
}

/// Of clothes and hat.
pub fn cloth(colour: Colour) -> u32 {
    match colour {
        Colour::Teal => 0x35888a,
        Colour::Blue => 0x4670b8,
        Colour::Purple => 0x8250a8,
        Colour::Rose => 0xdb7595,
        Colour::Red => 0xc23f38,
        Colour::Orange => 0xe0803a,
        Colour::Yellow => 0xe8be45,
        Colour::Brown => 0x8a5c3a,
        Colour::White => 0xece6d6,
        Colour::Grey => 0x8d8b96,
        Colour::Black => 0x47404f,
        _ => 0x3f8a4c,
    }
}
