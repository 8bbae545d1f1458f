//! Reading a model's text as a decision: generous about form, never guessing at an act.

mod decision;
mod directions;
mod drafts;
mod extract;
mod fields;
mod labels;
mod line;
mod marks;
mod names;
mod repair;

pub use self::decision::{Decision, Unusable};
pub use self::names::Names;
use crate::situation::Vocabulary;

/// Finds the decision in a model's text, or says why there is none.
pub fn read_reply(
    text: &str,
    names: &Names,
    vocabulary: &Vocabulary,
) -> Result<Decision, Unusable> {
    if text.len() > decision::REPLY_BYTES {
        return Err(Unusable::TooLong);
    }
    let object = extract::answer(text, &|object| fields::is_decision(object, vocabulary))?;
    Ok(fields::decision(&object, names, vocabulary))
}
