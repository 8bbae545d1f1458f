//! The log of what the player saw and heard, as a conversation.

use web_sys::{Event, HtmlElement};

use super::lines::{add_line, clicked_pin, label_pins};
use super::widgets::{Drawn, Portraits};
use crate::dom::{self, add, element, window};
use crate::handle::Handle;
use crate::state::story::Line;
use crate::state::{LogEntry, State};

const ROWS_LIMIT: u32 = 300;
/// Scrolled up further than this, the player is reading, and the log stays put.
const AT_END_PX: i32 = 40;

pub struct Log {
    list: HtmlElement,
    /// The player has scrolled up.
    is_being_read: bool,
    /// Rows whose speaker the host has yet to introduce, each with that name.
    faceless: Vec<(String, HtmlElement)>,
    drawn_size: Drawn<[i32; 2]>,
}

impl Log {
    pub fn new(handle: &Handle<Self>) -> Self {
        let log = Self::for_a_replay();
        handle.on(&log.list, "click", |_, state, click: &Event| {
            if let Some(key) = clicked_pin(click) {
                state.pin(&key);
            }
        });
        handle.when(&log.list, "scroll", |log, _| {
            // A change of size scrolls it too.
            if !log.keep_end_in_sight() {
                log.is_being_read = !log.is_at_end();
            }
        });
        // The soft keyboard shortens the log.
        handle.when(&window(), "resize", |log, _| log.scroll_to_end());
        log
    }

    /// It has no faces, and the page hides its pins.
    pub fn for_a_replay() -> Self {
        let list = element("log");
        Self { list, is_being_read: false, faceless: vec![], drawn_size: Drawn::default() }
    }

    fn is_at_end(&self) -> bool {
        self.list.scroll_height() - self.list.scroll_top() - self.list.client_height() < AT_END_PX
    }

    pub fn scroll_to_end(&self) {
        dom::scroll_to_end(&self.list);
    }

    /// A hint or a banner takes its room from the log. Gives whether the log's size has changed.
    fn keep_end_in_sight(&mut self) -> bool {
        let size = [self.list.client_height(), self.list.scroll_height()];
        let has_changed = self.drawn_size.update(&size);
        if has_changed && !self.is_being_read {
            self.scroll_to_end();
        }
        has_changed
    }

    pub fn draw_view(&mut self, state: &State, portraits: &Portraits) {
        self.add_faces(state, portraits);
        self.keep_end_in_sight();
    }

    fn add_faces(&mut self, state: &State, portraits: &Portraits) {
        self.faceless.retain(|(name, row)| match state.cast.named(name) {
            Some(met) => {
                portraits.add_face(row, met);
                false
            }
            None => row.is_connected(),
        });
    }

    pub fn draw_pins(&self, state: &State) {
        label_pins(&self.list, &state.story.pins);
    }

    /// All at once, since each line that is added by itself costs a layout.
    pub fn replace(&self, lines: &[Line]) {
        dom::clear(&self.list);
        for line in lines {
            add_line(&self.list, line);
        }
        self.scroll_to_end();
    }

    pub fn add_to_replay(&self, line: &Line) {
        let was_at_end = self.is_at_end();
        add_line(&self.list, line);
        self.drop_oldest();
        if was_at_end {
            self.scroll_to_end();
        }
    }

    pub fn add(&mut self, entry: &LogEntry, state: &State, portraits: &Portraits) {
        let list = &self.list;
        match entry {
            LogEntry::Line(line) => {
                let row = add_line(list, line).root;
                label_pins(&row, &state.story.pins);
                self.faceless.extend(line.speaker.clone().map(|speaker| (speaker, row)));
                self.is_being_read &= !line.is_mine();
            }
            LogEntry::Narration(text) => _ = add(list, "p", "narration", text),
            LogEntry::Opening(text) => _ = add(list, "p", "narration opening", text),
            LogEntry::Silence(text) => _ = add(list, "p", "silence", text),
            LogEntry::Clear => dom::clear(list),
        }
        self.drop_oldest();
        self.add_faces(state, portraits);
        if !self.is_being_read {
            self.scroll_to_end();
        }
    }

    fn drop_oldest(&self) {
        if self.list.child_element_count() > ROWS_LIMIT
            && let Some(oldest) = self.list.first_element_child()
        {
            oldest.remove();
        }
    }
}
