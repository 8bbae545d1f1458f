//! The probe: it runs one experiment on any model, and reports how that model plays.

// `results.json` is written as one `json!`.
#![recursion_limit = "256"]

mod audit;
mod bench;
mod case;
mod check;
mod figures;
mod force;
mod hearing;
mod log;
mod page;
mod play;
mod players;
mod promises;
mod replay;
mod responses;
mod run;
mod script;
mod server;
mod session;
mod setup;
mod stream;
mod talk;
mod terminal;
mod transcript;
mod walks;

use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use unscripted_games::Game;

/// Far more than the host reads of a reply.
const INPUT_BYTES: u64 = 1 << 20;

/// Measures how a model plays: how fast, how dear, how willing, how violent
#[derive(Parser)]
#[command(bin_name = "cargo probe")]
enum Command {
    /// Run the experiment, and write its log, results and report
    Run(run::Plan),
    /// Play a game yourself, by typed commands; the world waits between them
    Play(terminal::Sitting),
    /// Report on logs, side by side: the probe's own, or a relay's of live play
    Report {
        /// A folder of .jsonl logs, which are pooled
        #[arg(required = true, value_name = "DIR")]
        folders: Vec<PathBuf>,
        /// The page to write [default: report.html, in DIR if there is only one]
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
    },
    /// Sum up a saved world or a game.toml, or name its faults
    Check {
        #[arg(value_name = "FILE")]
        file: PathBuf,
    },
    /// Print what is said and done in a replay, or cut a stretch out of it
    Replay(replay::Cutting),
    /// Solve a crime's cases with only what a player could learn; no model is called
    Case(case::Proof),
    /// Time the engine's tick with 12, 120 and 1,200 characters; no model is called
    Bench {
        /// Print the figures as JSON
        #[arg(long)]
        json: bool,
    },
    /// Time the dearest tick of a player's walks on maps of 512 by 512; no model is called
    Walks,
    /// Read one raw reply on standard input, and print its decision
    Read {
        /// oakhollow, quarthaven or a game.toml
        #[arg(long, value_name = "NAME")]
        game: String,
    },
}

fn game(name: &str) -> Result<Game> {
    let games = unscripted_games::bundled()?;
    let known = games.iter().map(|game| game.kind).collect::<Vec<_>>().join(", ");
    match games.into_iter().find(|game| game.id.eq_ignore_ascii_case(name)) {
        Some(game) => Ok(game),
        None if Path::new(name).exists() => Game::open(name.as_ref()),
        None => anyhow::bail!("there is no game {name:?}: choose {known}, or a game.toml"),
    }
}

fn read(game: &Game) -> Result<()> {
    let reply =
        std::io::read_to_string(std::io::stdin().take(INPUT_BYTES)).context("standard input")?;
    let decision = unscripted_core::read_reply(&reply, &game.definition, (game.rules)().as_ref())?;
    println!("{}", serde_json::json!(decision));
    Ok(())
}

fn write(path: &Path, text: String) -> Result<()> {
    std::fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))?;
    println!("Wrote {}", path.display());
    Ok(())
}

/// Every figure comes from the logs on disk, so that a report can always be made again.
fn report(folders: &[PathBuf], out: Option<PathBuf>) -> Result<()> {
    let mut columns = vec![];
    for folder in folders {
        let plays = log::read_folder(folder)?;
        columns.push(page::Column::new(folder, &plays));
    }
    let mut page = PathBuf::from("report.html");
    if let ([folder], [column]) = (folders, &columns[..]) {
        write(&folder.join("results.json"), format!("{:#}\n", column.results))?;
        page = folder.join(page);
    }
    write(&out.unwrap_or(page), page::render(&columns)?)?;
    print!("{}", page::summary(&columns));
    Ok(())
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let done = match Command::parse() {
        Command::Run(plan) => run::experiment(&plan).await,
        Command::Play(sitting) => terminal::play(sitting).await,
        Command::Report { folders, out } => report(&folders, out),
        Command::Check { file } => check::sum_up(&file),
        Command::Replay(cutting) => replay::run(&cutting),
        Command::Case(proof) => case::prove(&proof),
        Command::Bench { json } => {
            game("oakhollow").and_then(|game| bench::run(game.definition.map(), json))
        }
        Command::Walks => walks::MAPS.into_iter().try_for_each(|(name, is_wall)| {
            println!("{name}: the dearest tick takes {:.2?}", walks::dearest_tick(is_wall)?);
            Ok(())
        }),
        Command::Read { game: name } => game(&name).and_then(|game| read(&game)),
    };
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
