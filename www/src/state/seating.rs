//! Taking a seat in a world, alone or shared, and making the saves that let the player come back.

use std::collections::BTreeMap;

use serde::Deserialize;
use unscripted_core::protocol::{Acquaintance, ClientMessage, Join};
use unscripted_core::{Host, Person, Save, SaveError, Settings};

use super::connection::{Connection, SocketOrder};
use super::saving::{self, ToKeep};
use super::shelf::About;
use super::story::Story;
use super::venue::Venue;
use super::{Effect, State};

/// It is no secret: the relay hands it to whoever brings the world there.
const TAB_TOKEN: &str = "tab";
const OTHER_WORLDS: &str = "own";

/// Who a newcomer says that they are.
pub struct Introduction {
    name: String,
    traits: BTreeMap<String, String>,
}

impl Introduction {
    pub fn fits(&self, me: &Acquaintance) -> bool {
        self.name == me.name && self.traits == me.traits
    }
}

/// Where a world played alone comes from.
pub enum Start {
    New,
    Shelf { id: String, save: String },
}

impl State {
    /// Remembers a newcomer's choices for the next visit.
    pub fn keep_choices(&mut self, join: &Join) {
        self.settings.choices.extend(join.traits.clone());
        self.settings.name = join.name.trim().to_owned();
        self.settings.looks.insert(self.wardrobe(), join.look);
    }

    /// Whether the world is other than the one that the page was made for.
    pub fn is_in_another_world(&self) -> bool {
        self.bundled_title != self.definition.title()
    }

    /// What a look is kept under, so that a suit worn on a train is not worn in the village.
    pub fn wardrobe(&self) -> String {
        if self.is_in_another_world() { OTHER_WORLDS } else { self.game.id }.into()
    }

    pub fn introduce(&mut self, join: &Join) {
        if self.whither.is_returning() {
            self.introduction = None;
            return;
        }
        self.keep_choices(join);
        let name = join.name.split_whitespace().collect::<Vec<_>>().join(" ");
        self.introduction = Some(Introduction { name, traits: join.traits.clone() });
    }

    /// True if the address or the workshop asks for that, and a model is at hand. A saved world's id cannot be
    /// guessed, so no stranger's link can make the page spend.
    pub fn goes_on_unasked(&mut self) -> bool {
        let is_asked = std::mem::take(&mut self.address.plays_at_once);
        let chosen = self.whither.chosen_world().filter(|world| world.about.venue.is_none());
        let is_named = chosen.is_some_and(|world| Some(&world.id) == self.address.shelved());
        let is_wanted = (is_asked && is_named) || self.address.audition.is_some();
        is_wanted && self.setup.named_model().is_ok()
    }

    pub fn open_save(&self, bytes: &[u8]) -> Result<(Host, Story), SaveError> {
        let mut save = Save::read(bytes)?;
        let notes = save.take_notes();
        let mut settings = Settings::new(0);
        settings.trace = true;
        settings.overview = true;
        let host = Host::load(save, self.game.id, (self.game.rules)(), settings)?;
        let story = Option::<Story>::deserialize(&notes)
            .map_err(|why| SaveError::Corrupt(format!("notes: {why}")))?;
        Ok((host, story.unwrap_or_default()))
    }

    pub fn play_alone(&mut self, start: Start, join: Join) {
        match start {
            Start::New => {
                let audition = self.address.audition.clone();
                self.link.begin(self.game, self.definition.clone(), &join, audition);
                self.story = Story::default();
                self.story.is_own = self.address.own.is_some();
                if self.address.audition.is_none() {
                    self.saving.begin_new((self.secret)());
                }
            }
            Start::Shelf { id, save } => match self.open_save(save.as_bytes()) {
                Ok((host, story)) => {
                    self.definition = host.world().definition().clone();
                    self.link.resume(host);
                    self.story = story;
                    self.saving.begin_shelved(id);
                }
                Err(why) => {
                    self.notices.joining.error = saving::in_words(&why);
                    return;
                }
            },
        }
        // The player may have given up waiting for a relay.
        self.ask(Effect::Socket(SocketOrder::Close));
        self.take_seat(join);
    }

    fn take_seat(&mut self, mut join: Join) {
        // A relay's save names no player, and its players have tokens of their own.
        let name = if self.story.player.is_empty() { join.name.trim() } else { &self.story.player };
        let is_me = |player: &&Person| player.name().to_lowercase() == name.to_lowercase();
        let me = self.link.world().absent().find(is_me);
        join.token = Some(me.and_then(|me| me.token()).unwrap_or(TAB_TOKEN).into());
        if let Some(me) = me {
            join.name = me.name().into();
        }
        // The first release did not note it.
        self.story.is_own |= self.is_in_another_world();
        let field = if self.story.is_own { "own" } else { "saved" };
        let here = format!("#{field}={}", self.saving.world().unwrap_or_default());
        self.address.alone = Some(here.clone());
        self.ask(Effect::ShowAddress(here));
        join.knows_things = true;
        join.knows_trials = true;
        join.knows_later_parts = true;
        self.link.send(ClientMessage::Join(join));
    }

    /// `notes` is what the shelf holds of an earlier visit.
    pub fn play_shared(&mut self, venue: Venue, notes: Option<String>, mut join: Join) {
        let Ok(story) = notes.as_deref().map(Story::read).transpose() else {
            self.notices.joining.error = t!("visit-damaged");
            return;
        };
        self.story = story.unwrap_or_default();
        let id = venue.id(self.game.id);
        match self.whither.find(&id) {
            Some(_) => self.saving.begin_shelved(id.clone()),
            None => self.saving.begin_new(id.clone()),
        }
        join.token = Some(venue.token(self.game.id, &*self.storage, self.secret));
        join.invite = venue.invite.clone();
        join.must_exist = !venue.is_new;
        join.watches_guests = true;
        join.knows_things = true;
        join.knows_trials = true;
        join.knows_later_parts = true;
        let origin = self.address.origin.clone();
        let mut relay = Connection::new(venue, id, join, origin, self.random);
        relay.keep_time(self.now_s, self.screen.is_hidden);
        self.link.relay = Some(relay);
        self.notices.joining.error.clear();
        self.notices.joining.progress = Some(t!("relay-connecting"));
    }

    /// What the shelf must keep now, if anything. `date_ms` is the time by the calendar.
    pub fn save_to_keep(&mut self, date_ms: f64) -> Option<ToKeep> {
        self.cast.get(self.scene.me?)?;
        let id = self.saving.start(self.scene.tick)?;
        self.story.player = self.my_name();
        let venue = self.link.relay.as_ref().map(|relay| relay.venue.clone());
        let save = match venue {
            Some(_) => Ok(self.story.write()),
            None => self.link.host().checked_save(self.game.id, &self.story, (self.game.rules)()),
        };
        let save = save.inspect_err(|why| self.saving.note_unreadable(why)).ok()?;
        let name = self.saving.needs_a_name().then(|| self.first_name());
        let about = About::new(self.game.id, &self.story.player, self.scene.tick, date_ms, venue);
        Some(ToKeep { id, name, about, save })
    }

    /// It is not checked: a file of any kind is better than none, and replaces nothing.
    pub fn save_to_export(&mut self) -> String {
        self.story.player = self.my_name();
        self.link.host().save(self.game.id, &self.story)
    }

    /// What the world is called until the player renames it.
    pub fn first_name(&self) -> String {
        let key = match &self.link.relay {
            Some(relay) if relay.venue.is_private() => "world-name-private",
            Some(_) => "world-name-public",
            None => "world-name",
        };
        let name = t!(key, player = self.my_name(), game = self.definition.title());
        let others =
            || self.whither.worlds().iter().filter(|it| Some(&*it.id) != self.saving.world());
        let numbered = (2..).map(|number| format!("{name} ({number})"));
        let mut names = std::iter::once(name.clone()).chain(numbered);
        names
            .find(|name| others().all(|world| world.name != *name))
            .expect("there is no end of them")
    }

    pub fn world_name(&self) -> String {
        let shelved = self.saving.world().and_then(|id| self.whither.find(id));
        shelved.map_or_else(|| self.first_name(), |world| world.name.clone())
    }

    /// "Your private world, on relay.example.org."
    pub fn whose_world(&self) -> String {
        let Some(Connection { venue, .. }) = &self.link.relay else {
            return t!("venue-alone-about");
        };
        let key = match (venue.is_private(), self.friends.is_maker) {
            (false, _) => "whose-public",
            (true, true) => "whose-private",
            (true, false) => "whose-invited",
        };
        t!(key, relay = venue.relay.split('/').nth(2).unwrap_or_default())
    }
}
