//! The joining screen's choice of where to play: a world on the shelf or a new one, alone or shared.
//!
//! The list of worlds and the switch between kinds follow each other.

use serde::Serialize;
use unscripted_core::Pace;

use super::address::Address;
use super::case::number::Which;
use super::shelf::Shelved;
use super::venue::{PUBLIC, Venue};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Alone,
    Public,
    /// A new private world.
    Private,
    /// The private world that the page's address leads to.
    Invited,
    /// A private world on the shelf.
    Known,
}

impl Kind {
    pub const ALL: [Self; 5] =
        [Self::Alone, Self::Public, Self::Private, Self::Invited, Self::Known];
}

/// A relay's address, as it stands in its field.
#[derive(Clone, Default, PartialEq)]
pub struct TypedRelay {
    pub text: String,
    /// Its socket's URL, if the text names one.
    pub url: Option<String>,
}

/// Which world to choose from the list.
pub enum Choice {
    /// What the page's address names, or else the last played of any kind.
    Addressed,
    Latest,
    /// The one that is chosen now.
    Same,
    /// If none has this id, a new one.
    World(String),
}

#[derive(Clone, PartialEq)]
pub struct Whither {
    /// For a world that the choice makes.
    pub case: Which,
    game: &'static str,
    address: Address,
    /// This game's, the last played first.
    worlds: Vec<Shelved>,
    /// None for a new world.
    chosen: Option<String>,
    kind: Kind,
    relay: TypedRelay,
    /// A world that was thought to know the player did not.
    must_introduce: bool,
    /// The player is in a world, so the switch stays as it is.
    is_settled: bool,
}

impl Whither {
    pub fn new(game: &'static str, address: Address) -> Self {
        let is_on_relay =
            address.world.is_some() || address.own_relay.is_some() || address.game.is_some();
        let kind =
            match address.shelved() {
                None if address.is_invitation() => Kind::Invited,
                // The public world has its case already.
                None if address.case.is_some() && address.world.is_none() => {
                    if address.game.is_some() { Kind::Private } else { Kind::Alone }
                }
                None if is_on_relay => Kind::Public,
                _ => Kind::Alone,
            };
        Self {
            case: Which::of(&address).unwrap_or(Which::Any),
            game,
            address,
            worlds: vec![],
            chosen: None,
            kind,
            relay: TypedRelay::default(),
            must_introduce: false,
            is_settled: false,
        }
    }

    pub fn worlds(&self) -> &[Shelved] {
        &self.worlds
    }

    pub fn find(&self, id: &str) -> Option<&Shelved> {
        self.worlds.iter().find(|world| world.id == id)
    }

    pub fn chosen_world(&self) -> Option<&Shelved> {
        self.find(self.chosen.as_ref()?)
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn relay(&self) -> &TypedRelay {
        &self.relay
    }

    pub fn settle(&mut self) {
        self.is_settled = true;
    }

    pub fn ask_for_name(&mut self) {
        self.must_introduce = true;
    }

    /// The shelf has been read.
    pub fn list(&mut self, worlds: Vec<Shelved>, choice: Choice) {
        self.worlds = worlds;
        self.choose(choice);
    }

    pub fn rename(&mut self, id: &str, name: &str) {
        if let Some(world) = self.worlds.iter_mut().find(|world| world.id == id) {
            world.name = name.into();
        }
    }

    pub fn choose(&mut self, choice: Choice) {
        let address = &self.address;
        let latest = self.worlds.first().map(|world| world.id.clone());
        let id = match choice {
            Choice::Addressed if address.is_new || self.is_for_a_case() => None,
            Choice::Addressed if address.shelved().is_some() => address.shelved().cloned(),
            Choice::Addressed if address.world.is_some() || address.game.is_some() => {
                self.last_of_kind()
            }
            Choice::Addressed | Choice::Latest => latest,
            Choice::Same => self.chosen.clone(),
            Choice::World(id) => Some(id),
        };
        self.chosen = id.filter(|id| self.find(id).is_some());
        if !self.is_settled {
            self.follow_world();
        }
    }

    pub fn choose_kind(&mut self, kind: Kind) {
        self.kind = kind;
        self.chosen = self.last_of_kind();
    }

    pub fn type_relay(&mut self, relay: TypedRelay) {
        self.relay = relay;
        self.chosen = self.last_of_kind();
    }

    fn follow_world(&mut self) {
        let Some(world) = self.chosen_world() else {
            self.kind = self.kind_for_new_world();
            return;
        };
        let Some(venue) = world.about.venue.clone() else {
            self.kind = Kind::Alone;
            return;
        };
        self.kind = if !venue.is_private() {
            Kind::Public
        } else if self.address.world.as_ref() == Some(&venue.world) {
            Kind::Invited
        } else {
            Kind::Known
        };
        self.relay = TypedRelay { text: venue.relay.clone(), url: Some(venue.relay) };
    }

    fn kind_for_new_world(&self) -> Kind {
        // Of a relay's own game this page has only the outside, so it cannot be played alone.
        let usual = if self.address.game.is_some() { Kind::Private } else { Kind::Alone };
        match self.kind {
            _ if self.address.own.is_some() => Kind::Alone,
            Kind::Alone | Kind::Known => usual,
            // A world that the player has been in is no new one.
            _ if self.last_of_kind().is_some() => usual,
            kind => kind,
        }
    }

    /// The page was opened to begin a case, so no earlier world is offered unasked.
    fn is_for_a_case(&self) -> bool {
        self.address.case.is_some() && self.address.world.is_none()
    }

    /// The id of the last played world that the switch and the relay's address name.
    fn last_of_kind(&self) -> Option<String> {
        let world = match self.kind {
            Kind::Alone if self.is_for_a_case() => None,
            Kind::Alone => self.worlds.iter().find(|world| world.about.venue.is_none()),
            Kind::Private => None,
            _ => self.find(&self.existing_venue().ok()?.id(self.game)),
        };
        world.map(|world| world.id.clone())
    }

    /// A shared world of another game needs a page that was loaded for it. Gives that page's link.
    pub fn other_page(&self) -> Option<String> {
        let venue = self.chosen_world()?.about.venue.as_ref()?;
        let is_elsewhere = venue.game != self.address.game || self.address.own.is_some();
        is_elsewhere.then(|| venue.link(&self.address))
    }

    pub fn has_personal_link(&self) -> bool {
        let linked = if self.address.is_invitation() { Kind::Invited } else { Kind::Public };
        self.address.me.is_some() && self.kind == linked
    }

    /// Whether the world knows the player's name and look already.
    pub fn is_returning(&self) -> bool {
        let is_known = self.chosen_world().is_some_and(|world| !world.about.player.is_empty());
        (is_known || self.has_personal_link()) && !self.must_introduce
    }

    pub fn is_shared(&self) -> bool {
        self.kind != Kind::Alone
    }

    pub fn is_own_relay(&self) -> bool {
        self.address.own_relay.is_some() && self.address.own_relay == self.relay.url
    }

    pub fn asks_for_a_relay(&self) -> bool {
        self.is_shared() && self.kind != Kind::Known && !self.is_own_relay()
    }

    /// Not where the relay is known to call one itself.
    pub fn needs_a_model(&self) -> bool {
        !(self.is_shared() && self.is_own_relay() && self.address.own_relay_has_model)
    }

    /// Among friends, half the fun is not knowing who is a player.
    pub fn usual_pace(&self) -> Pace {
        if self.is_shared() { Pace::Human } else { Pace::Lively }
    }

    /// Whether the player's choice makes a world, and so sets its pace.
    pub fn makes_a_world(&self) -> bool {
        self.chosen.is_none() && matches!(self.kind, Kind::Alone | Kind::Private)
    }

    fn venue_named(&self, world: String) -> Result<Venue, String> {
        let relay = self.relay.url.clone().ok_or_else(|| t!("venue-bad-relay"))?;
        Ok(Venue::new(relay, self.address.game.clone(), world))
    }

    /// The invitation's world or else the public one, or what is wrong with the way to it.
    pub fn existing_venue(&self) -> Result<Venue, String> {
        let mut venue = self.venue_named(PUBLIC.into())?;
        if let (Kind::Invited, Some(world)) = (self.kind, &self.address.world) {
            venue.world = world.clone();
            venue.invite = self.address.invite.clone();
        }
        if self.has_personal_link() {
            venue.me = self.address.me.clone();
        }
        if venue.is_damaged() { Err(t!("farewell-bad_world_name")) } else { Ok(venue) }
    }

    /// The shared world on the shelf that is chosen, unless a link says more about it.
    fn shelved_venue(&self) -> Option<&Venue> {
        let is_linked = self.has_personal_link() || self.kind == Kind::Invited;
        self.chosen_world()?.about.venue.as_ref().filter(|_| !is_linked)
    }

    /// The shared world to join. `secret` names a new private one.
    pub fn venue(&self, secret: fn() -> String) -> Result<Venue, String> {
        match self.shelved_venue() {
            Some(venue) => Ok(venue.clone()),
            None if self.kind == Kind::Private => {
                Ok(Venue { is_new: true, ..self.venue_named(secret())? })
            }
            None => self.existing_venue(),
        }
    }

    /// Whether the player gave the relay's address themselves, and may want it next time.
    pub fn is_relay_typed(&self) -> bool {
        self.shelved_venue().is_none() && !self.is_own_relay() && self.address.relay.is_none()
    }
}
