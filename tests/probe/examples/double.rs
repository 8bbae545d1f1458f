//! Serves the tests' double, for the manual's measurements of the engine.

#[allow(dead_code)]
#[path = "../tests/probe/double.rs"]
mod double;
#[path = "../tests/probe/lives.rs"]
mod lives;

use clap::Parser;
use serde_json::{Value, json};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Habit {
    Talks,
    Addresses,
    Lives,
}

#[derive(Parser)]
struct Flags {
    habit: Habit,
    #[arg(long, default_value_t = 8090)]
    port: u16,
    /// A llama-server that counts the tokens of each prompt and reply, such as http://127.0.0.1:8080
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

async fn tokens(server: &str, content: String) -> anyhow::Result<Option<usize>> {
    let counted = post(format!("{server}/tokenize"), json!({ "content": content })).await?;
    Ok(counted["tokens"].as_array().map(Vec::len))
}

async fn usage(
    server: &str,
    body: &Value,
    reply: String,
    with_schema: bool,
) -> anyhow::Result<Value> {
    let templated =
        post(format!("{server}/apply-template"), json!({ "messages": body["messages"] })).await?;
    let schema = with_schema.then(|| body["response_format"]["json_schema"]["schema"].to_string());
    let prompt =
        templated["prompt"].as_str().unwrap_or_default().to_owned() + &schema.unwrap_or_default();
    let (read, written) = (tokens(server, prompt).await?, tokens(server, reply).await?);
    Ok(json!({ "prompt_tokens": read, "completion_tokens": written }))
}

#[tokio::main]
async fn main() {
    let Flags { habit, port, count, schema } = Flags::parse();
    let answer = move |asked: &double::Asked| {
        let mut answer = match habit {
            Habit::Talks => double::talks(asked),
            Habit::Addresses => double::addresses_a_neighbour(asked),
            Habit::Lives => lives::lives(asked),
        };
        if let Some(server) = &count {
            let counting = usage(server, &asked.body, double::whole_reply(asked, &answer), schema);
            let counted = || tokio::runtime::Handle::current().block_on(counting);
            answer["usage"] =
                tokio::task::block_in_place(counted).expect("llama-server counts tokens");
        }
        answer
    };
    println!("{}", double::serve(port, answer).await);
    std::future::pending().await
}
