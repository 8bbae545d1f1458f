//! Reading a definition against the rules that it names.

use crate::definition::Furnisher;
use crate::hooks::Rules;
use crate::{Definition, DefinitionError};

/// A name that `plays_like` may give, and its rules.
pub type Rulebook<'a> = (&'a str, &'a dyn Rules);

impl Definition {
    /// Reads a file as an editor saved it, and checks it against the rules that it names: by default, the first.
    pub fn read(bytes: &[u8], rulebooks: &[Rulebook]) -> Result<Self, DefinitionError> {
        let furnishers = rulebooks.iter().map(|&(name, rules)| Furnisher {
            name,
            furnish: Box::new(move |position, traits| rules.furnish(position, traits)),
        });
        Self::decode(bytes, &furnishers.collect::<Vec<_>>())
    }
}
