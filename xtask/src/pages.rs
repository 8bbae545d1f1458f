//! The site's HTML, made from templates and the message file.
//!
//! The words are put in at build time, so that a page can explain why its module did not start.

use std::path::Path;

use anyhow::{Result, anyhow};
use base64::prelude::{BASE64_STANDARD, Engine};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use minijinja::{Environment, Error, ErrorKind, UndefinedBehavior, context, path_loader};
use serde::Serialize;
use sha2::{Digest, Sha256};
use unscripted_core::Definition;
use xshell::Shell;

use crate::site::{GAMES, STARTERS};

#[derive(Serialize)]
struct Game {
    id: &'static str,
    title: String,
    blurb: String,
}

fn templates(shell: &Shell) -> Result<Environment<'static>> {
    let messages = FluentResource::try_new(shell.read_file("www/messages/en.ftl")?);
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse()?]);
    bundle.set_use_isolating(false);
    let added = bundle.add_resource(messages.map_err(|(_, errors)| anyhow!("en.ftl: {errors:?}"))?);
    added.map_err(|errors| anyhow!("en.ftl: {errors:?}"))?;

    let mut templates = Environment::new();
    templates.set_loader(path_loader(shell.current_dir().join("www/pages")));
    templates.set_undefined_behavior(UndefinedBehavior::Strict);
    templates.add_function("t", move |key: &str, game: Option<&str>| {
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        let pattern = pattern
            .ok_or_else(|| Error::new(ErrorKind::UndefinedError, format!("no message `{key}`")))?;
        let values = FluentArgs::from_iter(game.map(|title| ("game", title)));
        Ok::<_, Error>(bundle.format_pattern(pattern, Some(&values), &mut vec![]).into_owned())
    });
    Ok(templates)
}

fn definition(shell: &Shell, id: &str) -> Result<Definition> {
    let path = format!("games/{id}/game.toml");
    Definition::parse(&shell.read_file(&path)?).map_err(|error| anyhow!("{path}:\n{error}"))
}

pub fn write(shell: &Shell, dist: &Path, folder: &str) -> Result<()> {
    let (templates, mut games) = (templates(shell)?, vec![]);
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
        shell.write_file(dist.join(id).join("index.html"), html)?;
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
        shell.write_file(dist.join(page).join("index.html"), html)?;
    }
    let html =
        templates.get_template("title.html")?.render(context! { games, assets => folder })?;
    Ok(shell.write_file(dist.join("index.html"), html)?)
}
