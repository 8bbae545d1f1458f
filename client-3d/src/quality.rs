//! How finely to draw. Left on automatic, it steps down while frames are slow, and never back up,
//! so that it cannot flicker between two steps.

use unscripted_web::dom;
use web_sys::HtmlSelectElement;

const SLOW_FRAME_S: f32 = 1.0 / 28.0;
/// Frames are judged over this long, by their majority, so that one stall decides nothing.
const WINDOW_S: f32 = 1.5;

#[derive(Clone, Copy)]
pub struct Level {
    name: &'static str,
    /// The share of the screen's pixel density that is drawn.
    share: f64,
    /// The fewest pixels drawn to a CSS pixel.
    least_density: f64,
    pub shadow_px: u32,
    pub lamps: usize,
}

const LEVELS: [Level; 3] = [
    Level {
        name: "high",
        share: 1.0,
        least_density: 1.0,
        shadow_px: 2048,
        lamps: crate::gpu::LAMP_LIMIT,
    },
    Level { name: "medium", share: 0.7, least_density: 1.0, shadow_px: 1024, lamps: 4 },
    Level { name: "low", share: 0.5, least_density: 0.65, shadow_px: 0, lamps: 2 },
];

impl Level {
    /// Pixels drawn to a CSS pixel.
    pub fn density(self) -> f64 {
        let screen = dom::window().device_pixel_ratio();
        (screen.min(3.0) * self.share).max(self.least_density).min(screen)
    }
}

#[derive(Default)]
pub struct Quality {
    automatic: usize,
    watched_s: f32,
    /// Slow frames less quick ones.
    slowness: i32,
}

impl Quality {
    pub fn after_frame(&mut self, elapsed_s: f32) -> Level {
        let wanted = dom::by_id::<HtmlSelectElement>("quality").value();
        if let Some(chosen) = LEVELS.iter().find(|level| level.name == wanted) {
            return *chosen;
        }
        self.watched_s += elapsed_s.min(WINDOW_S / 3.0);
        self.slowness += if elapsed_s > SLOW_FRAME_S { 1 } else { -1 };
        if self.watched_s >= WINDOW_S {
            let automatic = (self.automatic + usize::from(self.slowness > 0)).min(LEVELS.len() - 1);
            *self = Self { automatic, ..Self::default() };
            dom::write(
                &dom::element("quality-auto"),
                &unscripted_web::t!("quality-auto-at", level = LEVELS[automatic].name),
            );
        }
        LEVELS[self.automatic]
    }
}
