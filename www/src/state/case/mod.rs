//! A world's crime, from the first question to the epilogue. Nothing here knows the truth before
//! the host tells it.

pub mod banner;
mod charge;
mod claims;
pub mod number;
pub mod outcome;
pub mod passing;
pub mod playback;

use unscripted_core::Tick;
use unscripted_core::numbers::TICKS_PER_SECOND;
use unscripted_core::protocol::{ClientMessage, Epilogue, Inquiry, Stage};

use super::screen::Panel;
use super::story::{Slot, TICKED};
use super::{Effect, State};
use crate::told::{Text, told};
use crate::words::name_of;
use playback::Playback;

/// While no model is lent, the host puts a stage's end off by this much at a time.
const PUT_OFF_TICKS: Tick = 5 * TICKS_PER_SECOND;
/// So this long without that means that it has one again.
const PUT_OFF_S: f64 = 6.0;

#[derive(Default)]
pub struct Crime {
    /// None in a world that has no crime.
    pub inquiry: Option<Inquiry>,
    pub epilogue: Option<Epilogue>,
    /// While there is one, it is drawn in place of the world.
    pub playback: Option<Playback>,
    /// A search has turned something up since the notebook was last opened.
    pub has_new_finds: bool,
    /// The end of the wait that the player chose, which may be further off than one wait can be.
    wait_ends: Tick,
    put_off_until_s: f64,
}

impl Crime {
    pub fn stage(&self) -> Option<Stage> {
        self.inquiry.as_ref().map(|inquiry| inquiry.stage)
    }

    /// The player stands at the hearing, where all hear whatever is not whispered.
    pub fn is_before_court(&self) -> bool {
        self.inquiry.as_ref().is_some_and(|it| it.stage == Stage::Hearing && it.is_at_court)
    }
}

impl State {
    pub(super) fn take_inquiry(&mut self, inquiry: Inquiry) {
        let Inquiry { stage, until, waits_until, .. } = inquiry;
        let court = told(Text::Place, &inquiry.court);
        match self.crime.inquiry.replace(inquiry) {
            None => {}
            Some(earlier) if earlier.stage != stage => {
                if matches!(stage, Stage::Summons | Stage::Hearing | Stage::Vote) {
                    self.narrate(t!(format!("log-{}", name_of(stage)), place = court));
                }
            }
            Some(earlier) => {
                if (1..=PUT_OFF_TICKS).contains(&until.saturating_sub(earlier.until)) {
                    self.crime.put_off_until_s = self.now_s + PUT_OFF_S;
                }
                if let (Some(ended), None) = (earlier.waits_until, waits_until) {
                    self.follow_wait(ended);
                }
            }
        }
        self.save_soon();
        self.ask(Effect::InquiryChanged);
    }

    /// It comes on every connection, and opens by itself only once.
    pub(super) fn take_epilogue(&mut self, epilogue: Epilogue) {
        if !self.story.jottings.has(Slot::Epilogue) {
            self.jot(Slot::Epilogue.key(), TICKED);
            self.narrate(outcome::verdict(&epilogue));
            self.open(Panel::Epilogue);
        }
        self.crime.epilogue = Some(epilogue);
        self.ask(Effect::InquiryChanged);
    }

    pub fn jot(&mut self, key: String, text: &str) {
        self.story.jottings.write(key, text);
        self.save_soon();
    }

    /// Whether the player has asked for the next stage.
    pub fn has_called(&self) -> bool {
        self.crime.inquiry.as_ref().is_some_and(|it| it.callers.contains(&self.my_name()))
    }

    pub fn call_trial(&mut self) {
        let key = if self.link.is_shared() { "trial-call-sure-shared" } else { "trial-call-sure" };
        self.ask_first(t!(key), t!("trial-ring"), ClientMessage::CallTrial);
    }

    pub fn call_vote(&mut self) {
        if self.has_charged() {
            self.send(ClientMessage::CallVote);
        } else {
            self.ask_first(t!("vote-call-sure"), t!("vote-call"), ClientMessage::CallVote);
        }
    }

    pub fn walk_to_court(&mut self) {
        let Some(inquiry) = &self.crime.inquiry else { return };
        if let Some(court) = self.map.places().iter().find(|place| place.name == inquiry.court) {
            self.send(ClientMessage::WalkTo { tile: court.at });
        }
    }
}
