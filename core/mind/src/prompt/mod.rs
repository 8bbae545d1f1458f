//! The words put to a model. This is where a mind's facts become English.
//!
//! What all characters share comes first, then the persona, then the moment, so that a server's
//! prefix cache can serve most of every call.

mod lasting;
pub(crate) mod lines;
pub(crate) mod moment;
pub(crate) mod night;
pub(crate) mod schema;
mod seen;
pub(crate) mod standing;

use unscripted_endpoint::Prompt;

pub(crate) use self::lasting::step as step_in_words;
use crate::fact::{Fact, Worded};
use crate::feelings::Feelings;
use crate::mind::Mind;
use crate::situation::Situation;
use crate::text::joined;

/// Also gives what was recalled from long memory.
pub(crate) fn for_the_moment<W: Worded>(
    situation: &Situation,
    mind: &Mind<W>,
    feelings: &Feelings<W>,
) -> (Prompt, Vec<(String, Fact<W>)>) {
    let (user, recalled) =
        moment::write(situation, mind, feelings, &seen::if_asked(situation, mind));
    if let Some(poll) = &situation.poll {
        return (Prompt::new(standing::write(situation), user, schema::poll(poll)), recalled);
    }
    let schema = schema::now(
        &situation.choices,
        &situation.vocabulary.free_fields,
        !mind.promises.open.is_empty(),
    );
    let mut prompt = Prompt::new(standing::write(situation), user, schema);
    prompt.steady_schema = Some(schema::steady(&situation.vocabulary));
    (prompt, recalled)
}

pub(crate) fn for_the_night<W: Worded>(situation: &Situation, mind: &Mind<W>) -> Prompt {
    Prompt::new(standing::write(situation), night::write(situation, mind), schema::night())
}

/// The fields of a reply that are free text, all of which a player may come to read.
const TEXT_FIELDS: [&str; 6] = ["say", "doing", "thought", "remember", "promise", "lasting"];

/// Asks for a reply in a language, named in English. It goes last, where it spoils no cached prefix.
pub fn ask_for_language(prompt: &mut Prompt, language: &str) {
    let has = |field: &&str| prompt.schema["properties"].get(*field).is_some();
    let fields = joined(TEXT_FIELDS.into_iter().filter(has).map(String::from), ", ");
    let steps = if has(&"day") { " and each step's doing" } else { "" };
    let unless = if has(&"say") { ", unless you are answering in another language" } else { "" };
    prompt.user += &format!(
        " Write {fields}{steps} in {language}{unless}, and write names there as {language} does. \
         Elsewhere, leave names as they are."
    );
}
