//! An offer that waits for its answer.

use crate::definition::KindId;
use crate::protocol::Price;
use crate::trace::DeedId;
use crate::{PersonId, Tick};

/// Anyone has one at most that they have made.
#[derive(Clone, Debug)]
pub(crate) struct StandingOffer {
    pub id: DeedId,
    pub from: PersonId,
    pub to: PersonId,
    pub proposal: Proposal,
    pub until: Tick,
    /// How many questions had been asked when it was made. A reply to one of those knows nothing
    /// of it, so nobody can change the terms under a character who is deciding.
    pub decisions_asked: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Proposal {
    Exchange {
        kind: KindId,
        count: u32,
        price: Price,
    },
    /// Once it is allowed, it stands for as long as the search goes on.
    Search {
        is_allowed: bool,
    },
}

impl StandingOffer {
    pub fn awaits_an_answer(&self) -> bool {
        self.proposal != Proposal::Search { is_allowed: true }
    }
}
