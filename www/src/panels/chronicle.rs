//! The chronicle's panel, to search and to export.

use web_sys::{Event, HtmlElement, HtmlInputElement, HtmlSelectElement};

use super::lines::{add_line, clicked_pin, label_pins};
use super::widgets::Modal;
use crate::browser::shelf;
use crate::dom::{self, add, add_option, by_id, element};
use crate::handle::Handle;
use crate::state::State;
use crate::state::screen::Panel;
use crate::state::story::{LINES_LIMIT, Line, Search};
use crate::told::called;

const SHOWN: usize = 500;

pub struct ChroniclePanel {
    modal: Modal,
    words: HtmlInputElement,
    person: HtmlSelectElement,
    day: HtmlSelectElement,
    lines: HtmlElement,
    count: HtmlElement,
    search: Search,
}

impl ChroniclePanel {
    pub fn new(handle: &Handle<Self>) -> Self {
        let panel = Self {
            modal: Modal::new(handle, "chronicle", Panel::Chronicle),
            words: by_id("chronicle-search"),
            person: by_id("chronicle-person"),
            day: by_id("chronicle-day"),
            lines: element("chronicle-lines"),
            count: element("chronicle-count"),
            search: Search::default(),
        };
        handle.when(&element("chronicle-filters"), "input", |panel, state| {
            panel.search.words = panel.words.value();
            panel.search.person = Some(panel.person.value()).filter(|name| !name.is_empty());
            panel.search.day = panel.day.value().parse().ok();
            panel.draw(state);
        });
        handle.when(&element("export-chronicle"), "click", |panel, state| {
            let lines = panel.found(state).into_iter();
            let text: String = lines.map(|line| line.in_words() + "\n").collect();
            let name = t!("chronicle-file", game = state.definition.title());
            shelf::download(&format!("{name}.txt"), &text);
        });
        handle.on(&panel.lines, "click", |panel, state, click: &Event| {
            if let Some(key) = clicked_pin(click) {
                // The toast is behind the panel.
                dom::write(&panel.count, &state.pin(&key));
                label_pins(&panel.lines, &state.story.pins);
            }
        });
        panel
    }

    pub fn open(&mut self, state: &mut State) {
        let chronicle = &state.story.chronicle;
        self.search.person = None;
        dom::clear(&self.person);
        add_option(&self.person, "", &t!("everyone"));
        for name in chronicle.people() {
            add_option(&self.person, name, &called(name));
        }
        self.search.day = None;
        dom::clear(&self.day);
        add_option(&self.day, "", &t!("chronicle-all-days"));
        for day in chronicle.days() {
            add_option(&self.day, &day.to_string(), &t!("chronicle-day", day = day));
        }
        self.modal.open(state);
        self.draw(state);
    }

    fn found<'a>(&mut self, state: &'a State) -> Vec<&'a Line> {
        self.search.shows_spoilers = state.shows_spoilers();
        state.story.chronicle.search(&self.search)
    }

    pub fn draw(&mut self, state: &State) {
        if !state.screen.is_open(Panel::Chronicle) {
            return;
        }
        let found = self.found(state);
        let shown = &found[found.len().saturating_sub(SHOWN)..];
        let count = match found.len() {
            0 => t!("chronicle-empty"),
            1..=SHOWN => String::new(),
            count => t!("chronicle-count", count = count, shown = SHOWN, most = LINES_LIMIT),
        };
        dom::write(&self.count, &count);
        dom::clear(&self.lines);
        for day in shown.chunk_by(|a, b| a.day() == b.day()) {
            add(&self.lines, "h3", "", &t!("chronicle-day", day = day[0].day()));
            for line in day {
                add_line(&self.lines, line);
            }
        }
        label_pins(&self.lines, &state.story.pins);
        dom::scroll_to_end(&self.lines);
    }
}
