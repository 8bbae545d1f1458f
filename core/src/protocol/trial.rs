//! A crime and its trial, as one player knows of them. People and places are given by name, since
//! a player can speak of those whom they have not met.

use serde::{Deserialize, Serialize};

use super::things::{Lot, ThingId};
use crate::{Tick, Tile};

/// How a crime's case stands. It is sent whole, whenever any of it changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Inquiry {
    /// The hours of the night, each as the clock has it.
    pub hours: Vec<u32>,
    /// The place where the crime was done.
    pub scene: String,
    /// The place where it is tried.
    pub court: String,
    /// What was taken.
    pub loot: Lot,
    /// The ways in which it could have been done.
    pub ways: Vec<String>,
    /// All who lived here that night.
    pub residents: Vec<Resident>,
    /// What this player could lay out: what they have found, and what else they carry.
    pub evidence: Vec<Evidence>,

    /// How far it has come.
    pub stage: Stage,
    /// When this stage ends by itself. It is put off while no model is lent.
    pub until: Tick,
    /// The players who have asked for the next stage. The trial needs half of the active players,
    /// and the vote all of them.
    pub callers: Vec<String>,
    /// Whether the player stands where all that is said at the trial is heard.
    pub is_at_court: bool,
    /// How many characters have yet to decide whether to come, to speak, or to vote.
    pub awaited: u32,
    /// In the hearing, whose turn it is to speak.
    pub floor: Option<String>,
    /// Those that this player has heard, each maker's latest.
    pub charges: Vec<Accusation>,
    /// As they are counted.
    pub votes: Vec<Vote>,

    /// The player is letting time pass until then. One who sleeps has the pose of a sleeper instead.
    pub waits_until: Option<Tick>,
}

/// A part of a case, in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Stage {
    /// The days before the trial.
    #[default]
    Inquiry,
    /// The bell has rung, and each character decides whether to come.
    Summons,
    /// Players make their charges, and characters answer.
    Hearing,
    /// Those at the court decide, each unaware of the others.
    Vote,
    /// Their votes are told one by one.
    Count,
    /// There is a verdict, and an [`Epilogue`].
    Closed,
}

/// One of the cast.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Resident {
    /// Who.
    pub name: String,
    /// What can be seen of them, such as "limps". None until the player has met them.
    pub signs: Option<Vec<String>>,
}

/// A thing that can be laid before the court.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Evidence {
    /// For a [`Charge`].
    pub id: ThingId,
    /// As the court would be told of it.
    pub exhibit: Exhibit,
}

/// A line that someone has spoken, to the letter as a player heard it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Quote {
    /// Who spoke.
    pub speaker: String,
    /// The `words` of the event.
    pub words: String,
}

impl Quote {
    /// The host refuses one that no player has heard.
    pub fn new(speaker: impl Into<String>, words: impl Into<String>) -> Self {
        Self { speaker: speaker.into(), words: words.into() }
    }
}

/// A player's case. Whatever is empty is left unsaid.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Charge {
    /// One of the cast, or another player.
    pub accused: String,
    /// One of the [`Inquiry::ways`].
    pub way: String,
    /// The place where the loot was hidden.
    pub hiding_place: String,
    /// The player's own argument, as long as a line may be.
    pub words: String,
    /// Of the [`Inquiry::evidence`].
    pub things: Vec<ThingId>,
    /// With the things, at most [`EXHIBIT_LIMIT`](crate::numbers::EXHIBIT_LIMIT).
    pub quotes: Vec<Quote>,
}

/// A [`Charge`] as the court heard it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Accusation {
    pub by: String,
    pub accused: String,
    pub way: String,
    pub hiding_place: String,
    pub words: String,
    pub exhibits: Vec<Exhibit>,
    pub quotes: Vec<Quote>,
}

/// A thing as it is laid before the court.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Exhibit {
    /// What it is.
    pub lot: Lot,
    /// Its description.
    pub about: String,
    /// What is written on it, if the player carries it or has read it.
    pub text: String,
    /// The name of the place, the container or the person where the player last uncovered or read it.
    pub site: Option<String>,
    /// If it is not, the player only tells of it, and it may have gone since.
    pub is_carried: bool,
}

/// One character's vote.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Vote {
    /// Whose.
    pub by: String,
    /// Whom they find guilty; none for nobody.
    pub guilty: Option<String>,
    /// What they thought. It is empty but in the epilogue.
    pub why: String,
}

/// What a witness made out of a deed that has to do with the crime.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Testimony {
    /// The words of this speech are those of the person with this name.
    Quoting(String),
    /// For the kind `charge`.
    Charge(Accusation),
    /// For the kind `vote`: whom the actor finds guilty.
    Vote(Option<String>),
}

/// The verdict, and the truth.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Epilogue {
    /// A world of the same definition with this number has the same night.
    pub case: u32,
    /// When the verdict came.
    pub tick: Tick,
    /// Whom the vote found guilty; none for nobody.
    pub convicted: Option<String>,
    /// What awaits them, as a sentence. It may be empty.
    pub sentence: String,
    /// Who did it.
    pub culprit: String,
    /// Why, as the end of a sentence: "to pay a debt".
    pub motive: String,
    /// How.
    pub way: String,
    /// Where they hid the loot.
    pub hiding_place: String,
    /// How they looked with it.
    pub laden: String,
    /// Each player's latest.
    pub charges: Vec<Accusation>,
    /// With their reasons.
    pub votes: Vec<Vote>,
    /// One for each of the cast.
    pub accounts: Vec<Account>,
}

/// One person's part of the night.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Account {
    /// Whose.
    pub name: String,
    /// One for each of the [`Inquiry::hours`].
    pub hours: Vec<HourSpent>,
}

/// Where someone was for an hour, and what they noticed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct HourSpent {
    /// Where.
    pub place: String,
    /// They were only near it, or outside it.
    pub is_near: bool,
    /// Every tile of the walk there, at the start of the hour. It is never empty, and they stay on its last.
    pub walk: Vec<Tile>,
    /// Empty while they slept at home.
    pub doing: String,
    /// They would rather that nobody knew.
    pub is_secret: bool,
    /// It was a step of the crime.
    pub is_crime: bool,
    /// What they saw and heard.
    pub noticed: Vec<Observation>,
}

/// Something that was noticed in the night.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Observation {
    /// What.
    pub kind: ObservationKind,
    /// A name, a sign or the noise, as the kind says.
    pub what: String,
}

/// What an [`Observation`] is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ObservationKind {
    /// Someone, by name, who spent the hour in sight.
    Stayed,
    /// Someone who lives there was not in.
    Out,
    /// Someone who went by.
    Passed,
    /// An unknown figure, with the sign that it showed, if any.
    Figure,
    /// The same for the masked culprit, on the way to the scene.
    Prowler,
    /// And with the loot.
    Laden,
    /// The noise of the crime.
    Noise,
}
