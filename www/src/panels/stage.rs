//! The world on screen: its renderer and labels, and the keys, mouse and touch that play in it.

use std::cell::RefCell;
use std::rc::Rc;

use unscripted_core::protocol::{self, ClientMessage};
use unscripted_core::{PersonId, Voice};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, KeyboardEvent, PointerEvent, WheelEvent};

use super::labels::{Labels, Speaking};
use crate::dom::{self, element, window};
use crate::handle::Handle;
use crate::state::keys::{self, Command, Focus, Press};
use crate::state::pointers::{Motion, Pointers};
use crate::state::things::Deal;
use crate::state::{Effect, State};
use crate::{Controls, Pick, Renderer, Response, Scene};

const ZOOM_STEP: f32 = 1.2;
/// The second click of a double click on Play is not meant for the world.
const DOUBLE_CLICK_S: f64 = 0.5;
/// Safari ends an input method's work before it reports the key that did so, with this code.
const INPUT_METHOD_KEY: u32 = 229;

pub struct Stage {
    surface: HtmlElement,
    renderer: Rc<RefCell<dyn Renderer>>,
    controls: Box<dyn Controls>,
    labels: Labels,
    pointers: Pointers,
    /// Where the mouse rests on the world, which may move under it.
    hover: Option<[f32; 2]>,
}

fn speaking(state: &State) -> Speaking<'_> {
    Speaking { cast: &state.cast, me: state.scene.me, now_s: state.now_s }
}

pub(super) fn zoom_of(event: &WheelEvent) -> f32 {
    (-event.delta_y().clamp(-100.0, 100.0) as f32 / 600.0).exp()
}

pub(super) fn point(event: &PointerEvent) -> [f32; 2] {
    [event.offset_x() as f32, event.offset_y() as f32]
}

fn focus_of(event: &Event, state: &State) -> Focus {
    let is_within = |selector| dom::target_within(event, selector).is_some();
    if is_within("#line") {
        match (state.talk.line.is_empty(), state.talk.is_focus_lent) {
            (true, true) => Focus::LentLine,
            (true, false) => Focus::EmptyLine,
            (false, _) => Focus::WrittenLine,
        }
    } else if is_within("#tray input:not([type=radio])") {
        Focus::WrittenLine
    } else if is_within("#log button, #tray button") {
        Focus::ButtonInList
    } else if is_within("select, [type=radio], #log, #tray") {
        Focus::List
    } else if is_within("button, a") {
        Focus::Button
    } else {
        Focus::World
    }
}

fn is_for_browser(event: &KeyboardEvent) -> bool {
    let is_shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
    is_shortcut || event.is_composing() || event.key_code() == INPUT_METHOD_KEY
}

impl Stage {
    pub fn new(
        handle: &Handle<Self>,
        state: &State,
        renderer: Rc<RefCell<dyn Renderer>>,
        controls: Box<dyn Controls>,
    ) -> Self {
        let stage = Self {
            surface: element("stage"),
            renderer,
            controls,
            labels: Labels::new(),
            pointers: Pointers::default(),
            hover: None,
        };
        stage.draw_map(state);
        Self::listen_to_keys(handle);
        stage.listen_to_pointers(handle);
        stage
    }

    fn listen_to_keys(handle: &Handle<Self>) {
        handle.on(&window(), "keydown", Self::key_down);
        handle.on(&window(), "keyup", |stage, state, event: &KeyboardEvent| {
            if event.code() == "KeyK" {
                state.ask(Effect::ReleaseToTalk);
            }
            state.steering.release(&event.code());
            stage.steer(state);
        });
        handle.when(&window(), "blur", |_, state| state.steering.release_all());
        handle.on(&dom::document(), "click", |stage, state, event: &Event| {
            if let Some(code) = dom::data(event, "key") {
                stage.offer_key(&code, state);
            }
        });
    }

    fn listen_to_pointers(&self, handle: &Handle<Self>) {
        handle.when(&window(), "pointerdown", |_, state| state.stir());
        handle.on(&self.surface, "pointerdown", |stage, _, event: &PointerEvent| {
            _ = stage.surface.set_pointer_capture(event.pointer_id());
            stage.pointers.press(event.pointer_id(), point(event));
        });
        handle.on(&self.surface, "pointermove", Self::pointer_move);
        handle.on(&self.surface, "pointerup", |stage, state, event: &PointerEvent| {
            let is_click = stage.pointers.release(event.pointer_id()) && event.button() == 0;
            if is_click && state.now_s - state.arrived_s > DOUBLE_CLICK_S {
                stage.click(point(event), state);
            }
        });
        handle.when(&self.surface, "pointerleave", |stage, state| {
            stage.hover = None;
            stage.point(state);
        });
        handle.when(&self.surface, "pointercancel", |stage, _| stage.pointers.cancel());
        handle.on(&self.surface, "wheel", |stage, _, event: &WheelEvent| {
            event.prevent_default();
            stage.zoom(zoom_of(event));
        });
    }

    pub fn draw_map(&self, state: &State) {
        self.renderer.borrow_mut().on_map(&state.map.under_shared_roofs());
    }

    pub fn draw_view(&mut self, state: &mut State) {
        self.labels.draw(&state.scene, &state.cast, state.game.traits);
        if state.tray.has_things && self.hover.is_some() {
            self.point(state);
        }
    }

    pub fn draw_picked_thing(&mut self, state: &State) {
        self.labels.draw_thing(state);
    }

    fn point(&self, state: &mut State) {
        let over = self.hover.and_then(|at| self.renderer.borrow().pick(&state.scene, at));
        dom::mark(&self.surface, "over", matches!(over, Some(Pick::Person(_) | Pick::Thing(_))));
        state.point_at_thing(if let Some(Pick::Thing(id)) = over { Some(id) } else { None });
    }

    pub fn witness(&mut self, event: &protocol::Event, state: &State) {
        self.renderer.borrow_mut().message(&state.scene, event);
        self.labels.add_bubble(event, speaking(state));
    }

    pub fn show_saying(&mut self, who: PersonId, voice: Voice, words: &str, state: &State) {
        self.labels.grow_bubble(who, voice, words, speaking(state));
    }

    pub fn frame(&mut self, scene: &mut Scene) {
        scene.advance(dom::now_s());
        self.controls.draw(scene);
        scene.reach = self.controls.reach();
        let mut renderer = self.renderer.borrow_mut();
        renderer.frame(scene);
        self.labels.place(scene, &*renderer, &self.surface);
    }

    /// Draws a scene that is not the world's, with no labels and no controls.
    pub fn paint(&self, scene: &Scene) {
        self.renderer.borrow_mut().frame(scene);
    }

    /// Tells the host which way the held keys point, when that has changed.
    pub fn steer(&self, state: &mut State) {
        let in_world = self.renderer.borrow().dir(state.steering.on_screen());
        if let Some(message) = state.steering.steer(in_world, state.link.ticks) {
            state.send(message);
        }
    }

    fn zoom(&self, factor: f32) {
        self.renderer.borrow_mut().zoom(factor);
    }

    fn pointer_move(&mut self, state: &mut State, event: &PointerEvent) {
        match self.pointers.move_to(event.pointer_id(), point(event)) {
            Motion::Hover => {
                self.hover = Some(point(event));
                self.point(state);
            }
            Motion::Tremor => {}
            Motion::Drag(by) => self.renderer.borrow_mut().drag(by),
            Motion::Pinch(factor) => self.zoom(factor),
        }
    }

    fn click(&mut self, at: [f32; 2], state: &mut State) {
        let Some(pick) = self.renderer.borrow().pick(&state.scene, at) else { return };
        // To a game's own controls, a thing is the ground that it lies on.
        let ground = if let Pick::Thing(id) = pick { state.scene.tile_of_thing(id) } else { None };
        let response = self.controls.click(ground.map_or(pick, Pick::Tile));
        if self.obey(response, state) {
            return;
        }
        state.tray.is_by_keys = false;
        match pick {
            Pick::Person(who) if Some(who) == state.scene.me => {}
            Pick::Person(who) => state.walk_up_to(who),
            Pick::Thing(id) => state.click_thing(id),
            Pick::Tile(tile) => {
                state.leave_thing();
                state.send(ClientMessage::WalkTo { tile });
            }
        }
    }

    /// Gives whether the game took the input.
    fn obey(&self, response: Response, state: &mut State) -> bool {
        match response {
            Response::Ignored => return false,
            Response::Taken => {}
            Response::Send(message) => state.send(message),
            Response::Drag(by) => self.renderer.borrow_mut().drag(by),
        }
        true
    }

    /// Gives whether the game took the key.
    fn offer_key(&mut self, code: &str, state: &mut State) -> bool {
        let response = self.controls.key(&state.scene, code);
        self.obey(response, state)
    }

    fn key_down(&mut self, state: &mut State, event: &KeyboardEvent) {
        state.stir();
        if !state.takes_keys() || is_for_browser(event) {
            return;
        }
        let code = event.code();
        let focus = focus_of(event, state);
        let press =
            Press { code: &code, has_shift: event.shift_key(), is_repeat: event.repeat(), focus };
        let Some(command) = keys::command(&press) else { return };
        match command {
            Command::Cancel => {
                self.offer_key(&code, state);
                // The tray gives the keys back itself, to the line if one is being written.
                if dom::target_within(event, "#tray").is_none()
                    && let Some(focused) = dom::target_within(event, "*")
                {
                    dom::blur(focused.unchecked_ref());
                }
                state.close_tray();
                state.notices.opening = None;
                // The browser closes a menu.
                return;
            }
            Command::Write => state.ask(Effect::FocusLine),
            Command::Walk => {
                if !event.repeat() {
                    state.leave_thing();
                }
                state.steering.press(&code);
                self.steer(state);
            }
            Command::NextAddressee => {
                state.talk.choose_next(&state.scene);
                state.settle_talk();
            }
            Command::NextVoice => {
                state.talk.next_voice();
                state.choose_voice(state.talk.voice);
            }
            Command::Act(act) => state.act_on_picked(act, event.repeat()),
            Command::Yield => state.give_in(),
            Command::Satchel => state.toggle_satchel(true),
            Command::NextThing => state.next_thing(),
            Command::SearchHere => state.deal(Deal::SearchHere, true),
            Command::GoToOffer => state.ask(Effect::FocusOffer),
            Command::GoToBanner => state.ask(Effect::FocusBanner),
            Command::Wait => state.open_waiting(),
            Command::PushToTalk => state.ask(Effect::PressToTalk),
            Command::ToggleMute => state.toggle_mute(),
            Command::ZoomIn => self.zoom(ZOOM_STEP),
            Command::ZoomOut => self.zoom(1.0 / ZOOM_STEP),
            Command::Open(panel) => state.open(panel),
            Command::Nothing => {}
            Command::Game => {
                if !self.offer_key(&code, state) {
                    return;
                }
            }
        }
        event.prevent_default();
    }
}
