//! A shared world's whereabouts, the links that lead to it, and who the player is there.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::{Deserialize, Serialize};

use super::address::Address;
use super::storage::Storage;

pub const PUBLIC: &str = "public";
const TOKEN_ITEM: &str = "unscripted.token";
const TOKEN_CHARS: usize = 32;
const SHORTEST_PRIVATE_NAME: usize = 16;
/// As `encodeURIComponent` has it, which made the ids that are on players' shelves.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'-')
    .remove(b'_')
    .remove(b'.')
    .remove(b'!')
    .remove(b'~')
    .remove(b'*')
    .remove(b'\'')
    .remove(b'(')
    .remove(b')');

/// A shared world.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Venue {
    /// A `ws:` or `wss:` URL with a final slash.
    pub relay: String,
    /// One of the relay's own, in place of this page's.
    pub game: Option<String>,
    pub world: String,
    pub invite: Option<String>,
    /// The world is being made, so it is no fault that the relay does not know it.
    #[serde(skip)]
    pub is_new: bool,
    /// The token that a personal link brought.
    #[serde(skip)]
    pub me: Option<String>,
}

impl Venue {
    pub fn new(relay: String, game: Option<String>, world: String) -> Self {
        Self { relay, game, world, invite: None, is_new: false, me: None }
    }

    pub fn is_private(&self) -> bool {
        self.world != PUBLIC
    }

    /// Whether the link that it came from was cut short, as far as the page can tell.
    pub fn is_damaged(&self) -> bool {
        (self.is_private() && self.world.len() < SHORTEST_PRIVATE_NAME)
            || self.me.as_ref().is_some_and(|token| token.len() != TOKEN_CHARS)
    }

    /// Its socket's URL, which also names it on the shelf.
    pub fn id(&self, game: &str) -> String {
        let game = utf8_percent_encode(self.game.as_deref().unwrap_or(game), ESCAPED);
        let world = utf8_percent_encode(&self.world, ESCAPED);
        format!("{}ws/{game}/{world}", self.relay)
    }

    /// The token that the player comes with: a personal link's, or else their own.
    pub fn token(&self, game: &str, storage: &dyn Storage, secret: fn() -> String) -> String {
        self.me.clone().unwrap_or_else(|| self.own_token(game, storage, secret))
    }

    /// Each relay has its own, so that one cannot play the player on another. One that a personal
    /// link brought counts for its world alone, so that the player stays who they are in the others.
    pub fn own_token(&self, game: &str, storage: &dyn Storage, secret: fn() -> String) -> String {
        let item = token_item(&self.relay);
        let kept = storage.get(&token_item(&self.id(game))).or_else(|| storage.get(&item));
        kept.unwrap_or_else(|| {
            let token = secret();
            storage.set(&item, &token);
            token
        })
    }

    /// Once the relay has accepted it.
    pub fn keep_brought_token(&self, game: &str, storage: &dyn Storage) {
        if let Some(token) = &self.me {
            storage.set(&token_item(&self.id(game)), token);
        }
    }

    /// This page, opened at this world.
    pub fn link(&self, address: &Address) -> String {
        self.link_with(address, self.invite.as_deref().map(|invite| ("invite", invite)))
    }

    pub fn personal_link(&self, address: &Address, token: &str) -> String {
        self.link_with(address, Some(("me", token)))
    }

    fn link_with(&self, address: &Address, last: Option<(&str, &str)>) -> String {
        let mut fields = form_urlencoded::Serializer::new(String::new());
        if address.own_relay.as_ref() != Some(&self.relay) {
            fields.append_pair("relay", &self.relay);
        }
        if let Some(game) = &self.game {
            fields.append_pair("game", game);
        }
        fields.append_pair("world", &self.world).extend_pairs(last);
        format!("{}#{}", address.page, fields.finish())
    }
}

/// `scope` is a relay's URL, or one world's id.
fn token_item(scope: &str) -> String {
    format!("{TOKEN_ITEM} {scope}")
}

pub fn forget_brought_token(world_id: &str, storage: &dyn Storage) {
    storage.remove(&token_item(world_id));
}
