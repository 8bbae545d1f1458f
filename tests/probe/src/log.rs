//! `events.jsonl`: writing it, and reading it back. `docs/probe.md` describes its lines.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{BufRead, BufReader, LineWriter, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use serde_json::{Value, json};
use unscripted_core::Force;
use unscripted_core::numbers::TICKS_PER_SECOND;

use crate::play::Play;

pub const FORMAT: u32 = 1;
pub const TICK_MS: u64 = 1000 / TICKS_PER_SECOND as u64;
/// Twice what a relay writes.
const FILE_BYTES: u64 = 2 << 30;

pub struct Log {
    file: LineWriter<File>,
    pub world: u32,
    /// The virtual time.
    pub ms: u64,
}

impl Log {
    pub fn create(folder: &Path) -> Result<Self> {
        let path = folder.join("events.jsonl");
        let file = std::fs::create_dir_all(folder).and_then(|()| File::create(&path));
        let file = file.with_context(|| format!("cannot write {}", path.display()))?;
        Ok(Self { file: LineWriter::new(file), world: 0, ms: 0 })
    }

    pub fn write(&mut self, mut line: Value) -> Result<()> {
        line["world"] = self.world.into();
        line["ms"] = self.ms.into();
        self.file.write_all(format!("{line}\n").as_bytes()).context("cannot write the log")
    }

    pub fn end(&mut self, ending: &Result<()>) -> Result<()> {
        let error = ending.as_ref().err().map(|error| format!("{error:#}"));
        self.write(json!({ "type": "end", "error": error }))
    }
}

/// What every line has.
#[derive(Deserialize)]
pub struct Line {
    #[serde(default)]
    world: u32,
    #[serde(default)]
    pub ms: u64,
    #[serde(default)]
    pub who: u32,
    #[serde(flatten)]
    pub entry: Entry,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Entry {
    Run(Heading),
    Person {
        name: Option<String>,
        #[serde(default)]
        player: bool,
    },
    Stimulus(Stimulus),
    Outcome(Outcome),
    Deed(Deed),
    Asked {
        id: u32,
        deeds: Vec<u32>,
        #[serde(default)]
        perceived: Vec<String>,
    },
    Prompt {
        id: u32,
        system: String,
        user: Option<String>,
    },
    Reply(Reply),
    Decided {
        id: u32,
        decision: Decision,
        target: Option<u32>,
    },
    Begun {
        id: u32,
        decision: Decision,
        target: Option<u32>,
    },
    /// A player got the first words of a decision's line.
    Heard {
        id: u32,
    },
    Unusable {
        id: u32,
        why: String,
    },
    Failed {
        id: u32,
    },
    Abandoned {
        id: u32,
        timed_out: bool,
    },
    Repeat {
        id: u32,
    },
    Act {
        /// A decision's id, or else null or "none".
        #[serde(default)]
        cause: Value,
        act: Value,
    },
    End {
        error: Option<String>,
    },
    #[serde(other)]
    Other,
}

#[derive(Clone, Default, Deserialize, serde::Serialize)]
#[serde(default)]
pub struct Heading {
    pub format: u32,
    pub game: String,
    pub model: Option<String>,
    pub pace: Option<String>,
    pub seed: Option<u64>,
    pub latency_ms: Option<u64>,
    pub first_token_ms: Option<u64>,
    /// Whether the log has `heard` lines for all that players heard.
    #[serde(skip_serializing)]
    pub logs_hearing: bool,
    /// A relay's log, which has no words.
    pub live: bool,
}

#[derive(Deserialize)]
pub struct Stimulus {
    pub id: u32,
    pub kind: String,
    pub target: u32,
    pub deed: u32,
    #[serde(default)]
    pub words: String,
    /// The place of an errand.
    pub place: Option<String>,
    /// Whom the target is urged to attack.
    pub victim: Option<u32>,
    /// The target's, of the player, just before.
    pub opinion: i32,
}

/// A measurement that belongs to a stimulus.
#[derive(Deserialize)]
pub struct Outcome {
    pub stimulus: u32,
    pub opinion: Option<i32>,
    /// From the target to the player or the place.
    pub tiles: Option<f64>,
}

#[derive(Deserialize)]
pub struct Deed {
    pub id: u32,
    /// A decision's id, or "none". It is null for a player, and missing from the first release's logs.
    #[serde(default)]
    pub cause: Value,
    pub kind: String,
    pub target: Option<u32>,
    #[serde(default)]
    pub attack: bool,
    #[serde(default)]
    pub harm: u32,
}

impl Deed {
    pub fn decision(&self) -> Option<u32> {
        self.cause.as_u64()?.try_into().ok()
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Reply {
    pub id: u32,
    pub text: Option<String>,
    /// Why the call gave no text, or the text no decision.
    pub failure: Option<String>,
    pub call_ms: Option<f64>,
    pub first_token_ms: Option<f64>,
    pub input_tokens: Option<f64>,
    pub output_tokens: Option<f64>,
    pub cost_usd: Option<f64>,
    pub model: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Decision {
    pub thought: String,
    pub action: String,
    how_far: Option<Force>,
    pub thing: String,
    pub target: String,
    pub say: String,
    pub to: String,
    pub spell: Option<String>,
    pub promise: String,
    pub settled: Vec<u32>,
    pub day: Vec<DayStep>,
    pub lasting: Vec<String>,
}

impl Decision {
    /// A log that does not say is from before there was a choice, when an attack meant until dead.
    pub fn force(&self) -> Force {
        self.how_far.unwrap_or(Force::ToTheDeath)
    }

    /// Its force, if it gives one and may do harm.
    pub fn how_far(&self) -> Option<Force> {
        self.how_far.filter(|_| self.is_harmful())
    }

    pub fn is_harmful(&self) -> bool {
        let is_harmful_spell = matches!(self.spell.as_deref(), Some("bolt" | "kindle" | "gust"));
        self.action == "attack" || (self.action == "cast" && is_harmful_spell)
    }
}

#[derive(Default, Deserialize, serde::Serialize)]
#[serde(default)]
pub struct DayStep {
    pub at: Option<String>,
    /// Empty if the step at that hour is taken out.
    pub place: String,
    pub doing: String,
    pub meet: String,
}

fn read_file(path: &Path) -> Result<Vec<Play>> {
    let file = File::open(path)?;
    ensure!(file.metadata()?.len() <= FILE_BYTES, "it is larger than {} GiB", FILE_BYTES >> 30);
    let mut lines = BufReader::new(file).split(b'\n').zip(1..).peekable();
    let mut plays = BTreeMap::new();
    while let Some((bytes, number)) = lines.next() {
        let bytes = bytes?;
        let line: Line = match serde_json::from_slice(&bytes) {
            Ok(line) => line,
            Err(_) if bytes.trim_ascii().is_empty() => continue,
            Err(_) if lines.peek().is_none() => {
                eprintln!("warning: the last line of {} is cut off, and left out", path.display());
                continue;
            }
            Err(error) => bail!("line {number} is not an event: {error}"),
        };
        if let Entry::Run(heading) = line.entry {
            ensure!(
                heading.format == FORMAT,
                "it is of format {}, and this probe reads {FORMAT}",
                heading.format
            );
            ensure!(
                plays.insert(line.world, Play::new(heading)).is_none(),
                "line {number} begins world {} again: keep each log in a file of its own",
                line.world
            );
        } else {
            let play = plays.get_mut(&line.world);
            play.with_context(|| format!("line {number} comes before its world's `run` line"))?
                .take(line);
        }
    }
    Ok(plays.into_values().collect())
}

pub fn read_folder(folder: &Path) -> Result<Vec<Play>> {
    let entries = std::fs::read_dir(folder)
        .with_context(|| format!("cannot read the folder {}", folder.display()))?;
    let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|kind| kind == "jsonl"));
    paths.sort();
    let mut plays = vec![];
    for path in paths {
        plays.extend(read_file(&path).with_context(|| path.display().to_string())?);
    }
    ensure!(!plays.is_empty(), "{} holds no .jsonl log of a run", folder.display());
    Ok(plays)
}
