//! Who gets a seat, as whom, and who gives one up.

use std::net::IpAddr;
use std::time::Duration;

use serde_json::json;
use tokio::time::Instant;
use unscripted_core::Seat;
use unscripted_core::numbers::PLAYER_LIMIT;
use unscripted_core::protocol::{ClientMessage, Farewell, HostMessage, Join, Refusal};

use super::SharedWorld;
use crate::outbox::Outbox;

/// A greeting, whose token is already a digest, and where it came from.
pub struct Arrival {
    pub seat: Seat,
    pub join: Join,
    pub outbox: Outbox,
    pub address: IpAddr,
}

pub(super) enum Link {
    Open(Box<Outbox>),
    /// The seat is kept until then.
    Dropped(Instant),
}

pub(super) struct Sitter {
    pub token: String,
    pub address: IpAddr,
    pub link: Link,
    /// When the player last did something. The world's own clock stops while nobody does.
    pub active_at: Instant,
    pub watches_guests: bool,
}

impl Sitter {
    pub fn is_connected(&self) -> bool {
        matches!(self.link, Link::Open(_))
    }

    pub fn send_off(self, why: Farewell) {
        if let Link::Open(mut outbox) = self.link {
            outbox.close(why);
        }
    }
}

impl SharedWorld {
    pub(super) fn arrive(&mut self, Arrival { seat, mut join, mut outbox, address }: Arrival) {
        let token = join.token.clone().unwrap_or_default();
        if let Some(guests) = &mut self.guests {
            let players = self.host.world().people().chain(self.host.world().absent());
            guests.keep_only(&players.filter_map(|player| player.token()).collect());
        }
        if let Some(guests) = &self.guests
            && let Err(why) = guests.check(&token, join.invite.as_deref())
        {
            return outbox.close(why);
        }
        self.follow_model();
        self.bequeath_to(&token);
        // A token is always the same person. Otherwise a new name would escape being muted, and
        // would bring a second accusation.
        let known =
            self.host.player_with(&token, &join.name).map(|person| person.name().to_owned());
        let is_new = known.is_none();
        join.name = known.unwrap_or(join.name);
        let refusal = self.host.objection_to(&join);
        let giving_way = match refusal {
            Some(Refusal::WorldFull) => self.seat_to_free(&token, address),
            _ => None,
        };
        if let Some(why) = refusal
            && giving_way.is_none()
        {
            return outbox.send(HostMessage::refused(why));
        }
        if is_new && let Err(why) = self.relay.addresses.take_name(address) {
            return outbox.close(why);
        }
        if let Some(other) = giving_way {
            self.unseat(other, Farewell::GaveWay);
        }

        let sitter = Sitter {
            token: token.clone(),
            address,
            link: Link::Open(Box::new(outbox)),
            active_at: Instant::now(),
            watches_guests: join.watches_guests,
        };
        self.sitters.insert(seat, sitter);
        self.host.handle(seat, ClientMessage::Join(join));
        self.deliver();
        // If this player was already seated elsewhere, the host has moved them, and that seat is empty.
        for (_, sitter) in self.sitters.extract_if(.., |&it, _| self.host.person_at(it).is_none()) {
            sitter.send_off(Farewell::Replaced);
        }
        self.welcome(seat, &token);
    }

    fn welcome(&mut self, seat: Seat, token: &str) {
        let Some(person) = self.host.person_at(seat) else { return };
        if let Some(guests) = &mut self.guests {
            guests.enter(token);
        }
        if self.invite_for(seat).is_some() {
            self.host.never_forget(person);
        }
        // Saved at once, so that a crash cannot lose who may enter.
        self.save_within(Duration::ZERO);
        self.tell_how_it_is_run(|other| other == seat);
        self.tell_of_guests();
        if let Some(log) = &self.relay.play_log {
            log.write(self.number, [json!({ "type": "person", "who": person, "player": true })]);
        }
        let players = self.sitters.len();
        tracing::info!(world = self.number, seat = seat.0, players, "a player joined");
    }

    /// The first to join an imported world comes back as whoever played or made it before.
    fn bequeath_to(&mut self, token: &str) {
        let Some(earlier) = self.guests.as_ref().and_then(|guests| guests.bequest(token)) else {
            return;
        };
        self.host.hand_over(earlier, token);
    }

    /// A dropped seat goes first, and then one that has long been idle. A player at play gives way
    /// only to the maker, or if their address holds more than half of all the seats.
    fn seat_to_free(&self, token: &str, address: IpAddr) -> Option<Seat> {
        let is_maker = self.guests.as_ref().is_some_and(|guests| guests.is_maker(token));
        let long_idle = Duration::from_secs(self.relay.flags.idle_seat.into());
        let seats_of = |from: IpAddr| self.sitters.values().filter(|it| it.address == from).count();
        let may_go = |&(&seat, sitter): &(&Seat, &Sitter)| {
            let crowds_out =
                sitter.address != address && seats_of(sitter.address) > PLAYER_LIMIT / 2;
            let is_idle = sitter.active_at.elapsed() >= long_idle;
            !sitter.is_connected()
                || (self.invite_for(seat).is_none() && (is_idle || is_maker || crowds_out))
        };
        let first = self.sitters.iter().filter(may_go);
        first.min_by_key(|(_, it)| (it.is_connected(), it.active_at)).map(|(&seat, _)| seat)
    }

    pub(super) fn unseat(&mut self, seat: Seat, why: Farewell) {
        if let Some(sitter) = self.sitters.remove(&seat) {
            sitter.send_off(why);
            self.host.leave(seat);
        }
    }

    pub(super) fn drop_link(&mut self, seat: Seat) {
        let kept = Duration::from_secs(self.relay.flags.keep_seat.into());
        let Some(sitter) = self.sitters.get_mut(&seat) else { return };
        sitter.link = Link::Dropped(Instant::now() + kept);
        self.host.handle(seat, ClientMessage::Present { here: false });
        self.tell_of_guests();
        tracing::info!(world = self.number, seat = seat.0, "a player dropped");
    }

    pub(super) fn free_lapsed_seats(&mut self, now: Instant) {
        let has_lapsed =
            |sitter: &Sitter| matches!(sitter.link, Link::Dropped(until) if until <= now);
        for (seat, _) in self.sitters.extract_if(.., |_, sitter| has_lapsed(sitter)) {
            self.host.leave(seat);
        }
    }
}
