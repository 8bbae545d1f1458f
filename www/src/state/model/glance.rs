//! The model's form in a line or two, for the joining screen.

use super::meter::dollars;
use super::{Limits, Route, Status};
use crate::state::State;

#[derive(Clone, PartialEq)]
pub struct Glance {
    /// The model that the form names, and what it may cost.
    pub chosen: Option<(String, String)>,
    /// None if there is no key to remember.
    pub remembers_key: Option<bool>,
    pub status: Status,
}

impl State {
    /// None if the chosen world needs no model from the player.
    pub fn glance_at_setup(&self) -> Option<Glance> {
        let setup = &self.setup;
        let chosen = setup.named_model().ok().map(|(endpoint, _)| {
            let model = endpoint.models().first().map_or("", String::as_str);
            let server = endpoint.url().split('/').nth(2).unwrap_or_default();
            let limits = setup.named_limits(&self.settings, false);
            let cap = dollars(limits.unwrap_or(Limits::stored(&self.settings)).usd);
            match setup.route {
                Route::Tab => (t!("setup-tab"), t!("glance-free")),
                Route::Server if !setup.server.is_paid() => {
                    (format!("{model} · {server}"), t!("glance-free"))
                }
                _ => (format!("{model} · {server}"), t!("glance-cap", usd = cap)),
            }
        });
        let has_key = setup.route == Route::OpenRouter || !setup.server.key().is_empty();
        let status = match (&setup.search, setup.route) {
            _ if self.notices.is_prompt_open => Status::Note(t!("prompt-open")),
            (Status::Blank, Route::OpenRouter) => setup.openrouter.key_status.clone(),
            (search, _) => search.clone(),
        };
        let remembers_key = (setup.can_remember_key() && has_key).then_some(setup.remembers_key);
        self.whither.needs_a_model().then_some(Glance { chosen, remembers_key, status })
    }
}
