//! One texture that holds every small picture, each painted when first wanted.

use std::collections::HashMap;

use etagere::{AtlasAllocator, size2};
use macroquad::prelude::*;
use unscripted_core::look::Look;
use unscripted_core::parts::Part;

use unscripted_pixel_art::figure::{self, Side, Stance};
use unscripted_pixel_art::held::Load;
use unscripted_pixel_art::props::{self, Variety};
use unscripted_pixel_art::things::{self, Lying, Mark};
use unscripted_pixel_art::{Sheet, building};

const SIDE: i32 = 1024;
/// Clear pixels between sprites, so that none shows the edge of its neighbour.
const GAP: i32 = 1;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Sprite {
    Prop(Part, Variety),
    Figure(Look, Side, Stance, Load),
    Thing(Lying),
    Mark(Mark),
    /// In the second of their two frames, or the first.
    Flames(bool),
    OpenDoor,
    /// A filled ellipse of this width and height, in white.
    Disc(i32, i32),
    /// The same, hollow.
    Ring(i32, i32),
}

impl Sprite {
    pub fn paint(self) -> Sheet {
        match self {
            Self::Prop(part, variety) => props::paint(part, variety),
            Self::Figure(look, side, stance, load) => figure::paint(look, side, stance, load),
            Self::Thing(lying) => things::paint(lying),
            Self::Mark(mark) => things::mark(mark),
            Self::Flames(beat) => things::flames(beat),
            Self::OpenDoor => building::open_door(),
            Self::Disc(width, height) => ellipse(width, height, 0.0),
            Self::Ring(width, height) => ellipse(width, height, 1.0 - 2.6 / height as f32),
        }
    }
}

/// `hole` is the share of the radius that is left clear.
fn ellipse(width: i32, height: i32, hole: f32) -> Sheet {
    let mut sheet = Sheet::new(width, height);
    sheet.blob(
        [0, 0, width, height],
        |u, v| if u.hypot(v) < hole { Sheet::CLEAR } else { 0xffffff },
    );
    sheet
}

pub fn upload(sheet: &Sheet) -> Texture2D {
    Texture2D::from_rgba8(sheet.width as u16, sheet.height as u16, &sheet.rgba())
}

pub struct Atlas {
    texture: Texture2D,
    places: HashMap<Sprite, Rect>,
    space: AtlasAllocator,
}

impl Atlas {
    pub fn new() -> Self {
        Self {
            texture: upload(&Sheet::new(SIDE, SIDE)),
            places: HashMap::new(),
            space: AtlasAllocator::new(size2(SIDE, SIDE)),
        }
    }

    fn place(&mut self, sprite: Sprite) -> Rect {
        if let Some(&place) = self.places.get(&sprite) {
            return place;
        }
        let sheet = sprite.paint();
        let size = size2(sheet.width + GAP, sheet.height + GAP);
        let allocation = self.space.allocate(size).unwrap_or_else(|| {
            // A full atlas starts again. The sprites still in use are repainted within a frame.
            *self = Self::new();
            self.space.allocate(size).expect("every sprite is far smaller than the atlas")
        });
        let [x, y] = allocation.rectangle.min.to_array();
        let image =
            Image { bytes: sheet.rgba(), width: sheet.width as u16, height: sheet.height as u16 };
        self.texture.update_part(&image, x, y, sheet.width, sheet.height);
        let place = Rect::new(x as f32, y as f32, sheet.width as f32, sheet.height as f32);
        self.places.insert(sprite, place);
        place
    }

    pub fn size(&mut self, sprite: Sprite) -> Vec2 {
        self.place(sprite).size()
    }

    /// With its bottom centre at `foot`.
    pub fn draw(&mut self, sprite: Sprite, foot: Vec2, finish: Color) {
        self.draw_posed(sprite, foot, finish, DrawTextureParams::default());
    }

    pub fn draw_posed(
        &mut self,
        sprite: Sprite,
        foot: Vec2,
        finish: Color,
        pose: DrawTextureParams,
    ) {
        let source = self.place(sprite);
        let params = DrawTextureParams { source: Some(source), ..pose };
        draw_texture_ex(
            &self.texture,
            foot.x - (source.w / 2.0).floor(),
            foot.y - source.h,
            finish,
            params,
        );
    }
}
