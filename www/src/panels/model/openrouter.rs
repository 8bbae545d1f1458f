//! OpenRouter's fields: a key, by signing in or by pasting, and the models' names.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use gloo_events::EventListener;
use serde_json::json;
use sha2::{Digest, Sha256};
use wasm_bindgen::JsCast;
use web_sys::{BroadcastChannel, HtmlElement, HtmlInputElement, MessageEvent, Url};

use super::catalogue::check_models;
use crate::browser::fetch::look_up;
use crate::dom::{self, by_id, element, window};
use crate::handle::Handle;
use crate::panels::widgets::draw_status;
use crate::state::model::openrouter::server;
use crate::state::model::{Fault, Status};
use crate::state::screen::Panel;
use crate::state::{Effect, State};

const SIGN_IN_URL: &str = "https://openrouter.ai/auth";
/// `signed-in.js` posts the code on it.
const CHANNEL: &str = "unscripted.sign-in";

/// A sign-in under way in another window. So the game is never left, and the verifier is never stored.
struct SignIn {
    verifier: String,
    /// It was Play that began it.
    then_plays: bool,
    _listener: EventListener,
}

pub struct OpenRouterFields {
    handle: Handle<Self>,
    pub key: HtmlInputElement,
    pub models: HtmlInputElement,
    sign_in_button: HtmlElement,
    key_status: HtmlElement,
    models_status: HtmlElement,
    models_warning: HtmlElement,
    sign_in: Option<SignIn>,
}

impl OpenRouterFields {
    pub fn new(handle: &Handle<Self>) -> Self {
        let fields = Self {
            handle: handle.clone(),
            key: by_id("openrouter-key"),
            models: by_id("openrouter-models"),
            sign_in_button: element("sign-in"),
            key_status: element("key-status"),
            models_status: element("models-status"),
            models_warning: element("models-warning"),
            sign_in: None,
        };
        handle.when(&fields.sign_in_button, "click", |fields, state| fields.sign_in(state, false));
        handle.when(&fields.key, "input", |fields, state| {
            state.setup.openrouter.type_key(fields.key.value());
        });
        handle.when_settled(&fields.key, |fields, _| fields.tell_of_key());
        handle.when(&fields.models, "input", |fields, state| {
            state.setup.openrouter.type_models(fields.models.value());
        });
        handle.when_settled(&fields.models, |fields, _| {
            fields.handle.start(check_models(fields.handle.clone()));
        });
        handle.when(&element("browse"), "click", |_, state| state.open(Panel::Catalogue));
        fields
    }

    pub fn draw(&self, state: &State) {
        let openrouter = &state.setup.openrouter;
        // OpenRouter returns only to HTTPS or loopback.
        dom::show(&self.sign_in_button, state.screen.is_trusted);
        dom::fill(&self.key, &openrouter.key);
        dom::fill(&self.models, &openrouter.models);
        draw_status(&self.key_status, &openrouter.key_status);
        draw_status(&self.models_status, &openrouter.models_status);
        dom::write(&self.models_warning, &openrouter.models_warning);
    }

    /// Checks the key, and then the models against the catalogue.
    pub fn check(&self) -> impl Future<Output = Result<(), Fault>> + use<> {
        let handle = self.handle.clone();
        async move {
            let keyed = handle.with(|_, state| state.setup.openrouter.start_key_check()).await?;
            let answer = look_up(&handle, &keyed, keyed.get("key")).await;
            handle.with(|_, state| state.setup.openrouter.finish_key_check(answer)).await?;
            check_models(handle).await
        }
    }

    fn tell_of_key(&self) {
        self.handle.after(self.check(), |_, state, checked| {
            if let Err(fault) = checked {
                state.setup.openrouter.key_status = Status::Error(fault.text);
            }
        });
    }

    pub fn sign_in(&mut self, state: &mut State, then_plays: bool) {
        state.setup.openrouter.key_status = self.open_window(state, then_plays);
    }

    fn open_window(&mut self, state: &State, then_plays: bool) -> Status {
        let verifier = (state.secret)() + &(state.secret)();
        let challenge = BASE64_URL_SAFE_NO_PAD.encode(Sha256::digest(&verifier));
        let back = Url::new_with_base("../signed-in/", &state.address.page)
            .expect("a page has an address");
        let back = js_sys::encode_uri_component(&back.href());
        let url = format!(
            "{SIGN_IN_URL}?callback_url={back}&code_challenge={challenge}&code_challenge_method=S256"
        );
        let features = "popup,width=520,height=720";
        let opened = window().open_with_url_and_target_and_features(&url, "_blank", features);
        let (Ok(Some(_)), Ok(channel)) = (opened, BroadcastChannel::new(CHANNEL)) else {
            return Status::Error(t!("sign-in-blocked"));
        };
        let handle = self.handle.clone();
        let _listener = EventListener::new(&channel, "message", move |event| {
            let code = event.unchecked_ref::<MessageEvent>().data().as_string();
            handle.run(|fields, state| fields.trade_code(code, state));
        });
        self.sign_in = Some(SignIn { verifier, then_plays, _listener });
        Status::Note(t!("sign-in-waiting"))
    }

    /// A code from anyone else's sign-in does not fit this page's verifier.
    fn trade_code(&self, code: Option<String>, state: &mut State) {
        let (Some(code), Some(SignIn { verifier, .. })) = (code, &self.sign_in) else {
            state.setup.openrouter.key_status = Status::Error(t!("sign-in-refused"));
            return;
        };
        let mut request = server().get("auth/keys");
        request.headers.push(("Content-Type", "application/json".into()));
        request.body =
            json!({ "code": code, "code_verifier": verifier, "code_challenge_method": "S256" })
                .to_string();
        let handle = self.handle.clone();
        let trading = async move { look_up(&handle, &server(), request).await.unwrap_or_default() };
        self.handle.after(trading, |fields, state, answer| match answer["key"].as_str() {
            Some(key) => {
                state.setup.openrouter.key = key.into();
                state.forget_results();
                match fields.sign_in.take() {
                    Some(SignIn { then_plays: true, .. }) => state.ask(Effect::Enter),
                    _ => fields.tell_of_key(),
                }
            }
            None => state.setup.openrouter.key_status = Status::Error(t!("sign-in-failed")),
        });
    }
}
