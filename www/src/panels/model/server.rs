//! The fields for the player's own server, and asking it for its models.

use unscripted_endpoint::{Catalogue, Endpoint, Failure, FailureKind};
use web_sys::{HtmlElement, HtmlInputElement, HtmlSelectElement};

use crate::browser::fetch::look_up;
use crate::browser::unreachable::{diagnose, explain, is_kept_out};
use crate::dom::{self, by_id, element, fill, show};
use crate::handle::Handle;
use crate::panels::widgets::{Drawn, draw_status};
use crate::state::State;
use crate::state::model::{Fault, Field, Listing, OwnServer, Route, Status, home_servers};

pub struct ServerFields {
    handle: Handle<Self>,
    preset: HtmlSelectElement,
    pub url: HtmlInputElement,
    pub key: HtmlInputElement,
    pub model: HtmlInputElement,
    pub price_in: HtmlInputElement,
    pub price_out: HtmlInputElement,
    slow: HtmlInputElement,
    free: HtmlInputElement,
    status: HtmlElement,
    suggestions: HtmlElement,
    slow_row: HtmlElement,
    free_row: HtmlElement,
    price_row: HtmlElement,
    unpriced_row: HtmlElement,
    drawn_catalogue: Drawn<Catalogue>,
}

impl ServerFields {
    pub fn new(handle: &Handle<Self>) -> Self {
        let fields = Self {
            handle: handle.clone(),
            preset: by_id("preset"),
            url: by_id("server-url"),
            key: by_id("server-key"),
            model: by_id("server-model"),
            price_in: by_id("price-in"),
            price_out: by_id("price-out"),
            slow: by_id("server-slow"),
            free: by_id("server-free"),
            status: element("server-status"),
            suggestions: element("server-models"),
            slow_row: element("slow-row"),
            free_row: element("free-row"),
            price_row: element("price-row"),
            unpriced_row: element("unpriced-row"),
            drawn_catalogue: Drawn::default(),
        };
        fields.listen();
        fields
    }

    fn listen(&self) {
        let handle = &self.handle;
        handle.when(&self.preset, "input", |fields, state| {
            state.setup.server.preset = fields.preset.value();
            if let Some(url) = state.setup.server.preset_url() {
                state.setup.type_server_url(url, &state.settings);
                fields.greet(state);
            }
        });
        handle.when(&self.url, "input", |fields, state| {
            state.setup.type_server_url(fields.url.value(), &state.settings);
        });
        // Not on a change of key, which may be meant for an address that is yet to be typed.
        handle.when_settled(&self.url, |fields, state| fields.greet(state));
        handle.when(&element("list-models"), "click", |fields, _| {
            fields.handle.start(connect(fields.handle.clone()));
        });
        handle.when(&self.key, "input", |fields, state| {
            state.setup.server.type_key(fields.key.value());
        });
        handle.when(&self.model, "input", |fields, state| {
            state.setup.server.type_model(fields.model.value(), &state.settings);
        });
        for field in [&self.price_in, &self.price_out] {
            handle.when(field, "input", |fields, state| {
                state.setup.server.type_price(fields.price_in.value(), fields.price_out.value());
            });
        }
        handle.when(&self.slow, "input", |fields, state| {
            state.setup.server.is_slow = fields.slow.checked();
        });
        handle.when(&self.free, "input", |fields, state| {
            state.setup.server.is_free = fields.free.checked();
        });
    }

    pub fn draw(&mut self, own: &OwnServer) {
        dom::choose(&self.preset, &own.preset);
        fill(&self.url, own.url());
        fill(&self.key, own.key());
        fill(&self.model, own.model());
        fill(&self.price_in, &own.price().input);
        fill(&self.price_out, &own.price().output);
        let listed = own.listed_price().unwrap_or_default();
        dom::set(&self.price_in, "placeholder", &listed.input);
        dom::set(&self.price_out, "placeholder", &listed.output);
        self.slow.set_checked(own.is_slow);
        self.free.set_checked(own.is_free);
        draw_status(&self.status, &own.status);

        let server = own.server();
        show(&self.slow_row, server.as_ref().is_some_and(|server| server.maker().is_none()));
        show(&self.free_row, server.is_some());
        show(&self.price_row, own.is_paid());
        show(&self.unpriced_row, own.is_unpriced());

        let none = Catalogue::default();
        let catalogue = own.listing().map_or(&none, |listing| &listing.catalogue);
        if self.drawn_catalogue.update(catalogue) {
            dom::clear(&self.suggestions);
            for model in catalogue.models() {
                dom::add_option(&self.suggestions, &model.id, "");
            }
        }
    }

    fn greet(&self, state: &mut State) {
        if state.setup.server.greet() {
            self.handle.start(connect(self.handle.clone()));
        }
    }

    /// Looks for a server on this computer, and chooses the first that answers.
    pub fn find(&self) {
        self.handle.after(find(self.handle.clone()), |_, state, found| {
            let State { setup, settings, .. } = state;
            setup.search = match found {
                Ok(listing) => {
                    let url = listing.server.url().to_owned();
                    setup.choose_route(Route::Server, settings);
                    setup.type_server_url(url.clone(), settings);
                    _ = setup.server.finish_listing(&url, Ok(listing), settings);
                    setup.server.status.clone()
                }
                Err(why) => Status::Error(why),
            };
        });
    }

    /// Connects first if need be, for the model's name and its price. A server with no list can
    /// still be played on, once its model is named.
    pub fn check(&self) -> impl Future<Output = Result<(), Fault>> + use<> {
        let handle = self.handle.clone();
        async move {
            let is_ready = handle.with(|_, state| {
                state.setup.server.listing().is_some() && state.setup.server.has_model()
            });
            if is_ready.await {
                return Ok(());
            }
            let listed = connect(handle.clone()).await;
            let has_model = handle.with(|_, state| state.setup.server.has_model()).await;
            if has_model { Ok(()) } else { listed }
        }
    }
}

/// Gives the first server that lists its models, or else what the player can do about it.
async fn find(handle: Handle<ServerFields>) -> Result<Listing, String> {
    for (_, server) in home_servers() {
        if let Ok(answer) = look_up(&handle, &server, server.get("models")).await {
            return Ok(Listing { server, catalogue: Catalogue::read(&answer) });
        }
    }
    // Only the first two ports are a model server's own. Any program may be on the others.
    for (preset, server) in home_servers().take(2) {
        if is_kept_out(&server).await {
            return Err(diagnose(server, preset.into()).await);
        }
    }
    Err(t!("find-none"))
}

/// Asks for the server's list, and says how that went.
async fn connect(handle: Handle<ServerFields>) -> Result<(), Fault> {
    let server = handle.with(|_, state| state.setup.server.start_listing()).await?;
    let url = server.url().to_owned();
    let answer = match list(&handle, server.clone()).await {
        Ok(listing) => Ok(listing),
        Err(failure) => {
            let is_key = failure.cause == FailureKind::BadKey;
            let field = if is_key { Field::ServerKey } else { Field::ServerUrl };
            let preset = handle.with(|_, state| state.setup.server.preset.clone()).await;
            Err(Fault::new(field, explain(failure, server, preset).await))
        }
    };
    let finished = handle
        .with(move |_, state| state.setup.server.finish_listing(&url, answer, &state.settings));
    finished.await
}

async fn list(handle: &Handle<ServerFields>, server: Endpoint) -> Result<Listing, Failure> {
    let mut failure = match look_up(handle, &server, server.get("models")).await {
        Ok(answer) => return Ok(Listing { server, catalogue: Catalogue::read(&answer) }),
        Err(failure) => failure,
    };
    let may_be_elsewhere = matches!(
        failure.cause,
        FailureKind::Unreachable | FailureKind::NotAModel | FailureKind::NoModel
    );
    if let Some(server) = server.at_other_address().filter(|_| may_be_elsewhere) {
        match look_up(handle, &server, server.get("models")).await {
            Ok(answer) => return Ok(Listing { server, catalogue: Catalogue::read(&answer) }),
            Err(refusal) if refusal.cause == FailureKind::BadKey => failure = refusal,
            Err(_) => {}
        }
    }
    // No model was asked, so none was slow.
    Err(if failure.cause == FailureKind::Timeout {
        FailureKind::Unreachable.into()
    } else {
        failure
    })
}
