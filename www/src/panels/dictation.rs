//! Push-to-talk: hold to speak, or tap and speak until a pause. `dictation.js` does the listening.

use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, PointerEvent};

use crate::dom::{self, element, window};
use crate::handle::Handle;
use crate::state::{Effect, State};

/// A shorter press is a tap.
const HOLD_S: f64 = 0.5;

#[wasm_bindgen(raw_module = "../dictation.js")]
extern "C" {
    #[wasm_bindgen(js_name = canDictate)]
    fn can_dictate() -> bool;
    /// Gives the name of what went wrong, or an empty one.
    async fn listen(hear: &Closure<dyn Fn(String)>) -> JsValue;
    fn stop();
}

pub struct Dictation {
    handle: Handle<Self>,
    button: HtmlElement,
    listening_since_s: Option<f64>,
}

impl Dictation {
    pub fn new(handle: &Handle<Self>) -> Self {
        let button = element("dictate");
        dom::show(&button, can_dictate());
        handle.when(&button, "pointerdown", Self::press);
        handle.when(&window(), "pointerup", |dictation, _| dictation.release());
        // A click with no pointer comes from a key, or a screen reader.
        handle.on(&button, "click", |dictation, state, event: &PointerEvent| {
            if event.detail() == 0 {
                dictation.press(state);
            }
        });
        Self { handle: handle.clone(), button, listening_since_s: None }
    }

    pub fn press(&mut self, state: &mut State) {
        if self.listening_since_s.is_some() || !can_dictate() {
            return stop();
        }
        if state.settings.dictates {
            return self.start(state.talk.line.clone());
        }
        let agrees = state.agrees(t!("dictate-sure"), t!("dictate-yes"), t!("confirm-no"));
        self.handle.after(agrees, |dictation, state, agrees| {
            if agrees {
                state.settings.dictates = true;
                state.store_settings();
                dictation.start(state.talk.line.clone());
            }
        });
    }

    pub fn release(&self) {
        if self.listening_since_s.is_some_and(|since_s| dom::now_s() - since_s > HOLD_S) {
            stop();
        }
    }

    /// What is heard goes after what was typed.
    fn start(&mut self, typed: String) {
        self.listening_since_s = Some(dom::now_s());
        dom::set(&self.button, "aria-pressed", "true");
        let handle = self.handle.clone();
        let before = typed.clone();
        let hear = Closure::new(move |words: String| {
            let line = format!("{before} {words}").trim().to_owned();
            handle.run(|_, state| {
                state.talk.line = line;
                state.settle_talk();
            });
        });
        self.handle.after(async move { listen(&hear).await }, move |dictation, state, fault| {
            dictation.finish(&typed, &fault.as_string().unwrap_or_default(), state);
        });
    }

    fn finish(&mut self, typed: &str, fault: &str, state: &mut State) {
        self.listening_since_s = None;
        dom::set(&self.button, "aria-pressed", "false");
        match fault {
            "" if state.talk.line != typed => match state.talk.say(&state.scene) {
                Some(line) => state.send(line),
                None => state.ask(Effect::BlurLine),
            },
            "" | "no-speech" | "aborted" => state.toast(t!("dictate-silence")),
            "not-allowed" | "audio-capture" => state.toast(t!("dictate-no-microphone")),
            _ => state.toast(t!("dictate-failed")),
        }
    }
}
