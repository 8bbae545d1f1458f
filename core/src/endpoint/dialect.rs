//! How much a server is asked for, and how to ask for less when it refuses.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Cause, Failure};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Format {
    #[default]
    Schema,
    Json,
    Text,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Reasoning {
    #[default]
    Off,
    Minimal,
    /// The request does not mention it.
    Unset,
}

/// What a server has been found to accept. The default is a strict schema, with reasoning off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dialect {
    format: Format,
    reasoning: Reasoning,
}

impl Dialect {
    /// Whether replies are still held to a schema.
    pub fn has_schema(self) -> bool {
        self.format == Format::Schema
    }

    /// A step down in whatever the refusal names or, if it names neither, in one and then the other.
    pub(super) fn after(self, refusal: &Failure, openrouter: bool) -> Option<Self> {
        let format = match self.format {
            Format::Schema => Some(Format::Json),
            Format::Json => Some(Format::Text),
            Format::Text => None,
        };
        let reasoning = match self.reasoning {
            Reasoning::Off if openrouter => Some(Reasoning::Minimal),
            Reasoning::Off | Reasoning::Minimal => Some(Reasoning::Unset),
            Reasoning::Unset => None,
        };
        let plainer = format.map(|format| Self { format, ..self });
        let quieter = reasoning.map(|reasoning| Self { reasoning, ..self });
        let names_format =
            refusal.names(&["schema", "response_format", "grammar", "json mode", "structured"]);
        match refusal.cause {
            Cause::BadRequest if refusal.names(&["reasoning", "thinking"]) => quieter,
            // llama-server answers 500 to a schema that it cannot make a grammar of.
            Cause::BadRequest | Cause::ServerError | Cause::NoProvider if names_format => plainer,
            // Reasoning may not have been the cause, so it is turned off again.
            Cause::BadRequest => {
                quieter.or(plainer.map(|next| Self { reasoning: Reasoning::Off, ..next }))
            }
            _ => None,
        }
    }

    pub(super) fn write(self, body: &mut Value, schema: Value, openrouter: bool) {
        match self.format {
            Format::Schema => {
                let named = json!({ "name": "decision", "strict": true, "schema": schema });
                body["response_format"] = json!({ "type": "json_schema", "json_schema": named });
            }
            Format::Json => body["response_format"] = json!({ "type": "json_object" }),
            Format::Text => {}
        }
        let effort = match self.reasoning {
            Reasoning::Off => "none",
            Reasoning::Minimal => "minimal",
            Reasoning::Unset => return,
        };
        if openrouter {
            body["reasoning"] = json!({ "effort": effort });
        } else {
            body["reasoning_effort"] = effort.into();
        }
    }
}
