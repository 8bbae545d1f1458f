//! "Why?": the decision behind an act, for a player alone. It asks before it spoils anything.

use unscripted_core::protocol::DecisionId;
use web_sys::{Event, HtmlElement, HtmlInputElement};

use super::lines::clicked_why;
use super::widgets::Modal;
use crate::dom::{self, add, by_id, document, element};
use crate::handle::Handle;
use crate::state::State;
use crate::state::model::took;
use crate::state::screen::Panel;
use crate::state::story::{DECISIONS_LIMIT, Deciding, Extent, gists};
use crate::words::when;

pub struct WhyPanel {
    handle: Handle<Self>,
    modal: Modal,
    page: HtmlElement,
    /// One setting, offered in each panel that it changes.
    spoiler_switches: [HtmlInputElement; 2],
}

impl WhyPanel {
    pub fn new(handle: &Handle<Self>) -> Self {
        let panel = Self {
            handle: handle.clone(),
            modal: Modal::new(handle, "why", Panel::Why),
            page: element("why-page"),
            spoiler_switches: ["chronicle-spoilers", "relations-spoilers"].map(by_id),
        };
        for (index, switch) in panel.spoiler_switches.iter().enumerate() {
            handle.when(switch, "change", move |panel, state| {
                state.show_spoilers(panel.spoiler_switches[index].checked());
            });
        }
        handle.on(&document(), "click", |panel, state, click: &Event| {
            let Some(decision) = clicked_why(click) else { return };
            if state.shows_spoilers() {
                panel.open(decision, state);
            } else if dom::target_within(click, ".why").is_some() {
                panel.ask_to_spoil(decision, state);
            }
        });
        panel
    }

    fn ask_to_spoil(&self, decision: DecisionId, state: &mut State) {
        let agrees = state.agrees(t!("why-sure"), t!("why-yes"), t!("confirm-no"));
        self.handle.after(agrees, move |panel, state, agrees| {
            if agrees {
                state.show_spoilers(true);
                panel.open(decision, state);
            }
        });
    }

    /// The style sheet shows spoilers, and hides what only a player alone can use, by these classes.
    pub fn draw_spoilers(&self, state: &State) {
        for switch in &self.spoiler_switches {
            switch.set_checked(state.settings.spoilers);
        }
        if let Some(body) = document().body() {
            dom::mark(&body, "spoilers", state.shows_spoilers());
            dom::mark(&body, "shared", state.link.is_shared());
        }
    }

    fn open(&self, decision: DecisionId, state: &mut State) {
        dom::clear(&self.page);
        self.modal.open(state);
        match state.story.journal.find(decision) {
            Some(kept) => self.explain(kept, state),
            None => dom::write(&self.page, &t!("why-forgotten", most = DECISIONS_LIMIT)),
        }
    }

    fn explain(&self, kept: &Deciding, state: &State) {
        let who = state.cast.called(Some(kept.who));
        add(&self.page, "p", "lead", &t!("why-who", who = who, when = when(kept.tick)));

        let steps = add(&self.page, "dl", "", "");
        add_choice(&steps, &kept.thought, &kept.action, &kept.say);
        if !kept.promise.is_empty() {
            add_step(&steps, "promised", std::slice::from_ref(&kept.promise), "why-nothing");
        }
        if !kept.day.is_empty() {
            add_step(&steps, "planned", &kept.day, "why-nothing");
        }
        add_knowledge(&steps, &kept.knew.perceived, &kept.knew.noticed, &kept.knew.recalled);
        match kept.extent() {
            Extent::Whole => {}
            Extent::BeingWritten => _ = add(&self.page, "p", "partial", &t!("why-being-written")),
            Extent::BrokenOff => _ = add(&self.page, "p", "partial", &t!("why-broken-off")),
        }

        // A call that has not ended, or was given up, has not said what it took.
        if !kept.model.is_empty() {
            let model = t!("why-model", model = &kept.model);
            add(&self.page, "small", "", &format!("{model} {}", took(kept.seconds, kept.cost())));
        }
        let prompt = state.story.journal.whole_prompt(kept);
        add_exchange(&self.page, &prompt, &kept.reply);
    }
}

pub(super) fn add_exchange(page: &HtmlElement, prompt: &str, reply: &str) {
    for (title, text) in [("why-prompt", prompt), ("why-reply", reply)] {
        let details = add(page, "details", "", "");
        add(&details, "summary", "", &t!(title));
        add(&details, "pre", "", text);
    }
}

/// It comes first, since it is what was asked for.
pub(super) fn add_choice(steps: &HtmlElement, thought: &str, action: &str, say: &str) {
    let said = if say.is_empty() { String::new() } else { t!("price-words", words = say) };
    for (step, text) in
        [("thought", thought.into()), ("chose", gists::choice(action)), ("said", said)]
    {
        add_step(steps, step, &[text], "why-nothing");
    }
}

pub(super) fn add_knowledge(
    steps: &HtmlElement,
    perceived: &[String],
    noticed: &[String],
    recalled: &[String],
) {
    add_step(steps, "perceived", perceived, "why-idle");
    add_step(steps, "noticed", noticed, "why-nothing");
    add_step(steps, "recalled", recalled, "why-nothing");
}

fn add_step(steps: &HtmlElement, step: &str, lines: &[String], key_if_none: &str) {
    add(steps, "dt", "", &t!(format!("why-{step}")));
    let list = add(steps, "dd", step, "");
    for line in lines.iter().filter(|line| !line.is_empty()) {
        add(&list, "p", "", line);
    }
    if lines.iter().all(String::is_empty) {
        add(&list, "small", "", &t!(key_if_none));
    }
}
