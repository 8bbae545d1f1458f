//! A player's messages: each is checked, then takes the same way into the world as a decision.

use std::collections::BTreeSet;

use super::{Host, Player, Seat};
use crate::hooks::Order;
use crate::numbers::{LINE_CHARS, LINE_GAP_TICKS, NAME_CHARS, PLAYER_LIMIT, TICKS_PER_SECOND};
use crate::protocol::{Aim, ClientMessage, HostMessage, Join, Refusal, VERSION};
use crate::text::tidy;
use crate::trace::Cause;
use crate::world::{Plan, PlanAim};
use crate::{PersonId, Tile, Voice};

impl Host {
    pub(super) fn carry_out(&mut self, seat: Seat, message: ClientMessage) -> Result<(), Refusal> {
        let now = self.world.now();
        if seat == Seat::HOUSE {
            match message {
                ClientMessage::Lend { mind } => self.house = self.house.map(|_| mind),
                ClientMessage::Reply { id, text } => self.take_reply(seat, id, text),
                _ => return Err(Refusal::NotJoined),
            }
            return Ok(());
        }
        let Some(player) = self.players.get_mut(&seat) else {
            let ClientMessage::Join(join) = message else { return Err(Refusal::NotJoined) };
            return self.join(seat, join);
        };
        let who = player.person;
        // What a page sends by itself is no sign that anyone is playing.
        match message {
            ClientMessage::Join(_) => return Err(Refusal::AlreadyJoined),
            ClientMessage::Lend { mind } => player.mind = mind,
            ClientMessage::Reply { id, text } => self.take_reply(seat, id, text),
            ClientMessage::Relations => self.send_relations(seat),
            ClientMessage::Guests
            | ClientMessage::Remove { .. }
            | ClientMessage::Readmit { .. }
            | ClientMessage::Notes { .. }
            | ClientMessage::NewInvite
            | ClientMessage::DeleteWorld => {
                return Err(Refusal::NotTheMaker);
            }
            ClientMessage::Present { here: false } => {
                player.present = false;
                self.world.at_mut(who).typing = false;
                self.stop_steering(who);
            }
            input => {
                let is_new_second = now / TICKS_PER_SECOND > player.last_input / TICKS_PER_SECOND;
                player.present = true;
                player.last_input = now;
                if is_new_second && !matches!(input, ClientMessage::Present { .. }) {
                    let played_s = &mut self.world.at_mut(who).played_s;
                    *played_s = played_s.saturating_add(1);
                }
                return self.play(seat, who, input);
            }
        }
        Ok(())
    }

    fn seat_taken_by(&self, join: &Join) -> Option<Seat> {
        let mut players = self.players.iter();
        players
            .find(|(_, player)| self.world.at(player.person).answers_to(join))
            .map(|(&seat, _)| seat)
    }

    /// Why a greeting would be refused. It is [`Refusal::WorldFull`] only if a free seat would do.
    pub fn objection_to(&self, join: &Join) -> Option<Refusal> {
        let is_a_word = |name: &String| {
            (1..=NAME_CHARS).contains(&name.len()) && name.bytes().all(|b| b.is_ascii_alphabetic())
        };
        if join.version != VERSION {
            Some(Refusal::Version { speaks: VERSION })
        } else if !join.language.iter().all(is_a_word) {
            Some(Refusal::BadLanguage)
        } else if self.seat_taken_by(join).is_some() {
            None
        } else {
            let checked = self.rules.admit(&join.traits).and(self.world.check_greeting(join));
            checked.err().or((self.players.len() >= PLAYER_LIMIT).then_some(Refusal::WorldFull))
        }
    }

    fn join(&mut self, seat: Seat, join: Join) -> Result<(), Refusal> {
        if let Some(why) = self.objection_to(&join) {
            return Err(why);
        }
        let language = join.language.clone();
        let earlier = self.seat_taken_by(&join).and_then(|seat| self.players.remove(&seat));
        let (person, tally) = match earlier {
            Some(player) => (player.person, player.tally),
            None => (self.world.admit(join), Default::default()),
        };
        self.stop_steering(person);
        let player = Player {
            person,
            last_input: self.world.now(),
            present: true,
            next_line: 0,
            mind: None,
            benched_until: 0,
            tally,
            waiting_until: 0,
            introduced: BTreeSet::new(),
            in_view: vec![],
            language,
        };
        self.players.insert(seat, player);
        let map = self.world.map().clone();
        self.outbox.push((
            seat,
            HostMessage::Welcome {
                version: VERSION,
                you: person,
                map,
                pace: self.world.state.pace,
            },
        ));
        self.world.at(person).met.clone().into_iter().for_each(|id| self.introduce(seat, id));
        self.send_view(seat);
        self.send_case(seat, person);
        Ok(())
    }

    fn send_case(&mut self, seat: Seat, who: PersonId) {
        self.outbox.extend(self.world.case_for(who).map(|case| (seat, HostMessage::Case(case))));
    }

    fn play(&mut self, seat: Seat, who: PersonId, input: ClientMessage) -> Result<(), Refusal> {
        let alive = self.world.at(who).is_alive();
        let aim = match input {
            ClientMessage::Typing { on } => {
                self.world.at_mut(who).typing = on && alive;
                return Ok(());
            }
            ClientMessage::Steer { heading: None } => {
                self.stop_steering(who);
                return Ok(());
            }
            ClientMessage::Present { .. } => return Ok(()),
            _ if !alive => return Err(Refusal::Dead),
            ClientMessage::Say { text, to, voice } => return self.say(seat, who, &text, to, voice),
            ClientMessage::Accuse { who: other } => {
                self.world.accuse(who, self.in_sight(who, other)?)?;
                self.send_events();
                self.send_case(seat, who);
                return Ok(());
            }
            ClientMessage::Perform { action, fields, aim } => {
                return self.perform(Order { who, action, fields, aim });
            }
            ClientMessage::Steer { heading: Some(heading) } => PlanAim::Steer(heading),
            ClientMessage::WalkTo { tile } => PlanAim::WalkTo(self.on_map(tile)?),
            ClientMessage::Approach { who: other } => PlanAim::Approach(self.in_sight(who, other)?),
            ClientMessage::Follow { who: other } => PlanAim::Follow(self.in_sight(who, other)?),
            ClientMessage::Protect { who: other } => {
                PlanAim::Protect { charge: self.in_sight(who, other)?, there: false }
            }
            ClientMessage::Strike { who: other } => {
                PlanAim::Attack { target: self.in_sight(who, other)?, once: true }
            }
            _ => return Ok(()),
        };
        self.world.adopt(who, Plan::new(aim, Cause::PLAYER));
        Ok(())
    }

    fn stop_steering(&mut self, who: PersonId) {
        self.world.at_mut(who).plan.take_if(|plan| matches!(plan.aim, PlanAim::Steer(_)));
    }

    fn on_map(&self, tile: Tile) -> Result<Tile, Refusal> {
        self.world.map().part(tile).map(|_| tile).ok_or(Refusal::NoWay)
    }

    fn in_sight(&self, who: PersonId, other: PersonId) -> Result<PersonId, Refusal> {
        let seen = self
            .world
            .person(other)
            .filter(|seen| other != who && self.world.sees(who, seen.tile()));
        let seen = seen.ok_or(Refusal::NotInSight)?;
        if seen.is_alive() { Ok(other) } else { Err(Refusal::TargetDead) }
    }

    fn say(
        &mut self,
        seat: Seat,
        who: PersonId,
        text: &str,
        to: Option<PersonId>,
        voice: Voice,
    ) -> Result<(), Refusal> {
        let (now, line) = (self.world.now(), tidy(text));
        let player = self.players.get_mut(&seat).ok_or(Refusal::NotJoined)?;
        if line.is_empty() {
            return Err(Refusal::EmptyLine);
        }
        if line.chars().count() > LINE_CHARS {
            return Err(Refusal::LongLine);
        }
        if now < player.next_line {
            return Err(Refusal::TooFast);
        }
        if to.is_some_and(|other| other == who || !player.introduced.contains(&other)) {
            return Err(Refusal::NotInSight);
        }
        player.next_line = now + LINE_GAP_TICKS;
        self.world.speak(who, to, voice, line, Cause::PLAYER, 0);
        Ok(())
    }

    fn perform(&mut self, order: Order) -> Result<(), Refusal> {
        let vocabulary = self.rules.vocabulary();
        let known = |(field, value): (&String, &String)| {
            vocabulary.fields.get(field).is_some_and(|values| values.contains(value))
        };
        if !vocabulary.actions.contains(&order.action) || !order.fields.iter().all(known) {
            return Err(Refusal::UnknownAction);
        }
        match order.aim {
            Some(Aim::Person(other)) if other != order.who => {
                _ = self.in_sight(order.who, other)?
            }
            Some(Aim::Tile(tile)) => _ = self.on_map(tile)?,
            _ => {}
        }
        self.world.perform(&order, Cause::PLAYER, self.rules.as_mut())
    }
}
