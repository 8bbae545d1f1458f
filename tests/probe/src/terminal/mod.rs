//! `cargo probe play`: a person plays by typed commands, and the world waits between them.
//!
//! All that is printed, and every name that a command can use, comes from the protocol's messages.

mod commands;
mod dealings;
mod input;
mod known;
mod names;
mod news;
mod notebook;
mod scene;
mod screen;
mod settling;
mod sleuthing;
mod trial;

use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use clap::Args;
use serde_json::json;
use unscripted_core::hooks::Vocabulary;
use unscripted_core::protocol::{ClientMessage, HostMessage, Join, Stage};
use unscripted_core::trace::Record;
use unscripted_core::{Seat, Tick, World};
use unscripted_games::Game;

use crate::log::Log;
use crate::server::Server;
use crate::session::{Audience, Session};
use crate::setup::Setup;
use commands::Command;
use input::Input;
use known::Known;
use screen::Screen;
use settling::Settling;

const SEAT: Seat = Seat(0);
const HERE: ClientMessage = ClientMessage::Present { here: true };
/// A slow model is charged this too, or offers would lapse while it wrote.
const USUAL_LATENCY_MS: u64 = 1000;

fn pair(typed: &str) -> Result<(String, String), &'static str> {
    let (name, value) = typed.split_once('=').ok_or("write NAME=VALUE, such as element=fire")?;
    Ok((name.into(), value.into()))
}

#[derive(Args)]
pub struct Sitting {
    #[command(flatten)]
    setup: Setup,
    /// The folder for events.jsonl and world.json, which are replaced
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// What others call you
    #[arg(long, default_value = "Robin")]
    name: String,
    /// One of the game's roles [default: its first]
    #[arg(long)]
    role: Option<String>,
    /// A choice that the game's rules ask for, such as element=fire
    #[arg(long = "trait", value_name = "NAME=VALUE", value_parser = pair)]
    traits: Vec<(String, String)>,
    /// Read commands from this file; a named pipe is read until `quit`, however many write to it
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
}

/// The player's end of the protocol.
struct Client {
    known: Known,
    settling: Settling,
    screen: Screen,
    vocabulary: Vocabulary,
}

impl Audience for Client {
    fn notice(&mut self, record: &Record, _: &World, _: &mut Log) -> Result<()> {
        self.settling.note_record(record, &self.known);
        Ok(())
    }

    fn receive(&mut self, message: HostMessage) -> Result<()> {
        self.settling.note_message(&message, &self.known);
        if let Some(text) = news::of(&message, &self.known) {
            self.screen.news(self.known.now, &text)?;
        }
        self.known.take(message);
        Ok(())
    }
}

/// However it ends, the log is closed and the world is saved.
pub async fn play(mut sitting: Sitting) -> Result<()> {
    sitting.setup.check()?;
    sitting.setup.latency_ms.get_or_insert(USUAL_LATENCY_MS);
    let game = crate::game(&sitting.setup.game)?;
    let join = greeting(&sitting, &game)?;
    let mut input = Input::open(sitting.input.as_deref())?;
    let mut server = Server::new(&sitting.setup).await?;
    server.be_patient();
    let mut log = Log::create(&sitting.out)?;
    let mut session = Session::begin(&sitting.setup, &game, &mut server, &mut log)?;
    let ending = tokio::select! {
        ending = sit(&mut session, &game, join, &mut input) => ending,
        _ = tokio::signal::ctrl_c() => Err(anyhow!("interrupted")),
    };
    session.log.end(&ending)?;
    session.save(&sitting.out)?;
    ending
}

fn greeting(sitting: &Sitting, game: &Game) -> Result<Join> {
    let roles = game.definition.roles();
    ensure!(
        sitting.role.as_ref().is_none_or(|role| roles.contains(role)),
        "--role must be one of: {}",
        roles.join(", ")
    );
    let mut join = Join::new(&sitting.name);
    join.role = sitting.role.clone();
    join.knows_things = true;
    join.knows_trials = true;
    join.knows_later_parts = true;
    join.traits.extend(sitting.traits.iter().cloned());
    let rules = (game.rules)();
    rules.furnish(0, &mut join.traits).map_err(|why| anyhow!("--trait: {why}"))?;
    ensure!(rules.admit(&join.traits).is_ok(), "--trait: this game has no such trait");
    Ok(join)
}

async fn sit(
    session: &mut Session<'_, '_>,
    game: &Game,
    join: Join,
    input: &mut Input,
) -> Result<()> {
    let me = session.join(SEAT, join)?;
    let mut client = Client {
        known: Known::new(me, game.definition.map().clone()),
        settling: Settling::default(),
        screen: Screen::default(),
        vocabulary: (game.rules)().vocabulary(),
    };
    session.send(SEAT, HERE, &mut client)?;
    client.screen.show(&scene::opening(&game.definition, &client.known))?;
    loop {
        client.screen.prompt()?;
        let Some(line) = input.next().await? else {
            client.screen.show("")?;
            break;
        };
        client.screen.typed(&line, input.is_echoed)?;
        session.log.write(json!({ "type": "typed", "who": me, "text": line }))?;
        match commands::read(&line, &client.known, &client.vocabulary) {
            Ok(Command::Quit) => break,
            Ok(Command::Pin { numbers, is_pinned }) => {
                client.screen.show(&client.known.notebook.pin(&numbers, is_pinned))?;
            }
            Ok(Command::Show(text)) | Err(text) => client.screen.show(&text)?,
            Ok(Command::Wait(ticks)) => play_out(session, &mut client, None, ticks).await?,
            Ok(Command::Send(message)) => play_out(session, &mut client, Some(message), 0).await?,
        }
    }
    match client.known.inquiry {
        Some(_) => client.screen.show(&trial::lines_spoken(&client.known)),
        None => Ok(()),
    }
}

/// Runs the world for at least so long, and then until what was set going has played out.
async fn play_out(
    session: &mut Session<'_, '_>,
    client: &mut Client,
    message: Option<ClientMessage>,
    ticks: Tick,
) -> Result<()> {
    let before = client.known.clone();
    let is_a_walk = matches!(message, Some(ClientMessage::WalkTo { .. }));
    let passes_hours = matches!(message, Some(ClientMessage::Wait { .. } | ClientMessage::Sleep));
    client.settling.begin(message.as_ref(), ticks, &client.known);
    session.send(SEAT, message.unwrap_or(HERE), client)?;
    if client.settling.was_refused() {
        return Ok(());
    }
    while client.settling.goes_on(&client.known) {
        session.send(SEAT, HERE, client)?;
        session.tick(client).await?;
    }
    let Client { known, screen, .. } = client;
    if let (None, Some(epilogue)) = (&before.epilogue, &known.epilogue) {
        return screen.paragraph(&trial::epilogue(epilogue, known));
    }
    let has_moved = known.here() != before.here();
    let is_elsewhere = has_moved && (is_a_walk || known.whereabouts() != before.whereabouts());
    let stage = |known: &Known| known.inquiry.as_ref().map(|inquiry| inquiry.stage);
    let has_gathered = stage(known) != stage(&before) && stage(known) == Some(Stage::Hearing);
    if is_elsewhere || passes_hours || has_gathered {
        return screen.paragraph(&scene::look(known));
    }
    let changes = scene::changes(&before, known);
    match changes.is_empty() {
        true if screen.is_blank() => screen.news(known.now, &scene::nothing_new(&before, known)),
        _ => changes.iter().try_for_each(|change| screen.news(known.now, change)),
    }
}
