//! One world on the virtual clock: its host, the endpoint that answers for it, and its log.

use std::path::Path;

use anyhow::{Context, Result, bail};
use serde_json::json;
use unscripted_core::protocol::{ClientMessage, HostMessage, Join};
use unscripted_core::trace::{Entry, Record};
use unscripted_core::{Host, PersonId, Seat, Settings, World};
use unscripted_games::Game;
use unscripted_replay::{About, Recorder, Replay};

use crate::hearing::Hearing;
use crate::log::{FORMAT, Log, TICK_MS};
use crate::replay;
use crate::server::{Question, Server};
use crate::setup::Setup;

/// Whoever plays.
pub trait Audience {
    /// Each line of the audit trail, as it comes.
    fn notice(&mut self, record: &Record, world: &World, log: &mut Log) -> Result<()>;
    /// Each message to a player, but for questions to the model.
    fn receive(&mut self, _message: HostMessage) -> Result<()> {
        Ok(())
    }
}

pub struct Session<'a, 'b> {
    game: &'a Game,
    pub host: Host,
    hearing: Hearing,
    recorder: Recorder,
    /// Whose play the replay is.
    first_player: Option<PersonId>,
    models: Vec<String>,
    pub server: &'a mut Server<'b>,
    pub log: &'a mut Log,
    /// Past the end, calls under way may finish, but no more are made.
    pub is_over: bool,
}

impl<'a, 'b> Session<'a, 'b> {
    pub fn begin(
        setup: &Setup,
        game: &'a Game,
        server: &'a mut Server<'b>,
        log: &'a mut Log,
    ) -> Result<Self> {
        let mut settings = Settings::new(setup.seed.wrapping_add(log.world.into()));
        settings.trace = true;
        settings.overview = true;
        settings.pace = setup.pace;
        settings.case = setup.case;
        log.write(json!({
            "type": "run", "format": FORMAT, "game": *game.id, "model": setup.model.join(", "), "pace": setup.pace,
            "seed": settings.seed, "case": setup.case, "latency_ms": setup.latency_ms, "in_flight": setup.in_flight,
            "first_token_ms": setup.first_token_ms, "logs_hearing": true,
        }))?;
        let host = Host::new(game.definition.clone(), (game.rules)(), settings);
        for person in host.world().people() {
            log.write(json!({ "type": "person", "who": person.id(), "name": person.name() }))?;
        }
        Ok(Self {
            game,
            host,
            hearing: Hearing::default(),
            recorder: Recorder::default(),
            first_player: None,
            models: setup.model.clone(),
            server,
            log,
            is_over: false,
        })
    }

    /// Seats a player, who lends the endpoint.
    pub fn join(&mut self, seat: Seat, join: Join) -> Result<PersonId> {
        let name = join.name.clone();
        if let Some(why) = self.host.objection_to(&join) {
            bail!("{name} could not join: {why}");
        }
        self.host.handle(seat, ClientMessage::Join(join));
        self.host.handle(seat, ClientMessage::Lend { mind: Some(self.server.capacity()) });
        let id = self.host.person_at(seat).with_context(|| format!("{name} could not join"))?;
        self.log.write(json!({ "type": "person", "who": id, "name": name, "player": true }))?;
        self.first_player.get_or_insert(id);
        Ok(id)
    }

    pub fn send(
        &mut self,
        seat: Seat,
        message: ClientMessage,
        audience: &mut impl Audience,
    ) -> Result<()> {
        self.host.handle(seat, message);
        self.host.ask_at_once();
        self.collect(audience)
    }

    /// Answers arrive at their own times between ticks, as they do in a tab.
    pub async fn tick(&mut self, audience: &mut impl Audience) -> Result<()> {
        let next_ms = u64::from(self.host.world().now() + 1) * TICK_MS;
        self.server.work(self.game, self.log).await?;
        while let Some(piece) = self.server.next_piece(next_ms) {
            self.log.ms = piece.ms;
            self.hearing.note_writing(piece.id);
            if let ClientMessage::Reply { id, text: Some(text) } = &piece.message {
                self.recorder.note_reply(*id, text, &self.models.join(", "));
            }
            self.host.handle(piece.payer, piece.message);
            self.collect(audience)?;
            self.server.work(self.game, self.log).await?;
        }
        self.log.ms = next_ms;
        self.host.tick();
        self.collect(audience)?;
        self.server.work(self.game, self.log).await
    }

    /// Writes the world, and a replay that is named for the number of the run.
    pub fn save(&self, folder: &Path) -> Result<()> {
        if let Some(replay) = self.replay() {
            replay::store(replay, &folder.join(format!("{}.replay", self.log.world + 1)))?;
        }
        let path = folder.join("world.json");
        std::fs::write(&path, self.host.save(self.game.kind, &json!(null)))
            .with_context(|| format!("cannot write {}", path.display()))
    }

    /// None if the world never ran.
    fn replay(&self) -> Option<Replay> {
        let about = About {
            game: self.game.kind.into(),
            title: self.game.definition.title().into(),
            player: self.first_player?,
            has_secrets: true,
            models: self.models.clone(),
            map: self.game.definition.map().clone(),
        };
        self.recorder.replay(about, self.recorder.steps()?)
    }

    fn collect(&mut self, audience: &mut impl Audience) -> Result<()> {
        for record in self.host.take_trace() {
            if !(self.is_over && matches!(record.entry, Entry::Asked { .. })) {
                self.log.write(json!(record))?;
            }
            if let Entry::Abandoned { id, .. } = record.entry {
                self.server.abandon(id);
            }
            self.hearing.note_record(&record);
            self.recorder.note(&record);
            if !self.is_over {
                audience.notice(&record, self.host.world(), self.log)?;
            }
        }
        for message in self.host.take_overview() {
            self.recorder.hear(&message);
        }
        for (seat, message) in self.host.take_messages() {
            if let Some(who) = self.host.person_at(seat)
                && let Some(id) = self.hearing.first_words(who, &message)
            {
                self.log.write(json!({ "type": "heard", "who": who, "id": id }))?;
            }
            match message {
                HostMessage::Ask { .. } if self.is_over => {}
                HostMessage::Ask { id, prompt, .. } => {
                    let prompt = self.server.suited(prompt);
                    self.log.write(json!({ "type": "prompt", "id": id, "system": prompt.system, "user": prompt.user, "schema": prompt.schema }))?;
                    self.recorder.note_prompt(id, &prompt);
                    self.server.ask(Question { id, payer: seat, prompt, asked_ms: self.log.ms });
                }
                message => audience.receive(message)?,
            }
        }
        Ok(())
    }
}
