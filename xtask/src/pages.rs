//! The site's HTML, made from templates and the message files.
//!
//! The words are put in at build time, so that a page can explain why its module did not start.

use std::path::Path;

use anyhow::{Result, anyhow};
use base64::prelude::{BASE64_STANDARD, Engine};
use minijinja::{Environment, Error, ErrorKind, UndefinedBehavior, Value, context, path_loader};
use serde::Serialize;
use sha2::{Digest, Sha256};
use unscripted_core::Definition;
use xshell::Shell;

use crate::messages::{IN_3D, LANGUAGES, Messages};
use crate::site::{GAMES, SCENES, STARTERS, TRAIN};

/// A template whose name begins with this is looked for in the game's own folder.
const OWN_PREFIX: &str = "game/";

#[derive(Serialize)]
struct Game {
    id: &'static str,
    title: String,
    blurb: String,
}

/// With a `client`, they include that game's own templates.
fn templates(
    shell: &Shell,
    language: &str,
    messages: Messages,
    client: Option<&str>,
) -> Result<Environment<'static>> {
    let mut templates = Environment::new();
    let shared = path_loader(shell.current_dir().join("www/pages"));
    let own = client.map(|client| path_loader(shell.current_dir().join(client).join("page")));
    templates.set_loader(move |name| match (name.strip_prefix(OWN_PREFIX), &own) {
        (Some(name), Some(own)) => own(name),
        _ => shared(name),
    });
    templates.set_undefined_behavior(UndefinedBehavior::Strict);

    let mut languages = vec![];
    for code in LANGUAGES {
        languages.push((code, Messages::read(code, None)?.get("language-name", None)));
    }
    templates.add_global("language", language);
    templates.add_global("languages", Value::from_serialize(languages));
    let originals = Messages::originals()?.source;
    templates.add_global("messages", messages.source.replace(&originals, ""));
    templates.add_global("originals", originals);
    templates.add_function("t", move |key: &str, game: Option<&str>| {
        messages
            .get(key, game)
            .ok_or_else(|| Error::new(ErrorKind::UndefinedError, format!("no message `{key}`")))
    });
    Ok(templates)
}

fn definition(shell: &Shell, id: &str) -> Result<Definition> {
    let path = format!("games/{id}/game.toml");
    Definition::parse(&shell.read_file(&path)?).map_err(|error| anyhow!("{path}:\n{error}"))
}

fn game(shell: &Shell, id: &'static str, language: &str) -> Result<Game> {
    let definition = definition(shell, id)?;
    let key = format!("blurb-{id}");
    let is_unchanged =
        Messages::originals()?.get(&key, None).as_deref() == Some(definition.blurb());
    let translated = Messages::read(language, None)?.get(&key, None).filter(|_| is_unchanged);
    let blurb = translated.unwrap_or_else(|| definition.blurb().into());
    Ok(Game { id, title: definition.title().into(), blurb })
}

/// It names miniquad's module in a folder. It comes with its hash, for the page's policy.
fn import_map(folder: &str) -> (String, String) {
    let map = serde_json::json!({ "imports": { "env": format!("{folder}/env.js") } }).to_string();
    let hash = BASE64_STANDARD.encode(Sha256::digest(&map));
    (map, hash)
}

/// `language.js` leads from `index.html` to the player's own.
pub fn write(shell: &Shell, dist: &Path, folder: &str) -> Result<()> {
    write_in(shell, dist, folder, LANGUAGES[0], "index.html")?;
    for code in LANGUAGES {
        write_in(shell, dist, folder, code, &format!("{code}.html"))?;
    }
    Ok(())
}

fn write_in(shell: &Shell, dist: &Path, folder: &str, language: &str, file: &str) -> Result<()> {
    let assets = format!("../{folder}");
    let mut games = vec![];
    for (id, client) in GAMES {
        let game = game(shell, id, language)?;
        let miniquad = dist.join(folder).join(id).join("gl.js").exists();
        let has_style = dist.join(folder).join(id).join("style.css").exists();
        let (import_map, import_map_hash) = import_map(&format!("{assets}/{id}"));
        let values = context! { game, assets, miniquad, has_style, import_map, import_map_hash };
        let templates =
            templates(shell, language, Messages::read(language, Some(client))?, Some(client))?;
        let html = templates.get_template("game.html")?.render(values)?;
        shell.write_file(dist.join(id).join(file), html)?;
        games.push(game);
    }

    let (import_map, import_map_hash) = import_map(&format!("{assets}/watch-oakhollow"));
    let html = templates(shell, language, Messages::for_watching(language)?, Some(IN_3D))?
        .get_template("watch.html")?
        .render(context! { assets, games, import_map, import_map_hash, scenes => SCENES })?;
    shell.write_file(dist.join("watch").join(file), html)?;

    let templates = templates(shell, language, Messages::for_the_site(language)?, None)?;
    let mut starters = vec![];
    for id in STARTERS {
        starters.push((id, definition(shell, id)?.title().to_owned()));
    }
    for page in ["signed-in", "workshop"] {
        let template = templates.get_template(&format!("{page}.html"))?;
        let html = template.render(context! { assets, starters })?;
        shell.write_file(dist.join(page).join(file), html)?;
    }
    let train = game(shell, TRAIN, language)?;
    let html = templates
        .get_template("title.html")?
        .render(context! { games, train, assets => folder })?;
    Ok(shell.write_file(dist.join(file), html)?)
}
