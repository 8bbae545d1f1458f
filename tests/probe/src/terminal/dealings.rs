//! Commands for things: handling them, searching, and trade.

use unscripted_core::PersonId;
use unscripted_core::protocol::{ClientMessage, Handle, Handling, Holder, Lock, Price, SeenThing};

use super::commands::{after, quoted};
use super::known::Known;
use super::names::{Amount, Named, Reading, amount, split, words};
use super::screen::{capital, listed};

/// What `use` can mean, the likeliest first.
const USES: [Handling; 7] = [
    Handling::Eat,
    Handling::Drink,
    Handling::Read,
    Handling::Unlock,
    Handling::Search,
    Handling::Lock,
    Handling::Knock,
];

type Reader = fn(&str, &Known) -> Reading<Handle>;

/// None if the verb is none of these.
pub fn read(verb: &str, rest: &str, known: &Known) -> Reading<Option<ClientMessage>> {
    use Handling::*;
    let reader: Reader = match verb {
        "accept" | "refuse" => return answer(verb == "accept", rest, known).map(Some),
        "take" | "get" | "steal" | "pick" => |rest, known| take(after(rest, &["up"]), known),
        "put" | "drop" => |rest, known| put(Put, after(rest, &["down"]), known),
        "hide" => |rest, known| put(Hide, rest, known),
        "pocket" => |rest, known| Ok(Handle::new(Pocket, carried(rest, known)?.id)),
        "hold" => |rest, known| Ok(Handle::new(Hold, carried(after(rest, &["up"]), known)?.id)),
        "give" | "offer" | "pay" | "sell" => give,
        "buy" => buy,
        "bribe" => bribe,
        "show" => show,
        "search" => search,
        "use" | "open" => use_it,
        "eat" => |rest, known| any(Eat, rest, known),
        "drink" => |rest, known| any(Drink, rest, known),
        "read" => |rest, known| any(Read, rest, known),
        "destroy" => |rest, known| any(Destroy, rest, known),
        "lock" => |rest, known| any(Lock, split(rest, &["with"]).0, known),
        "unlock" => |rest, known| any(Unlock, split(rest, &["with"]).0, known),
        "knock" => |rest, known| any(Knock, after(rest, &["on", "at"]), known),
        "force" => |rest, known| any(Force, rest, known),
        _ => return Ok(None),
    };
    if !known.has_things {
        return Err("This world has no things in it.".into());
    }
    if rest.is_empty() && verb != "search" {
        return Err(format!("{} what? Type `help` for examples.", capital(verb)));
    }
    Ok(Some(ClientMessage::Handle(reader(rest, known)?)))
}

fn thing<'a>(
    typed: &str,
    among: impl Iterator<Item = &'a SeenThing>,
    handling: Option<Handling>,
    known: &Known,
) -> Reading<Option<&'a SeenThing>> {
    Ok(match known.choose(amount(typed).1, among.map(Named::Thing), handling)? {
        Some(Named::Thing(thing)) => Some(thing),
        _ => None,
    })
}

fn unseen(typed: &str) -> String {
    format!("You see nothing like \"{typed}\".")
}

fn carried<'a>(typed: &str, known: &'a Known) -> Reading<&'a SeenThing> {
    thing(typed, known.held_by(Holder::Person(known.me)), None, known)?
        .ok_or_else(|| format!("You carry nothing like \"{typed}\"."))
}

/// Unless a number is given, "coins" are all of them and "a coin" is one.
fn count(typed: &str, thing: &SeenThing) -> Option<u32> {
    let is_plural = |word: &String| {
        words(&thing.lot.plural).contains(word) && !words(&thing.lot.name).contains(word)
    };
    match amount(typed).0 {
        Amount::Exactly(count) => Some(count),
        Amount::Unsaid if !words(typed).iter().any(is_plural) => Some(1),
        _ => None,
    }
}

fn handle(handling: Handling, typed: &str, thing: &SeenThing, target: Option<Holder>) -> Handle {
    let mut handle = Handle::new(handling, thing.id);
    handle.count = count(typed, thing);
    handle.target = target;
    handle
}

/// For what may be carried or not. What is carried comes first.
fn any(handling: Handling, typed: &str, known: &Known) -> Reading<Handle> {
    let thing = thing(typed, known.things.seen.iter(), Some(handling), known)?;
    Ok(one(handling, thing.ok_or_else(|| unseen(typed))?))
}

fn one(handling: Handling, thing: &SeenThing) -> Handle {
    let mut handle = Handle::new(handling, thing.id);
    handle.count = Some(1);
    handle
}

/// A person in sight, a container or a place.
fn holder(typed: &str, handling: Handling, known: &Known) -> Reading<Holder> {
    let all = known.people().chain(known.things_around()).chain(known.places());
    match known.choose(typed, all, Some(handling))?.ok_or_else(|| unseen(typed))? {
        Named::Person(who) => Ok(Holder::Person(known.in_sight(who)?)),
        Named::Thing(thing) => Ok(Holder::Thing(thing.id)),
        Named::Place(place) => Ok(Holder::Tile(place.at)),
    }
}

fn take(typed: &str, known: &Known) -> Reading<Handle> {
    let (what, from) = split(typed, &["from"]);
    let from = from.map(|from| holder(from, Handling::Search, known)).transpose()?;
    let is_there = |thing: &&SeenThing| match from {
        None | Some(Holder::Tile(_)) => !known.carries(thing),
        Some(holder) => thing.holder == holder,
    };
    match thing(what, known.things.seen.iter().filter(is_there), Some(Handling::Take), known)? {
        Some(thing) => Ok(handle(Handling::Take, what, thing, None)),
        None if from.is_some() => Err(format!("{} A search may find more.", unseen(what))),
        None if carried(what, known).is_ok() => Err("You see none but what you carry.".into()),
        None => Err(unseen(what)),
    }
}

fn put(handling: Handling, typed: &str, known: &Known) -> Reading<Handle> {
    let (what, site) = split(typed, &["in", "into", "at", "on", "down", "here"]);
    let site = site.filter(|site| !site.is_empty());
    let target = site.map(|site| holder(site, Handling::Search, known)).transpose()?;
    if let Some(Holder::Person(who)) = target {
        return Err(format!("To hand it to {}, use `give`.", known.name(who)));
    }
    Ok(handle(handling, what, carried(what, known)?, target))
}

/// For "the key to Marta" and "Marta the key".
fn what_and_whom<'a>(typed: &'a str, known: &Known) -> Reading<(&'a str, PersonId)> {
    if let (what, Some(whom)) = split(typed, &["to"]) {
        return Ok((what, known.person_in_sight(whom)?));
    }
    match known.leading_person(typed) {
        Ok((whom, what)) if !what.is_empty() => Ok((what, known.in_sight(whom)?)),
        _ => Err("Name a thing and a person, as in `give a coin to NAME`.".into()),
    }
}

fn gift(what: &str, whom: PersonId, price: Option<Price>, known: &Known) -> Reading<Handle> {
    let thing = carried(what, known)?;
    let mut handle = handle(Handling::Give, what, thing, Some(Holder::Person(whom)));
    if handle.count.is_none() && amount(what).0 == Amount::Unsaid && thing.lot.count > 1 {
        return Err(format!("How many? You have {}.", thing.lot));
    }
    handle.price = price;
    Ok(handle)
}

/// In quotation marks, it is words that are asked for.
fn price(typed: &str) -> Price {
    match (quoted(typed), amount(typed)) {
        (Some((words, _)), _) => Price::Words(words.into()),
        (None, (Amount::Exactly(count), name)) => Price::Things { name: name.into(), count },
        (None, _) => Price::Things { name: typed.into(), count: 1 },
    }
}

fn give(typed: &str, known: &Known) -> Reading<Handle> {
    let (typed, asked) = split(typed, &["for"]);
    let (what, whom) = what_and_whom(typed, known)?;
    gift(what, whom, asked.map(price), known)
}

fn buy(typed: &str, known: &Known) -> Reading<Handle> {
    let (wares, paid) = split(typed, &["for", "with"]);
    let (wares, seller) = split(wares, &["from"]);
    let (seller, paid) = seller.zip(paid).ok_or("Write `buy a loaf from NAME for 2 coins`.")?;
    gift(paid, known.person_in_sight(seller)?, Some(price(wares)), known)
}

fn bribe(typed: &str, known: &Known) -> Reading<Handle> {
    let (whom, rest) = known.leading_person(typed)?;
    let (what, asked) = split(after(rest, &["with"]), &["for", "to"]);
    let asked = asked.ok_or("Write `bribe NAME with 2 coins for your silence`.")?;
    let asked = quoted(asked).map_or(asked, |(words, _)| words);
    gift(what, known.in_sight(whom)?, Some(Price::Words(asked.into())), known)
}

fn show(typed: &str, known: &Known) -> Reading<Handle> {
    let (what, whom) = what_and_whom(typed, known)?;
    Ok(handle(Handling::Show, what, carried(what, known)?, Some(Holder::Person(whom))))
}

fn search(typed: &str, known: &Known) -> Reading<Handle> {
    if ["", "here", "around"].contains(&typed.to_lowercase().as_str()) {
        return Ok(Handle::search(Holder::Tile(known.here())));
    }
    Ok(match holder(typed, Handling::Search, known)? {
        Holder::Thing(id) => Handle::new(Handling::Search, id),
        target => Handle::search(target),
    })
}

fn use_it(typed: &str, known: &Known) -> Reading<Handle> {
    let (what, on) = split(typed, &["on", "in"]);
    if on.is_some() {
        carried(what, known)?;
    }
    let typed = on.unwrap_or(what);
    let thing = thing(typed, known.things.seen.iter(), None, known)?;
    let thing = thing.ok_or_else(|| unseen(typed))?;
    let handling = match thing.lock {
        Some(Lock::Unlocked) if on.is_some() => Some(Handling::Lock),
        _ if on.is_some() => Some(Handling::Unlock),
        _ => USES.into_iter().find(|handling| thing.can.contains(handling)),
    };
    let handling = handling.ok_or_else(|| match thing.lock {
        Some(Lock::Locked) => format!("{} is locked.", capital(&thing.lot.name)),
        _ => format!("Nothing comes of using {} by itself.", thing.lot.name),
    })?;
    Ok(one(handling, thing))
}

fn answer(accepts: bool, typed: &str, known: &Known) -> Reading<ClientMessage> {
    let is_anyone = words(typed).iter().all(|word| ["it", "offer"].contains(&word.as_str()));
    let from = (!is_anyone).then(|| known.person(split(typed, &["offer"]).0)).transpose()?;
    let offers = known.things.offers.iter().filter(|offer| offer.to == known.me);
    let offers: Vec<_> = offers.filter(|it| from.is_none_or(|from| it.from == from)).collect();
    match offers[..] {
        [offer] => Ok(ClientMessage::Answer { offer: offer.id, accepts }),
        [] => Err("No such offer waits for your answer.".into()),
        _ => {
            let makers = offers.iter().map(|offer| known.name(offer.from));
            Err(format!("Whose offer: {}?", listed(makers, "or")))
        }
    }
}
