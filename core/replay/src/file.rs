//! A replay, and the lines of JSON that hold it. Whoever stores them gzips them.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use unscripted_core::numbers::FULL_HEALTH;
use unscripted_core::protocol::{Acquaintance, DecisionId, Holder, Seen};
use unscripted_core::{Map, PersonId, Tile};

use crate::moment::{Frame, Moment, STEPS_LIMIT, Step, cut};
use crate::reason::Reason;

/// The latest that this release reads, and the one that it writes.
pub const FORMAT: u32 = 1;
/// Unpacked. It is about twice an hour with every prompt.
pub const BYTES_LIMIT: usize = 64 << 20;
/// The largest map fits on one line, and so does the first frame of the fullest world.
const LINE_BYTES_LIMIT: usize = 4 << 20;
pub(crate) const CAST_LIMIT: usize = 4096;
const THINGS_LIMIT: usize = 16_384;
pub(crate) const DEEDS_IN_A_STEP_LIMIT: usize = 512;
/// In values, such as a number or a list. A renderer may draw something for each.
const GAME_LIMIT: usize = 4096;
const ALL_GAME_LIMIT: usize = 4 << 20;

/// Why some text cannot be played.
#[derive(Debug, PartialEq, thiserror::Error)]
#[allow(missing_docs)]
pub enum Fault {
    #[error("this is not a replay")]
    NotAReplay,
    #[error("this replay has format {0}, and this release reads up to format {FORMAT}")]
    LaterFormat(u64),
    #[error("this replay is larger than {} MiB when unpacked", BYTES_LIMIT >> 20)]
    TooLarge,
    #[error("this replay is cut off")]
    CutOff,
    #[error("this replay is damaged at line {line}: {why}")]
    Damaged { line: usize, why: String },
}

/// What a replay says of itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct About {
    /// The game whose renderer suits it.
    pub game: String,
    /// Its world's.
    pub title: String,
    /// Whose play it is.
    pub player: PersonId,
    /// It shows the whole world and the reasons for acts, and not only what that player perceived.
    pub has_secrets: bool,
    /// Those that answered for its characters, as far as its maker knew.
    pub models: Vec<String>,
    /// Its world's.
    pub map: Map,
}

/// A stretch of play.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    /// What it says of itself.
    pub about: About,
    /// The first is 0.
    pub last_step: Step,
    /// Everyone whom its frames name.
    pub cast: Vec<Acquaintance>,
    /// In order, from step 0.
    pub frames: Vec<Frame>,
    /// Every decision that its frames name and that its maker still had.
    pub reasons: Vec<Reason>,
}

/// Each line after the first.
#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Line {
    About(About),
    Person(Acquaintance),
    Frame(Frame),
    Reason(Reason),
    End {
        last_step: Step,
    },
    /// A later release may add lines that this one can do without.
    #[serde(other)]
    Unknown,
}

fn people_in(frame: &Frame) -> impl Iterator<Item = PersonId> {
    let in_deeds = frame.deeds.iter().flat_map(|deed| [deed.event.actor, deed.event.target]);
    let acting = frame.acting.iter().map(|&(who, _)| who);
    frame.people.iter().map(|seen| seen.id).chain(acting).chain(in_deeds.flatten())
}

fn decisions_in(frame: &Frame) -> impl Iterator<Item = DecisionId> {
    let acted_on = frame.acting.iter().map(|&(_, decision)| decision);
    acted_on.chain(frame.deeds.iter().filter_map(|deed| deed.cause))
}

/// In order, and each once.
fn distinct<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut distinct = vec![];
    for item in items {
        if let Err(index) = distinct.binary_search(&item) {
            distinct.insert(index, item);
        }
    }
    distinct
}

impl Replay {
    /// It takes only the people and the reasons that the frames name.
    pub(crate) fn of(
        about: About,
        last_step: Step,
        frames: Vec<Frame>,
        cast: &[Acquaintance],
        reasons: &mut dyn Iterator<Item = &Reason>,
    ) -> Self {
        let people = distinct(frames.iter().flat_map(people_in));
        let decisions = distinct(frames.iter().flat_map(decisions_in));
        let cast = cast.iter().filter(|met| met.id == about.player || people.contains(&met.id));
        let reasons = reasons.filter(|reason| decisions.contains(&reason.id));
        Self {
            last_step,
            cast: cast.cloned().collect(),
            reasons: reasons.cloned().collect(),
            frames,
            about,
        }
    }

    /// As many of these steps as it has.
    pub fn cut(&self, steps: RangeInclusive<Step>) -> Self {
        let last = self.last_step.min(*steps.end());
        let first = last.min(*steps.start());
        let frames = cut(Moment::default(), &mut self.frames.iter(), &(first..=last));
        Self::of(self.about.clone(), last - first, frames, &self.cast, &mut self.reasons.iter())
    }

    /// Takes out each reason's prompt and raw reply.
    pub fn leave_out_prompts(&mut self) {
        for reason in &mut self.reasons {
            reason.prompt.clear();
            reason.reply.clear();
        }
    }

    /// Its text.
    pub fn write(self) -> String {
        let mut lines = vec![Line::About(self.about)];
        lines.extend(self.cast.into_iter().map(Line::Person));
        lines.extend(self.frames.into_iter().map(Line::Frame));
        lines.extend(self.reasons.into_iter().map(Line::Reason));
        lines.push(Line::End { last_step: self.last_step });
        let mut text = format!("{{\"unscripted_replay\":{FORMAT}}}\n");
        for line in lines {
            text += &serde_json::to_string(&line).expect("a replay has only string keys");
            text.push('\n');
        }
        text
    }

    /// What it accepts can be played: everyone in it is introduced, and all is on the map.
    pub fn read(text: &str) -> Result<Self, Fault> {
        if text.len() > BYTES_LIMIT {
            return Err(Fault::TooLarge);
        }
        let mut lines = (1..).zip(text.lines()).peekable();
        let (_, first) = lines.next().ok_or(Fault::NotAReplay)?;
        let first: Value = serde_json::from_str(first).map_err(|_| Fault::NotAReplay)?;
        let format = first["unscripted_replay"].as_u64().ok_or(Fault::NotAReplay)?;
        if format > FORMAT.into() {
            return Err(Fault::LaterFormat(format));
        }
        let mut reading = Reading::default();
        while let Some((line, json)) = lines.next() {
            let damaged = |why: &str| Fault::Damaged { line, why: why.into() };
            if json.len() > LINE_BYTES_LIMIT {
                return Err(damaged("it is too long"));
            }
            match serde_json::from_str(json) {
                Ok(Line::End { last_step }) => return reading.end(last_step).map_err(damaged),
                Ok(read) => reading.take(read).map_err(damaged)?,
                Err(why) if why.is_eof() && lines.peek().is_none() => break,
                Err(why) => return Err(damaged(&why.to_string())),
            }
        }
        Err(Fault::CutOff)
    }
}

#[derive(Default)]
struct Reading {
    about: Option<About>,
    cast: Vec<Acquaintance>,
    frames: Vec<Frame>,
    reasons: Vec<Reason>,
    /// As the frames so far leave it.
    moment: Moment,
    /// In the game's own state, over all those frames.
    game_values: usize,
}

fn values_in(value: &Value) -> usize {
    1 + match value {
        Value::Array(items) => items.iter().map(values_in).sum(),
        Value::Object(fields) => fields.values().map(values_in).sum(),
        _ => 0,
    }
}

fn ensure(is_so: bool, otherwise: &'static str) -> Result<(), &'static str> {
    if is_so { Ok(()) } else { Err(otherwise) }
}

impl Reading {
    fn take(&mut self, line: Line) -> Result<(), &'static str> {
        match line {
            Line::About(about) => {
                ensure(self.about.replace(about).is_none(), "it describes itself twice")
            }
            Line::Person(met) => {
                self.cast.push(met);
                ensure(self.cast.len() <= CAST_LIMIT, "it has too many people")
            }
            Line::Frame(frame) => self.take_frame(frame),
            Line::Reason(reason) => {
                self.reasons.push(reason);
                Ok(())
            }
            Line::End { .. } | Line::Unknown => Ok(()),
        }
    }

    fn take_frame(&mut self, frame: Frame) -> Result<(), &'static str> {
        let map = &self.about.as_ref().ok_or("a frame comes before the map")?.map;
        let is_next = self.frames.last().map_or(frame.step == 0, |last| last.step < frame.step);
        ensure(is_next, "a frame is out of order")?;

        let game_values = values_in(&frame.game);
        self.game_values += game_values;
        let fits = game_values <= GAME_LIMIT && self.game_values <= ALL_GAME_LIMIT;
        ensure(fits, "the game's own state is too large")?;
        ensure(frame.deeds.len() <= DEEDS_IN_A_STEP_LIMIT, "a frame has too many deeds")?;
        ensure(frame.things.len() <= THINGS_LIMIT, "it has too many things")?;

        let is_on_map = |tile: Tile| map.part(tile).is_some();
        let is_placed = |seen: &Seen| {
            let [x, y] = seen.at.map(|hundredths| hundredths / 100);
            is_on_map(seen.tile) && is_on_map(Tile::new(x, y))
        };
        let is_known = |who| self.cast.iter().any(|met| met.id == who);
        let mut people =
            frame.people.iter().map(|seen| seen.id).chain(frame.acting.iter().map(|it| it.0));
        ensure(frame.people.iter().all(is_placed), "someone is off the map")?;
        ensure(people.all(is_known), "someone is not introduced")?;
        ensure(
            frame.people.iter().all(|seen| seen.health <= FULL_HEALTH),
            "someone has too much health",
        )?;
        let lie_on = frame.things.iter().filter_map(|thing| match thing.holder {
            Holder::Tile(tile) => Some(tile),
            _ => None,
        });
        let done_on = frame.deeds.iter().filter_map(|deed| deed.event.at);
        ensure(lie_on.chain(done_on).all(is_on_map), "a thing or a deed is off the map")?;

        self.moment.apply(&frame);
        self.frames.push(frame);
        ensure(self.moment.things.len() <= THINGS_LIMIT, "it has too many things")
    }

    fn end(self, last_step: Step) -> Result<Replay, &'static str> {
        let Self { about, cast, frames, reasons, .. } = self;
        let (Some(about), Some(last)) = (about, frames.last()) else {
            return Err("it has no frame");
        };
        ensure((last.step..=STEPS_LIMIT).contains(&last_step), "its length is wrong")?;
        ensure(cast.iter().any(|met| met.id == about.player), "its player is not introduced")?;
        Ok(Replay { about, last_step, cast, frames, reasons })
    }
}
