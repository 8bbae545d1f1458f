//! The last hour of play, from which the player can cut a replay.

use std::ops::RangeInclusive;

use unscripted_core::Tick;
use unscripted_core::protocol::DecisionId;
use unscripted_endpoint::lender::Answer;
use unscripted_replay::{About, Recorder, Replay, Step};

use super::State;

/// A server may name another model with each reply.
const MODELS_LIMIT: usize = 8;
const MODEL_CHARS: usize = 100;

#[derive(Default)]
pub struct Recording {
    pub perceived: Recorder,
    /// Only the tab's own host tells of the whole world.
    pub whole: Recorder,
    models: Vec<String>,
}

/// How much a replay gives away. Each has all that the one before it has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contents {
    Perceived,
    Secrets,
    Prompts,
}

/// A server at home may name its model by a path, which can hold the player's own name.
pub(super) fn public_name(model: &str) -> String {
    let is_path = model.ends_with(".gguf") || model.starts_with('/') || model.contains('\\');
    let name = model.rsplit(['/', '\\']).next().filter(|_| is_path).unwrap_or(model);
    name.chars().take(MODEL_CHARS).collect()
}

impl Recording {
    /// `asked` is the model that was asked for.
    pub fn note_reply(&mut self, id: DecisionId, answer: &Answer, asked: &str) {
        let Ok(text) = &answer.outcome.text else { return };
        let model = &public_name(answer.outcome.model.as_deref().unwrap_or(asked));
        self.whole.note_reply(id, text, model);
        if self.models.len() < MODELS_LIMIT && !self.models.iter().any(|known| known == model) {
            self.models.push(model.into());
        }
    }

    /// Those that can be had with any contents, as the player's own recorder counts them.
    pub fn steps(&self) -> RangeInclusive<Step> {
        let (first, last) = self.perceived.steps().map_or((0, 0), RangeInclusive::into_inner);
        let dropped = self.whole.steps().map(|steps| *steps.start()).filter(|&start| start > 0);
        dropped.map_or(first, |start| first.max(start + self.lead()))..=last
    }

    /// The two recorders end together, but a player also has a view as they arrive.
    fn lead(&self) -> Step {
        let last = |recorder: &Recorder| recorder.steps().map_or(0, |steps| *steps.end());
        last(&self.perceived).saturating_sub(last(&self.whole))
    }

    pub fn tick_at(&self, step: Step) -> Tick {
        self.perceived.tick_at(step)
    }
}

impl State {
    /// None if the world has yet to run.
    pub fn replay(&self, steps: RangeInclusive<Step>, contents: Contents) -> Option<Replay> {
        let Recording { perceived, whole, models } = &self.recording;
        let is_shared = self.link.is_shared();
        let has_secrets = contents != Contents::Perceived && !is_shared;
        let about = About {
            game: self.game.id.into(),
            title: self.definition.title().into(),
            player: self.scene.me?,
            has_secrets,
            // Other players' models answered too.
            models: if is_shared { vec![] } else { models.clone() },
            map: self.map.clone(),
        };
        if !has_secrets {
            let mut replay = perceived.replay(about, steps)?;
            // Someone is usually muted for what they have already said.
            for frame in &mut replay.frames {
                frame.deeds.retain_mut(|deed| self.passes_mutes(&mut deed.event));
            }
            return Some(replay);
        }
        let lead = self.recording.lead();
        let [first, last] = [steps.start(), steps.end()].map(|step| step.saturating_sub(lead));
        let mut replay = whole.replay(about, first..=last)?;
        if contents != Contents::Prompts {
            replay.leave_out_prompts();
        }
        Some(replay)
    }
}
