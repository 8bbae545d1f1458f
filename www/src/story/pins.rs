//! The lines that the player has pinned in the notebook.

use web_sys::{Element, Event};

use super::Line;
use crate::app::App;
use crate::dom::{self, add, dialog, element, write};
use crate::log;

pub(super) const PINS_LIMIT: usize = 100;

/// Tells one line from all others.
fn key(line: &Line) -> String {
    format!("{} {}", line.tick, line.text)
}

pub fn offer(row: &Element, line: &Line) {
    if line.words.is_some() {
        let pin = add(row, "button", "pin", &t!("pin"));
        dom::set(&pin, "data-pin", &key(line));
    }
}

impl App {
    pub fn wire_pins() {
        dom::on(&dom::document(), "click", |app, event: &Event| {
            let Some(key) = dom::data(event, "pin").filter(|_| !dom::is_repeat(event)) else {
                return;
            };
            if dialog("notebook").open() {
                app.unpin_or_undo(&key)
            } else {
                app.pin(&key)
            }
            app.save_soon();
        });
    }

    fn pin(&mut self, wanted: &str) {
        let pins = &mut self.story.pins;
        let news = if pins.iter().any(|pinned| key(pinned) == wanted) {
            t!("pinned")
        } else if pins.len() >= PINS_LIMIT {
            t!("pins-full", most = PINS_LIMIT)
        } else {
            pins.extend(self.story.chronicle.iter().rfind(|line| key(line) == wanted).cloned());
            t!("pinned")
        };
        write(&element("chronicle-count"), &news);
        self.toast(&news);
    }

    /// The line keeps its row until the notebook is next opened, so nothing moves under the pointer.
    fn unpin_or_undo(&mut self, wanted: &str) {
        let story = &mut self.story;
        let is_pinned = |line: &Line| story.pins.iter().any(|pinned| key(pinned) == key(line));
        let stays = |line: &&Line| is_pinned(line) != (key(line) == wanted);
        story.pins = story.pins_shown.iter().filter(stays).cloned().collect();
        self.label_pins();
    }

    pub(super) fn show_pins(&mut self) {
        let list = dom::cleared("pins");
        dom::show("no-pins", self.story.pins.is_empty());
        self.story.pins_shown = self.story.pins.clone();
        self.story.pins.iter().for_each(|line| log::write_line(&list, line));
        self.label_pins();
    }

    fn label_pins(&self) {
        for (index, line) in self.story.pins_shown.iter().enumerate() {
            let Some(row) = element("pins").children().item(index as u32) else { return };
            let is_pinned = self.story.pins.iter().any(|pinned| key(pinned) == key(line));
            dom::mark(&row, "unpinned", !is_pinned);
            if let Ok(Some(button)) = row.query_selector(".pin") {
                write(&button, &t!(if is_pinned { "unpin" } else { "undo" }));
            }
        }
    }
}
