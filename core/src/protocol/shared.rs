//! What a relay says for itself, besides passing on its hosts' messages.

use serde::{Deserialize, Serialize};

use crate::PersonId;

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
    /// For the maker: the world was imported with a chronicle and pins, which can be asked for.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_notes: bool,
    /// For a client on the relay's own computer: the address and port by which its network reaches it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub network_address: Option<String>,
}

/// A private world's players, but for its maker.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Guests {
    /// Those who have a seat.
    pub names: Vec<String>,
    /// All whom the world remembers, by name.
    #[serde(default)]
    pub all: Vec<Guest>,
}

/// One of those.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Guest {
    pub id: PersonId,
    pub name: String,
    pub standing: Standing,
}

impl Guest {
    #[allow(missing_docs)]
    pub fn new(id: PersonId, name: &str, standing: Standing) -> Self {
        Self { id, name: name.into(), standing }
    }
}

/// Where a guest is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Standing {
    Here,
    Away,
    Removed,
}

/// A piece of one JSON object: the `chronicle` and `pins` of a tab's save.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Notes {
    /// From the byte that was asked for.
    pub part: String,
    /// Whether it reaches the end.
    pub is_last: bool,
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
    #[error(
        "the link is damaged: it names no world, or not by 16 to 64 letters, digits, hyphens or underscores"
    )]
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
    #[error("the world was full, and your seat has gone to someone who was waiting")]
    GaveWay,
    #[error("an address may take {limit} new names in an hour")]
    TooManyNewNames { limit: u32 },
    #[error("an address may make {limit} worlds in an hour")]
    TooManyNewWorlds { limit: u32 },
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
