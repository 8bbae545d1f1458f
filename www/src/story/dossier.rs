//! One person's page, beside the graph. With spoilers on, it shows what is in their head.

use unscripted_core::{PersonId, Tick};
use web_sys::Element;

use super::journal::Shift;
use super::relations::feeling;
use super::{when, why};
use crate::app::App;
use crate::dom::{self, add};

const SHIFTS_SHOWN: usize = 12;

fn dated(parent: &Element, tick: Tick, text: &str) -> Element {
    let line = add(parent, "p", "dated", "");
    add(&line, "time", "", &when(tick));
    add(&line, "span", "", text);
    line.into()
}

impl App {
    fn shifts(&self) -> impl DoubleEndedIterator<Item = &Shift> {
        let is_character = |who| Some(who) != self.scene.me && self.cast.contains_key(&who);
        self.story
            .journal
            .shifts
            .iter()
            .filter(move |shift| self.shows_spoilers() && is_character(shift.who))
    }

    /// How far deeds and decisions have lately moved an opinion.
    pub(super) fn change(&self, who: PersonId, of: PersonId) -> i32 {
        self.shifts()
            .filter(|shift| (shift.who, shift.of) == (who, of))
            .fold(0, |sum, shift| sum.saturating_add(shift.change))
    }

    pub(super) fn show_dossier(&self, chosen: PersonId) {
        let (page, name) = (dom::cleared("dossier"), self.name(Some(chosen)));
        let dossier = self.link.world().dossier(chosen).filter(|_| self.shows_spoilers());
        let heading = |key: &str| _ = add(&page, "h4", "", &t!(key, name = &name));
        add(
            &add(&page, "h3", "", &name),
            "small",
            "",
            &crate::words::told(self.cast.get(&chosen).map_or("", |met| &met.role)),
        );
        if let Some(dossier) = &dossier {
            why::offer(
                &add(&page, "p", "", &t!("dossier-plan", plan = &dossier.plan)),
                dossier.plan_cause,
            );
        }

        let shifts: Vec<&Shift> = self
            .shifts()
            .rev()
            .filter(|shift| shift.who == chosen || shift.of == chosen)
            .take(SHIFTS_SHOWN)
            .collect();
        shifts.first().iter().for_each(|_| heading("dossier-changes"));
        for shift in shifts {
            let (who, of, change) = (
                self.name(Some(shift.who)),
                self.name(Some(shift.of)),
                format!("{:+}", shift.change),
            );
            let key = if shift.decision.is_some() { "dossier-judged" } else { "dossier-shift" };
            why::offer(
                &dated(
                    &page,
                    shift.tick,
                    &t!(key, who = who, of = of, change = change, over = &shift.over),
                ),
                shift.decision,
            );
        }

        // The player is told what everyone thinks of them; of others, only strong feelings are listed.
        let is_telling = |&(who, of, value): &(PersonId, PersonId, i32)| {
            (who == chosen || of == chosen)
                && (Some(of) == self.scene.me || feeling(value) != "neutral")
        };
        let mut opinions: Vec<_> = self.opinions().filter(is_telling).collect();
        opinions.sort_by_key(|&(who, _, value)| (who != chosen, -value.abs()));
        heading("dossier-opinions");
        for (who, of, value) in opinions {
            let line = add(&page, "p", "opinion", "");
            add(&line, "b", feeling(value), &format!("{value:+}"));
            let text = add(
                &line,
                "span",
                "",
                &t!(
                    "relations-cell",
                    who = self.name(Some(who)),
                    of = self.name(Some(of)),
                    feeling = feeling(value)
                ),
            );
            let grounds = dossier
                .iter()
                .flat_map(|dossier| &dossier.opinions)
                .filter(|(other, ..)| who == chosen && *other == of);
            grounds.for_each(|(.., grounds)| _ = add(&text, "small", "", grounds));
        }

        for (key, memories) in dossier.iter().flat_map(|dossier| {
            [("dossier-recollections", &dossier.recollections), ("dossier-log", &dossier.log)]
        }) {
            memories.first().iter().for_each(|_| heading(key));
            memories.iter().rev().for_each(|(tick, text)| _ = dated(&page, *tick, text));
        }
    }
}
