//! From the art's pixels to the screen's, always by a whole number, so that the art stays crisp.

use macroquad::prelude::*;
use unscripted_core::Tile;
use unscripted_web::Scene;

use unscripted_pixel_art::TILE;

/// How many tiles span the screen's shorter side: at first, fully zoomed in, and fully zoomed out.
const FIRST_SPAN_TILES: f32 = 15.0;
const LEAST_SPAN_TILES: f32 = 9.0;
const MOST_SPAN_TILES: f32 = 24.0;
/// The joining form covers this much of the left of a wide screen, in CSS pixels.
const FORM_PX: f32 = 540.0;

/// Where the feet of someone at a world point are, in the art's pixels.
pub fn feet(at: [f32; 2]) -> Vec2 {
    Vec2::from(at) * TILE as f32 + vec2(8.0, 13.0)
}

pub fn tile_at(point: Vec2) -> Tile {
    let tile = (point / TILE as f32).floor();
    Tile::new(tile.x as i32, tile.y as i32)
}

pub struct Camera {
    span_tiles: f32,
    centre: Option<Vec2>,
    /// Device pixels to one of the art's.
    scale: f32,
    /// Device pixels to one CSS pixel.
    density: f32,
    pub view: Rect,
}

impl Camera {
    pub fn new() -> Self {
        Self {
            span_tiles: FIRST_SPAN_TILES,
            centre: None,
            scale: 1.0,
            density: 1.0,
            view: Rect::default(),
        }
    }

    pub fn zoom(&mut self, factor: f32) {
        self.span_tiles = (self.span_tiles / factor).clamp(LEAST_SPAN_TILES, MOST_SPAN_TILES);
    }

    pub fn follow(&mut self, scene: &Scene) {
        self.density = screen_dpi_scale();
        let device = (vec2(screen_width(), screen_height()) * self.density).round().max(Vec2::ONE);
        self.scale = (device.min_element() / (self.span_tiles * TILE as f32)).round().max(1.0);
        let size = device / self.scale;
        let aside = match scene.me {
            None if screen_width() > FORM_PX * 1.5 => {
                vec2(-FORM_PX / 2.0 * self.density / self.scale, -64.0)
            }
            // On an upright phone it covers all but the top.
            None if size.y > size.x * 1.6 => vec2(0.0, size.y * 0.32 - 48.0),
            // The talk bar covers the bottom, so the player stands a little above the middle.
            _ => vec2(0.0, size.y * 0.06 - 12.0),
        };
        let wanted = feet(scene.focus) + aside;
        // It glides only over a jump: trailing a walker would make them shimmer against the screen.
        let gliding = self
            .centre
            .filter(|centre| !scene.calm && centre.distance(wanted) > 4.0 + scene.elapsed_s * 90.0);
        let centre = gliding
            .map_or(wanted, |centre| centre.lerp(wanted, 1.0 - (-scene.elapsed_s * 9.0).exp()));
        self.centre = Some(centre);
        let corner = self.snap(centre) - (device / 2.0).floor() / self.scale;
        self.view = Rect::new(corner.x, corner.y, size.x, size.y);
        set_camera(&Camera2D {
            target: self.view.center(),
            zoom: 2.0 / size,
            ..Camera2D::default()
        });
    }

    /// To the nearest device pixel.
    pub fn snap(&self, point: Vec2) -> Vec2 {
        (point * self.scale).round() / self.scale
    }

    pub fn to_screen(&self, point: Vec2) -> Vec2 {
        (self.snap(point) - self.view.point()) * self.scale / self.density
    }

    pub fn to_world(&self, on_screen: Vec2) -> Vec2 {
        on_screen * self.density / self.scale + self.view.point()
    }
}
