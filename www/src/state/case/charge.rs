//! The player's own case, from its draft in the jottings.

use unscripted_core::numbers::EXHIBIT_LIMIT;
use unscripted_core::protocol::{Charge, Stage};

use crate::state::State;
use crate::state::story::Slot;
use crate::told::{Text, told};

impl State {
    /// All who live here, and then any other player whom this one has met.
    pub fn accusable(&self) -> Vec<&str> {
        let residents = self.crime.inquiry.iter().flat_map(|inquiry| &inquiry.residents);
        let mut names: Vec<&str> = residents.map(|resident| resident.name.as_str()).collect();
        let me = self.my_name();
        for name in self.cast.names() {
            if *name != me && !names.contains(&name.as_str()) {
                names.push(name);
            }
        }
        names
    }

    /// As it is drafted, without any thing or line that the player no longer has.
    pub fn charge(&self) -> Charge {
        let draft = &self.story.jottings;
        let evidence = self.crime.inquiry.iter().flat_map(|inquiry| &inquiry.evidence);
        let quoted = self.quotable().filter(|(line, _)| draft.has(Slot::Quote(line)));
        let mut charge = Charge::default();
        charge.accused = draft.get(Slot::Accused).into();
        charge.way = draft.get(Slot::Way).into();
        charge.hiding_place = draft.get(Slot::HidingPlace).into();
        charge.words = draft.get(Slot::Argument).into();
        charge.things = evidence.map(|it| it.id).filter(|&id| draft.has(Slot::Thing(id))).collect();
        charge.quotes = quoted.map(|(_, quote)| quote).collect();
        charge
    }

    /// Why the draft cannot be put to the court just now.
    pub fn hindrance_to_charge(&self) -> Option<String> {
        let inquiry = self.crime.inquiry.as_ref()?;
        let charge = self.charge();
        let key = match inquiry.stage {
            Stage::Inquiry | Stage::Summons => "charge-early",
            Stage::Hearing if !inquiry.is_at_court => "charge-away",
            Stage::Hearing if !self.accusable().contains(&charge.accused.as_str()) => {
                "charge-nameless"
            }
            Stage::Hearing if charge.things.len() + charge.quotes.len() > EXHIBIT_LIMIT => {
                "refused-too_many_exhibits"
            }
            Stage::Hearing => return None,
            _ => "charge-late",
        };
        Some(t!(key, place = told(Text::Place, &inquiry.court)))
    }

    pub fn has_charged(&self) -> bool {
        let me = self.my_name();
        self.crime.inquiry.iter().flat_map(|it| &it.charges).any(|charge| charge.by == me)
    }
}
