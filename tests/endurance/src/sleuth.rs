//! What players and minds do about a crime, by chance, out of what they have been told.

use serde_json::{Value, json};
use unscripted_core::protocol::{Charge, ClientMessage, Event, Inquiry, Quote, Stage};
use unscripted_core::{PersonId, Tick, Voice, World};

use crate::luck::Luck;

const LINES_KEPT: usize = 8;
const SPOILT_VOTES: [&str; 5] = ["", "the moon", "Pip and Ramón", "nobody, or Pip", "\u{202e}\n"];

/// What one player knows of the case.
#[derive(Default)]
pub struct Notebook {
    pub inquiry: Option<Inquiry>,
    lines: Vec<Quote>,
}

impl Notebook {
    pub fn note(&mut self, event: &Event, world: &World) {
        let speaker = event.actor.and_then(|who| world.person(who));
        if let (Some(speaker), Some(words)) = (speaker, &event.words) {
            self.lines.truncate(LINES_KEPT - 1);
            self.lines.insert(0, Quote::new(speaker.name(), words));
        }
    }

    pub fn is_in_trial(&self) -> bool {
        self.inquiry.as_ref().is_some_and(|it| !matches!(it.stage, Stage::Inquiry | Stage::Closed))
    }
}

impl Luck {
    /// Now and then it was never said.
    fn quote(&mut self, notebook: &Notebook) -> Quote {
        match notebook.lines.is_empty() || self.one_in(10) {
            true => Quote::new("Pip", self.line()),
            false => self.pick(&notebook.lines).clone(),
        }
    }

    fn charge(&mut self, notebook: &Notebook, inquiry: &Inquiry, world: &World) -> ClientMessage {
        let mut charge = Charge::default();
        charge.accused = self.pick(&world.people().collect::<Vec<_>>()).name().into();
        charge.way = if self.one_in(10) { self.line() } else { self.pick(&inquiry.ways).clone() };
        charge.hiding_place = self.pick(world.map().places()).name.clone();
        charge.words = self.line();
        charge.things =
            inquiry.evidence.iter().map(|it| it.id).filter(|_| self.one_in(2)).collect();
        charge.quotes = (0..self.below(3)).map(|_| self.quote(notebook)).collect();
        ClientMessage::Charge(charge)
    }

    pub fn rest(&mut self, now: Tick) -> ClientMessage {
        match self.one_in(4) {
            true => ClientMessage::Sleep,
            false => ClientMessage::Wait { until: now + self.below(3000) },
        }
    }

    /// Mostly what the stage calls for, and sometimes what it does not allow. `who` is in sight.
    pub fn sleuthing(
        &mut self,
        notebook: &Notebook,
        world: &World,
        who: PersonId,
        wants_a_trial: bool,
    ) -> Option<ClientMessage> {
        let inquiry = notebook.inquiry.as_ref()?;
        let place = |name: &str| world.map().places().iter().find(|it| it.name == name);
        Some(match (inquiry.stage, self.below(12)) {
            (_, 0 | 1) => {
                ClientMessage::Cite { quote: self.quote(notebook), to: who, voice: Voice::Normal }
            }
            (_, 2) => self.rest(world.now()),
            (Stage::Inquiry | Stage::Hearing | Stage::Closed, 3) => {
                self.charge(notebook, inquiry, world)
            }
            (Stage::Hearing, 4..9) | (_, 4) => ClientMessage::CallVote,
            (Stage::Inquiry | Stage::Closed, _) if wants_a_trial => ClientMessage::CallTrial,
            (Stage::Inquiry | Stage::Closed, _) => return None,
            _ => ClientMessage::WalkTo { tile: place(&inquiry.court)?.at },
        })
    }

    /// Chance alone would bring nobody to court and keep nobody there, and would spoil no vote.
    pub fn aim_at_the_trial(&mut self, decision: &mut Value, prompt: &str) {
        let summons = prompt.rsplit_once("Just now").and_then(|(_, news)| {
            Some(news.split_once("The bell calls everyone to ")?.1.split_once(" now")?.0)
        });
        if decision.get("vote").is_some() {
            match self.below(8) {
                0 => decision["vote"] = json!(self.pick(&SPOILT_VOTES)),
                1 => decision["vote"] = json!("nobody"),
                _ => {}
            }
        } else if let Some(court) = summons.filter(|_| !self.one_in(8)) {
            decision["action"] = json!("go");
            decision["target"] = json!(court);
        } else if prompt.contains("and will vote") && !self.one_in(5) {
            decision["action"] = json!("continue");
        }
    }
}
