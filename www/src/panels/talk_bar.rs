//! The talk bar: the line, its addressee and voice, and what else can be done to the addressee.

use unscripted_core::protocol::ClientMessage;
use unscripted_core::{PersonId, Voice};
use web_sys::{Event, HtmlElement, HtmlInputElement, HtmlSelectElement};

use super::widgets::Drawn;
use crate::dom::{self, add, by_id, document, element};
use crate::handle::Handle;
use crate::state::State;
use crate::state::talk::VOICES;
use crate::words::name_of;

type Act = fn(PersonId) -> ClientMessage;

const ACTS: [(&str, Act); 3] = [
    ("follow", |who| ClientMessage::Follow { who }),
    ("protect", |who| ClientMessage::Protect { who }),
    ("strike", |who| ClientMessage::Strike { who }),
];

pub struct TalkBar {
    line: HtmlInputElement,
    /// "Everyone", and then those who are listed.
    to: HtmlSelectElement,
    voices: [(Voice, HtmlInputElement); 3],
    acts: [HtmlElement; 3],
    hearers: HtmlElement,
    drawn_listed: Drawn<Vec<PersonId>>,
    drawn_voice: Drawn<Voice>,
}

impl TalkBar {
    pub fn new(handle: &Handle<Self>) -> Self {
        let bar = Self {
            line: by_id("line"),
            to: by_id("to"),
            voices: VOICES.map(|voice| (voice, by_id(&format!("voice-{}", name_of(voice))))),
            acts: ACTS.map(|(id, _)| element(id)),
            hearers: element("hearers"),
            drawn_listed: Drawn::default(),
            drawn_voice: Drawn::default(),
        };
        handle.on(&element("talk"), "submit", |bar, state, event: &Event| {
            event.prevent_default();
            match state.talk.say(&state.scene) {
                Some(line) => state.send(line),
                None => bar.blur(),
            }
        });
        handle.when(&bar.line, "input", |bar, state| {
            state.talk.line = bar.line.value();
            state.settle_talk();
        });
        for event in ["focus", "blur"] {
            // A window that loses the focus leaves it with the line, for when it comes back.
            handle.when(&bar.line, event, |bar, state| {
                state.talk.has_focus = document().active_element().as_ref() == Some(&bar.line);
            });
        }
        handle.when(&bar.to, "input", |bar, state| {
            let index = usize::try_from(bar.to.selected_index() - 1).ok();
            let who = index.and_then(|index| state.talk.listed().get(index).copied());
            state.talk.choose(who);
            state.settle_talk();
        });
        for &(voice, ref button) in &bar.voices {
            handle.when(button, "input", move |_, state| {
                state.talk.voice = voice;
                state.settle_talk();
            });
        }
        for (button, (_, act)) in bar.acts.iter().zip(ACTS) {
            handle.when(button, "click", move |_, state| state.act_on_picked(act));
        }
        bar
    }

    pub fn focus(&self) {
        dom::focus(&self.line);
    }

    pub fn blur(&self) {
        dom::blur(&self.line);
    }

    pub fn draw(&mut self, State { talk, scene, cast, .. }: &State) {
        dom::fill(&self.line, &talk.line);
        dom::set(&self.line, "placeholder", &talk.placeholder(scene, cast));
        dom::write(&self.hearers, &talk.hearers(scene));
        if self.drawn_voice.update(&talk.voice) {
            for (voice, button) in &self.voices {
                button.set_checked(*voice == talk.voice);
            }
        }
        if self.drawn_listed.update(&talk.listed().to_vec()) {
            dom::clear(&self.to);
            add(&self.to, "option", "", &t!("everyone"));
            for &who in talk.listed() {
                add(&self.to, "option", "", &cast.name(Some(who)));
            }
        }
        let picked = talk.listed().iter().position(|&who| Some(who) == scene.picked);
        let index = picked.map_or(0, |index| index as i32 + 1);
        if self.to.selected_index() != index {
            self.to.set_selected_index(index);
        }
        for button in &self.acts {
            dom::enable(button, scene.picked.is_some());
        }
    }
}
