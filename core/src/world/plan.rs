//! A plan: an intent under way. It makes steps and deeds over many ticks, each with its cause.

use crate::map::PlaceId;
use crate::trace::Cause;
use crate::{Force, Heading, PersonId, Tile};

/// Tiles still to be walked, the next one last. It may end short of its goal, at the end of a leg.
pub(crate) type Route = Vec<Tile>;

/// What a plan is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Goal {
    Steer(Heading),
    WalkTo(Tile),
    Go(PlaceId),
    Approach(PersonId),
    Follow(PersonId),
    WalkAway {
        from: Tile,
    },
    /// `from` is where the threat was last known to be.
    Flee {
        threat: Option<PersonId>,
        from: Tile,
    },
    Attack {
        target: PersonId,
        force: Force,
    },
    HelpUp(PersonId),
    /// `there` once the protector has first stepped in.
    Protect {
        charge: PersonId,
        there: bool,
    },
    /// `there` once the worker has reached the workplace.
    Work {
        there: bool,
    },
    /// To this spot, once one has been drawn.
    Wander(Option<Tile>),
    Sleep,
}

impl Goal {
    /// Whom it is about.
    pub fn person(self) -> Option<PersonId> {
        match self {
            Self::Approach(other)
            | Self::Follow(other)
            | Self::HelpUp(other)
            | Self::Attack { target: other, .. }
            | Self::Protect { charge: other, .. } => Some(other),
            Self::Flee { threat, .. } => threat,
            _ => None,
        }
    }

    /// Whether it is part of a fight, and so waits for nothing.
    pub fn is_hurried(self) -> bool {
        matches!(
            self,
            Self::Attack { .. } | Self::Flee { .. } | Self::Protect { .. } | Self::HelpUp(_)
        )
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Plan {
    pub goal: Goal,
    pub cause: Cause,
    pub route: Route,
    /// What the route was found for; when that moves, so must the route.
    pub routed_for: Option<Tile>,
    /// For a step of a day, what to be busy with on arriving. It may be empty.
    pub errand: Option<String>,
}

impl Plan {
    pub fn new(goal: Goal, cause: Cause) -> Self {
        Self { goal, cause, route: vec![], routed_for: None, errand: None }
    }

    /// For when the body has been moved off its route.
    pub fn restart(&mut self) {
        self.route.clear();
        if let Goal::Work { there } = &mut self.goal {
            *there = false;
        }
    }
}
