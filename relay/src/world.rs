//! One shared world: a [`Host`], its clock, and the seats at it.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use serde_json::json;
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::{Instant, MissedTickBehavior, interval, timeout};
use unscripted_caller::Ticket;
use unscripted_core::hooks::Vocabulary;
use unscripted_core::numbers::TICKS_PER_SECOND;
use unscripted_core::protocol::*;
use unscripted_core::{Host, Seat};
use unscripted_games::Game;

use crate::Relay;
use crate::guest_list::GuestList;
use crate::keeping::{Keeper, TAB_TOKEN};
use crate::mind::Mind;
use crate::outbox::Outbox;
use crate::play_log;

const TICK: Duration = Duration::from_millis(1000 / TICKS_PER_SECOND as u64);
/// How long a private world waits for a good greeting from its maker.
const UNCLAIMED: Duration = Duration::from_secs(2);

pub enum Letter {
    /// The greeting's token is already a digest.
    Arrive(Seat, Join, Outbox),
    Message(Seat, ClientMessage),
    Drop(Seat),
}

struct Sitter {
    token: String,
    /// Or, once their connection has dropped, when the seat is given up.
    link: Result<Outbox, Instant>,
}

pub struct SharedWorld {
    relay: Arc<Relay>,
    number: u32,
    host: Host,
    vocabulary: Vocabulary,
    sitters: BTreeMap<Seat, Sitter>,
    /// None for a public world.
    guests: Option<GuestList>,
    minds: Minds,
    /// What the relay's own mind last offered the host.
    lent: Option<Capacity>,
    /// The relay's own calls under way.
    calls: JoinSet<(DecisionId, Option<String>)>,
    tickets: BTreeMap<DecisionId, Ticket>,
    path: PathBuf,
    keeper: Keeper,
    /// When what has changed since the last save must be saved.
    save_at: Option<Instant>,
    deleted: bool,
}

impl SharedWorld {
    pub fn new(
        relay: Arc<Relay>,
        game: &Game,
        number: u32,
        path: PathBuf,
        (host, guests): (Host, Option<GuestList>),
    ) -> Self {
        if let Some(log) = &relay.play_log {
            let cast =
                host.world().people().map(|person| json!({ "type": "person", "who": person.id() }));
            log.write(
                number,
                [play_log::heading(&game.id, host.world().pace())].into_iter().chain(cast),
            );
        }
        Self {
            keeper: Keeper::new(relay.clone(), game.kind, path.clone()),
            path,
            save_at: None,
            deleted: false,
            relay,
            number,
            host,
            vocabulary: (game.rules)().vocabulary(),
            sitters: BTreeMap::new(),
            guests,
            minds: Minds::default(),
            lent: None,
            calls: JoinSet::new(),
            tickets: BTreeMap::new(),
        }
    }

    pub async fn run(mut self, mailbox: mpsc::Receiver<Letter>) {
        // Declared after `self`, so a panic drops it first, and connections can tell that from a refusal.
        let mut letters = mailbox;
        let mut ticks = interval(TICK);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Skip);
        let relay = self.relay.clone();
        while !self.deleted && !relay.stopping.is_cancelled() {
            if self.sitters.is_empty() {
                self.save_now().await;
                match relay
                    .stopping
                    .run_until_cancelled(timeout(self.patience(), letters.recv()))
                    .await
                {
                    Some(Ok(Some(letter))) => self.read(letter),
                    _ if self.save_at.is_none() && relay.worlds.release(&self.path, &letters) => {
                        return;
                    }
                    _ => {}
                }
                ticks.reset();
            } else {
                tokio::select! {
                    due = ticks.tick() => {
                        self.tick();
                        self.relay.metrics.tick_lateness.observe(due.elapsed().as_secs_f64());
                    }
                    Some(letter) = letters.recv() => self.read(letter),
                    Some(Ok((id, text))) = self.calls.join_next() => {
                        self.tickets.remove(&id);
                        // If the mind has withdrawn, the host spends none of the question's tries.
                        self.follow_mind();
                        self.host.handle(Seat::HOUSE, ClientMessage::Reply { id, text });
                    }
                }
            }
            self.deliver();
        }
        let farewell = if self.deleted { Farewell::Deleted } else { Farewell::Stopping };
        if self.deleted {
            self.keeper.delete().await
        } else {
            self.save_now().await
        }
        relay.worlds.unsaved.fetch_or(!self.deleted && self.save_at.is_some(), Ordering::Relaxed);
        let links = std::mem::take(&mut self.sitters).into_values().flat_map(|sitter| sitter.link);
        links.for_each(|mut outbox| outbox.close(farewell.clone()));
    }

    /// How long it stays in memory while empty, with its clock stopped.
    fn patience(&self) -> Duration {
        let unclaimed = self.guests.as_ref().is_some_and(|guests| !guests.has_maker());
        match self.save_at {
            // It could not be saved, so it stays, and tries again.
            Some(_) => self.relay.flags.save_every,
            None if unclaimed => UNCLAIMED,
            None => Duration::from_secs(self.relay.flags.keep_empty.into()),
        }
    }

    fn save_within(&mut self, wait: Duration) {
        self.save_at = self.save_at.into_iter().chain([Instant::now() + wait]).min();
    }

    async fn save_now(&mut self) {
        if !self.keeper.finish().await || self.save_at.is_some() {
            self.keeper.save(&self.host, self.guests.as_ref());
            self.save_at = (!self.keeper.finish().await).then(Instant::now);
        }
    }

    fn tick(&mut self) {
        let now = Instant::now();
        for (seat, _) in self
            .sitters
            .extract_if(.., |_, sitter| sitter.link.as_ref().is_err_and(|&until| until <= now))
        {
            self.host.leave(seat);
        }
        self.follow_mind();
        self.host.tick();
        self.deliver();
        if !self.keeper.is_busy() && self.save_at.take_if(|at| *at <= now).is_some() {
            self.keeper.save(&self.host, self.guests.as_ref());
        } else {
            self.save_within(self.relay.flags.save_every);
        }
    }

    fn follow_mind(&mut self) {
        let Some((minds, offer)) = self.relay.mind.as_ref().map(Mind::standing) else { return };
        if offer != self.lent {
            self.lent = offer;
            self.host.handle(Seat::HOUSE, ClientMessage::Lend { mind: offer });
        }
        if minds != self.minds {
            self.minds = minds;
            self.tell_how_it_is_run(|_| true);
        }
    }

    fn read(&mut self, letter: Letter) {
        match letter {
            Letter::Arrive(seat, join, outbox) => self.arrive(seat, join, outbox),
            Letter::Message(seat, _) if !self.sitters.contains_key(&seat) => {}
            Letter::Message(
                seat,
                order @ (ClientMessage::Guests
                | ClientMessage::Remove { .. }
                | ClientMessage::NewInvite),
            ) if self.invite_for(seat).is_some() => {
                self.obey_maker(seat, order);
            }
            Letter::Message(seat, ClientMessage::DeleteWorld)
                if self.invite_for(seat).is_some() =>
            {
                self.deleted = true
            }
            Letter::Message(seat, message) => self.host.handle(seat, message),
            Letter::Drop(seat) => {
                if let Some(sitter) = self.sitters.get_mut(&seat) {
                    sitter.link = Err(
                        Instant::now() + Duration::from_secs(self.relay.flags.keep_seat.into())
                    );
                    self.host.handle(seat, ClientMessage::Present { here: false });
                    tracing::info!(world = self.number, seat = seat.0, "a player dropped");
                }
            }
        }
    }

    fn arrive(&mut self, seat: Seat, join: Join, mut outbox: Outbox) {
        let token = join.token.clone().unwrap_or_default();
        if let Some(Err(why)) =
            self.guests.as_ref().map(|guests| guests.check(&token, join.invite.as_deref()))
        {
            return outbox.close(why);
        }
        self.follow_mind();
        if self
            .guests
            .as_ref()
            .is_some_and(|guests| !guests.has_maker() || guests.invite_for(&token).is_some())
        {
            self.host.hand_over(TAB_TOKEN, &token);
        }
        self.sitters.insert(seat, Sitter { token: token.clone(), link: Ok(outbox) });
        self.host.handle(seat, ClientMessage::Join(join));
        self.deliver();
        // The host has no person for a refused greeting, nor for a seat that this one took over.
        for (other, sitter) in
            self.sitters.extract_if(.., |&other, _| self.host.person_at(other).is_none())
        {
            sitter
                .link
                .into_iter()
                .filter(|_| other != seat)
                .for_each(|mut outbox| outbox.close(Farewell::Replaced));
        }
        if self.sitters.contains_key(&seat) {
            self.guests.iter_mut().for_each(|guests| guests.enter(&token));
            // Who may enter is too dear to lose to a crash.
            self.save_within(Duration::ZERO);
            self.tell_how_it_is_run(|other| other == seat);
            if let Some(log) = &self.relay.play_log {
                log.write(
                    self.number,
                    [json!({ "type": "person", "who": self.host.person_at(seat), "player": true })],
                );
            }
            tracing::info!(
                world = self.number,
                seat = seat.0,
                players = self.sitters.len(),
                "a player joined"
            );
        }
    }

    fn invite_for(&self, seat: Seat) -> Option<&str> {
        self.guests.as_ref()?.invite_for(&self.sitters.get(&seat)?.token)
    }

    fn tell_how_it_is_run(&mut self, to: impl Fn(Seat) -> bool) {
        for seat in self.sitters.keys().copied().filter(|&seat| to(seat)).collect::<Vec<_>>() {
            let mut shared = Shared::default();
            (shared.minds, shared.invite) = (self.minds, self.invite_for(seat).map(String::from));
            self.send(seat, HostMessage::Shared(shared));
        }
    }

    /// Every seat but the maker's own, with its player's name.
    fn guests(&self) -> Vec<(Seat, String)> {
        let seats = self.sitters.keys().copied().filter(|&seat| self.invite_for(seat).is_none());
        seats
            .filter_map(|seat| {
                Some((
                    seat,
                    self.host.world().person(self.host.person_at(seat)?)?.name().to_owned(),
                ))
            })
            .collect()
    }

    fn obey_maker(&mut self, maker: Seat, order: ClientMessage) {
        let named = |name: &str| {
            self.guests()
                .into_iter()
                .find(|(_, guest)| guest == name)
                .map(|(seat, _)| self.sitters[&seat].token.clone())
        };
        match order {
            ClientMessage::NewInvite => self.guests.iter_mut().for_each(GuestList::new_invite),
            // Someone who has just left is missing from the list that follows, which is answer enough.
            ClientMessage::Remove { name } => {
                if let Some(token) = named(&name) {
                    self.guests.iter_mut().for_each(|guests| guests.remove(&token));
                    for (seat, sitter) in
                        self.sitters.extract_if(.., |_, sitter| sitter.token == token)
                    {
                        sitter
                            .link
                            .into_iter()
                            .for_each(|mut outbox| outbox.close(Farewell::Removed));
                        self.host.leave(seat);
                    }
                }
            }
            _ => {}
        }
        self.save_within(Duration::ZERO);
        let mut guests = Guests::default();
        guests.names = self.guests().into_iter().map(|(_, name)| name).collect();
        let token = self.sitters[&maker].token.clone();
        let makers: Vec<Seat> = self
            .sitters
            .iter()
            .filter(|(_, sitter)| sitter.token == token)
            .map(|(&seat, _)| seat)
            .collect();
        self.tell_how_it_is_run(|seat| makers.contains(&seat));
        self.send(maker, HostMessage::Guests(guests));
    }

    fn send(&mut self, seat: Seat, message: HostMessage) {
        if let Some(Sitter { link: Ok(outbox), .. }) = self.sitters.get_mut(&seat) {
            outbox.send(message);
        }
    }

    fn deliver(&mut self) {
        if let Some(log) = &self.relay.play_log {
            let trail = self.host.take_trace();
            log.write(
                self.number,
                trail.iter().filter_map(|record| play_log::anonymous(record, &self.vocabulary)),
            );
        }
        for (seat, message) in self.host.take_messages() {
            self.relay.metrics.questions.inc_by(matches!(message, HostMessage::Ask { .. }).into());
            match (seat, message, &self.relay.mind) {
                (Seat::HOUSE, HostMessage::Ask { id, prompt, .. }, Some(mind)) => {
                    let (ticket, answer) = mind.ask(prompt);
                    self.tickets.insert(id, ticket);
                    self.calls.spawn(async move {
                        (id, answer.await.ok().and_then(|answer| answer.outcome.text.ok()))
                    });
                }
                (Seat::HOUSE, HostMessage::Abandon { id, timed_out, .. }, _) => {
                    if let Some(ticket) = self.tickets.remove(&id) {
                        ticket.abandon(timed_out);
                    }
                }
                (seat, message, _) => self.send(seat, message),
            }
        }
    }
}
