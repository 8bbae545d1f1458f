//! What a relay says for itself, besides passing on its hosts' messages.

use serde::{Deserialize, Serialize};

/// Whose models think for the characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Minds {
    /// Those that players lend.
    #[default]
    Players,
    /// The relay's own. No prompt is sent to any player.
    Relay,
    /// The relay's own, which is resting after failures.
    Resting,
    /// The relay's own, which has reached its spending cap.
    Spent,
}

/// How a shared world is run.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Shared {
    /// Who pays.
    pub minds: Minds,
    /// The invitation, sent only to whoever made the world.
    pub invite: Option<String>,
}

/// Who is playing in a private world.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Guests {
    /// All but the maker's own.
    pub names: Vec<String>,
}

/// Why a relay ends a connection.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(tag = "cause", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Farewell {
    #[error("this relay speaks an older protocol, version {speaks}: update the relay")]
    RelayIsOlder { speaks: u32 },
    #[error("this relay speaks a newer protocol, version {speaks}: update or reload the page")]
    RelayIsNewer { speaks: u32 },
    #[error("a message must be the protocol's JSON, and the first a greeting with a token")]
    Unreadable,
    #[error("a message may be at most {bytes} bytes")]
    TooBig { bytes: u32 },
    #[error("a client may send at most {per_second} messages a second")]
    TooFast { per_second: u32 },
    #[error("an address may have at most {limit} connections")]
    TooManyConnections { limit: u32 },
    #[error("this relay holds at most {limit} private worlds of a game")]
    TooManyWorlds { limit: u32 },
    #[error("a private world's name is 16 to 64 letters, digits, hyphens or underscores")]
    BadWorldName,
    #[error("there is no such world, or the invitation has been changed")]
    NotInvited,
    #[error("the world's maker has removed you")]
    Removed,
    #[error("you have joined from another tab")]
    Replaced,
    #[error("the client was silent, or read too slowly")]
    Stalled,
    #[error("the world has ended on an error")]
    WorldEnded,
    #[error("the world's maker has deleted it")]
    Deleted,
    #[error("the relay's data folder is full, so it makes no new world")]
    StorageFull,
    #[error("the relay cannot open this world's save; its log has the cause")]
    Unopenable,
    #[error("the relay is stopping")]
    Stopping,
}

/// A relay's last word.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Closed {
    /// For a program.
    pub why: Farewell,
    /// For a person.
    pub message: String,
}

impl From<Farewell> for Closed {
    fn from(why: Farewell) -> Self {
        Self { message: why.to_string(), why }
    }
}
