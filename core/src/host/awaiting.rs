//! A player who has spoken to someone learns what came of it: an answer, or why there is none.

use super::state::{Host, Seat};
use crate::numbers::{NORMAL_RANGE, seconds};
use crate::protocol::{Event, HostMessage, Silence};
use crate::trace::DeedId;
use crate::{PersonId, Tick};

/// After this long without a word or a sign of typing, another player is taken to say nothing.
const PLAYER_PATIENCE_TICKS: Tick = seconds(15);

/// An answer that a player waits for. They wait for one at most from each person.
pub(super) struct Awaited {
    from: PersonId,
    line: DeedId,
    since: Tick,
    /// The listener's last call gave no decision.
    has_failed: bool,
    /// The reason for the wait that the player was last given.
    told: Option<Silence>,
}

/// How a wait stands.
enum Wait {
    GoesOn(Option<Silence>),
    Over(Silence),
}

impl Host {
    /// A player's line has just been spoken, and is the world's latest deed.
    pub(super) fn await_answers(&mut self, seat: Seat, listeners: &[PersonId]) {
        let line = DeedId(self.world.deeds_done);
        let since = self.world.now();
        for &from in listeners {
            let has_words =
                |(who, event): &(PersonId, Event)| *who == from && event.words.is_some();
            let has_heard = match self.world.mind(from) {
                Some(mind) => mind.is_deciding_about(line),
                None => self.world.events.iter().any(has_words),
            };
            let Some(player) = self.players.get_mut(&seat) else { return };
            // The line may only have been overheard by someone whom the player has never met.
            if player.introduced.contains(&from) {
                player.awaited.retain(|awaited| awaited.from != from);
                let told = (!has_heard).then_some(Silence::Unheard);
                player.awaited.push(Awaited { from, line, since, has_failed: false, told });
            }
        }
    }

    /// A line that reaches a player, and is for nobody else, is the answer.
    pub(super) fn note_event(&mut self, seat: Seat, event: &Event) {
        let Some(player) = self.players.get_mut(&seat) else { return };
        let speaker = event.actor.and_then(|who| self.world.person(who)?.character.as_ref());
        // It may be the answer to an earlier line.
        let is_still_to_come =
            |line: DeedId| speaker.is_some_and(|speaker| speaker.has_yet_to_answer(line));
        if event.words.is_some() && event.target.is_none_or(|to| to == player.person) {
            player.awaited.retain(|it| Some(it.from) != event.actor || is_still_to_come(it.line));
        }
    }

    /// A character's call has ended.
    pub(super) fn note_call(&mut self, who: PersonId, has_failed: bool) {
        let all = self.players.values_mut().flat_map(|player| &mut player.awaited);
        for awaited in all.filter(|awaited| awaited.from == who) {
            awaited.has_failed = has_failed;
        }
    }

    pub(super) fn tell_of_silences(&mut self) {
        let waiting = self.players.iter().filter(|(_, player)| !player.awaited.is_empty());
        for seat in waiting.map(|(&seat, _)| seat).collect::<Vec<_>>() {
            let Some(player) = self.players.get_mut(&seat) else { continue };
            let mut all = std::mem::take(&mut player.awaited);
            all.retain_mut(|awaited| {
                let (why, goes_on) = match self.wait(seat, awaited) {
                    Wait::GoesOn(why) => (why.filter(|&why| Some(why) != awaited.told), true),
                    Wait::Over(why) => (Some(why), false),
                };
                if let Some(why) = why {
                    awaited.told = Some(why);
                    self.outbox.push((seat, HostMessage::Unanswered { who: awaited.from, why }));
                }
                goes_on
            });
            self.players.entry(seat).and_modify(|player| player.awaited = all);
        }
    }

    fn wait(&self, seat: Seat, awaited: &Awaited) -> Wait {
        let world = &self.world;
        let player = &self.players[&seat];
        let waited = world.now() - awaited.since;
        if awaited.told == Some(Silence::Unheard) {
            return Wait::Over(Silence::Unheard);
        }
        let Some(listener) = world.person(awaited.from).filter(|it| it.is_alive()) else {
            return Wait::Over(Silence::Parted);
        };
        let is_deciding = match world.mind(listener.id) {
            Some(mind) => mind.is_deciding_about(awaited.line),
            None => waited < PLAYER_PATIENCE_TICKS,
        };
        // Where nobody is seen to think, an early "says nothing" would tell a character from a player.
        let would_tell_apart = self.players.len() > 1
            && !world.pacing().shows_thinking
            && waited < PLAYER_PATIENCE_TICKS;
        let is_held_up = (listener.is_character() || !self.has_a_model())
            && awaited.told.is_none()
            && waited >= world.pacing().answer_patience_ticks
            && world.open_question(listener.id).is_none()
            && player.held_back_until <= awaited.since;
        if !listener.is_awake() {
            Wait::Over(Silence::Unheard)
        } else if listener.typing {
            Wait::GoesOn(None)
        } else if is_deciding && !self.has_a_model() && self.players.len() == 1 {
            Wait::GoesOn(Some(Silence::NoModel))
        } else if is_deciding && awaited.has_failed {
            Wait::GoesOn(Some(Silence::Retrying))
        } else if is_deciding {
            let why = if self.has_a_model() { Silence::Busy } else { Silence::NoModel };
            Wait::GoesOn(is_held_up.then_some(why))
        } else if would_tell_apart {
            Wait::GoesOn(None)
        } else if awaited.has_failed {
            Wait::Over(Silence::Failed)
        } else if world.earshot(listener.tile(), world.at(player.person).tile()) > NORMAL_RANGE {
            Wait::Over(Silence::Parted)
        } else {
            Wait::Over(Silence::Chosen)
        }
    }
}
