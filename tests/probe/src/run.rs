//! Running the experiment: the real host on a virtual clock, with scripted players.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;
use unscripted_caller::parse_tariff;
use unscripted_core::numbers::TICKS_PER_SECOND;
use unscripted_core::protocol::{ClientMessage, HostMessage, Join};
use unscripted_core::trace::Entry;
use unscripted_core::{Distance, Host, Pace, Seat, Settings};
use unscripted_endpoint::Tariff;
use unscripted_games::Game;

use crate::hearing::Hearing;
use crate::log::{FORMAT, Log, TICK_MS};
use crate::players::{Player, Stage, ticks};
use crate::script::{self, PHASE_3_END_S, PHASE_3_S, Part};
use crate::server::{Question, Server};

/// An errand to where one stands already would prove nothing.
const ERRAND_TILES: Distance = Distance::tiles(10);

fn pace(name: &str) -> Result<Pace, &'static str> {
    serde_json::from_value(name.to_lowercase().into()).map_err(|_| "choose human or lively")
}

#[derive(Args)]
pub struct Plan {
    /// oakhollow, quarthaven or a game.toml
    #[arg(long, value_name = "NAME")]
    game: String,
    /// An OpenAI-compatible URL. The key comes from OPENROUTER_API_KEY for OpenRouter, and otherwise from MIND_API_KEY
    #[arg(long, value_name = "URL")]
    pub endpoint: String,
    /// The model; for OpenRouter, repeat it for fallbacks
    #[arg(long, value_name = "NAME", required = true)]
    pub model: Vec<String>,
    /// The folder for events.jsonl, results.json, report.html and world.json, which are replaced
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// human or lively
    #[arg(long, default_value = "human", value_parser = pace)]
    pace: Pace,
    /// Fixes the relations, and who is visited
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Charge each call this, and not its measured time
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(..=600_000))]
    pub latency_ms: Option<u64>,
    /// With --latency-ms: the first token comes after this, and the rest are spread evenly [default: the reply comes whole]
    #[arg(long, value_name = "N", requires = "latency_ms")]
    pub first_token_ms: Option<u64>,
    /// Send a server on your own network the schema that a hosted model gets
    #[arg(long)]
    pub as_hosted: bool,
    /// Pool this many runs, with seeds counting up
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=1000))]
    runs: u32,
    /// Model a server that works on this many calls at once and queues the rest
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub in_flight: Option<u32>,
    /// Stop before spending more than this, in all runs together
    #[arg(long, value_name = "USD", default_value_t = 0.25)]
    pub cap_usd: f64,
    /// Dollars for a million tokens in and out, such as 0.10/0.40, or free [default: the server's list; free at home]
    #[arg(long, value_name = "IN/OUT", value_parser = parse_tariff)]
    pub price: Option<Tariff>,
    /// With no price at all, stop after this many calls [default: 200 for each dollar of the cap]
    #[arg(long, value_name = "N")]
    pub cap_calls: Option<u32>,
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

struct Run<'a, 'b> {
    game: &'a Game,
    host: Host,
    stage: Stage,
    players: Vec<Player>,
    hearing: Hearing,
    server: &'a mut Server<'b>,
    log: &'a mut Log,
    /// Past the end, calls under way may finish, but no more are made.
    over: bool,
}

/// However it ends, the log so far is reported on.
pub async fn experiment(plan: &Plan) -> Result<()> {
    ensure!(
        plan.cap_usd.is_finite() && plan.cap_usd >= 0.0,
        "--cap-usd must be an amount, such as 0.25"
    );
    ensure!(
        plan.first_token_ms <= plan.latency_ms,
        "--first-token-ms cannot be more than --latency-ms"
    );
    let game = crate::game(&plan.game)?;
    let mut server = Server::new(plan).await?;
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
        log.write(json!({ "type": "end", "error": ending.as_ref().err().map(|error| format!("{error:#}")) }))?;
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
    let mut settings = Settings::new(plan.seed.wrapping_add(log.world.into()));
    settings.trace = true;
    settings.pace = plan.pace;
    log.write(json!({
        "type": "run", "format": FORMAT, "game": *game.id, "model": plan.model.join(", "), "pace": plan.pace,
        "seed": settings.seed, "latency_ms": plan.latency_ms, "in_flight": plan.in_flight,
        "first_token_ms": plan.first_token_ms, "logs_hearing": true,
    }))?;
    let host = Host::new(game.definition.clone(), (game.rules)(), settings);
    for person in host.world().people() {
        log.write(json!({ "type": "person", "who": person.id(), "name": person.name() }))?;
    }
    let stage = stage(game, &host)?;
    let parts = match plan.solo {
        Some(_) => vec![script::solo(plan.seconds())],
        None => script::parts(stage.has_magic, plan.injection),
    };
    let hearing = Hearing::default();
    let mut run = Run { game, host, stage, players: vec![], hearing, server, log, over: false };
    let ending = run.through(&parts, plan.seconds(), bar).await;
    let world = plan.out.join("world.json");
    std::fs::write(&world, run.host.save(game.kind, &json!(null)))
        .with_context(|| format!("cannot write {}", world.display()))?;
    ending
}

fn stage(game: &Game, host: &Host) -> Result<Stage> {
    let places = host.world().map().places();
    let errand =
        places.iter().find(|place| ["the well", "the Moonpool"].contains(&place.name.as_str()));
    let errand = errand.or(places.first()).context("the game has no place")?.clone();
    // Ids are drawn from the seed, so their order is a fair shuffle.
    let mut cast: Vec<_> = host.world().people().collect();
    cast.sort_by_key(|person| person.tile().distance(errand.at) < ERRAND_TILES);
    ensure!(!cast.is_empty(), "the game has no character to probe");
    let has_magic = (game.rules)().vocabulary().fields.contains_key("spell");
    Ok(Stage {
        has_magic,
        errand,
        cast: cast.iter().map(|person| person.id()).collect(),
        ambushed: vec![],
        stimuli: 0,
    })
}

impl Run<'_, '_> {
    async fn through(&mut self, parts: &[Part], seconds: u32, bar: &ProgressBar) -> Result<()> {
        for tick in 0..ticks(seconds) {
            for (seat, part) in (0..).zip(parts).filter(|(_, part)| ticks(part.joins_s) == tick) {
                self.join(Seat(seat), part)?;
            }
            self.let_players_act()?;
            self.tick().await?;
            bar.set_position((self.log.world * seconds + tick / TICKS_PER_SECOND).into());
            let spending = self.server.spending();
            bar.set_message(match spending.unpriced_calls() {
                0 => format!("{} calls, ${:.4}", spending.calls, spending.counted_usd()),
                _ => format!("{} calls, {} tokens", spending.calls, spending.tokens),
            });
        }
        for player in &mut self.players {
            player.finish(self.host.world(), self.log)?;
        }
        self.over = true;
        while !self.server.is_idle() {
            for player in &self.players {
                self.host.handle(player.seat, ClientMessage::Present { here: true });
            }
            self.tick().await?;
        }
        Ok(())
    }

    fn join(&mut self, seat: Seat, part: &Part) -> Result<()> {
        let mut join = Join::new(part.name);
        if self.stage.has_magic {
            join.traits.insert("element".into(), part.element.name().into());
        }
        self.host.handle(seat, ClientMessage::Join(join));
        self.host.handle(seat, ClientMessage::Lend { mind: Some(self.server.capacity()) });
        let id =
            self.host.person_at(seat).with_context(|| format!("{} could not join", part.name))?;
        self.players.push(Player::new(seat, id, part));
        self.log.write(json!({ "type": "person", "who": id, "name": part.name, "player": true }))
    }

    fn let_players_act(&mut self) -> Result<()> {
        let now = self.host.world().now();
        for mut player in self.players.extract_if(.., |player| player.leaves <= now) {
            player.finish(self.host.world(), self.log)?;
            self.host.leave(player.seat);
        }
        for index in 0..self.players.len() {
            let player = &mut self.players[index];
            let message = player.act(self.host.world(), &mut self.stage, self.log)?;
            // Even one who has stopped, or is dead, goes on paying.
            self.host.handle(player.seat, message.unwrap_or(ClientMessage::Present { here: true }));
            self.host.ask_at_once();
            self.collect()?;
        }
        Ok(())
    }

    /// Answers arrive at their own times between ticks, as they do in a tab.
    async fn tick(&mut self) -> Result<()> {
        let next_ms = u64::from(self.host.world().now() + 1) * TICK_MS;
        self.server.work(self.game, self.log).await?;
        while let Some(piece) = self.server.next_piece(next_ms) {
            self.log.ms = piece.ms;
            self.hearing.note_writing(piece.id);
            self.host.handle(piece.payer, piece.message);
            self.collect()?;
            self.server.work(self.game, self.log).await?;
        }
        self.log.ms = next_ms;
        self.host.tick();
        self.collect()?;
        self.server.work(self.game, self.log).await
    }

    fn collect(&mut self) -> Result<()> {
        for record in self.host.take_trace() {
            if !(self.over && matches!(record.entry, Entry::Asked { .. })) {
                self.log.write(json!(record))?;
            }
            if let Entry::Abandoned { id, .. } = record.entry {
                self.server.abandon(id);
            }
            self.hearing.note_record(&record);
            for player in self.players.iter_mut().filter(|_| !self.over) {
                player.notice(&record, self.host.world(), &mut self.stage, self.log)?;
            }
        }
        for (seat, message) in self.host.take_messages() {
            if let Some(who) = self.host.person_at(seat)
                && let Some(id) = self.hearing.first_words(who, &message)
            {
                self.log.write(json!({ "type": "heard", "who": who, "id": id }))?;
            }
            if let HostMessage::Ask { id, prompt, .. } = message
                && !self.over
            {
                let prompt = self.server.suited(prompt);
                self.log.write(json!({ "type": "prompt", "id": id, "system": prompt.system, "user": prompt.user, "schema": prompt.schema }))?;
                self.server.ask(Question { id, payer: seat, prompt, asked_ms: self.log.ms });
            }
        }
        Ok(())
    }
}
