//! What things are called in the player's language, and the names that the player has come across.

use unscripted_core::look::Shape;
use unscripted_core::protocol::{Lock, Lot, Owner, Price, SeenThing};

use crate::told::{Text, called, goods_called, told, told_loosely, with_names};
use crate::words::name_of;

/// More kinds than a player keeps in mind, and few enough that a relay cannot fill the tab.
const KNOWN_LIMIT: usize = 100;

/// "a coin" or "3 coins".
pub fn lot(lot: &Lot) -> String {
    counted(lot, lot.count)
}

pub fn counted(lot: &Lot, count: u32) -> String {
    if count == 1 {
        told(Text::Thing, &lot.name)
    } else {
        several(&told(Text::Things, &lot.plural), count)
    }
}

fn several(plural: &str, count: u32) -> String {
    t!("lot", count = count, plural = plural)
}

/// A page that lists the night's names is drawn with the case, so it has no translation.
pub fn writing(text: &str) -> String {
    with_names(&told(Text::Writing, text))
}

/// A container, a door or a place.
pub fn site(name: &str) -> String {
    told(Text::Place, &told(Text::Thing, name))
}

pub fn price(price: &Price) -> String {
    match price {
        Price::Things { name, count: 1 } => told_loosely(name, false),
        Price::Things { name, count } => several(&told_loosely(name, true), *count),
        Price::Words(words) => t!("price-words", words = words),
        _ => String::new(),
    }
}

pub fn whose(owner: &Owner) -> String {
    match owner {
        Owner::Other(name) => t!("whose-other", name = called(name)),
        _ => t!("whose-you"),
    }
}

/// "Hilde’s · locked". What the player carries is taken to be theirs, unless this says otherwise.
pub fn notes(thing: &SeenThing, is_carried: bool) -> String {
    let lock = thing.lock.filter(|&lock| lock != Lock::Unlocked);
    let notes = [
        thing.owner.as_ref().filter(|owner| !is_carried || **owner != Owner::You).map(whose),
        lock.map(|lock| t!(format!("lock-{}", name_of(lock)))),
        (thing.is_hidden && !is_carried).then(|| t!("tray-hidden")),
    ];
    notes.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// One of each kind of thing that the player has seen and that could change hands, latest last.
#[derive(Default)]
pub struct Known(Vec<SeenThing>);

impl Known {
    pub fn learn(&mut self, seen: &[SeenThing]) {
        let is_fixed = |thing: &SeenThing| {
            thing.lock.is_some() || matches!(thing.look, Shape::Door | Shape::Chest | Shape::Case)
        };
        for thing in seen.iter().take(KNOWN_LIMIT).rev().filter(|thing| !is_fixed(thing)) {
            self.0.retain(|known| known.lot.name != thing.lot.name);
            self.0.push(thing.clone());
        }
        self.0.drain(..self.0.len().saturating_sub(KNOWN_LIMIT));
    }

    pub fn latest_first(&self) -> impl Iterator<Item = &SeenThing> {
        self.0.iter().rev()
    }

    /// The host knows a thing only by the names that its world gives it.
    pub fn for_host(&self, name: &str, count: u32) -> String {
        let seen = self.called(name).map(|it| (it.lot.name.clone(), it.lot.plural.clone()));
        // In a world of an author's own, the player's words may be just the world's.
        let is_bundled = self.0.iter().any(|it| told(Text::Thing, &it.lot.name) != it.lot.name);
        match seen.or_else(|| goods_called(name).filter(|_| is_bundled)) {
            Some((one, _)) if count == 1 => one,
            Some((_, many)) => many,
            None => name.into(),
        }
    }

    /// The kind that has just this name, as the world or the player's language has it.
    pub fn called(&self, name: &str) -> Option<&SeenThing> {
        let name = name.trim().to_lowercase();
        self.0.iter().find(|SeenThing { lot, .. }| {
            let (one, many) = (told(Text::Thing, &lot.name), told(Text::Things, &lot.plural));
            [&lot.name, &lot.plural, &one, &many].iter().any(|it| it.to_lowercase() == name)
        })
    }
}
