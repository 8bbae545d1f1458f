//! The notebook: the question, the pinned lines, who lives here, and the way to the end. With a
//! crime it has more leaves, to think on.

mod leaves;

use unscripted_core::PersonId;
use unscripted_core::protocol::{ClientMessage, Stage};
use web_sys::{Element, Event, HtmlElement, HtmlInputElement, HtmlSelectElement};

use super::jotting;
use super::lines::{Row, add_line, clicked_pin};
use super::widgets::Modal;
use crate::dom::{self, add, add_option, by_id, element, show, write};
use crate::handle::Handle;
use crate::state::case::{banner, outcome};
use crate::state::hints::Lesson;
use crate::state::screen::Panel;
use crate::state::story::Line;
use crate::state::things::names;
use crate::state::{Effect, State, mystery};
use crate::told::{Text, called, told};
use crate::words::when;

#[derive(Clone, Copy, PartialEq)]
enum Leaf {
    Case,
    Claims,
    Signs,
    Things,
    Hours,
}

const LEAVES: [(&str, Leaf); 5] = [
    ("case", Leaf::Case),
    ("claims", Leaf::Claims),
    ("signs", Leaf::Signs),
    ("things", Leaf::Things),
    ("hours", Leaf::Hours),
];

pub struct NotebookPanel {
    modal: Modal,
    leaf: Leaf,
    /// Holds every leaf but the first.
    page: HtmlElement,
    accused: HtmlSelectElement,
    accuse: HtmlElement,
    /// The lines on this leaf, each with its key.
    rows: Vec<(String, Row)>,
}

/// Appends a line that can be pinned, and put to whoever is picked.
fn add_row(list: &Element, line: &Line, state: &State) -> (String, Row) {
    let row = add_line(list, line);
    if state.crime.inquiry.is_some() && line.speaker.is_some() && state.scene.picked.is_some() {
        let label = t!("cite-to", name = state.cast.called(state.scene.picked));
        dom::set(&add(&row.root, "button", "cite", &label), "data-cite", &line.key());
    }
    (line.key(), row)
}

impl NotebookPanel {
    pub fn new(handle: &Handle<Self>) -> Self {
        let panel = Self {
            modal: Modal::new(handle, "notebook", Panel::Notebook),
            leaf: Leaf::Case,
            page: element("leaf"),
            accused: by_id("accused"),
            accuse: element("accuse"),
            rows: vec![],
        };
        for (name, leaf) in LEAVES {
            handle.when(&element(&format!("leaf-{name}")), "change", move |panel, state| {
                panel.leaf = leaf;
                panel.draw_leaf(state);
            });
        }
        handle.on(&element("notebook"), "click", Self::click);
        handle.on(&panel.page, "input", |panel, state, event: &Event| {
            jotting::keep(event, state);
            leaves::mark_people(&panel.page, state);
        });
        handle.when(&panel.accused, "change", |panel, _| {
            dom::enable(&panel.accuse, panel.suspect().is_some());
        });
        handle.when(&panel.accuse, "click", |panel, state| {
            if let Some(who) = panel.suspect() {
                let question = t!("accuse-sure", name = state.cast.called(Some(who)));
                state.ask_first(question, t!("accuse"), ClientMessage::Accuse { who });
            }
        });
        handle.when(&element("call-trial"), "click", |_, state| state.call_trial());
        for (id, next) in [
            ("open-ending", Panel::Ending),
            ("open-epilogue", Panel::Epilogue),
            ("prepare-charge", Panel::Charge),
        ] {
            handle.when(&element(id), "click", move |_, state| state.open(next));
        }
        panel
    }

    fn click(&mut self, state: &mut State, click: &Event) {
        if let Some(key) = clicked_pin(click) {
            if self.leaf == Leaf::Case {
                state.story.pins.unpin_or_undo(&key);
            } else if !state.story.pins.unpin(&key) {
                let news = state.story.pins.pin(&key, &state.story.chronicle);
                write(&element("pins-full"), if state.story.pins.has(&key) { "" } else { &news });
            }
            state.save_soon();
            state.ask(Effect::PinsChanged);
            self.label_pins(state);
        } else if let Some(key) = dom::data(click, "cite") {
            let pinned = state.quotable().find(|(line, _)| line.key() == key);
            if let (Some(quote), Some(to)) = (pinned.map(|(_, quote)| quote), state.scene.picked) {
                self.close(state);
                state.cite(quote, to);
            }
        }
    }

    fn suspect(&self) -> Option<PersonId> {
        serde_json::from_str(&self.accused.value()).ok()
    }

    pub fn open(&mut self, state: &mut State) {
        state.learn(Lesson::Notebook);
        if std::mem::take(&mut state.crime.has_new_finds) {
            self.leaf = Leaf::Things;
            by_id::<HtmlInputElement>("leaf-things").set_checked(true);
        }
        self.draw_mystery(state);
        self.draw_trial(state);
        self.draw_leaf(state);
        self.modal.open(state);
    }

    pub fn close(&self, state: &mut State) {
        self.modal.close(state);
    }

    fn draw_leaf(&mut self, state: &mut State) {
        show(&element("first-leaf"), self.leaf == Leaf::Case);
        show(&self.page, self.leaf != Leaf::Case);
        for id in ["leaf", "pins", "pins-full"] {
            dom::clear(&element(id));
        }
        self.rows.clear();
        match (self.leaf, &state.crime.inquiry) {
            (Leaf::Claims, Some(it)) => self.rows = leaves::add_claims(&self.page, it, state),
            (Leaf::Signs, Some(inquiry)) => leaves::add_signs(&self.page, inquiry, state),
            (Leaf::Things, Some(inquiry)) => leaves::add_things(&self.page, inquiry),
            (Leaf::Hours, Some(inquiry)) => leaves::add_hours(&self.page, inquiry, state),
            _ => self.draw_pins(state),
        }
        leaves::mark_people(&self.page, state);
        self.label_pins(state);
    }

    fn draw_mystery(&self, state: &State) {
        let case = state.case.as_ref();
        write(&element("notebook-question"), case.map_or("", |case| &case.question));
        write(&element("notebook-opening"), &told(Text::Opening, state.definition.opening()));
        let lead = case.filter(|_| !state.has_learnt(Lesson::Lead)).map(mystery::lead);
        write(&element("notebook-lead"), &lead.unwrap_or_default());
        let may_accuse =
            state.crime.inquiry.is_none() && case.is_some_and(|it| it.ending.is_none());
        show(&element("accusing"), may_accuse);
        show(&element("open-ending"), case.is_some_and(|case| case.ending.is_some()));
        dom::clear(&self.accused);
        add_option(&self.accused, "", &t!("accuse-whom"));
        for figure in state.scene.company() {
            add_option(&self.accused, &dom::to_json(figure.id), &figure.called());
        }
        dom::enable(&self.accuse, false);
        let list = element("cast-list");
        dom::clear(&list);
        for resident in mystery::residents(state.game, &state.definition) {
            add(&list, "dt", "", &called(&resident.name));
            add(&list, "dd", "", &resident.about);
        }
    }

    /// A shared world goes on while the notebook is open.
    pub fn draw_trial(&self, state: &State) {
        let Some(inquiry) = &state.crime.inquiry else { return };
        let court = told(Text::Place, &inquiry.court);
        let is_ahead = inquiry.stage == Stage::Inquiry;
        let trial = match &state.crime.epilogue {
            _ if is_ahead => format!("{} · {court}", when(inquiry.until)),
            Some(epilogue) => outcome::verdict(epilogue),
            None => format!("{} · {court}", t!("trial-now")),
        };
        write(&element("fact-scene"), &told(Text::Place, &inquiry.scene));
        write(&element("fact-loot"), &names::lot(&inquiry.loot));
        write(&element("fact-trial"), &trial);
        let has_callers = is_ahead && state.link.is_shared();
        let callers = if has_callers { banner::callers(inquiry) } else { String::new() };
        write(&element("trial-callers"), &callers);
        show(&element("call-trial"), is_ahead && !state.has_called());
        show(&element("prepare-charge"), inquiry.stage <= Stage::Hearing);
        show(&element("open-epilogue"), state.crime.epilogue.is_some());
    }

    fn draw_pins(&mut self, state: &mut State) {
        state.story.pins.lay_out();
        let (list, lines) = (element("pins"), state.story.pins.lines());
        show(&element("no-pins"), lines.is_empty());
        self.rows = lines.iter().map(|line| add_row(&list, line, state)).collect();
    }

    fn label_pins(&self, state: &State) {
        let is_list_of_pins = self.leaf == Leaf::Case;
        for (key, row) in &self.rows {
            let is_pinned = state.story.pins.has(key);
            dom::mark(&row.root, "is-pinned", is_pinned);
            dom::mark(&row.root, "unpinned", !is_pinned && is_list_of_pins);
            if let Some(button) = &row.pin {
                let to_pin = if is_list_of_pins { "undo" } else { "pin" };
                write(button, &t!(if is_pinned { "unpin" } else { to_pin }));
            }
        }
    }
}
