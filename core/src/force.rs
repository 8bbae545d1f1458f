//! How far an attack goes, and what becomes of whoever loses.

use serde::{Deserialize, Serialize};

/// How far an attacker has chosen to go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Force {
    /// The least, and what a decision means if it does not say.
    #[default]
    OneBlow,
    /// Until the target yields or is down.
    UntilTheyYield,
    /// Nothing less kills.
    ToTheDeath,
}

impl Force {
    pub(crate) const ALL: [Self; 3] = [Self::OneBlow, Self::UntilTheyYield, Self::ToTheDeath];

    /// As it is written in a reply.
    pub fn name(self) -> &'static str {
        match self {
            Self::OneBlow => "one_blow",
            Self::UntilTheyYield => "until_they_yield",
            Self::ToTheDeath => "to_the_death",
        }
    }

    /// Anything that is not known is the least.
    pub(crate) fn named(name: &str) -> Self {
        Self::ALL.into_iter().find(|force| force.name() == name).unwrap_or_default()
    }
}

/// How someone is out of a fight, and still alive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Plight {
    /// They have given in. It ends when they do something else.
    Yielding,
    /// They lie beaten. They can see and speak, and no more.
    Down,
}
