//! Drawing a night, and then drawing parts of it again until it is fair.

use super::crime::{Crime, People};
use super::judging::{LOOKALIKES, Unfair, faults};
use super::noticing::{Glimpses, noticed};
use super::past::{Night, Stay};
use super::streets::Streets;
use crate::Map;
use crate::dice::Dice;

/// After this many changes, a night is given up for a new one.
const CHANGES_PER_NIGHT: u32 = 100;
/// The culprit, the way and the hiding place stay the same for this many nights, so that one who
/// is hard to make a fair case for is not rare.
const NIGHTS_PER_PLOT: u32 = 8;
const PLOTS_LIMIT: u32 = 6;
const ERRANDS_EACH: usize = 2;
const LONGEST_ERRAND_HOURS: usize = 3;
/// It is shared out evenly among one to four signs.
const GLANCES: usize = 12;
const STEPS: [Stay; 3] = [Stay::Fetching, Stay::AtTheScene, Stay::Hiding];

/// Who did it, how, and where they hid the loot.
#[derive(Clone, Copy)]
pub(crate) struct Plot {
    pub culprit: usize,
    pub way: usize,
    pub cache: usize,
}

pub(crate) struct Drawn {
    /// None if no night was fair.
    pub night: Option<Night>,
    /// What was still wrong with those that were given up.
    pub faults: Vec<Unfair>,
}

/// A night that is being drawn.
struct Draft {
    night: Night,
    glimpses: Glimpses,
    faults: Vec<Unfair>,
}

struct Drawing<'a> {
    crime: &'a Crime,
    streets: Streets<'a>,
    dice: Dice,
}

pub(crate) fn draw(crime: &Crime, map: &Map, number: u32) -> Drawn {
    draw_with(crime, map, number, &|plot| plot)
}

/// `fix` can change each plot as it is drawn.
pub(crate) fn draw_with(
    crime: &Crime,
    map: &Map,
    number: u32,
    fix: &dyn Fn(Plot) -> Plot,
) -> Drawn {
    let streets = Streets::new(crime, map);
    let mut drawing = Drawing { crime, streets, dice: Dice::new(number.into()) };
    let mut faults = vec![];
    for _ in 0..PLOTS_LIMIT {
        let plot = fix(Plot {
            culprit: crime.suspects[drawing.pick(crime.suspects.len())].who,
            way: drawing.pick(crime.ways.len()),
            cache: drawing.pick(crime.caches.len()),
        });
        for _ in 0..NIGHTS_PER_PLOT {
            let draft = drawing.night(plot, number);
            if draft.faults.is_empty() {
                return Drawn { night: Some(draft.night), faults };
            }
            faults.extend(draft.faults);
        }
    }
    Drawn { night: None, faults }
}

impl Drawing<'_> {
    fn pick(&mut self, among: usize) -> usize {
        self.dice.roll(0..=among as u32 - 1) as usize
    }

    /// A change is kept unless it makes the night less fair.
    fn night(&mut self, Plot { culprit, way, cache }: Plot, number: u32) -> Draft {
        let crime = self.crime;
        let cast = crime.homes.len();
        let mut stays = vec![vec![Stay::Bed; crime.hours.len()]; cast];
        let first = self.pick(crime.hours.len() - STEPS.len() + 1);
        stays[culprit][first..first + STEPS.len()].copy_from_slice(&STEPS);
        let shown = self.signs_to_show(culprit).into_iter();
        let (traces, of_the_culprit) = shown.partition(|&sign| crime.signs[sign].trace.is_some());
        let night = Night { number, culprit, way, cache, traces, stays, noticed: vec![] };
        let glimpses = Glimpses { of_the_culprit, glances: vec![0; cast] };
        let mut draft = Draft { night, glimpses, faults: vec![] };
        self.redraw(&mut draft, crime.cast());
        for _ in 0..CHANGES_PER_NIGHT {
            if draft.faults.is_empty() {
                break;
            }
            let night = Night {
                noticed: vec![],
                traces: draft.night.traces.clone(),
                stays: draft.night.stays.clone(),
                ..draft.night
            };
            let mut changed = Draft { night, glimpses: draft.glimpses.clone(), faults: vec![] };
            let first = match draft.faults[self.pick(draft.faults.len())] {
                Unfair::Uncleared(who) | Unfair::NoFalseTrail(who) if self.pick(2) == 0 => who,
                _ => self.pick(cast),
            };
            let some = [first, self.pick(cast)].into_iter().collect();
            self.redraw(&mut changed, some);
            if changed.faults.len() <= draft.faults.len() {
                draft = changed;
            }
        }
        draft
    }

    /// Some people's part of the night, and then all that follows from it.
    fn redraw(&mut self, draft: &mut Draft, people: People) {
        let crime = self.crime;
        let Draft { night, glimpses, .. } = draft;
        for who in people.iter() {
            glimpses.glances[who] = self.pick(GLANCES);
        }
        call_off_errands(crime, night, people);
        self.send_on_errands(night, people);
        night.noticed = noticed(night, &mut self.streets, glimpses);
        draft.faults = faults(night, &self.streets);
    }

    /// The culprit's signs in any order, less each that would leave too few lookalikes.
    fn signs_to_show(&mut self, culprit: usize) -> Vec<usize> {
        let crime = self.crime;
        let least = if crime.is_short { 0 } else { LOOKALIKES };
        let mut own: Vec<usize> =
            (0..crime.signs.len()).filter(|&sign| crime.signs[sign].people.has(culprit)).collect();
        let mut alike = crime.cast().without(People::only(culprit));
        let mut shown = vec![];
        while let Some(sign) = self.dice.draw(&mut own) {
            let still_alike = alike & crime.signs[sign].people;
            if still_alike.iter().count() >= least {
                alike = still_alike;
                shown.push(sign);
            }
        }
        shown
    }

    /// An errand that is run together takes the others along, if they are free.
    fn send_on_errands(&mut self, night: &mut Night, people: People) {
        let mut outings = vec![];
        for (position, errand) in self.crime.errands.iter().enumerate() {
            let mut going = errand.people.iter().filter(|&who| people.has(who));
            if errand.is_together {
                outings.extend(going.next().map(|_| (position, errand.people)));
            } else {
                outings.extend(going.map(|who| (position, People::only(who))));
            }
        }
        while let Some((errand, going)) = self.dice.draw(&mut outings) {
            let length = 1 + self.pick(LONGEST_ERRAND_HOURS);
            let start = self.pick(self.crime.hours.len() - length + 1);
            let is_free = |who: usize| {
                let stays = &night.stays[who];
                let outings = stays.chunk_by(|one, next| one == next);
                outings.filter(|it| matches!(it[0], Stay::Errand(_))).count() < ERRANDS_EACH
                    && stays[start..start + length].iter().all(|&stay| stay == Stay::Bed)
            };
            if going.iter().all(is_free) {
                for who in going.iter() {
                    night.stays[who][start..start + length].fill(Stay::Errand(errand));
                }
            }
        }
    }
}

/// Whoever was to go together with one of these stays in bed too.
fn call_off_errands(crime: &Crime, night: &mut Night, people: People) {
    for (who, stays) in night.stays.iter_mut().enumerate() {
        for stay in stays {
            let Stay::Errand(errand) = *stay else { continue };
            let errand = &crime.errands[errand];
            let has_lost_company =
                errand.is_together && errand.people.iter().any(|it| people.has(it));
            if people.has(who) || has_lost_company {
                *stay = Stay::Bed;
            }
        }
    }
}
