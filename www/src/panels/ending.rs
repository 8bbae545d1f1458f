//! The truth, for a player who has made their accusation.

use unscripted_core::protocol::Case;
use web_sys::HtmlElement;

use super::widgets::Modal;
use crate::dom::{self, add, element};
use crate::handle::Handle;
use crate::state::State;
use crate::state::screen::Panel;
use crate::told::called;
use crate::words::listed;

/// More than a definition can have.
const CLUES_LIMIT: usize = 64;

pub struct EndingPanel {
    modal: Modal,
    title: HtmlElement,
    page: HtmlElement,
    new_mystery: HtmlElement,
}

impl EndingPanel {
    pub fn new(handle: &Handle<Self>) -> Self {
        Self {
            modal: Modal::new(handle, "ending", Panel::Ending),
            title: element("ending-title"),
            page: element("ending-page"),
            new_mystery: element("new-mystery"),
        }
    }

    pub fn open(&self, state: &mut State) {
        let Some(Case { question, ending: Some(ending), .. }) = &state.case else { return };
        let is_right = ending.accused == ending.culprit;
        dom::write(&self.title, &t!(if is_right { "ending-right" } else { "ending-wrong" }));
        dom::clear(&self.page);
        add(&self.page, "p", "lead", question);
        let key = if is_right { "ending-found" } else { "ending-missed" };
        let verdict = t!(key, accused = called(&ending.accused), culprit = called(&ending.culprit));
        add(&self.page, "p", "verdict", &verdict);

        let clues = ending.clues.iter().take(CLUES_LIMIT).map(|(holder, clue)| (holder, clue));
        let holders: Vec<String> = clues.clone().map(|(holder, _)| called(holder)).collect();
        add(&self.page, "p", "", &t!("ending-holders", names = listed(&holders)));

        // These are a prompt's words, and speak to the character.
        let details = add(&self.page, "details", "", "");
        add(&details, "summary", "", &t!("ending-knew"));
        let list = add(&details, "dl", "", "");
        for (name, knew) in [(&ending.culprit, &ending.secret)].into_iter().chain(clues) {
            add(&list, "dt", "", &called(name));
            add(&add(&list, "dd", "", ""), "q", "", knew);
        }
        if let Some(here) = &state.address.alone {
            dom::set(&self.new_mystery, "href", &format!("{here}&new"));
        }
        self.modal.open(state);
    }
}
