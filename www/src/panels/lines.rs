//! A line of the chronicle as a row, wherever it is listed.

use unscripted_core::Clock;
use unscripted_core::protocol::DecisionId;
use web_sys::{Element, Event, HtmlElement};

use crate::dom::{self, add};
use crate::state::story::{Line, Pins};

pub struct Row {
    pub root: HtmlElement,
    /// Only words can be pinned.
    pub pin: Option<HtmlElement>,
}

pub fn add_line(list: &Element, line: &Line) -> Row {
    let root = add(list, "p", &line.class, "");
    add(&root, "time", "", &Clock::at(line.tick).to_string());
    add(&root, "b", "", &line.text);
    let mut pin = None;
    if let Some(words) = &line.words {
        add(&root, "q", "", words);
        let button = add(&root, "button", "pin", &t!("pin"));
        dom::set(&button, "data-pin", &line.key());
        pin = Some(button);
    }
    offer_why(&root, line.cause);
    Row { root, pin }
}

/// Makes each pin within an element say what a click on it would do.
pub fn label_pins(within: &Element, pins: &Pins) {
    let pinned: Vec<String> = pins.lines().iter().map(Line::key).collect();
    for button in dom::all_within(within, "[data-pin]") {
        let is_pinned = button.get_attribute("data-pin").is_some_and(|key| pinned.contains(&key));
        dom::mark(&button, "pinned", is_pinned);
        dom::write(&button, &t!(if is_pinned { "unpin" } else { "pin" }));
    }
}

/// The key of the line whose pin was clicked.
pub fn clicked_pin(click: &Event) -> Option<String> {
    dom::data(click, "pin").filter(|_| !dom::is_repeat(click))
}

/// Makes the whole of an element lead to a decision, with a button for the keyboard.
pub fn offer_why(element: &Element, cause: Option<DecisionId>) {
    if let Some(id) = cause {
        dom::set(element, "data-why", &dom::to_json(id));
        add(element, "button", "why", &t!("why"));
    }
}

/// The decision that a click leads to.
pub fn clicked_why(click: &Event) -> Option<DecisionId> {
    dom::json_data(click, "why").filter(|_| dom::data(click, "pin").is_none())
}
