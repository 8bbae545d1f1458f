//! One person's page, beside the graph. With spoilers on, it shows what is in their head.

use unscripted_core::{Dossier as Secrets, PersonId, Tick};
use web_sys::HtmlElement;

use super::lines::offer_why;
use crate::dom::{self, add, element};
use crate::state::State;
use crate::state::relations::Opinion;
use crate::state::story::Shift;
use crate::told::{Text, told};
use crate::words::when;

const SHIFTS_SHOWN: usize = 12;

/// The changes of opinion that the player may see: with spoilers on, those of characters they have met.
fn shifts(state: &State) -> impl DoubleEndedIterator<Item = &Shift> {
    let is_character = |who| Some(who) != state.scene.me && state.cast.get(who).is_some();
    let all = state.story.journal.shifts();
    all.filter(move |shift| state.shows_spoilers() && is_character(shift.who))
}

/// How far deeds and decisions have lately moved an opinion.
pub fn change(opinion: Opinion, state: &State) -> i32 {
    shifts(state)
        .filter(|shift| shift.who == opinion.who && shift.of == opinion.of)
        .fold(0, |sum, shift| sum.saturating_add(shift.change))
}

pub struct Dossier {
    page: HtmlElement,
}

impl Dossier {
    pub fn new() -> Self {
        Self { page: element("dossier") }
    }

    pub fn draw(&self, person: PersonId, state: &State) {
        let name = state.cast.called(Some(person));
        let role = state.cast.get(person).map_or("", |met| &met.role);
        let secrets = state.dossier(person);
        dom::clear(&self.page);
        let title = add(&self.page, "h3", "", &name);
        add(&title, "small", "", &told(Text::Role, role));
        if let Some(secrets) = &secrets {
            let plan = add(&self.page, "p", "", &t!("dossier-plan", plan = &secrets.plan));
            offer_why(&plan, secrets.plan_cause);
            self.add_list(&t!("dossier-day"), secrets.day.iter());
            self.add_list(&t!("dossier-promises"), secrets.promises.iter());
        }
        self.add_shifts(person, state);
        self.add_opinions(person, secrets.as_ref(), state);
        if let Some(secrets) = &secrets {
            let Secrets { recollections, log, .. } = secrets;
            self.add_list(&t!("dossier-recollections", name = &name), recollections.iter().rev());
            self.add_list(&t!("dossier-log", name = &name), log.iter().rev());
        }
    }

    fn add_dated(&self, tick: Tick, text: &str) -> HtmlElement {
        let line = add(&self.page, "p", "dated", "");
        add(&line, "time", "", &when(tick));
        add(&line, "span", "", text);
        line
    }

    fn add_shifts(&self, person: PersonId, state: &State) {
        let theirs = shifts(state).rev().filter(|shift| shift.who == person || shift.of == person);
        let latest: Vec<&Shift> = theirs.take(SHIFTS_SHOWN).collect();
        if !latest.is_empty() {
            add(&self.page, "h4", "", &t!("dossier-changes"));
        }
        for shift in latest {
            let text = t!(
                if shift.decision.is_some() { "dossier-judged" } else { "dossier-shift" },
                who = state.cast.called(Some(shift.who)),
                of = state.cast.called(Some(shift.of)),
                change = format!("{:+}", shift.change),
                over = &shift.over
            );
            offer_why(&self.add_dated(shift.tick, &text), shift.decision);
        }
    }

    fn add_opinions(&self, person: PersonId, secrets: Option<&Secrets>, state: &State) {
        add(&self.page, "h4", "", &t!("dossier-opinions"));
        for opinion in state.relations.about(person, state.scene.me) {
            let line = add(&self.page, "p", "opinion", "");
            add(&line, "b", opinion.feeling(), &format!("{:+}", opinion.value));
            let text = t!(
                "relations-cell",
                who = state.cast.called(Some(opinion.who)),
                of = state.cast.called(Some(opinion.of)),
                feeling = opinion.feeling()
            );
            let cell = add(&line, "span", "", &text);
            if let Some(secrets) = secrets.filter(|_| opinion.who == person)
                && let Some((.., grounds)) = secrets.opinions.iter().find(|it| it.0 == opinion.of)
            {
                add(&cell, "small", "", grounds);
            }
        }
    }

    fn add_list<'a>(&self, heading: &str, rows: impl ExactSizeIterator<Item = &'a (Tick, String)>) {
        if rows.len() > 0 {
            add(&self.page, "h4", "", heading);
        }
        for (tick, text) in rows {
            self.add_dated(*tick, text);
        }
    }
}
