//! The host's messages, as sentences.

use unscripted_core::Voice;
use unscripted_core::protocol::{
    Case, Event, HostMessage, Lot, Owner, Particulars, Price, Refusal, Silence, Testimony,
};

use super::known::Known;
use super::notebook::Notebook;
use super::screen::{capital, listed};
use super::trial;

/// None for a message that is no news.
pub fn of(message: &HostMessage, known: &Known) -> Option<String> {
    Some(match message {
        HostMessage::Event(event) => {
            let number = Notebook::line_of(event, known).map(|line| format!("#{} ", line.number));
            number.unwrap_or_default() + &capital(&told(event, known)?)
        }
        HostMessage::Inquiry(inquiry) => trial::news(inquiry, known)?,
        HostMessage::Refused { why: Refusal::Locked, .. } => "It is locked.".into(),
        HostMessage::Refused { why, .. } => format!("You cannot: {why}."),
        HostMessage::Unanswered { who, why, .. } => {
            format!("{} {}.", known.name(*who), silence(*why))
        }
        HostMessage::AtCeiling { seconds, .. } => {
            format!("The ceiling on calls holds an answer back for {seconds} s.")
        }
        HostMessage::Case(it) if it.ending.is_some() => case(it),
        _ => return None,
    })
}

pub fn case(Case { question, lead, lead_at, ending, .. }: &Case) -> String {
    let Some(ending) = ending else {
        return format!("{question} {lead} knows something, and began the day at {lead_at}.");
    };
    let verdict = if ending.accused == ending.culprit { "right" } else { "wrong" };
    let mut text = format!("{question} You were {verdict}: it was {}.", ending.culprit);
    for (who, knew) in
        [&(ending.culprit.clone(), ending.secret.clone())].into_iter().chain(&ending.clues)
    {
        text += &format!("\n{who} knew: \"{knew}\"");
    }
    text
}

fn silence(why: Silence) -> &'static str {
    match why {
        Silence::Unheard => "did not hear you",
        Silence::Chosen => "gives you no answer",
        Silence::Parted => "can no longer answer you",
        Silence::Failed => "will not answer: the model gave nothing usable. Say it again",
        Silence::Retrying => "has not answered yet: the model failed, and will be asked again",
        _ => "has not answered yet",
    }
}

pub fn whose(owner: &Owner) -> String {
    match owner {
        Owner::Other(name) => format!("{name}'s"),
        _ => "yours".into(),
    }
}

pub fn price(price: &Price) -> String {
    match price {
        Price::Things { name, count: 1 } => name.clone(),
        Price::Things { name, count } => format!("{count} {name}"),
        Price::Words(words) => format!("words: \"{words}\""),
        _ => "something".into(),
    }
}

/// Nothing if the words are empty.
fn after(lead: &str, words: &str) -> String {
    if words.is_empty() { String::new() } else { format!("{lead}{words}") }
}

/// Who did it and to whom, and the endings that the doer's verbs take.
struct Sides<'a> {
    actor: &'a str,
    target: &'a str,
    s: &'a str,
    es: &'a str,
}

fn told(event: &Event, known: &Known) -> Option<String> {
    let (s, es) = if event.actor == Some(known.me) { ("", "") } else { ("s", "es") };
    let target = match event.target {
        Some(me) if event.actor == Some(me) && me == known.me => "yourself",
        target => known.name(target),
    };
    let sides = Sides { actor: known.name(event.actor), target, s, es };
    let is_only_heard = event.at.is_none() && event.actor.is_none();
    Some(match (event.kind.as_str(), &event.particulars) {
        ("speech", _) => speech(event, &sides),
        ("charge" | "vote", _) if known.inquiry.is_some() => at_trial(event, &sides),
        ("knock", _) if is_only_heard => "you hear knocking.".into(),
        ("force" | "break", _) if is_only_heard => "you hear a lock being forced.".into(),
        (_, None) if is_only_heard && event.target.is_none() => {
            "you hear something, out of sight.".into()
        }
        (_, Some(particulars)) => with_things(event, particulars, &sides, known)?,
        (_, None) => deed(event, &sides),
    })
}

fn speech(event: &Event, Sides { actor, target, s, .. }: &Sides) -> String {
    let verb = match event.voice {
        Some(Voice::Whisper) => "whisper",
        Some(Voice::Shout) => "shout",
        _ => "say",
    };
    let to = event.target.map_or(String::new(), |_| format!(" to {target}"));
    match (&event.words, event.testimony.as_deref()) {
        (Some(words), Some(Testimony::Quoting(speaker))) => {
            format!("{actor} repeat{s}{to} what {speaker} said: \"{words}\"")
        }
        (Some(words), _) => format!("{actor} {verb}{s}{to}: \"{words}\""),
        (None, _) => format!("{actor} {verb}{s} something{to} that you cannot make out."),
    }
}

fn at_trial(event: &Event, Sides { actor, s, .. }: &Sides) -> String {
    match event.testimony.as_deref() {
        Some(Testimony::Charge(charge)) => format!("{actor} charge{s} {}", trial::charge(charge)),
        Some(Testimony::Vote(guilty)) => {
            format!("{actor} find{s} {}.", trial::choice(guilty.as_deref()))
        }
        _ => format!("{actor} speak{s} at the trial, too far off to make out."),
    }
}

fn deed(event: &Event, Sides { actor, target, s, es }: &Sides) -> String {
    let is_aimed = event.target.is_some() && event.target != event.actor;
    let deed = match event.kind.as_str() {
        "blow" => format!("{actor} strike{s} {target}"),
        "down" if is_aimed => format!("{actor} beat{s} {target} down"),
        "down" => format!("{actor} collapse{s}"),
        "death" if is_aimed => format!("{actor} kill{s} {target}"),
        "death" => format!("{actor} die{s}"),
        "revival" => format!("{actor} wake{s} from the dead"),
        "yield" if is_aimed => format!("{actor} yield{s} to {target}"),
        "yield" => format!("{actor} yield{s}"),
        "help-up" => format!("{actor} help{s} {target} up"),
        "protect" => format!("{actor} step{s} in to shield {target}"),
        "accusation" => format!("{actor} accuse{s} {target}"),
        "bolt" => format!("{actor} hit{s} {target} with a bolt"),
        "bolt_lost" => format!("{actor} throw{s} a bolt that hits nobody"),
        "bolt_stopped" => format!("{actor} throw{s} a bolt at {target}, but it hits a wall"),
        "bolt_warded" => format!("{actor} throw{s} a bolt at {target}, but a ward holds"),
        "ward" => format!("{actor} raise{s} a ward"),
        "mend" => format!("{actor} mend{s} {target}"),
        "gust" => format!("{actor} push{es} {target} back with a gust"),
        "kindle" => format!("{actor} kindle{s} flames under {target}"),
        "kindle_ground" => format!("{actor} kindle{s} flames on the ground"),
        "burn" => format!("flames burn {target}"),
        "wall" => format!("{actor} raise{s} a wall of stone"),
        other => format!("{actor}: {other}"),
    };
    let sign = if ["mend", "help-up"].contains(&event.kind.as_str()) { '+' } else { '-' };
    match event.amount {
        0 => format!("{deed}."),
        amount => format!("{deed} ({sign}{amount} health)."),
    }
}

fn with_things(event: &Event, seen: &Particulars, sides: &Sides, known: &Known) -> Option<String> {
    let Sides { actor, target, s, es } = sides;
    let is_mine = event.actor == Some(known.me);
    let owner = seen.owner.as_ref().map_or(String::new(), |it| format!(" ({})", whose(it)));
    let lots =
        if seen.things.is_empty() { "something".into() } else { listed(&seen.things, "and") };
    let things = format!("{lots}{owner}");
    let site = seen.site.as_str();
    let other_or_site = if event.target.is_some() { target } else { site };
    let asked = seen.price.as_ref().map_or(String::new(), price);
    let paid = seen.paid.as_ref().map_or(String::new(), Lot::to_string);
    let deed = match event.kind.as_str() {
        "take" => format!("{actor} take{s} {things}{}", after(" from ", other_or_site)),
        "put" if site.is_empty() => format!("{actor} put{s} down {things}"),
        "put" => format!("{actor} put{s} {things} in {site}"),
        "hide" => format!("{actor} hide{s} {things}{}", after(" at ", site)),
        "pocket" => format!("{actor} put{s} {things} out of sight"),
        "hold" => format!("{actor} hold{s} up {things}"),
        "give" => format!("{actor} give{s} {target} {things}"),
        "show" => format!("{actor} show{s} {target} {things}"),
        "search" if other_or_site.is_empty() => format!("{actor} search{es} about"),
        "search" => format!("{actor} search{es} {other_or_site}{owner}"),
        "found" if seen.things.is_empty() && is_mine => "you find nothing".into(),
        "found" if seen.things.is_empty() => return None,
        "found" => format!("{actor} find{s} {lots}"),
        "eat" | "drink" | "read" | "destroy" => format!("{actor} {}{s} {things}", event.kind),
        "lock" | "unlock" => format!("{actor} {}{s} {site}", event.kind),
        "knock" => format!("{actor} knock{s} on {site}"),
        "force" => format!("{actor} begin{s} to force {site}{owner}"),
        "break" => format!("{actor} break{s} the lock of {site}"),
        "make" => format!("{actor} make{s} {things}{}", after(" from ", &paid)),
        "offer" => format!("{actor} offer{s} {target} {things}{}", after(" for ", &asked)),
        "ask-search" => format!("{actor} ask{s} to search {target}"),
        "trade" => {
            let price = if paid.is_empty() { &asked } else { &paid };
            format!("{actor} accept{s} {things} from {target}{}", after(", in return for ", price))
        }
        "allow-search" => format!("{actor} agree{s} to be searched by {target}"),
        "refuse" => format!("{actor} refuse{s} {target}"),
        "lapse" => format!("{actor} got no answer from {target}, and the offer lapses"),
        "missing" => format!("you find {lots} gone{}", after(" from ", site)),
        "scorch" => format!("flames consume {things}"),
        other => format!("{actor}: {other} {things}"),
    };
    let text = if seen.text.is_empty() { String::new() } else { format!("\"{}\"", seen.text) };
    Some(format!("{deed}.{}{}", after(" ", &seen.about), after("\nIt reads: ", &text)))
}
