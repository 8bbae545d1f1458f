//! What the parts of the model's form have in common.

use unscripted_endpoint::SetupError;

use super::Route;
use crate::words::name_of;

/// A control that the player can be sent to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    OpenRouterKey,
    OpenRouterModels,
    ServerUrl,
    ServerKey,
    ServerModel,
    PriceIn,
    PriceOut,
    UnpricedCalls,
    TabFile,
    TabUrl,
    TabLoad,
    Cap,
    ForOthers,
    Ceiling,
    Agree,
    Test,
}

/// What is wrong with the form, and where.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub field: Field,
    pub text: String,
}

impl Fault {
    pub fn new(field: Field, text: String) -> Self {
        Self { field, text }
    }

    pub fn of(why: SetupError, route: Route) -> Self {
        let is_url = matches!(why, SetupError::BadUrl | SetupError::SecretInUrl);
        let is_key = matches!(why, SetupError::NoKey | SetupError::BadKey);
        let field = match route {
            Route::OpenRouter if is_url || is_key => Field::OpenRouterKey,
            Route::OpenRouter => Field::OpenRouterModels,
            _ if is_url => Field::ServerUrl,
            _ if is_key => Field::ServerKey,
            _ => Field::ServerModel,
        };
        Self::new(field, t!(format!("setup-{}", name_of(why))))
    }
}

/// A line under a field that says how things stand, or what is wrong.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Status {
    #[default]
    Blank,
    Note(String),
    Error(String),
}

impl Status {
    pub fn text(&self) -> &str {
        match self {
            Self::Blank => "",
            Self::Note(text) | Self::Error(text) => text,
        }
    }
}

impl From<Result<String, String>> for Status {
    fn from(result: Result<String, String>) -> Self {
        result.map_or_else(Self::Error, Self::Note)
    }
}
