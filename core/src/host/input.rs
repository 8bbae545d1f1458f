//! A player's messages: those that act become intents, as a decision does.

use std::collections::BTreeSet;

use super::state::{Host, Player, Seat};
use crate::hooks::Order;
use crate::intent::{self, Actor, Intent, Utterance};
use crate::numbers::*;
use crate::protocol::{Aim, ClientMessage, HostMessage, Join, REVISION, Refusal, Stage, VERSION};
use crate::text::tidy;
use crate::trace::Cause;
use crate::world::Goal;
use crate::{Force, PersonId, Plight, Voice, people, senses, trial};

impl Host {
    pub(super) fn carry_out(&mut self, seat: Seat, message: ClientMessage) -> Result<(), Refusal> {
        let now = self.world.now();
        if seat == Seat::HOUSE {
            match message {
                ClientMessage::Lend { mind } => {
                    if let Some(house) = &mut self.house {
                        house.lent = mind;
                    }
                }
                ClientMessage::Reply { id, text } => self.take_reply(seat, id, text),
                ClientMessage::Writing { id, text } => self.take_writing(seat, id, &text),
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
            ClientMessage::Lend { mind } => player.lent = mind,
            ClientMessage::Reply { id, text } => self.take_reply(seat, id, text),
            ClientMessage::Writing { id, text } => self.take_writing(seat, id, &text),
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
            let checked =
                self.rules.admit(&join.traits).and(people::check_greeting(&self.world, join));
            checked.err().or((self.players.len() >= PLAYER_LIMIT).then_some(Refusal::WorldFull))
        }
    }

    fn join(&mut self, seat: Seat, join: Join) -> Result<(), Refusal> {
        if let Some(why) = self.objection_to(&join) {
            return Err(why);
        }
        let language = join.language.clone();
        let Join { knows_things, knows_trials, knows_later_parts, .. } = join;
        let earlier = self.seat_taken_by(&join).and_then(|seat| self.players.remove(&seat));
        let (person, tally) = match earlier {
            Some(player) => (player.person, player.tally),
            None => (people::admit(&mut self.world, join), Default::default()),
        };
        if let Some(other) = self.audition {
            people::bring_together(&mut self.world, person, other);
        }
        self.stop_steering(person);
        let player = Player {
            person,
            last_input: self.world.now(),
            present: true,
            next_line: 0,
            hands_free_at: 0,
            lent: None,
            benched_until: 0,
            tally,
            held_back_until: 0,
            awaited: vec![],
            introduced: BTreeSet::new(),
            in_view: vec![],
            language,
            things: knows_things.then(Default::default),
            inquiry: knows_trials.then(Default::default),
            knows_later_parts,
            waits_until: None,
        };
        self.players.insert(seat, player);
        let map = self.world.map();
        let map = if knows_later_parts { map.clone() } else { map.as_first_released() };
        self.outbox.push((
            seat,
            HostMessage::Welcome {
                version: VERSION,
                you: person,
                map,
                pace: self.world.pace(),
                revision: REVISION,
            },
        ));
        for id in self.world.at(person).met.clone() {
            self.introduce(seat, id);
        }
        self.send_view(seat);
        self.send_case(seat, person);
        Ok(())
    }

    fn play(&mut self, seat: Seat, who: PersonId, input: ClientMessage) -> Result<(), Refusal> {
        let is_alive = self.world.at(who).is_alive();
        let is_no_act = matches!(
            input,
            ClientMessage::Present { .. }
                | ClientMessage::Typing { on: false }
                | ClientMessage::Steer { heading: None }
        );
        if !is_no_act {
            self.rouse(seat);
        }
        let goal = match input {
            ClientMessage::Typing { on } => {
                self.world.at_mut(who).typing = on && is_alive;
                return Ok(());
            }
            ClientMessage::Steer { heading: None } => {
                self.stop_steering(who);
                return Ok(());
            }
            ClientMessage::Present { .. } => return Ok(()),
            _ if !is_alive => return Err(Refusal::Dead),
            ClientMessage::Say { text, to, voice } => {
                return self.say(seat, &text, to, voice, None);
            }
            ClientMessage::Cite { quote, .. } if !self.world.was_heard(&quote) => {
                return Err(Refusal::NeverSaid);
            }
            ClientMessage::Cite { quote, to, voice } => {
                return self.say(seat, &quote.words, Some(to), voice, Some(quote.speaker));
            }
            ClientMessage::Wait { until } => {
                self.begin_waiting(seat, until)?;
                return self.attempt(who, Intent::Stop);
            }
            ClientMessage::Sleep => self.check_time_can_pass().map(|()| Goal::Sleep)?,
            ClientMessage::CallTrial => {
                return trial::call_for(&mut self.world, who, Stage::Inquiry);
            }
            ClientMessage::CallVote => {
                return trial::call_for(&mut self.world, who, Stage::Hearing);
            }
            ClientMessage::Charge(charge) => return self.attempt(who, Intent::Charge(charge)),
            ClientMessage::Accuse { .. }
                if self.world.night.is_some() && self.knows_trials(seat) =>
            {
                return Err(Refusal::UnknownAction);
            }
            ClientMessage::Accuse { who: other } => {
                self.attempt(who, Intent::Accuse(other))?;
                self.send_events();
                self.send_case(seat, who);
                return Ok(());
            }
            ClientMessage::Perform { action, fields, aim } => {
                return self.perform(Order { who, action, fields, aim });
            }
            ClientMessage::Handle(handle) => return self.handle_thing(seat, handle),
            ClientMessage::Answer { offer, accepts: true } => {
                return self.attempt(who, Intent::Accept(offer));
            }
            ClientMessage::Answer { offer, accepts: false } => {
                return self.attempt(who, Intent::Refuse(offer));
            }
            ClientMessage::Steer { heading: Some(heading) } => Goal::Steer(heading),
            ClientMessage::WalkTo { tile } => Goal::WalkTo(tile),
            ClientMessage::Approach { who: other } => Goal::Approach(other),
            ClientMessage::Follow { who: other } => Goal::Follow(other),
            ClientMessage::Protect { who: charge } => Goal::Protect { charge, there: false },
            ClientMessage::HelpUp { who: fallen } => Goal::HelpUp(fallen),
            ClientMessage::Yield => return self.attempt(who, Intent::Yield(None)),
            ClientMessage::Strike { who: target } => {
                Goal::Attack { target, force: self.force_against(target).ok_or(Refusal::TooFast)? }
            }
            _ => return Ok(()),
        };
        self.attempt(who, Intent::Pursue(goal))
    }

    /// A player who turns on someone who is down means to kill them. None if they have only just fallen.
    fn force_against(&self, target: PersonId) -> Option<Force> {
        match self.world.person(target).and_then(|person| person.plight) {
            Some((Plight::Down, until)) => {
                let has_lain = self.world.now() + PLIGHT_TICKS >= until + MERCY_TICKS;
                has_lain.then_some(Force::ToTheDeath)
            }
            _ => Some(Force::OneBlow),
        }
    }

    pub(super) fn attempt(&mut self, who: PersonId, intent: Intent) -> Result<(), Refusal> {
        intent::attempt(&mut self.world, Actor::player(who), intent, self.rules.as_mut())
    }

    fn stop_steering(&mut self, who: PersonId) {
        self.world.at_mut(who).plan.take_if(|plan| matches!(plan.goal, Goal::Steer(_)));
    }

    fn say(
        &mut self,
        seat: Seat,
        text: &str,
        to: Option<PersonId>,
        voice: Voice,
        quoting: Option<String>,
    ) -> Result<(), Refusal> {
        let now = self.world.now();
        let words = tidy(text);
        let player = self.players.get_mut(&seat).ok_or(Refusal::NotJoined)?;
        let who = player.person;
        if words.is_empty() {
            return Err(Refusal::EmptyLine);
        }
        if words.chars().count() > LINE_CHARS {
            return Err(Refusal::LongLine);
        }
        if now < player.next_line {
            return Err(Refusal::TooFast);
        }
        if to.is_some_and(|other| other == who || !player.introduced.contains(&other)) {
            return Err(Refusal::NotInSight);
        }
        player.next_line = now + LINE_GAP_TICKS;
        let listeners = to.map_or_else(|| senses::called(&self.world, who, &words), |to| vec![to]);
        let utterance = Utterance { words, to, voice, turn: 0, is_parting: false, quoting };
        intent::speak(&mut self.world, who, utterance, Cause::PLAYER);
        self.await_answers(seat, &listeners);
        self.has_new_line = true;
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
        let force = match order.aim {
            Some(Aim::Person(target)) => self.force_against(target).unwrap_or_default(),
            _ => Force::OneBlow,
        };
        self.attempt(order.who, Intent::Perform(order, force))
    }
}
