//! What a player's order to walk costs a tick, on the largest map. No model is called.
//!
//! Each map has 64 places in a grid, and a player walks to every one of them in turn. Then they
//! click on a tile that is walled in. Every tick is timed, with the order before it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use unscripted_core::hooks::PlainRules;
use unscripted_core::protocol::{ClientMessage, HostMessage, Join};
use unscripted_core::{Definition, Host, Seat, Settings, Tile};

const SIDE: i32 = 512;
const PLAYER: Seat = Seat(0);
const WALLED_IN: Tile = Tile::new(300, 300);
/// Each tick is taken at its quickest over so many runs, which leaves out the system's own pauses.
const RUNS: usize = 3;

type IsWall = fn(Tile) -> bool;
pub const MAPS: [(&str, IsWall); 4] = [
    ("open", |_| false),
    ("one_wall", |tile| tile.x == 256 && tile.y > 4),
    // A wall every 64 columns, open at the top and the bottom in turn.
    ("winding", |tile| tile.x % 64 == 0 && (tile.y + tile.x / 64 % 2 * 4) % SIDE > 3),
    // A wall every other column, open at the top: 256 dead ends.
    ("comb", |tile| tile.x % 2 == 1 && tile.y > 0),
];

fn definition(is_wall: IsWall) -> Result<Definition> {
    let sign = |tile: Tile| {
        let is_ring = (tile.x - WALLED_IN.x).abs().max((tile.y - WALLED_IN.y).abs()) == 5;
        if is_wall(tile) || is_ring { '#' } else { '.' }
    };
    let row = |y| (0..SIDE).map(|x| sign(Tile::new(x, y))).chain(['\n']).collect::<String>();
    let map: String = (0..SIDE).map(row).collect();
    // In an order that leaps about the grid.
    let place = |number: i32| {
        let cell = number * 27 % 64;
        let x = cell % 8 * 64 + 32;
        let y = cell / 8 * 64 + 32;
        format!("{{ name = 'place {number}', at = [{x}, {y}] }},")
    };
    let places: String = (0..64).map(place).collect();
    let cast = "characters = [{ name = 'Ann', about = 'You wait.' }]";
    Ok(Definition::parse(&format!(
        "title = 'Walks'\nmap = '''\n{map}'''\nplaces = [{places}]\n{cast}"
    ))?)
}

fn run(definition: Arc<Definition>) -> Result<Vec<Duration>> {
    let mut host = Host::new(definition.clone(), Box::new(PlainRules), Settings::new(1));
    host.handle(PLAYER, ClientMessage::Join(Join::new("Pip")));
    let me = host.person_at(PLAYER).context("the player could not join")?;
    let mut ticks = vec![];
    for tile in definition.map().places()[1..].iter().map(|place| place.at).chain([WALLED_IN]) {
        let mut order = ClientMessage::WalkTo { tile };
        let mut is_refused = false;
        while !is_refused && host.world().person(me).is_some_and(|me| me.tile() != tile) {
            let began = Instant::now();
            host.handle(
                PLAYER,
                std::mem::replace(&mut order, ClientMessage::Present { here: true }),
            );
            host.tick();
            let messages = host.take_messages();
            ticks.push(began.elapsed());
            is_refused = messages.iter().any(|(_, it)| matches!(it, HostMessage::Refused { .. }));
        }
        ensure!(is_refused == (tile == WALLED_IN), "the walk to {tile:?} went wrong");
    }
    Ok(ticks)
}

pub fn dearest_tick(is_wall: IsWall) -> Result<Duration> {
    let definition = Arc::new(definition(is_wall)?);
    let mut quickest = run(definition.clone())?;
    for _ in 1..RUNS {
        for (kept, tick) in quickest.iter_mut().zip(run(definition.clone())?) {
            *kept = tick.min(*kept);
        }
    }
    quickest.into_iter().max().context("no tick was timed")
}
