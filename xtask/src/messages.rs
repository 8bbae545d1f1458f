//! The interface's message files, one for each language.

use std::path::Path;

use anyhow::{Context, Result, anyhow};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

/// English first, since the others are translated from it.
pub const LANGUAGES: [&str; 4] = ["en", "uk", "es", "ja"];
const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
/// The one client with a `page` folder.
pub const IN_3D: &str = "client-3d";
const SHARED: &str = "www/messages";
const SITE: &str = "www/messages/site";
const WATCH: &str = "www/messages/watch";
const WORLDS: &str = "www/messages/worlds";

pub struct Messages {
    /// Without comments, as a game's page carries it.
    pub source: String,
    bundle: FluentBundle<FluentResource>,
}

impl Messages {
    /// Those that every page shares and, with a `client`, any that its game has of its own.
    pub fn read(language: &str, client: Option<&str>) -> Result<Self> {
        let own = client.map(|client| format!("{client}/page/messages"));
        let mut folders = vec![SHARED, WORLDS];
        folders.extend(own.as_deref().filter(|own| Path::new(ROOT).join(own).exists()));
        Self::read_from(language, &folders)
    }

    /// Those of the page that plays replays, which may tell of any game's deeds.
    pub fn for_watching(language: &str) -> Result<Self> {
        Self::read_from(language, &[SHARED, WORLDS, WATCH, &format!("{IN_3D}/page/messages")])
    }

    /// Those of the title page and the workshop, which a game's page does not carry.
    pub fn for_the_site(language: &str) -> Result<Self> {
        Self::read_from(language, &[SHARED, WORLDS, SITE])
    }

    /// The bundled worlds' texts in English, by which a page knows one that an author has changed.
    pub fn originals() -> Result<Self> {
        Self::read_from(LANGUAGES[0], &[WORLDS])
    }

    fn read_from(language: &str, folders: &[&str]) -> Result<Self> {
        let mut bundle = FluentBundle::new_concurrent(vec![language.parse()?]);
        bundle.set_use_isolating(false);
        let mut sources = vec![];
        for folder in folders {
            let path = format!("{folder}/{language}.ftl");
            let file = std::fs::read_to_string(Path::new(ROOT).join(&path))
                .with_context(|| format!("cannot read {path}"))?;
            let lines = file.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
            let source = lines.collect::<Vec<_>>().join("\n");
            let messages = FluentResource::try_new(source.clone())
                .map_err(|(_, errors)| anyhow!("{path}: {errors:?}"))?;
            bundle.add_resource(messages).map_err(|errors| anyhow!("{path}: {errors:?}"))?;
            sources.push(source);
        }
        Ok(Self { source: sources.join("\n"), bundle })
    }

    pub fn get(&self, key: &str, game: Option<&str>) -> Option<String> {
        let pattern = self.bundle.get_message(key)?.value()?;
        let values = FluentArgs::from_iter(game.map(|title| ("game", title)));
        Some(self.bundle.format_pattern(pattern, Some(&values), &mut vec![]).into_owned())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use unscripted_core::hooks::PlainRules;
    use unscripted_core::protocol::{ClientMessage, HostMessage, Join};
    use unscripted_core::{Definition, Host, Seat, Settings};

    use super::*;
    use crate::site::{GAMES, TRAIN};

    /// Each message's key, with its variables and the named variants that code chooses among.
    fn shapes(messages: &Messages) -> BTreeMap<String, BTreeSet<String>> {
        let mut shapes = BTreeMap::<String, BTreeSet<_>>::new();
        let mut key = "";
        for line in messages.source.lines() {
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
        shapes
    }

    #[test]
    fn every_language_has_every_message_with_the_same_variables() {
        for client in GAMES.map(|(_, client)| client).into_iter().chain(["watch", "site"]) {
            let read = |language| match client {
                "watch" => Messages::for_watching(language),
                "site" => Messages::for_the_site(language),
                _ => Messages::read(language, Some(client)),
            };
            let shapes_in = |language| shapes(&read(language).unwrap());
            let english = shapes_in("en");
            assert!(english.len() > 400 && english["talk-to"].len() == 5);
            assert_eq!(english.contains_key("spell-bolt"), matches!(client, IN_3D | "watch"));
            for language in LANGUAGES {
                let own = shapes_in(language);
                let apart: Vec<_> = english
                    .keys()
                    .chain(own.keys())
                    .filter(|&key| english.get(key) != own.get(key))
                    .collect();
                assert!(apart.is_empty(), "{client}: {language}.ftl differs in {apart:?}");
            }
        }
    }

    /// Each text that a player reads of a bundled game, with what it is.
    fn texts_of(id: &str) -> Vec<(String, String)> {
        let toml = std::fs::read_to_string(format!("{ROOT}/games/{id}/game.toml")).unwrap();
        let game = std::sync::Arc::new(Definition::parse(&toml).unwrap());
        let mut host = Host::new(game.clone(), Box::new(PlainRules), Settings::new(1));
        host.handle(Seat(0), ClientMessage::Join(Join::new("Pip")));
        let mut texts = vec![];
        let mut add = |kind: &str, text: &str| texts.push((kind.to_owned(), text.to_owned()));
        add("blurb", game.blurb());
        add("opening", game.opening());
        for (_, message) in host.take_messages() {
            if let HostMessage::Case(case) = message {
                add("question", &case.question);
            }
        }
        for place in game.map().places() {
            add("place", &place.name);
        }
        for person in host.world().people().filter(|person| person.name() != "Pip") {
            add("name", person.name());
        }
        let roles = host.world().people().map(|person| person.role());
        for role in roles.chain(game.roles().iter().map(String::as_str)) {
            add("role", role);
        }
        let file: toml::Table = toml.parse().unwrap();
        let fields =
            [("thing", "name"), ("things", "plural"), ("about", "about"), ("writing", "text")];
        for thing in file["things"].as_array().unwrap() {
            for (kind, field) in fields {
                if let Some(text) = thing.get(field) {
                    add(kind, text.as_str().unwrap());
                }
            }
        }
        for list in ["friends", "rivals"] {
            for tie in file["ties"][list].as_array().unwrap() {
                add("tie", tie.as_str().unwrap());
            }
        }
        let crime = &file["crime"];
        for kind in ["sentence", "laden"] {
            add(kind, crime[kind].as_str().unwrap());
        }
        for motive in crime["suspects"].as_table().unwrap().values() {
            add("motive", motive.as_str().unwrap());
        }
        let parts = [
            ("way", "ways", "name"),
            ("doing", "ways", "fetching"),
            ("doing", "ways", "doing"),
            ("noise", "ways", "noise"),
            ("doing", "caches", "doing"),
            ("doing", "errands", "doing"),
            ("sign", "signs", "name"),
        ];
        for (kind, list, field) in parts {
            for text in crime[list].as_array().unwrap().iter().filter_map(|it| it.get(field)) {
                add(kind, text.as_str().unwrap());
            }
        }
        texts
    }

    /// The test above then makes sure that each is translated.
    #[test]
    fn the_english_originals_are_exactly_the_bundled_games_texts() {
        let originals = Messages::originals().unwrap();
        let kind_and_text = |key: String| {
            (key.split('-').next().unwrap().to_owned(), originals.get(&key, None).unwrap())
        };
        let listed: BTreeSet<_> = shapes(&originals).into_keys().map(kind_and_text).collect();
        let ids = GAMES.iter().map(|&(id, _)| id).chain([TRAIN]);
        let in_games: BTreeSet<_> = ids.flat_map(texts_of).collect();
        let apart: Vec<_> = listed.symmetric_difference(&in_games).collect();
        assert!(apart.is_empty(), "{WORLDS}/en.ftl and the games differ in {apart:?}");
    }
}
