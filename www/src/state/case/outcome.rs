//! The verdict beside the truth, the night in words, and a result that spoils neither.

use unscripted_core::Clock;
use unscripted_core::protocol::{Accusation, Epilogue, HourSpent, Observation, ObservationKind};

use crate::state::State;
use crate::told::{Text, called, told};
use crate::words::{listed, name_of};

/// How the case ended for one player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Believed,
    /// They named the culprit, who was not convicted.
    Doubted,
    /// The culprit was convicted, though they named someone else or nobody.
    Overtaken,
    /// Someone innocent was convicted.
    Miscarried,
    /// They themselves were.
    Convicted,
    Unsolved,
}

impl Outcome {
    pub fn name(self) -> &'static str {
        match self {
            Self::Believed => "believed",
            Self::Doubted => "doubted",
            Self::Overtaken => "overtaken",
            Self::Miscarried => "miscarried",
            Self::Convicted => "convicted",
            Self::Unsolved => "unsolved",
        }
    }

    pub fn title(self) -> String {
        t!(format!("outcome-{}", self.name()))
    }
}

/// Who, how or where: the truth, and what the player's charge said.
pub struct Finding {
    pub question: String,
    pub truth: String,
    /// Empty if it was left unsaid.
    pub answer: String,
    pub is_right: bool,
}

impl Finding {
    pub fn mark(&self) -> &'static str {
        if self.is_right { "✓" } else { "✗" }
    }
}

pub fn verdict(epilogue: &Epilogue) -> String {
    match &epilogue.convicted {
        Some(name) => t!("verdict", name = called(name)),
        None => t!("verdict-nobody"),
    }
}

/// "22:00".
pub fn hour(hour: u32) -> String {
    format!("{hour:02}:00")
}

pub fn doing(spent: &HourSpent) -> String {
    match spent.doing.as_str() {
        // Someone may have seen that walk, and would otherwise seem to have lied.
        "" if spent.walk.len() > 1 => t!("night-home-to-bed"),
        "" => t!("pose-asleep"),
        doing => told(Text::Doing, doing),
    }
}

/// "the tavern — drinking".
pub fn whereabouts(spent: &HourSpent) -> String {
    let place = told(Text::Place, &spent.place);
    let place = if spent.is_near { t!("night-near", place = place) } else { place };
    format!("{place} — {}", doing(spent))
}

/// All that someone noticed in an hour. Those who were noticed alike are named together.
pub fn noticed(spent: &HourSpent) -> String {
    use ObservationKind::{Figure, Laden, Noise, Out, Passed, Prowler, Stayed};
    let mut sentences = vec![];
    for kind in [Stayed, Out, Passed, Figure, Prowler, Laden, Noise] {
        let alike = spent.noticed.iter().filter(|it| it.kind == kind);
        let whats: Vec<String> = alike.map(what).collect();
        if !whats.is_empty() {
            let what = listed(&whats);
            sentences.push(t!(format!("noticed-{}", name_of(kind)), what = what));
        }
    }
    sentences.join(" ")
}

fn what(Observation { kind, what, .. }: &Observation) -> String {
    match kind {
        ObservationKind::Stayed | ObservationKind::Out | ObservationKind::Passed => called(what),
        ObservationKind::Noise => told(Text::Noise, what),
        _ if what.is_empty() => t!("noticed-no-sign"),
        _ => told(Text::Sign, what),
    }
}

impl State {
    fn my_charge<'a>(&self, epilogue: &'a Epilogue) -> Option<&'a Accusation> {
        let me = self.my_name();
        epilogue.charges.iter().find(|charge| charge.by == me)
    }

    pub fn outcome(&self, epilogue: &Epilogue) -> Outcome {
        let is_right = self.my_charge(epilogue).is_some_and(|it| it.accused == epilogue.culprit);
        match &epilogue.convicted {
            Some(name) if *name == self.my_name() => Outcome::Convicted,
            Some(name) if *name == epilogue.culprit && is_right => Outcome::Believed,
            Some(name) if *name == epilogue.culprit => Outcome::Overtaken,
            _ if is_right => Outcome::Doubted,
            Some(_) => Outcome::Miscarried,
            None => Outcome::Unsolved,
        }
    }

    pub fn findings(&self, epilogue: &Epilogue) -> [Finding; 3] {
        let charge = self.my_charge(epilogue);
        let finding = |key: &str, kind: Text, truth: &String, answer: Option<&String>| {
            let tell = |text: &String| told(kind, text);
            Finding {
                question: t!(key),
                truth: tell(truth),
                answer: answer.map(tell).unwrap_or_default(),
                is_right: answer == Some(truth),
            }
        };
        let hiding_place = charge.map(|it| &it.hiding_place);
        [
            finding("finding-who", Text::Name, &epilogue.culprit, charge.map(|it| &it.accused)),
            finding("finding-how", Text::Way, &epilogue.way, charge.map(|it| &it.way)),
            finding("finding-where", Text::Place, &epilogue.hiding_place, hiding_place),
        ]
    }

    /// It names no person, way or place. A world of one's own has no link, since it is in no page.
    pub fn result_to_share(&self, epilogue: &Epilogue) -> String {
        let number = epilogue.case.to_string();
        let lines = self.story.chronicle.lines();
        let spoken = lines.filter(|line| line.is_mine() && line.tick <= epilogue.tick).count();
        let marks = self.findings(epilogue).map(|it| format!("{} {}", it.question, it.mark()));
        let mut result = vec![
            t!("result-title", game = self.definition.title(), number = &number),
            self.outcome(epilogue).title(),
            marks.join(" · "),
            t!("result-taken", day = Clock::at(epilogue.tick).day(), lines = spoken),
        ];
        result.extend((!self.story.is_own).then(|| self.link_with("case", &number)));
        result.join("\n")
    }

    pub fn link_to_another_case(&self) -> String {
        match &self.address.alone {
            Some(here) => format!("{here}&new"),
            None => self.link_with("new", ""),
        }
    }
}
