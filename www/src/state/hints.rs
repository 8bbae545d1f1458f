//! Learning by doing: one short hint at a time, each gone for good once it has been done.

use serde::Serialize;
use unscripted_core::protocol::{ClientMessage, Handle, Handling};
use unscripted_core::{Distance, PersonId, Place, Voice};

use super::story::{Line, Slot, TICKED};
use super::things::Deal;
use super::{Effect, State, mystery};
use crate::told::{Text, told};
use crate::words::name_of;

/// Someone may be standing on the very spot.
const AT_THE_SCENE: Distance = Distance::tiles(2);

/// In the order in which they are taught. Their names are stored in the settings.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Lesson {
    Walk,
    Talk,
    Whisper,
    Search,
    Notebook,
    /// A game's own actions.
    Perform,
    /// Whom to ask first. Each world has its own, and keeps whether it was followed.
    Lead,
}

const LESSONS: [Lesson; 7] = {
    use Lesson::*;
    [Walk, Talk, Whisper, Search, Notebook, Perform, Lead]
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hint {
    pub lesson: Lesson,
    /// It has a button, which does this.
    pub shortcut: Option<Shortcut>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Shortcut {
    WalkThere,
    /// To the lead, who is in sight.
    WalkUp,
    SearchHere,
}

impl State {
    /// The first that is of use here and has not been done.
    pub fn hint(&self) -> Option<Hint> {
        let here = self.scene.my_figure().filter(|_| self.address.audition.is_none())?.tile;
        let lesson = LESSONS.into_iter().find(|&it| self.offers(it) && !self.has_learnt(it))?;
        let is_far = |place: &Place| place.at.distance(here) > AT_THE_SCENE;
        let shortcut = match (lesson, self.place_for(lesson)) {
            (Lesson::Lead, _) if self.lead_in_sight().is_some() => Some(Shortcut::WalkUp),
            (_, Some(place)) if is_far(place) => Some(Shortcut::WalkThere),
            (Lesson::Search, _) => Some(Shortcut::SearchHere),
            _ => None,
        };
        Some(Hint { lesson, shortcut })
    }

    fn offers(&self, lesson: Lesson) -> bool {
        match lesson {
            Lesson::Walk | Lesson::Talk | Lesson::Whisper | Lesson::Notebook => true,
            Lesson::Search => self.tray.has_things,
            Lesson::Perform => self.game.has_own_actions,
            Lesson::Lead => {
                let is_open = self.case.as_ref().is_some_and(|case| case.ending.is_none());
                is_open && self.crime.epilogue.is_none()
            }
        }
    }

    pub fn has_learnt(&self, lesson: Lesson) -> bool {
        match lesson {
            Lesson::Lead => self.story.jottings.has(Slot::Lead),
            _ => self.settings.learnt.contains(&name_of(lesson)),
        }
    }

    fn lead_in_sight(&self) -> Option<PersonId> {
        let lead = &self.case.as_ref()?.lead;
        self.scene.company().iter().find(|figure| figure.name == *lead).map(|figure| figure.id)
    }

    fn place_for(&self, lesson: Lesson) -> Option<&Place> {
        let name = match lesson {
            Lesson::Search => &self.crime.inquiry.as_ref()?.scene,
            Lesson::Lead => &self.case.as_ref()?.lead_at,
            _ => return None,
        };
        self.map.places().iter().find(|place| place.name == *name)
    }

    pub fn hint_in_words(&self, Hint { lesson, shortcut }: Hint) -> String {
        let input = if self.screen.is_touched { "touch" } else { "keys" };
        match (lesson, &self.case, self.place_for(lesson)) {
            (Lesson::Lead, Some(case), _) => mystery::lead(case),
            (Lesson::Search, _, Some(scene)) if shortcut == Some(Shortcut::WalkThere) => {
                t!("hint-scene", place = told(Text::Place, &scene.name))
            }
            _ => t!(format!("hint-{}", name_of(lesson)), input = input),
        }
    }

    pub fn take_shortcut(&mut self) {
        let Some(Hint { lesson, shortcut }) = self.hint() else { return };
        self.ask(Effect::BlurLine);
        match (shortcut, self.place_for(lesson)) {
            (Some(Shortcut::WalkThere), Some(place)) => {
                self.send(ClientMessage::WalkTo { tile: place.at });
            }
            (Some(Shortcut::WalkUp), _) => {
                if let Some(lead) = self.lead_in_sight() {
                    // The lesson before may have left the player whispering.
                    self.talk.voice = Voice::Normal;
                    self.walk_up_to(lead);
                }
            }
            (Some(Shortcut::SearchHere), _) => self.deal(Deal::SearchHere, false),
            _ => {}
        }
    }

    /// The player has done it, or has waved its hint away.
    pub fn learn(&mut self, lesson: Lesson) {
        if self.has_learnt(lesson) {
            return;
        }
        if lesson == Lesson::Lead {
            self.jot(Slot::Lead.key(), TICKED);
        } else {
            self.settings.learnt.push(name_of(lesson));
            self.store_settings();
        }
    }

    pub fn teach_again(&mut self) {
        self.settings.learnt.clear();
        self.store_settings();
    }

    /// Follows what the player tells the host. Whoever has begun to play is done with the opening.
    pub(super) fn learn_from_message(&mut self, message: &ClientMessage) {
        let lesson = match message {
            ClientMessage::WalkTo { .. } | ClientMessage::Approach { .. } => Lesson::Walk,
            ClientMessage::Steer { heading: Some(_) } => Lesson::Walk,
            ClientMessage::Say { voice: Voice::Whisper, .. } => {
                self.learn(Lesson::Talk);
                Lesson::Whisper
            }
            ClientMessage::Say { .. } => Lesson::Talk,
            ClientMessage::Handle(Handle { handling: Handling::Search, .. }) => Lesson::Search,
            ClientMessage::Perform { .. } => Lesson::Perform,
            _ => return,
        };
        self.notices.opening = None;
        self.learn(lesson);
    }

    /// The lead has been followed once the player has spoken to that person.
    pub(super) fn learn_from_line(&mut self, line: &Line) {
        if line.is_mine() && self.case.as_ref().is_some_and(|it| line.people.contains(&it.lead)) {
            self.learn(Lesson::Lead);
        }
    }
}
