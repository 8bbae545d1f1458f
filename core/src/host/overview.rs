//! What someone would be told from whom nothing was hidden. A replay with secrets is made of it.

use std::collections::BTreeSet;

use crate::PersonId;
use crate::hooks::Rules;
use crate::protocol::{HostMessage, Things, View};
use crate::world::World;

#[derive(Default)]
pub(super) struct Overview {
    pub messages: Vec<HostMessage>,
    introduced: BTreeSet<PersonId>,
    /// The store's count of changes, when things were last told of.
    things_told_at: Option<u32>,
}

impl Overview {
    /// After a tick, and in the order in which a player is told.
    pub fn look(&mut self, world: &mut World, rules: &dyn Rules) {
        let ids = world.crowd.ids();
        let newcomers = ids.iter().filter(|&&id| self.introduced.insert(id));
        self.messages.extend(newcomers.map(|&id| HostMessage::Meet(world.at(id).acquaintance())));
        let events = world.whole_events.iter_mut().flat_map(|events| events.drain(..));
        self.messages.extend(events.map(HostMessage::Event));
        self.messages.push(HostMessage::View(View {
            tick: world.now(),
            people: ids.iter().map(|&id| world.seen(id)).collect(),
            unchanged: vec![],
            goal: None,
            game: rules.overview(world),
            death: None,
        }));
        let changes = world.store.changes();
        if self.things_told_at.replace(changes) != Some(changes) {
            let seen = world.things().map(|thing| world.seen_thing(thing)).collect();
            self.messages.push(HostMessage::Things(Things { seen, ..Things::default() }));
        }
    }
}
