//! The talk bar: to whom, how loudly, and who will hear.

use unscripted_core::protocol::{ClientMessage, Event, Pose};
use unscripted_core::{Clarity, PersonId, Voice};
use web_sys::HtmlElement;

use crate::Figure;
use crate::app::App;
use crate::dom::{self, document, element, field, menu};
use crate::words::{listed, name_of};

const VOICES: [Voice; 3] = [Voice::Whisper, Voice::Normal, Voice::Shout];

#[derive(Default)]
pub(crate) struct Talk {
    /// Whom the player chose: someone, or (inner none) everyone. Unchosen, it is whoever is near.
    chosen: Option<Option<PersonId>>,
    /// The people in the menu, after "everyone".
    listed: Vec<PersonId>,
    pub typing: bool,
    pub listening_since_s: Option<f64>,
}

fn voice_button(voice: Voice) -> web_sys::HtmlInputElement {
    field(&format!("voice-{}", name_of(voice)))
}

fn voice() -> Voice {
    VOICES.into_iter().find(|&voice| voice_button(voice).checked()).unwrap_or_default()
}

fn has_focus(element: &HtmlElement) -> bool {
    document().active_element().as_ref() == Some(element)
}

impl App {
    pub fn wire_talk() {
        dom::on(&element("talk"), "submit", |app, event: &web_sys::Event| {
            event.prevent_default();
            app.send_line();
        });
        dom::when("to", "change", |app| {
            let index = usize::try_from(menu("to").selected_index() - 1).ok();
            app.choose_addressee(index.and_then(|index| app.talk.listed.get(index).copied()));
        });
        dom::when("follow", "click", Self::follow);
        dom::when("protect", "click", Self::protect);
        dom::when("strike", "click", Self::strike);
        dom::when("voices", "change", Self::refresh_talk);
        dom::when("line", "input", Self::refresh_talk);
    }

    pub fn send_line(&mut self) {
        match field("line").value() {
            text if text.trim().is_empty() => _ = field("line").blur(),
            text => self.send(ClientMessage::Say { text, to: self.scene.picked, voice: voice() }),
        }
    }

    pub fn walk_up_to(&mut self, who: PersonId) {
        self.choose_addressee(Some(who));
        self.send(ClientMessage::Approach { who });
        _ = field("line").focus();
    }

    pub fn choose_addressee(&mut self, who: Option<PersonId>) {
        self.talk.chosen = Some(who);
        self.refresh_talk();
    }

    pub fn next_addressee(&mut self) {
        let after = self.talk.listed.iter().position(|&id| Some(id) == self.scene.picked);
        self.choose_addressee(self.talk.listed.get(after.map_or(0, |index| index + 1)).copied());
    }

    pub fn next_voice(&mut self) {
        let now = VOICES.iter().position(|&other| other == voice()).unwrap_or(0);
        voice_button(VOICES[(now + 1) % VOICES.len()]).set_checked(true);
        self.refresh_talk();
    }

    pub fn follow(&mut self) {
        self.act_on_picked(|who| ClientMessage::Follow { who });
    }

    pub fn protect(&mut self) {
        self.act_on_picked(|who| ClientMessage::Protect { who });
    }

    pub fn strike(&mut self) {
        self.act_on_picked(|who| ClientMessage::Strike { who });
    }

    fn act_on_picked(&mut self, act: fn(PersonId) -> ClientMessage) {
        let Some(who) = self.scene.picked else { return self.toast(&t!("pick-someone")) };
        self.talk.chosen = Some(Some(who));
        self.send(act(who));
    }

    /// The box is emptied only once the line is spoken, so that a refused one is not lost.
    pub fn line_went_out(&mut self, event: &Event) {
        if event.voice.is_some() && event.actor == self.scene.me {
            field("line").set_value("");
            self.talk.typing = false;
            if event.target.is_some() && !self.link.is_shared() {
                self.recall_stoppage();
            }
        }
    }

    fn clarity(&self, listener: &Figure, voice: Voice) -> Clarity {
        let me = self.scene.figure(self.scene.me);
        me.map_or(Clarity::Unheard, |me| voice.clarity(me.tile.distance(listener.tile)))
    }

    pub fn refresh_talk(&mut self) {
        let typing = !field("line").value().is_empty();
        if std::mem::replace(&mut self.talk.typing, typing) != typing {
            self.send(ClientMessage::Typing { on: typing });
        }
        self.settle_addressee(typing);
        self.scene.earshot = has_focus(&element("line")).then(|| voice().range().as_tiles());

        let prompt = match self.scene.picked {
            Some(who) => t!("talk-to", voice = name_of(voice()), name = self.name(Some(who))),
            None => t!("talk-to-all", voice = name_of(voice())),
        };
        dom::set(&element("line"), "placeholder", &prompt);
        dom::write(&element("hearers"), &self.hearers());
    }

    /// A line half written keeps its addressee, whoever walks by or away.
    fn settle_addressee(&mut self, typing: bool) {
        let company = self.scene.company();
        let held = self.scene.picked.filter(|_| typing);
        let here =
            |who: PersonId| held == Some(who) || company.iter().any(|figure| figure.id == who);
        let near = company
            .first()
            .filter(|nearest| self.clarity(nearest, Voice::Normal) == Clarity::Clear);
        let walking = self.scene.figure(self.scene.me).is_some_and(|me| me.pose == Pose::Walking);
        let chosen = self.talk.chosen.filter(|chosen| chosen.map_or(!walking, here));
        let picked = chosen.unwrap_or(if typing { held } else { near.map(|nearest| nearest.id) });
        let mut people: Vec<PersonId> = company.iter().map(|figure| figure.id).collect();
        people.extend(picked.filter(|who| !people.contains(who)));
        people.sort_by_key(|&id| self.name(Some(id)));

        (self.talk.chosen, self.scene.picked) = (chosen, picked);
        if people != self.talk.listed || menu("to").length() == 0 {
            let list = dom::cleared("to");
            dom::add(&list, "option", "", &t!("everyone"));
            people.iter().for_each(|&id| _ = dom::add(&list, "option", "", &self.name(Some(id))));
            self.talk.listed = people;
        }
        let index = self
            .talk
            .listed
            .iter()
            .position(|&id| Some(id) == picked)
            .map_or(0, |index| index as i32 + 1);
        if menu("to").selected_index() != index {
            menu("to").set_selected_index(index);
        }
        for id in ["follow", "protect", "strike"] {
            _ = element(id).toggle_attribute_with_force("disabled", picked.is_none());
        }
    }

    fn hearers(&self) -> String {
        let company = self.scene.company();
        let [clear, faint] = [Clarity::Clear, Clarity::Partial].map(|clarity| {
            let hearing = company.iter().filter(|figure| self.clarity(figure, voice()) == clarity);
            listed(
                &hearing
                    .filter_map(|figure| Some(self.cast.get(&figure.id)?.name.as_str()))
                    .collect::<Vec<_>>(),
            )
        });
        let key = match (clear.is_empty(), faint.is_empty()) {
            (true, true) => "hearers-none",
            (false, true) => "hearers-clear",
            (true, false) => "hearers-faint",
            (false, false) => "hearers-both",
        };
        t!(key, clear = clear, faint = faint)
    }
}
