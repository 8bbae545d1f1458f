//! No client is told of a thing that its player does not perceive.
//!
//! What a player may know is worked out here from what they have done and seen, and not asked of the host.

use std::collections::BTreeSet;

use unscripted_core::look::Shape;
use unscripted_core::protocol::{Event, Holder, Things};
use unscripted_core::trace::{Entry, Record};
use unscripted_core::{Distance, PersonId, Tile, World};

const BESIDE: Distance = Distance::hundredths(150);

#[derive(Default)]
pub struct Secrecy {
    /// The hidden kinds that each player has found, or has seen hidden.
    uncovered: BTreeSet<(PersonId, String)>,
    /// What each has searched, and has stayed beside.
    opened: BTreeSet<(PersonId, Holder)>,
}

fn tile_of(world: &World, holder: Holder) -> Option<Tile> {
    match holder {
        Holder::Tile(tile) => Some(tile),
        Holder::Person(who) => Some(world.person(who)?.tile()),
        Holder::Thing(id) => tile_of(world, world.things().find(|it| it.id() == id)?.holder()),
        _ => None,
    }
}

fn is_beside(world: &World, who: PersonId, holder: Holder) -> bool {
    let both = tile_of(world, Holder::Person(who)).zip(tile_of(world, holder));
    both.is_some_and(|(here, there)| here.distance(there) <= BESIDE)
}

impl Secrecy {
    pub fn follow(&mut self, world: &World, trail: &[Record]) {
        for record in trail {
            if let Entry::Deed { kind, target, at, .. } = &record.entry
                && kind == "found"
            {
                let there = world.things().filter(|it| it.holder() == Holder::Tile(*at));
                let searched: Vec<_> = match target {
                    Some(other) => vec![Holder::Person(*other)],
                    None => there.map(|it| Holder::Thing(it.id())).collect(),
                };
                self.opened.extend(searched.into_iter().map(|holder| (record.who, holder)));
            }
        }
        self.opened.retain(|&(who, holder)| is_beside(world, who, holder));
    }

    pub fn check_event(&mut self, me: PersonId, event: &Event) {
        let Some(seen) = &event.particulars else { return };
        let kind = &event.kind;
        let is_party = event.actor == Some(me) || event.target == Some(me);
        assert!(is_party || seen.text.is_empty(), "a bystander read what was written");
        assert!(is_party || seen.price.is_none(), "a bystander heard a price");
        assert!(kind != "found" || event.actor == Some(me), "another's find was told");
        let is_only_heard = event.at.is_none() && event.deed.is_some();
        assert!(!is_only_heard || seen.things.is_empty(), "an unseen {kind} names its things");
        if kind == "found" || kind == "hide" {
            self.uncovered.extend(seen.things.iter().map(|lot| (me, lot.name.clone())));
        }
    }

    pub fn check_things(&self, world: &World, me: PersonId, things: &Things) {
        for seen in &things.seen {
            let name = &seen.lot.name;
            let thing = world.things().find(|it| it.id() == seen.id);
            let thing =
                thing.filter(|it| (it.holder(), it.count()) == (seen.holder, seen.lot.count));
            let thing = thing.unwrap_or_else(|| panic!("{name} is not as a player is told"));
            let is_in_sight = || tile_of(world, seen.holder).is_some_and(|at| world.sees(me, at));
            let is_perceived = match (seen.holder, thing.is_hidden()) {
                (Holder::Person(carrier), _) if carrier == me => true,
                (holder, _) if self.opened.contains(&(me, holder)) => true,
                (Holder::Tile(door), false) if seen.look == Shape::Door => {
                    let is_before_it = |it: &Tile| it.distance(door) <= Distance::tiles(1);
                    door.around(1).filter(is_before_it).any(|it| world.sees(me, it))
                }
                (Holder::Tile(_) | Holder::Person(_), false) => is_in_sight(),
                (Holder::Tile(_), true) => {
                    is_in_sight() && self.uncovered.contains(&(me, name.clone()))
                }
                _ => false,
            };
            assert!(is_perceived, "a player is told of what they do not perceive: {seen:?}");
        }
        let are_theirs = things.offers.iter().all(|offer| offer.from == me || offer.to == me);
        assert!(are_theirs, "a player is told of others' offers");
    }
}
