//! The joining screen's choice of where to play: a world on the shelf or a new one, alone or shared.
//!
//! The list of worlds and the switch between kinds follow each other.

use crate::address::{self, fragment};
use crate::app::App;
use crate::dom::{self, element, field, menu};
use crate::story::{Shelved, when};
use crate::venue::{PUBLIC, Venue, own_relay, relay_url, secret, served_by_relay};

/// `known` is a private world on the shelf, and `private` a new one.
const KINDS: [&str; 5] = ["alone", "public", "private", "invited", "known"];

fn kind() -> &'static str {
    KINDS.into_iter().find(|kind| field(&format!("venue-{kind}")).checked()).unwrap_or("alone")
}

fn choose_kind(kind: &str) {
    field(&format!("venue-{kind}")).set_checked(true);
}

fn is_invited() -> bool {
    fragment("world").is_some_and(|world| world != PUBLIC)
}

impl App {
    pub fn open_whither(&mut self) {
        let own = own_relay(self.game.id);
        let relay = fragment("relay").or(own.clone()).unwrap_or(self.settings.relay.clone());
        field("relay").set_value(&relay);
        // A file dropped here is on no relay, and of a relay's own game this page has only the outside.
        dom::show("venues", fragment("own").is_none());
        dom::show("alone-choice", fragment("game").is_none());
        let is_on_relay = fragment("world").or(own).or(fragment("game")).is_some();
        choose_kind(match fragment("own").or(fragment("saved")) {
            None if is_invited() => "invited",
            None if is_on_relay => "public",
            _ => "alone",
        });
        self.show_whither();
        if let Some(Err(why)) = fragment("world").map(|_| self.venue_of_kind()) {
            dom::write(&element("join-error"), &why);
        }
        dom::when("venues", "change", Self::follow_kind);
        dom::when("relay", "input", Self::follow_kind);
        dom::when("world", "change", |app| {
            app.follow_world();
            app.go_to_chosen_page();
        });
        address::follow_changes();
    }

    /// Once the shelf has been read: what the address names, or else the last world of any kind.
    pub fn offer_first_world(&mut self) {
        let named = fragment("saved").or(fragment("own"));
        match named {
            _ if fragment("new").is_some() => self.offer_worlds(Some("")),
            Some(id) => self.offer_worlds(Some(&id)),
            None if fragment("world").or(fragment("game")).is_some() => {
                let id = self.last_of_kind().map(|world| world.id.clone());
                self.offer_worlds(Some(&id.unwrap_or_default()));
            }
            None => self.offer_worlds(None),
        }
    }

    /// Lists the shelf's worlds, and chooses one: by default the last played, and if it is gone a new one.
    pub fn offer_worlds(&mut self, choice: Option<&str>) {
        let list = dom::cleared("world");
        for Shelved { id, name, about } in self.shelved() {
            dom::add_option(&list, id, &format!("{name} · {}", when(about.tick)));
        }
        dom::add_option(&list, "", &t!("world-new"));
        if let Some(id) = choice {
            let is_there = self.shelved().iter().any(|world| world.id == id);
            menu("world").set_value(if is_there { id } else { "" });
        }
        if self.scene.me.is_none() {
            self.follow_world();
        }
    }

    fn follow_world(&mut self) {
        match self.chosen_world().map(|world| &world.about.venue) {
            Some(None) => choose_kind("alone"),
            Some(Some(venue)) => {
                field("relay").set_value(&venue.relay);
                let is_linked = fragment("world").as_ref() == Some(&venue.world);
                let private = if is_linked { "invited" } else { "known" };
                choose_kind(if venue.is_private() { private } else { "public" });
            }
            None if fragment("own").is_some() => choose_kind("alone"),
            None if fragment("game").is_some() && kind() == "alone" => choose_kind("private"),
            // A world that the player has been in is no new one.
            None if kind() == "known" || self.last_of_kind().is_some() && self.plays_shared() => {
                choose_kind(if fragment("game").is_some() { "private" } else { "alone" })
            }
            None => {}
        }
        self.show_whither();
    }

    fn follow_kind(&mut self) {
        menu("world").set_value(self.last_of_kind().map_or("", |world| &world.id));
        self.show_whither();
    }

    fn last_of_kind(&self) -> Option<&Shelved> {
        let id = self.plays_shared().then(|| self.venue_of_kind().map(|it| it.id(self.game.id)));
        self.shelved().iter().find(|world| match &id {
            Some(id) => id.as_ref() == Ok(&world.id),
            None => world.about.venue.is_none(),
        })
    }

    /// The world on the shelf that the joining screen names, if it names one.
    pub fn chosen_world(&self) -> Option<&Shelved> {
        let id = menu("world").value();
        self.shelved().iter().find(|world| world.id == id)
    }

    /// A shared world of another game needs a page that was loaded for it. Gives whether one is opening.
    pub fn go_to_chosen_page(&self) -> bool {
        let venue = self.chosen_world().and_then(|world| world.about.venue.as_ref());
        let elsewhere = venue.filter(|it| it.game != fragment("game") || fragment("own").is_some());
        elsewhere.inspect(|venue| address::open(&venue.link(self.game.id).href())).is_some()
    }

    fn has_personal_link(&self) -> bool {
        fragment("me").is_some() && kind() == if is_invited() { "invited" } else { "public" }
    }

    /// Whether the world knows the player's name and look already.
    pub fn is_returning(&self) -> bool {
        let is_known = self.chosen_world().is_some_and(|world| !world.about.player.is_empty());
        (is_known || self.has_personal_link()) && !self.must_introduce
    }

    pub fn plays_shared(&self) -> bool {
        kind() != "alone"
    }

    fn is_own_relay(&self) -> bool {
        own_relay(self.game.id)
            .is_some_and(|own| Some(own) == relay_url(&field("relay").value(), self.game.id))
    }

    /// Not where the relay is known to think for the characters itself.
    pub fn needs_a_mind(&self) -> bool {
        !(self.plays_shared()
            && self.is_own_relay()
            && served_by_relay().as_deref() == Some("relay"))
    }

    pub fn show_whither(&mut self) {
        let (is_shared, is_saved) = (self.plays_shared(), self.chosen_world().is_some());
        let about = if self.has_personal_link() { "personal" } else { kind() };
        dom::write(&element("venue-about"), &t!(format!("venue-{about}-about")));
        dom::show("invited-choice", is_invited());
        dom::show("known-choice", kind() == "known");
        dom::show("relay-row", is_shared && kind() != "known" && !self.is_own_relay());
        ["sharing", "others-row"].into_iter().for_each(|id| dom::show(id, is_shared));
        dom::show("you", !self.is_returning());
        dom::show("world-row", !self.shelved().is_empty());
        dom::show("pace-row", !is_saved && matches!(kind(), "alone" | "private"));
        // Among friends, half the fun is not knowing who is a player.
        menu("pace").set_value(if is_shared { "human" } else { "lively" });
        dom::show("privacy", !is_shared);
        ["setup", "join-mindless"].into_iter().for_each(|id| dom::show(id, self.needs_a_mind()));
        dom::show("relay-thinks", !self.needs_a_mind());
        let key = if is_saved || self.is_returning() { "join-continue" } else { "join-enter" };
        dom::write(&element("enter"), &t!(key, game = self.definition.title()));
    }

    /// The shared world that the switch and the relay's address name, or what is wrong with them.
    fn venue_of_kind(&self) -> Result<Venue, String> {
        let relay = relay_url(&field("relay").value(), self.game.id)
            .ok_or_else(|| t!("venue-bad-relay"))?;
        let mut venue = match (kind(), fragment("world")) {
            ("invited", Some(world)) => {
                Venue { invite: fragment("invite"), ..Venue::new(relay, world) }
            }
            ("private", _) => Venue { is_new: true, ..Venue::new(relay, secret()) },
            _ => Venue::new(relay, PUBLIC.into()),
        };
        venue.me = fragment("me").filter(|_| self.has_personal_link());
        if venue.is_damaged() { Err(t!("farewell-bad_world_name")) } else { Ok(venue) }
    }

    pub fn chosen_venue(&mut self) -> Result<Venue, String> {
        let shelved = self.chosen_world().and_then(|world| world.about.venue.clone());
        if let Some(venue) = shelved.filter(|_| !self.has_personal_link() && kind() != "invited") {
            return Ok(venue);
        }
        let venue = self.venue_of_kind()?;
        if !self.is_own_relay() && fragment("relay").is_none() {
            self.settings.relay = venue.relay.clone();
        }
        Ok(venue)
    }
}
