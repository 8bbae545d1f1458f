//! Putting a question to a character's model.

use super::Cast;
use super::error::Result;
use super::prompt::Prompter;
use super::situation::{Offer, Situation};
use super::why::{Time, Why};
use crate::fact::{Named, Worded};
use crate::gate::{Due, Occasion, Withdrawal};
use crate::ids::{DecisionId, PersonId};
use crate::mind::Asking;
use crate::prompt::{ask_for_language, moment, night};
use crate::situation::{self, Sighting};
use crate::talk::Line;

/// A question that is out.
pub(super) struct Open {
    pub who: PersonId,
    pub is_urgent: bool,
    /// Nothing had happened, so only the time would bring it back.
    pub is_idle: bool,
    pub asks_for_a_day: bool,
    pub offer: Offer,
    /// Whom the character can speak to.
    pub present: Vec<Named>,
    /// Those, and others whom it may name in a note, a step or an opinion.
    pub known: Vec<Named>,
    pub read_bytes: usize,
    /// The words that the game has been given so far.
    pub shown: Option<Line>,
}

impl Cast {
    /// Asks the character that an [`Event::Due`](crate::Event::Due) named. If its turn has passed,
    /// nothing happens.
    pub fn ask(&mut self, who: &str, situation: Situation) -> Result<()> {
        let who = self.character(who)?;
        let situation = situation.checked(&self.game)?;
        let people = situation.people.iter().enumerate();
        let names: Vec<_> = people
            .map(|(position, seen)| (format!("situation.people[{position}].name"), &*seen.name))
            .collect();
        let in_sight = self.people.enter(&names)?;
        if let Some(due) = self.members[&who].due(self.now)
            && self.has_room(due.is_urgent)
        {
            if let Some(superseded) = due.supersedes {
                self.give_up(superseded, Withdrawal::Unwanted);
            }
            self.make_room();
            self.ceiling.count(due.is_urgent, self.calls.now_s());
            self.open(who, &due, &situation, &in_sight);
        }
        Ok(())
    }

    fn open(&mut self, who: PersonId, due: &Due, situation: &Situation, in_sight: &[PersonId]) {
        let member = &self.members[&who];
        let mind = &member.head.mind;
        let here = || in_sight.iter().copied().chain(mind.concerned());
        let present = self.others(who, here());
        let remembered = mind.long_memory.0.iter().filter_map(|kept| kept.about);
        let known = self.others(who, here().chain(remembered).chain(member.head.strongest()));
        let names: Vec<String> = present.iter().map(|Named(_, name)| name.clone()).collect();
        let offer = situation.offer(&self.game, &member.character, &names);

        let prompter = Prompter { game: &self.game, character: &member.character };
        let mut told = self.for_the_mind(who, situation, in_sight, &known);
        told.belongings.extend(prompter.possible_now(&offer));
        let mut why = Why::new(&member.character.name, Time::of(mind.tempo.calendar.at(self.now)));
        let mut prompt = if due.occasion == Occasion::Night {
            prompter.for_the_night(night::write(&told, mind))
        } else {
            let (user, recalled) = moment::write(&told, mind, &member.head.feelings, &[]);
            why.perceived =
                mind.inbox.pressing.iter().map(|it| it.note.fact.in_words(&[])).collect();
            why.noticed = mind.inbox.noticed.iter().map(|it| it.note.fact.in_words(&[])).collect();
            why.recalled = recalled.into_iter().map(|(line, _)| line).collect();
            prompter.for_the_moment(user, &offer, &names)
        };
        if !self.game.language.is_empty() {
            ask_for_language(&mut prompt, &self.game.language);
        }
        why.prompt = format!("{}\n\n{}", prompt.system, prompt.user);

        let asks_for_a_day = due.occasion != Occasion::Night && mind.is_asked_for_a_day();
        self.decisions += 1;
        let id = DecisionId(self.decisions);
        let asking = Asking {
            id,
            occasion: due.occasion,
            present: present.iter().map(|Named(id, _)| *id).collect(),
            supersedes: due.supersedes.is_some(),
            next_idle_at: member.next_idle_at(self.now),
        };
        if let Some(member) = self.members.get_mut(&who) {
            member.put_off_until = 0;
            member.head.mind.open(asking, self.now);
        }
        let open = Open {
            who,
            is_urgent: due.is_urgent,
            is_idle: due.gravity.is_none() && due.occasion != Occasion::Night,
            asks_for_a_day,
            offer,
            present,
            known,
            read_bytes: 0,
            shown: None,
        };
        self.questions.insert(id, open);
        self.keep_why(id, why);
        self.calls.ask(id, prompt);
    }

    /// Each once, and without the character itself.
    fn others(&self, who: PersonId, ids: impl Iterator<Item = PersonId>) -> Vec<Named> {
        let mut others: Vec<Named> = vec![];
        for id in ids {
            if id != who && others.iter().all(|Named(other, _)| *other != id) {
                others.push(self.people.named(id));
            }
        }
        others
    }

    fn for_the_mind(
        &self,
        who: PersonId,
        situation: &Situation,
        in_sight: &[PersonId],
        known: &[Named],
    ) -> situation::Situation {
        let mut told =
            situation::Situation { now: self.now, is_told_whole: true, ..Default::default() };
        told.persona.name = self.people.name(who).into();
        told.belongings.extend(Some(situation.you.clone()).filter(|you| !you.is_empty()));
        told.surroundings = situation.things.clone();
        told.acquaintances.extend(known.iter().map(|Named(id, name)| (*id, name.clone())));
        for (&id, seen) in in_sight.iter().zip(&situation.people) {
            if id != who && told.in_sight.iter().all(|other| other.id != id) {
                let name = self.people.shown(id);
                let label = match self.members.get(&id) {
                    Some(other) => format!("{name} ({})", other.character.role),
                    None => name.into(),
                };
                told.in_sight.push(Sighting { id, label, details: vec![seen.about.clone()] });
            }
        }
        told
    }
}
