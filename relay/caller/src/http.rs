//! One request, by reqwest.

use std::time::Duration;

use reqwest::{Client, Method, RequestBuilder};
use unscripted_endpoint::lender::Report;
use unscripted_endpoint::{Catalogue, Endpoint, Request};

const CATALOGUE_PATIENCE: Duration = Duration::from_secs(5);
/// Sooner than a lender gives up, so that a call which never left is known to be free.
const CONNECT_PATIENCE: Duration = Duration::from_secs(10);

/// A redirect could carry the prompt, or the key, to a server that nobody named.
pub fn client() -> reqwest::Result<Client> {
    Client::builder()
        .redirect(reqwest::redirect::Policy::none())
        .connect_timeout(CONNECT_PATIENCE)
        .build()
}

fn build(client: &Client, Request { url, headers, body, .. }: Request) -> RequestBuilder {
    let mut request = client.request(if body.is_empty() { Method::GET } else { Method::POST }, url);
    for (name, value) in headers {
        request = request.header(name, value);
    }
    request.body(body)
}

pub async fn catalogue(client: &Client, server: &Endpoint) -> Option<Catalogue> {
    let request = build(client, server.get("models")).timeout(CATALOGUE_PATIENCE);
    let response = request.send().await.ok()?;
    let status = response.status().as_u16();
    Some(Catalogue::read(&server.read(status, &response.text().await.ok()?).ok()?))
}

pub async fn transfer(client: Client, request: Request, report: impl Fn(Report)) {
    let mut response = match build(&client, request).send().await {
        Ok(response) => response,
        Err(error) if error.is_connect() => return report(Report::NotSent),
        Err(_) => return report(Report::End),
    };
    let header = |name| Some(response.headers().get(name)?.to_str().ok()?.to_owned());
    report(Report::Head {
        status: response.status().as_u16(),
        content_type: header("content-type").unwrap_or_default(),
        retry_after: header("retry-after"),
    });
    while let Ok(Some(bytes)) = response.chunk().await {
        report(Report::Bytes(bytes.into()));
    }
    report(Report::End);
}
