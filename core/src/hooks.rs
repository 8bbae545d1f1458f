//! How a game adds mechanics of its own.
//!
//! Hooks carry out decisions, move numbers and produce perceptions. They never choose an act: a
//! hook is handed an [`Order`] only when a model or a player gave one.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::numbers::{BLOW_REACH, BLOW_TICKS};
use crate::protocol::{Aim, Refusal};
use crate::{Decision, Distance, PersonId, Tick, World, harm};

pub use crate::world::{Deed, Nature};

/// A game's own mechanics. Each world has its own value of this type, which holds their state.
#[allow(unused_variables)]
pub trait Rules: Send {
    /// All of that state, as part of the world's.
    fn state(&self) -> Value;

    /// Takes that state back from a save, which may have been edited, or says what is impossible in it.
    fn restore(&mut self, world: &World, state: Value) -> Result<(), String> {
        if state.is_null() {
            Ok(())
        } else {
            Err("these rules cannot take their state back".into())
        }
    }

    /// The actions and fields that the game adds to a decision.
    fn vocabulary(&self) -> Vocabulary {
        Vocabulary::default()
    }

    /// The part of the vocabulary that this character can use now.
    fn offer(&self, world: &World, who: PersonId) -> Vocabulary {
        self.vocabulary()
    }

    /// A paragraph for every prompt, explaining the vocabulary.
    fn instructions(&self) -> String {
        String::new()
    }

    /// Reads a decision as it was meant. `action` is the word that the model wrote, in lower case.
    fn interpret(&self, action: &str, decision: &mut Decision) {}

    /// Fills in the traits that a definition's character lacks, and says what is wrong with any it has.
    fn furnish(
        &self,
        position_in_cast: usize,
        traits: &mut BTreeMap<String, String>,
    ) -> Result<(), String> {
        Ok(())
    }

    /// Checks the traits that a joining player chose.
    fn admit(&self, traits: &BTreeMap<String, String>) -> Result<(), Refusal> {
        if traits.is_empty() { Ok(()) } else { Err(Refusal::UnknownRole) }
    }

    /// Carries out one of the game's actions, or says why it cannot be done.
    fn perform(&mut self, world: &mut World, order: &Order) -> Result<(), Refusal> {
        Err(Refusal::UnknownAction)
    }

    /// How near an attacker comes, and the time between attacks.
    fn attack_reach(&self) -> (Distance, Tick) {
        (BLOW_REACH, BLOW_TICKS)
    }

    /// Whether an attacker in reach may go on. While not, they wait.
    fn attack_is_ready(&self, world: &World, who: PersonId) -> bool {
        true
    }

    /// Carries out one attack on someone in reach and in sight. A refusal ends the plan.
    fn attack(
        &mut self,
        world: &mut World,
        who: PersonId,
        target: PersonId,
    ) -> Result<(), Refusal> {
        harm::strike(world, who, target);
        Ok(())
    }

    /// Runs once a tick, after bodies have moved. A deed that is told here has a cause only if it is
    /// given one, with [`Deed::caused_by`].
    fn tick(&mut self, world: &mut World) {}

    /// What a character can tell about someone in sight, or about itself: a few words each.
    fn describe(&self, world: &World, who: PersonId, onlooker: PersonId) -> Vec<String> {
        vec![]
    }

    /// Things of the game's own that a character sees: a sentence each.
    fn surroundings(&self, world: &World, onlooker: PersonId) -> Vec<String> {
        vec![]
    }

    /// What a player sees of the game's own state; it becomes the view's `game`.
    fn view(&self, world: &World, onlooker: PersonId) -> Value {
        Value::Null
    }

    /// The same for the [overview](crate::Host::take_overview), from which nothing is hidden.
    fn overview(&self, world: &World) -> Value {
        Value::Null
    }
}

/// The rules of a game that is a definition and nothing more.
#[derive(Clone, Copy, Debug, Default)]
pub struct PlainRules;

impl Rules for PlainRules {
    fn state(&self) -> Value {
        Value::Null
    }
}

/// Words that a game adds to decisions.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Vocabulary {
    /// More values of `action`.
    pub actions: Vec<String>,
    /// More fields, each with the values it can take.
    pub fields: BTreeMap<String, Vec<String>>,
}

/// A decision or a player's input that names one of the game's actions.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Order {
    /// Who gave it.
    pub who: PersonId,
    /// One of the vocabulary's actions.
    pub action: String,
    /// Those of the vocabulary's fields that were filled in.
    pub fields: BTreeMap<String, String>,
    /// A person whom `who` is aware of, or a tile of the map.
    pub aim: Option<Aim>,
}
