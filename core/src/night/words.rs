//! The English for a night. It goes into prompts and to authors, and no rule ever reads it.

use unscripted_endpoint::order::sort_by_key;

use super::crime::{Crime, People, Spot, SpotId};
use super::past::{Night, Noticed, Stay, Toward};
use super::solving::{Clue, Clues, Source};
use crate::text::{capitalised, joined, listed};
use crate::{Map, Tile};

const HOURS: [&str; 12] = [
    "midnight", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven",
];

/// A night, with the names of all that is in it.
pub(crate) struct Narrator<'a> {
    pub crime: &'a Crime,
    pub night: &'a Night,
    pub map: &'a Map,
    pub cast: Vec<&'a str>,
}

impl Narrator<'_> {
    fn names(&self, people: People) -> String {
        listed(people.iter().map(|who| self.cast[who]))
    }

    fn hour(&self, hour: usize) -> &'static str {
        match self.crime.hours[hour] {
            12 => "noon",
            hour => HOURS[hour as usize % HOURS.len()],
        }
    }

    fn hours(&self, hours: impl IntoIterator<Item = usize>) -> String {
        listed(hours.into_iter().map(|hour| self.hour(hour)))
    }

    /// Whether a spot is only near its place, or outside it.
    pub fn is_near(&self, spot: SpotId) -> bool {
        let Spot { place, at } = self.crime.spots[spot];
        let place = &self.map.places()[place];
        !self.is_indoors(at) && (self.is_indoors(place.at) || !self.map.is_at(at, place))
    }

    fn is_indoors(&self, tile: Tile) -> bool {
        self.map.building_at(tile).is_some()
    }

    /// As "in the tavern", "outside the chapel" or "near the well".
    fn whereabouts(&self, spot: SpotId) -> String {
        let Spot { place, at } = self.crime.spots[spot];
        let place = &self.map.places()[place];
        let relation = match (self.is_near(spot), self.is_indoors(place.at)) {
            (true, true) => "outside",
            (true, false) => "near",
            (false, _) if self.is_indoors(at) => "in",
            (false, _) => "at",
        };
        format!("{relation} {}", place.name)
    }

    /// How someone else figured in an hour of a person's night, if they did.
    fn presence(&self, who: usize, other: usize, hour: usize) -> Option<&'static str> {
        let Self { crime, night, .. } = *self;
        let is_beside = night.place(crime, who, hour) == night.place(crime, other, hour);
        night.noticed_at(who, hour).find_map(|noticed| match noticed {
            Noticed::Out(it) if it == other => Some("out"),
            Noticed::Stayed(it) if it == other => Some(match night.stays[other][hour] {
                Stay::Bed => "asleep there",
                _ if is_beside => "there",
                _ => "nearby",
            }),
            _ => None,
        })
    }

    /// As "Wat and Marta were there at ten". Those who came and went together share a clause.
    fn company(&self, who: usize, stay: &[usize]) -> String {
        let mut clauses: Vec<(People, String)> = vec![];
        for presence in ["there", "nearby", "asleep there", "out"] {
            for other in self.crime.cast().iter() {
                let is_so = |&hour: &usize| self.presence(who, other, hour) == Some(presence);
                let hours: Vec<usize> = stay.iter().copied().filter(is_so).collect();
                let clause = match hours.len() {
                    0 => continue,
                    all if all == stay.len() => presence.into(),
                    _ => format!("{presence} at {}", self.hours(hours)),
                };
                match clauses.iter_mut().find(|(_, earlier)| *earlier == clause) {
                    Some((people, _)) => *people |= People::only(other),
                    None => clauses.push((People::only(other), clause)),
                }
            }
        }
        let told = clauses.into_iter().map(|(people, clause)| {
            let verb = if people.iter().count() > 1 { "were" } else { "was" };
            format!("{} {verb} {clause}", self.names(people))
        });
        joined(told, "; ")
    }

    /// The end of "At ten …". Empty for company, which is told with the stay.
    fn happening(&self, noticed: Noticed) -> String {
        let figure = |figure: &str, sign: Option<usize>, toward| {
            let sign = sign.map(|sign| format!("who {}", self.crime.signs[sign].name));
            joined([format!("you saw {figure}"), sign.unwrap_or_default(), self.going(toward)], " ")
        };
        match noticed {
            Noticed::Stayed(_) | Noticed::Out(_) => String::new(),
            Noticed::Passed(who, toward) => figure(self.cast[who], None, toward),
            Noticed::Figure(sign, toward) => figure("a dim figure", sign, toward),
            Noticed::Prowler(sign, toward) => figure("a masked figure", sign, toward),
            Noticed::Laden(sign, toward) => {
                format!("{}, {}", figure("a masked figure", sign, toward), self.crime.laden)
            }
            Noticed::Noise => {
                let scene = &self.map.places()[self.crime.spots[self.crime.scene].place].name;
                format!("you heard {} from {scene}", self.crime.ways[self.night.way].noise)
            }
        }
    }

    fn going(&self, toward: Toward) -> String {
        match toward {
            Toward::Place(place) => format!("go to {}", self.map.places()[place].name),
            Toward::Heading(heading) => format!("go {}", heading.name()),
        }
    }

    /// What others may have seen of someone on their way, which they must not find false.
    fn walk(&self, who: usize, hour: usize) -> String {
        let Self { crime, night, .. } = *self;
        let is_after_a_secret = hour > 0 && night.is_secret(crime, who, hour - 1);
        let manner = match night.stays[who][hour] {
            Stay::Bed if is_after_a_secret => "home".into(),
            Stay::AtTheScene => "there masked".into(),
            Stay::Hiding => format!("there masked, {}", crime.laden),
            _ => return String::new(),
        };
        format!("At {} you went {manner}.", self.hour(hour))
    }

    /// Some hours in a row that were spent in one way. Empty for sleep that nothing broke.
    fn stay(&self, who: usize, hours: &[usize]) -> String {
        let Self { crime, night, .. } = *self;
        let happenings = hours.iter().map(|&hour| {
            let told = joined(night.noticed_at(who, hour).map(|it| self.happening(it)), ", and ");
            if told.is_empty() { told } else { format!("At {} {told}.", self.hour(hour)) }
        });
        let first = hours[0];
        let stay = night.stays[who][first];
        let happenings = [self.walk(who, first)].into_iter().chain(happenings);
        if stay == Stay::Bed {
            return joined(happenings, " ");
        }
        let is_secret = matches!(stay, Stay::Errand(_)) && night.is_secret(crime, who, first);
        let company = self.company(who, hours);
        let own = format!(
            "At {} you were {}, {}{}{}.",
            self.hours(hours.iter().copied()),
            self.whereabouts(night.spot(crime, who, first)),
            night.doing(crime, stay),
            if is_secret { " (you hide this, and whatever you saw there)" } else { "" },
            if company.is_empty() { ", alone".into() } else { format!("; {company}") },
        );
        joined([own].into_iter().chain(happenings), " ")
    }

    /// One person's part of the night.
    pub fn night_of(&self, who: usize) -> String {
        let stays = &self.night.stays[who];
        let hours: Vec<usize> = (0..stays.len()).collect();
        let alike = hours.chunk_by(|&one, &next| stays[one] == stays[next]);
        let rest = match stays.iter().filter(|&&stay| stay == Stay::Bed).count() {
            0 => "",
            all if all == stays.len() => "You stayed in bed.",
            _ => "Otherwise you were in bed.",
        };
        joined(alike.map(|hours| self.stay(who, hours)).chain([rest.into()]), " ")
    }

    /// What they did, if they did it.
    pub fn guilt_of(&self, who: usize) -> String {
        if who == self.night.culprit {
            format!("{}, {}.", self.crime.guilt, self.night.motive(self.crime))
        } else {
            "You are innocent.".into()
        }
    }

    /// Without this, a culprit has nothing to lose by confessing at the first hard question.
    fn stakes_of(&self, who: usize) -> String {
        let stakes = ["To confess would be your ruin.".into(), self.crime.sentence.clone()];
        if who == self.night.culprit { joined(stakes, " ") } else { String::new() }
    }

    /// All that one of the cast knows of it, for a prompt.
    pub fn account_of(&self, who: usize) -> String {
        let signs = listed(self.crime.signs_of(who));
        let parts = [
            if signs.is_empty() { signs } else { format!("You are one who {signs}.") },
            format!(
                "{}: {} {} You know nothing more of that night: add nothing, unless to lie.",
                capitalised(&self.crime.night),
                joined([self.guilt_of(who), self.stakes_of(who)], " "),
                self.night_of(who)
            ),
        ];
        joined(parts, "\n")
    }

    /// What is written on an errand's roll.
    pub fn roll(&self, errand: usize) -> String {
        let line = |(hour, of_the_clock): (usize, &u32)| {
            let names = self.night.on_errand(errand, hour).iter().map(|who| self.cast[who].into());
            let names = joined(names, ", ");
            format!("{of_the_clock:02}:00 {}.", if names.is_empty() { "—" } else { &names })
        };
        joined(self.crime.hours.iter().enumerate().map(line), " ")
    }

    /// Each fact in turn, with whom it clears. `things` names the kinds of thing.
    pub fn reasoning(&self, clues: &Clues, chain: &[Clue], things: &[&str]) -> Vec<String> {
        let mut chain = chain.to_vec();
        // An alibi means nothing until the hour is known.
        sort_by_key(&mut chain, |clue| (clue.sign.is_none(), !clue.is_of_the_crime()));
        let step = |position: usize| {
            let before = clues.cleared_by(&chain[..position]);
            let cleared = clues.cleared_by(&chain[..=position]).without(before);
            let upshot = if cleared.is_empty() { "nobody yet".into() } else { self.names(cleared) };
            format!("{} That clears {upshot}.", self.fact(&chain[position], things))
        };
        (0..chain.len()).map(step).collect()
    }

    fn fact(&self, clue: &Clue, things: &[&str]) -> String {
        let hour = self.hour(clue.hour);
        let sign = clue.sign.map(|sign| format!("someone who {}", self.crime.signs[sign].name));
        match (clue.source, sign) {
            (Source::Thing(kind), Some(sign)) => {
                format!("Only {sign} would leave {}.", things[kind])
            }
            (Source::Thing(kind), None) => {
                let errand = self.crime.errands.iter().position(|it| it.roll == Some(kind));
                format!(
                    "On {} is written: {}",
                    things[kind],
                    errand.map_or(String::new(), |it| self.roll(it))
                )
            }
            (Source::Person(who), Some(sign)) => {
                format!("At {hour}, {} saw the culprit, {sign}.", self.cast[who])
            }
            (Source::Person(who), None) if clue.is_of_the_crime() => {
                format!("At {hour}, {} saw or heard the culprit.", self.cast[who])
            }
            (Source::Person(who), None) => {
                let seen =
                    self.night.noticed_at(who, clue.hour).filter_map(|noticed| match noticed {
                        Noticed::Stayed(other) | Noticed::Passed(other, _) => Some(other),
                        _ => None,
                    });
                format!("At {hour}, {} saw {}.", self.cast[who], self.names(seen.collect()))
            }
        }
    }
}
