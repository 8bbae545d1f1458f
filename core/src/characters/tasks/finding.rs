//! Which thing a decision's words mean, and where it is to be had.

use super::Choice;
use crate::Tile;
use crate::characters::target::Target;
use crate::definition::{Kind, KindId};
use crate::facts::Obstacle;
use crate::naming::Naming;
use crate::protocol::{Handling, Holder, ThingId};
use crate::world::{Site, Task, Thing};

/// Where a thing is, or is believed to be.
#[derive(Clone, Copy)]
pub(super) struct Source {
    pub kind: KindId,
    /// How many are there, or once it is chosen, how many are meant.
    pub count: u32,
    pub site: Site,
    heap: Option<ThingId>,
}

impl Source {
    pub fn of(thing: &Thing) -> Self {
        let site = Site::At(thing.holder);
        Self { kind: thing.kind.id, count: thing.count, site, heap: Some(thing.id) }
    }

    pub fn task(self, handling: Handling, count: u32) -> Task {
        Task { heap: self.heap, ..Task::with(handling, self.kind, count, self.site) }
    }
}

/// The one kind that is meant; none if the words fit none.
fn only<'k>(
    naming: &Naming,
    kinds: impl IntoIterator<Item = &'k Kind>,
) -> Result<Option<&'k Kind>, Obstacle> {
    match naming.best(kinds.into_iter().filter(|kind| naming.means(kind)))[..] {
        _ if naming.is_empty() => Err(Obstacle::NamedNoThing),
        [] => Ok(None),
        [kind] => Ok(Some(kind)),
        ref several => Err(Obstacle::Unclear(several.iter().map(|it| it.name.clone()).collect())),
    }
}

impl<'a> Choice<'a> {
    /// The heap that the character carries, and how many of it are meant.
    pub(super) fn carried(&self, words: &str) -> Result<(&'a Thing, u32), Obstacle> {
        let naming = Naming::new(words);
        let satchel = self.world.store.carried_by(self.who);
        let kind = only(&naming, satchel.iter().map(|thing| &*thing.kind))?;
        let thing = kind.and_then(|kind| self.world.store.carried(self.who, kind.id));
        let thing = thing.ok_or_else(|| Obstacle::NotCarrying(words.into()))?;
        Ok((thing, naming.count(&thing.kind, thing.count)))
    }

    /// Where a thing that lies in sight is, for a game's own action to be aimed at.
    pub fn tile_of_thing(&self) -> Option<Tile> {
        let seen = self.world.things_seen_by(self.who);
        let kind = only(&Naming::new(self.thing), seen.iter().map(|thing| &*thing.kind)).ok()??;
        match seen.iter().find(|thing| thing.kind.id == kind.id)?.holder {
            Holder::Tile(tile) => Some(tile),
            _ => None,
        }
    }

    fn is_at_target(&self, holder: Holder) -> bool {
        let map = self.world.map();
        match self.target {
            Target::Person(other) => holder == Holder::Person(other),
            Target::Thing(container, _) => holder == Holder::Thing(container),
            Target::Place(place) => {
                let tile = self.world.tile_of_holder(holder);
                tile.is_some_and(|tile| map.is_at(tile, &map.places()[place]))
            }
            // It may be furniture, which has no name.
            Target::Absent => !self.names_a_person(),
            Target::Nothing | Target::Oneself => true,
        }
    }

    /// Its own things come first, so that it steals only what it means to.
    fn known_sources(&self, naming: &Naming) -> Vec<Source> {
        let Self { world, who, .. } = *self;
        let mut seen = world.things_seen_by(who);
        seen.retain(|thing| self.is_at_target(thing.holder));
        let owner = |thing: &Thing| thing.title.owner_for(who);
        seen.retain(|thing| !naming.is_own || owner(thing) == Some(who));
        let opened = world.looked_into_by(who);
        let is_free =
            |it: &&Thing| Some(it.holder) == opened || owner(it).is_none_or(|it| it == who);
        let (free, others): (Vec<&Thing>, _) = seen.into_iter().partition(is_free);
        // What is fetched for someone may name them as its target.
        let is_for_someone =
            matches!(self.target, Target::Person(_)) && self.is_worded(&["take", "fetch"]);
        let keeps = world.at(who).keeps.iter().rev();
        let kept = keeps.filter(|kept| is_for_someone || self.is_at_target(kept.holder));
        let kept = kept.map(|it| Source {
            kind: it.kind,
            count: it.count,
            site: Site::At(it.holder),
            heap: None,
        });
        let [free, others] = [free, others].map(|things| things.into_iter().map(Source::of));
        if is_for_someone {
            free.chain(others).chain(kept).collect()
        } else {
            free.chain(kept).chain(others).collect()
        }
    }

    /// Something that it does not carry. What it has only heard of needs a place to be looked for.
    pub(super) fn source(&self) -> Result<Source, Obstacle> {
        let naming = Naming::new(self.thing);
        let world = self.world;
        let known = self.known_sources(&naming);
        let kind = only(&naming, known.iter().map(|source| world.kind(source.kind)))?;
        let source = known.into_iter().find(|source| Some(source.kind) == kind.map(|it| it.id));
        let source = source.or_else(|| self.heard_of(&naming));
        let source = source.ok_or_else(|| match self.target {
            Target::Nothing | Target::Oneself => Obstacle::NoSuchThing(self.thing.into()),
            _ => Obstacle::NotSeenThere(self.thing.into()),
        })?;
        Ok(Source { count: naming.count(world.kind(source.kind), source.count), ..source })
    }

    fn heard_of(&self, naming: &Naming) -> Option<Source> {
        let site = match self.target {
            Target::Place(place) => Site::Place(place),
            Target::Thing(container, _) => Site::At(Holder::Thing(container)),
            _ => return None,
        };
        let loose = self.world.definition.catalogue.all().filter(|kind| !kind.is_fixed());
        let kind = only(naming, loose).ok()?.filter(|_| !naming.is_own)?;
        Some(Source { kind: kind.id, count: u32::MAX, site, heap: None })
    }
}
