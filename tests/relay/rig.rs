//! A real relay on a free loopback port, and clients that speak plain JSON to it.

use std::process::Stdio;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader, Lines};
use tokio::net::TcpStream;
use tokio::process::{Child, ChildStdout, Command};
use tokio::task::JoinHandle;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_relay");
pub const PUBLIC: &str = "oakhollow/public";
/// Only a test that is failing waits this long.
pub const PATIENCE: Duration = Duration::from_secs(45);

pub struct Relay {
    pub process: Child,
    pub address: String,
    log: JoinHandle<String>,
    pub output: Lines<BufReader<ChildStdout>>,
    /// A killed relay cannot clear its scratch folder away.
    _scratch: tempfile::TempDir,
}

pub fn private(number: usize) -> String {
    format!("oakhollow/private-world-{number:04}")
}

/// Each name has a token of its own.
pub fn greeting(name: &str) -> Value {
    json!({ "type": "join", "version": 1, "name": name, "token": format!("the-lasting-token-of-{name}") })
}

pub fn with(mut message: Value, field: &str, value: impl Into<Value>) -> Value {
    message[field] = value.into();
    message
}

impl Relay {
    pub async fn start(flags: &[&str]) -> Self {
        Self::run(Command::new(PROGRAM).args(flags)).await
    }

    pub async fn run(command: &mut Command) -> Self {
        let _scratch = tempfile::tempdir().unwrap();
        command
            .env("TMPDIR", _scratch.path())
            .args(["--port", "0"])
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut process = command.kill_on_drop(true).spawn().unwrap();
        let mut errors = process.stderr.take().unwrap();
        let log = tokio::spawn(async move {
            let mut log = String::new();
            errors.read_to_string(&mut log).await.unwrap();
            log
        });
        let mut output = BufReader::new(process.stdout.take().unwrap()).lines();
        let Some(line) = output.next_line().await.unwrap() else {
            panic!("{}", log.await.unwrap())
        };
        let address = line.strip_prefix("Open http://").unwrap().trim_end_matches('/').to_owned();
        Self { process, address, log, output, _scratch }
    }

    pub async fn open(&self, world: &str) -> Client {
        connect(&self.address, world, &[]).await.unwrap()
    }

    pub async fn greet(&self, world: &str, greeting: Value) -> Client {
        let mut client = self.open(world).await;
        client.send(greeting).await;
        client
    }

    pub async fn join(&self, world: &str, name: &str) -> Client {
        self.greet(world, greeting(name)).await.welcomed().await
    }

    /// The response, head and body.
    pub async fn get(&self, path: &str) -> String {
        get(&self.address, path).await
    }

    pub async fn metric(&self, name: &str) -> f64 {
        let text = self.get("/metrics").await;
        let value = text.lines().find_map(|line| line.strip_prefix(&format!("relay_{name} ")));
        value.map_or(0.0, |value| value.parse().unwrap())
    }

    pub async fn until_metric(&self, name: &str, value: f64) {
        let polling = async {
            while self.metric(name).await != value {
                tokio::time::sleep(Duration::from_millis(50)).await;
            }
        };
        tokio::time::timeout(PATIENCE, polling)
            .await
            .unwrap_or_else(|_| panic!("{name} never came to {value}"));
    }

    /// Sends SIGTERM, and gives the log.
    pub async fn stop(mut self) -> String {
        let pid = self.process.id().unwrap().to_string();
        Command::new("sh").args(["-c", &format!("kill -TERM {pid}")]).status().await.unwrap();
        assert!(self.process.wait().await.unwrap().success());
        self.log.await.unwrap()
    }
}

pub async fn get(address: &str, path: &str) -> String {
    let (mut stream, mut response) = (TcpStream::connect(address).await.unwrap(), String::new());
    let request = format!("GET {path} HTTP/1.0\r\nHost: {address}\r\n\r\n");
    stream.write_all(request.as_bytes()).await.unwrap();
    stream.read_to_string(&mut response).await.unwrap();
    response
}

/// A refused handshake gives its status.
pub async fn connect(
    address: &str,
    world: &str,
    headers: &[(&'static str, &str)],
) -> Result<Client, u16> {
    let mut request = format!("ws://{address}/ws/{world}").into_client_request().unwrap();
    for (name, value) in headers {
        request.headers_mut().insert(*name, value.parse().unwrap());
    }
    match tokio_tungstenite::connect_async_with_config(request, None, true).await {
        Ok((socket, _)) => Ok(Client { socket, me: Value::Null, heard: vec![] }),
        Err(Error::Http(response)) => Err(response.status().as_u16()),
        Err(other) => panic!("{other}"),
    }
}

pub struct Client {
    pub socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    pub me: Value,
    /// Every message read so far.
    pub heard: Vec<Value>,
}

impl Client {
    pub async fn send(&mut self, message: Value) {
        self.socket.send(message.to_string().into()).await.unwrap();
    }

    pub async fn until(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        let reading = async {
            while let Some(Ok(frame)) = self.socket.next().await {
                let Message::Text(text) = frame else { continue };
                self.heard.push(serde_json::from_str(&text).unwrap());
                if let Some(message) = self.heard.last().filter(|message| wanted(message)) {
                    return Some(message.clone());
                }
            }
            None
        };
        let found = tokio::time::timeout(PATIENCE, reading).await.ok().flatten();
        found.unwrap_or_else(|| {
            panic!("it never came; the last message was {:?}", self.heard.last())
        })
    }

    pub async fn next(&mut self, kind: &str) -> Value {
        self.until(|message| message["type"] == kind).await
    }

    pub async fn welcomed(mut self) -> Self {
        self.me = self.next("welcome").await["you"].clone();
        self.next("shared").await;
        self
    }

    /// The latest message of a kind that has been read.
    pub fn last(&self, kind: &str) -> &Value {
        self.heard.iter().rfind(|message| message["type"] == kind).unwrap_or(&Value::Null)
    }

    pub async fn farewell(&mut self) -> Value {
        self.next("closed").await["why"]["cause"].clone()
    }

    pub async fn refusal(&mut self) -> Value {
        self.next("refused").await["why"]["cause"].clone()
    }

    pub fn id_of(&self, name: &str) -> Value {
        self.heard
            .iter()
            .find(|message| message["type"] == "meet" && message["name"] == name)
            .unwrap()["id"]
            .clone()
    }

    /// Someone as they were last seen.
    pub fn seen(&self, id: &Value) -> &Value {
        let mut people =
            self.heard.iter().rev().filter_map(|message| message["people"].as_array()).flatten();
        people.find(|seen| seen["id"] == *id).unwrap()
    }

    pub async fn say(&mut self, text: &str, to: &str, voice: &str) {
        self.send(json!({ "type": "say", "text": text, "to": self.id_of(to), "voice": voice }))
            .await;
    }

    pub async fn lend(&mut self) {
        self.send(json!({ "type": "lend", "mind": { "at_once": 16, "timeout_s": 12, "for_others": true } })).await;
    }

    pub async fn question_about(&mut self, words: &str) -> Value {
        let is_about = |prompt: &str| prompt.split_once("Just now:").unwrap().1.contains(words);
        self.until(|message| message["prompt"]["user"].as_str().is_some_and(is_about)).await["id"]
            .clone()
    }

    pub async fn answer(&mut self, id: &Value, line: &str) {
        self.send(json!({ "type": "reply", "id": id, "text": json!({ "say": line }).to_string() }))
            .await;
    }

    pub fn ever_read(&self, text: &str) -> bool {
        self.heard.iter().any(|message| message.to_string().contains(text))
    }
}
