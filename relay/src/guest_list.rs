//! Who may enter a private world. Players are known by their tokens' digests.

use std::collections::{BTreeSet, VecDeque};

use rand::distr::{Alphanumeric, SampleString};
use serde::{Deserialize, Serialize};
use unscripted_core::protocol::Farewell;

/// The token of the player in a world that was played alone. No digest equals it.
const TAB_TOKEN: &str = "tab";
/// About 130 bits.
const INVITE_CHARS: usize = 22;
/// Past this, the earliest is forgotten: a guest then needs the invitation again.
const LIST_LIMIT: usize = 500;

#[derive(Serialize, Deserialize)]
pub struct GuestList {
    maker: Option<String>,
    invite: String,
    guests: VecDeque<String>,
    removed: BTreeSet<String>,
    /// In an imported world, the token of the person whom the new maker takes over. None stands for
    /// [`TAB_TOKEN`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    bequest: Option<String>,
}

impl GuestList {
    pub fn new() -> Self {
        let mut list = Self {
            maker: None,
            invite: String::new(),
            guests: VecDeque::new(),
            removed: BTreeSet::new(),
            bequest: None,
        };
        list.new_invite();
        list
    }

    pub fn check(&self, token: &str, invite: Option<&str>) -> Result<(), Farewell> {
        let known = self.maker.as_deref().is_none_or(|maker| maker == token)
            || self.guests.iter().any(|guest| guest == token);
        if self.removed.contains(token) {
            Err(Farewell::Removed)
        } else if known || invite == Some(&self.invite) {
            Ok(())
        } else {
            Err(Farewell::NotInvited)
        }
    }

    /// Whether they become the maker by entering. A guest of an imported world stays a guest.
    fn is_heir(&self, token: &str) -> bool {
        let is_guest = self.guests.iter().any(|guest| guest == token);
        !self.has_maker() && (!is_guest || self.bequest.as_deref() == Some(token))
    }

    pub fn enter(&mut self, token: &str) {
        if self.is_heir(token) {
            self.maker = Some(token.to_owned());
        }
        self.guests.retain(|guest| guest != token);
        self.guests.push_front(token.to_owned());
        self.guests.truncate(LIST_LIMIT);
    }

    pub fn has_maker(&self) -> bool {
        self.maker.is_some()
    }

    pub fn is_maker(&self, token: &str) -> bool {
        self.maker.as_deref() == Some(token)
    }

    pub fn has_removed(&self, token: &str) -> bool {
        self.removed.contains(token)
    }

    /// Prepares an imported world. The next to enter becomes its maker, and takes over the person
    /// with the token `player`, or else the last maker's.
    pub fn await_heir(&mut self, player: Option<&str>) {
        let earlier = self.maker.take();
        self.guests.retain(|guest| Some(guest) != earlier.as_ref());
        self.bequest = player.map(String::from).or(earlier).or(self.bequest.take());
    }

    /// The token whose person this one is to take over.
    pub fn bequest(&self, token: &str) -> Option<&str> {
        match &self.bequest {
            Some(earlier) if self.is_heir(token) => Some(earlier),
            _ => (self.is_heir(token) || self.is_maker(token)).then_some(TAB_TOKEN),
        }
    }

    /// The invitation, if this token is the maker's. Nobody else is told it.
    pub fn invite_for(&self, token: &str) -> Option<&str> {
        self.is_maker(token).then_some(&self.invite)
    }

    pub fn new_invite(&mut self) {
        self.invite = Alphanumeric.sample_string(&mut rand::rng(), INVITE_CHARS);
    }

    /// The invitation changes too, or they could come back under a new token.
    pub fn remove(&mut self, token: &str) {
        if self.removed.len() >= LIST_LIMIT {
            self.removed.pop_first();
        }
        self.removed.insert(token.to_owned());
        self.guests.retain(|guest| guest != token);
        self.new_invite();
    }

    /// Drops the players whom the world has forgotten. The maker can no longer see or remove them,
    /// so they must need the invitation again.
    pub fn keep_only(&mut self, remembered: &BTreeSet<&str>) {
        self.guests.retain(|token| remembered.contains(token.as_str()));
        self.removed.retain(|token| remembered.contains(token.as_str()));
    }

    /// They need no invitation, since removing them changed it.
    pub fn readmit(&mut self, token: &str) {
        if self.removed.remove(token) {
            self.enter(token);
        }
    }
}
