//! One night as it happened. It is saved as it is, so that a later way of drawing nights changes
//! no saved world, and every name here is part of the save format.

use serde::{Deserialize, Serialize};

use super::crime::{Crime, People, SpotId};
use crate::Heading;
use crate::map::PlaceId;

/// Whatever is a number is a position in one of the [`Crime`]'s lists, or in the cast.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Night {
    /// The same number draws the same night.
    pub number: u32,
    pub culprit: usize,
    pub way: usize,
    pub cache: usize,
    /// The signs whose traces the culprit left.
    pub traces: Vec<usize>,
    /// For each of the cast, hour by hour.
    pub stays: Vec<Vec<Stay>>,
    /// For each of the cast, in order, each with its hour.
    pub noticed: Vec<Vec<(usize, Noticed)>>,
}

/// How someone spent an hour.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stay {
    Bed,
    Errand(usize),
    /// The culprit's three steps.
    Fetching,
    AtTheScene,
    Hiding,
}

/// What reached one person in one hour.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Noticed {
    /// Someone who spent the hour in plain sight.
    Stayed(usize),
    /// Someone who lives here was not in.
    Out(usize),
    /// Someone went by, near enough or under a lamp.
    Passed(usize, Toward),
    /// Someone went by in the dark, and showed at most a sign.
    Figure(Option<usize>, Toward),
    /// The same for the culprit, with a covered face, on the way to the scene.
    Prowler(Option<usize>, Toward),
    /// And on the way from it, with the loot.
    Laden(Option<usize>, Toward),
    /// The way's noise.
    Noise,
}

/// Where a passer-by was bound, as far as could be seen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Toward {
    Place(PlaceId),
    Heading(Heading),
}

impl Stay {
    pub fn is_a_step_of_the_crime(self) -> bool {
        !matches!(self, Self::Bed | Self::Errand(_))
    }
}

impl Noticed {
    /// Whether it shows that the culprit was abroad at that hour.
    pub fn is_of_the_crime(self) -> bool {
        matches!(self, Self::Prowler(..) | Self::Laden(..) | Self::Noise)
    }
}

impl Night {
    pub fn spot(&self, crime: &Crime, who: usize, hour: usize) -> SpotId {
        match self.stays[who][hour] {
            Stay::Bed => crime.homes[who],
            Stay::Errand(errand) => crime.errands[errand].spot,
            Stay::Fetching => crime.ways[self.way].from,
            Stay::AtTheScene => crime.scene,
            Stay::Hiding => crime.caches[self.cache].spot,
        }
    }

    pub fn place(&self, crime: &Crime, who: usize, hour: usize) -> PlaceId {
        crime.spots[self.spot(crime, who, hour)].place
    }

    /// Everyone begins the night at home.
    pub fn spot_before(&self, crime: &Crime, who: usize, hour: usize) -> SpotId {
        hour.checked_sub(1).map_or(crime.homes[who], |before| self.spot(crime, who, before))
    }

    /// Empty for an hour in bed.
    pub fn doing<'a>(&self, crime: &'a Crime, stay: Stay) -> &'a str {
        match stay {
            Stay::Bed => "",
            Stay::Errand(errand) => &crime.errands[errand].doing,
            Stay::Fetching => &crime.ways[self.way].fetching,
            Stay::AtTheScene => &crime.ways[self.way].doing,
            Stay::Hiding => &crime.caches[self.cache].doing,
        }
    }

    pub fn is_secret(&self, crime: &Crime, who: usize, hour: usize) -> bool {
        match self.stays[who][hour] {
            Stay::Bed => false,
            Stay::Errand(errand) => crime.errands[errand].is_secret,
            Stay::Fetching | Stay::AtTheScene | Stay::Hiding => true,
        }
    }

    pub fn noticed_at(&self, who: usize, hour: usize) -> impl Iterator<Item = Noticed> {
        self.noticed[who].iter().filter(move |(at, _)| *at == hour).map(|&(_, it)| it)
    }

    pub fn on_errand(&self, errand: usize, hour: usize) -> People {
        let is_on_it = |&who: &usize| self.stays[who][hour] == Stay::Errand(errand);
        (0..self.stays.len()).filter(is_on_it).collect()
    }

    pub fn motive<'a>(&self, crime: &'a Crime) -> &'a str {
        let suspect = crime.suspects.iter().find(|suspect| suspect.who == self.culprit);
        suspect.map_or("", |suspect| &suspect.motive)
    }

    pub fn hiding_place(&self, crime: &Crime) -> PlaceId {
        crime.spots[crime.caches[self.cache].spot].place
    }

    /// The innocent who saw or heard something of the crime itself.
    pub fn witnesses(&self) -> impl Iterator<Item = usize> {
        let has_noticed = |who: usize| self.noticed[who].iter().any(|(_, it)| it.is_of_the_crime());
        (0..self.noticed.len()).filter(move |&who| who != self.culprit && has_noticed(who))
    }

    /// Whether a world with this night has a kind of thing.
    pub fn has(&self, crime: &Crime, kind: usize) -> bool {
        !crime.may_leave(kind)
            || crime.ways[self.way].things.contains(&kind)
            || crime.caches[self.cache].things.contains(&kind)
            || self.traces.iter().any(|&sign| crime.signs[sign].trace == Some(kind))
    }

    /// Whether it names only what there is. A save may have been edited.
    pub fn fits(&self, crime: &Crime, places: usize) -> bool {
        let cast = crime.homes.len();
        let hours = crime.hours.len();
        let is_a_sign = |&sign: &usize| sign < crime.signs.len();
        let is_somewhere = |toward| !matches!(toward, Toward::Place(place) if place >= places);
        let stay_fits =
            |stay: &Stay| !matches!(stay, Stay::Errand(it) if *it >= crime.errands.len());
        let noticed_fits = |noticed| match noticed {
            Noticed::Stayed(who) | Noticed::Out(who) => who < cast,
            Noticed::Passed(who, toward) => who < cast && is_somewhere(toward),
            Noticed::Figure(sign, toward)
            | Noticed::Prowler(sign, toward)
            | Noticed::Laden(sign, toward) => sign.iter().all(is_a_sign) && is_somewhere(toward),
            Noticed::Noise => true,
        };
        self.culprit < cast
            && self.way < crime.ways.len()
            && self.cache < crime.caches.len()
            && self.traces.iter().all(is_a_sign)
            && (self.stays.len(), self.noticed.len()) == (cast, cast)
            && self.stays.iter().all(|stays| stays.len() == hours && stays.iter().all(stay_fits))
            && self.noticed.iter().flatten().all(|&(hour, it)| hour < hours && noticed_fits(it))
    }
}
