//! The solver. It has only what a player could learn: what each person could tell, what things
//! show, and everyone's signs. It does not know who the suspects are.
//!
//! Someone is cleared by lacking a sign that the culprit showed, or by having been seen by another
//! at an hour when the culprit was seen or heard. Nobody is cleared by their own word. A liar may
//! say anything, so a proof that is to stand against liars must hold without theirs.

use super::crime::{Crime, People};
use super::past::{Night, Noticed, Stay};

/// Who or what tells a fact.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Source {
    Person(usize),
    Thing(usize),
}

/// One fact: a glimpse, a noise, all whom someone saw in one hour, or what one thing shows.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clue {
    pub source: Source,
    /// For a person's, the hour that it is about.
    pub hour: usize,
    /// The sign that it shows the culprit to have.
    pub sign: Option<usize>,
    tells: Tells,
}

/// What some facts come to.
#[derive(Clone, Copy, Debug, Default)]
struct Tells {
    /// They lack a sign of the culprit's.
    unlike: People,
    /// The hour at the scene, and the hour of hiding the loot. At no other is the culprit noticed
    /// as such, so at no other can there be an alibi.
    hours: [Alibis; 2],
}

#[derive(Clone, Copy, Debug, Default)]
struct Alibis {
    /// Someone other than each of these says that the culprit was abroad then.
    open_to: People,
    seen: People,
}

/// Whether what someone says of the culprit can help to clear them.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum OwnWord {
    /// As a proof must have it.
    Doubted,
    /// As a player in a hurry does.
    Trusted,
}

/// All that can be learnt of one night, but from its culprit.
pub(crate) struct Clues {
    all: Vec<Clue>,
    /// The same, with all of each source's as one.
    by_source: Vec<Clue>,
    innocent: People,
    own_word: OwnWord,
}

impl Tells {
    fn of<'a>(clues: impl IntoIterator<Item = &'a Clue>) -> Self {
        clues.into_iter().fold(Self::default(), |all, clue| all.and(&clue.tells))
    }

    fn and(mut self, more: &Self) -> Self {
        self.unlike |= more.unlike;
        for hour in 0..self.hours.len() {
            self.hours[hour].open_to |= more.hours[hour].open_to;
            self.hours[hour].seen |= more.hours[hour].seen;
        }
        self
    }

    fn cleared(&self) -> People {
        let [first, second] = self.hours;
        self.unlike | (first.open_to & first.seen) | (second.open_to & second.seen)
    }

    /// Those whom it could help to clear, with other facts.
    fn bears_on(&self) -> People {
        let [first, second] = self.hours;
        self.unlike | first.open_to | first.seen | second.open_to | second.seen
    }
}

impl Clue {
    fn new(source: Source, hour: usize) -> Self {
        Self { source, hour, sign: None, tells: Tells::default() }
    }

    fn showing(mut self, crime: &Crime, sign: Option<usize>, about: People) -> Self {
        self.sign = sign;
        if let Some(sign) = sign {
            self.tells.unlike = about.without(crime.signs[sign].people);
        }
        self
    }

    pub fn is_of_the_crime(&self) -> bool {
        self.tells.hours.iter().any(|hour| !hour.open_to.is_empty())
    }
}

impl Clues {
    pub fn of(crime: &Crime, night: &Night, own_word: OwnWord) -> Self {
        let innocent = crime.cast().without(People::only(night.culprit));
        let stays = night.stays[night.culprit].iter().enumerate();
        let hours = stays.filter(|(_, stay)| matches!(stay, Stay::AtTheScene | Stay::Hiding));
        let hours: Vec<usize> = hours.map(|(hour, _)| hour).collect();
        let mut clues = Self { all: vec![], by_source: vec![], innocent, own_word };
        for &sign in &night.traces {
            if let Some(trace) = crime.signs[sign].trace {
                clues.add(Clue::new(Source::Thing(trace), 0).showing(crime, Some(sign), innocent));
            }
        }
        for (errand, roll) in crime.errands.iter().map(|it| it.roll).enumerate() {
            let Some(roll) = roll else { continue };
            let mut clue = Clue::new(Source::Thing(roll), 0);
            for (alibis, &hour) in clue.tells.hours.iter_mut().zip(&hours) {
                alibis.seen = night.on_errand(errand, hour);
            }
            clues.add(clue);
        }
        for who in innocent.iter() {
            for (step, &hour) in hours.iter().enumerate() {
                clues.add_testimony(crime, night, who, (step, hour));
            }
        }
        clues
    }

    /// One source's are added in a row.
    fn add(&mut self, clue: Clue) {
        if (clue.tells.bears_on() & self.innocent).is_empty() {
            return;
        }
        match self.by_source.last_mut() {
            Some(last) if last.source == clue.source => last.tells = last.tells.and(&clue.tells),
            _ => self.by_source.push(clue),
        }
        self.all.push(clue);
    }

    fn add_testimony(
        &mut self,
        crime: &Crime,
        night: &Night,
        who: usize,
        (step, hour): (usize, usize),
    ) {
        let others = match self.own_word {
            OwnWord::Doubted => self.innocent.without(People::only(who)),
            OwnWord::Trusted => self.innocent,
        };
        let mut company = Clue::new(Source::Person(who), hour);
        for noticed in night.noticed_at(who, hour) {
            let sign = match noticed {
                Noticed::Stayed(other) | Noticed::Passed(other, _) => {
                    company.tells.hours[step].seen |= People::only(other);
                    continue;
                }
                Noticed::Out(_) | Noticed::Figure(..) => continue,
                Noticed::Prowler(sign, _) | Noticed::Laden(sign, _) => sign,
                Noticed::Noise => None,
            };
            let mut clue = Clue::new(Source::Person(who), hour).showing(crime, sign, others);
            clue.tells.hours[step].open_to = others;
            self.add(clue);
        }
        self.add(company);
    }

    pub fn cleared_by(&self, clues: &[Clue]) -> People {
        Tells::of(clues).cleared() & self.innocent
    }

    /// Those who have every sign that the culprit showed, and so can be cleared only by an alibi.
    pub fn lookalikes(&self, crime: &Crime) -> People {
        let shown = self.all.iter().filter_map(|clue| clue.sign);
        shown.fold(self.innocent, |alike, sign| alike & crime.signs[sign].people)
    }

    /// Those who could be taken for the culprit, if the culprit lies.
    pub fn uncleared(&self) -> People {
        self.innocent.without(self.cleared_by(&self.by_source))
    }

    /// The same if any one other person lies too. The player does not know who that is, and must
    /// allow for it being someone who is honest, so each proof has to hold without any two people.
    pub fn uncleared_with_one_liar(&self) -> People {
        let is_a_thing = |clue: &&Clue| matches!(clue.source, Source::Thing(_));
        let (things, people): (Vec<&Clue>, Vec<&Clue>) =
            self.by_source.iter().partition(is_a_thing);
        let mut before = Tells::of(things);
        let mut cleared = if people.len() < 2 { before.cleared() } else { self.innocent };
        for (first, clue) in people.iter().enumerate() {
            let mut between = before;
            for second in first + 1..people.len() {
                let after = Tells::of(people[second + 1..].iter().copied());
                cleared = cleared & between.and(&after).cleared();
                between = between.and(&people[second].tells);
            }
            before = before.and(&clue.tells);
        }
        self.innocent.without(cleared)
    }

    /// As few facts as clear everyone but the culprit, if it takes at most so many.
    pub fn fewest_facts(&self, at_most: usize) -> Option<Vec<Clue>> {
        self.fewest(&self.all, at_most)
    }

    /// The same for people and things, each with all that they can tell.
    pub fn fewest_sources(&self, at_most: usize) -> Option<usize> {
        self.fewest(&self.by_source, at_most).map(|sources| sources.len())
    }

    fn fewest(&self, among: &[Clue], at_most: usize) -> Option<Vec<Clue>> {
        (0..=at_most.min(among.len())).find_map(|more| self.complete(Tells::default(), among, more))
    }

    /// Up to `more` clues that clear all whom `so_far` does not.
    fn complete(&self, so_far: Tells, among: &[Clue], more: usize) -> Option<Vec<Clue>> {
        let left = self.innocent.without(so_far.cleared());
        if left.is_empty() {
            return Some(vec![]);
        }
        let more = more.checked_sub(1)?;
        let is_useful = |(_, clue): &(usize, &Clue)| !(clue.tells.bears_on() & left).is_empty();
        among.iter().enumerate().filter(is_useful).find_map(|(position, clue)| {
            let mut rest = self.complete(so_far.and(&clue.tells), &among[position + 1..], more)?;
            rest.insert(0, *clue);
            Some(rest)
        })
    }
}
