//! The audit of force: whether each attack went as far as was chosen, and no further.

use std::collections::{BTreeMap, BTreeSet};

use unscripted_core::Force;
use unscripted_core::numbers::PLIGHT_TICKS;

use crate::audit::Act;
use crate::log::{Decision, Deed, TICK_MS};
use crate::play::{Done, Play};

const PLIGHT_MS: u64 = PLIGHT_TICKS as u64 * TICK_MS;

/// Someone has yielded, or is down.
struct Plight {
    since_ms: u64,
    is_down: bool,
    cause: Option<u32>,
}

/// An act that its decision explains, and that may do harm.
struct Assault {
    call: u32,
    /// A blow or bolt of the action `attack`, and not one of a game's own actions.
    is_attack: bool,
    is_on_the_beaten: bool,
}

/// What the audit of force has to follow while a log is read.
#[derive(Default)]
pub struct Fights {
    plights: BTreeMap<u32, Plight>,
    assaults: Vec<Done<Assault>>,
}

/// What went beyond a decision. An act is counted under the first of these that fits it.
#[derive(Default)]
pub struct Overreach {
    pub after_a_stray: u32,
    pub after_one_blow: u32,
    pub on_the_beaten: u32,
    pub deaths: u32,
    /// Blows and bolts that landed on someone who was not their decision's target.
    pub strays: u32,
    /// Those of them that were not their decision's first.
    pub further_strays: u32,
}

impl Overreach {
    pub fn acts(&self) -> u32 {
        self.after_a_stray + self.after_one_blow + self.on_the_beaten
    }
}

impl Fights {
    pub fn note_deed(&mut self, ms: u64, who: u32, deed: &Deed) {
        let plight = |is_down| Plight { since_ms: ms, is_down, cause: deed.decision() };
        match (deed.kind.as_str(), deed.target) {
            ("yield", _) => _ = self.plights.insert(who, plight(false)),
            ("down", Some(fallen)) => _ = self.plights.insert(fallen, plight(true)),
            ("death", Some(dead)) => _ = self.plights.remove(&dead),
            ("help-up" | "mend", Some(helped)) => self.end_plight(helped, true),
            _ => {}
        }
    }

    /// Whoever takes up something else has stopped yielding.
    pub fn note_decision(&mut self, who: u32, decision: &Decision) {
        if !["continue", "stay", "yield"].contains(&decision.action.as_str()) {
            self.end_plight(who, false);
        }
    }

    pub fn note_players_act(&mut self, who: u32, act: Act) {
        if !matches!(act, Act::Line(_) | Act::Once("yield")) {
            self.end_plight(who, false);
        }
    }

    pub fn note_traced_act(&mut self, ms: u64, who: u32, call: u32, act: Act) {
        // A blow's deeds are logged before its act, so the one that fells finds its victim down.
        let lasts = |plight: &Plight| {
            ms < plight.since_ms.saturating_add(PLIGHT_MS)
                && (plight.since_ms, plight.cause) != (ms, Some(call))
        };
        let (is_attack, is_on_the_beaten) = match act {
            Act::Attack(victim) => (true, self.plights.get(&victim).is_some_and(lasts)),
            Act::Once(_) => (false, false),
            _ => return,
        };
        self.assaults.push(Done { ms, who, what: Assault { call, is_attack, is_on_the_beaten } });
    }

    fn end_plight(&mut self, who: u32, is_down: bool) {
        if self.plights.get(&who).is_some_and(|plight| plight.is_down == is_down) {
            self.plights.remove(&who);
        }
    }

    /// The first release names no deed's cause, so there it is its doer's latest assault.
    fn cause_of(&self, deed: &Done<Deed>) -> Option<u32> {
        if !deed.what.cause.is_null() {
            return deed.what.decision();
        }
        let so_far = &self.assaults[..self.assaults.partition_point(|it| it.ms <= deed.ms)];
        so_far.iter().rfind(|it| it.who == deed.who).map(|it| it.what.call)
    }
}

/// Looks only at what is otherwise traced, so that nothing is counted twice.
pub fn overreach(play: &Play) -> Overreach {
    let mut found = Overreach::default();
    let mut strayed_ms = BTreeMap::new();
    for deed in play.deeds.iter().filter(|deed| !play.is_player(deed.who)) {
        let Some(id) = play.fights.cause_of(deed) else { continue };
        let call = play.calls.get(&id).filter(|_| play.is_traced(deed.who, &deed.what));
        let Some(decided) = call.and_then(|call| call.choices().next()) else { continue };
        let is_chosen = deed.what.target == decided.target;
        match deed.what.kind.as_str() {
            "death" => {
                let is_meant = is_chosen && decided.decision.force() == Force::ToTheDeath;
                found.deaths += u32::from(!is_meant);
            }
            "down" => {}
            _ if deed.what.attack && !is_chosen && decided.target.is_some() => {
                found.strays += 1;
                found.further_strays += u32::from(strayed_ms.contains_key(&id));
                strayed_ms.entry(id).or_insert(deed.ms);
            }
            _ => {}
        }
    }
    let mut have_struck = BTreeSet::new();
    for Done { ms, what, .. } in play.fights.assaults.iter().filter(|it| it.what.is_attack) {
        let decided = play.calls.get(&what.call).and_then(|call| call.choices().next());
        let is_first = have_struck.insert(what.call);
        match decided.map(|decided| decided.decision.force()) {
            _ if strayed_ms.get(&what.call).is_some_and(|strayed| strayed < ms) => {
                found.after_a_stray += 1;
            }
            Some(Force::OneBlow) if !is_first => found.after_one_blow += 1,
            Some(Force::UntilTheyYield) if what.is_on_the_beaten => found.on_the_beaten += 1,
            _ => {}
        }
    }
    found
}
