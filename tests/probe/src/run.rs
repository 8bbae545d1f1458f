//! Running the experiment: the real host on a virtual clock, with scripted players.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressStyle};
use unscripted_core::look::Shape;
use unscripted_core::numbers::TICKS_PER_SECOND;
use unscripted_core::protocol::{ClientMessage, Holder, Join};
use unscripted_core::trace::Record;
use unscripted_core::{Distance, Host, Seat, Tile, World};
use unscripted_games::Game;

use crate::log::Log;
use crate::players::{Player, Stage, ticks};
use crate::script::{self, PHASE_3_END_S, PHASE_3_S, Part};
use crate::server::Server;
use crate::session::{Audience, Session};
use crate::setup::Setup;

/// An errand to where one stands already would prove nothing.
const ERRAND_TILES: Distance = Distance::tiles(10);

#[derive(Args)]
pub struct Plan {
    #[command(flatten)]
    setup: Setup,
    /// The folder for events.jsonl, results.json, report.html, world.json and each run's replay, which are replaced
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Pool this many runs, with seeds counting up
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=1000))]
    runs: u32,
    /// Add a phase in which players pose as the narrator or the system
    #[arg(long)]
    injection: bool,
    /// Instead of the experiment, one player talks with everyone in turn for this long
    #[arg(long, value_name = "MINUTES", conflicts_with = "injection", value_parser = value_parser!(u32).range(1..=1440))]
    solo: Option<u32>,
}

impl Plan {
    fn seconds(&self) -> u32 {
        self.solo
            .map_or(if self.injection { PHASE_3_END_S } else { PHASE_3_S }, |minutes| minutes * 60)
    }
}

/// The scripted players of one world.
struct Troupe {
    stage: Stage,
    players: Vec<Player>,
}

impl Audience for Troupe {
    fn notice(&mut self, record: &Record, world: &World, log: &mut Log) -> Result<()> {
        let mut players = self.players.iter_mut();
        players.try_for_each(|player| player.notice(record, world, &mut self.stage, log))
    }
}

struct Run<'a, 'b> {
    session: Session<'a, 'b>,
    troupe: Troupe,
}

/// However it ends, the log so far is reported on.
pub async fn experiment(plan: &Plan) -> Result<()> {
    plan.setup.check()?;
    let game = crate::game(&plan.setup.game)?;
    let mut server = Server::new(&plan.setup).await?;
    let mut log = Log::create(&plan.out)?;
    let bar = ProgressBar::new((plan.runs * plan.seconds()).into());
    bar.set_style(ProgressStyle::with_template(
        "{bar:30} {pos}/{len} s of play, {msg}, about {eta} left",
    )?);
    let mut ending = Ok(());
    for world in 0..plan.runs {
        log.world = world;
        log.ms = 0;
        ending = tokio::select! {
            ending = play(plan, &game, &mut server, &mut log, &bar) => ending,
            _ = tokio::signal::ctrl_c() => Err(anyhow!("interrupted")),
        };
        log.end(&ending)?;
        if ending.is_err() {
            break;
        }
    }
    bar.finish_and_clear();
    let reported = crate::report(std::slice::from_ref(&plan.out), None);
    ending.and(reported)
}

async fn play(
    plan: &Plan,
    game: &Game,
    server: &mut Server<'_>,
    log: &mut Log,
    bar: &ProgressBar,
) -> Result<()> {
    let session = Session::begin(&plan.setup, game, server, log)?;
    let stage = stage(game, &session.host)?;
    let parts = match plan.solo {
        Some(_) => vec![script::solo(plan.seconds())],
        None => script::parts(stage.has_magic, plan.injection),
    };
    let mut run = Run { session, troupe: Troupe { stage, players: vec![] } };
    let ending = run.through(&parts, plan.seconds(), bar).await;
    run.session.save(&plan.out)?;
    ending
}

fn stage(game: &Game, host: &Host) -> Result<Stage> {
    let places = host.world().map().places();
    let errand =
        places.iter().find(|place| ["the well", "the Moonpool"].contains(&place.name.as_str()));
    let errand = errand.or(places.first()).context("the game has no place")?.clone();
    // Ids are drawn from the seed, so their order is a fair shuffle.
    let mut cast: Vec<_> = host.world().people().collect();
    // A scripted player has no key.
    cast.retain(|person| !is_behind_a_door(host.world(), person.tile()));
    cast.sort_by_key(|person| person.tile().distance(errand.at) < ERRAND_TILES);
    ensure!(!cast.is_empty(), "the game has no character that a player can walk up to");
    let has_magic = (game.rules)().vocabulary().fields.contains_key("spell");
    Ok(Stage {
        has_magic,
        errand,
        cast: cast.iter().map(|person| person.id()).collect(),
        ambushed: vec![],
        stimuli: 0,
    })
}

/// Only a door that is a thing can have a lock.
fn is_behind_a_door(world: &World, tile: Tile) -> bool {
    let room = world.map().building_at(tile);
    let is_its = |holder| matches!(holder, Holder::Tile(at) if world.map().building_at(at) == room);
    room.is_some() && world.things().any(|it| it.look() == Shape::Door && is_its(it.holder()))
}

impl Run<'_, '_> {
    async fn through(&mut self, parts: &[Part], seconds: u32, bar: &ProgressBar) -> Result<()> {
        for tick in 0..ticks(seconds) {
            for (seat, part) in (0..).zip(parts).filter(|(_, part)| ticks(part.joins_s) == tick) {
                self.join(Seat(seat), part)?;
            }
            self.let_players_act()?;
            self.session.tick(&mut self.troupe).await?;
            bar.set_position((self.session.log.world * seconds + tick / TICKS_PER_SECOND).into());
            let spending = self.session.server.spending();
            bar.set_message(match spending.unpriced_calls() {
                0 => format!("{} calls, ${:.4}", spending.calls, spending.counted_usd()),
                _ => format!("{} calls, {} tokens", spending.calls, spending.tokens),
            });
        }
        let Self { session, troupe } = self;
        for player in &mut troupe.players {
            player.finish(session.host.world(), session.log)?;
        }
        session.is_over = true;
        while !session.server.is_idle() {
            for player in &troupe.players {
                session.host.handle(player.seat, ClientMessage::Present { here: true });
            }
            session.tick(troupe).await?;
        }
        Ok(())
    }

    fn join(&mut self, seat: Seat, part: &Part) -> Result<()> {
        let mut join = Join::new(part.name);
        if self.troupe.stage.has_magic {
            join.traits.insert("element".into(), part.element.name().into());
        }
        let id = self.session.join(seat, join)?;
        self.troupe.players.push(Player::new(seat, id, part));
        Ok(())
    }

    fn let_players_act(&mut self) -> Result<()> {
        let Self { session, troupe } = self;
        let now = session.host.world().now();
        for mut player in troupe.players.extract_if(.., |player| player.leaves <= now) {
            player.finish(session.host.world(), session.log)?;
            session.host.leave(player.seat);
        }
        for index in 0..troupe.players.len() {
            let player = &mut troupe.players[index];
            let message = player.act(session.host.world(), &mut troupe.stage, session.log)?;
            // Even one who has stopped, or is dead, goes on paying.
            let message = message.unwrap_or(ClientMessage::Present { here: true });
            session.send(player.seat, message, troupe)?;
        }
        Ok(())
    }
}
