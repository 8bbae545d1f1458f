//! Whatever a reader accepts is then played, since a bad value may do its harm only later.

use std::sync::LazyLock;

use serde_json::{Value, json};
use unscripted_core::endpoint::Endpoint;
use unscripted_core::numbers::LINE_CHARS;
use unscripted_core::protocol::{Capacity, ClientMessage, HostMessage, Join};
use unscripted_core::{Definition, Host, Pace, Save, Seat, Settings, Voice, read_reply};
use unscripted_games::Game;

type Reader = fn(&[u8]);

pub const ALL: [(&str, Reader); 5] = [
    ("reply", reply),
    ("stream", stream),
    ("protocol", protocol),
    ("save", save),
    ("definition", definition),
];

static GAMES: LazyLock<Vec<Game>> =
    LazyLock::new(|| unscripted_games::bundled().expect("the bundled games are sound"));
/// One of the first format for each game, and then one of today's, with things and an offer in it.
static SAVES: LazyLock<[Value; 4]> = LazyLock::new(|| {
    let todays = |game: &Game| {
        let mut host = begin(game);
        play(
            &mut host,
            40,
            Some(r#"{"action":"give","thing":"a coin for a coin","target":"Fuzz"}"#),
        );
        host.save(game.kind, &())
    };
    [
        include_str!("../engine/saves/1-oakhollow.json"),
        include_str!("../engine/saves/1-quarthaven.json"),
        &todays(&GAMES[0]),
        &todays(&GAMES[1]),
    ]
    .map(|save| serde_json::from_str(save).expect("the fixtures are JSON"))
});
const PIP: Seat = Seat(0);
const ACTIONS: [&str; 13] = [
    "attack", "take", "sleep", "give", "work", "use", "flee", "search", "wander", "hide",
    "protect", "yield", "help_up",
];

fn settings() -> Settings {
    let mut settings = Settings::new(1);
    settings.pace = Pace::Lively;
    settings.trace = true;
    settings
}

fn enter(mut host: Host, game: &Game) -> Host {
    let mut join = Join::new("Fuzz");
    join.traits.extend((game.kind == "quarthaven").then(|| ("element".into(), "stone".into())));
    join.knows_things = true;
    host.handle(PIP, ClientMessage::Join(join));
    host.handle(PIP, ClientMessage::Lend { mind: Some(Capacity::HOSTED) });
    host
}

fn begin(game: &Game) -> Host {
    enter(Host::new(game.definition.clone(), (game.rules)(), settings()), game)
}

fn play(host: &mut Host, ticks: usize, reply: Option<&str>) {
    host.handle(
        PIP,
        ClientMessage::Say { text: "All of you!".into(), to: None, voice: Voice::Shout },
    );
    for tick in 0..ticks {
        host.tick();
        for (seat, message) in host.take_messages() {
            if let HostMessage::Ask { id, .. } = message {
                let act = json!({ "action": ACTIONS[tick % ACTIONS.len()], "thing": "a coin", "target": "Fuzz", "say": "Well." });
                let text = reply.map_or(act.to_string(), String::from);
                let start = text.chars().take(text.len() * (1 + tick % 3) / 3).collect();
                host.handle(seat, ClientMessage::Writing { id, text: start });
                host.handle(seat, ClientMessage::Reply { id, text: Some(text) });
            }
        }
    }
}

fn load(text: &[u8], game: &Game) -> Result<Host, unscripted_core::SaveError> {
    Host::load(Save::read(text)?, game.kind, (game.rules)(), settings())
}

fn reply(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let game = &GAMES[bytes.len() % 2];
    if let Ok(decision) = read_reply(&text, &game.definition, (game.rules)().as_ref()) {
        assert!(
            decision.say.chars().count() <= LINE_CHARS && !decision.say.contains(char::is_control)
        );
        // Playing is far slower than reading, so only some are played.
        if bytes.len().is_multiple_of(7) {
            play(&mut begin(game), 8, Some(&text));
        }
    }
}

/// However the bytes are cut, the outcome is the same.
fn stream(bytes: &[u8]) {
    let endpoint =
        Endpoint::new("http://localhost", "a-key", &["model"]).expect("a sound endpoint");
    for (status, kind) in
        [(200, "text/event-stream"), (200, "application/json"), (429, "application/json")]
    {
        let [whole, cut] = [usize::MAX, 1 + bytes.len() % 7].map(|size| {
            let mut reader = endpoint.reader(status, kind);
            bytes.chunks(size).all(|piece| reader.feed(piece));
            reader.finish()
        });
        assert_eq!(whole, cut);
    }
    if let Ok(body) = endpoint.read(200, &String::from_utf8_lossy(bytes)) {
        assert!(body.is_object());
    }
}

/// A message to a line, from two seats in turn. `@0` to `@9` stand for people's ids, and `#0` to `#9`
/// for those of the things that the first seat is told of, since no fuzzer could guess them.
fn protocol(bytes: &[u8]) {
    let game = &GAMES[bytes.len() % 2];
    let mut host = begin(game);
    let mut text = String::from_utf8_lossy(bytes).into_owned();
    let here =
        host.person_at(PIP).and_then(|id| host.world().person(id)).expect("they joined").tile();
    for (number, id) in
        host.world().near(here, unscripted_core::Distance::tiles(99)).iter().enumerate().take(10)
    {
        text = text.replace(&format!("@{number}"), &json!(id).to_string());
    }
    for (_, message) in host.take_messages() {
        let HostMessage::Things(things) = message else { continue };
        for (number, thing) in (0..10).zip(things.seen.iter().cycle()) {
            text = text.replace(&format!("#{number}"), &json!(thing.id).to_string());
        }
    }
    for (line, seat) in text.lines().take(40).zip([PIP, PIP, Seat(1)].into_iter().cycle()) {
        _ = serde_json::from_str::<HostMessage>(line);
        if let Ok(message) = serde_json::from_str(line) {
            host.handle(seat, message);
            (0..3).for_each(|_| host.tick());
        }
    }
    if bytes.len().is_multiple_of(7) {
        load(host.save(game.kind, &()).as_bytes(), game).expect("no message may spoil a save");
    }
}

fn descend<'a>(value: &'a mut Value, path: &[u8]) -> &'a mut Value {
    let length = value.as_array().map(Vec::len).or(value.as_object().map(serde_json::Map::len));
    match (path, length, value) {
        ([step, rest @ ..], Some(length @ 1..), Value::Array(items)) => {
            descend(&mut items[usize::from(*step) % length], rest)
        }
        ([step, rest @ ..], Some(length @ 1..), Value::Object(fields)) => descend(
            fields.values_mut().nth(usize::from(*step) % length).expect("within its length"),
            rest,
        ),
        (.., value) => value,
    }
}

/// Changed bytes seldom leave a save JSON, so they are also read as edits to a real one: a path, and what to put there.
fn save(bytes: &[u8]) {
    _ = load(bytes, &GAMES[0]);
    let game = &GAMES[bytes.len() % 2];
    let mut save = SAVES[bytes.len() % 4].clone();
    for &[from, how, low, high, ref path @ ..] in bytes.as_chunks::<12>().0.iter().take(4) {
        let has_things = save.pointer("/world/things").is_some();
        let things = if has_things { "/world/things" } else { "/world/people" };
        let root = ["/world/people", things, "/world", "/rules"][usize::from(from % 4)];
        let Some(root) = save.pointer_mut(root) else { continue };
        let path = &path[..1 + usize::from(from / 32)];
        let number = i16::from_le_bytes([low, high]);
        let other = descend(root, &[&[low], &path[1..]].concat()).clone();
        *descend(root, path) = match how % 8 {
            0 => json!(low),
            1 => json!(number),
            2 => json!(u32::MAX - u32::from(low)),
            3 => json!(i32::MAX - i32::from(low)),
            4 => json!(i32::MIN + i32::from(low)),
            5 => [json!(null), json!(""), json!([]), json!({}), json!(true), json!(false)]
                [usize::from(low % 6)]
            .clone(),
            _ => other,
        };
    }
    if let Ok(host) = load(save.to_string().as_bytes(), game) {
        play(&mut enter(host, game), 40, None);
    }
}

fn definition(bytes: &[u8]) {
    match Game::own(bytes) {
        Err(error) => assert!(
            error.problems.iter().all(|problem| problem.line > 0) && !error.problems.is_empty()
        ),
        Ok(game) => {
            Definition::parse(&game.definition.for_guests())
                .expect("guests must be able to read it");
            let mut host = begin(&game);
            play(&mut host, 20, None);
            load(host.save(game.kind, &()).as_bytes(), &game).expect("its save must load");
        }
    }
}
