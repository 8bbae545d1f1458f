//! Moving one call's bytes, outside a browser. It is part of the relay and the probe, and changes
//! with them.

use std::sync::Mutex;
use std::time::Duration;

use anyhow::{Context, Result};
use reqwest::{Client, Method, RequestBuilder};
use unscripted_core::endpoint::{Catalogue, Cause, Endpoint, Outcome, Price, Request};
use unscripted_core::protocol::Prompt;

const CATALOGUE_PATIENCE: Duration = Duration::from_secs(5);

/// One model, and the way to it.
pub struct Caller {
    /// It keeps the dialect that last got an answer.
    endpoint: Mutex<Endpoint>,
    /// None if the server lists none.
    pub list_price: Option<Price>,
    client: Client,
}

/// Each variable's key goes only to the kind of server that it is for.
pub fn key_variable(endpoint: &Endpoint) -> &'static str {
    if endpoint.is_openrouter() { "OPENROUTER_API_KEY" } else { "MIND_API_KEY" }
}

fn build(client: &Client, Request { url, headers, body, .. }: Request) -> RequestBuilder {
    let request = client.request(if body.is_empty() { Method::GET } else { Method::POST }, url);
    headers
        .into_iter()
        .fold(request, |request, (name, value)| request.header(name, value))
        .body(body)
}

async fn catalogue(client: &Client, server: &Endpoint) -> Option<Catalogue> {
    let response =
        build(client, server.get("models")).timeout(CATALOGUE_PATIENCE).send().await.ok()?;
    Some(Catalogue::read(
        &server.read(response.status().as_u16(), &response.text().await.ok()?).ok()?,
    ))
}

impl Caller {
    /// Takes the key from the environment, and the price from the server.
    pub async fn new(
        url: &str,
        models: &[String],
        is_slow: impl Fn(&Endpoint) -> bool,
    ) -> Result<Self> {
        let server = Endpoint::server(url, "")?;
        let (variable, slow) = (key_variable(&server), is_slow(&server));
        let choose = |catalogue: &Catalogue| {
            let named: Vec<&str> = models.iter().map(String::as_str).collect();
            let models = if named.is_empty() && server.is_openrouter() {
                catalogue.defaults()
            } else {
                named
            };
            let endpoint =
                Endpoint::new(url, &std::env::var(variable).unwrap_or_default(), &models);
            anyhow::Ok(
                endpoint.with_context(|| format!("check the model, and {variable}"))?.slow(slow),
            )
        };
        let unchecked = choose(&Catalogue::default())?;
        let silence = Duration::from_secs(unchecked.silence_s().into());
        let client = Client::builder()
            .redirect(reqwest::redirect::Policy::none())
            .read_timeout(silence)
            .build()?;
        let catalogue = catalogue(&client, &unchecked).await.unwrap_or_default();
        let endpoint = choose(&catalogue)?;
        Ok(Self {
            list_price: catalogue.price(endpoint.models()),
            endpoint: Mutex::new(endpoint),
            client,
        })
    }

    /// As it will next be asked.
    pub fn endpoint(&self) -> Endpoint {
        self.endpoint.lock().expect("nothing panics under this lock").clone()
    }

    /// `writing` is called with each piece of the response, once the model has begun.
    pub async fn call(&self, prompt: &Prompt, mut writing: impl FnMut()) -> Outcome {
        let mut endpoint = self.endpoint();
        loop {
            let outcome = self.attempt(&endpoint, prompt, &mut writing).await;
            let Some(plainer) = endpoint.giving_way(&outcome) else {
                if outcome.text.is_ok() {
                    *self.endpoint.lock().expect("nothing panics under this lock") = endpoint;
                }
                return outcome;
            };
            endpoint = plainer;
        }
    }

    async fn attempt(
        &self,
        endpoint: &Endpoint,
        prompt: &Prompt,
        mut writing: impl FnMut(),
    ) -> Outcome {
        let mut response = match build(&self.client, endpoint.request(prompt)).send().await {
            Ok(response) => response,
            Err(error) if error.is_timeout() => return Cause::Timeout.into(),
            Err(_) => return Cause::Unreachable.into(),
        };
        let header = |name| response.headers().get(name).and_then(|value| value.to_str().ok());
        let (content_type, asked_s) = (
            header("content-type"),
            header("retry-after").and_then(|seconds| seconds.parse().ok()),
        );
        let mut reader =
            endpoint.reader(response.status().as_u16(), content_type.unwrap_or_default());
        loop {
            let wants_more = match response.chunk().await {
                Ok(Some(bytes)) => reader.feed(&bytes),
                Err(error) if error.is_timeout() => return Cause::Timeout.into(),
                _ => false,
            };
            if reader.has_begun() {
                writing();
            }
            if !wants_more {
                let mut outcome = reader.finish();
                if let Err(failure) = &mut outcome.text {
                    failure.retry_after_s = failure.retry_after_s.or(asked_s);
                }
                return outcome;
            }
        }
    }
}
