//! Saving a host's world, and going on from a save.

use serde::Serialize;
use unscripted_mind::inner::Withdrawal;

use super::state::{Host, Settings};
use crate::hooks::Rules;
use crate::save::{self, Save, SaveError};
use crate::{World, people};

impl Host {
    /// The whole world, with the definition that it began with. Of players it holds their persons
    /// and tokens, and nothing of their models or connections. `notes` must be fit for JSON.
    pub fn save(&self, game: &str, notes: &impl Serialize) -> String {
        save::write(&self.world, game, self.rules.as_ref(), notes)
    }

    /// The same, unless [`load`](Self::load) would refuse it, so that a good save is never replaced
    /// by one that cannot be opened. `fresh_rules` are the kind that it would be loaded with.
    pub fn checked_save(
        &self,
        game: &str,
        notes: &impl Serialize,
        mut fresh_rules: Box<dyn Rules>,
    ) -> Result<String, SaveError> {
        save::check(&self.world).map_err(SaveError::Impossible)?;
        if self.world.definition.has_powers() {
            fresh_rules.restore(&self.world, self.rules.state()).map_err(SaveError::Impossible)?;
        }
        let save = self.save(game, notes);
        if save.len() > Save::BYTES { Err(SaveError::TooLarge) } else { Ok(save) }
    }

    /// The saved world, as if each player had then left: they come back with their tokens, and
    /// open questions are asked again. The save's own seed and pace hold, not the settings'.
    pub fn load(
        save: Save,
        game: &str,
        mut rules: Box<dyn Rules>,
        settings: Settings,
    ) -> Result<Self, SaveError> {
        let mut world = save::open(save, game, rules.as_mut())?;
        see_everyone_out(&mut world);
        Ok(Self::of(world, rules, &settings))
    }

    /// Lets `token` come back as the absent players who had `was`, as when a world changes hosts.
    pub fn hand_over(&mut self, was: &str, token: &str) {
        people::hand_over(&mut self.world, was, token);
    }
}

/// Nobody is connected to a world that has just been loaded, and no reply will come.
fn see_everyone_out(world: &mut World) {
    for who in world.crowd.ids() {
        if !world.at(who).is_character() {
            people::dismiss(world, who);
        } else if let Some(question) = world.open_question(who) {
            world.withdraw_question(who, question, Withdrawal::Unwanted);
        }
    }
}
