//! Serves the tests' double, for the manual's measurements of the engine.

#[allow(dead_code)]
#[path = "../tests/probe/double.rs"]
mod double;

use clap::Parser;
use serde_json::{Value, json};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Habit {
    Talks,
    Addresses,
}

#[derive(Parser)]
struct Flags {
    habit: Habit,
    #[arg(long, default_value_t = 8090)]
    port: u16,
    /// A llama-server that counts each prompt's tokens, such as http://127.0.0.1:8080
    #[arg(long, value_name = "URL")]
    count: Option<String>,
    /// Count the schema's too
    #[arg(long, requires = "count")]
    schema: bool,
}

async fn post(url: String, body: Value) -> anyhow::Result<Value> {
    let response = reqwest::Client::new().post(url).body(body.to_string()).send().await?;
    Ok(serde_json::from_slice(&response.error_for_status()?.bytes().await?)?)
}

async fn tokens(server: &str, body: &Value, with_schema: bool) -> anyhow::Result<Option<usize>> {
    let templated =
        post(format!("{server}/apply-template"), json!({ "messages": body["messages"] })).await?;
    let schema = with_schema.then(|| body["response_format"]["json_schema"]["schema"].to_string());
    let content =
        templated["prompt"].as_str().unwrap_or_default().to_owned() + &schema.unwrap_or_default();
    let counted = post(format!("{server}/tokenize"), json!({ "content": content })).await?;
    Ok(counted["tokens"].as_array().map(Vec::len))
}

#[tokio::main]
async fn main() {
    let Flags { habit, port, count, schema } = Flags::parse();
    let answer = move |asked: &double::Asked| {
        let mut answer = match habit {
            Habit::Talks => double::talks(asked),
            Habit::Addresses => double::addresses_a_neighbour(asked),
        };
        if let Some(server) = &count {
            let counting =
                || tokio::runtime::Handle::current().block_on(tokens(server, &asked.body, schema));
            let tokens = tokio::task::block_in_place(counting).expect("llama-server counts tokens");
            answer["usage"] = json!({ "prompt_tokens": tokens });
        }
        answer
    };
    println!("{}", double::serve(port, answer).await);
    std::future::pending().await
}
