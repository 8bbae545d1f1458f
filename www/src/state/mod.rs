//! All that the page knows, as plain values. Nothing in here touches the browser, so it is tested
//! natively.
//!
//! [`State`] is driven as a host is. Give it the time with [`State::set_time`], change it, and then
//! call [`State::poll`] until it gives nothing: that reads the host's messages, and gives each
//! [`Effect`] that the browser or a panel must carry out.

pub mod acts;
pub mod address;
pub mod case;
pub mod cast;
mod choosing;
mod confirming;
pub mod connection;
pub mod death;
mod effect;
pub mod friends;
mod hearing;
pub mod hints;
pub mod keys;
pub mod layout;
pub mod link;
pub mod model;
pub mod mystery;
pub mod notices;
pub mod pointers;
pub mod recording;
pub mod relations;
pub mod saving;
pub mod scene;
pub mod screen;
mod seating;
pub mod settings;
pub mod shelf;
pub mod showing;
pub mod sounds;
pub mod steering;
pub mod storage;
pub mod story;
pub mod talk;
#[cfg(test)]
mod tests;
pub mod things;
pub mod venue;
pub mod whither;

use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;

use unscripted_core::protocol::{Case, ClientMessage, Death, Pose};
use unscripted_core::{Definition, Dossier, Map, Pace, PersonId, Voice};

pub use choosing::Occasion;
pub use effect::{Effect, LogEntry};
pub use seating::{Introduction, Start};

use crate::Game;
use address::Address;
use case::Crime;
use cast::Cast;
use confirming::Confirmation;
use friends::Friends;
use link::Link;
use model::{Lending, Setup};
use notices::Notices;
use recording::Recording;
use relations::Relations;
use saving::Saving;
use scene::Scene;
use screen::{Panel, Screen};
use settings::{Settings, SettingsStore};
use steering::Steering;
use storage::Storage;
use story::{Story, gists};
use talk::Talk;
use things::{Deal, Page, Tray};
use whither::Whither;

/// What the state is given of the browser that it runs in.
pub struct Surroundings {
    pub address: Address,
    pub screen: Screen,
    pub storage: Rc<dyn Storage>,
    /// Draws 128 random bits, in hexadecimal.
    pub secret: fn() -> String,
    /// Draws a number from 0 to 1.
    pub random: fn() -> f64,
    /// The title of the game that the page was built for.
    pub bundled_title: String,
    pub now_s: f64,
    pub today: u32,
    pub date: u32,
}

pub struct State {
    pub game: Game,
    pub definition: Arc<Definition>,
    pub address: Address,
    pub screen: Screen,
    pub settings: Settings,
    pub whither: Whither,
    pub link: Link,

    pub map: Map,
    pub pace: Pace,
    /// Of the protocol, as the host's welcome gave it.
    revision: u32,
    pub scene: Scene,
    pub cast: Cast,
    /// In a world played alone, the strangers too.
    everyone: Cast,
    pub case: Option<Case>,
    pub crime: Crime,
    /// As the latest view has it. A relay of the first release says nothing of it.
    death: Option<Death>,
    pub relations: Relations,
    pub friends: Friends,
    pub story: Story,
    pub recording: Recording,
    pub saving: Saving,

    pub talk: Talk,
    pub tray: Tray,
    pub steering: Steering,
    pub notices: Notices,
    pub confirmation: Option<Confirmation>,
    pub setup: Setup,
    pub lending: Lending,

    /// On the page's clock, which does not stop when the world does.
    pub now_s: f64,
    /// When the host last welcomed the player.
    pub arrived_s: f64,
    /// The player's own as the page opened, as YYYYMMDD.
    pub date: u32,
    pub storage: Rc<dyn Storage>,
    pub secret: fn() -> String,
    random: fn() -> f64,
    bundled_title: String,
    settings_store: SettingsStore,
    /// Who the player has just said that they are, until the world has said who they are.
    introduction: Option<Introduction>,
    /// A view has come since the panels were last told of one.
    has_new_view: bool,
    effects: VecDeque<Effect>,
}

impl State {
    pub fn new(game: Game, definition: Arc<Definition>, around: Surroundings) -> Self {
        let seed = || ((around.random)() * 2_f64.powi(53)) as u64;
        let link = Link::new(game, definition.clone(), seed(), around.now_s);
        let mut scene = Scene::backdrop(link.world());
        scene.calm = around.screen.wants_calm;
        let (settings_store, settings) = SettingsStore::open(around.storage.clone());
        let mut lending = Lending::new(around.storage.clone(), around.secret, seed());
        lending.set_time(around.now_s, around.today);
        lending.share_ledgers();
        Self {
            game,
            map: definition.map().clone(),
            definition,
            whither: Whither::new(game.id, around.address.clone()),
            address: around.address,
            setup: Setup::new(&settings, around.screen.is_trusted),
            screen: around.screen,
            settings,
            link,
            pace: Pace::Lively,
            revision: 0,
            scene,
            cast: Cast::default(),
            everyone: Cast::default(),
            case: None,
            crime: Crime::default(),
            death: None,
            relations: Relations::default(),
            friends: Friends::default(),
            story: Story::default(),
            recording: Recording::default(),
            saving: Saving::default(),
            talk: Talk::default(),
            tray: Tray::default(),
            steering: Steering::default(),
            notices: Notices::default(),
            confirmation: None,
            lending,
            date: around.date,
            arrived_s: 0.0,
            now_s: around.now_s,
            storage: around.storage,
            secret: around.secret,
            random: around.random,
            bundled_title: around.bundled_title,
            settings_store,
            introduction: None,
            has_new_view: false,
            effects: VecDeque::new(),
        }
    }

    /// `today` counts days, and changes at the player's own midnight.
    pub fn set_time(&mut self, now_s: f64, today: u32) {
        self.now_s = now_s;
        self.lending.set_time(now_s, today);
    }

    /// Does whatever has fallen due. It is called several times a tick.
    pub fn keep_time(&mut self) {
        if let Some(ticked) = self.link.tick_until(self.now_s, self.is_paused()) {
            self.scene.take_guess(ticked.guess, self.now_s);
            self.ask(Effect::Ticked);
        }
        if let Some(relay) = &mut self.link.relay {
            relay.keep_time(self.now_s, self.screen.is_hidden);
        }
        self.lending.keep_time(self.world_runs());
        self.saving.note_tick(self.scene.tick, self.now_s, self.is_paused());
        if self.saving.is_due(self.now_s) {
            self.ask(Effect::Save);
        }
    }

    /// The next thing that must be done outside.
    pub fn poll(&mut self) -> Option<Effect> {
        loop {
            if let Some(effect) = self.effects.pop_front() {
                return Some(effect);
            }
            if !self.hear_next() {
                return None;
            }
        }
    }

    /// Leaves an effect for [`Self::poll`] to give. This is how one panel reaches another.
    pub fn ask(&mut self, effect: Effect) {
        self.effects.push_back(effect);
    }

    pub fn has_joined(&self) -> bool {
        self.scene.me.is_some()
    }

    /// Alone, nobody should be killed, or pay for talk, behind a panel.
    pub fn is_paused(&self) -> bool {
        !self.link.is_shared() && self.screen.has_panel_open()
    }

    pub fn world_runs(&self) -> bool {
        !self.notices.is_world_stopped && !self.is_paused()
    }

    /// The keys are the joining screen's or a panel's while one is open.
    pub fn takes_keys(&self) -> bool {
        self.has_joined() && !self.screen.has_panel_open()
    }

    /// A shared world has no trail to show.
    pub fn shows_spoilers(&self) -> bool {
        self.settings.spoilers && !self.link.is_shared()
    }

    pub fn show_spoilers(&mut self, are_shown: bool) {
        self.settings.spoilers = are_shown;
        self.store_settings();
        self.ask(Effect::SpoilersChanged);
    }

    /// What is in a character's head, with spoilers on.
    pub fn dossier(&self, who: PersonId) -> Option<Dossier> {
        let world = self.link.world();
        match self.shows_spoilers() {
            false => None,
            true if self.screen.is_in_english => world.dossier(who),
            true => world.dossier_worded(who, &|gist| gists::in_words(gist, &self.everyone)),
        }
    }

    pub fn my_name(&self) -> String {
        self.cast.name(self.scene.me)
    }

    /// Before joining, there is nobody for the host to hear.
    pub fn send(&mut self, message: ClientMessage) {
        use ClientMessage::{Accuse, Answer, Cite, Handle, HelpUp, Perform, Say, Strike, Yield};
        if matches!(
            message,
            Say { .. } | Strike { .. } | Accuse { .. } | Perform { .. } | HelpUp { .. } | Yield
        ) || matches!(message, Handle(_) | Answer { .. } | Cite { .. })
        {
            self.save_soon();
        }
        if self.has_joined() {
            self.learn_from_message(&message);
            self.link.send(message);
        }
    }

    pub fn save_soon(&mut self) {
        self.saving.soon(self.now_s);
    }

    pub fn store_settings(&mut self) {
        self.settings_store.store(&mut self.settings);
    }

    pub fn toast(&mut self, text: String) {
        self.notices.toast(text, self.now_s);
    }

    /// Adds a line to the log that is the game's own, and nobody's speech.
    pub fn narrate(&mut self, text: String) {
        self.ask(Effect::Log(LogEntry::Narration(text)));
    }

    pub fn open(&mut self, panel: Panel) {
        self.ask(Effect::Open(panel));
    }

    /// A panel's dialog has closed.
    pub fn close(&mut self, panel: Panel) {
        self.screen.closed(panel);
        match panel {
            Panel::Night => self.crime.playback = None,
            Panel::Confirm => self.confirmation = None,
            _ => {}
        }
    }

    pub fn set_hidden(&mut self, is_hidden: bool) {
        self.screen.is_hidden = is_hidden;
        self.send(ClientMessage::Present { here: !is_hidden });
        if is_hidden {
            self.lending.drop_calls();
            self.ask(Effect::Save);
        }
    }

    /// The player has touched something, so they are still playing.
    pub fn stir(&mut self) {
        if self.screen.stir(self.now_s) {
            self.send(ClientMessage::Present { here: true });
        }
    }

    /// Follows a change to the talk bar, or to who is near.
    pub fn settle_talk(&mut self) {
        if let Some(typing) = self.talk.settle(&mut self.scene, &self.cast) {
            self.send(typing);
        }
        self.ask(Effect::TalkChanged);
    }

    /// Whoever means to whisper to someone close by steps up to their ear.
    pub fn choose_voice(&mut self, voice: Voice) {
        self.talk.voice = voice;
        if let Some(tile) = self.talk.step_to_whisper(&self.scene, &self.map) {
            self.talk.choose(self.scene.picked);
            self.send(ClientMessage::WalkTo { tile });
        }
        self.settle_talk();
    }

    pub fn walk_up_to(&mut self, who: PersonId) {
        let is_dead = self.scene.figure(Some(who)).is_some_and(|it| it.pose == Pose::Dead);
        if is_dead && self.tray.has_things {
            return self.deal(Deal::Open(Page::Body(who)), self.tray.is_by_keys);
        }
        self.leave_thing();
        self.talk.choose(Some(who));
        self.settle_talk();
        self.send(match self.talk.step_to_whisper(&self.scene, &self.map) {
            Some(tile) => ClientMessage::WalkTo { tile },
            None => ClientMessage::Approach { who },
        });
        self.talk.is_focus_lent = true;
        self.ask(Effect::FocusLine);
    }

    pub fn toggle_mute(&mut self) {
        self.settings.muted = !self.settings.muted;
        self.store_settings();
        self.ask(Effect::Sound(sounds::Sound::Hush));
    }

    /// Pins a line, or unpins it. Gives what the player is told.
    pub fn pin(&mut self, key: &str) -> String {
        let Story { pins, chronicle, .. } = &mut self.story;
        let news = if pins.unpin(key) { t!("unpinned") } else { pins.pin(key, chronicle) };
        self.toast(news.clone());
        self.save_soon();
        self.ask(Effect::PinsChanged);
        news
    }
}
