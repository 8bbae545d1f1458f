//! Getting an OpenRouter key, by signing in or by pasting, and checking it.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use gloo_events::EventListener;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use unscripted_endpoint::{Catalogue, Endpoint, Failure, FailureKind, OPENROUTER_URL};
use wasm_bindgen::JsCast;
use web_sys::{BroadcastChannel, MessageEvent};

use super::call::look_up;
use super::setup::{Fault, fault, page_is_trusted};
use super::trouble::in_full;
use crate::address::page_url;
use crate::app::{App, after, with_app};
use crate::dom::{self, element, field, tell, window};
use crate::venue::secret;

const SIGN_IN_URL: &str = "https://openrouter.ai/auth";
/// `signed-in.js` posts the code on it.
const CHANNEL: &str = "unscripted.sign-in";

/// A sign-in under way in another window. So the game is never left, and the verifier is never stored.
pub(super) struct SignIn {
    verifier: String,
    _listener: EventListener,
}

pub(super) fn server() -> Endpoint {
    Endpoint::server(OPENROUTER_URL, "").expect("a good address")
}

/// Those typed, or else the defaults.
pub(super) fn named<'a>(typed: &'a str, catalogue: &Catalogue) -> Vec<&'a str> {
    let named: Vec<&str> = typed
        .split([',', ' '])
        .map(|id| id.trim().trim_matches(['"', '\'']))
        .filter(|id| !id.is_empty())
        .collect();
    if named.is_empty() { catalogue.defaults() } else { named }
}

/// What `/key` says of a key. If it says nothing, the first call will tell.
fn judge(answer: Result<Value, Failure>) -> Result<String, String> {
    let left = answer.as_ref().map(|about| about["data"]["limit_remaining"].as_f64());
    match left {
        Ok(Some(..=0.0)) => Err(t!("key-used-up")),
        Ok(Some(usd)) => Ok(t!("key-limited", usd = format!("{usd:.2}"))),
        Ok(None) if answer.as_ref().is_ok_and(|about| about["data"]["is_free_tier"] == true) => {
            Ok(t!("key-free-tier"))
        }
        Ok(None) => Ok(t!("key-good")),
        Err(failure) if matches!(failure.cause, FailureKind::BadKey | FailureKind::Forbidden) => {
            Err(in_full(failure, &server()))
        }
        Err(_) => Ok(t!("key-unchecked")),
    }
}

impl App {
    pub(super) fn open_openrouter(&mut self) {
        field("openrouter-models").set_value(&self.settings.openrouter_models);
        field("openrouter-key")
            .set_value(self.settings.keys.get(OPENROUTER_URL).map_or("", String::as_str));
        // OpenRouter returns only to HTTPS or loopback.
        dom::show("sign-in", page_is_trusted());
        dom::when("sign-in", "click", Self::sign_in);
        dom::when("openrouter-key", "input", |_| dom::write(&element("key-status"), ""));
        dom::when_settled("openrouter-key", Self::tell_of_key);
        self.open_catalogue();
    }

    fn tell_of_key(&mut self) {
        self.check_key(|_, checked| _ = checked.map_err(|(_, why)| tell("key-status", Err(why))));
    }

    /// Checks the key, and then the models against the catalogue.
    pub(super) fn check_key(&mut self, then: impl FnOnce(&mut App, Result<(), Fault>) + 'static) {
        let typed = field("openrouter-key").value();
        let keyed = match Endpoint::new(OPENROUTER_URL, &typed, &["any"]) {
            Ok(keyed) => keyed,
            Err(why) => return then(self, Err(fault(why))),
        };
        tell("key-status", Ok(t!("key-checking")));
        after(
            async move { judge(look_up(&keyed, keyed.get("key")).await) },
            move |app, verdict| {
                tell("key-status", Ok(verdict.clone().unwrap_or_default()));
                if let Err(why) = verdict {
                    return then(app, Err(("openrouter-key", why)));
                }
                app.with_catalogue(|app| {
                    let checked =
                        app.about_models().map(drop).map_err(|why| ("openrouter-models", why));
                    then(app, checked);
                });
            },
        );
    }

    fn sign_in(&mut self) {
        let verifier = secret() + &secret();
        let challenge = BASE64_URL_SAFE_NO_PAD.encode(Sha256::digest(&verifier));
        let back = web_sys::Url::new_with_base("../signed-in/", &page_url().href())
            .expect("a page has an address");
        let back = js_sys::encode_uri_component(&back.href());
        let url = format!(
            "{SIGN_IN_URL}?callback_url={back}&code_challenge={challenge}&code_challenge_method=S256"
        );
        let opened = window().open_with_url_and_target_and_features(
            &url,
            "_blank",
            "popup,width=520,height=720",
        );
        let (Ok(Some(_)), Ok(channel)) = (opened, BroadcastChannel::new(CHANNEL)) else {
            return tell("key-status", Err(t!("sign-in-blocked")));
        };
        let _listener = EventListener::new(&channel, "message", |event| {
            let code = event.unchecked_ref::<MessageEvent>().data().as_string();
            with_app(|app| app.trade_code(code));
        });
        self.setup.sign_in = Some(SignIn { verifier, _listener });
        tell("key-status", Ok(t!("sign-in-waiting")));
    }

    /// A code from anyone else's sign-in does not fit this page's verifier.
    fn trade_code(&mut self, code: Option<String>) {
        let Some((code, SignIn { verifier, .. })) = code.zip(self.setup.sign_in.as_ref()) else {
            return tell("key-status", Err(t!("sign-in-refused")));
        };
        let mut request = server().get("auth/keys");
        request.headers.push(("Content-Type", "application/json".into()));
        request.body =
            json!({ "code": code, "code_verifier": verifier, "code_challenge_method": "S256" })
                .to_string();
        after(async { look_up(&server(), request).await }, |app, answer| {
            let Some(key) = answer.as_ref().ok().and_then(|answer| answer["key"].as_str()) else {
                return tell("key-status", Err(t!("sign-in-failed")));
            };
            app.setup.sign_in = None;
            field("openrouter-key").set_value(key);
            app.forget_results();
            app.tell_of_key();
        });
    }
}
