//! Moving one call's bytes, outside a browser. The probe shares this file.

use anyhow::{Context, Result};
use unscripted_core::endpoint::{Cause, DEFAULT_MODELS, Endpoint, Outcome, Request};

pub struct Caller {
    pub endpoint: Endpoint,
    client: reqwest::Client,
}

/// Each variable's key goes only to the kind of server that it is for.
pub fn key_variable(endpoint: &Endpoint) -> &'static str {
    if endpoint.is_openrouter() { "OPENROUTER_API_KEY" } else { "MIND_API_KEY" }
}

impl Caller {
    pub fn new(url: &str, models: &[String], is_slow: impl Fn(&Endpoint) -> bool) -> Result<Self> {
        let server = Endpoint::new(url, "any", &["any"])?;
        let variable = key_variable(&server);
        let named: Vec<&str> = models.iter().map(String::as_str).collect();
        let models =
            if named.is_empty() && server.is_openrouter() { DEFAULT_MODELS } else { &named };
        let endpoint = Endpoint::new(url, &std::env::var(variable).unwrap_or_default(), models);
        let endpoint = endpoint.with_context(|| format!("check the model, and {variable}"))?;
        let client =
            reqwest::Client::builder().redirect(reqwest::redirect::Policy::none()).build()?;
        Ok(Self { endpoint: endpoint.slow(is_slow(&server)), client })
    }

    /// `writing` is called with each piece of the response, once the model has begun.
    pub async fn call(&self, request: Request, mut writing: impl FnMut()) -> Outcome {
        let headers = request.headers.into_iter();
        let post = headers
            .fold(self.client.post(request.url), |post, (name, value)| post.header(name, value));
        let Ok(mut response) = post.body(request.body).send().await else {
            return Cause::Unreachable.into();
        };
        let content_type =
            response.headers().get("content-type").and_then(|value| value.to_str().ok());
        let mut reader =
            self.endpoint.reader(response.status().as_u16(), content_type.unwrap_or_default());
        while let Ok(Some(bytes)) = response.chunk().await {
            let wants_more = reader.feed(&bytes);
            if reader.has_begun() {
                writing();
            }
            if !wants_more {
                break;
            }
        }
        reader.finish()
    }
}
