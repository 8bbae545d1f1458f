//! A habit for the double in which speakers also walk, fight, handle things, keep a day, make promises
//! and attend a trial.
//!
//! It reads a few words of its prompt and throws dice. It is no model, and means nothing by any of it.

use rand::prelude::*;
use serde_json::{Value, json};

use crate::double::{Asked, at_the_trial, new_line};

const FORCES: [&str; 3] = ["one_blow", "until_they_yield", "to_the_death"];
const CHORES: [&str; 4] =
    ["sweeping the step", "mending a net", "counting the stores", "listening for news"];
/// With this many open, it settles the newest. It never settles its first.
const OPEN_PROMISES: usize = 3;
const BEDTIME_HOUR: u32 = 22;

/// The lines of the list under a heading.
fn listed<'a>(asked: &'a Asked, heading: &str) -> impl Iterator<Item = &'a str> {
    let lines = asked.user.lines().skip_while(move |line| !line.starts_with(heading));
    lines.skip(1).map_while(|line| line.strip_prefix("- "))
}

struct Scene<'a> {
    asked: &'a Asked,
    dice: StdRng,
    /// The living who are in sight: each name, and how they look.
    people: Vec<(&'a str, &'a str)>,
    places: Vec<&'a str>,
}

pub fn lives(asked: &Asked) -> Value {
    let people = listed(asked, "In sight").filter_map(|line| {
        let (label, looks) = line.split_once(": ")?;
        (!looks.contains("lying dead")).then_some((label.split(" (").next()?, looks))
    });
    let places = asked.system.lines().find_map(|line| line.strip_prefix("Places: "));
    let mut scene = Scene {
        asked,
        dice: StdRng::seed_from_u64(u64::from(asked.number) << 32),
        people: people.collect(),
        places: places.into_iter().flat_map(|places| places.split(", ")).collect(),
    };
    let decision = at_the_trial(asked).or_else(|| scene.in_a_fight());
    let mut decision = decision.unwrap_or_else(|| scene.at_peace());
    scene.keep_in_mind(&mut decision);
    decision
}

impl<'a> Scene<'a> {
    fn percent(&mut self) -> u32 {
        self.dice.random_range(0..100)
    }

    /// Who did what the news tells in any of these words, and to whom else, if they are in sight.
    fn news(&self, words: &[&str]) -> Option<(&'a str, Option<&'a str>)> {
        listed(self.asked, "Just now").find_map(|line| {
            let told = line.split('"').next()?;
            let at = words.iter().find_map(|word| told.find(word))?;
            let named_in = |text: &str| {
                self.people.iter().map(|&(name, _)| name).find(|name| text.contains(name))
            };
            Some((named_in(&told[..at])?, named_in(&told[at..])))
        })
    }

    fn anyone(&mut self) -> Option<&'a str> {
        self.people.choose(&mut self.dice).map(|&(name, _)| name)
    }

    fn speaking(&self, action: &str, target: Option<&str>, to: Option<&str>) -> Value {
        json!({ "action": action, "target": target, "to": to, "say": new_line(self.asked.number) })
    }

    fn attacking(&mut self, target: &str) -> Value {
        let mut decision = self.speaking("attack", Some(target), Some(target));
        decision["how_far"] = json!(FORCES.choose(&mut self.dice));
        decision
    }

    fn in_a_fight(&mut self) -> Option<Value> {
        let (attacker, victim) = self.news(&[" struck ", " hit "])?;
        let to = Some(attacker);
        Some(match (victim, self.percent()) {
            (None, 0..40) | (Some(_), 0..10) => self.attacking(attacker),
            (None, 40..70) => self.speaking("yield", to, to),
            (None, 70..90) | (Some(_), 10..25) => self.speaking("flee", to, to),
            (Some(_), 25..60) => self.speaking("protect", victim, to),
            _ => self.speaking("continue", None, to),
        })
    }

    fn at_peace(&mut self) -> Value {
        let speaker = self.news(&[" said to you", " whispered to you", " shouted to you"]);
        let to = speaker.map(|(name, _)| name).or(self.anyone());
        let fallen = self.people.iter().find(|(_, looks)| looks.contains("lying beaten"));
        let fallen = fallen.map(|&(name, _)| name);
        let place = self.places.choose(&mut self.dice).copied();
        let is_at_court = self.asked.user.contains("and will vote");
        let mut decision = match (self.percent(), to) {
            (0..50, _) if fallen.is_some() => self.speaking("help_up", fallen, to),
            _ if is_at_court => self.speaking("continue", None, to),
            (0..2, Some(other)) => self.attacking(other),
            (2..12, _) => self.speaking("go", place, to),
            (12..17, _) => self.speaking("wander", None, to),
            (17..22, Some(_)) => self.speaking("walk_away", to, to),
            (22..25, _) => self.speaking("work", None, to),
            (25..35, _) => self.handling(to),
            _ => self.speaking("continue", None, to),
        };
        if self.asked.has_an_offer() {
            let answer = if self.percent() < 70 { "accept" } else { "refuse" };
            decision = self.speaking(answer, None, to);
        }
        // It answers whoever speaks to it, and otherwise speaks half the time, in company.
        if to.is_none() || (speaker.is_none() && self.percent() < 50) {
            decision["say"] = json!("");
            decision["to"] = Value::Null;
        }
        if self.percent() < 50 {
            decision["doing"] = json!(CHORES.choose(&mut self.dice));
        }
        decision
    }

    /// One of the things in the sentence that begins so.
    fn any_thing(&mut self, lead: &str) -> Option<&'a str> {
        let list = self.asked.user.split_once(lead)?.1.split('.').next()?;
        let things = list.split(", ").filter_map(|thing| thing.split(" (").next());
        things.filter(|it| !it.ends_with(')') && *it != "nothing").choose(&mut self.dice)
    }

    fn handling(&mut self, to: Option<&str>) -> Value {
        let carried = self.any_thing("You carry ").map(String::from);
        let nearby = self.any_thing("- You see ").map(String::from);
        let (action, thing, target) = match (self.percent(), carried, nearby) {
            (_, None, None) => ("continue", None, None),
            (0..20, _, thing @ Some(_)) | (_, None, thing) => ("take", thing, None),
            (20..30, _, _) => ("search", None, to),
            (30..45, Some(thing), _) => ("give", Some(thing + " for a coin"), to),
            (45..55, thing, _) => ("give", thing, to),
            (55..70, thing, _) => ("show", thing, to),
            (70..75, thing, _) => ("put", thing, None),
            (75..80, thing, _) => ("hide", thing, None),
            (_, thing, _) => ("use", thing, None),
        };
        let mut decision = self.speaking(action, target, to);
        decision["thing"] = json!(thing);
        decision
    }

    fn keep_in_mind(&mut self, decision: &mut Value) {
        let number = self.asked.number;
        let open = listed(self.asked, "Open promises")
            .filter_map(|line| line.strip_prefix('(')?.split_once(')')?.0.parse::<u32>().ok());
        let open: Vec<u32> = open.collect();
        if open.len() >= OPEN_PROMISES {
            decision["settled"] = json!([open.last()]);
        }
        match (self.percent(), self.anyone()) {
            (0..5, Some(other)) => {
                decision["promise"] = json!(format!("I promised {other}: {}", new_line(!number)));
            }
            (5..25, _) => decision["remember"] = json!(new_line(!number)),
            (25..40, Some(other)) => {
                let change = self.dice.random_range(-5..=5);
                decision["opinion_changes"] = json!([{ "name": other, "change": change }]);
            }
            _ => {}
        }
        if self.asked.user.contains("Your day has no more steps") {
            decision["day"] = self.day();
        }
        // Only the night's schema has room for these.
        decision["lasting"] = json!([1, 2, 3].map(|nth| new_line(number ^ (nth << 24))));
    }

    /// Three steps two or three hours apart, of which the second may be an appointment, and then bed.
    fn day(&mut self) -> Value {
        let clock = self.asked.user.lines().find_map(|line| line.strip_prefix("It is "));
        let now: u32 = clock.and_then(|clock| clock.get(..2)?.parse().ok()).unwrap_or_default();
        let mut hour = if (6..BEDTIME_HOUR).contains(&now) { now + 1 } else { 7 };
        let mut steps = vec![];
        for nth in 0..3 {
            let place = if nth == 0 { Some(&"work") } else { self.places.choose(&mut self.dice) };
            let place = place.copied();
            let meet = self.anyone().filter(|_| nth == 1).unwrap_or_default();
            let doing = CHORES.choose(&mut self.dice);
            if hour < BEDTIME_HOUR {
                let at = format!("{hour:02}:00");
                steps.push(json!({ "at": at, "place": place, "doing": doing, "meet": meet }));
            }
            hour += self.dice.random_range(2..=3);
        }
        let at = format!("{BEDTIME_HOUR}:00");
        steps.push(json!({ "at": at, "place": "bed", "doing": "sleeping", "meet": "" }));
        steps.into()
    }
}
