//! A model inside the tab: choosing, downloading and warming it. `tab-mind.js` runs it.

use gloo_net::http::Response;
use unscripted_endpoint::{Endpoint, Tariff};
use wasm_bindgen::prelude::*;
use web_sys::AbortSignal;

use super::setup::Fault;
use crate::app::{App, after, with_app};
use crate::dom::{self, element, field, menu, tell};

/// Small, openly licensed, made to follow instructions without reasoning first: the name, the
/// size in MB, and the publisher's own file.
const MODELS: [(&str, u32, &str); 3] = [
    (
        "Qwen2.5 0.5B",
        491,
        "Qwen/Qwen2.5-0.5B-Instruct-GGUF/resolve/main/qwen2.5-0.5b-instruct-q4_k_m.gguf",
    ),
    (
        "Qwen2.5 1.5B",
        1117,
        "Qwen/Qwen2.5-1.5B-Instruct-GGUF/resolve/main/qwen2.5-1.5b-instruct-q4_k_m.gguf",
    ),
    (
        "SmolLM2 360M",
        386,
        "HuggingFaceTB/SmolLM2-360M-Instruct-GGUF/resolve/main/smollm2-360m-instruct-q8_0.gguf",
    ),
];

#[wasm_bindgen(raw_module = "../tab-mind.js")]
extern "C" {
    #[wasm_bindgen(js_name = hasGpu)]
    async fn has_gpu() -> JsValue;
    #[wasm_bindgen(catch, js_name = isKept)]
    async fn is_kept(url: String) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch)]
    async fn remove(source: JsValue) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    async fn load(source: JsValue, rules: String, report: JsValue) -> Result<(), JsValue>;
    async fn ask(body: &str, abort: &AbortSignal) -> JsValue;
}

#[derive(Clone, Default, PartialEq)]
enum Stage {
    #[default]
    Idle,
    /// The step's name, and how far it is, in percent.
    Busy(String, u32),
    Ready,
    Failed(String),
}

#[derive(Default)]
pub(super) struct TabMind {
    /// The file or address that the stage is about.
    source: JsValue,
    stage: Stage,
    /// Counts loads, so that one that was given up is not heard from again.
    turn: u32,
    /// Whether the chosen model needs no download.
    at_hand: bool,
}

pub(super) async fn answer(body: &str, abort: &AbortSignal) -> Option<Response> {
    Some(ask(body, abort).await.unchecked_into::<web_sys::Response>().into())
}

fn listed() -> Option<(&'static str, u32, &'static str)> {
    MODELS.into_iter().find(|(name, ..)| *name == menu("tab-model").value())
}

/// An address or a `File`, and its name.
fn chosen() -> Result<(JsValue, String), Fault> {
    if let Some((name, _, path)) = listed() {
        return Ok((format!("https://huggingface.co/{path}").into(), name.into()));
    }
    if menu("tab-model").value() == "file" {
        let file = field("tab-file")
            .files()
            .and_then(|files| files.get(0))
            .ok_or_else(|| ("tab-file", t!("tab-no-file")))?;
        return Ok((file.clone().into(), file.name()));
    }
    // What people copy from Hugging Face is the file's page, or a link with a query.
    let url = field("tab-url")
        .value()
        .trim()
        .replace("/blob/", "/resolve/")
        .replace("?download=true", "");
    let name =
        url.rsplit('/').next().filter(|name| url.starts_with("http") && name.contains(".gguf"));
    Ok((url.as_str().into(), name.ok_or_else(|| ("tab-url", t!("tab-bad-url")))?.into()))
}

impl TabMind {
    pub fn is_ready(&self) -> bool {
        self.stage == Stage::Ready
    }

    fn has_begun(&self, source: &JsValue) -> bool {
        self.source == *source && matches!(self.stage, Stage::Busy(..) | Stage::Ready)
    }

    /// A player may join while it is still on its way.
    pub fn endpoint(&self) -> Result<Endpoint, Fault> {
        let (source, name) = chosen()?;
        self.has_begun(&source)
            .then(|| Endpoint::embedded(&name).slow(true))
            .ok_or_else(|| ("tab-load", t!("tab-not-loaded")))
    }

    pub fn in_words(&self) -> String {
        match &self.stage {
            Stage::Idle => t!("tab-not-loaded"),
            Stage::Busy(step, percent) => t!(format!("tab-{step}"), percent = *percent),
            Stage::Ready => t!("tab-ready"),
            Stage::Failed(why) => why.clone(),
        }
    }
}

impl App {
    pub(super) fn open_tab_mind(&mut self) {
        let models = menu("tab-model");
        for (name, size, _) in MODELS {
            dom::add_option(&models, name, &t!("tab-model", name = name, size = size));
        }
        ["file", "url"]
            .into_iter()
            .for_each(|own| dom::add_option(&models, own, &t!(format!("tab-own-{own}"))));
        self.settings.choices.get("tab-model").iter().for_each(|kept| models.set_value(kept));
        field("tab-url").set_value(&self.settings.tab_url);
        for (id, event) in [("tab-model", "change"), ("tab-file", "change"), ("tab-url", "input")] {
            dom::when(id, event, Self::change_tab_model);
        }
        dom::when("tab-load", "click", Self::load_tab_model);
        dom::when("tab-remove", "click", |app| {
            let Ok((source, _)) = chosen() else { return };
            if app.setup.tab.source == source {
                app.setup.tab.turn += 1;
                app.reach_stage(app.setup.tab.turn, Stage::Idle);
            }
            after(remove(source), |app, _| app.change_tab_model());
        });
    }

    pub(super) fn change_tab_model(&mut self) {
        ["file", "url"]
            .into_iter()
            .for_each(|own| dom::show(&format!("tab-{own}"), menu("tab-model").value() == own));
        after(has_gpu(), |_, gpu| {
            dom::write(
                &element("tab-speed"),
                &t!(if gpu.is_truthy() { "tab-gpu" } else { "tab-cpu" }),
            )
        });
        let url = chosen().ok().and_then(|(source, _)| source.as_string());
        self.setup.tab.at_hand = menu("tab-model").value() == "file";
        self.show_tab_mind();
        let Some(url) = url else { return };
        after(is_kept(url.clone()), move |app, kept| {
            if chosen().is_ok_and(|(source, _)| source == url) {
                app.setup.tab.at_hand = kept.is_ok_and(|kept| kept.is_truthy());
                app.show_tab_mind();
            }
        });
    }

    fn show_tab_mind(&self) {
        let (tab, source) =
            (&self.setup.tab, chosen().map(|(source, _)| source).unwrap_or_default());
        let stage = if tab.source == source { &tab.stage } else { &Stage::Idle };
        let load = match listed() {
            _ if tab.at_hand => t!("tab-start"),
            Some((_, size, _)) => t!("tab-download-size", size = size),
            None => t!("tab-download"),
        };
        dom::write(&element("tab-load"), &load);
        dom::show("tab-load", !tab.has_begun(&source));
        let is_busy = matches!(stage, Stage::Busy(..));
        dom::write(&element("tab-remove"), &t!(if is_busy { "tab-cancel" } else { "tab-remove" }));
        let is_fetching = matches!(stage, Stage::Busy(step, _) if step == "downloading");
        dom::show("tab-remove", source.is_string() && (is_fetching || (tab.at_hand && !is_busy)));
        dom::show("tab-progress", is_busy);
        if let Stage::Busy(_, percent) = stage {
            dom::set(&element("tab-progress"), "value", &percent.to_string());
        }
        let news = match stage {
            Stage::Idle => Ok(String::new()),
            Stage::Failed(why) => Err(why.clone()),
            _ => Ok(tab.in_words()),
        };
        tell("tab-status", news);
    }

    /// Only a download needs the player's say-so.
    pub(super) fn load_if_at_hand(&mut self) {
        if self.setup.tab.at_hand
            && chosen().is_ok_and(|(source, _)| !self.setup.tab.has_begun(&source))
        {
            self.load_tab_model();
        }
    }

    fn load_tab_model(&mut self) {
        let (source, name) = match chosen() {
            Ok(chosen) => chosen,
            Err((_, why)) => return tell("tab-status", Err(why)),
        };
        // The tab has room for one model, so this one takes the place of any that is in use.
        if self.lending.endpoint().is_some_and(Endpoint::is_embedded) {
            let endpoint = Endpoint::embedded(&name).slow(true);
            self.choose_mind(endpoint, Tariff::FREE, self.lending.limits);
        }
        let turn = self.setup.tab.turn + 1;
        (self.setup.tab.turn, self.setup.tab.source) = (turn, source.clone());
        self.reach_stage(turn, Stage::Busy("starting".into(), 0));
        let report = Closure::<dyn Fn(String, u32)>::new(move |step, percent| {
            with_app(move |app| app.reach_stage(turn, Stage::Busy(step, percent)))
        });
        let rules = self.rehearsal().map(|rehearsal| rehearsal.prompt.system).unwrap_or_default();
        after(load(source, rules, report.into_js_value()), move |app, loaded| {
            let failed = |error: JsValue| {
                let error: js_sys::Error = error.unchecked_into();
                Stage::Failed(t!(
                    format!("tab-failed-{}", String::from(error.name())),
                    said = String::from(error.message())
                ))
            };
            app.reach_stage(turn, loaded.map_or_else(failed, |()| Stage::Ready));
            app.change_tab_model();
        });
    }

    fn reach_stage(&mut self, turn: u32, stage: Stage) {
        if turn == self.setup.tab.turn && stage != self.setup.tab.stage {
            self.setup.tab.stage = stage;
            self.show_tab_mind();
            self.follow_lender();
        }
    }
}
