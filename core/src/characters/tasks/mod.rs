//! What a decision with a thing comes to. Its words are read against what its character carries,
//! sees or remembers, and against all kinds of thing only where it names a place to look. Where
//! they fit two things, neither is chosen.

mod dealing;
mod finding;
mod using;

use super::target::{Target, fixture};
use crate::definition::Build;
use crate::facts::Obstacle;
use crate::handling;
use crate::intent::{Actor, Intent};
use crate::protocol::{DecisionId, Handling, Holder};
use crate::text::name_words;
use crate::world::{Site, Task, World};
use crate::{Decision, PersonId};

type Tried = Result<Intent, Obstacle>;

/// A decision, with what its target turned out to be.
#[derive(Clone, Copy)]
pub(super) struct Choice<'a> {
    world: &'a World,
    who: PersonId,
    id: Option<DecisionId>,
    decision: &'a Decision,
    /// The words for the thing.
    thing: &'a str,
    target: Target,
}

fn handle(task: Task) -> Tried {
    Ok(Intent::Handle(task, None))
}

impl<'a> Choice<'a> {
    pub fn of(world: &'a World, actor: Actor, decision: &'a Decision, target: Target) -> Self {
        let Actor { who, cause, .. } = actor;
        let choice =
            Self { world, who, id: cause.decision(), decision, thing: &decision.thing, target };
        match target {
            Target::Absent if !choice.names_a_person() && choice.thing.is_empty() => {
                // A model with no schema may write the thing as its target.
                Self { thing: &decision.target, target: Target::Nothing, ..choice }
            }
            _ => choice,
        }
    }

    fn names_a_person(&self) -> bool {
        let mut everyone = self.world.people().chain(self.world.absent());
        everyone.any(|person| person.name == self.decision.target)
    }

    /// Whether the reply's own word for its action is one of these, with any ending.
    fn is_worded(&self, stems: &[&str]) -> bool {
        stems.iter().any(|stem| self.decision.word.starts_with(stem))
    }

    fn not_here(&self) -> Obstacle {
        Obstacle::NotHere(self.decision.target.clone())
    }

    fn in_hand(&self) -> Site {
        Site::At(Holder::Person(self.who))
    }

    pub fn take(self) -> Tried {
        if let Some(deal) = self.take_by_dealing() {
            return deal;
        }
        let source = self.source()?;
        handle(source.task(Handling::Take, source.count))
    }

    pub fn put(self, handling: Handling) -> Tried {
        let (thing, count) = self.carried(self.thing)?;
        let feet = self.world.at(self.who).tile();
        let at_feet = Site::At(Holder::Tile(handling::tile_to_put_on(self.world, feet)));
        let can_be_pocketed = !thing.is_hidden && thing.kind.build == Build::Small;
        let is_the_ground = matches!(
            name_words(&self.decision.target).concat().as_str(),
            "ground" | "floor" | "here"
        );
        let (handling, site) = match (self.target, handling) {
            (Target::Oneself, _) => (Handling::Pocket, self.in_hand()),
            // It is the least that hiding can mean.
            (Target::Nothing, Handling::Hide) if can_be_pocketed => {
                (Handling::Pocket, self.in_hand())
            }
            (Target::Nothing, _) => (handling, at_feet),
            (Target::Place(place), _) => (handling, Site::Place(place)),
            (Target::Thing(container, _), _) => (handling, Site::At(Holder::Thing(container))),
            (Target::Person(other), Handling::Put) => {
                (Handling::Give, Site::At(Holder::Person(other)))
            }
            (Target::Person(_), _) => return Err(Obstacle::NamedNowhere),
            (Target::Absent, _) if is_the_ground => (handling, at_feet),
            (Target::Absent, _) => return Err(self.not_here()),
        };
        handle(Task::with(handling, thing.kind.id, count, site))
    }

    /// To nobody, it is held up for all to see.
    pub fn show(self) -> Tried {
        let (thing, count) = self.carried(self.thing)?;
        let (handling, site) = match self.target {
            Target::Person(_) | Target::Absent => (Handling::Show, self.receiver()?),
            _ => (Handling::Hold, self.in_hand()),
        };
        handle(Task::with(handling, thing.kind.id, count, site))
    }

    /// Its `thing` may be a container, or else is what it hopes to find.
    pub fn search(self) -> Tried {
        let container = fixture(self.world, self.who, self.thing);
        let site = match (self.target, container) {
            (Target::Person(other), _) => Site::At(Holder::Person(other)),
            (Target::Thing(id, _), _) | (_, Some(Target::Thing(id, _))) => {
                Site::At(Holder::Thing(id))
            }
            (Target::Place(place), _) => Site::Place(place),
            (Target::Nothing, _) => Site::At(Holder::Tile(self.world.at(self.who).tile())),
            (Target::Oneself, _) => self.in_hand(),
            (Target::Absent, _) => self.receiver()?,
        };
        handle(Task::on(Handling::Search, site))
    }
}
