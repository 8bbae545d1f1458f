//! Where to play: alone, or in which of a relay's worlds. An invitation is a link's fragment,
//! which no server is sent.

use web_sys::{Event, Url, UrlSearchParams};

use crate::app::App;
use crate::dom::{self, document, element, field, window};
use crate::settings::storage;

const PUBLIC: &str = "public";
const TOKEN_ITEM: &str = "unscripted.token";

/// A shared world.
#[derive(Clone)]
pub(crate) struct Venue {
    /// A `ws:` or `wss:` URL with a final slash.
    pub relay: String,
    world: String,
    pub invite: Option<String>,
}

/// 128 random bits.
pub(crate) fn secret() -> String {
    let mut bytes = [0; 16];
    let drawn =
        window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes));
    drawn.expect("every browser with WebGL 2 has getRandomValues");
    bytes.map(|byte| format!("{byte:02x}")).concat()
}

pub(crate) fn page_url() -> Url {
    Url::new(&document().url().unwrap_or_default()).expect("a page has an address")
}

pub(crate) fn is_loopback(url: &str) -> bool {
    ["//127.", "//localhost", "//[::1]"].iter().any(|here| url.contains(here))
}

pub(crate) fn fragment(name: &str) -> Option<String> {
    UrlSearchParams::new_with_str(page_url().hash().trim_start_matches('#')).ok()?.get(name)
}

/// Whose mind the relay that served this page uses, as the loader found: `players` or `relay`.
fn served_by_relay() -> Option<String> {
    document().body()?.get_attribute("data-relay")
}

/// From a relay's address in any usual form, or that of a game's page on it.
fn relay_url(typed: &str, game: &str) -> Option<String> {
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

fn own_relay(game: &str) -> Option<String> {
    served_by_relay().and_then(|_| relay_url(&page_url().href(), game))
}

impl Venue {
    pub fn is_private(&self) -> bool {
        self.world != PUBLIC
    }

    pub fn socket_url(&self, game: &str) -> String {
        let [game, world] = [&fragment("game").unwrap_or(game.into()), &self.world]
            .map(|name| js_sys::encode_uri_component(name));
        format!("{}ws/{game}/{world}", self.relay)
    }

    /// Each relay has its own, so that one cannot play the player on another. It is stored apart
    /// from the settings, which a second tab could write over.
    pub fn token(&self) -> String {
        let item = format!("{TOKEN_ITEM} {}", self.relay);
        storage().and_then(|storage| storage.get_item(&item).ok()?).unwrap_or_else(|| {
            let token = secret();
            storage().inspect(|storage| _ = storage.set_item(&item, &token));
            token
        })
    }

    /// This page, opened at this world.
    pub fn link(&self, game: &str) -> String {
        let (url, fields) = (page_url(), UrlSearchParams::new().expect("it takes no input"));
        if own_relay(game).as_ref() != Some(&self.relay) {
            fields.append("relay", &self.relay);
        }
        fragment("game").iter().for_each(|own| fields.append("game", own));
        fields.append("world", &self.world);
        self.invite.iter().for_each(|invite| fields.append("invite", invite));
        url.set_hash(&String::from(fields.to_string()));
        url.href()
    }
}

fn is_chosen(venue: &str) -> bool {
    field(&format!("venue-{venue}")).checked()
}

impl App {
    pub fn open_venue(&mut self) {
        let (own, world) = (own_relay(self.game.id), fragment("world"));
        let invited = world.as_ref().is_some_and(|world| world != PUBLIC);
        let relay = fragment("relay").or(own.clone()).unwrap_or(self.settings.relay.clone());
        field("relay").set_value(&relay);
        dom::show("invited-choice", invited);
        // A file dropped here is on no relay, and of a relay's own game this page has only the outside.
        dom::show("venues", fragment("own").is_none());
        dom::show("alone-choice", fragment("game").is_none());
        let first = match world.or(own).or(fragment("game")) {
            _ if fragment("own").is_some() => "alone",
            Some(_) if invited => "invited",
            Some(_) => "public",
            None => "alone",
        };
        field(&format!("venue-{first}")).set_checked(true);
        self.change_venue();
        dom::when("venues", "change", Self::change_venue);
        // An invitation pasted into this tab's address bar loads nothing by itself.
        dom::on(&window(), "hashchange", |_, _: &Event| _ = window().location().reload());
        dom::when("rejoin", "click", |_| _ = window().location().reload());
    }

    fn is_own_relay(&self) -> bool {
        own_relay(self.game.id)
            .is_some_and(|own| Some(own) == relay_url(&field("relay").value(), self.game.id))
    }

    pub fn makes_a_world(&self) -> bool {
        is_chosen("alone") || is_chosen("private")
    }

    pub fn plays_shared(&self) -> bool {
        !is_chosen("alone")
    }

    /// Not where the relay is known to think for the characters itself.
    pub fn needs_a_mind(&self) -> bool {
        !(self.plays_shared()
            && self.is_own_relay()
            && served_by_relay().as_deref() == Some("relay"))
    }

    fn change_venue(&mut self) {
        let choice =
            ["alone", "public", "private", "invited"].into_iter().find(|venue| is_chosen(venue));
        dom::write(
            &element("venue-about"),
            &t!(format!("venue-{}-about", choice.unwrap_or("alone"))),
        );
        dom::show("relay-row", self.plays_shared() && !self.is_own_relay());
        ["sharing", "others-row"].into_iter().for_each(|id| dom::show(id, self.plays_shared()));
        self.change_world();
        // Among friends, half the fun is not knowing who is a player.
        dom::menu("pace").set_value(if self.plays_shared() { "human" } else { "lively" });
        dom::show("privacy", !self.plays_shared());
        ["setup", "join-mindless"].into_iter().for_each(|id| dom::show(id, self.needs_a_mind()));
        dom::show("relay-thinks", !self.needs_a_mind());
    }

    /// The shared world that the form names, or what is wrong with it.
    pub fn chosen_venue(&mut self) -> Result<Venue, String> {
        let relay = relay_url(&field("relay").value(), self.game.id)
            .ok_or_else(|| t!("venue-bad-relay"))?;
        if !self.is_own_relay() && fragment("relay").is_none() {
            self.settings.relay = relay.clone();
        }
        let (world, invite) = match fragment("world") {
            Some(world) if is_chosen("invited") => (world, fragment("invite")),
            _ if is_chosen("private") => (secret(), None),
            _ => (PUBLIC.into(), None),
        };
        Ok(Venue { relay, world, invite })
    }
}
