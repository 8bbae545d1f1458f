//! The relations graph: a face for each person whom the player has met, and arrows between them.

use unscripted_core::PersonId;
use unscripted_core::protocol::ClientMessage;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement};

use super::dossier::{self, Dossier};
use super::widgets::{Modal, Portraits};
use crate::dom::{self, add, by_id, element, set};
use crate::handle::Handle;
use crate::state::State;
use crate::state::relations::Opinion;
use crate::state::screen::Panel;
use crate::told::called;

/// With more faces than this, they are drawn smaller.
const CROWD: usize = 16;
/// In hundredths of the graph's side.
const CLEARANCE: f32 = 7.0;
const BEND: f32 = 2.5;

pub struct RelationsPanel {
    modal: Modal,
    portraits: Portraits,
    arrows: Element,
    circle: HtmlElement,
    faces: Vec<(PersonId, HtmlElement)>,
    dossier: Dossier,
}

impl RelationsPanel {
    pub fn new(handle: &Handle<Self>, portraits: Portraits) -> Self {
        let circle = element("faces");
        handle.on(&circle, "click", |panel, state, click: &Event| {
            if let Some(who) = dom::json_data(click, "who") {
                state.relations.chosen = Some(who);
                panel.draw(state);
            }
        });
        Self {
            modal: Modal::new(handle, "relations", Panel::Relations),
            portraits,
            arrows: by_id("ties"),
            circle,
            faces: vec![],
            dossier: Dossier::new(),
        }
    }

    /// It opens when the host has answered.
    pub fn ask_to_open(&self, state: &mut State) {
        let picked = state.scene.picked.filter(|_| state.shows_spoilers());
        state.relations.chosen = picked.or(state.scene.me);
        state.send(ClientMessage::Relations);
    }

    pub fn open(&mut self, state: &mut State) {
        let people = state.relations.people();
        dom::clear(&self.circle);
        dom::mark(&self.circle, "crowded", people.len() > CROWD);
        self.faces.clear();
        for met in people.iter().filter_map(|&who| state.cast.get(who)) {
            let face = add(&self.circle, "button", "", "");
            let [x, y] = state.relations.seat(met.id);
            set(&face, "data-who", &dom::to_json(met.id));
            dom::style(&face, "inset", &format!("{y:.1}% auto auto {x:.1}%"));
            let canvas = add(&face, "canvas", "face", "");
            self.portraits.paint(canvas.unchecked_ref(), met.look, &met.traits);
            add(&face, "span", "", &called(&met.name));
            self.faces.push((met.id, face));
        }
        self.draw(state);
        self.modal.open(state);
    }

    pub fn draw(&self, state: &State) {
        let Some(chosen) = state.relations.chosen else { return };
        dom::clear(&self.arrows);
        for &opinion in state.relations.opinions() {
            let has_changed = dossier::change(opinion, state) != 0;
            if has_changed || opinion.is_strong() {
                let arrow = self.add_arrow(opinion, state);
                dom::mark(&arrow, "near", opinion.involves(chosen));
                dom::mark(&arrow, "changed", has_changed);
            }
        }
        for (who, face) in &self.faces {
            set(face, "aria-pressed", &(*who == chosen).to_string());
        }
        self.dossier.draw(chosen, state);
    }

    /// Bent to its own right, so that the two ways between a pair do not lie on each other.
    fn add_arrow(&self, opinion: Opinion, state: &State) -> Element {
        let from = state.relations.seat(opinion.who);
        let to = state.relations.seat(opinion.of);
        let length = (to[0] - from[0]).hypot(to[1] - from[1]);
        let [dx, dy] = [0, 1].map(|axis| (to[axis] - from[axis]) / length);
        let at = |along: f32, aside: f32| {
            let x = from[0] + dx * along - dy * aside;
            let y = from[1] + dy * along + dx * aside;
            format!("{x:.1} {y:.1}")
        };
        let clear = CLEARANCE.min(length / 3.0);
        let start = at(clear, BEND / 3.0);
        let middle = at(length / 2.0, BEND);
        let end = at(length - clear, BEND / 3.0);
        let width = 0.25 + opinion.value.abs() as f32 / 110.0;
        let arrow = dom::add_shape(&self.arrows, "path", opinion.feeling());
        set(&arrow, "d", &format!("M{start} Q{middle} {end}"));
        set(&arrow, "stroke-width", &format!("{width:.2}"));
        arrow
    }
}
