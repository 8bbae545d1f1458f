//! Asking what the player's own server costs, since few servers say.

use unscripted_endpoint::{Endpoint, Price, Tariff};

use super::limits::typed_usd;
use super::meter::dollars;
use super::server::typed_server;
use super::setup::Fault;
use crate::app::App;
use crate::dom::{self, field};

const PRICES: [&str; 2] = ["price-in", "price-out"];

fn is_blank(id: &str) -> bool {
    field(id).value().trim().is_empty()
}

/// The server with the model that is typed, even if that is none yet.
fn typed_model() -> Option<Endpoint> {
    let url = field("server-url").value();
    Endpoint::new(&url, "", &[&field("server-model").value()]).ok().or_else(typed_server)
}

pub(super) fn typed_tariff() -> Result<Tariff, Fault> {
    if field("server-free").checked() {
        Ok(Tariff::FREE)
    } else if PRICES.into_iter().all(is_blank) {
        Ok(Tariff::Unknown)
    } else {
        let price = Price::per_million(typed_usd("price-in")?, typed_usd("price-out")?);
        Ok(price.map_or(Tariff::Unknown, Tariff::PerToken))
    }
}

impl App {
    pub(super) fn open_price(&mut self) {
        for id in PRICES {
            dom::when(id, "input", |app| {
                let named = typed_model().filter(|_| !is_blank("server-model"));
                app.setup.server.price_is_for = named.map(|endpoint| endpoint.name());
                app.show_price_fields();
            });
        }
        dom::when("server-free", "change", |app| app.show_price_fields());
    }

    /// A price never follows to another model, and the one last given for this model comes back.
    pub(super) fn change_model(&mut self) {
        let name = typed_model().map(|endpoint| endpoint.name());
        let stored = name.as_ref().and_then(|name| self.settings.tariffs.get(name)).copied();
        if self.listed_price().is_some() {
            field("server-free").set_checked(false);
        }
        let owner = &mut self.setup.server.price_is_for;
        if owner.is_some() && *owner != name {
            for id in PRICES {
                field(id).set_value("");
            }
            *owner = None;
        }
        if let Some(stored) = stored.filter(|_| PRICES.into_iter().all(is_blank)) {
            field("server-free").set_checked(stored == Tariff::FREE);
            if let Tariff::PerToken(price) = stored {
                let (input, output) = price.usd_per_million();
                field("price-in").set_value(&dollars(input));
                field("price-out").set_value(&dollars(output));
                *owner = name;
            }
        }
        self.show_price_fields();
    }

    fn listed_price(&self) -> Option<Price> {
        let endpoint = typed_model()?;
        self.setup.server.catalogue(&endpoint).price(endpoint.models())
    }

    /// A listed price shows in the empty fields, where it can be overruled.
    pub(super) fn show_price_fields(&self) {
        let listed = self.listed_price().map(Price::usd_per_million);
        field("price-in").set_placeholder(&listed.map_or(String::new(), |usd| dollars(usd.0)));
        field("price-out").set_placeholder(&listed.map_or(String::new(), |usd| dollars(usd.1)));
        let has_price = listed.is_some() || !PRICES.into_iter().all(is_blank);
        let is_paid = typed_server().is_some() && !field("server-free").checked();
        dom::show("free-row", typed_server().is_some());
        dom::show("price-row", is_paid);
        dom::show("unpriced-row", is_paid && !has_price);
    }
}
