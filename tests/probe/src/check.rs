//! `cargo probe check`: opening a save as the page and the relay would.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::Result;
use unscripted_core::{Clock, Host, Save, Settings};

pub fn sum_up(path: &Path) -> Result<()> {
    let mut bytes = vec![];
    File::open(path)?.take(Save::BYTES as u64 + 1).read_to_end(&mut bytes)?;
    let save = Save::read(&bytes)?;
    let game = crate::game(save.game())?;
    let host = Host::load(save, game.id, (game.rules)(), Settings::new(0))?;
    let (world, clock) = (host.world(), Clock::at(host.world().now()));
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
