//! The site's HTML, made from templates and the message files.
//!
//! The words are put in at build time, so that a page can explain why its module did not start.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, anyhow};
use base64::prelude::{BASE64_STANDARD, Engine};
use minijinja::{Environment, Error, ErrorKind, UndefinedBehavior, Value, context, path_loader};
use serde::Serialize;
use sha2::{Digest, Sha256};
use unscripted_core::Definition;
use xshell::Shell;

use crate::messages::{LANGUAGES, Messages};
use crate::site::{GAMES, STARTERS};

#[derive(Serialize)]
struct Game {
    id: &'static str,
    title: String,
    blurb: String,
}

fn templates(shell: &Shell, language: &str) -> Result<Environment<'static>> {
    let names = LANGUAGES
        .into_iter()
        .map(|code| Ok((code, Messages::read(code)?.get("language-name", None))));
    let mut templates = Environment::new();
    templates.set_loader(path_loader(shell.current_dir().join("www/pages")));
    templates.set_undefined_behavior(UndefinedBehavior::Strict);
    templates.add_global("language", language);
    templates.add_global("languages", Value::from_serialize(names.collect::<Result<Vec<_>>>()?));
    let messages = Arc::new(Messages::read(language)?);
    templates.add_global("messages", messages.source.as_str());
    let of_worlds = messages.clone();
    templates.add_filter("told", move |text: &str| of_worlds.told(text).unwrap_or(text.into()));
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

/// `language.js` leads from `index.html` to the player's own.
pub fn write(shell: &Shell, dist: &Path, folder: &str) -> Result<()> {
    write_in(shell, dist, folder, LANGUAGES[0], "index.html")?;
    LANGUAGES
        .into_iter()
        .try_for_each(|code| write_in(shell, dist, folder, code, &format!("{code}.html")))
}

fn write_in(shell: &Shell, dist: &Path, folder: &str, language: &str, file: &str) -> Result<()> {
    let (templates, mut games) = (templates(shell, language)?, vec![]);
    for (id, _) in GAMES {
        let definition = definition(shell, id)?;
        let game = Game { id, title: definition.title().into(), blurb: definition.blurb().into() };
        let assets = format!("../{folder}");
        let miniquad = dist.join(folder).join(id).join("gl.js").exists();
        let import_map =
            serde_json::json!({ "imports": { "env": format!("{assets}/{id}/env.js") } })
                .to_string();
        let import_map_hash = BASE64_STANDARD.encode(Sha256::digest(&import_map));
        let page = templates.get_template("game.html")?;
        let html = page.render(context! { game, assets, miniquad, import_map, import_map_hash })?;
        shell.write_file(dist.join(id).join(file), html)?;
        games.push(game);
    }
    let starters: Vec<_> = STARTERS
        .into_iter()
        .map(|id| Ok((id, definition(shell, id)?.title().to_owned())))
        .collect::<Result<_>>()?;
    for page in ["signed-in", "workshop"] {
        let html = templates
            .get_template(&format!("{page}.html"))?
            .render(context! { assets => format!("../{folder}"), starters })?;
        shell.write_file(dist.join(page).join(file), html)?;
    }
    let html =
        templates.get_template("title.html")?.render(context! { games, assets => folder })?;
    Ok(shell.write_file(dist.join(file), html)?)
}
