//! From a typed line to what it asks for. Commands for things are in [`super::dealings`], and
//! those for a crime in [`super::sleuthing`].

use std::collections::BTreeMap;

use unscripted_core::hooks::Vocabulary;
use unscripted_core::numbers::TICKS_PER_SECOND;
use unscripted_core::protocol::{Aim, ClientMessage};
use unscripted_core::{Heading, Plight, Tick, Tile, Voice};

use super::known::Known;
use super::names::{Named, Reading, first_word, split};
use super::scene::{self, COMPASS};
use super::screen::listed;
use super::{dealings, sleuthing};

const USUAL_WAIT_S: u32 = 10;
const WAIT_LIMIT_S: u32 = 600;
const USUAL_PACES: u32 = 5;
const PACES_LIMIT: u32 = 99;

pub enum Command {
    /// It takes no time.
    Show(String),
    Send(ClientMessage),
    Wait(Tick),
    Pin {
        numbers: Vec<usize>,
        is_pinned: bool,
    },
    Quit,
}

pub fn read(line: &str, known: &Known, vocabulary: &Vocabulary) -> Reading<Command> {
    let (typed, rest) = first_word(line);
    let verb = typed.to_lowercase();
    let message = match (verb.as_str(), rest) {
        ("" | "help" | "?", "") => return Ok(Command::Show(help(known, vocabulary))),
        ("quit" | "exit", "") => return Ok(Command::Quit),
        ("look" | "l", "" | "around") => return Ok(Command::Show(scene::look(known))),
        ("look" | "l" | "examine" | "x", _) => return look_at(rest, known).map(Command::Show),
        ("satchel" | "inventory" | "i", _) => return Ok(Command::Show(scene::satchel(known))),
        ("places" | "map", _) => return Ok(Command::Show(scene::places(known))),
        ("mystery", _) => {
            return Ok(Command::Show(scene::mystery(known).ok_or("This world has no mystery.")?));
        }
        ("wait" | "z", _) if !first_word(rest).0.eq_ignore_ascii_case("until") => {
            return wait(rest);
        }
        ("say", _) => say(rest, Voice::Normal, known)?,
        ("whisper", _) => say(rest, Voice::Whisper, known)?,
        ("shout", _) => say(rest, Voice::Shout, known)?,
        ("tell" | "ask", _) => say(&format!("to {rest}"), Voice::Normal, known)?,
        ("go" | "walk" | "enter", _) => go(after(rest, &["to", "into"]), known)?,
        ("follow", _) => ClientMessage::Follow { who: known.person_in_sight(rest)? },
        ("attack" | "hit" | "strike", _) => {
            ClientMessage::Strike { who: known.person_in_sight(rest)? }
        }
        ("protect", _) => ClientMessage::Protect { who: known.person_in_sight(rest)? },
        ("help", _) => {
            let (before, after) = split(rest, &["up"]);
            let name = after.map(|after| format!("{before} {after}"));
            let name = name.ok_or("Type `help` alone for the commands, or `help NAME up`.")?;
            let who = known.person_in_sight(name.trim())?;
            if known.seen(who).and_then(|seen| seen.plight) != Some(Plight::Down) {
                return Err(format!("{} is not down.", known.name(who)));
            }
            ClientMessage::HelpUp { who }
        }
        ("yield", _) => ClientMessage::Yield,
        ("accuse", _) if known.case.is_none() => return Err("This world has no mystery.".into()),
        ("accuse", _) if known.inquiry.is_some() => {
            return Err("Here that is done at the trial: `call trial`, and then `charge`.".into());
        }
        ("accuse", _) => ClientMessage::Accuse { who: known.person_in_sight(rest)? },
        _ if vocabulary.actions.contains(&verb) => perform(verb, rest, known, vocabulary)?,
        _ => match sleuthing::read(&verb, rest, known)? {
            Some(command) => return Ok(command),
            None => dealings::read(&verb, rest, known)?
                .ok_or_else(|| format!("\"{typed}\" is no command. Type `help` for them."))?,
        },
    };
    Ok(Command::Send(message))
}

/// Without a first word that is one of these.
pub fn after<'a>(text: &'a str, leads: &[&str]) -> &'a str {
    match split(text, leads) {
        ("", Some(rest)) => rest,
        _ => text,
    }
}

/// What is inside the quotation marks that a text begins with, and what follows them.
pub fn quoted(text: &str) -> Option<(&str, &str)> {
    let (inside, rest) = text.strip_prefix(['"', '“'])?.rsplit_once(['"', '”'])?;
    Some((inside, rest.trim()))
}

fn wait(typed: &str) -> Reading<Command> {
    let figures = after(typed, &["for"]).trim_end_matches(|c: char| "seconds minutes".contains(c));
    let seconds = if typed.is_empty() { Some(USUAL_WAIT_S) } else { figures.parse().ok() };
    match seconds {
        Some(seconds @ 1..=WAIT_LIMIT_S) => Ok(Command::Wait(seconds * TICKS_PER_SECOND)),
        _ => Err(format!("Wait from 1 to {WAIT_LIMIT_S} minutes. Each is a second of play.")),
    }
}

fn say(typed: &str, voice: Voice, known: &Known) -> Reading<ClientMessage> {
    let (to, text) = match (split(typed, &["to"]), quoted(typed)) {
        (("", Some(rest)), _) => known.leading_person(rest).map(|(who, text)| (Some(who), text))?,
        (_, Some((text, rest))) if first_word(rest).0.eq_ignore_ascii_case("to") => {
            (Some(known.person(first_word(rest).1)?), text)
        }
        _ => (None, typed),
    };
    let text = quoted(text).filter(|(_, rest)| rest.is_empty()).map_or(text, |(text, _)| text);
    if text.is_empty() {
        return Err("Say what? Write `say WORDS`, or `say to NAME: WORDS`.".into());
    }
    Ok(ClientMessage::Say { text: text.into(), to, voice })
}

/// For "north" or "north 3": the tile that is so far off, or else the last on the map.
fn tile_toward(typed: &str, known: &Known) -> Option<Tile> {
    let (way, paces) = first_word(typed);
    let is_it = |(_, name): &&(Heading, &str)| {
        name.replace('-', "").eq_ignore_ascii_case(&way.replace('-', ""))
    };
    let &(heading, _) = COMPASS.iter().find(is_it)?;
    let paces = if paces.is_empty() { USUAL_PACES } else { paces.parse().ok()? };
    let on_map = |tile: &Tile| known.map.part(*tile).is_some();
    let tiles = std::iter::successors(Some(known.here()), |tile| Some(tile.step(heading)));
    tiles.take(paces.min(PACES_LIMIT) as usize + 1).take_while(on_map).last()
}

fn go(typed: &str, known: &Known) -> Reading<ClientMessage> {
    if let Some(tile) = tile_toward(typed, known) {
        return Ok(ClientMessage::WalkTo { tile });
    }
    let all = known.people().chain(known.places()).chain(known.things_around());
    let tile = match known.choose(typed, all, None)? {
        Some(Named::Person(who)) if known.seen(who).is_some() => {
            return Ok(ClientMessage::Approach { who });
        }
        Some(Named::Person(who)) => known.last_seen_at.get(&who).copied(),
        Some(Named::Place(place)) => Some(place.at),
        Some(Named::Thing(thing)) => known.tile_of(thing.holder),
        None if typed.is_empty() => return Err("Go where? Type `places` for a list.".into()),
        None => None,
    };
    let unknown = || format!("You do not know where \"{typed}\" is. Type `places` for a list.");
    Ok(ClientMessage::WalkTo { tile: tile.ok_or_else(unknown)? })
}

fn look_at(typed: &str, known: &Known) -> Reading<String> {
    let typed = after(typed, &["at"]);
    let things = known.things.seen.iter().map(Named::Thing);
    match known.choose(typed, known.people().chain(things).chain(known.places()), None)? {
        Some(named) => Ok(scene::closely(named, known)),
        None => Err(format!("You see no \"{typed}\".")),
    }
}

/// One of the game's own actions: the values of its fields, and then what it is aimed at.
fn perform(
    action: String,
    typed: &str,
    known: &Known,
    vocabulary: &Vocabulary,
) -> Reading<ClientMessage> {
    let mut fields = BTreeMap::new();
    let mut rest = typed;
    for (field, values) in &vocabulary.fields {
        let (word, after) = first_word(rest);
        let value = values.iter().find(|value| value.eq_ignore_ascii_case(word));
        let value = value.ok_or_else(|| format!("Name a {field}: {}.", listed(values, "or")))?;
        fields.insert(field.clone(), value.clone());
        rest = after;
    }
    let typed = after(rest, &["at", "on"]);
    let all = known.people().chain([Named::Person(known.me)]).chain(known.things_around());
    let aim = match tile_toward(typed, known) {
        Some(tile) => Some(Aim::Tile(tile)),
        None => match known.choose(typed, all.chain(known.places()), None)? {
            Some(Named::Person(who)) => Some(Aim::Person(known.in_sight(who)?)),
            Some(Named::Thing(thing)) => known.tile_of(thing.holder).map(Aim::Tile),
            Some(Named::Place(place)) => Some(Aim::Tile(place.at)),
            None if typed.is_empty() => None,
            None => return Err(format!("You see no \"{typed}\" to aim at.")),
        },
    };
    Ok(ClientMessage::Perform { action, fields, aim })
}

fn help(known: &Known, vocabulary: &Vocabulary) -> String {
    let mut text = include_str!("help.txt").to_owned();
    if known.has_things {
        text += include_str!("help-things.txt");
    }
    if known.inquiry.is_some() {
        text += include_str!("help-case.txt");
    } else if known.case.is_some() {
        text += "The mystery\n  accuse NAME\n";
    }
    for action in &vocabulary.actions {
        let fields = vocabulary.fields.values().map(|values| values.join("|") + " ");
        let fields: String = fields.collect();
        text += &format!("This game\n  {action} {fields}[at NAME|THING|me|north 3]\n");
    }
    text + "\nPart of a name will do where only one fits. A command that cannot be done takes no time."
}
