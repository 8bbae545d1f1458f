//! Commands for a crime's case: the notebook, passing time, and the trial.

use unscripted_core::numbers::{EXHIBIT_LIMIT, TICKS_PER_SECOND};
use unscripted_core::protocol::{Charge, ClientMessage, Inquiry, Stage};
use unscripted_core::{Clock, Voice};

use super::commands::{Command, after, quoted};
use super::known::Known;
use super::names::{Named, Reading, first_word, one_of, split, words};
use super::notebook;
use super::scene::section;

const DAY_MINUTES: u32 = 24 * 60;
pub const CHARGE_FORM: &str = "charge NAME; how WAY; where PLACE; with THING, #3, #7; say WORDS";

type Reader = fn(&str, &Inquiry, &Known) -> Reading<Command>;

/// None if the verb is none of these.
pub fn read(verb: &str, rest: &str, known: &Known) -> Reading<Option<Command>> {
    let reader: Reader = match verb {
        "notebook" | "notes" | "n" => look_up,
        "pin" => |rest, _, known| pin(rest, true, known),
        "unpin" => |rest, _, known| pin(rest, false, known),
        "cite" | "quote" => |rest, _, known| cite(rest, known).map(Command::Send),
        "wait" => |rest, inquiry, known| pass_time(wait_until(rest, known)?, inquiry),
        "sleep" => |_, inquiry, _| pass_time(ClientMessage::Sleep, inquiry),
        "call" => |rest, inquiry, _| call(rest, inquiry).map(Command::Send),
        "charge" => charge,
        _ => return Ok(None),
    };
    let inquiry = known.inquiry.as_ref().ok_or("That is for a world with a crime to solve.")?;
    reader(rest, inquiry, known).map(Some)
}

/// Anyone who lives here can be named, met or not.
fn resident(typed: &str, inquiry: &Inquiry, known: &Known) -> Reading<String> {
    let names = inquiry.residents.iter().map(|it| it.name.as_str());
    one_of(typed, names).map(String::from).or_else(|why| match known.person(typed) {
        Ok(who) => Ok(known.name(who).into()),
        Err(_) => Err(why),
    })
}

fn look_up(typed: &str, inquiry: &Inquiry, known: &Known) -> Reading<Command> {
    Ok(Command::Show(match typed {
        "" => notebook::whole(inquiry, known),
        _ => notebook::page_of(&resident(typed, inquiry, known)?, known),
    }))
}

fn pin(typed: &str, is_pinned: bool, known: &Known) -> Reading<Command> {
    let numbers = typed.replace(',', " ");
    let numbers = numbers.split_whitespace().map(|it| Ok(known.notebook.line(it)?.number));
    match numbers.collect::<Reading<Vec<_>>>()? {
        numbers if numbers.is_empty() => Err("Give a line by its number, such as #3.".into()),
        numbers => Ok(Command::Pin { numbers, is_pinned }),
    }
}

fn cite(typed: &str, known: &Known) -> Reading<ClientMessage> {
    let (line, whom) = split(typed, &["to"]);
    let whom = whom.ok_or("Write `cite #3 to NAME`.")?;
    let quote = known.notebook.line(line)?.quote.clone();
    Ok(ClientMessage::Cite { quote, to: known.person_in_sight(whom)?, voice: Voice::Normal })
}

/// For "until 18" and "until 18:30": the next time that the clock shows it.
fn wait_until(typed: &str, known: &Known) -> Reading<ClientMessage> {
    let time = first_word(typed).1;
    let (hour, minute) = time.split_once(':').unwrap_or((time, "0"));
    let (Ok(hour @ 0..24), Ok(minute @ 0..60)) = (hour.parse::<u32>(), minute.parse::<u32>())
    else {
        return Err("Give a time from 00:00 to 23:59, as in `wait until 18:00`.".into());
    };
    let now = Clock::at(known.now).minute_of_day();
    let minutes = (hour * 60 + minute + DAY_MINUTES - now - 1) % DAY_MINUTES + 1;
    Ok(ClientMessage::Wait { until: (known.now / TICKS_PER_SECOND + minutes) * TICKS_PER_SECOND })
}

fn pass_time(message: ClientMessage, inquiry: &Inquiry) -> Reading<Command> {
    match inquiry.stage {
        Stage::Inquiry | Stage::Closed => Ok(Command::Send(message)),
        _ => Err("Hours cannot be passed while the trial sits.".into()),
    }
}

fn call(typed: &str, inquiry: &Inquiry) -> Reading<ClientMessage> {
    match (words(after(typed, &["for"])).concat().as_str(), inquiry.stage) {
        ("trial", Stage::Inquiry) => Ok(ClientMessage::CallTrial),
        ("trial", _) => Err("The trial has been called already.".into()),
        ("vote", _) => check_hearing(inquiry).map(|()| ClientMessage::CallVote),
        _ => Err("Write `call trial` or `call vote`.".into()),
    }
}

fn check_hearing(Inquiry { stage, court, .. }: &Inquiry) -> Reading<()> {
    match stage {
        Stage::Hearing => Ok(()),
        Stage::Inquiry => Err("That is done at the trial. To hold it now, `call trial`.".into()),
        Stage::Summons => Err(format!("The hearing has not begun. Go to {court} for it.")),
        _ => Err("The hearing is over.".into()),
    }
}

fn how_to_charge(inquiry: &Inquiry) -> String {
    let things = inquiry.evidence.iter().map(|it| notebook::exhibit(&it.exhibit));
    format!(
        "Write `{CHARGE_FORM}`. All but the name can be left out. `where` is where the loot was \
         hidden, and `with` takes up to {EXHIBIT_LIMIT} things and lines."
    ) + &section("Ways", inquiry.ways.iter().cloned())
        + &section("Things that you can lay out", things)
}

fn charge(typed: &str, inquiry: &Inquiry, known: &Known) -> Reading<Command> {
    if typed.is_empty() {
        return Ok(Command::Show(how_to_charge(inquiry)));
    }
    check_hearing(inquiry)?;
    let (accused, mut rest) = typed.split_once(';').unwrap_or((typed, ""));
    let mut charge = Charge::default();
    charge.accused = resident(accused, inquiry, known)?;
    while !rest.trim().is_empty() {
        let (label, onward) = first_word(rest);
        let (part, later) = onward.split_once(';').unwrap_or((onward, ""));
        rest = later;
        match label.trim_end_matches(':').to_lowercase().as_str() {
            "how" => charge.way = one_of(part, inquiry.ways.iter().map(String::as_str))?.into(),
            "where" => charge.hiding_place = place(part, known)?,
            "with" => lay_out(part, &mut charge, inquiry, known)?,
            // An argument may have semicolons of its own.
            "say" => {
                let whole = quoted(onward).filter(|(_, more)| more.is_empty());
                charge.words = whole.map_or(onward, |(words, _)| words).into();
                break;
            }
            _ => return Err(format!("\"{label}\" is no part of a charge. Write `{CHARGE_FORM}`.")),
        }
    }
    Ok(Command::Send(ClientMessage::Charge(charge)))
}

fn place(typed: &str, known: &Known) -> Reading<String> {
    match known.choose(after(typed.trim(), &["at", "in"]), known.places(), None)? {
        Some(Named::Place(place)) => Ok(place.name.clone()),
        _ => Err(format!("There is no place \"{}\". Type `places` for a list.", typed.trim())),
    }
}

fn lay_out(typed: &str, charge: &mut Charge, inquiry: &Inquiry, known: &Known) -> Reading<()> {
    for item in typed.split(',').map(str::trim).filter(|item| !item.is_empty()) {
        if item.split_whitespace().all(|word| notebook::number(word).is_some()) {
            for number in item.split_whitespace() {
                charge.quotes.push(known.notebook.line(number)?.quote.clone());
            }
            continue;
        }
        // A heap may be named in the singular or the plural, and with its number.
        let item = item.trim_start_matches(|c: char| c.is_ascii_digit()).trim_start();
        let names = inquiry.evidence.iter().map(|it| {
            let lot = &it.exhibit.lot;
            (if one_of(item, [&*lot.name]).is_ok() { &*lot.name } else { &lot.plural }, it.id)
        });
        let names: Vec<_> = names.collect();
        let name = one_of(item, names.iter().map(|(name, _)| *name))
            .map_err(|why| format!("{why} Type `charge` alone for what you can lay out."))?;
        charge.things.extend(names.iter().find(|(it, _)| *it == name).map(|(_, id)| *id));
    }
    Ok(())
}
