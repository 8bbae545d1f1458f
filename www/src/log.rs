//! The log of what the player saw and heard.

use unscripted_core::Clock;
use unscripted_core::protocol::Event;
use web_sys::HtmlElement;

use crate::app::App;
use crate::dom::{self, add, element, media_says, scroll_to_end};
use crate::story::{Line, pins, why};
use crate::words::name_of;

const LINES: u32 = 300;
/// Scrolled up further than this, the player is reading, and the log stays put.
const AT_END_PX: i32 = 40;

fn append(write: impl FnOnce(&HtmlElement)) {
    let log = element("log");
    let at_end = log.scroll_height() - log.scroll_top() - log.client_height() < AT_END_PX;
    write(&log);
    if let Some(oldest) = log.first_element_child().filter(|_| log.child_element_count() > LINES) {
        oldest.remove();
    }
    if at_end {
        scroll_to_end(&log);
    }
}

pub(crate) fn write_line(list: &HtmlElement, line: &Line) {
    let row = add(list, "p", &line.class, "");
    add(&row, "time", "", &Clock::at(line.tick).to_string());
    add(&row, "b", "", &line.text);
    line.words.iter().for_each(|words| _ = add(&row, "q", "", words));
    pins::offer(&row, line);
    why::offer(&row, line.cause);
}

pub(crate) fn show(line: &Line) {
    append(|log| write_line(log, line));
}

pub(crate) fn first_steps() -> String {
    t!(if media_says("(pointer: coarse)") { "log-first-taps" } else { "log-first-steps" })
}

/// A line that is the game's own, and nobody's speech.
pub(crate) fn narrate(text: &str) {
    append(|log| _ = add(log, "p", "narration", text));
}

/// The same, but out of sight for as long as the opening's card says it too.
pub(crate) fn introduce(text: &str) {
    if !text.is_empty() {
        append(|log| _ = add(log, "p", "narration opening", text));
    }
}

impl App {
    pub fn log_event(&mut self, event: &Event) {
        // Talk out of earshot shows over the speaker's head, and would only crowd the log.
        if event.voice.is_some() && event.words.is_none() && event.at.is_some() {
            return;
        }
        let class = match (event.voice, self.scene.me) {
            (None, _) => "deed",
            (_, me) if event.actor == me => "speech mine",
            (_, me) if event.target == me => "speech to-me",
            _ => "speech",
        };
        let key = match event.voice {
            Some(_) if event.words.is_none() => "event-far-shout".into(),
            Some(_) if event.target.is_some() => "event-speech-to".into(),
            None if event.at.is_none() => "event-noise".into(),

            _ => format!("event-{}", event.kind),
        };
        let (actor, target) = (self.name(event.actor), self.name(event.target));
        let whom = match event.target {
            None => "nobody",
            target if target == event.actor => "self",
            _ => "other",
        };
        let voice = name_of(event.voice.unwrap_or_default());
        let text = t!(
            key,
            actor = actor,
            target = target,
            voice = voice,
            whom = whom,
            amount = event.amount
        );
        if event.kind == "death" && event.target == self.scene.me {
            dom::write(&element("dead-cause"), &text);
        }
        let people =
            event.actor.iter().chain(&event.target).map(|&who| self.name(Some(who))).collect();
        let (words, cause) = (event.words.clone(), self.story.journal.cause_of(event));
        self.chronicle(Line { tick: event.tick, class: class.into(), people, text, words, cause });
    }
}
