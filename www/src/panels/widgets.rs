//! What several panels are built from.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use unscripted_core::Tile;
use unscripted_core::look::{Look, Shape};
use unscripted_core::protocol::Acquaintance;
use wasm_bindgen::prelude::Closure;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{
    CanvasRenderingContext2d, Element, Event, HtmlCanvasElement, HtmlDialogElement,
    HtmlSelectElement, ImageData, MutationObserver, MutationObserverInit,
};

use crate::dom::{self, document};
use crate::handle::Handle;
use crate::state::State;
use crate::state::model::Status;
use crate::state::screen::Panel;
use crate::state::settings::Settings;
use crate::{Picture, Renderer};

/// An icon no wider than this is pixel art, which must not be smoothed.
const PIXEL_ART_PX: u32 = 32;
/// The log has hundreds of faces, so they are kept small.
const FACE_PX: f64 = 64.0;

/// A panel's dialog. It keeps the state told of whether it is open.
pub struct Modal {
    dialog: HtmlDialogElement,
    panel: Panel,
}

impl Modal {
    pub fn new<Part: 'static>(handle: &Handle<Part>, id: &str, panel: Panel) -> Self {
        let dialog: HtmlDialogElement = dom::by_id(id);
        let watched = dialog.clone();
        let handle = handle.clone();
        // The browser closes a dialog by itself, and its `close` event can come a whole frame later,
        // by when the player may have pressed a key that is meant for the world.
        let on_change = Closure::<dyn Fn()>::new(move || {
            if !watched.open() {
                handle.run(move |_, state| state.close(panel));
            }
        });
        let options = MutationObserverInit::new();
        options.set_attributes(true);
        MutationObserver::new(on_change.into_js_value().unchecked_ref())
            .and_then(|observer| observer.observe_with_options(&dialog, &options))
            .expect("attributes can be observed");
        Self { dialog, panel }
    }

    pub fn open(&self, state: &mut State) {
        if self.dialog.show_modal().is_ok() {
            self.dialog.set_scroll_top(0);
            state.screen.opened(self.panel);
        }
    }

    pub fn close(&self, state: &mut State) {
        self.dialog.close();
        state.close(self.panel);
    }
}

/// What a panel last drew from, so that it can leave the page alone while that stays the same.
pub struct Drawn<T>(Option<T>);

impl<T> Default for Drawn<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Clone + PartialEq> Drawn<T> {
    /// Notes a value, and gives whether it differs from the last.
    pub fn update(&mut self, value: &T) -> bool {
        let has_changed = self.0.as_ref() != Some(value);
        if has_changed {
            self.0 = Some(value.clone());
        }
        has_changed
    }
}

/// The game's renderer, as far as a panel may use it.
#[derive(Clone)]
pub struct Portraits {
    renderer: Rc<RefCell<dyn Renderer>>,
    icons: Rc<RefCell<BTreeMap<u8, Picture>>>,
    /// By name. These canvases are in no page.
    faces: Rc<RefCell<BTreeMap<String, HtmlCanvasElement>>>,
}

impl Portraits {
    pub fn new(renderer: Rc<RefCell<dyn Renderer>>) -> Self {
        Self { renderer, icons: Rc::default(), faces: Rc::default() }
    }

    pub fn paint(&self, canvas: &HtmlCanvasElement, look: Look, traits: &BTreeMap<String, String>) {
        put_picture(canvas, &self.renderer.borrow_mut().preview(look, traits));
    }

    /// Appends someone's head and shoulders. Each person is drawn once.
    pub fn add_face(&self, parent: &Element, met: &Acquaintance) {
        let canvas: HtmlCanvasElement = dom::add(parent, "canvas", "face", "").unchecked_into();
        dom::set(&canvas, "aria-hidden", "true");
        let mut faces = self.faces.borrow_mut();
        let whole = faces.entry(met.name.clone()).or_insert_with(|| {
            let whole = canvas.clone_node().expect("a canvas can be cloned").unchecked_into();
            self.paint(&whole, met.look, &met.traits);
            whole
        });
        let (width, height) = (f64::from(whole.width()), f64::from(whole.height()));
        let [top, side] = self.renderer.borrow().face().map(|share| (height * share).round());
        let shown = side.min(FACE_PX);
        canvas.set_width(shown as u32);
        canvas.set_height(shown as u32);
        let left = ((width - side) / 2.0).round();
        if let Some(pen) = pen(&canvas) {
            _ = pen.draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                whole, left, top, side, side, 0.0, 0.0, shown, shown,
            );
        }
    }

    /// Appends a picture of a thing. Each is drawn once, since a list is written anew at any change.
    pub fn add_icon(&self, parent: &Element, shape: Shape) {
        let mut icons = self.icons.borrow_mut();
        let icon =
            icons.entry(shape as u8).or_insert_with(|| self.renderer.borrow_mut().icon(shape));
        let class = if icon.width <= PIXEL_ART_PX { "shape pixels" } else { "shape" };
        let canvas = dom::add(parent, "canvas", class, "");
        dom::set(&canvas, "aria-hidden", "true");
        put_picture(canvas.unchecked_ref(), icon);
    }

    /// Where the head of someone who stands at a world point is on screen.
    pub fn head(&self, at: [f32; 2]) -> Option<[f32; 2]> {
        self.renderer.borrow().project(at, 1.0)
    }

    /// Where a tile is on screen.
    pub fn project(&self, tile: Tile) -> Option<[f32; 2]> {
        self.renderer.borrow().project([tile.x as f32, tile.y as f32], 0.0)
    }
}

fn pen(canvas: &HtmlCanvasElement) -> Option<CanvasRenderingContext2d> {
    canvas.get_context("2d").ok()?.map(JsCast::unchecked_into)
}

fn put_picture(canvas: &HtmlCanvasElement, picture: &Picture) {
    canvas.set_width(picture.width);
    canvas.set_height(picture.height);
    if let Some(pen) = pen(canvas)
        && let Ok(pixels) =
            ImageData::new_with_u8_clamped_array(Clamped(&picture.rgba), picture.width)
    {
        _ = pen.put_image_data(&pixels, 0.0, 0.0);
    }
}

pub fn draw_status(line: &Element, status: &Status) {
    dom::mark(line, "error", matches!(status, Status::Error(_)));
    dom::write(line, status.text());
}

/// A menu marked `data-keep`, in any template, keeps its choice from visit to visit.
pub fn keep_menus<Part: 'static>(handle: &Handle<Part>, settings: &Settings) {
    for (id, choice) in &settings.choices {
        if let Some(menu) = document().get_element_by_id(id)
            && menu.has_attribute("data-keep")
        {
            menu.unchecked_into::<HtmlSelectElement>().set_value(choice);
        }
    }
    handle.on(&document(), "change", |_, state, event: &Event| {
        if let Some(menu) = dom::target_within(event, "select[data-keep]") {
            let menu: HtmlSelectElement = menu.unchecked_into();
            state.settings.choices.insert(menu.id(), menu.value());
            state.store_settings();
        }
    });
}
