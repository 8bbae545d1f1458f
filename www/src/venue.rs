//! A shared world's whereabouts, the links that lead to it, and who the player is there.

use serde::{Deserialize, Serialize};
use web_sys::{Url, UrlSearchParams};

use crate::address::{fragment, page_url};
use crate::dom::{self, window};
use crate::settings::storage;

pub(crate) const PUBLIC: &str = "public";
const TOKEN_ITEM: &str = "unscripted.token";
const SECRET_BYTES: usize = 16;

/// A shared world.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Venue {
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

/// 128 random bits.
pub(crate) fn secret() -> String {
    let mut bytes = [0; SECRET_BYTES];
    let drawn =
        window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes));
    drawn.expect("every browser with WebGL 2 has getRandomValues");
    bytes.map(|byte| format!("{byte:02x}")).concat()
}

pub(crate) fn is_loopback(url: &str) -> bool {
    ["//127.", "//localhost", "//[::1]"].iter().any(|here| url.contains(here))
}

/// Whose mind the relay that served this page uses, as the loader found: `players` or `relay`.
pub(crate) fn served_by_relay() -> Option<String> {
    dom::page_data("relay")
}

/// From a relay's address in any usual form, or that of a game's page on it.
pub(crate) fn relay_url(typed: &str, game: &str) -> Option<String> {
    let typed = typed.trim().trim_matches(['"', '\'', '<', '>']);
    let whole = if typed.contains("://") {
        typed.into()
    } else {
        format!("{}//{typed}", page_url().protocol())
    };
    let url = Url::new(&whole).ok()?;
    let scheme = match url.protocol().as_str() {
        "http:" | "ws:" => "ws",
        "https:" | "wss:" => "wss",
        _ => return None,
    };
    let path = url.pathname();
    let path = path.trim_end_matches("index.html").trim_end_matches('/');
    let path = path.strip_suffix(&format!("/{game}")).unwrap_or(path);
    Some(format!("{scheme}://{}{path}/", url.host()))
}

pub(crate) fn own_relay(game: &str) -> Option<String> {
    served_by_relay().and_then(|_| relay_url(&page_url().href(), game))
}

fn stored(item: &str) -> Option<String> {
    storage()?.get_item(item).ok()?
}

impl Venue {
    /// A world of the game that the page's address names.
    pub fn new(relay: String, world: String) -> Self {
        Self { relay, game: fragment("game"), world, invite: None, is_new: false, me: None }
    }

    pub fn is_private(&self) -> bool {
        self.world != PUBLIC
    }

    /// Whether the link that it came from was cut short, as far as the page can tell.
    pub fn is_damaged(&self) -> bool {
        (self.is_private() && self.world.len() < 16)
            || self.me.as_ref().is_some_and(|token| token.len() != 2 * SECRET_BYTES)
    }

    /// Its socket's URL, which also names it on the shelf.
    pub fn id(&self, game: &str) -> String {
        let [game, world] =
            [self.game.as_deref().unwrap_or(game), &self.world].map(js_sys::encode_uri_component);
        format!("{}ws/{game}/{world}", self.relay)
    }

    /// Each relay has its own, so that one cannot play the player on another. One that a personal
    /// link brought counts for its world alone, so that the player stays who they are in the others.
    pub fn token(&self, game: &str) -> String {
        let item = format!("{TOKEN_ITEM} {}", self.relay);
        let brought = self.me.clone().or_else(|| stored(&brought_item(&self.id(game))));
        brought.or_else(|| stored(&item)).unwrap_or_else(|| {
            let token = secret();
            storage().inspect(|storage| _ = storage.set_item(&item, &token));
            token
        })
    }

    /// Once the relay has accepted it.
    pub fn keep_brought_token(&self, game: &str) {
        if let Some((token, storage)) = self.me.as_ref().zip(storage()) {
            _ = storage.set_item(&brought_item(&self.id(game)), token);
        }
    }

    /// This page, opened at this world, with one more field: the invitation or the player's token.
    fn link_with(&self, game: &str, last: Option<(&str, &str)>) -> Url {
        let (url, fields) = (page_url(), UrlSearchParams::new().expect("it takes no input"));
        if own_relay(game).as_ref() != Some(&self.relay) {
            fields.append("relay", &self.relay);
        }
        self.game.iter().for_each(|own| fields.append("game", own));
        fields.append("world", &self.world);
        last.iter().for_each(|(name, value)| fields.append(name, value));
        url.set_hash(&String::from(fields.to_string()));
        url
    }

    pub fn link(&self, game: &str) -> Url {
        self.link_with(game, self.invite.as_deref().map(|invite| ("invite", invite)))
    }

    pub fn personal_link(&self, game: &str, token: &str) -> Url {
        self.link_with(game, Some(("me", token)))
    }
}

fn brought_item(world_id: &str) -> String {
    format!("{TOKEN_ITEM} {world_id}")
}

pub(crate) fn forget_brought_token(world_id: &str) {
    storage().inspect(|storage| _ = storage.remove_item(&brought_item(world_id)));
}
