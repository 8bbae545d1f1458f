//! What a player is told of things, and what they can ask to do with them.

use super::state::{Host, Outlook, Player, Seat};
use crate::intent::Intent;
use crate::protocol::{
    Handle, Handling, Holder, HostMessage, Offer, Refusal, SeenThing, Terms, Things,
};
use crate::world::{Proposal, Site, StandingOffer, Task, Thing, World};
use crate::{PersonId, Tick, handling, senses};

/// Past this many, the furthest are left out of what a player is told.
const SEEN_LIMIT: usize = 96;
/// Each deed reaches all who are near, so a player handles two things a second, or a few at once.
const HANDLING_GAP_TICKS: Tick = 5;
const HANDLING_BURST: u32 = 8;

/// For what is carried, the likeliest first.
const IN_HAND: [Handling; 10] = [
    Handling::Eat,
    Handling::Drink,
    Handling::Read,
    Handling::Give,
    Handling::Show,
    Handling::Hold,
    Handling::Pocket,
    Handling::Put,
    Handling::Hide,
    Handling::Destroy,
];
const ELSEWHERE: [Handling; 10] = [
    Handling::Take,
    Handling::Search,
    Handling::Read,
    Handling::Eat,
    Handling::Drink,
    Handling::Unlock,
    Handling::Lock,
    Handling::Knock,
    Handling::Force,
    Handling::Destroy,
];

/// A thing that the player does not perceive is refused just as one that there is not.
fn task(world: &World, who: PersonId, handle: &Handle) -> Result<Task, Refusal> {
    if !world.has_things() {
        return Err(Refusal::UnknownAction);
    }
    if handle.price.is_some() && handle.handling != Handling::Give {
        return Err(Refusal::BadPrice);
    }
    let perceived = |id| world.store.get(id).filter(|thing| world.perceives(who, thing));
    if let Some(Holder::Thing(container)) = handle.target {
        perceived(container).ok_or(Refusal::NotThere)?;
    }
    match handle.thing {
        Some(id) => Ok(task_with(world, who, perceived(id).ok_or(Refusal::NotThere)?, handle)),
        None => {
            let here = Holder::Tile(world.at(who).tile());
            Ok(Task::on(handle.handling, Site::At(handle.target.unwrap_or(here))))
        }
    }
}

fn task_with(world: &World, who: PersonId, thing: &Thing, handle: &Handle) -> Task {
    use Handling::*;
    let handling = handle.handling;
    let at_feet = || Holder::Tile(handling::tile_to_put_on(world, world.at(who).tile()));
    let site = match handling {
        Search | Lock | Unlock | Knock | Force => {
            return Task::on(handling, Site::At(Holder::Thing(thing.id)));
        }
        Take | Eat | Drink | Read | Destroy => thing.holder,
        Put | Hide => handle.target.unwrap_or_else(at_feet),
        Give | Show => handle.target.unwrap_or(Holder::Person(who)),
        Pocket | Hold => Holder::Person(who),
    };
    let count = handle.count.unwrap_or(thing.count);
    Task { heap: Some(thing.id), ..Task::with(handling, thing.kind.id, count, Site::At(site)) }
}

fn can(world: &World, who: PersonId, thing: &Thing, has_company: bool) -> Vec<Handling> {
    let person = world.at(who);
    if !person.is_awake() || person.is_down() {
        return vec![];
    }
    let is_possible = |&handling: &Handling| match handling {
        Handling::Give | Handling::Show => has_company,
        Handling::Hold => thing.is_hidden,
        _ => {
            let task = task_with(world, who, thing, &Handle::new(handling, thing.id));
            handling::check(world, who, task).is_ok()
        }
    };
    let all = if thing.holder == Holder::Person(who) { IN_HAND } else { ELSEWHERE };
    all.into_iter().filter(is_possible).collect()
}

fn seen(world: &World, who: PersonId, thing: &Thing, has_company: bool) -> SeenThing {
    let here = world.at(who).tile();
    let bars = |tile| world.door_barring(who, here, tile).is_some();
    SeenThing {
        owner: world.owner_for(who, &thing.title),
        bars_the_way: matches!(thing.holder, Holder::Tile(tile) if bars(tile)),
        can: can(world, who, thing, has_company),
        ..world.seen_thing(thing)
    }
}

fn offer(world: &World, standing: &StandingOffer) -> Offer {
    let StandingOffer { id, from, to, until, .. } = *standing;
    let terms = match &standing.proposal {
        Proposal::Exchange { kind, count, price } => {
            Terms::Exchange { gives: world.kind(*kind).lot(*count), price: price.clone() }
        }
        Proposal::Search { .. } => Terms::Search,
    };
    Offer { id, from, to, terms, until }
}

fn things(world: &World, who: PersonId, has_company: bool) -> Things {
    let around = world.things_seen_by(who).into_iter().take(SEEN_LIMIT);
    let all = world.store.carried_by(who).iter().chain(around);
    let is_theirs = |it: &&StandingOffer| it.awaits_an_answer() && (it.from == who || it.to == who);
    Things {
        seen: all.map(|thing| seen(world, who, thing, has_company)).collect(),
        looking_into: world.looked_into_by(who),
        offers: world.offers.iter().filter(is_theirs).map(|it| offer(world, it)).collect(),
        hunger: world.hunger(who),
    }
}

impl Host {
    pub(super) fn handle_thing(&mut self, seat: Seat, handle: Handle) -> Result<(), Refusal> {
        let now = self.world.now();
        let Player { person, hands_free_at, .. } = self.players[&seat];
        if hands_free_at >= now + HANDLING_BURST * HANDLING_GAP_TICKS {
            return Err(Refusal::TooFast);
        }
        let task = task(&self.world, person, &handle)?;
        self.attempt(person, Intent::Handle(task, handle.price))?;
        if let Some(player) = self.players.get_mut(&seat) {
            player.hands_free_at = hands_free_at.max(now) + HANDLING_GAP_TICKS;
        }
        Ok(())
    }

    pub(super) fn knows_things(&self, seat: Seat) -> bool {
        self.players.get(&seat).is_some_and(|player| player.things.is_some())
    }

    /// For a player who has just acted, since their world may be standing still.
    pub(super) fn send_things_if_changed(&mut self, seat: Seat) {
        self.refresh_things(seat, false);
    }

    /// With a view. Whatever changes with no deed, such as hunger, is caught by the next look round.
    pub(super) fn send_things(&mut self, seat: Seat) {
        let is_turn_to_look = senses::is_turn_to_look(&self.world, self.players[&seat].person);
        self.refresh_things(seat, is_turn_to_look);
    }

    fn refresh_things(&mut self, seat: Seat, is_due: bool) {
        let world = &self.world;
        let Some(player) = self.players.get_mut(&seat).filter(|_| world.has_things()) else {
            return;
        };
        let Some(sent) = &mut player.things else { return };
        let who = player.person;
        let outlook = Outlook {
            changes: world.store.changes(),
            deeds_done: world.deeds_done,
            tile: world.at(who).tile(),
            in_view: player.in_view.clone(),
        };
        if !is_due && sent.outlook.as_ref() == Some(&outlook) {
            return;
        }
        sent.outlook = Some(outlook);
        let things = things(world, who, player.in_view.len() > 1);
        if sent.told.as_ref() == Some(&things) {
            return;
        }
        sent.told = Some(things.clone());
        for thing in &things.seen {
            if let Holder::Person(carrier) = thing.holder {
                self.introduce(seat, carrier);
            }
        }
        for offer in &things.offers {
            self.introduce(seat, offer.from);
        }
        self.outbox.push((seat, HostMessage::Things(things)));
    }
}
