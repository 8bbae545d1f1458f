//! The words put to a model. This is where a mind's facts become English.
//!
//! What all characters share comes first, then the persona, then the moment, so that a server's
//! prefix cache can serve most of every call.

mod moment;
mod schema;
mod standing;

use unscripted_endpoint::Prompt;

pub(crate) use self::moment::Knowledge;
use crate::fact::Worded;
use crate::situation::Situation;

/// Also gives what was recalled from long memory.
pub(crate) fn write<W: Worded>(
    situation: &Situation,
    knowledge: &Knowledge<W>,
) -> (Prompt, Vec<String>) {
    let (user, recalled) = moment::write(situation, knowledge);
    let mut prompt = Prompt::new(standing::write(situation), user, schema::now(&situation.choices));
    prompt.steady_schema = Some(schema::steady(&situation.vocabulary));
    (prompt, recalled)
}

/// Asks for speech in a language, named in English. It goes last, where it spoils no cached prefix.
pub fn ask_for_language(prompt: &mut Prompt, language: &str) {
    prompt.user += &format!(
        " Write say and doing in {language}, unless you are answering in another language. Leave names as they are."
    );
}
