//! An action's arguments: their kinds, and reading their values from a reply.

use serde::{Deserialize, Deserializer, de};
use serde_json::Value;

use crate::reply::number;
use crate::text::{NONE, clip, name_words, tidy};

pub(super) const TEXT_CHARS: usize = 160;
const KINDS: &str = r#"must be "text", "number", "integer", "boolean", "person", "place", "choice", a list of strings, or { min, max } in whole numbers"#;

/// What an argument can be. A reply that gives anything else makes no intent.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Arg {
    /// Any words, cut to 160 characters.
    Text,
    /// Any number.
    Number,
    /// A whole number that fits an `i32`.
    Integer,
    /// A whole number from the first to the second.
    Between(i32, i32),
    /// True or false.
    Boolean,
    /// One of these words.
    OneOf(Vec<String>),
    /// One of the words that [`Situation::options`](crate::Situation::options) lists under its name.
    Choice,
    /// The name of someone who is in sight, or whom the question is about.
    Person,
    /// One of [`Game::places`](crate::Game::places).
    Place,
}

impl Arg {
    /// [`OneOf`](Self::OneOf), from any words.
    pub fn one_of(options: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self::OneOf(options.into_iter().map(Into::into).collect())
    }

    fn declared(value: &Value) -> Option<Self> {
        match value {
            Value::String(kind) => match kind.as_str() {
                "text" => Some(Self::Text),
                "number" => Some(Self::Number),
                "integer" => Some(Self::Integer),
                "boolean" => Some(Self::Boolean),
                "choice" => Some(Self::Choice),
                "person" => Some(Self::Person),
                "place" => Some(Self::Place),
                _ => None,
            },
            Value::Array(options) => {
                options.iter().map(Value::as_str).collect::<Option<Vec<_>>>().map(Self::one_of)
            }
            Value::Object(range) if range.len() == 2 => {
                let end = |name| i32::try_from(range.get(name)?.as_i64()?).ok();
                Some(Self::Between(end("min")?, end("max")?))
            }
            _ => None,
        }
    }

    pub(super) fn json_type(&self) -> &'static str {
        match self {
            Self::Number => "number",
            Self::Integer | Self::Between(..) => "integer",
            Self::Boolean => "boolean",
            Self::Text | Self::OneOf(_) | Self::Choice | Self::Person | Self::Place => "string",
        }
    }

    pub(super) fn in_words(&self) -> String {
        match self {
            Self::Text => "a few words".into(),
            Self::Number => "a number".into(),
            Self::Integer => "a whole number".into(),
            Self::Between(min, max) => format!("a whole number from {min} to {max}"),
            Self::Boolean => "true or false".into(),
            Self::OneOf(options) => options.join(" | "),
            Self::Choice => "one that is listed for the moment".into(),
            Self::Person => "someone here".into(),
            Self::Place => "a place".into(),
        }
    }

    /// The value that was meant, if it is allowed. A number is never moved into its range, since
    /// that would be another act than was chosen.
    pub(super) fn read(&self, written: &Value) -> Option<Value> {
        let words = || match written {
            Value::String(words) => Some(tidy(words)),
            Value::Number(_) | Value::Bool(_) => Some(written.to_string()),
            _ => None,
        };
        let whole = |min: i32, max: i32| {
            let range = f64::from(min)..=f64::from(max);
            let value = number(written).filter(|it| it.fract() == 0.0 && range.contains(it))?;
            Some(Value::from(value as i32))
        };
        match self {
            Self::Text => {
                let words = words().filter(|words| !words.is_empty() && words != NONE)?;
                Some(clip(&words, TEXT_CHARS).into())
            }
            Self::Number => number(written).map(Value::from),
            Self::Integer => whole(i32::MIN, i32::MAX),
            Self::Between(min, max) => whole(*min, *max),
            Self::Boolean => match words()?.to_lowercase().as_str() {
                "true" | "yes" => Some(true.into()),
                "false" | "no" => Some(false.into()),
                _ => None,
            },
            Self::OneOf(options) => meant(&words()?, options).map(Value::from),
            // An offer has turned these into lists.
            Self::Choice | Self::Person | Self::Place => None,
        }
    }
}

/// Case and articles are forgiven. A slip or a sign is not: "room 12" is not "room 1", nor "A-" "A+".
fn meant<'a>(written: &str, options: &'a [String]) -> Option<&'a str> {
    if let Some(exact) = options.iter().find(|option| *option == written) {
        return Some(exact);
    }
    let words = name_words(written);
    let signs = |text: &str| -> String {
        text.chars().filter(|&c| !c.is_alphanumeric() && !" _'’\".".contains(c)).collect()
    };
    let is_alike =
        |option: &&String| name_words(option) == words && signs(option) == signs(written);
    let mut alike = options.iter().filter(|_| !words.is_empty()).filter(is_alike);
    alike.next().filter(|_| alike.next().is_none()).map(String::as_str)
}

/// From a kind's name in lower case, a list of words, or `{ "min": 1, "max": 9 }`.
impl<'de> Deserialize<'de> for Arg {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::declared(&Value::deserialize(deserializer)?).ok_or_else(|| de::Error::custom(KINDS))
    }
}
