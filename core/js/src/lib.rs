//! A [`Cast`] for JavaScript. Only `lib/cast.js` calls it, and `index.d.ts` documents the methods.
//!
//! It never calls a game's code. So nothing can throw through it, or come back into it.

#![allow(missing_docs)]

mod crossing;

use std::time::{Duration, SystemTime};

use unscripted_mind::{CallId, Cast, Report};
use wasm_bindgen::prelude::*;

use self::crossing::{Told, read, write};

type Result<T> = std::result::Result<T, JsError>;

#[wasm_bindgen]
pub struct Minds(Cast);

fn name(who: JsValue) -> Result<String> {
    read("who", who)
}

fn borrowed(names: &[String]) -> Vec<&str> {
    names.iter().map(String::as_str).collect()
}

fn duration(field: &str, ms: f64) -> Result<Duration> {
    if ms < 0.0 {
        return Err(JsError::new(&format!("{field}: must be milliseconds, from 0 up")));
    }
    Ok(Duration::from_micros((ms * 1000.0) as u64))
}

#[wasm_bindgen]
impl Minds {
    #[wasm_bindgen(constructor)]
    pub fn new(game: JsValue) -> Result<Self> {
        Ok(Self(Cast::new(read("", game)?)?))
    }

    pub fn set_model(&mut self, model: JsValue) -> Result<()> {
        Ok(self.0.set_model(&read("model", model)?)?)
    }

    pub fn set_cap(&mut self, cap: JsValue) -> Result<()> {
        Ok(self.0.set_cap(read("cap", cap)?)?)
    }

    pub fn count_spending(&mut self, spending: JsValue) -> Result<()> {
        Ok(self.0.count_spending(&read::<String>("spending", spending)?)?)
    }

    pub fn add(&mut self, character: JsValue) -> Result<()> {
        Ok(self.0.add(read("character", character)?)?)
    }

    pub fn remove(&mut self, who: JsValue) -> Result<()> {
        Ok(self.0.remove(&name(who)?)?)
    }

    pub fn set_importance(&mut self, who: JsValue, importance: JsValue) -> Result<()> {
        Ok(self.0.set_importance(&name(who)?, read("importance", importance)?)?)
    }

    pub fn hear(&mut self, who: JsValue, line: JsValue) -> Result<()> {
        let who: Vec<String> = read("who", who)?;
        Ok(self.0.hear(&borrowed(&who), &read("line", line)?)?)
    }

    pub fn perceive(&mut self, who: JsValue, percept: JsValue) -> Result<()> {
        let who: Vec<String> = read("who", who)?;
        Ok(self.0.perceive(&borrowed(&who), &read("percept", percept)?)?)
    }

    pub fn outcome(&mut self, who: JsValue, outcome: JsValue) -> Result<()> {
        Ok(self.0.outcome(&name(who)?, &read("outcome", outcome)?)?)
    }

    pub fn shift_opinion(&mut self, who: JsValue, of: JsValue, change: JsValue) -> Result<()> {
        let of: String = read("of", of)?;
        Ok(self.0.shift_opinion(&name(who)?, &of, read("change", change)?)?)
    }

    pub fn ask(&mut self, who: JsValue, situation: JsValue) -> Result<()> {
        Ok(self.0.ask(&name(who)?, read("situation", situation)?)?)
    }

    pub fn update(&mut self, played_ms: JsValue, now_ms: f64) -> Result<()> {
        let played = duration("playedMs", read("playedMs", played_ms)?)?;
        let now = SystemTime::UNIX_EPOCH + duration("Date.now()", now_ms)?;
        self.0
            .update(played, now)
            .map_err(|error| JsError::new(&format!("playedMs: {}", error.problem)))
    }

    pub fn poll(&mut self) -> Result<JsValue> {
        write(&self.0.poll().map(Told::of))
    }

    pub fn report_head(
        &mut self,
        call: f64,
        status: u16,
        content_type: String,
        retry_after: Option<String>,
    ) {
        self.0.report(CallId(call as u64), Report::Head { status, content_type, retry_after });
    }

    pub fn report_bytes(&mut self, call: f64, bytes: Vec<u8>) {
        self.0.report(CallId(call as u64), Report::Bytes(bytes));
    }

    pub fn report_end(&mut self, call: f64, may_have_left: bool) {
        let report = if may_have_left { Report::End } else { Report::NotSent };
        self.0.report(CallId(call as u64), report);
    }

    pub fn is_thinking(&self, who: JsValue) -> Result<bool> {
        Ok(self.0.is_thinking(&name(who)?)?)
    }

    pub fn status(&self) -> Result<JsValue> {
        write(&self.0.status())
    }

    pub fn why(&self, decision: JsValue) -> Result<JsValue> {
        write(&self.0.why(read("decision", decision)?))
    }

    pub fn dossier(&self, who: JsValue) -> Result<JsValue> {
        write(&self.0.dossier(&name(who)?)?)
    }

    pub fn save(&self) -> String {
        self.0.save()
    }

    pub fn load(&mut self, saved: JsValue) -> Result<()> {
        Ok(self.0.load(&read::<String>("saved", saved)?)?)
    }
}
