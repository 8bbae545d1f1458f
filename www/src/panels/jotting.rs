//! Fields that write to the player's jottings, wherever they are.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, HtmlInputElement};

use crate::dom::{self, add, add_option};
use crate::state::State;
use crate::state::story::{Slot, TICKED};
use crate::told::{Text, told};

/// Ties a menu or a text to its slot. All of them have an input's `value`.
pub fn bind(field: &Element, slot: Slot, state: &State) {
    dom::set(field, "data-slot", &slot.key());
    dom::fill(field.unchecked_ref(), state.story.jottings.get(slot));
}

/// Appends a box to tick, and gives its label.
pub fn add_box(parent: &Element, slot: Slot, text: &str, state: &State) -> HtmlElement {
    let label = add(parent, "label", "inline", "");
    let input: HtmlInputElement = add(&label, "input", "", "").unchecked_into();
    dom::set(&input, "type", "checkbox");
    dom::set(&input, "data-slot", &slot.key());
    input.set_checked(state.story.jottings.has(slot));
    add(&label, "span", "", text);
    label
}

pub fn add_places(menu: &Element, state: &State) {
    for place in state.map.places() {
        add_option(menu, &place.name, &told(Text::Place, &place.name));
    }
}

/// Keeps what an `input` event has changed.
pub fn keep(event: &Event, state: &mut State) {
    let field = dom::target_within(event, "[data-slot]");
    let (Some(field), Some(key)) = (field, dom::data(event, "slot")) else { return };
    let field: HtmlInputElement = field.unchecked_into();
    let text = match field.has_attribute("type") {
        true if field.checked() => TICKED.into(),
        true => String::new(),
        false => field.value(),
    };
    state.jot(key, &text);
}
