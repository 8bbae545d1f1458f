//! The cost of a tick, in worlds of one density and three sizes. No model is called.
//!
//! A world is copies of Oakhollow's map with a dozen characters in each, who stroll and talk as
//! often as the gate lets them, among things that they leave alone. Each size plays the same
//! minutes with as many characters in all, so memories are equally full, and they take turns, so
//! that a machine's changes of speed fall on all.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use rand::prelude::*;
use serde_json::{Value, json};
use unscripted_core::hooks::PlainRules;
use unscripted_core::numbers::{CALLS_PER_MINUTE_LIMIT, PLAYER_LIMIT, TICKS_PER_SECOND};
use unscripted_core::protocol::{Capacity, ClientMessage, HostMessage, Join, Pose, Prompt};
use unscripted_core::{Definition, Host, Map, Save, Seat, Settings, Tile};

const DOZEN: usize = 12;
/// Columns and rows of villages.
const SIZES: [(usize, usize); 3] = [(1, 1), (5, 2), (10, 10)];
const VILLAGES: usize = 100;
const HEAPS_IN_A_VILLAGE: usize = 5;
const TIMED_MINUTES: u32 = 2;
const MINUTE: u32 = 60 * TICKS_PER_SECOND;
/// Long enough for everyone to have been asked, and to have something to remember.
const WARM_UP: u32 = 3 * MINUTE;
/// A payer's ceiling would leave most of a large world idle, and a new seat starts it afresh.
const SEAT_TICKS: u32 = 5 * TICKS_PER_SECOND;
const GAME: &str = "bench";

fn definition(village: &Map, columns: usize, rows: usize) -> Result<Definition> {
    let drawn = json!(village);
    let lines = drawn["rows"].as_array().into_iter().flatten().filter_map(Value::as_str);
    // The gates stand open, since a thing must be within a newcomer's reach.
    let band: String = lines.map(|line| line.replace('G', ",").repeat(columns) + "\n").collect();
    let Tile { x, y, .. } = village.places()[0].at;
    let mut toml = format!("title = 'Bench'\nmap = '''\n{}'''\n", band.repeat(rows));
    toml += &format!("places = [{{ name = 'the square', at = [{x}, {y}] }}]\n");
    for number in 0..columns * rows * DOZEN {
        toml +=
            &format!("[[characters]]\nname = 'Villager {number}'\nabout = 'You like a chat.'\n");
    }
    Ok(Definition::parse(&(toml + &things(village, columns, rows)))?)
}

/// Everyone carries coins and bread and grows hungry, and loaves lie at a few places in each village.
fn things(village: &Map, columns: usize, rows: usize) -> String {
    let carried: String = (0..columns * rows * DOZEN)
        .map(|number| format!("{{ with = 'Villager {number}', count = 3 }},"))
        .collect();
    let mut lying = String::new();
    for (column, row) in (0..columns * rows).map(|it| (it % columns, it / columns)) {
        for place in &village.places()[..HEAPS_IN_A_VILLAGE] {
            let x = place.at.x + column as i32 * village.width();
            let y = place.at.y + row as i32 * village.height();
            lying += &format!("{{ at = [{x}, {y}], count = 3 }},");
        }
    }
    format!(
        "[hunger]\nhours = 10\n[newcomers]\ncarry = {{ coins = 5 }}\n\
         [[things]]\nname = 'a coin'\nplural = 'coins'\nheaps = [{carried}]\n\
         [[things]]\nname = 'a loaf'\nplural = 'loaves'\nfood = true\nheaps = [{carried}{lying}]\n"
    )
}

fn take_seat(host: &mut Host, number: usize) {
    let seat = Seat(number as u32);
    let mut join = Join::new(format!("Player {number}"));
    join.token = Some(join.name.clone());
    join.knows_things = true;
    let mut capacity = Capacity::HOSTED;
    capacity.calls_per_minute = CALLS_PER_MINUTE_LIMIT;
    host.leave(seat);
    host.handle(seat, ClientMessage::Join(join));
    host.handle(seat, ClientMessage::Lend { mind: Some(capacity) });
}

/// A definition has too few places to start everyone from, so they are spread out in a save.
fn populated(
    village: &Map,
    (columns, rows): (usize, usize),
    players: usize,
    seed: u64,
) -> Result<Host> {
    let definition = Arc::new(definition(village, columns, rows)?);
    let mut host = Host::new(definition, Box::new(PlainRules), Settings::new(seed));
    for number in 0..players {
        take_seat(&mut host, number);
    }
    let square = village.places()[0].at;
    let mut spots: Vec<Tile> =
        square.around(4).filter(|&tile| host.world().is_open(tile)).collect();
    spots.shuffle(&mut StdRng::seed_from_u64(seed));
    let mut save: Value = serde_json::from_str(&host.save(GAME, &()))?;
    let people = save["world"]["people"].as_array_mut().context("nobody is saved")?;
    for person in people {
        let name = person["name"].as_str().and_then(|name| name.split_once(' '));
        let (kind, number) = name.context("someone has no number")?;
        let number: usize = number.parse()?;
        let (home, spot) = match kind {
            "Player" => (number * columns * rows / players, spots[DOZEN]),
            _ => (number / DOZEN, spots[number % DOZEN]),
        };
        let column = (home % columns) as i32;
        let row = (home / columns) as i32;
        person["tile"] =
            json!([spot.x + column * village.width(), spot.y + row * village.height()]);
    }
    let save = Save::read(save.to_string().as_bytes())?;
    Ok(Host::load(save, GAME, Box::new(PlainRules), Settings::new(1))?)
}

fn stroll_and_talk(prompt: &Prompt, dice: &mut StdRng) -> String {
    let company = prompt.schema["properties"]["to"]["enum"].as_array();
    let to = company.and_then(|names| names.get(1..)?.choose(dice));
    let words: Vec<String> = (0..9).map(|_| format!("{:x}", dice.random::<u16>())).collect();
    // Following keeps them in company, and so in talk.
    let action = if to.is_some() && dice.random() { "follow" } else { "wander" };
    json!({ "action": action, "target": to, "say": words.join(" "), "to": to }).to_string()
}

#[derive(Clone, Copy, Default)]
struct Tally {
    spent: Duration,
    ticks: u32,
    decisions: u32,
    /// Summed over ticks.
    walkers: usize,
}

struct Stage {
    host: Host,
    players: usize,
    dice: StdRng,
}

impl Stage {
    fn new(village: &Map, size: (usize, usize), seed: u64) -> Result<Self> {
        let players = (size.0 * size.1).min(PLAYER_LIMIT);
        let host = populated(village, size, players, seed)?;
        let mut stage = Self { host, players, dice: StdRng::seed_from_u64(seed) };
        stage.play(WARM_UP, &mut Tally::default());
        Ok(stage)
    }

    /// The host's whole work is timed: the tick with its prompts and views, and reading the replies.
    fn play(&mut self, ticks: u32, tally: &mut Tally) {
        let host = &mut self.host;
        for tick in 0..ticks {
            if tick % SEAT_TICKS == 0 {
                for number in 0..self.players {
                    take_seat(host, number);
                }
                host.take_messages();
            }
            let began = Instant::now();
            host.tick();
            let messages = host.take_messages();
            tally.spent += began.elapsed();
            for (seat, message) in messages {
                if let HostMessage::Ask { id, prompt, .. } = message {
                    let text = Some(stroll_and_talk(&prompt, &mut self.dice));
                    let began = Instant::now();
                    host.handle(seat, ClientMessage::Reply { id, text });
                    tally.spent += began.elapsed();
                    tally.decisions += 1;
                }
            }
            tally.walkers +=
                host.world().people().filter(|person| person.pose() == Pose::Walking).count();
        }
        tally.ticks += ticks;
    }
}

fn measure(village: &Map) -> Result<[Tally; 3]> {
    let mut sizes = vec![];
    for size in SIZES {
        let seeds = 0..(VILLAGES / (size.0 * size.1)) as u64;
        sizes.push(seeds.map(|seed| Stage::new(village, size, seed)).collect::<Result<Vec<_>>>()?);
    }
    let mut tallies = [Tally::default(); 3];
    // A turn is long enough for a small world to be in the cache for nearly all of it.
    for _ in 0..TIMED_MINUTES * 2 {
        for (stages, tally) in sizes.iter_mut().zip(&mut tallies) {
            for stage in stages {
                stage.play(MINUTE / 2, tally);
            }
        }
    }
    Ok(tallies)
}

pub fn run(village: &Map, as_json: bool) -> Result<()> {
    const KEYS: [&str; 3] = ["tick_us", "decisions_per_character_minute", "share_walking"];
    let mut figures: BTreeMap<&str, BTreeMap<usize, f64>> = BTreeMap::new();
    for ((columns, rows), tally) in SIZES.into_iter().zip(measure(village)?) {
        let characters = columns * rows * DOZEN;
        let ticks = f64::from(tally.ticks);
        let lived = characters as f64 * ticks;
        let measured @ [tick_us, decisions, walking] = [
            tally.spent.as_secs_f64() * 1e6 / ticks,
            f64::from(tally.decisions * MINUTE) / lived,
            tally.walkers as f64 / lived,
        ];
        for (key, value) in KEYS.into_iter().zip(measured) {
            figures.entry(key).or_default().insert(characters, (value * 100.0).round() / 100.0);
        }
        if !as_json {
            println!(
                "{characters:>5} characters: {tick_us:>7.1} µs a tick; each decides {decisions:.1} times a minute, and walks {:.0}% of the time",
                walking * 100.0
            );
        }
    }
    if as_json {
        println!("{:#}", json!(figures));
    }
    Ok(())
}
