//! Whatever a reader accepts is then played, since a bad value may do its harm only later.

use std::sync::LazyLock;

use serde_json::{Value, json};
use unscripted_core::endpoint::Endpoint;
use unscripted_core::numbers::LINE_CHARS;
use unscripted_core::protocol::{Capacity, ClientMessage, HostMessage, Join, Stage};
use unscripted_core::{Definition, Host, Pace, Save, Seat, Settings, Voice, read_reply};
use unscripted_games::Game;
use unscripted_replay::Replay;

use crate::trials::play_until;

type Reader = fn(&[u8]);

pub const ALL: [(&str, Reader); 6] = [
    ("reply", reply),
    ("stream", stream),
    ("protocol", |bytes| _ = protocol(bytes)),
    ("save", |bytes| _ = save(bytes)),
    ("definition", |bytes| _ = definition(bytes)),
    ("replay", replay),
];

static GAMES: LazyLock<Vec<Game>> =
    LazyLock::new(|| unscripted_games::bundled().expect("the bundled games are sound"));
/// Oakhollow in its hearing, with a charge made and its answers awaited.
static HEARING: LazyLock<String> = LazyLock::new(|| {
    let mut host = begin(&GAMES[0]);
    play_until(&mut host, |inquiry| !inquiry.charges.is_empty());
    host.save(GAMES[0].kind, &())
});
/// One of the first format for each game, then one of today's with things and an offer in it, and
/// then one in mid-trial.
static SAVES: LazyLock<[Value; 6]> = LazyLock::new(|| {
    let todays = |game: &Game| {
        let mut host = begin(game);
        play(
            &mut host,
            40,
            Some(r#"{"action":"give","thing":"a coin for a coin","target":"Fuzz"}"#),
        );
        host.save(game.kind, &())
    };
    let mut counting = begin(&GAMES[1]);
    play_until(&mut counting, |inquiry| inquiry.stage == Stage::Count && inquiry.votes.len() > 1);
    [
        include_str!("../engine/saves/1-oakhollow.json"),
        include_str!("../engine/saves/1-quarthaven.json"),
        &todays(&GAMES[0]),
        &todays(&GAMES[1]),
        &HEARING,
        &counting.save(GAMES[1].kind, &()),
    ]
    .map(|save| serde_json::from_str(save).expect("the fixtures are JSON"))
});
pub const PIP: Seat = Seat(0);
const ACTIONS: [&str; 14] = [
    "attack", "take", "sleep", "give", "work", "use", "flee", "search", "wander", "hide",
    "protect", "yield", "help_up", "destroy",
];

fn settings() -> Settings {
    let mut settings = Settings::new(1);
    settings.pace = Pace::Lively;
    settings.trace = true;
    // It costs no drawing.
    settings.case = Some(0);
    settings
}

fn enter(mut host: Host, game: &Game) -> Host {
    let mut join = Join::new("Fuzz");
    join.traits.extend((game.kind == "quarthaven").then(|| ("element".into(), "stone".into())));
    join.token = Some("fuzz".into());
    join.knows_things = true;
    join.knows_trials = true;
    let mut mind = Capacity::HOSTED;
    mind.calls_per_minute = Capacity::MOST_CALLS_PER_MINUTE;
    host.handle(PIP, ClientMessage::Join(join));
    host.handle(PIP, ClientMessage::Lend { mind: Some(mind) });
    host
}

fn begin(game: &Game) -> Host {
    enter(Host::new(game.definition.clone(), (game.rules)(), settings()), game)
}

/// Gives what the host said.
fn play(host: &mut Host, ticks: usize, reply: Option<&str>) -> Vec<HostMessage> {
    let mut said = vec![];
    host.handle(
        PIP,
        ClientMessage::Say { text: "All of you!".into(), to: None, voice: Voice::Shout },
    );
    host.handle(PIP, ClientMessage::CallVote);
    for tick in 0..ticks {
        host.tick();
        for (seat, message) in host.take_messages() {
            if let HostMessage::Ask { id, .. } = message {
                let act = json!({ "action": ACTIONS[tick % ACTIONS.len()], "thing": "a coin", "target": "Fuzz", "say": "Well.", "vote": "Fuzz" });
                let text = reply.map_or(act.to_string(), String::from);
                let start = text.chars().take(text.len() * (1 + tick % 3) / 3).collect();
                host.handle(seat, ClientMessage::Writing { id, text: start });
                host.handle(seat, ClientMessage::Reply { id, text: Some(text) });
            }
            said.push(message);
        }
    }
    said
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

/// Any stretch of a replay that is accepted is one too.
fn replay(bytes: &[u8]) {
    if let Ok(replay) = Replay::read(&String::from_utf8_lossy(bytes)) {
        let stretch = replay.cut(bytes.len() as u32 % 20..=25);
        assert_eq!(Replay::read(&stretch.clone().write()), Ok(stretch));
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
/// An input that speaks of a charge is played at a hearing.
pub fn protocol(bytes: &[u8]) -> Vec<HostMessage> {
    let mut text = String::from_utf8_lossy(bytes).into_owned();
    let is_at_a_hearing = text.contains("charge");
    let game = &GAMES[if is_at_a_hearing { 0 } else { bytes.len() % 2 }];
    let mut host = match is_at_a_hearing {
        true => enter(load(HEARING.as_bytes(), game).expect("a save must load"), game),
        false => begin(game),
    };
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
    host.take_messages().into_iter().map(|(_, message)| message).collect()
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
pub fn save(bytes: &[u8]) -> Vec<HostMessage> {
    _ = load(bytes, &GAMES[0]);
    let game = &GAMES[bytes.len() % 2];
    let mut save = SAVES[bytes.len() % SAVES.len()].clone();
    let is_in_trial = bytes.len() % SAVES.len() >= 4;
    for &[from, how, low, high, ref path @ ..] in bytes.as_chunks::<12>().0.iter().take(4) {
        let has_things = save.pointer("/world/things").is_some();
        let things = if has_things { "/world/things" } else { "/world/people" };
        let roots = match is_in_trial {
            true => ["/world/people", "/world/case/trial", "/world", "/world/case/night"],
            false => ["/world/people", things, "/world", "/rules"],
        };
        let Some(root) = save.pointer_mut(roots[usize::from(from % 4)]) else { continue };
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
    let Ok(host) = load(save.to_string().as_bytes(), game) else { return vec![] };
    // Long enough for the count, and so for the epilogue.
    play(&mut enter(host, game), if is_in_trial { 160 } else { 40 }, None)
}

pub fn definition(bytes: &[u8]) -> Vec<HostMessage> {
    match Game::own(bytes) {
        Err(error) => {
            assert!(
                error.problems.iter().all(|problem| problem.line > 0) && !error.problems.is_empty()
            );
            vec![]
        }
        Ok(game) => {
            Definition::parse(&game.definition.for_guests())
                .expect("guests must be able to read it");
            assert!(game.definition.warnings().iter().all(|warning| warning.line > 0));
            game.definition.map().under_shared_roofs();
            let mut host = begin(&game);
            let said = play(&mut host, 20, None);
            load(host.save(game.kind, &()).as_bytes(), &game).expect("its save must load");
            said
        }
    }
}
