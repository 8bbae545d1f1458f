//! What the form asks whatever the route: limits on money and calls, and the player's consent.

use web_sys::{HtmlElement, HtmlInputElement};

use crate::dom::{self, by_id, element, fill, show};
use crate::handle::Handle;
use crate::state::State;
use crate::state::model::{Route, TypedLimits};

pub struct LimitFields {
    pub usd: HtmlInputElement,
    pub for_others_usd: HtmlInputElement,
    pub unpriced_calls: HtmlInputElement,
    pub ceiling: HtmlInputElement,
    pub agree: HtmlInputElement,
    remember: HtmlInputElement,
    cap_row: HtmlElement,
    others_row: HtmlElement,
    remember_row: HtmlElement,
    plain_http: HtmlElement,
    privacy: HtmlElement,
    sharing: HtmlElement,
}

impl LimitFields {
    pub fn new(handle: &Handle<Self>) -> Self {
        let fields = Self {
            usd: by_id("cap"),
            for_others_usd: by_id("others"),
            unpriced_calls: by_id("unpriced-calls"),
            ceiling: by_id("ceiling"),
            agree: by_id("agree"),
            remember: by_id("remember"),
            cap_row: element("cap-row"),
            others_row: element("others-row"),
            remember_row: element("remember-row"),
            plain_http: element("plain-http"),
            privacy: element("privacy"),
            sharing: element("sharing"),
        };
        for field in [&fields.usd, &fields.for_others_usd, &fields.unpriced_calls, &fields.ceiling]
        {
            handle.when(field, "input", |fields, state| state.setup.limits = fields.typed());
        }
        handle.when(&fields.agree, "input", |fields, state| {
            state.set_agrees_to_pay(fields.agree.checked());
        });
        handle.when(&fields.remember, "input", |fields, state| {
            state.set_remembers_key(fields.remember.checked());
        });
        fields
    }

    fn typed(&self) -> TypedLimits {
        TypedLimits {
            usd: self.usd.value(),
            for_others_usd: self.for_others_usd.value(),
            unpriced_calls: self.unpriced_calls.value(),
            ceiling: self.ceiling.value(),
        }
    }

    /// The box stands by Play until the player has joined, and then in the model's panel.
    pub fn take_consent(&self) {
        _ = element("consent").append_child(&self.sharing);
    }

    pub fn draw(&self, state: &State) {
        let State { setup, whither, screen, .. } = state;
        fill(&self.usd, &setup.limits.usd);
        fill(&self.for_others_usd, &setup.limits.for_others_usd);
        fill(&self.unpriced_calls, &setup.limits.unpriced_calls);
        fill(&self.ceiling, &setup.limits.ceiling);
        self.agree.set_checked(state.agrees_to_pay());
        self.remember.set_checked(setup.remembers_key);

        let is_in_tab = setup.route == Route::Tab;
        show(&self.cap_row, !is_in_tab);
        show(&self.others_row, whither.is_shared());
        show(&self.remember_row, setup.can_remember_key());
        show(&self.plain_http, !screen.is_trusted);
        show(&self.sharing, whither.is_shared() && whither.needs_a_model());
        show(&self.privacy, !whither.is_shared());
        let privacy = if is_in_tab { "setup-privacy-tab" } else { "setup-privacy" };
        dom::write(&self.privacy, &t!(privacy));
    }
}
