//! One shared world: a [`Host`], its clock, and the seats at it.

mod maker;
mod seats;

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

pub use self::seats::Arrival;
use self::seats::{Link, Sitter};
use crate::Relay;
use crate::guest_list::GuestList;
use crate::keeping::{Keeper, SavedNotes};
use crate::model::Model;
use crate::play_log;

const TICK: Duration = Duration::from_millis(1000 / TICKS_PER_SECOND as u64);
/// How long a private world waits for a good greeting from its maker.
const UNCLAIMED: Duration = Duration::from_secs(2);

/// How long a world that must leave memory waits for its last connections to end.
const GIVING_WAY: Duration = Duration::from_millis(50);

pub enum Letter {
    Arrive(Box<Arrival>),
    Message(Seat, ClientMessage),
    Drop(Seat),
    /// Another world needs this one's place in memory. It leaves only if it is empty, unless it is
    /// `crowding`: one of too many that one address has opened.
    GiveWay {
        crowding: bool,
    },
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
    /// What the relay's own model last offered the host.
    lent: Option<Capacity>,
    /// The relay's own calls under way.
    calls: JoinSet<(DecisionId, Option<String>)>,
    tickets: BTreeMap<DecisionId, Ticket>,
    path: PathBuf,
    keeper: Keeper,
    /// When what has changed since the last save must be saved.
    save_at: Option<Instant>,
    deleted: bool,
    /// It leaves memory as soon as it is saved.
    is_giving_way: bool,
}

impl SharedWorld {
    pub fn new(
        relay: Arc<Relay>,
        game: &Game,
        number: u32,
        path: PathBuf,
        (host, SavedNotes { guests, of_tab }): (Host, SavedNotes),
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
            keeper: Keeper::new(relay.clone(), game.clone(), path.clone(), of_tab),
            path,
            save_at: None,
            deleted: false,
            is_giving_way: false,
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
                if self.save_at.is_some() {
                    self.stay();
                }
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
                        // First, so that a call lost because the model stopped does not count as a failed try.
                        self.follow_model();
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
        if !self.deleted && self.save_at.is_some() {
            relay.worlds.unsaved.store(true, Ordering::Relaxed);
        }
        for sitter in std::mem::take(&mut self.sitters).into_values() {
            sitter.send_off(farewell.clone());
        }
    }

    /// How long it stays in memory while empty, with its clock stopped.
    fn patience(&self) -> Duration {
        let unclaimed = self.guests.as_ref().is_some_and(|guests| !guests.has_maker());
        match self.save_at {
            // It could not be saved, so it stays, and tries again.
            Some(_) => self.relay.flags.save_every,
            None if self.is_giving_way => GIVING_WAY,
            None if unclaimed => UNCLAIMED,
            None => Duration::from_secs(self.relay.flags.keep_empty.into()),
        }
    }

    fn save_within(&mut self, wait: Duration) {
        let deadline = Instant::now() + wait;
        self.save_at = Some(self.save_at.map_or(deadline, |earlier| earlier.min(deadline)));
    }

    async fn save_now(&mut self) {
        if !self.keeper.finish().await || self.save_at.is_some() {
            self.keeper.save(&self.host, self.guests.as_ref());
            self.save_at = (!self.keeper.finish().await).then(Instant::now);
        }
    }

    fn tick(&mut self) {
        let now = Instant::now();
        self.free_lapsed_seats(now);
        self.follow_model();
        self.pass_on_writing();
        self.host.tick();
        self.deliver();
        if !self.keeper.is_busy() && self.save_at.take_if(|at| *at <= now).is_some() {
            self.keeper.save(&self.host, self.guests.as_ref());
        } else {
            self.save_within(self.relay.flags.save_every);
        }
    }

    fn follow_model(&mut self) {
        let Some((minds, offer)) = self.relay.model.as_ref().map(Model::standing) else { return };
        if offer != self.lent {
            self.lent = offer;
            self.host.handle(Seat::HOUSE, ClientMessage::Lend { mind: offer });
        }
        if minds != self.minds {
            self.minds = minds;
            self.tell_how_it_is_run(|_| true);
        }
    }

    fn pass_on_writing(&mut self) {
        for (&id, ticket) in &mut self.tickets {
            if let Some(text) = ticket.new_writing() {
                self.host.handle(Seat::HOUSE, ClientMessage::Writing { id, text });
            }
        }
    }

    fn read(&mut self, letter: Letter) {
        match letter {
            Letter::Arrive(arrival) => {
                self.arrive(*arrival);
                self.stay();
            }
            Letter::Message(seat, message) => self.hear(seat, message),
            Letter::Drop(seat) => {
                self.drop_link(seat);
                self.relay.worlds.note(&self.path, self.is_empty());
            }
            Letter::GiveWay { crowding } if crowding || self.is_empty() => {
                self.is_giving_way = true;
                let limit = self.relay.flags.max_worlds;
                for seat in self.sitters.keys().copied().collect::<Vec<_>>() {
                    self.unseat(seat, Farewell::TooManyWorlds { limit });
                }
            }
            Letter::GiveWay { .. } => self.stay(),
        }
    }

    fn is_empty(&self) -> bool {
        !self.sitters.values().any(Sitter::is_connected)
    }

    /// Keeps the world in memory. One that cannot be saved is not listed as empty, so that it is not
    /// asked to leave again.
    fn stay(&mut self) {
        self.is_giving_way = false;
        let is_stuck = self.sitters.is_empty() && self.save_at.is_some();
        self.relay.worlds.keep(&self.path, self.is_empty() && !is_stuck);
    }

    fn hear(&mut self, seat: Seat, message: ClientMessage) {
        let Some(sitter) = self.sitters.get_mut(&seat) else { return };
        let is_automatic = matches!(
            message,
            ClientMessage::Lend { .. }
                | ClientMessage::Reply { .. }
                | ClientMessage::Writing { .. }
                | ClientMessage::Present { here: false }
        );
        if !is_automatic {
            sitter.active_at = Instant::now();
        }
        if let Some(message) = self.obey_maker(seat, message) {
            self.host.handle(seat, message);
            self.host.ask_at_once();
        }
    }

    fn send(&mut self, seat: Seat, message: HostMessage) {
        if let Some(Sitter { link: Link::Open(outbox), .. }) = self.sitters.get_mut(&seat) {
            outbox.send(message);
        }
    }

    fn deliver(&mut self) {
        if let Some(log) = &self.relay.play_log {
            let trail = self.host.take_trace();
            let map = self.host.world().map();
            let anonymous = |record| play_log::anonymous(record, &self.vocabulary, map);
            log.write(self.number, trail.iter().filter_map(anonymous));
        }
        for (seat, message) in self.host.take_messages() {
            match message {
                HostMessage::Ask { .. } => _ = self.relay.metrics.questions.inc(),
                // The truth is out, so a crash must not bring the trial back.
                HostMessage::Epilogue(_) => self.save_within(Duration::ZERO),
                _ => {}
            }
            match (seat, message, &self.relay.model) {
                (Seat::HOUSE, HostMessage::Ask { id, prompt, .. }, Some(model)) => {
                    let (ticket, answer) = model.ask(prompt);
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
