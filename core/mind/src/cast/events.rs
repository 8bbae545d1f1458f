//! What a cast tells its game.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use unscripted_endpoint::Request;

use crate::fact::Loudness;

/// Something for the game to do. It can hold a key, so it has no `Debug`.
#[non_exhaustive]
pub enum Event {
    /// It is this character's turn. Describe its situation to [`Cast::ask`](crate::Cast::ask).
    Due(String),
    /// The words so far of an answer that is being written. [`Said`](Self::Said) follows.
    Speaking(Line),
    /// A character has spoken. Give the line to whoever [hears](crate::Cast::hear) it. If a reply
    /// breaks off while it is shown, the line ends in "…" and has no intent.
    Said(Line),
    /// A character has chosen an action. Carry it out, or tell the character why not.
    Intent(Intent),
    /// The hour has come for a step of the day that a character planned.
    Step(Step),
    /// Something went wrong. The cast goes on as far as it can.
    Trouble(Trouble),
    /// Today's spending has changed. Store this text for
    /// [`Cast::count_spending`](crate::Cast::count_spending) before the next request is sent.
    Spending(String),
    /// Send this request, following no redirect, and [report](crate::Cast::report) what comes back.
    Send(CallId, Request),
    /// Drop that request. Nothing more of it is read.
    Abort(CallId),
}

/// Names one HTTP request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CallId(pub u64);

/// Words that someone speaks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Line {
    /// The speaker. Anyone who is not a character is taken for a player.
    pub who: String,
    /// Whom it is for, if anyone in particular.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<String>,
    /// Who can hear it is the game's to say.
    #[serde(default)]
    pub voice: Loudness,
    /// Up to 400 characters.
    pub words: String,
    /// For a character's line, what to ask [`Cast::why`](crate::Cast::why).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub decision: Option<u32>,
}

impl Line {
    /// In a normal voice, to nobody in particular.
    pub fn new(who: impl Into<String>, words: impl Into<String>) -> Self {
        let voice = Loudness::Normal;
        Self { who: who.into(), to: None, voice, words: words.into(), decision: None }
    }

    /// The same, to someone.
    pub fn to(self, listener: impl Into<String>) -> Self {
        Self { to: Some(listener.into()), ..self }
    }
}

/// An action that a model chose. It was possible when the character was asked.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Intent {
    /// The character.
    pub who: String,
    /// The action's name.
    pub action: String,
    /// Each of the action's arguments, with a value of its kind.
    pub args: Map<String, Value>,
    /// What to ask [`Cast::why`](crate::Cast::why).
    pub decision: u32,
}

/// Somewhere that a character planned to set off for now.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// The character.
    pub who: String,
    /// One of the game's places.
    pub place: String,
    /// What to do there, in the character's own words. It may be empty.
    pub doing: String,
    /// Whom it expects to meet there. Tell it whether they came.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub meet: Option<String>,
    /// The decision that planned it.
    pub decision: u32,
}

/// Something that went wrong.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Trouble {
    /// What kind.
    pub kind: TroubleKind,
    /// The character, if it was about one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub who: Option<String>,
    /// That character's decision. The line of a refused one may still follow.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub decision: Option<u32>,
    /// A sentence in English, which never holds the key.
    pub message: String,
}

impl Trouble {
    pub(super) fn new(kind: TroubleKind, message: String) -> Self {
        Self { kind, who: None, decision: None, message }
    }
}

/// What kind of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum TroubleKind {
    /// A call failed. The cast rests if need be, and asks again.
    Call,
    /// Calling again could only fail again, so nobody is asked until the model is set anew.
    Stopped,
    /// The next call does not fit under the cap, so nobody is asked until it does.
    Capped,
    /// A reply held no decision. The same things are asked about three times at most.
    Unusable,
    /// A model chose what was not on offer. There is no intent, and the character is told why.
    Refused,
}
