//! When a command has played out, and the world can wait for the next.
//!
//! It reads the audit trail to learn who has yet to decide. That sets how long the world runs,
//! and nothing of it is printed.

use std::collections::{BTreeMap, BTreeSet};

use unscripted_core::numbers::TICKS_PER_SECOND;
use unscripted_core::protocol::{ClientMessage, Event, HostMessage, Pose, Silence, Stage, View};
use unscripted_core::trace::{DeedId, Entry, Record};
use unscripted_core::{PersonId, Tick};

use super::known::Known;
use crate::players::ticks;

/// Nothing must have been under way for this long.
const QUIET_TICKS: Tick = TICKS_PER_SECOND;
/// The longest that the player's own walk or work is waited for.
const ACTION_TICKS: Tick = ticks(180);
/// The same for an answer that is due to them, after that. The ceiling can hold one back a minute.
const ANSWER_TICKS: Tick = ticks(75);
/// The same for a witness to be asked, and for whatever others in sight are about to say.
const BYSTANDER_TICKS: Tick = ticks(12);
/// The host ends a night's sleep and each stage of a trial sooner than this.
const CASE_TICKS: Tick = ticks(30 * 60);

#[derive(Default)]
pub struct Settling {
    began: Tick,
    /// A `wait` lasts until then, unless something befalls the player.
    waits_until: Tick,
    is_refused: bool,
    /// When the player was last walking or at work, and when anything was last under way.
    last_active: Tick,
    last_busy: Tick,
    /// They are searching, or forcing a lock.
    is_at_work: bool,
    is_following: bool,
    last_deed: Option<DeedId>,
    /// Those who were spoken to, and have yet to answer.
    awaited: BTreeSet<PersonId>,
    /// Those whom the player's deeds call on to decide, and whether each has yet to be asked.
    concerned: BTreeMap<PersonId, bool>,
    /// Those whose question is with the model.
    deciding: BTreeSet<PersonId>,
    /// Those of the concerned whose last step brought them nearer.
    nearing: BTreeSet<PersonId>,
}

/// The player is passing time, or the trial is waiting for others.
fn has_nothing_to_do(known: &Known) -> bool {
    let Some(inquiry) = &known.inquiry else { return false };
    let is_asleep =
        known.seen(known.me).is_some_and(|me| me.pose == Pose::Asleep && me.plight.is_none());
    let has_called = inquiry.callers.iter().any(|name| name == known.own_name());
    match inquiry.stage {
        // One who is elsewhere has yet to decide whether to come.
        Stage::Summons => inquiry.is_at_court,
        Stage::Hearing => has_called || inquiry.floor.is_some(),
        Stage::Vote | Stage::Count => true,
        _ => has_called || is_asleep || inquiry.waits_until.is_some(),
    }
}

impl Settling {
    pub fn begin(&mut self, message: Option<&ClientMessage>, wait_ticks: Tick, known: &Known) {
        let now = known.now;
        *self = Self {
            began: now,
            waits_until: now + wait_ticks,
            last_active: now,
            last_busy: now,
            is_following: message.map_or(self.is_following, |it| match it {
                ClientMessage::Say { .. } | ClientMessage::Cite { .. } => self.is_following,
                _ => matches!(it, ClientMessage::Follow { .. } | ClientMessage::Protect { .. }),
            }),
            deciding: std::mem::take(&mut self.deciding),
            ..Self::default()
        };
        if let Some(
            ClientMessage::Say { to: Some(who), .. } | ClientMessage::Cite { to: who, .. },
        ) = message
        {
            self.awaited.insert(*who);
        }
    }

    pub fn was_refused(&self) -> bool {
        self.is_refused
    }

    pub fn note_record(&mut self, Record { who, entry, .. }: &Record, known: &Known) {
        match entry {
            Entry::Deed { id, .. } => self.last_deed = (*who == known.me).then_some(*id),
            Entry::Perceived { deed, .. } if self.last_deed == Some(*deed) => {
                self.concerned.insert(*who, true);
            }
            Entry::Asked { .. } => {
                self.deciding.insert(*who);
                self.concerned.entry(*who).and_modify(|is_due| *is_due = false);
            }
            Entry::Decided { .. }
            | Entry::Failed { .. }
            | Entry::Unusable { .. }
            | Entry::Abandoned { .. } => _ = self.deciding.remove(who),
            _ => {}
        }
    }

    pub fn note_message(&mut self, message: &HostMessage, known: &Known) {
        match message {
            HostMessage::Event(event) => self.note_event(event, known),
            HostMessage::View(view) => self.note_steps(view, known),
            HostMessage::Refused { .. } => {
                self.is_refused = true;
                self.is_at_work = false;
            }
            HostMessage::Unanswered { why: Silence::Busy | Silence::Retrying, .. } => {}
            HostMessage::Unanswered { who, .. } => _ = self.awaited.remove(who),
            _ => {}
        }
    }

    fn note_event(&mut self, event: &Event, known: &Known) {
        let is_mine = event.actor == Some(known.me);
        let is_at_me = event.target == Some(known.me);
        match event.kind.as_str() {
            "search" | "force" if is_mine => self.is_at_work = true,
            "found" | "break" if is_mine => self.is_at_work = false,
            "down" | "death" if is_at_me => self.is_at_work = false,
            "speech" if event.words.is_some() && (is_at_me || event.target.is_none()) => {
                self.awaited.retain(|&who| Some(who) != event.actor);
            }
            _ => {}
        }
        if is_at_me && !is_mine {
            self.waits_until = 0;
        }
    }

    fn note_steps(&mut self, view: &View, known: &Known) {
        let here = known.here();
        let stepped = view.people.iter().filter(|seen| self.concerned.contains_key(&seen.id));
        for (seen, was) in stepped.filter_map(|seen| Some((seen, known.seen(seen.id)?.tile))) {
            if seen.pose != Pose::Walking || seen.tile.distance(here) > was.distance(here) {
                self.nearing.remove(&seen.id);
            } else if seen.tile != was {
                self.nearing.insert(seen.id);
            }
        }
    }

    /// Asked once before each tick.
    pub fn goes_on(&mut self, known: &Known) -> bool {
        let now = known.now;
        let is_walking = known.seen(known.me).is_some_and(|me| me.pose == Pose::Walking);
        let limit = if self.is_following { BYSTANDER_TICKS } else { ACTION_TICKS };
        let is_active = (is_walking || self.is_at_work) && now < self.began + limit;
        if is_active || (has_nothing_to_do(known) && now < self.began + CASE_TICKS) {
            self.last_active = now;
        }
        let is_about_to_speak = |who: &PersonId| {
            self.deciding.contains(who) || known.seen(*who).is_some_and(|seen| seen.typing)
        };
        let is_answer_due =
            !self.awaited.is_empty() || self.concerned.keys().any(is_about_to_speak);
        // Whoever only waits has asked for no more than that, unless they were spoken to.
        let is_astir = self.waits_until <= self.began
            && (self.concerned.values().any(|&is_due| is_due)
                || self.nearing.iter().any(|&who| known.seen(who).is_some())
                || known.others().iter().any(|seen| is_about_to_speak(&seen.id)));
        let idle = now - self.last_active;
        if idle == 0
            || (is_answer_due && idle < ANSWER_TICKS)
            || (is_astir && idle < BYSTANDER_TICKS)
        {
            self.last_busy = now;
        }
        now < self.waits_until || now < self.last_busy + QUIET_TICKS
    }
}
