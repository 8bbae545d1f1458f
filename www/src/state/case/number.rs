//! Which case a new world has: any, the day's, or that of a link.

use crate::state::State;
use crate::state::address::Address;

/// In a link, in place of a number.
const TODAY: &str = "today";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Which {
    Any,
    Daily,
    Linked(u32),
}

impl Which {
    /// What an address asks for; none if that is no case at all.
    pub fn of(address: &Address) -> Option<Self> {
        match address.case.as_deref() {
            None => Some(Self::Any),
            Some(TODAY) => Some(Self::Daily),
            Some(number) => number.parse().ok().map(Self::Linked),
        }
    }
}

impl State {
    /// Of a relay's own game the page has only the outside, so there it takes a link's word.
    pub fn has_cases(&self) -> bool {
        (self.address.game.is_some() && self.address.case.is_some()) || self.definition.has_crime()
    }

    /// For the world that the joining screen would make.
    pub fn chosen_case(&self) -> Option<u32> {
        match self.whither.case {
            _ if !self.whither.makes_a_world() => None,
            Which::Any => None,
            Which::Daily => Some(self.date),
            Which::Linked(number) => Some(number),
        }
    }

    /// What the joining screen says of the case that its link names.
    pub fn news_of_case(&self) -> String {
        match (Which::of(&self.address), self.chosen_case()) {
            (Some(Which::Any), _) => String::new(),
            (None, _) => t!("case-link-bad", most = u32::MAX.to_string()),
            _ if !self.has_cases() => t!("case-link-no-crime"),
            (_, Some(number)) => t!("case-link", number = number.to_string()),
            _ if self.whither.makes_a_world() => String::new(),
            _ => t!("case-link-unused"),
        }
    }

    /// This page with one more field. A relay's own game must be named again.
    pub(super) fn link_with(&self, name: &str, value: &str) -> String {
        let Address { page, relay, game, .. } = &self.address;
        let mut fields = form_urlencoded::Serializer::new(String::new());
        if let Some(game) = game {
            fields.extend_pairs(relay.as_deref().map(|relay| ("relay", relay)));
            fields.append_pair("game", game);
        }
        format!("{page}#{}", fields.append_pair(name, value).finish())
    }
}
