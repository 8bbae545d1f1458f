//! How things stand, in words: what `look` and its kin print.

use serde::Deserialize;
use unscripted_core::numbers::{FULL_HEALTH, TICKS_PER_SECOND};
use unscripted_core::protocol::{Holder, Hunger, Lock, Offer, Pose, Seen, SeenThing, Terms};
use unscripted_core::{Clock, Definition, Heading, Plight, Tile};
use unscripted_quarthaven::Sight;

use super::known::Known;
use super::names::Named;
use super::news::{self, whose};
use super::notebook;
use super::screen::{capital, listed};

pub const COMPASS: [(Heading, &str); 8] = [
    (Heading::North, "north"),
    (Heading::NorthEast, "north-east"),
    (Heading::East, "east"),
    (Heading::SouthEast, "south-east"),
    (Heading::South, "south"),
    (Heading::SouthWest, "south-west"),
    (Heading::West, "west"),
    (Heading::NorthWest, "north-west"),
];

pub fn opening(definition: &Definition, known: &Known) -> String {
    let me = known.met.get(&known.me).map(|me| {
        let traits = me.traits.iter().map(|(name, value)| format!(", whose {name} is {value}"));
        format!("You are {} the {}{}.", me.name, me.role, traits.collect::<String>())
    });
    let story = [definition.blurb(), &me.unwrap_or_default(), definition.opening()].join(" ");
    let paragraphs = [
        definition.title().to_uppercase(),
        story.split_whitespace().collect::<Vec<_>>().join(" "),
        mystery(known).unwrap_or_default(),
        look(known),
        "Type `help` for the commands.".into(),
    ];
    paragraphs.into_iter().filter(|it| !it.is_empty()).collect::<Vec<_>>().join("\n\n")
}

pub fn mystery(known: &Known) -> Option<String> {
    let briefing = known.inquiry.as_ref().map(|inquiry| notebook::briefing(inquiry, known));
    briefing.or_else(|| known.case.as_ref().map(news::case))
}

/// As "4 paces north".
fn bearing(tile: Tile, known: &Known) -> String {
    let here = known.here();
    let way = COMPASS.iter().find(|(heading, _)| here.heading_to(tile) == Some(*heading));
    match (way, here.distance(tile).as_tiles().round()) {
        (Some((_, way)), paces @ 2.0..) => format!("{paces} paces {way}"),
        _ => "beside you".into(),
    }
}

/// Nothing if the list is empty.
pub fn section(heading: &str, lines: impl Iterator<Item = String>) -> String {
    let lines: String = lines.map(|line| format!("\n  {line}")).collect();
    if lines.is_empty() { lines } else { format!("\n{heading}{lines}") }
}

fn magic(known: &Known) -> Option<Sight> {
    Sight::deserialize(&known.view.as_ref()?.game).ok()
}

pub fn look(known: &Known) -> String {
    let clock = Clock::at(known.now);
    let mut text = format!("Day {}, {clock}. You are {}.", clock.day(), known.whereabouts());
    for sentence in condition(known) {
        text += &format!(" {sentence}");
    }
    if let Some(sight) = magic(known) {
        text += &format!(" You have {} mana.", sight.mana);
        for (what, tiles) in [("Flames burn", &sight.flames), ("A wall stands", &sight.walls)] {
            if let Some(&tile) = tiles.iter().min_by_key(|tile| tile.distance(known.here())) {
                text += &format!(" {what} {}.", bearing(tile, known));
            }
        }
    }
    if known.others().is_empty() {
        text += " Nobody is in sight.";
    }
    text += &section("People", known.others().into_iter().map(|seen| person(seen, known)));
    let lying = known.things.seen.iter().filter(|thing| matches!(thing.holder, Holder::Tile(_)));
    text += &section("Things", lying.map(|it| thing(it, known)));
    text + &section("Offers", known.things.offers.iter().map(|it| offer(it, known)))
}

fn condition(known: &Known) -> Vec<String> {
    let Some((view, me)) = known.view.as_ref().zip(known.seen(known.me)) else { return vec![] };
    let state = match (&view.death, me.plight) {
        (Some(death), _) => {
            let Some(wakes_at) = death.wakes_at else {
                return vec!["You are dead, and in this world the dead do not wake.".into()];
            };
            let seconds = wakes_at.saturating_sub(known.now).div_ceil(TICKS_PER_SECOND);
            return vec![format!("You are dead, and will wake in {seconds} s.")];
        }
        (None, Some(Plight::Down)) => Some("You lie beaten, and can only speak.".into()),
        (None, Some(_)) => Some("You have yielded.".into()),
        (None, None) => None,
    };
    let health = (me.health < FULL_HEALTH).then(|| format!("Your health is {}.", me.health));
    [state, health, hunger(known)].into_iter().flatten().collect()
}

fn hunger(known: &Known) -> Option<String> {
    let is_famished = known.things.hunger? == Hunger::Famished;
    Some(format!("You are {}.", if is_famished { "famished" } else { "hungry" }))
}

fn person(seen: &Seen, known: &Known) -> String {
    let role = known.met.get(&seen.id).map_or("", |met| &met.role);
    let role = if role.is_empty() { String::new() } else { format!(" the {role}") };
    let state = match (seen.pose, seen.plight) {
        (Pose::Dead, _) => "lying dead",
        (_, Some(Plight::Down)) => "lying beaten",
        (_, Some(_)) => "yielding",
        (Pose::Asleep, _) => "asleep",
        _ if !seen.doing.is_empty() => &seen.doing,
        (Pose::Walking, _) => "walking",
        (Pose::Running, _) => "running",
        (Pose::Working, _) => "working",
        _ => "",
    };
    let mut facts = vec![bearing(seen.tile, known), state.into()];
    if (1..FULL_HEALTH).contains(&seen.health) {
        facts.push(format!("health {}", seen.health));
    }
    if magic(known).is_some_and(|sight| sight.warded.contains(&seen.id)) {
        facts.push("behind a ward".into());
    }
    let held = listed(known.held_by(Holder::Person(seen.id)).map(|it| &it.lot), "and");
    facts.extend((!held.is_empty()).then(|| format!("with {held}")));
    facts.retain(|fact| !fact.is_empty());
    format!("{}{role}: {}", known.name(seen.id), facts.join(", "))
}

/// As "3 coins (Marta's)". What the player carries is taken to be theirs.
fn label(thing: &SeenThing, known: &Known) -> String {
    let owner = thing.owner.as_ref().map(whose);
    match owner.filter(|owner| !known.carries(thing) || owner != "yours") {
        Some(owner) => format!("{} ({owner})", thing.lot),
        None => thing.lot.to_string(),
    }
}

fn thing(thing: &SeenThing, known: &Known) -> String {
    let mut facts = vec![match thing.holder {
        Holder::Tile(tile) => bearing(tile, known),
        _ if known.carries(thing) && thing.is_hidden => "in your satchel".into(),
        _ if known.carries(thing) => "in your hand".into(),
        Holder::Person(who) => format!("with {}", known.name(who)),
        Holder::Thing(id) => format!("in {}", known.thing(id).map_or("it", |it| &it.lot.name)),
        _ => "somewhere".into(),
    }];
    facts.extend((thing.is_hidden && !known.carries(thing)).then(|| "hidden".into()));
    facts.extend(thing.lock.map(|lock| match lock {
        Lock::Locked => "locked".into(),
        Lock::Broken => "its lock broken".into(),
        _ => "unlocked".into(),
    }));
    let inside = known.held_by(Holder::Thing(thing.id)).map(|it| label(it, known));
    let inside = listed(inside, "and");
    facts.extend((!inside.is_empty()).then(|| format!("holding {inside}")));
    format!("{}: {}", label(thing, known), facts.join(", "))
}

fn offer(offer: &Offer, known: &Known) -> String {
    let (from, to) = (capital(known.name(offer.from)), known.name(offer.to));
    let s = if offer.from == known.me { "" } else { "s" };
    let terms = match &offer.terms {
        Terms::Exchange { gives, price } => {
            format!("offer{s} {to} {gives} for {}", news::price(price))
        }
        _ => format!("ask{s} to search {to}"),
    };
    let left_s = offer.until.saturating_sub(known.now) / TICKS_PER_SECOND;
    format!("{from} {terms} ({left_s} s left)")
}

pub fn satchel(known: &Known) -> String {
    let line = |thing: &SeenThing| {
        let openly = if thing.is_hidden { "" } else { ", in your hand" };
        let joint = if thing.about.is_empty() { "" } else { ": " };
        format!("{}{openly}{joint}{}", label(thing, known), thing.about)
    };
    let carried = section("You carry", known.held_by(Holder::Person(known.me)).map(line));
    let carried = if carried.is_empty() { "You carry nothing." } else { carried.trim_start() };
    carried.to_owned() + &hunger(known).map_or(String::new(), |it| format!("\n{it}"))
}

pub fn places(known: &Known) -> String {
    let mut places: Vec<_> = known.map.places().iter().collect();
    places.sort_by_key(|place| place.at.distance(known.here()));
    let lines = places.iter().map(|place| format!("{}: {}", place.name, bearing(place.at, known)));
    section("Places", lines).trim_start().into()
}

pub fn closely(named: Named, known: &Known) -> String {
    match named {
        Named::Place(place) => format!("{}: {}.", capital(&place.name), bearing(place.at, known)),
        Named::Person(who) => {
            let signs = notebook::signs(known.name(who), known).map(|it| format!(" {it}."));
            let sight = match known.seen(who) {
                Some(seen) => person(seen, known) + ".",
                None => format!("{} is not in sight.", known.name(who)),
            };
            sight + &signs.unwrap_or_default()
        }
        Named::Thing(it) => {
            let text = format!("{}. {}", capital(&thing(it, known)), it.about);
            let can = listed(it.can.iter().map(|can| format!("{can:?}").to_lowercase()), "or");
            let can = if can.is_empty() { can } else { format!("\nYou can {can}.") };
            text.trim_end().to_owned() + &can
        }
    }
}

/// What is different after a command, and was no event.
pub fn changes(before: &Known, now: &Known) -> Vec<String> {
    let only_in = |one: &Known, other: &Known| {
        let ids = one.others().into_iter().map(|seen| seen.id);
        listed(ids.filter(|&id| other.seen(id).is_none()).map(|id| now.name(id)), "and")
    };
    let mut changes = vec![];
    for seen in now.others() {
        let was_far = |was: &Seen| bearing(was.tile, before) != bearing(seen.tile, now);
        let has_come = bearing(seen.tile, now) == bearing(now.here(), now);
        match before.seen(seen.id) {
            None => changes.push(format!("Now in sight is {}.", person(seen, now))),
            Some(was) if has_come && was_far(was) && now.here() == before.here() => {
                changes.push(format!("{} has come up to you.", now.name(seen.id)));
            }
            Some(_) => {}
        }
    }
    let gone = only_in(before, now);
    changes.extend((!gone.is_empty()).then(|| format!("You no longer see {gone}.")));
    changes.extend(hunger(now).filter(|_| now.things.hunger != before.things.hunger));
    let is_new = |it: &&Offer| it.to == now.me && !before.things.offers.contains(it);
    let offers = now.things.offers.iter().filter(is_new);
    changes.extend(
        offers.map(|it| format!("{} waits for you to `accept` or `refuse`.", now.name(it.from))),
    );
    changes
}

/// For a command of which nothing was told.
pub fn nothing_new(before: &Known, now: &Known) -> String {
    let nearest = now.others().first().map(|seen| (seen.id, bearing(seen.tile, now)));
    match nearest {
        Some((who, bearing)) if now.here() != before.here() => {
            format!("You walk over. {} is {bearing}.", now.name(who))
        }
        _ => "Time passes.".into(),
    }
}
