//! A definition's mystery, checked so that every culprit can be found from the clues, and from no single one.

use super::character::Character;
use super::fields::{Check, Written};
use crate::text::{listed, tidy};

const SUSPECTS_LIMIT: usize = 24;
const CLUES_LIMIT: usize = 64;
const TEXT_CHARS: usize = 400;

/// People are given by their position in the cast.
#[derive(Debug)]
pub(crate) struct Mystery {
    pub question: String,
    /// Each with what they know if they did it: the deed, then their motive.
    pub suspects: Vec<(usize, String)>,
    pub clues: Vec<Clue>,
}

#[derive(Debug)]
pub(crate) struct Clue {
    /// As its holder knows it, with the names of those it fits.
    pub text: String,
    pub fits: Vec<usize>,
}

fn names(people: &[usize], cast: &[Character]) -> String {
    let names: Vec<String> = people.iter().map(|&who| tidy(cast[who].name.get_ref())).collect();
    listed(names.iter().map(String::as_str))
}

impl Check<'_> {
    pub fn mystery(&mut self, written: Written, cast: &[Character]) -> Mystery {
        let fields = self.fields(Some(written), &["question", "guilt", "suspects", "clues"]);
        let [question, guilt, listed, clues] =
            ["question", "guilt", "suspects", "clues"].map(|name| self.required(&fields, name));
        let question = self.short_text(question, TEXT_CHARS);
        let guilt = self.short_text(guilt, TEXT_CHARS);
        let problems_before = self.problems.len();
        let mut suspects = vec![];
        let mut spans = vec![];
        for (name, motive) in self.entries(listed) {
            let secret = tidy(&format!("{guilt} {}", self.short_text(Some(motive), TEXT_CHARS)));
            if let Some(who) = self.member(&name, cast) {
                suspects.push((who, secret));
                spans.push(name.span());
            }
        }
        let clues = self.list(clues);
        if !(3..=SUSPECTS_LIMIT).contains(&suspects.len()) || clues.len() > CLUES_LIMIT {
            self.report(
                written.span(),
                format!(
                    "a mystery has 3 to {SUSPECTS_LIMIT} suspects, and at most {CLUES_LIMIT} clues"
                ),
            );
            return Mystery { question, suspects, clues: vec![] };
        }
        let clues: Vec<Clue> =
            clues.into_iter().map(|clue| self.clue(clue, &suspects, cast)).collect();

        // With a name misspelt, there is no telling whether the mystery can be solved.
        if self.problems.len() > problems_before {
            return Mystery { question, suspects, clues };
        }
        for (&(who, _), span) in suspects.iter().zip(spans) {
            let dealt = || clues.iter().filter(|clue| clue.fits.contains(&who));
            let others = suspects.iter().map(|&(other, _)| other).filter(|&other| other != who);
            let alike: Vec<usize> =
                others.filter(|other| dealt().all(|clue| clue.fits.contains(other))).collect();
            let name = names(&[who], cast);
            if !alike.is_empty() {
                let alike = names(&alike, cast);
                self.report(span, format!("if {name} did it, the clues would fit {alike} too; add one that fits {name} and rules them out"));
            } else if dealt().count() >= cast.len() {
                self.report(
                    span,
                    format!(
                        "more clues fit {name} than there are other characters to hold one each"
                    ),
                );
            }
        }
        Mystery { question, suspects, clues }
    }

    fn clue(&mut self, written: Written, suspects: &[(usize, String)], cast: &[Character]) -> Clue {
        let fields = self.fields(Some(written), &["text", "fits"]);
        let [text, listed] = ["text", "fits"].map(|name| self.required(&fields, name));
        let named = self.texts(listed);
        let mut fits = vec![];
        let problems_before = self.problems.len();
        for name in named {
            match self.member(&name, cast) {
                Some(who) if suspects.iter().all(|&(suspect, _)| suspect != who) => {
                    self.report(
                        name.span(),
                        format!(
                            "{} is not among the suspects; add them, or take them out here",
                            name.get_ref()
                        ),
                    );
                }
                Some(who) if !fits.contains(&who) => fits.push(who),
                _ => {}
            }
        }
        if fits.len() < 2 && self.problems.len() == problems_before {
            self.report(
                written.span(),
                "a clue must fit at least two suspects, or it alone would give the culprit away"
                    .into(),
            );
        }
        Clue {
            text: format!(
                "{} That fits only {}.",
                self.short_text(text, TEXT_CHARS),
                names(&fits, cast)
            ),
            fits,
        }
    }
}
