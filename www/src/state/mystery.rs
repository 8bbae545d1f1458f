//! What the player is told of a world's mystery, and of the people in it.

use std::sync::Arc;

use unscripted_core::protocol::Case;
use unscripted_core::{Definition, Host};
use unscripted_endpoint::order::sort_by;

use super::link::only_to_look_at;
use crate::Game;
use crate::told::{Text, called, told};

const RESIDENTS_LIMIT: usize = 64;

/// The card that a mystery opens with.
#[derive(Clone, PartialEq)]
pub struct Opening {
    pub question: String,
    pub scene: String,
    pub lead: String,
}

impl Opening {
    pub fn new(case: &Case, definition: &Definition) -> Self {
        Self {
            question: case.question.clone(),
            scene: told(Text::Opening, definition.opening()),
            lead: lead(case),
        }
    }
}

/// Whom to ask first.
pub fn lead(case: &Case) -> String {
    t!("case-lead", name = called(&case.lead), place = told(Text::Place, &case.lead_at))
}

pub struct Resident {
    pub name: String,
    pub role: String,
    /// Their role, and where their day began.
    pub about: String,
}

/// A new world, for who lives in it and how they look.
pub fn at_dawn(game: Game, definition: &Arc<Definition>) -> Host {
    Host::new(definition.clone(), (game.rules)(), only_to_look_at(0))
}

/// Clues name people whom the player has yet to meet. A new world says where to look for them,
/// and nothing of where they are now.
pub fn residents(game: Game, definition: &Arc<Definition>) -> Vec<Resident> {
    let at_dawn = at_dawn(game, definition);
    let mut residents = vec![];
    for person in at_dawn.world().people().take(RESIDENTS_LIMIT) {
        let role = told(Text::Role, person.role());
        let mut about = vec![role.clone()];
        let place = definition.map().place_at(person.tile());
        about.extend(place.map(|place| told(Text::Place, &place.name)));
        residents.push(Resident { name: person.name().into(), role, about: about.join(" · ") });
    }
    sort_by(&mut residents, |a, b| called(&a.name).cmp(&called(&b.name)));
    residents
}
