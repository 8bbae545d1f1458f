//! A plan: an intent under way. It makes steps and deeds over many ticks, each with its cause.

use crate::definition::KindId;
use crate::map::PlaceId;
use crate::protocol::{Handling, Holder, Price, ThingId};
use crate::trace::{Cause, DeedId};
use crate::{Force, Heading, PersonId, Tick, Tile};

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
    Handle(Task, Stage),
    /// Walk up to whoever made an offer, and make the exchange.
    Accept {
        offer: DeedId,
        from: PersonId,
    },
}

/// Something to do with a thing, or a search.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Task {
    pub handling: Handling,
    /// None where the site is all there is to it: a search, a lock or a knock.
    pub kind: Option<KindId>,
    /// Which is meant, should there be two heaps of that kind.
    pub heap: Option<ThingId>,
    pub count: u32,
    /// Where the thing is, if it is to be taken or used, and otherwise where it is to go.
    pub site: Site,
}

/// Where a task is done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Site {
    At(Holder),
    /// Wherever in this place it turns out to be.
    Place(PlaceId),
    /// With someone who is out of sight, and was last seen at this place.
    Sought(PersonId, PlaceId),
}

/// How far a task has got.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stage {
    Walking,
    /// The person to be searched has been asked.
    Asking,
    Busy {
        until: Tick,
    },
}

impl Task {
    /// One that moves or uses so many of a kind.
    pub fn with(handling: Handling, kind: KindId, count: u32, site: Site) -> Self {
        Self { handling, kind: Some(kind), heap: None, count, site }
    }

    /// One that is done to its site.
    pub fn on(handling: Handling, site: Site) -> Self {
        Self { handling, kind: None, heap: None, count: 1, site }
    }

    /// Whether its site is where its thing is, and not where that is to go.
    pub fn fetches(self) -> bool {
        matches!(self.handling, Handling::Take | Handling::Eat | Handling::Drink | Handling::Read)
    }

    pub fn person(self) -> Option<PersonId> {
        match self.site {
            Site::At(Holder::Person(who)) | Site::Sought(who, _) => Some(who),
            Site::At(_) | Site::Place(_) => None,
        }
    }
}

impl Goal {
    /// Whom it is about.
    pub fn person(self) -> Option<PersonId> {
        match self {
            Self::Approach(other)
            | Self::Follow(other)
            | Self::HelpUp(other)
            | Self::Attack { target: other, .. }
            | Self::Accept { from: other, .. }
            | Self::Protect { charge: other, .. } => Some(other),
            Self::Handle(task, _) => task.person(),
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
    /// For a gift that is an offer, what it asks.
    pub price: Option<Price>,
}

impl Plan {
    pub fn new(goal: Goal, cause: Cause) -> Self {
        Self { goal, cause, route: vec![], routed_for: None, errand: None, price: None }
    }

    /// For when the body has been moved off its route.
    pub fn restart(&mut self) {
        self.route.clear();
        if let Goal::Work { there } = &mut self.goal {
            *there = false;
        }
    }
}
