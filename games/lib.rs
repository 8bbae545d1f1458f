//! The games that the relay, the probe and the workshop can run. It changes with them, and is no
//! library to build on.

pub mod card;

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail};
use unscripted_core::hooks::{PlainRules, Rules};
use unscripted_core::{Definition, DefinitionError};
use unscripted_quarthaven::Magic;

use card::Card;

type MakeRules = fn() -> Box<dyn Rules>;

const BUNDLED: [(&str, &str, MakeRules); 2] = [
    ("oakhollow", include_str!("oakhollow/game.toml"), || Box::new(PlainRules)),
    ("quarthaven", include_str!("quarthaven/game.toml"), || Box::new(Magic::default())),
];

/// A definition, and the rules that it is played by.
#[derive(Clone)]
pub struct Game {
    /// As it stands in a path.
    pub id: Arc<str>,
    /// The bundled game whose rules and page it uses, and which its saves name.
    pub kind: &'static str,
    /// Shared by all its worlds.
    pub definition: Arc<Definition>,
    /// Makes one world's own.
    pub rules: MakeRules,
}

/// Oakhollow, then Quarthaven.
pub fn bundled() -> Result<Vec<Game>> {
    let game = |(kind, toml, rules): (&'static str, &str, MakeRules)| {
        Ok(Game { id: kind.into(), kind, definition: Arc::new(Definition::parse(toml)?), rules })
    };
    BUNDLED.into_iter().map(game).collect()
}

impl Game {
    /// Someone's own, from the bytes of its file.
    pub fn own(bytes: &[u8]) -> Result<Self, DefinitionError> {
        let all = BUNDLED.map(|(kind, _, rules)| (kind, rules()));
        let definition =
            Definition::read(bytes, &all.each_ref().map(|(kind, rules)| (*kind, rules.as_ref())))?;
        let (kind, _, rules) = BUNDLED
            .into_iter()
            .find(|(kind, ..)| Some(*kind) == definition.plays_like())
            .unwrap_or(BUNDLED[0]);
        let title = definition.title().to_ascii_lowercase();
        let words =
            title.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let id = ["own"].into_iter().chain(words).collect::<Vec<_>>().join("-");
        Ok(Self { id: id.into(), kind, definition: Arc::new(definition), rules })
    }

    /// The same from a path, with every problem in the error.
    pub fn open(path: &Path) -> Result<Self> {
        let mut bytes = vec![];
        let read = File::open(path)
            .and_then(|file| file.take(card::BYTES as u64 + 1).read_to_end(&mut bytes));
        read.with_context(|| format!("cannot read {}", path.display()))?;
        if let Some(card) = Card::read(&bytes) {
            let card = card.with_context(|| path.display().to_string())?;
            bail!("{} is {}", path.display(), card.described());
        }
        Self::own(&bytes).map_err(|error| anyhow!("{} cannot be played:\n{error}", path.display()))
    }
}
