//! The interface's message files, one for each language.

#[path = "../../www/src/told.rs"]
mod told;

use anyhow::{Result, anyhow};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

/// English first, since the others are translated from it.
pub const LANGUAGES: [&str; 4] = ["en", "uk", "es", "ja"];

pub struct Messages {
    /// Without comments, as a game's page carries it.
    pub source: String,
    bundle: FluentBundle<FluentResource>,
}

impl Messages {
    pub fn read(language: &str) -> Result<Self> {
        let path = format!("{}/../www/messages/{language}.ftl", env!("CARGO_MANIFEST_DIR"));
        let file = std::fs::read_to_string(&path)?;
        let lines = file.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        let source = lines.collect::<Vec<_>>().join("\n");
        let messages = FluentResource::try_new(source.clone());
        let mut bundle = FluentBundle::new_concurrent(vec![language.parse()?]);
        bundle.set_use_isolating(false);
        let added =
            bundle.add_resource(messages.map_err(|(_, errors)| anyhow!("{path}: {errors:?}"))?);
        added.map_err(|errors| anyhow!("{path}: {errors:?}"))?;
        Ok(Self { source, bundle })
    }

    pub fn get(&self, key: &str, game: Option<&str>) -> Option<String> {
        let pattern = self.bundle.get_message(key)?.value()?;
        let values = FluentArgs::from_iter(game.map(|title| ("game", title)));
        Some(self.bundle.format_pattern(pattern, Some(&values), &mut vec![]).into_owned())
    }

    pub fn told(&self, text: &str) -> Option<String> {
        self.get(&told::key(text), None)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use unscripted_core::hooks::PlainRules;
    use unscripted_core::protocol::{ClientMessage, HostMessage, Join};
    use unscripted_core::{Definition, Host, Seat, Settings};

    use super::*;

    /// Each message's key, with its variables and the named variants that code chooses among.
    fn shapes(language: &str) -> BTreeMap<String, BTreeSet<String>> {
        let (mut shapes, mut key) = (BTreeMap::<String, BTreeSet<_>>::new(), "");
        let source = Messages::read(language).unwrap().source;
        for line in source.lines() {
            if line.starts_with(char::is_alphabetic) {
                key = line.split(' ').next().unwrap();
            }
            let named = line.split(['$', '[']).skip(1);
            let names = named.filter_map(|rest| {
                rest.split(|c: char| !c.is_ascii_lowercase() && c != '_').next()
            });
            let plurals = ["", "one", "few", "many", "other"];
            shapes
                .entry(key.into())
                .or_default()
                .extend(names.filter(|name| !plurals.contains(name)).map(String::from));
        }
        shapes.retain(|key, _| !key.starts_with("told-"));
        shapes
    }

    #[test]
    fn every_language_has_every_message_with_the_same_variables() {
        let english = shapes("en");
        assert!(english.len() > 400 && english["talk-to"].len() == 5);
        for language in LANGUAGES {
            let own = shapes(language);
            let apart: Vec<_> = english
                .keys()
                .chain(own.keys())
                .filter(|&key| english.get(key) != own.get(key))
                .collect();
            assert!(apart.is_empty(), "{language}.ftl differs in {apart:?}");
        }
    }

    #[test]
    fn what_a_newcomer_reads_of_each_game_is_translated() {
        for toml in [
            include_str!("../../games/oakhollow/game.toml"),
            include_str!("../../games/quarthaven/game.toml"),
        ] {
            let game = std::sync::Arc::new(Definition::parse(toml).unwrap());
            let mut host = Host::new(game.clone(), Box::new(PlainRules), Settings::new(1));
            host.handle(Seat(0), ClientMessage::Join(Join::new("Pip")));
            let mut texts = vec![game.blurb().to_owned(), game.opening().to_owned()];
            texts.extend(host.take_messages().into_iter().filter_map(
                |(_, message)| match message {
                    HostMessage::Case(case) => Some(case.question),
                    _ => None,
                },
            ));
            texts.extend(game.map().places().iter().map(|place| place.name.clone()));
            texts.extend(host.world().people().map(|person| person.role().to_owned()));
            texts.extend_from_slice(game.roles());
            for language in &LANGUAGES[1..] {
                let messages = Messages::read(language).unwrap();
                let missing: Vec<_> = texts
                    .iter()
                    .filter(|text| messages.told(text).is_none())
                    .map(|text| told::key(text))
                    .collect();
                assert!(missing.is_empty(), "{language}.ftl lacks {missing:?}");
            }
        }
    }
}
