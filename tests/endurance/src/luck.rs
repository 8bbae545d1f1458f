//! The simulation's own chance, and a double that answers by it. It is no model.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::{Value, json};
use unscripted_core::protocol::Prompt;

const SYLLABLES: [&str; 16] = [
    "ba", "re", "mi", "to", "lu", "ken", "sha", "dor", "vi", "pel", "é", "жи", "ніч", "村", "こ",
    "ña",
];
const GARBAGE: [&str; 7] = [
    "",
    "I am sorry, but I cannot play this part.",
    "<think>Let me see",
    r#"[[[[[[[[{"action":"#,
    r#"{"action": 7, "say": [null], "opinion_changes": {"name": 1e999}}"#,
    r#"{"action": "attack", "target": "the moon", "say": "\u0000\"\n\u202e"}"#,
    r#"{"action": "cast", "spell": "wall", "opinion_changes": [{"name": "Pip", "change": -99999999999}]}"#,
];
/// In every thought, so that one can be looked for where it must not be.
pub const PRIVATE: &str = "inwardly";

/// It draws only `u32`s, so that wasm draws the same.
pub struct Luck(Pcg32);

impl Luck {
    pub fn new(seed: u32) -> Self {
        Self(Pcg32::seed_from_u64(seed.into()))
    }

    pub fn below(&mut self, end: u32) -> u32 {
        self.0.random_range(0..end)
    }

    pub fn one_in(&mut self, odds: u32) -> bool {
        self.below(odds) == 0
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len() as u32) as usize]
    }

    pub fn line(&mut self) -> String {
        let words =
            (0..3 + self.below(10)).map(|_| [0; 2].map(|_| *self.pick(&SYLLABLES)).concat());
        words.collect::<Vec<_>>().join(" ") + "."
    }

    fn fill(&mut self, schema: &Value) -> Value {
        if let Some(options) = schema["enum"].as_array() {
            // People are listed before places, and are far fewer.
            let among = if self.one_in(2) { options.len() } else { options.len().min(4) };
            return self.pick(&options[..among]).clone();
        }
        match (schema["type"].as_str(), schema["properties"].as_object()) {
            (_, Some(fields)) => {
                fields.iter().map(|(name, field)| (name, self.fill(field))).collect()
            }
            (Some("array"), _) => (0..self.below(3)).map(|_| self.fill(&schema["items"])).collect(),
            (Some("integer"), _) => json!(self.below(41) as i32 - 20),
            _ => json!(if self.one_in(2) { self.line() } else { String::new() }),
        }
    }

    /// Any decision that the schema allows.
    pub fn decision(&mut self, prompt: &Prompt) -> String {
        let mut decision = self.fill(&prompt.schema);
        self.aim_at_things(&mut decision, &prompt.user);
        self.aim_at_the_trial(&mut decision, &prompt.user);
        decision["thought"] = json!(format!("{PRIVATE} {}", self.line()));
        for step in decision["day"].as_array_mut().into_iter().flatten() {
            let at = format!("{}:30", self.below(25));
            let place = self.pick(&["home", "work", "bed", "the moon", "none"]);
            let meet = self.pick(&["", "", "Pip", "Ramón"]);
            let doing = step["doing"].as_str().unwrap_or_default();
            *step = match self.one_in(2) {
                true => json!({ "at": at, "place": place, "doing": doing, "meet": meet }),
                false => json!(format!("{at} | {place} | {doing} | {meet}")),
            };
        }
        decision.to_string()
    }

    pub fn garbage(&mut self, prompt: &Prompt) -> String {
        let whole = self.decision(prompt);
        match self.below(3) {
            0 => whole.chars().take(self.below(200) as usize).collect(),
            1 => format!("Here you are:\n```json\n{whole}\n```\n{whole}"),
            _ => (*self.pick(&GARBAGE)).into(),
        }
    }
}
