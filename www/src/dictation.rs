//! Push-to-talk: hold to speak, or tap and speak until a pause. `dictation.js` does the listening.

use wasm_bindgen::prelude::*;
use web_sys::Event;

use crate::app::{App, after, with_app};
use crate::dom::{self, element, field};

/// A shorter press is a tap.
const HOLD_S: f64 = 0.5;

#[wasm_bindgen(raw_module = "../dictation.js")]
extern "C" {
    #[wasm_bindgen(js_name = canDictate)]
    fn can_dictate() -> bool;
    async fn listen(hear: &Closure<dyn Fn(String)>) -> JsValue;
    fn stop();
}

impl App {
    pub fn wire_dictation() {
        dom::show("dictate", can_dictate());
        dom::when("dictate", "pointerdown", Self::press_to_talk);
        dom::on(&dom::window(), "pointerup", |app, _: &Event| app.release_to_talk());
        // A click with no pointer comes from a key, or a screen reader.
        dom::on(&element("dictate"), "click", |app, event: &web_sys::PointerEvent| {
            if event.detail() == 0 {
                app.press_to_talk();
            }
        });
    }

    pub fn press_to_talk(&mut self) {
        if self.talk.listening_since_s.is_some() || !can_dictate() {
            return stop();
        }
        if !self.settings.dictates {
            self.settings.dictates = dom::confirm(&t!("dictate-sure"));
            self.settings.store();
        }
        if !self.settings.dictates {
            return;
        }
        self.talk.listening_since_s = Some(dom::now_s());
        dom::set(&element("dictate"), "aria-pressed", "true");
        let typed = field("line").value();
        let untouched = typed.clone();
        let hear = Closure::new(move |words: String| {
            field("line").set_value(format!("{typed} {words}").trim());
            with_app(Self::refresh_talk);
        });
        after(async move { listen(&hear).await }, move |app, fault| {
            app.talk.listening_since_s = None;
            dom::set(&element("dictate"), "aria-pressed", "false");
            match fault.as_string().unwrap_or_default().as_str() {
                "" if field("line").value() != untouched => app.send_line(),
                "" | "no-speech" | "aborted" => app.toast(&t!("dictate-silence")),
                "not-allowed" | "audio-capture" => app.toast(&t!("dictate-no-microphone")),
                _ => app.toast(&t!("dictate-failed")),
            }
        });
    }

    pub fn release_to_talk(&self) {
        if self.talk.listening_since_s.is_some_and(|since| dom::now_s() - since > HOLD_S) {
            stop();
        }
    }
}
