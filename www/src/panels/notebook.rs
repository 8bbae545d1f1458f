//! The notebook: the mystery's question, the pinned lines, who lives here, and the accusation.

use unscripted_core::PersonId;
use unscripted_core::protocol::ClientMessage;
use web_sys::{Event, HtmlElement, HtmlSelectElement};

use super::lines::{Row, add_line, clicked_pin};
use super::widgets::Modal;
use crate::dom::{self, add, add_option, by_id, element, show, write};
use crate::handle::Handle;
use crate::state::screen::Panel;
use crate::state::{State, mystery};

pub struct NotebookPanel {
    modal: Modal,
    question: HtmlElement,
    lead: HtmlElement,
    pins: HtmlElement,
    no_pins: HtmlElement,
    /// Each with its line's key.
    pin_rows: Vec<(String, Row)>,
    residents: HtmlElement,
    accusing: HtmlElement,
    accused: HtmlSelectElement,
    accuse: HtmlElement,
    open_ending: HtmlElement,
}

impl NotebookPanel {
    pub fn new(handle: &Handle<Self>) -> Self {
        let panel = Self {
            modal: Modal::new(handle, "notebook", Panel::Notebook),
            question: element("notebook-question"),
            lead: element("notebook-lead"),
            pins: element("pins"),
            no_pins: element("no-pins"),
            pin_rows: vec![],
            residents: element("cast-list"),
            accusing: element("accusing"),
            accused: by_id("accused"),
            accuse: element("accuse"),
            open_ending: element("open-ending"),
        };
        handle.on(&panel.pins, "click", |panel, state, click: &Event| {
            if let Some(key) = clicked_pin(click) {
                state.story.pins.unpin_or_undo(&key);
                state.save_soon();
                panel.label_pins(state);
            }
        });
        handle.when(&panel.accused, "change", |panel, _| {
            dom::enable(&panel.accuse, panel.suspect().is_some());
        });
        handle.when(&panel.accuse, "click", |panel, state| {
            if let Some(who) = panel.suspect()
                && dom::confirm(&t!("accuse-sure", name = state.cast.name(Some(who))))
            {
                panel.modal.close(state);
                state.send(ClientMessage::Accuse { who });
            }
        });
        handle.when(&panel.open_ending, "click", |_, state| state.open(Panel::Ending));
        panel
    }

    fn suspect(&self) -> Option<PersonId> {
        serde_json::from_str(&self.accused.value()).ok()
    }

    pub fn open(&mut self, state: &mut State) {
        self.draw_case(state);
        self.draw_pins(state);
        dom::clear(&self.residents);
        for resident in mystery::residents(state.game, &state.definition) {
            add(&self.residents, "dt", "", &resident.name);
            add(&self.residents, "dd", "", &resident.about);
        }
        self.modal.open(state);
    }

    fn draw_case(&self, state: &State) {
        let case = state.case.as_ref();
        write(&self.question, case.map_or("", |case| &case.question));
        write(&self.lead, &case.map(mystery::lead).unwrap_or_default());
        show(&self.accusing, case.is_some_and(|case| case.ending.is_none()));
        show(&self.open_ending, case.is_some_and(|case| case.ending.is_some()));
        dom::clear(&self.accused);
        add_option(&self.accused, "", &t!("accuse-whom"));
        for figure in state.scene.company() {
            add_option(&self.accused, &dom::to_json(figure.id), &figure.name);
        }
        dom::enable(&self.accuse, false);
    }

    fn draw_pins(&mut self, state: &mut State) {
        let lines = state.story.pins.lay_out();
        show(&self.no_pins, lines.is_empty());
        dom::clear(&self.pins);
        self.pin_rows = lines.iter().map(|line| (line.key(), add_line(&self.pins, line))).collect();
        self.label_pins(state);
    }

    fn label_pins(&self, state: &State) {
        for (key, row) in &self.pin_rows {
            let is_pinned = state.story.pins.has(key);
            dom::mark(&row.root, "unpinned", !is_pinned);
            if let Some(button) = &row.pin {
                write(button, &t!(if is_pinned { "unpin" } else { "undo" }));
            }
        }
    }
}
