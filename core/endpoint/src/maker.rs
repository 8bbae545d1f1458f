//! The hosted services that are known by name.

use serde::Serialize;

/// OpenRouter's base URL.
pub const OPENROUTER_URL: &str = "https://openrouter.ai/api/v1";

/// A hosted service with an OpenAI-compatible API.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Maker {
    /// OpenRouter, which lists prices and names the cost of each call.
    OpenRouter,
    /// OpenAI.
    OpenAi,
    /// Anthropic, through its OpenAI-compatible API.
    Anthropic,
    /// Google's Gemini, through its OpenAI-compatible API.
    Gemini,
    /// Groq.
    Groq,
    /// Mistral.
    Mistral,
    /// DeepSeek.
    DeepSeek,
}

impl Maker {
    /// Every one.
    pub const ALL: &[Self] = &[
        Self::OpenRouter,
        Self::OpenAi,
        Self::Anthropic,
        Self::Gemini,
        Self::Groq,
        Self::Mistral,
        Self::DeepSeek,
    ];

    /// Its base URL.
    pub fn url(self) -> &'static str {
        match self {
            Self::OpenRouter => OPENROUTER_URL,
            Self::OpenAi => "https://api.openai.com/v1",
            Self::Anthropic => "https://api.anthropic.com/v1",
            Self::Gemini => "https://generativelanguage.googleapis.com/v1beta/openai",
            Self::Groq => "https://api.groq.com/openai/v1",
            Self::Mistral => "https://api.mistral.ai/v1",
            Self::DeepSeek => "https://api.deepseek.com/v1",
        }
    }

    pub(crate) fn at(host: &str) -> Option<Self> {
        let is_there = |maker: &Self| maker.url().split('/').nth(2) == Some(host);
        Self::ALL.iter().copied().find(is_there)
    }
}
