//! Who may enter a private world. Players are known by their tokens' digests.

use std::collections::{BTreeSet, VecDeque};

use rand::distr::{Alphanumeric, SampleString};
use serde::{Deserialize, Serialize};
use unscripted_core::protocol::Farewell;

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
}

impl GuestList {
    pub fn new() -> Self {
        let mut list = Self {
            maker: None,
            invite: String::new(),
            guests: VecDeque::new(),
            removed: BTreeSet::new(),
        };
        list.new_invite();
        list
    }

    pub fn check(&self, token: &str, invite: Option<&str>) -> Result<(), Farewell> {
        let known = self.maker.as_deref().is_none_or(|maker| maker == token)
            || self.guests.iter().any(|guest| guest == token);
        match known || invite == Some(&self.invite) {
            _ if self.removed.contains(token) => Err(Farewell::Removed),
            true => Ok(()),
            false => Err(Farewell::NotInvited),
        }
    }

    /// The first to enter is the maker.
    pub fn enter(&mut self, token: &str) {
        self.maker.get_or_insert_with(|| token.to_owned());
        self.guests.retain(|guest| guest != token);
        self.guests.push_front(token.to_owned());
        self.guests.truncate(LIST_LIMIT);
    }

    pub fn has_maker(&self) -> bool {
        self.maker.is_some()
    }

    /// Only the maker is told it.
    pub fn invite_for(&self, token: &str) -> Option<&str> {
        (self.maker.as_deref() == Some(token)).then_some(&self.invite)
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
}
