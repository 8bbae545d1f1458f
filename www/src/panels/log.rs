//! The log of what the player saw and heard.

use web_sys::{Event, HtmlElement};

use super::lines::{add_line, clicked_pin};
use super::widgets::Drawn;
use crate::dom::{self, add, element, window};
use crate::handle::Handle;
use crate::state::story::Line;
use crate::state::{LogEntry, State};

const ROWS_LIMIT: u32 = 300;
/// Scrolled up further than this, the player is reading, and the log stays put.
const AT_END_PX: i32 = 40;

pub struct Log {
    list: HtmlElement,
    drawn_under_opening: Drawn<bool>,
}

impl Log {
    pub fn new(handle: &Handle<Self>) -> Self {
        let log = Self::without_pins();
        handle.on(&log.list, "click", |_, state, click: &Event| {
            if let Some(key) = clicked_pin(click) {
                state.pin(&key);
            }
        });
        // The soft keyboard shortens the log, which would hide its newest line.
        handle.when(&window(), "resize", |log, _| log.scroll_to_end());
        log
    }

    /// For a replay, whose page hides them.
    pub fn without_pins() -> Self {
        Self { list: element("log"), drawn_under_opening: Drawn::default() }
    }

    /// The lines that the opening's card stood in for come into sight when it goes.
    pub fn draw(&mut self, state: &State) {
        if self.drawn_under_opening.update(&state.notices.opening.is_some()) {
            self.scroll_to_end();
        }
    }

    pub fn scroll_to_end(&self) {
        dom::scroll_to_end(&self.list);
    }

    /// All at once, since each line that is added by itself costs a layout.
    pub fn replace(&self, lines: &[Line]) {
        dom::clear(&self.list);
        for line in lines {
            add_line(&self.list, line);
        }
        self.scroll_to_end();
    }

    pub fn add(&self, entry: &LogEntry) {
        let list = &self.list;
        let was_at_end =
            list.scroll_height() - list.scroll_top() - list.client_height() < AT_END_PX;
        match entry {
            LogEntry::Line(line) => add_line(list, line).root,
            LogEntry::Narration(text) => add(list, "p", "narration", text),
            LogEntry::Opening(text) => add(list, "p", "narration opening", text),
            LogEntry::Silence(text) => add(list, "p", "silence", text),
            LogEntry::Clear => return dom::clear(list),
        };
        if list.child_element_count() > ROWS_LIMIT
            && let Some(oldest) = list.first_element_child()
        {
            oldest.remove();
        }
        if was_at_end {
            self.scroll_to_end();
        }
    }
}
