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
    #[error("it is not there")]
    NotThere,
    #[error("you are not carrying that")]
    NotCarried,
    #[error("you do not have that many")]
    TooFew,
    #[error("you can carry no more")]
    SatchelFull,
    #[error("they can carry no more")]
    TheirSatchelFull,
    #[error("there is no room for it there")]
    NoRoom,
    #[error("it cannot be moved")]
    Fixed,
    #[error("someone has hold of it, who would have to give it or yield")]
    Held,
    #[error("it is too big to carry out of sight")]
    TooBig,
    #[error("it is locked")]
    Locked,
    #[error("you have no key that fits")]
    NoKey,
    #[error("it is not locked")]
    NotLocked,
    #[error("its lock is broken")]
    LockBroken,
    #[error("nothing would come of that")]
    NoUse,
    #[error("that person is not awake")]
    NotAwake,
    #[error("they moved away")]
    MovedAway,
    #[error("no such offer stands")]
    NoOffer,
    #[error("they no longer have what they offered")]
    OfferEmpty,
    #[error("you do not carry what is asked")]
    CannotPay,
    #[error("an offer must say what it asks, in a few words")]
    BadPrice,
    #[error("it is too sturdy to destroy")]
    Sturdy,
    #[error("the trial is not at the stage for that")]
    WrongStage,
    #[error("that is done at the trial, and you are not there")]
    NotAtCourt,
    #[error("a charge names another person, one of the crime's ways and one of the world's places")]
    BadCharge,
    #[error("that is more evidence than one charge can have")]
    TooManyExhibits,
    #[error("you have made as many charges as anyone may")]
    TooManyCharges,
    #[error("nobody heard those words from that person")]
    NeverSaid,
    /// The game's own rules forbid it: `key` names the reason, `told` words it for a character.
    #[error("{told}")]
    Game { key: String, told: String },
}
