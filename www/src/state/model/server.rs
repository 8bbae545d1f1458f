//! The form's part for the player's own server. Nothing that was given for one server, or said of
//! it, follows the address to another.

use unscripted_endpoint::{Catalogue, Endpoint, Maker, Price, Tariff};

use super::limits::read_usd;
use super::meter::dollars;
use super::{Fault, Field, Route, Status};
use crate::state::settings::Settings;
use crate::words::{listed, name_of};

/// Each one's name in the menu and in messages, and its usual ports.
const HOME_PRESETS: [(&str, &[&str]); 3] =
    [("ollama", &["11434"]), ("lmstudio", &["1234"]), ("llama", &["8080", "9931"])];
const OTHER_PRESET: &str = "other";
const NAMES_SHOWN: usize = 4;

/// Where a server on this computer may be, the likeliest first, each with its preset.
pub fn home_servers() -> impl Iterator<Item = (&'static str, Endpoint)> {
    let at = |port| Endpoint::server(&home_url(port), "").expect("it is a sound address");
    HOME_PRESETS
        .into_iter()
        .flat_map(move |(name, ports)| ports.iter().map(move |port| (name, at(port))))
}

fn home_url(port: &str) -> String {
    format!("http://localhost:{port}/v1")
}

/// A server at the address where it answered, with its models.
pub struct Listing {
    pub server: Endpoint,
    pub catalogue: Catalogue,
}

/// Dollars for a million tokens, as text. Few servers say what they cost, so the player is asked.
#[derive(Default)]
pub struct TypedPrice {
    pub input: String,
    pub output: String,
}

impl TypedPrice {
    fn of(price: Price) -> Self {
        let (input, output) = price.usd_per_million();
        Self { input: dollars(input), output: dollars(output) }
    }

    fn is_blank(&self) -> bool {
        self.input.trim().is_empty() && self.output.trim().is_empty()
    }
}

#[derive(Default)]
pub struct OwnServer {
    pub preset: String,
    url: String,
    key: String,
    model: String,
    price: TypedPrice,
    pub is_slow: bool,
    pub is_free: bool,
    pub status: Status,
    listing: Option<Listing>,
    /// What the key, the model and the price were given for. Each is cleared when that changes.
    key_is_for: Option<String>,
    model_is_for: Option<String>,
    price_is_for: Option<String>,
}

impl OwnServer {
    pub fn new(settings: &Settings) -> Self {
        let preset = settings.choices.get("preset").map_or(OTHER_PRESET, String::as_str).into();
        let mut server = Self { preset, ..Self::default() };
        server.type_url(settings.server_url.clone(), settings);
        server
    }

    pub fn url(&self) -> &str {
        &self.url
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    pub fn key_is_for(&self) -> Option<&String> {
        self.key_is_for.as_ref()
    }

    pub fn model(&self) -> &str {
        &self.model
    }

    pub fn price(&self) -> &TypedPrice {
        &self.price
    }

    /// Without its key.
    pub fn server(&self) -> Option<Endpoint> {
        Endpoint::server(&self.url, "").ok()
    }

    /// The typed address, completed.
    pub fn base_url(&self) -> Option<String> {
        self.server().map(|server| server.url().into())
    }

    /// The server with the model that is typed, even if that is none yet.
    fn server_with_model(&self) -> Option<Endpoint> {
        Endpoint::new(&self.url, "", &[&self.model]).ok().or_else(|| self.server())
    }

    pub fn has_model(&self) -> bool {
        !self.model.trim().is_empty()
    }

    pub fn listing(&self) -> Option<&Listing> {
        let url = self.base_url()?;
        self.listing.as_ref().filter(|listing| listing.server.url() == url)
    }

    /// The address that the chosen preset stands for.
    pub fn preset_url(&self) -> Option<String> {
        let home = HOME_PRESETS.iter().find(|(name, _)| *name == self.preset);
        let at_home = home.map(|(_, ports)| home_url(ports[0]));
        at_home.or(self.preset_maker().map(|maker| maker.url().into()))
    }

    fn preset_maker(&self) -> Option<Maker> {
        Maker::ALL.iter().copied().find(|maker| name_of(maker) == self.preset)
    }

    /// A home server may be on any port, so an unknown one leaves a home preset as it is.
    fn follow_with_preset(&mut self, server: &Endpoint) {
        let host = server.url().split('/').nth(2).unwrap_or_default();
        let port = host.rsplit_once(':').map_or("", |(_, port)| port);
        if let Some(maker) = server.maker().filter(|&maker| maker != Maker::OpenRouter) {
            self.preset = name_of(maker);
        } else if let Some((name, _)) = HOME_PRESETS.iter().find(|(_, all)| all.contains(&port)) {
            self.preset = (*name).into();
        } else if self.preset_maker().is_some() || !server.is_local() {
            self.preset = OTHER_PRESET.into();
        }
    }

    pub fn type_url(&mut self, text: String, settings: &Settings) {
        let url_before = self.base_url();
        self.url = text;
        let url = self.base_url();
        if url == url_before {
            return;
        }
        let server = self.server();
        if let Some(server) = &server {
            self.follow_with_preset(server);
        }
        self.status = Status::Blank;
        self.listing = None;
        let is_for_other = |owner: &Option<String>| owner.is_some() && *owner != url;

        if let Some(key) = url.as_ref().and_then(|url| settings.keys.get(url)) {
            self.key = key.clone();
            self.key_is_for = url.clone();
        } else if is_for_other(&self.key_is_for) {
            self.key.clear();
            self.key_is_for = None;
        }
        let is_last_used = url.as_ref() == Some(&settings.server_url);
        if is_last_used {
            self.model = settings.server_model.clone();
            self.model_is_for = url.clone();
        } else if is_for_other(&self.model_is_for) {
            self.model.clear();
            self.model_is_for = None;
        }
        let is_local = server.as_ref().is_some_and(Endpoint::is_local);
        let is_slow = if is_last_used { !settings.server_is_fast } else { is_local };
        self.is_slow = is_slow && server.is_none_or(|server| server.maker().is_none());
        self.is_free = is_local;
        self.follow_model(settings);
    }

    pub fn type_key(&mut self, key: String) {
        self.key = key;
        self.key_is_for = self.base_url();
    }

    pub fn type_model(&mut self, model: String, settings: &Settings) {
        self.model = model;
        self.model_is_for = self.base_url();
        self.follow_model(settings);
    }

    pub fn type_price(&mut self, input: String, output: String) {
        self.price = TypedPrice { input, output };
        let named = self.server_with_model().filter(|_| self.has_model());
        self.price_is_for = named.map(|endpoint| endpoint.name());
    }

    /// A price never follows to another model, and the one last given for this model comes back.
    fn follow_model(&mut self, settings: &Settings) {
        let name = self.server_with_model().map(|endpoint| endpoint.name());
        if self.listed_price().is_some() {
            self.is_free = false;
        }
        if self.price_is_for.is_some() && self.price_is_for != name {
            self.price = TypedPrice::default();
            self.price_is_for = None;
        }
        if let Some(&stored) = name.as_ref().and_then(|name| settings.tariffs.get(name))
            && self.price.is_blank()
        {
            self.is_free = stored == Tariff::FREE;
            if let Tariff::PerToken(price) = stored {
                self.price = TypedPrice::of(price);
                self.price_is_for = name;
            }
        }
    }

    /// It shows in the empty fields, where it can be overruled.
    pub fn listed_price(&self) -> Option<TypedPrice> {
        let endpoint = self.server_with_model()?;
        self.listing()?.catalogue.price(endpoint.models()).map(TypedPrice::of)
    }

    pub fn is_paid(&self) -> bool {
        self.server().is_some() && !self.is_free
    }

    /// Only its calls can be capped.
    pub fn is_unpriced(&self) -> bool {
        self.is_paid() && self.price.is_blank() && self.listed_price().is_none()
    }

    fn tariff(&self) -> Result<Tariff, Fault> {
        if self.is_free {
            return Ok(Tariff::FREE);
        }
        if self.price.is_blank() {
            return Ok(Tariff::Unknown);
        }
        let input = read_usd(&self.price.input, Field::PriceIn)?;
        let output = read_usd(&self.price.output, Field::PriceOut)?;
        Ok(Price::per_million(input, output).map_or(Tariff::Unknown, Tariff::PerToken))
    }

    fn lacks_key(&self, server: &Endpoint) -> bool {
        server.maker().is_some() && self.key.trim().is_empty()
    }

    /// A server has just been named. Gives whether to list its models, which may take a key.
    pub fn greet(&mut self) -> bool {
        let Some(server) = self.server() else { return false };
        if self.lacks_key(&server) {
            self.status = Status::Note(t!("server-needs-key"));
            return false;
        }
        self.listing().is_none()
    }

    /// Gives the server to ask for its models.
    pub fn start_listing(&mut self) -> Result<Endpoint, Fault> {
        let server = Endpoint::server(&self.url, &self.key)
            .map_err(|why| Fault::of(why, Route::Server))
            .inspect_err(|fault| self.status = Status::Error(fault.text.clone()))?;
        // From its first use on, a key typed before any address is this server's too.
        self.key_is_for = Some(server.url().into());
        self.status = Status::Note(t!("models-loading"));
        Ok(server)
    }

    /// Takes what the server at `asked_url` answered, unless the address has changed since.
    pub fn finish_listing(
        &mut self,
        asked_url: &str,
        answer: Result<Listing, Fault>,
        settings: &Settings,
    ) -> Result<(), Fault> {
        if self.base_url().as_deref() != Some(asked_url) {
            return Ok(());
        }
        let news = answer.and_then(|listing| self.take_listing(listing, settings));
        self.status = news.clone().map_err(|fault| fault.text).into();
        news.map(drop)
    }

    fn take_listing(&mut self, listing: Listing, settings: &Settings) -> Result<String, Fault> {
        let Listing { server, catalogue } = &listing;
        let models = catalogue.models();
        let likeliest = if server.is_local() { models.first() } else { catalogue.smallest() };
        let Some(likeliest) = likeliest else {
            return Err(Fault::new(
                Field::ServerModel,
                t!("server-no-models", kind = &self.preset),
            ));
        };
        if !self.has_model() {
            self.model = likeliest.id.clone();
        }
        let names: Vec<&str> = models.iter().take(NAMES_SHOWN).map(|it| it.id.as_str()).collect();
        let news = t!("server-models", count = models.len(), names = listed(&names));
        self.model_is_for = Some(server.url().into());
        self.listing = Some(listing);
        self.follow_model(settings);
        Ok(news)
    }

    /// The model that these fields name, at the address where its list was found.
    pub fn named_model(&self) -> Result<(Endpoint, Tariff), Fault> {
        let mut endpoint = Endpoint::new(&self.url, &self.key, &[&self.model])
            .map_err(|why| Fault::of(why, Route::Server))?;
        if self.lacks_key(&endpoint) {
            return Err(Fault::new(Field::ServerKey, t!("server-needs-key")));
        }
        let mut catalogue = &Catalogue::default();
        if let Some(listing) = self.listing() {
            endpoint = endpoint.speaking(listing.server.dialect());
            catalogue = &listing.catalogue;
        }
        let tariff = Tariff::of(&endpoint, catalogue, Some(self.tariff()?));
        Ok((endpoint.slow(self.is_slow), tariff))
    }

    pub fn remember(&mut self, endpoint: &Endpoint, settings: &mut Settings) {
        self.key_is_for = Some(endpoint.url().into());
        settings.server_url = endpoint.url().into();
        settings.server_model = self.model.clone();
        settings.server_is_fast = !self.is_slow;
        settings.keep_tariff(endpoint.name(), self.tariff().unwrap_or_default());
    }
}
