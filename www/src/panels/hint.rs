//! The hint beside the log. The style sheet points to the control that it is about.

use web_sys::{Event, HtmlElement};

use super::widgets::Drawn;
use crate::dom::{self, element, show, write};
use crate::handle::Handle;
use crate::state::State;
use crate::state::hints::Hint;
use crate::words::name_of;

pub struct HintPanel {
    root: HtmlElement,
    shortcut: HtmlElement,
    drawn: Drawn<Option<Hint>>,
}

impl HintPanel {
    pub fn new(handle: &Handle<Self>) -> Self {
        let panel =
            Self { root: element("hint"), shortcut: element("shortcut"), drawn: Drawn::default() };
        handle.when(&panel.shortcut, "click", |_, state| state.take_shortcut());
        handle.on(&element("skip-hint"), "click", |panel, state, click: &Event| {
            if let Some(hint) = state.hint().filter(|_| !dom::is_repeat(click)) {
                state.learn(hint.lesson);
                panel.draw(state);
            }
        });
        panel
    }

    pub fn draw(&mut self, state: &State) {
        let is_busy = state.notices.opening.is_some() || state.notices.fate.is_some();
        let hint = state.hint().filter(|_| !is_busy);
        if !self.drawn.update(&hint) {
            return;
        }
        show(&self.root, hint.is_some());
        let lesson = hint.map(|hint| name_of(hint.lesson));
        dom::set(&element("hud"), "data-hint", &lesson.unwrap_or_default());
        let Some(hint) = hint else { return };
        write(&element("hint-text"), &state.hint_in_words(hint));
        show(&self.shortcut, hint.shortcut.is_some());
        if let Some(shortcut) = hint.shortcut {
            write(&self.shortcut, &t!(format!("shortcut-{}", name_of(shortcut))));
        }
    }
}
