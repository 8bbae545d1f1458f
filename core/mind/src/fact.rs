//! What a mind knows, as data. A fact becomes English only when a prompt is written.
//!
//! Facts are saved as they are, so the names of their fields and cases are part of the save format.

use serde::{Deserialize, Serialize};

use crate::ids::PersonId;
use crate::text::{as_a_name, capitalised, quote};

/// A world's own kind of fact. Two that are equal count as one thing happening twice.
pub trait Worded: Clone + PartialEq {
    /// One sentence for the character, such as "Wat struck you."
    fn in_words(&self, ties: &Ties) -> String;

    /// The names and key words by which talk can bring it back to mind.
    fn subject(&self) -> String;
}

/// For a game that tells its characters everything in ready sentences.
impl Worded for String {
    fn in_words(&self, _: &Ties) -> String {
        self.clone()
    }

    fn subject(&self) -> String {
        self.clone()
    }
}

/// Someone with their name, which a memory keeps after they have gone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Named(pub PersonId, pub String);

/// Someone in a fact, as far as the character could tell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Party {
    /// The character itself.
    Me,
    /// Someone whom it could not make out.
    Unknown,
    /// Someone whom it could.
    Other(Named),
}

/// A feeling strong enough to be said with a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Tie {
    Friend,
    Enemy,
}

/// The character's ties to the people in a fact.
pub type Ties = [(PersonId, Tie)];

impl Party {
    /// "you", "someone", "Wat" or "your friend Wat".
    pub fn called(&self, ties: &Ties) -> String {
        match self {
            Self::Me => "you".into(),
            Self::Unknown => "someone".into(),
            Self::Other(Named(id, name)) => match ties.iter().find(|(other, _)| other == id) {
                Some((_, Tie::Friend)) => format!("your friend {name}"),
                Some((_, Tie::Enemy)) => format!("your enemy {name}"),
                None => name.clone(),
            },
        }
    }

    /// Empty unless it is someone else, and known.
    pub fn name(&self) -> &str {
        match self {
            Self::Other(Named(_, name)) => name,
            Self::Me | Self::Unknown => "",
        }
    }
}

/// How loudly something is said.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Loudness {
    /// For the listener alone.
    Whisper,
    /// For whoever is near.
    #[default]
    Normal,
    /// For everyone around.
    Shout,
}

/// A line, as much of it as was heard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Speech {
    /// Who spoke.
    pub speaker: Party,
    /// To whom; none if to nobody in particular.
    pub to: Option<Party>,
    /// How loudly.
    pub loudness: Loudness,
    /// The words that came through.
    pub words: String,
    /// Whether the character saw the speaker.
    pub in_sight: bool,
}

/// A line that the character chose, and that was not spoken.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Unsaid {
    /// It had said these words, or nearly, before.
    Repeat(String),
    /// It had just heard these words, or nearly.
    Echo(String),
    /// The moment for these words had passed.
    TooLate(String),
    /// The line was for someone of this name, who is not here.
    NobodyToHear(String),
}

/// What had no room for one more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Full {
    Day,
    Promises,
}

/// One thing that a character knows. `W` is the world's own kind of fact.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Fact<W> {
    /// Something that was said.
    Speech(Speech),
    /// A note that the character made for itself.
    Noted(String),
    /// A note that it made when someone had spoken to it, which may be no more than hearsay.
    Heard {
        /// In its own words.
        note: String,
        /// Who had spoken.
        from: Party,
    },
    /// A promise or a debt, in its own words.
    Promised(String),
    /// Something that it decided was not kept.
    Full(Full),
    /// What became of a line of its own.
    Unsaid(Unsaid),
    /// Anything else.
    World(W),
}

impl Speech {
    fn in_words(&self, ties: &Ties) -> String {
        let speaker = capitalised(&self.speaker.called(ties));
        let verb = match self.loudness {
            Loudness::Whisper => "whispered",
            Loudness::Normal => "said",
            Loudness::Shout => "shouted",
        };
        let to = self.to.as_ref().map_or(String::new(), |to| format!(" to {}", to.called(ties)));
        let from = if self.in_sight { "" } else { ", from out of sight" };
        format!("{speaker} {verb}{to}{from}: {}", quote(&self.words))
    }
}

impl Unsaid {
    fn in_words(&self) -> String {
        match self {
            Self::Repeat(words) => {
                format!("You held back {}: you were repeating yourself.", quote(words))
            }
            Self::Echo(words) => {
                format!("You held back {}: you were echoing what you had just heard.", quote(words))
            }
            Self::TooLate(words) => {
                format!("The moment passed before you could say {}.", quote(words))
            }
            Self::NobodyToHear(name) => {
                format!("You kept silent, as {} is not here.", as_a_name(name))
            }
        }
    }
}

impl<W> Fact<W> {
    pub(crate) fn is_to_me(&self) -> bool {
        matches!(self, Self::Speech(speech) if speech.to == Some(Party::Me))
    }
}

impl<W: Worded> Worded for Fact<W> {
    fn in_words(&self, ties: &Ties) -> String {
        match self {
            Self::Speech(speech) => speech.in_words(ties),
            Self::Noted(note) => format!("You noted: {}", quote(note)),
            Self::Heard { note, from } => {
                format!("You noted, in talk with {}: {}", from.called(ties), quote(note))
            }
            Self::Promised(promise) => quote(promise),
            Self::Full(Full::Day) => "Your day had no room for every step.".into(),
            Self::Full(Full::Promises) => "You have too many open promises to add one.".into(),
            Self::Unsaid(unsaid) => unsaid.in_words(),
            Self::World(fact) => fact.in_words(ties),
        }
    }

    fn subject(&self) -> String {
        match self {
            // The speaker is no subject: people bring memories back by being there.
            Self::Speech(Speech { words, .. })
            | Self::Noted(words)
            | Self::Heard { note: words, .. }
            | Self::Promised(words) => words.clone(),
            Self::Unsaid(_) | Self::Full(_) => String::new(),
            Self::World(fact) => fact.subject(),
        }
    }
}
