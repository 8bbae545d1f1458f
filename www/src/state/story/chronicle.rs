//! The chronicle: all that the player saw and heard, to search and to export.

use std::collections::{BTreeSet, VecDeque};

use serde::{Deserialize, Serialize};
use unscripted_core::protocol::{DecisionId, Event, Quote, Testimony};
use unscripted_core::{Clock, PersonId, Tick};
use unscripted_endpoint::order::Gather;

use super::{handled, testified};
use crate::state::cast::Cast;
use crate::state::things::names;
use crate::told::called;
use crate::words::{name_of, when};

/// Six hours or more of steady talk.
pub const LINES_LIMIT: usize = 5000;
const RECAP_LINES: usize = 30;
/// The class of a line that is shown only with spoilers on.
const WALK: &str = "walk";
const DEED: &str = "deed";
const MINE: &str = "speech mine";
const TO_ME: &str = "speech to-me";

/// One thing witnessed, in the words that the log gave it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub tick: Tick,
    /// Its style: `speech`, `deed`, `handling`, `testimony` or `walk`, and whose.
    pub class: String,
    /// The names of those it is about.
    pub people: Vec<String>,
    pub text: String,
    pub words: Option<String>,
    pub cause: Option<DecisionId>,
    /// For another person's own words, if the player could tell whose they were.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub speaker: Option<String>,
}

impl Line {
    /// A deed of any kind is worded by the message `event-<kind>`.
    pub fn of_event(
        event: &Event,
        me: Option<PersonId>,
        cast: &Cast,
        cause: Option<DecisionId>,
    ) -> Option<Self> {
        // Talk out of earshot shows over the speaker's head, and would only crowd the log.
        let charge = match event.testimony.as_deref() {
            Some(Testimony::Charge(charge)) => Some(charge),
            _ => None,
        };
        if event.voice.is_some() && event.words.is_none() && event.at.is_some() && charge.is_none()
        {
            return None;
        }
        let involved = event.actor.into_iter().chain(event.target);
        let people = involved.map(|who| cast.name(Some(who))).collect();
        if let Some(seen) = &event.particulars {
            let class = handled::class(event, seen, me).into();
            let text = handled::text(event, seen, me, cast);
            // What is written on a thing is quoted as speech is, so that it can be pinned.
            let words = (!seen.text.is_empty()).then(|| names::writing(&seen.text));
            return Some(Self {
                tick: event.tick,
                class,
                people,
                text,
                words,
                cause,
                speaker: None,
            });
        }
        let class = match event.voice {
            _ if charge.is_some() => "testimony",
            None if event.testimony.is_some() => "testimony",
            None => DEED,
            Some(_) if event.actor == me => MINE,
            Some(_) if event.target == me => TO_ME,
            Some(_) => "speech",
        };
        if let Some(testimony) = &event.testimony {
            let text = testified::text(event, testimony, cast)?;
            let argument = charge.map(|it| it.words.clone()).filter(|words| !words.is_empty());
            let words = if charge.is_some() { argument } else { event.words.clone() };
            let (tick, class) = (event.tick, class.into());
            return Some(Self { tick, class, people, text, words, cause, speaker: None });
        }
        let key = match event.voice {
            Some(_) if event.words.is_none() => "event-far-shout".into(),
            Some(_) if event.target.is_some() => "event-speech-to".into(),
            None if event.at.is_none() => "event-noise".into(),
            _ => format!("event-{}", event.kind),
        };
        let whom = match event.target {
            None => "nobody",
            target if target == event.actor => "self",
            Some(_) => "other",
        };
        let text = t!(
            key,
            actor = cast.called(event.actor),
            target = cast.called(event.target),
            voice = name_of(event.voice.unwrap_or_default()),
            whom = whom,
            amount = event.amount
        );
        let words = event.words.clone();
        let speaker = event.actor.filter(|&who| words.is_some() && Some(who) != me);
        let speaker = speaker.map(|who| cast.name(Some(who)));
        Some(Self { tick: event.tick, class: class.into(), people, text, words, cause, speaker })
    }

    pub fn of_walk(tick: Tick, walker: String, cause: DecisionId) -> Self {
        Self {
            tick,
            class: WALK.into(),
            text: t!("event-walk", actor = called(&walker)),
            people: vec![walker],
            words: None,
            cause: Some(cause),
            speaker: None,
        }
    }

    /// The player spoke it.
    pub fn is_mine(&self) -> bool {
        self.class == MINE
    }

    /// A blow, or another deed that is as grave.
    pub fn is_deed(&self) -> bool {
        self.class == DEED
    }

    pub fn is_to_me(&self) -> bool {
        self.class == TO_ME
    }

    pub fn quote(&self) -> Option<Quote> {
        Some(Quote::new(self.speaker.as_ref()?, self.words.as_ref()?))
    }

    /// The chronicle keeps it, and the log leaves it out.
    pub fn is_trivia(&self) -> bool {
        self.class == handled::TRIVIA
    }

    /// Tells one line from all others.
    pub fn key(&self) -> String {
        format!("{} {}", self.tick, self.text)
    }

    pub fn day(&self) -> u32 {
        Clock::at(self.tick).day()
    }

    /// As it is searched and exported.
    pub fn in_words(&self) -> String {
        let words = self.words.as_ref().map_or(String::new(), |words| format!(": “{words}”"));
        format!("{}  {}{words}", when(self.tick), self.text)
    }
}

#[derive(Default)]
pub struct Search {
    /// A line must hold all of them, in any order and any case.
    pub words: String,
    pub person: Option<String>,
    pub day: Option<u32>,
    pub shows_spoilers: bool,
}

/// Oldest first.
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Chronicle(VecDeque<Line>);

impl Chronicle {
    pub fn push(&mut self, line: Line) {
        if self.0.len() >= LINES_LIMIT {
            self.0.pop_front();
        }
        self.0.push_back(line);
    }

    pub fn follow_on_from(&mut self, mut earlier: Self) {
        earlier.0.append(&mut self.0);
        earlier.0.drain(..earlier.0.len().saturating_sub(LINES_LIMIT));
        *self = earlier;
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn lines(&self) -> impl Iterator<Item = &Line> {
        self.0.iter()
    }

    pub fn find(&self, key: &str) -> Option<&Line> {
        self.0.iter().rfind(|line| line.key() == key)
    }

    /// The last lines, for a player who comes back.
    pub fn recap(&self) -> impl Iterator<Item = &Line> {
        let latest = self.0.iter().skip(self.0.len().saturating_sub(RECAP_LINES));
        latest.filter(|line| !line.is_trivia())
    }

    /// With repeats.
    pub fn names_from_latest(&self) -> impl Iterator<Item = &String> {
        self.0.iter().rev().flat_map(|line| &line.people)
    }

    pub fn people(&self) -> BTreeSet<&String> {
        self.names_from_latest().gather()
    }

    pub fn days(&self) -> Vec<u32> {
        let mut days: Vec<u32> = self.0.iter().map(Line::day).collect();
        days.dedup();
        days
    }

    pub fn search(&self, search: &Search) -> Vec<&Line> {
        let words = search.words.to_lowercase();
        let holds_words = |line: &Line| {
            let text = line.in_words().to_lowercase();
            words.split_whitespace().all(|word| text.contains(word))
        };
        let fits = |line: &&Line| {
            (search.shows_spoilers || line.class != WALK)
                && search.person.as_ref().is_none_or(|person| line.people.contains(person))
                && search.day.is_none_or(|day| line.day() == day)
                && (words.is_empty() || holds_words(line))
        };
        self.0.iter().filter(fits).collect()
    }
}
