//! How much a server is asked for, and how to ask for less when it refuses.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::complaint::Field;
use crate::{Failure, FailureKind, Maker};

const TEMPERATURE: f64 = 0.9;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Format {
    #[default]
    Schema,
    Json,
    Text,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Reasoning {
    #[default]
    Off,
    Minimal,
    Low,
    /// The request does not mention it.
    Unset,
}

/// How long a reply may be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Room {
    #[default]
    Decision,
    /// With a usual prompt, this still fits a home server's 4,096 tokens.
    Thinking,
    LongThinking,
}

/// What is changed on a hunch, when a server fails a request and does not say why. They are
/// tried in this order: one thing at a time, the most harmless first, and then all at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Guess {
    NoTemperature,
    LowEffort,
    NoReasoning,
    NoUsage,
    Json,
    Text,
    NewLengthField,
    Everything,
    EverythingWithNewLengthField,
}

const GUESSES: [Guess; 9] = [
    Guess::NoTemperature,
    Guess::LowEffort,
    Guess::NoReasoning,
    Guess::NoUsage,
    Guess::Json,
    Guess::Text,
    Guess::NewLengthField,
    Guess::Everything,
    Guess::EverythingWithNewLengthField,
];

/// What a server has been found to accept. The default is a strict schema, with reasoning off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Dialect {
    format: Format,
    reasoning: Reasoning,
    room: Room,
    /// `max_completion_tokens`, in place of `max_tokens`.
    new_length_field: bool,
    no_temperature: bool,
    no_usage: bool,
    /// The API is at the address with `/v1` added or taken away.
    pub(crate) other_address: bool,
    /// Never stored, since the failure that led to it may have been a passing one.
    #[serde(skip)]
    guess: Option<Guess>,
}

impl Dialect {
    /// Whether replies are still held to a schema.
    pub fn has_schema(self) -> bool {
        self.spoken().format == Format::Schema
    }

    /// Only what the server refused by name.
    pub(crate) fn without_guess(self) -> Self {
        Self { guess: None, ..self }
    }

    /// What requests are written in: the same, with its guess applied.
    fn spoken(self) -> Self {
        let sure = self.without_guess();
        let plainest = Self {
            format: Format::Text,
            reasoning: Reasoning::Unset,
            no_temperature: true,
            no_usage: true,
            ..sure
        };
        match self.guess {
            None => sure,
            Some(Guess::LowEffort) => {
                Self { reasoning: sure.reasoning.max(Reasoning::Low), ..sure }
            }
            Some(Guess::NoReasoning) => Self { reasoning: Reasoning::Unset, ..sure },
            Some(Guess::NoTemperature) => Self { no_temperature: true, ..sure },
            Some(Guess::NewLengthField) => Self { new_length_field: true, ..sure },
            Some(Guess::NoUsage) => Self { no_usage: true, ..sure },
            Some(Guess::Json) => Self { format: sure.format.max(Format::Json), ..sure },
            Some(Guess::Text) => Self { format: Format::Text, ..sure },
            Some(Guess::Everything) => plainest,
            Some(Guess::EverythingWithNewLengthField) => {
                Self { new_length_field: true, ..plainest }
            }
        }
    }

    pub(crate) fn output_tokens(self) -> u32 {
        match self.room {
            Room::Decision => 480,
            Room::Thinking => 1280,
            Room::LongThinking => 3200,
        }
    }

    /// Whether the model is known to think before it answers.
    pub(crate) fn thinks(self) -> bool {
        self.room != Room::Decision || matches!(self.reasoning, Reasoning::Minimal | Reasoning::Low)
    }

    /// What to try after a failure, if asking differently could help.
    pub(crate) fn after(self, failure: &Failure, maker: Option<Maker>) -> Option<Self> {
        match (failure.cause, failure.field) {
            (FailureKind::NotAModel, Some(Field::Address)) if maker.is_none() => {
                self.without(Field::Address, failure, maker)
            }
            (FailureKind::BadRequest, Some(field)) => self.without(field, failure, maker),
            (FailureKind::BadRequest, None) => self.guessing(&GUESSES, maker),
            (FailureKind::NoProvider, Some(Field::Format)) => {
                self.without(Field::Format, failure, maker)
            }
            // llama-server answers 500 to a schema that it cannot make a grammar of.
            (FailureKind::ServerError, Some(field)) => self.doubting(field, maker),
            (FailureKind::Reasoning, _) => self.thinking_less(maker),
            // Ollama's gpt-oss writes nothing when it has a schema and is told not to think.
            (FailureKind::Empty, _) if maker.is_none() => self.guessing(&[Guess::LowEffort], maker),
            _ => None,
        }
    }

    /// One step down in a field that was refused by name.
    fn without(self, field: Field, refusal: &Failure, maker: Option<Maker>) -> Option<Self> {
        let mut next = self;
        let has_minimal = maker == Some(Maker::OpenRouter) || refusal.detail.contains("minimal");
        match field {
            Field::Length => next.new_length_field = true,
            Field::Temperature => next.no_temperature = true,
            Field::Usage => next.no_usage = true,
            Field::Address => next.other_address = true,
            Field::Format if self.has_schema() => next.format = Format::Json,
            Field::Format => next.format = Format::Text,
            Field::Reasoning => {
                next.reasoning = match self.spoken().reasoning {
                    Reasoning::Off if has_minimal => Reasoning::Minimal,
                    Reasoning::Off | Reasoning::Minimal => Reasoning::Low,
                    Reasoning::Low | Reasoning::Unset => Reasoning::Unset,
                }
            }
        }
        (next.spoken() != self.spoken()).then_some(next)
    }

    /// One step down in a field, but only as a guess.
    pub(crate) fn doubting(self, field: Field, maker: Option<Maker>) -> Option<Self> {
        let guesses: &[Guess] = match field {
            Field::Format => &[Guess::Json, Guess::Text],
            Field::Reasoning => &[Guess::LowEffort, Guess::NoReasoning],
            Field::Temperature => &[Guess::NoTemperature],
            Field::Usage => &[Guess::NoUsage],
            Field::Length => &[Guess::NewLengthField],
            Field::Address => &[],
        };
        self.guessing(guesses, maker)
    }

    /// The next of some guesses that would change the request.
    fn guessing(self, guesses: &[Guess], maker: Option<Maker>) -> Option<Self> {
        let untried = guesses.iter().filter(|&&guess| Some(guess) > self.guess);
        let written = |dialect: Self| {
            let mut body = json!({});
            dialect.write(&mut body, Value::Null, maker);
            body
        };
        let refused = [written(self.without_guess()), written(self)];
        let mut next = untried.map(|&guess| Self { guess: Some(guess), ..self });
        next.find(|&next| !refused.contains(&written(next)))
    }

    /// More room and, where being told not to think did nothing, the least effort instead.
    fn thinking_less(self, maker: Option<Maker>) -> Option<Self> {
        let room = match self.room {
            Room::Decision => Room::Thinking,
            Room::Thinking => Room::LongThinking,
            Room::LongThinking => return None,
        };
        // On OpenRouter it may be the fallback that thought, and the first model should not start to.
        let is_ignored =
            self.spoken().reasoning == Reasoning::Off && maker != Some(Maker::OpenRouter);
        let reasoning = if is_ignored { Reasoning::Low } else { self.reasoning };
        Some(Self { room, reasoning, ..self })
    }

    /// Adds every optional field to a request's body.
    pub(crate) fn write(self, body: &mut Value, schema: Value, maker: Option<Maker>) {
        let spoken = self.spoken();
        if !spoken.no_temperature {
            body["temperature"] = TEMPERATURE.into();
        }
        // The length is never left out, since it is what bounds a call's price.
        // OpenRouter checks the balance against `max_tokens`, and translates it for each provider.
        let is_new = spoken.new_length_field && maker != Some(Maker::OpenRouter);
        let length = if is_new { "max_completion_tokens" } else { "max_tokens" };
        body[length] = spoken.output_tokens().into();
        if !spoken.no_usage && maker != Some(Maker::OpenRouter) {
            body["stream_options"] = json!({ "include_usage": true });
        }
        match spoken.format {
            Format::Schema => {
                let named = json!({ "name": "decision", "strict": true, "schema": schema });
                body["response_format"] = json!({ "type": "json_schema", "json_schema": named });
            }
            Format::Json => body["response_format"] = json!({ "type": "json_object" }),
            Format::Text => {}
        }
        let effort = match spoken.reasoning {
            Reasoning::Off => "none",
            Reasoning::Minimal => "minimal",
            Reasoning::Low => "low",
            Reasoning::Unset => return,
        };
        match (maker, spoken.reasoning) {
            (Some(Maker::OpenRouter), _) => body["reasoning"] = json!({ "effort": effort }),
            (Some(Maker::DeepSeek | Maker::Anthropic), Reasoning::Off) => {
                body["thinking"] = json!({ "type": "disabled" })
            }
            _ => body["reasoning_effort"] = effort.into(),
        }
    }
}
