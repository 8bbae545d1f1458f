//! The games that a relay can run. The probe shares this file.

use std::sync::Arc;

use anyhow::Result;
use unscripted_core::Definition;
use unscripted_core::hooks::{PlainRules, Rules};
use unscripted_quarthaven::Magic;

#[derive(Clone)]
pub struct Game {
    /// As it stands in a path.
    pub id: &'static str,
    pub definition: Arc<Definition>,
    pub rules: fn() -> Box<dyn Rules>,
}

pub fn bundled() -> Result<Vec<Game>> {
    let game = |id, toml, rules| {
        Ok::<_, anyhow::Error>(Game { id, definition: Arc::new(Definition::parse(toml)?), rules })
    };
    Ok(vec![
        game("oakhollow", include_str!("../../games/oakhollow/game.toml"), || {
            Box::new(PlainRules)
        })?,
        game("quarthaven", include_str!("../../games/quarthaven/game.toml"), || {
            Box::new(Magic::default())
        })?,
    ])
}
