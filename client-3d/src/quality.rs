//! How finely to draw. Left on automatic, it steps down while frames are slow, and never back up,
//! so that it cannot flicker between two steps.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::EventListener;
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

pub struct Quality {
    /// None while the menu is left on automatic.
    chosen: Rc<Cell<Option<Level>>>,
    automatic: usize,
    watched_s: f32,
    /// Slow frames less quick ones.
    slowness: i32,
}

fn level_in(menu: &HtmlSelectElement) -> Option<Level> {
    LEVELS.into_iter().find(|level| level.name == menu.value())
}

impl Quality {
    pub fn following_its_menu() -> Self {
        let menu = dom::by_id::<HtmlSelectElement>("quality");
        let chosen = Rc::new(Cell::new(level_in(&menu)));
        let to_change = chosen.clone();
        EventListener::new(&menu.clone(), "change", move |_| to_change.set(level_in(&menu)))
            .forget();
        Self { chosen, automatic: 0, watched_s: 0.0, slowness: 0 }
    }

    pub fn after_frame(&mut self, elapsed_s: f32) -> Level {
        if let Some(chosen) = self.chosen.get() {
            return chosen;
        }
        self.watched_s += elapsed_s.min(WINDOW_S / 3.0);
        self.slowness += if elapsed_s > SLOW_FRAME_S { 1 } else { -1 };
        if self.watched_s >= WINDOW_S {
            let automatic = (self.automatic + usize::from(self.slowness > 0)).min(LEVELS.len() - 1);
            self.automatic = automatic;
            self.watched_s = 0.0;
            self.slowness = 0;
            dom::write(
                &dom::element("quality-auto"),
                &unscripted_web::t!("quality-auto-at", level = LEVELS[automatic].name),
            );
        }
        LEVELS[self.automatic]
    }
}
