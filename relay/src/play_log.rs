//! A log of live play for `cargo probe report`: who did what and when, with no name or word in it.

use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::sync::Mutex;
use std::time::UNIX_EPOCH;

use anyhow::{Context, Result};
use serde_json::{Value, json};
use unscripted_core::hooks::Vocabulary;
use unscripted_core::numbers::TICKS_PER_SECOND;
use unscripted_core::trace::{Act, Entry, Record};
use unscripted_core::{Decision, Map, Pace};

const FORMAT: u32 = 1;
/// Hundreds of hours of one world.
const FILE_BYTES: usize = 1 << 30;
/// Stands for any line or name.
const WORDS: &str = "…";
/// What a step of a day can name in any world.
const HAUNTS: [&str; 3] = ["home", "work", "bed"];

/// Holds None once the file is full or a write has failed.
pub struct PlayLog(Mutex<Option<OpenLog>>);

struct OpenLog {
    file: File,
    bytes: usize,
}

fn masked(text: &str) -> &'static str {
    if text.is_empty() { "" } else { WORDS }
}

/// By its number, since a world of one's own may have a name in a place's.
fn place(name: &str, map: &Map) -> String {
    match map.places().iter().position(|place| place.name == name) {
        Some(number) => number.to_string(),
        None if HAUNTS.contains(&name) => name.into(),
        None => masked(name).into(),
    }
}

/// As much as the audit needs.
fn shape(decision: &Decision, vocabulary: &Vocabulary, map: &Map) -> Value {
    let day = decision.day.iter().map(|step| json!({ "place": place(&step.place, map) }));
    let mut kept = json!({
        "action": decision.action,
        "how_far": decision.how_far,
        "say": masked(&decision.say),
        "to": masked(&decision.to),
        "day": day.collect::<Vec<_>>(),
    });
    for (field, options) in &vocabulary.fields {
        kept[field] = json!(decision.fields.get(field).filter(|value| options.contains(value)));
    }
    kept
}

/// Copies only what is named here, so that a new field of the trail cannot leak.
pub fn anonymous(record: &Record, vocabulary: &Vocabulary, map: &Map) -> Option<Value> {
    let mut line = match &record.entry {
        Entry::Deed { id, cause, kind, target, attack, harm, .. } => {
            json!({ "type": "deed", "id": id, "cause": cause, "kind": kind, "target": target, "attack": attack, "harm": harm })
        }
        Entry::Asked { id, deeds, .. } => json!({ "type": "asked", "id": id, "deeds": deeds }),
        Entry::Decided { id, decision, target, .. } => {
            json!({ "type": "decided", "id": id, "decision": shape(decision, vocabulary, map), "target": target })
        }
        Entry::Begun { id, decision, target, .. } => {
            json!({ "type": "begun", "id": id, "decision": shape(decision, vocabulary, map), "target": target })
        }
        Entry::Failed { id, .. } => json!({ "type": "failed", "id": id }),
        Entry::Abandoned { id, timed_out, .. } => {
            json!({ "type": "abandoned", "id": id, "timed_out": timed_out })
        }
        Entry::Unusable { id, why, .. } => json!({ "type": "unusable", "id": id, "why": why }),
        Entry::Repeat { id, .. } => json!({ "type": "repeat", "id": id }),
        Entry::Act { cause, act: Act::Line(_), .. } => {
            json!({ "type": "act", "cause": cause, "act": { "line": WORDS } })
        }
        Entry::Act { cause, act: Act::SetOff(name), .. } => {
            json!({ "type": "act", "cause": cause, "act": { "set_off": place(name, map) } })
        }
        Entry::Act {
            cause,
            act:
                act @ (Act::Step(_)
                | Act::Attack(_)
                | Act::Sleep
                | Act::Work
                | Act::Protect
                | Act::Game(_)),
            ..
        } => {
            json!({ "type": "act", "cause": cause, "act": act })
        }
        _ => return None,
    };
    line["who"] = json!(record.who);
    line["ms"] = json!(u64::from(record.tick) * u64::from(1000 / TICKS_PER_SECOND));
    Some(line)
}

pub fn heading(game: &str, pace: Pace) -> Value {
    json!({ "type": "run", "format": FORMAT, "game": game, "pace": pace, "live": true })
}

impl PlayLog {
    pub fn create(folder: &Path) -> Result<Self> {
        let path = folder.join(format!("play-{}.jsonl", UNIX_EPOCH.elapsed()?.as_millis()));
        let file = std::fs::create_dir_all(folder).and_then(|()| File::create_new(&path));
        let file = file.with_context(|| format!("cannot write {}", path.display()))?;
        Ok(Self(Mutex::new(Some(OpenLog { file, bytes: 0 }))))
    }

    pub fn write(&self, world: u32, lines: impl IntoIterator<Item = Value>) {
        let stamped = |mut line: Value| {
            line["world"] = world.into();
            format!("{line}\n")
        };
        let text: String = lines.into_iter().map(stamped).collect();
        let mut log = self.0.lock().expect("nothing panics under this lock");
        let Some(OpenLog { file, bytes }) = log.as_mut() else { return };
        *bytes += text.len();
        if *bytes > FILE_BYTES || file.write_all(text.as_bytes()).is_err() {
            tracing::warn!(bytes, "the play log is full or cannot be written, and has stopped");
            *log = None;
        }
    }
}
