//! The project's chores. Each installs what it finds missing.

mod endure;
mod fresh;
mod fuzz;
mod messages;
mod npm;
mod package;
mod pages;
mod serve;
mod site;
mod tools;
mod verify;

use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use xshell::Shell;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// Build the site, serve it on loopback and open it
    Play {
        /// The browser keeps settings by port, so it stays the same from run to run
        #[arg(long, default_value_t = 8642)]
        port: u16,
    },
    /// Run the quick checks: format, lints, types and the fast Rust tests
    Check,
    /// Run every check: format, lints, types, tests and browser tests
    Verify {
        /// Instead, play the page against the model at this OpenAI-compatible URL, or a GGUF file run in the tab
        #[arg(long, value_name = "URL|FILE")]
        live: Option<String>,
        /// The model for --live [default: the first that the server lists]
        #[arg(long, requires = "live")]
        model: Option<String>,
    },
    /// Build the site and run a relay that serves it
    Host {
        /// The relay's own flags, such as --host 0.0.0.0
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        flags: Vec<String>,
    },
    /// Run the endurance simulation, natively and in wasm
    Endure {
        /// How many seeds to run
        #[arg(long, default_value_t = 1000)]
        seeds: u32,
    },
    /// Fuzz the readers of outside input
    Fuzz {
        /// Which readers to fuzz
        #[arg(value_parser = fuzz::READERS, default_values = fuzz::READERS)]
        readers: Vec<String>,
        /// How long to fuzz each reader
        #[arg(long, default_value_t = 10)]
        minutes: u32,
    },
    /// Build the site, and time its frames, answers and replays, and the npm package, in Chromium
    Bench,
    /// Write the static site to www/dist
    Site {
        /// Only for looking at a change: build it unoptimised, and do not weigh it
        #[arg(long)]
        quick: bool,
        /// Build this game's modules and no others
        #[arg(requires = "quick", value_parser = site::GAMES.map(|(game, _)| game))]
        game: Option<String>,
    },
    /// Write the npm package, and an archive of the relay with the site beside it, to target/package
    Package {
        /// Write only the npm package, which is much quicker
        #[arg(long)]
        npm: bool,
    },
}

fn step(what: &str) {
    eprintln!("\n==> {what}");
}

fn main() -> ExitCode {
    if let Err(error) = run(Chore::parse()) {
        eprintln!("\nerror: {error:#}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn run(chore: Chore) -> Result<()> {
    let shell = Shell::new()?;
    shell.change_dir(
        Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is in the workspace"),
    );
    match chore {
        Chore::Play { port } => serve::serve(&fresh::site(&shell)?, port),
        Chore::Check => verify::quickly(&shell),
        Chore::Verify { live: None, .. } => verify::everything(&shell),
        Chore::Verify { live: Some(url), model } => verify::live(&shell, &url, model.as_deref()),
        Chore::Host { flags } => package::host(&shell, &flags),
        Chore::Package { npm: true } => npm::pack(&shell).map(drop),
        Chore::Package { npm: false } => {
            npm::pack(&shell).and_then(|_| package::archive(&shell)).map(drop)
        }
        Chore::Endure { seeds } => endure::seeds(&shell, seeds, "release"),
        Chore::Fuzz { readers, minutes } => fuzz::run(&shell, &readers, minutes),
        Chore::Bench => verify::bench(&shell),
        Chore::Site { quick: false, .. } => fresh::site(&shell).map(drop),
        // The stamp covers what was written, so this site is never taken to be up to date.
        Chore::Site { quick: true, game } => {
            site::build(&shell, site::Finish::Quick(game.as_deref())).map(drop)
        }
    }
}
