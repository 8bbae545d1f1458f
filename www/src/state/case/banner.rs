//! What the banner says: that time is passing, or how the trial stands.

use unscripted_core::numbers::TICKS_PER_SECOND;
use unscripted_core::protocol::{Inquiry, Stage, Vote};

use crate::state::State;
use crate::told::{Text, called, told};
use crate::words::listed;

/// One of the banner's buttons.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    StopWaiting,
    CallTrial,
    WalkToCourt,
    Charge,
    CallVote,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Banner {
    pub title: String,
    /// It may change every second.
    pub detail: String,
    /// Each with its label. The first is the likeliest.
    pub steps: Vec<(Step, String)>,
}

/// "Osric 3 · nobody 1", in the order of their first votes.
pub fn tally(votes: &[Vote]) -> String {
    let mut counts = vec![];
    for (index, vote) in votes.iter().enumerate() {
        let is_alike = |other: &&Vote| other.guilty == vote.guilty;
        if !votes[..index].iter().any(|other| is_alike(&other)) {
            let name = vote.guilty.as_deref().map_or_else(|| t!("nobody"), called);
            counts.push(format!("{name}\u{a0}{}", votes.iter().filter(is_alike).count()));
        }
    }
    counts.join(" · ")
}

/// "Called by Pip, Wren."
pub fn callers(inquiry: &Inquiry) -> String {
    let names: Vec<&str> = inquiry.callers.iter().map(String::as_str).collect();
    t!("trial-callers", count = names.len(), names = listed(&names))
}

impl State {
    pub fn banner(&self) -> Option<Banner> {
        let inquiry = self.crime.inquiry.as_ref()?;
        if !matches!(inquiry.stage, Stage::Inquiry | Stage::Closed) {
            return Some(self.banner_of_trial(inquiry));
        }
        if let Some(title) = self.passing_in_words() {
            let detail = t!(if self.link.is_shared() { "passing-shared" } else { "passing-alone" });
            let steps = vec![(Step::StopWaiting, t!("passing-stop"))];
            return Some(Banner { title, detail, steps });
        }
        (inquiry.stage == Stage::Inquiry && !inquiry.callers.is_empty()).then(|| Banner {
            title: t!("banner-called"),
            detail: callers(inquiry),
            steps: if self.has_called() {
                vec![]
            } else {
                vec![(Step::CallTrial, t!("trial-call"))]
            },
        })
    }

    fn banner_of_trial(&self, inquiry: &Inquiry) -> Banner {
        let place = told(Text::Place, &inquiry.court);
        let count = inquiry.awaited;
        let (title, mut detail) = match inquiry.stage {
            Stage::Summons => (t!("banner-summons"), t!("banner-coming", count = count)),
            Stage::Hearing => (self.title_of_hearing(inquiry), self.time_of_hearing(inquiry)),
            Stage::Vote => (t!("banner-vote"), t!("banner-deciding", count = count)),
            _ => (t!("banner-count"), tally(&inquiry.votes)),
        };
        if inquiry.stage < Stage::Count && self.trial_waits_for_a_model() {
            detail = t!("banner-no-model");
        }
        let mut steps = vec![];
        if !inquiry.is_at_court {
            steps.push((Step::WalkToCourt, t!("banner-walk", place = place)));
        } else if inquiry.stage == Stage::Summons {
            steps.push((Step::Charge, t!("charge-prepare")));
        } else if inquiry.stage == Stage::Hearing {
            let label = t!(if self.has_charged() { "charge-again" } else { "charge" });
            steps.push((Step::Charge, label));
            if !self.has_called() {
                let place = usize::from(!self.has_charged());
                steps.insert(place, (Step::CallVote, t!("vote-call")));
            }
        }
        Banner { title, detail, steps }
    }

    fn title_of_hearing(&self, inquiry: &Inquiry) -> String {
        match &inquiry.floor {
            Some(name) => t!("banner-floor", name = called(name)),
            None if self.has_called() => t!("banner-vote-called"),
            None => t!("banner-hearing"),
        }
    }

    fn time_of_hearing(&self, inquiry: &Inquiry) -> String {
        let seconds = inquiry.until.saturating_sub(self.scene.tick).div_ceil(TICKS_PER_SECOND);
        let left = t!("banner-left", time = format!("{}:{:02}", seconds / 60, seconds % 60));
        let has_callers = self.link.is_shared() && !inquiry.callers.is_empty();
        if has_callers { format!("{left} {}", callers(inquiry)) } else { left }
    }

    /// In a shared world another player may lend one, which only the host's delay tells.
    fn trial_waits_for_a_model(&self) -> bool {
        self.lending.notice.stoppage().is_some()
            && (!self.link.is_shared() || self.now_s < self.crime.put_off_until_s)
    }
}
