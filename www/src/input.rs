//! Keys, mouse and touch.

use std::collections::{BTreeMap, BTreeSet};

use unscripted_core::Heading;
use unscripted_core::protocol::ClientMessage;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, PointerEvent, WheelEvent};

use crate::app::App;
use crate::dom::{self, element, field};
use crate::{Pick, Response};

/// A press that moves less than this is a click.
const SLOP_PX: f32 = 8.0;
/// The host need not hear of every key to know that someone is playing.
const STIR_S: f64 = 2.0;
const ZOOM_STEP: f32 = 1.2;
/// Safari ends an input method's work before it reports the key that did so, with this code.
const INPUT_METHOD_KEY: u32 = 229;
/// By position on the keyboard, so that every layout has them under the same fingers.
const WAYS: [(&str, &str, [f32; 2]); 4] = [
    ("KeyW", "ArrowUp", [0.0, -1.0]),
    ("KeyA", "ArrowLeft", [-1.0, 0.0]),
    ("KeyS", "ArrowDown", [0.0, 1.0]),
    ("KeyD", "ArrowRight", [1.0, 0.0]),
];

#[derive(Default)]
pub(crate) struct Controls {
    held: BTreeSet<String>,
    pub heading: Option<Heading>,
    /// The tick at which the heading was sent: a tap shorter than a tick must still take a step.
    steered_at: u32,
    pointers: BTreeMap<i32, [f32; 2]>,
    dragged_px: f32,
    stirred_s: f64,
}

fn point(event: &PointerEvent) -> [f32; 2] {
    [event.offset_x() as f32, event.offset_y() as f32]
}

fn aimed_at(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

fn is_way(code: &str) -> bool {
    WAYS.iter().any(|(letter, arrow, _)| code == *letter || code == *arrow)
}

impl App {
    pub fn wire_controls() {
        let (window, stage) = (dom::window(), element("stage"));
        dom::on(&window, "keydown", Self::key_down);
        dom::on(&window, "keyup", |app, event: &KeyboardEvent| {
            if event.code() == "KeyK" {
                app.release_to_talk();
            }
            app.controls.held.remove(&event.code());
            app.steer();
        });
        dom::on(&window, "blur", |app, _: &Event| app.controls.held.clear());
        dom::on(&window, "pointerdown", |app, _: &Event| app.stir());
        dom::on(&stage, "pointerdown", |app, event: &PointerEvent| {
            _ = element("stage").set_pointer_capture(event.pointer_id());
            app.controls.dragged_px = if app.controls.pointers.is_empty() { 0.0 } else { SLOP_PX };
            app.controls.pointers.insert(event.pointer_id(), point(event));
        });
        // A clicked button or voice must not keep the keys, or Enter would strike again.
        dom::on(&element("hud"), "mousedown", |_, event: &Event| {
            if aimed_at(event, "button, #voices").is_some() {
                event.prevent_default();
            }
        });
        dom::on(&element("hud"), "click", |app, event: &Event| {
            if let Some(code) =
                aimed_at(event, "[data-key]").and_then(|button| button.get_attribute("data-key"))
            {
                app.game_key(&code);
            }
        });
        dom::on(&stage, "pointermove", Self::pointer_move);
        dom::on(&stage, "pointerup", |app, event: &PointerEvent| {
            let pressed = app.controls.pointers.remove(&event.pointer_id()).is_some();
            if pressed && app.controls.dragged_px < SLOP_PX && event.button() == 0 {
                app.click(point(event));
            }
        });
        dom::on(&stage, "pointercancel", |app, _: &Event| app.controls.pointers.clear());
        dom::on(&stage, "wheel", |app, event: &WheelEvent| {
            event.prevent_default();
            app.renderer.zoom((-event.delta_y().clamp(-100.0, 100.0) as f32 / 600.0).exp());
        });
    }

    fn stir(&mut self) {
        if dom::now_s() - self.controls.stirred_s > STIR_S {
            self.controls.stirred_s = dom::now_s();
            self.send(ClientMessage::Present { here: true });
        }
    }

    fn pointer_move(&mut self, event: &PointerEvent) {
        let (id, to) = (event.pointer_id(), point(event));
        let Some(from) = self.controls.pointers.get_mut(&id).map(|at| std::mem::replace(at, to))
        else {
            let over = self.renderer.pick(&self.scene, to);
            return dom::mark(
                &element("stage"),
                "over-person",
                matches!(over, Some(Pick::Person(_))),
            );
        };
        let span = |a: [f32; 2], b: [f32; 2]| (a[0] - b[0]).hypot(a[1] - b[1]);
        self.controls.dragged_px += span(from, to);
        match self.controls.pointers.iter().find(|(other, _)| **other != id) {
            Some((_, &other)) => {
                self.renderer.zoom(span(to, other).max(1.0) / span(from, other).max(1.0))
            }
            None if self.controls.dragged_px >= SLOP_PX => {
                self.renderer.drag([to[0] - from[0], to[1] - from[1]])
            }
            None => {}
        }
    }

    fn click(&mut self, at: [f32; 2]) {
        let pick = self.renderer.pick(&self.scene, at);
        let response = pick.map_or(Response::Ignored, |pick| self.renderer.click(pick));
        if self.obey(response) {
            return;
        }
        match pick {
            Some(Pick::Person(who)) if Some(who) != self.scene.me => self.walk_up_to(who),
            Some(Pick::Tile(tile)) => self.send(ClientMessage::WalkTo { tile }),
            _ => {}
        }
    }

    /// Gives whether the game took the input.
    fn obey(&mut self, response: Response) -> bool {
        match response {
            Response::Ignored => return false,
            Response::Taken => {}
            Response::Send(message) => self.send(message),
        }
        true
    }

    fn game_key(&mut self, code: &str) -> bool {
        let response = self.renderer.keydown(&self.scene, code);
        self.obey(response)
    }

    fn key_down(&mut self, event: &KeyboardEvent) {
        self.stir();
        let in_dialog = dom::has("dialog[open]");
        if in_dialog
            || event.ctrl_key()
            || event.meta_key()
            || event.alt_key()
            || event.is_composing()
            || event.key_code() == INPUT_METHOD_KEY
        {
            return;
        }
        let within = |selector| aimed_at(event, selector).is_some();
        let (code, writing) = (event.code(), within("#line"));
        let arrows_are_free =
            !within("select, [type=radio], #log") && (!writing || field("line").value().is_empty());
        match code.as_str() {
            "Escape" => {
                self.game_key(&code);
                aimed_at(event, "*")
                    .inspect(|focus| _ = focus.unchecked_ref::<web_sys::HtmlElement>().blur());
            }
            _ if code.starts_with("Arrow") && !arrows_are_free => return,
            _ if writing && !code.starts_with("Arrow") => return,
            "Enter" | "NumpadEnter" if !within("button, a") => _ = field("line").focus(),
            way if is_way(way) => {
                self.controls.held.insert(code);
                self.steer();
            }
            "KeyT" => self.next_addressee(),
            "KeyV" => self.next_voice(),
            "KeyF" => self.follow(),
            "KeyP" => self.protect(),
            // With Shift, so that typing before the box has the focus strikes nobody.
            "KeyX" if event.shift_key() => self.strike(),
            "KeyK" | "KeyM" if event.repeat() => {}
            "KeyK" => self.press_to_talk(),
            "KeyM" => self.toggle_mute(),
            "Equal" | "NumpadAdd" => self.renderer.zoom(ZOOM_STEP),
            "Minus" | "NumpadSubtract" => self.renderer.zoom(1.0 / ZOOM_STEP),
            "KeyL" => self.open_nearby(),
            "KeyR" => self.open_relations(),
            "KeyN" => self.open_notebook(),
            "KeyC" => self.open_chronicle(),
            "KeyH" => self.open_help(),
            _ if !event.repeat() && self.game_key(&code) => {}
            _ => return,
        }
        event.prevent_default();
    }

    /// Tells the host which way the held keys point, when that has changed.
    pub fn steer(&mut self) {
        let held = |code: &str| self.controls.held.contains(code);
        let pressed = WAYS.iter().filter(|(letter, arrow, _)| held(letter) || held(arrow));
        let on_screen = pressed.fold([0.0; 2], |sum, (.., way)| [sum[0] + way[0], sum[1] + way[1]]);
        let [dx, dy] = self.renderer.dir(on_screen).map(|part| (part * 1000.0) as i32);
        let heading = Heading::of(dx, dy);
        let too_soon = heading.is_none() && self.controls.steered_at == self.link.ticks;
        if heading != self.controls.heading && !too_soon {
            (self.controls.heading, self.controls.steered_at) = (heading, self.link.ticks);
            self.send(ClientMessage::Steer { heading });
        }
    }
}
