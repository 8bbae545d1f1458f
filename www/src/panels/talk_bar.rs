//! The talk bar: the line, its addressee and voice, and what else can be done to the addressee.

use unscripted_core::{PersonId, Voice};
use web_sys::{Event, HtmlElement, HtmlInputElement, HtmlSelectElement};

use super::widgets::{Drawn, Portraits};
use crate::dom::{self, add, by_id, document, element};
use crate::handle::Handle;
use crate::state::State;
use crate::state::acts::Act;
use crate::state::talk::VOICES;
use crate::words::name_of;

const ACTS: [(&str, Act); 3] =
    [("follow", Act::Follow), ("protect", Act::Protect), ("strike", Act::Strike)];

pub struct TalkBar {
    line: HtmlInputElement,
    /// "Everyone", and then those who are listed.
    to: HtmlSelectElement,
    face: HtmlElement,
    portraits: Portraits,
    voices: [(Voice, HtmlInputElement); 3],
    acts: [HtmlElement; 3],
    give_in: HtmlElement,
    hearers: HtmlElement,
    drawn_listed: Drawn<Vec<PersonId>>,
    drawn_voice: Drawn<Voice>,
    drawn_picked: Drawn<Option<PersonId>>,
}

impl TalkBar {
    pub fn new(handle: &Handle<Self>, portraits: Portraits) -> Self {
        let bar = Self {
            line: by_id("line"),
            to: by_id("to"),
            face: element("to-face"),
            portraits,
            voices: VOICES.map(|voice| (voice, by_id(&format!("voice-{}", name_of(voice))))),
            acts: ACTS.map(|(id, _)| element(id)),
            give_in: element("yield"),
            hearers: element("hearers"),
            drawn_listed: Drawn::default(),
            drawn_voice: Drawn::default(),
            drawn_picked: Drawn::default(),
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
        for event in ["input", "pointerdown", "blur"] {
            handle.when(&bar.line, event, |_, state| state.talk.is_focus_lent = false);
        }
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
                state.choose_voice(voice);
            });
        }
        handle.on(&element("talk"), "click", |_, state, click: &Event| {
            let is_clicked =
                |(id, _): &(&str, Act)| dom::target_within(click, &format!("#{id}")).is_some();
            if let Some((_, act)) = ACTS.into_iter().find(is_clicked) {
                state.act_on_picked(act, dom::is_repeat(click));
            }
        });
        handle.when(&element("open-acts"), "click", |_, state| state.close_tray());
        handle.when(&bar.give_in, "click", |_, state| state.give_in());
        bar
    }

    pub fn focus(&self) {
        dom::focus(&self.line);
        // A dialog that a finger has closed gives the line its focus back, and leaves it no caret.
        _ = self.line.set_selection_range(u32::MAX, u32::MAX);
    }

    pub fn blur(&self) {
        dom::blur(&self.line);
    }

    pub fn draw(&mut self, state: &State) {
        let State { talk, scene, cast, .. } = state;
        dom::fill(&self.line, &talk.line);
        dom::set(&self.line, "placeholder", &talk.placeholder(scene, cast));
        dom::write(&self.hearers, &talk.hearers(scene, state.crime.is_before_court()));
        if self.drawn_voice.update(&talk.voice) {
            for (voice, button) in &self.voices {
                button.set_checked(*voice == talk.voice);
            }
        }
        if self.drawn_listed.update(&talk.listed().to_vec()) {
            dom::clear(&self.to);
            add(&self.to, "option", "", &t!("everyone"));
            for &who in talk.listed() {
                add(&self.to, "option", "", &cast.called(Some(who)));
            }
        }
        let picked = talk.listed().iter().position(|&who| Some(who) == scene.picked);
        let index = picked.map_or(0, |index| index as i32 + 1);
        if self.to.selected_index() != index {
            self.to.set_selected_index(index);
        }
        if self.drawn_picked.update(&scene.picked) {
            dom::clear(&self.face);
            if let Some(met) = scene.picked.and_then(|who| cast.get(who)) {
                self.portraits.add_face(&self.face, met);
            }
        }
        for (button, (_, act)) in self.acts.iter().zip(ACTS) {
            dom::write(button, &state.act_label(act));
            dom::enable(button, state.can_act());
        }
        dom::show(&self.give_in, state.can_yield());
    }
}
