//! Letting time pass quickly, while every active player waits or sleeps.
//!
//! Characters go on with the days that they have written. No call is out meanwhile, and only what
//! concerns a player is asked about, so an hour that is passed costs nothing.

use super::state::{Host, Player, Seat};
use crate::Tick;
use crate::facts::Waking;
use crate::numbers::seconds;
use crate::protocol::Refusal;
use crate::world::Life;

/// In one tick of the host, so that a game hour takes a second.
pub(super) const PASSING_TICKS: u32 = 60;
const LONGEST_WAIT_TICKS: Tick = seconds(24 * 60);

impl Host {
    /// Only a case has days to get through, and its trial waits for nobody.
    pub(super) fn check_time_can_pass(&self) -> Result<(), Refusal> {
        self.world.crime().ok_or(Refusal::UnknownAction)?;
        if self.world.trial.is_sitting() { Err(Refusal::WrongStage) } else { Ok(()) }
    }

    pub(super) fn begin_waiting(&mut self, seat: Seat, until: Tick) -> Result<(), Refusal> {
        self.check_time_can_pass()?;
        let now = self.world.now();
        if let Some(player) = self.players.get_mut(&seat).filter(|_| until > now) {
            player.waits_until = Some(until.min(now + LONGEST_WAIT_TICKS));
        }
        Ok(())
    }

    /// Whatever a player does ends their wait, or their sleep.
    pub(super) fn rouse(&mut self, seat: Seat) {
        let now = self.world.now();
        let Some(player) = self.players.get_mut(&seat) else { return };
        player.waits_until = None;
        let person = self.world.at_mut(player.person);
        if person.life == Life::Asleep {
            person.wake(Waking::Jolt, now);
        }
    }

    pub(super) fn end_waits_that_are_over(&mut self) {
        let world = &self.world;
        for player in self.players.values_mut() {
            player.waits_until.take_if(|until| world.now() >= *until || world.trial.is_sitting());
        }
    }

    pub(super) fn do_all_wait(&self) -> bool {
        let waits = |(_, player): (Seat, &Player)| {
            player.waits_until.is_some() || self.world.at(player.person).life == Life::Asleep
        };
        self.running && !self.world.trial.is_sitting() && self.active().all(waits)
    }

    pub(super) fn can_time_pass(&self) -> bool {
        self.do_all_wait() && self.calls.is_empty() && !self.is_anyone_due()
    }

    /// A tick has passed that took no real time. It must not count toward what is timed by the
    /// real clock: the ceiling on calls, and a player's being active.
    pub(super) fn discount_tick(&mut self) {
        let now = self.world.now();
        for player in self.players.values_mut() {
            player.last_input = now.min(player.last_input + 1);
            player.tally.put_off();
        }
        if let Some(house) = &mut self.house {
            house.tally.put_off();
        }
    }
}
