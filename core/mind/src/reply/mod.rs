//! Reading a model's text as a decision: generous about form, never guessing at an act.

mod decision;
mod directions;
mod drafts;
mod extract;
mod fields;
mod hour;
mod labels;
mod line;
mod marks;
mod names;
mod repair;
mod so_far;

pub use self::decision::{Decision, Unusable, WrittenStep};
pub(crate) use self::drafts::Object;
pub(crate) use self::fields::{argument, is_a_field, number};
pub use self::hour::Hour;
pub use self::names::Names;
pub(crate) use self::so_far::read_line_so_far;
pub use self::so_far::{Extent, SoFar, read_so_far};
use crate::situation::Vocabulary;

/// Finds the decision in a model's text, or says why there is none.
pub fn read_reply(
    text: &str,
    names: &Names,
    vocabulary: &Vocabulary,
) -> Result<Decision, Unusable> {
    read_with_object(text, names, vocabulary).map(|(decision, _)| decision)
}

/// The same, with the object that it was read from.
pub(crate) fn read_with_object(
    text: &str,
    names: &Names,
    vocabulary: &Vocabulary,
) -> Result<(Decision, Object), Unusable> {
    if text.len() > decision::REPLY_BYTES {
        return Err(Unusable::TooLong);
    }
    let object = extract::answer(text, &|object| fields::is_decision(object, vocabulary))?;
    Ok((fields::decision(&object, names, vocabulary), object))
}
