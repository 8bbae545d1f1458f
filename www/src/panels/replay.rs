//! Cutting a replay from the last hour of play.

use unscripted_core::numbers::TICKS_PER_SECOND;
use unscripted_replay::{BYTES_LIMIT, Replay, Step};
use web_sys::{HtmlElement, HtmlInputElement};

use super::widgets::{Modal, draw_status};
use crate::browser::replays;
use crate::dom::{self, by_id, element, write};
use crate::handle::Handle;
use crate::state::State;
use crate::state::model::Status;
use crate::state::recording::Contents;
use crate::state::screen::Panel;
use crate::words::{length, when};

/// What is offered first, since a replay is made for what has just happened.
const USUAL_STEPS: Step = 120 * TICKS_PER_SECOND;
const CONTENTS: [(&str, Contents); 3] = [
    ("replay-perceived", Contents::Perceived),
    ("replay-secrets", Contents::Secrets),
    ("replay-prompts", Contents::Prompts),
];

pub struct ReplayPanel {
    handle: Handle<Self>,
    modal: Modal,
    from: HtmlInputElement,
    to: HtmlInputElement,
    status: HtmlElement,
}

fn step_of(slider: &HtmlInputElement) -> Step {
    slider.value().parse().unwrap_or_default()
}

impl ReplayPanel {
    pub fn new(handle: &Handle<Self>) -> Self {
        let panel = Self {
            handle: handle.clone(),
            modal: Modal::new(handle, "replay", Panel::Replay),
            from: by_id("replay-from"),
            to: by_id("replay-to"),
            status: element("replay-status"),
        };
        // Each pushes the other along, so that the stretch never runs backwards.
        handle.when(&panel.from, "input", |panel, state| {
            panel.to.set_value(&step_of(&panel.to).max(step_of(&panel.from)).to_string());
            panel.draw(state);
        });
        handle.when(&panel.to, "input", |panel, state| {
            panel.from.set_value(&step_of(&panel.from).min(step_of(&panel.to)).to_string());
            panel.draw(state);
        });
        handle.when(&element("save-replay"), "click", |panel, state| {
            let Some(text) = panel.text(state) else { return };
            let name = t!("replay-file", game = state.definition.title(), player = state.my_name());
            panel.handle.after(replays::save(name, text), |panel, _, is_saved| {
                panel.tell(if is_saved {
                    Ok(t!("replay-saved"))
                } else {
                    Err(t!("replay-unsaved"))
                });
            });
        });
        handle.when(&element("watch-replay"), "click", |panel, state| {
            let Some(text) = panel.text(state) else { return };
            panel.handle.after(replays::watch(text), |panel, _, is_open| {
                panel.tell(if is_open { Ok(String::new()) } else { Err(t!("replay-unopened")) });
            });
        });
        panel
    }

    pub fn open(&self, state: &mut State) {
        let (first, last) = state.recording.steps().into_inner();
        for (slider, step) in [(&self.from, last.saturating_sub(USUAL_STEPS)), (&self.to, last)] {
            slider.set_min(&first.to_string());
            slider.set_max(&last.to_string());
            slider.set_value(&step.to_string());
        }
        // Secrets are chosen anew for each replay.
        by_id::<HtmlInputElement>(CONTENTS[0].0).set_checked(true);
        self.draw(state);
        self.modal.open(state);
    }

    fn draw(&self, state: &State) {
        for (slider, label) in [(&self.from, "replay-from-when"), (&self.to, "replay-to-when")] {
            let when = when(state.recording.tick_at(step_of(slider)));
            dom::set(slider, "aria-valuetext", &when);
            write(&element(label), &when);
        }
        let steps = step_of(&self.to) - step_of(&self.from);
        write(&element("replay-length"), &t!("replay-length", length = length(steps)));
        draw_status(&self.status, &Status::Blank);
    }

    fn tell(&self, done: Result<String, String>) {
        draw_status(&self.status, &done.into());
    }

    fn text(&self, state: &State) -> Option<String> {
        let chosen = CONTENTS.iter().find(|(id, _)| by_id::<HtmlInputElement>(id).checked());
        let contents = chosen.map_or(Contents::Perceived, |&(_, contents)| contents);
        let replay = state.replay(step_of(&self.from)..=step_of(&self.to), contents);
        let refusal = match replay.map(Replay::write) {
            Some(text) if text.len() <= BYTES_LIMIT => return Some(text),
            Some(_) => "replay-too-large",
            None => "replay-empty",
        };
        self.tell(Err(t!(refusal)));
        None
    }
}
