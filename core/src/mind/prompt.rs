//! The words put to a model. They hold nothing that the character could not know.
//!
//! What all characters share comes first, then the persona, then the moment, so that a server's
//! prefix cache can serve most of every call.

use super::Mind;
use super::choices::{Choices, steady_schema};
use crate::hooks::Rules;
use crate::protocol::Prompt;
use crate::text::tidy;
use crate::{Person, PersonId, World};

const INSTRUCTIONS: &str = include_str!("instructions.txt");
/// In a larger cast, people do not all know each other's names.
pub(super) const ROSTER_LIMIT: usize = 24;

fn labelled(label: &str, text: &str) -> String {
    if text.is_empty() { String::new() } else { format!("{label}: {text}") }
}

pub(super) fn joined<const N: usize>(parts: [String; N], between: &str) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(between)
}

/// It goes last, where it spoils no cached prefix.
pub(crate) fn ask_for_language(prompt: &mut Prompt, language: &str) {
    prompt.user += &format!(
        " Write say and doing in {language}, unless you are answering in another language. Leave names as they are."
    );
}

impl World {
    pub(super) fn prompt(
        &self,
        who: PersonId,
        choices: &Choices,
        rules: &dyn Rules,
    ) -> (Prompt, Vec<String>) {
        let person = self.at(who);
        let mind = person.mind.as_deref().expect("only characters are asked");
        let system = [
            INSTRUCTIONS.trim().replace('\r', ""),
            rules.instructions(),
            self.common_knowledge(),
            self.persona(person, mind),
        ];
        let (user, recalled) = self.moment(person, mind, choices, rules);
        let mut prompt = Prompt::new(joined(system, "\n\n"), user, self.schema(who, choices));
        prompt.steady_schema = Some(steady_schema(&rules.vocabulary()));
        (prompt, recalled)
    }

    pub(crate) fn prompt_for(&self, who: PersonId, rules: &dyn Rules) -> Option<Prompt> {
        self.person(who)?
            .is_resident()
            .then(|| self.prompt(who, &self.choices(who, rules), rules).0)
    }

    fn common_knowledge(&self) -> String {
        let definition = &self.definition;
        let places: Vec<&str> =
            self.map().places().iter().map(|place| place.name.as_str()).collect();
        let known =
            if definition.personas.len() <= ROSTER_LIMIT { &definition.personas[..] } else { &[] };
        let roster: Vec<String> =
            known.iter().map(|p| format!("{} ({})", p.name, p.role)).collect();
        let parts = [
            labelled(definition.title(), &definition.lore),
            labelled("Places", &places.join(", ")),
            labelled("Who lives here", &roster.join(", ")),
        ];
        joined(parts, "\n")
    }

    fn persona(&self, person: &Person, mind: &Mind) -> String {
        let persona = &self.definition.personas[mind.persona];
        let place = |place: usize| self.map().places()[place].name.as_str();
        let parts = [
            format!("You are {}, {}. {}", person.name, person.role, persona.about),
            labelled("Your way of speaking", &persona.voice),
            labelled("You want", &persona.wants),
            labelled(
                "Known only to you",
                &joined([persona.secret.clone(), self.dealt_to(mind.persona).into()], " "),
            ),
            labelled("On your mind", &tidy(mind.worry.as_deref().unwrap_or(""))),
            labelled("Your home", place(person.home)),
            labelled("Your workplace", person.work.map_or("", place)),
        ];
        joined(parts, "\n")
    }
}
