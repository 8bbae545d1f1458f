//! One tavern, three people and no map, in a terminal.
//!
//! ```sh
//! cargo run -p unscripted-mind --example tavern -- http://localhost:11434 llama3.2
//! ```
//!
//! A server's key is read from `MIND_API_KEY`. Begin a line with a name to speak to one person.

use std::collections::BTreeMap;
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::time::{Instant, SystemTime};

use unscripted_mind::{
    Action, Arg, Cast, Character, Event, Game, Intent, Line, Model, Outcome, Percept, Report,
    Request, Sighting, Situation, Urgency,
};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const PLAYER: &str = "Robin";
const PEOPLE: [&str; 3] = ["Bess", "Corin", "Wick"];

fn cast() -> Result<Cast> {
    let pour = Action::new("pour someone a drink")
        .arg("drink", Arg::one_of(["ale", "cider", "brandy"]))
        .arg("for", Arg::Person);
    let pay =
        Action::new("hand someone coins").arg("for", Arg::Person).arg("coins", Arg::Between(1, 20));
    let game = Game::new("A storm has shut everyone in at the Drowned Bell, a harbour tavern.")
        .action("pour", pour)
        .action("pay", pay);
    let mut cast = Cast::new(game)?;

    cast.add(Character::new("Bess", "innkeeper", "You are brisk, and you never forget a debt."))?;
    let mut corin = Character::new("Corin", "sailor", "You are loud, and you owe Bess 12 coins.");
    corin.secrets.push("You cut the harbour bell's rope last night, for Wick.".into());
    let mut wick = Character::new("Wick", "clerk", "You are soft-spoken, and you watch the door.");
    wick.secrets.push("A smuggler's boat of yours is out in this storm.".into());
    for mut guest in [corin, wick] {
        guest.actions = Some(vec!["pay".into()]);
        cast.add(guest)?;
    }
    Ok(cast)
}

/// Everyone's coins, by name.
struct Purses(BTreeMap<String, i64>);

impl Purses {
    fn situation(&self, who: &str) -> Situation {
        let mut situation =
            Situation::new(format!("You are by the fire, with {} coins.", self.0[who]));
        situation.people.push(Sighting::new(PLAYER, "a stranger, wet through"));
        situation.people.extend(PEOPLE.map(|name| Sighting::new(name, "")));
        situation
    }

    fn carry_out(
        &mut self,
        cast: &mut Cast,
        Intent { who, action, args, .. }: Intent,
    ) -> Result<()> {
        let other = args["for"].as_str().ok_or("a person is a name")?;
        let what = if action == "pour" {
            let drink = args["drink"].as_str().ok_or("a drink is a word")?;
            format!("{who} poured {other} some {drink}.")
        } else {
            let coins = args["coins"].as_i64().ok_or("coins are whole")?;
            if self.0[&who] < coins {
                return Ok(cast.outcome(&who, &Outcome::failed("You have too few coins."))?);
            }
            self.0.entry(who.clone()).and_modify(|purse| *purse -= coins);
            self.0.entry(other.into()).and_modify(|purse| *purse += coins);
            format!("{who} paid {other} {coins} coins.")
        };
        println!("* {what}");
        Ok(cast.perceive(&PEOPLE, &Percept::new(what, Urgency::Never))?)
    }
}

fn speak(cast: &mut Cast, typed: &str) {
    let mut line = Line::new(PLAYER, typed);
    let is_called = |name: &&str| typed.to_lowercase().starts_with(&name.to_lowercase());
    line.to = PEOPLE.into_iter().find(is_called).map(String::from);
    if let Err(error) = cast.hear(&PEOPLE, &line) {
        eprintln!("({error})");
    }
}

fn typed_lines() -> Receiver<String> {
    let (sender, lines) = channel();
    std::thread::spawn(move || {
        std::io::stdin().lines().map_while(|line| line.ok()).try_for_each(|line| sender.send(line))
    });
    lines
}

/// The crate has no IO, so a game brings its own HTTP client.
async fn transfer(client: reqwest::Client, request: Request, report: impl Fn(Report)) {
    let mut call = match request.body.is_empty() {
        true => client.get(request.url),
        false => client.post(request.url).body(request.body),
    };
    for (name, value) in request.headers {
        call = call.header(name, value);
    }
    let mut response = match call.send().await {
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

async fn play() -> Result<()> {
    let [_, url, name] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("name a server and a model, such as http://localhost:11434 llama3.2".into());
    };
    let mut model = Model::new(url, name);
    model.key = std::env::var("MIND_API_KEY").unwrap_or_default();
    let mut cast = cast()?;
    cast.set_model(&model)?;
    let mut purses =
        Purses(PEOPLE.into_iter().chain([PLAYER]).map(|who| (who.into(), 15)).collect());

    // A redirect could carry the key to a server that nobody named.
    let client = reqwest::Client::builder().redirect(reqwest::redirect::Policy::none()).build()?;
    let (reporter, reports) = channel();
    let mut transfers = BTreeMap::new();
    let typed = typed_lines();
    println!("You come in from the storm. Bess, Corin and Wick look up. Ctrl-D leaves.");

    let mut updated = Instant::now();
    loop {
        match typed.try_recv() {
            Ok(line) => speak(&mut cast, &line),
            Err(TryRecvError::Empty) => {}
            Err(TryRecvError::Disconnected) => return Ok(()),
        }
        for (call, report) in reports.try_iter() {
            cast.report(call, report);
        }
        let played = std::mem::replace(&mut updated, Instant::now()).elapsed();
        cast.update(played, SystemTime::now())?;
        while let Some(event) = cast.poll() {
            match event {
                Event::Due(who) => cast.ask(&who, purses.situation(&who))?,
                Event::Intent(intent) => purses.carry_out(&mut cast, intent)?,
                Event::Said(line) => {
                    println!("{}: {}", line.who, line.words);
                    cast.hear(&PEOPLE, &line)?;
                }
                Event::Trouble(trouble) => eprintln!("({})", trouble.message),
                Event::Send(call, request) => {
                    let reporter = reporter.clone();
                    let report = move |report| _ = reporter.send((call, report));
                    transfers.insert(call, tokio::spawn(transfer(client.clone(), request, report)));
                }
                Event::Abort(call) => {
                    if let Some(transfer) = transfers.remove(&call) {
                        transfer.abort();
                    }
                }
                _ => {}
            }
        }
        tokio::time::sleep(std::time::Duration::from_millis(50)).await;
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> std::process::ExitCode {
    if let Err(error) = play().await {
        eprintln!("error: {error}");
        return std::process::ExitCode::FAILURE;
    }
    std::process::ExitCode::SUCCESS
}
