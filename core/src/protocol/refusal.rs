//! The host's ways of saying no.

use serde::{Deserialize, Serialize};

/// Why a client's message was not carried out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(tag = "cause", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Refusal {
    #[error("this world speaks protocol version {speaks}")]
    Version { speaks: u32 },
    #[error("join first")]
    NotJoined,
    #[error("already joined")]
    AlreadyJoined,
    #[error("the world is full")]
    WorldFull,
    #[error("that is not a usable name")]
    BadName,
    #[error("a language is named by one English word")]
    BadLanguage,
    #[error("someone or somewhere already has that name")]
    NameTaken,
    #[error("this world has no such role")]
    UnknownRole,
    #[error("the line is empty")]
    EmptyLine,
    #[error("the line is too long")]
    LongLine,
    #[error("that came too soon after the last")]
    TooFast,
    #[error("the dead can do nothing")]
    Dead,
    #[error("you are down, and can only speak")]
    Down,
    #[error("that person is not down")]
    NotDown,
    #[error("that person is not in sight")]
    NotInSight,
    #[error("that person is dead")]
    TargetDead,
    #[error("there is no way there")]
    NoWay,
    #[error("this game has no such action")]
    UnknownAction,
    #[error("a player accuses only once")]
    AlreadyAccused,
    #[error("only whoever made a private world can do that")]
    NotTheMaker,
    /// The game's own rules forbid it: `key` names the reason, `told` words it for a character.
    #[error("{told}")]
    Game { key: String, told: String },
}
