//! `hooks`. The released rules implement every method of `Rules`, and so pin their types.

use std::collections::BTreeMap;
use std::fmt::Debug;

use serde_json::Value;
use unscripted_core::hooks::{Deed, Nature, Order, PlainRules, Rules, Vocabulary};
use unscripted_core::protocol::Aim;
use unscripted_core::{PersonId, Tile, Voice};

use super::Auto;

/// Only `state` had to be written, and rules did not have to be `Sync`.
struct Least(std::cell::Cell<u32>);

impl Rules for Least {
    fn state(&self) -> Value {
        self.0.get().into()
    }
}

implement!(PlainRules: Copy + Debug + Default + Rules);
implement!(Vocabulary: Clone + Debug + Default + PartialEq);
implement!(Order: Clone + Debug + PartialEq);
implement!(Nature: Copy + Debug + Eq);
implement!(Deed: Clone + Debug);

typed! {
    Box::new(Least(0.into())) => Box<dyn Rules>;
    |rules| Box::new(rules) => fn(Box<dyn Rules>) -> Box<dyn Send>;
    [Nature::Aimed, Nature::Attack, Nature::Aid] => [Nature; 3];
    Deed::new => fn(&str, PersonId, String) -> Deed;
    Deed::new => fn(&str, PersonId, &'static str) -> Deed;
    Deed::on => fn(Deed, PersonId, Nature) -> Deed;
    Deed::at => fn(Deed, Tile) -> Deed;
    Deed::amount => fn(Deed, u32) -> Deed;
    Deed::noise => fn(Deed, Voice, String) -> Deed;
    Deed::noise => fn(Deed, Voice, &'static str) -> Deed;
    Deed::only_felt => fn(Deed) -> Deed;
}

fields!(Vocabulary { actions: Vec<String>, fields: BTreeMap<String, Vec<String>> });
fields!(Order { who: PersonId, action: String, fields: BTreeMap<String, String>, aim: Option<Aim> });
