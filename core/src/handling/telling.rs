//! Making a deed of what was done with things.

use unscripted_mind::inner::{Attention, Gravity, Party, Percept, Weight};

use crate::facts::{DeedKind, Fact, ThingDeed, WorldFact};
use crate::numbers::SIGHT;
use crate::protocol::{Event, Holder, Particulars};
use crate::trace::{Act, Cause};
use crate::world::{Deed, Handled, Thing, World};
use crate::{PersonId, Tile, senses};

/// Who does something, and what it started from.
#[derive(Clone, Copy)]
pub(crate) struct Doer {
    pub who: PersonId,
    pub cause: Cause,
}

/// A deed with things, as it is being put together.
pub(super) struct Telling {
    kind: ThingDeed,
    pub deed: Deed,
    pub handled: Handled,
}

impl Telling {
    pub fn of(kind: ThingDeed, doer: Doer) -> Self {
        let deed = Deed::of(DeedKind::WithThings(kind), doer.who).gesture().caused_by(doer.cause);
        Self { kind, deed, handled: Handled::default() }
    }

    pub fn with(mut self, thing: &Thing, count: u32) -> Self {
        self.handled.particulars.things.push(thing.kind.lot(count));
        self.handled.title = thing.title.clone();
        self
    }

    /// For whoever gets a close look at a thing. One of a heap is like any other, and needs no words.
    pub fn describing(mut self, thing: &Thing) -> Self {
        if !thing.kind.is_heap {
            self.handled.particulars.about = thing.kind.about.clone();
        }
        self
    }

    /// For whoever can study it.
    pub fn in_full(mut self, world: &World, thing: &Thing) -> Self {
        self.handled.particulars.about = thing.kind.about.clone();
        self.handled.particulars.text = world.writing_on(&thing.kind);
        self
    }

    pub fn to(mut self, other: PersonId) -> Self {
        self.deed.target = Some(other);
        self
    }

    /// Where the thing was or goes, or what is searched, knocked on or forced.
    pub fn at(mut self, world: &World, holder: Holder) -> Self {
        match holder {
            Holder::Person(other) if other == self.deed.actor => self,
            Holder::Person(other) => self.to(other),
            Holder::Tile(tile) => {
                self.deed.at = Some(tile);
                self
            }
            Holder::Thing(id) => {
                if let Some(fixture) = world.store.get(id) {
                    self.handled.particulars.site = fixture.kind.name.clone();
                    self.deed.at = world.tile_of_holder(holder);
                    if self.handled.particulars.things.is_empty() {
                        self.handled.title = fixture.title.clone();
                    }
                }
                self
            }
        }
    }

    /// Names the place that a tile is at, if it is at any.
    pub fn in_place(mut self, world: &World, tile: Tile) -> Self {
        let place = world.map().place_at(tile);
        self.handled.particulars.site = place.map(|place| place.name.clone()).unwrap_or_default();
        self
    }

    pub fn tell(mut self, world: &mut World) {
        let who = self.deed.actor;
        if let Some(verb) = verb(self.kind) {
            world.record_act(who, world.cause_of(&self.deed), Act::Game(verb.into()));
        }
        match (self.deed.target, self.deed.at) {
            (Some(other), _) => world.turn_to(who, other),
            (None, Some(tile)) => world.at_mut(who).face(tile),
            (None, None) => {}
        }
        self.deed.handled = Some(Box::new(self.handled));
        senses::witness(world, &self.deed);
    }
}

/// The verb that a deed is an act of. Making is part of work, which is one act however long it lasts.
fn verb(kind: ThingDeed) -> Option<&'static str> {
    use ThingDeed::*;
    Some(match kind {
        Take => "take",
        Put | Hide | Pocket => "put",
        Give | Offer => "give",
        Show | Hold => "show",
        Search | Found | AskSearch => "search",
        Eat | Drink | Read | Lock | Unlock | Knock => "use",
        Force | Break => "attack",
        Trade | AllowSearch => "accept",
        Refuse => "refuse",
        Destroy => "destroy",
        Make | Lapse | Missing => return None,
    })
}

/// All who see what someone does on a tile, the doer too. They are those whom its deed reaches.
pub(super) fn witnesses(world: &World, who: PersonId, tile: Tile) -> Vec<PersonId> {
    let here = world.at(who).tile();
    let mut near = [world.near(here, SIGHT), world.near(tile, SIGHT)].concat();
    near.sort_unstable();
    near.dedup();
    near.retain(|&other| world.sees(other, here) || world.sees(other, tile));
    near
}

/// Something that one person finds to be so, which nobody did just then.
pub(super) struct Notice {
    pub kind: ThingDeed,
    pub actor: Option<PersonId>,
    pub target: Option<PersonId>,
    pub particulars: Particulars,
    /// A character is asked about it, and remembers it.
    pub is_grave: bool,
}

pub(super) fn notify(world: &mut World, who: PersonId, notice: Notice) {
    let now = world.now();
    let party = |id: PersonId| match world.person(id) {
        _ if id == who => Party::Me,
        Some(other) => Party::Other(other.named()),
        None => Party::Unknown,
    };
    let Notice { kind, particulars, is_grave, .. } = notice;
    let actor = notice.actor.map_or(Party::Unknown, party);
    let target = notice.target.map(party);
    let particulars = Box::new(particulars);
    if let Some(mind) = world.mind_mut(who) {
        let fact = Fact::World(WorldFact::Handled { kind, actor, target, particulars });
        let attention =
            if is_grave { Attention::Pressing(Gravity::Shout) } else { Attention::Noticed };
        let mut percept = Percept::new(fact, attention);
        percept.weight = is_grave.then_some(Weight::Suffered);
        mind.perceive(percept, now);
    } else if world.person(who).is_some() {
        let is_here = |id: &PersonId| world.person(*id).is_some();
        let event = Event {
            tick: now,
            deed: None,
            kind: kind.name().into(),
            actor: notice.actor.filter(is_here),
            target: notice.target.filter(is_here),
            at: None,
            voice: None,
            words: None,
            amount: 0,
            particulars: Some(particulars),
            testimony: None,
        };
        world.events.push((who, event));
    }
}
