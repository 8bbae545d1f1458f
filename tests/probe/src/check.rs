//! `cargo probe check`: opening a save, a definition or a character card as the page and the relay would.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::json;
use unscripted_core::{Clock, Host, Save, Settings};
use unscripted_games::Game;
use unscripted_games::card::{self, Card};

pub fn sum_up(path: &Path) -> Result<()> {
    let mut bytes = vec![];
    let read = File::open(path).and_then(|file| {
        file.take(Save::BYTES.max(card::BYTES) as u64 + 1).read_to_end(&mut bytes)
    });
    read.with_context(|| format!("cannot read {}", path.display()))?;
    if let Some(card) = Card::read(&bytes) {
        sum_up_card(&card.with_context(|| path.display().to_string())?);
        return Ok(());
    }
    // No TOML begins with a brace.
    let opens = bytes.iter().find(|byte| byte.is_ascii_graphic());
    if opens == Some(&b'{') || path.extension().is_some_and(|kind| kind == "json") {
        return sum_up_save(&bytes).with_context(|| path.display().to_string());
    }
    let game = Game::open(path)?;
    let host = Host::new(game.definition.clone(), (game.rules)(), Settings::new(0));
    let map = game.definition.map();
    println!(
        "{} can be played, like {}: {} by {} tiles, {} places, {} characters",
        game.definition.title(),
        game.kind,
        map.width(),
        map.height(),
        map.places().len(),
        host.world().people().count()
    );
    if let Some(first) = game.definition.solve_case(0) {
        println!(
            "Its crime can be solved: case 0 takes {} facts, and {} people and things. `cargo probe case` solves more.",
            first.reasoning.len(),
            first.sources
        );
    }
    for warning in game.definition.warnings() {
        eprintln!("warning: line {}: {}", warning.line, warning.message);
    }
    Ok(())
}

fn sum_up_card(card: &Card) {
    println!("This is {}. Or paste these lines:\n\n[[characters]]", card.described());
    for (field, text) in [("name", &card.name), ("about", &card.about), ("voice", &card.voice)] {
        // JSON's strings are TOML's too.
        println!("{field} = {}", json!(text));
    }
    if let Some(given) = &card.renamed_from {
        println!("# The card's own name, {given:?}, is not fit for a character.");
    }
    if !card.left_out.is_empty() {
        println!("# Left out: {}.", card.left_out.join(", "));
    }
    for (field, letters) in &card.shortened {
        println!("# `{field}` was too long, and has lost its last {letters} letters.");
    }
}

fn sum_up_save(bytes: &[u8]) -> Result<()> {
    let save = Save::read(bytes)?;
    let game = unscripted_games::bundled()?.into_iter().find(|game| game.kind == save.game());
    let game =
        game.with_context(|| format!("it is a world of an unknown game, {:?}", save.game()))?;
    let host = Host::load(save, game.kind, (game.rules)(), Settings::new(0))?;
    let world = host.world();
    let clock = Clock::at(host.world().now());
    println!(
        "{}, day {}, {clock}; {} KB",
        world.definition().title(),
        clock.day(),
        bytes.len().div_ceil(1000)
    );
    for (person, dossier) in
        world.people().filter_map(|person| Some((person, world.dossier(person.id())?)))
    {
        let memories = dossier.recollections.len() + dossier.log.len();
        println!(
            "  {}: health {}, {memories} memories; plan: {}",
            person.name(),
            person.health(),
            dossier.plan
        );
    }
    let players: Vec<&str> = world.absent().map(|player| player.name()).collect();
    println!(
        "Players who can come back: {}",
        if players.is_empty() { "none".into() } else { players.join(", ") }
    );
    Ok(())
}
