//! What each person saw and heard, from where they were.

use super::crime::SpotId;
use super::past::{Night, Noticed, Stay};
use super::streets::{Streets, View};

/// Of those who went by on some secret business, anyone recalls this many. Ordinary comings and
/// goings are forgotten.
const PASSERS_RECALLED: usize = 2;

/// Where someone is in one hour.
#[derive(Clone, Copy)]
struct Position {
    who: usize,
    stay: Stay,
    spot: SpotId,
    came_from: SpotId,
    /// They are on their way to or from something that they hide.
    is_furtive: bool,
}

/// One person's eyes and ears, for one hour.
struct Watch<'a, 'b> {
    streets: &'a mut Streets<'b>,
    me: Position,
    glimpses: &'a Glimpses,
}

/// What the dark lets people make out.
#[derive(Clone)]
pub(super) struct Glimpses {
    /// The signs that the culprit's mask does not hide.
    pub of_the_culprit: Vec<usize>,
    /// For each of the cast, a number that says which of a figure's signs they happen to see.
    pub glances: Vec<usize>,
}

/// For each of the cast, all that reached them, in order.
pub(super) fn noticed(
    night: &Night,
    streets: &mut Streets,
    glimpses: &Glimpses,
) -> Vec<Vec<(usize, Noticed)>> {
    let crime = streets.crime;
    let mut noticed = vec![vec![]; crime.homes.len()];
    let mut passers = vec![0; crime.homes.len()];
    for hour in 0..crime.hours.len() {
        let position = |who| Position {
            who,
            stay: night.stays[who][hour],
            spot: night.spot(crime, who, hour),
            came_from: night.spot_before(crime, who, hour),
            is_furtive: night.is_secret(crime, who, hour)
                || (hour > 0 && night.is_secret(crime, who, hour - 1)),
        };
        let everyone: Vec<Position> = crime.cast().iter().map(position).collect();
        let is_noisy = everyone[night.culprit].stay == Stay::AtTheScene
            && !crime.ways[night.way].noise.is_empty();
        for &me in &everyone {
            // A noise that carries so far wakes a sleeper too.
            if is_noisy && me.who != night.culprit && streets.carries(crime.scene, me.spot) {
                noticed[me.who].push((hour, Noticed::Noise));
            }
            if me.stay == Stay::Bed {
                continue;
            }
            let mut watch = Watch { streets, me, glimpses };
            for &other in &everyone {
                let Some(seen) = watch.notice(other) else { continue };
                let is_a_passer = matches!(seen, Noticed::Passed(..) | Noticed::Figure(..));
                passers[me.who] += usize::from(is_a_passer);
                if !is_a_passer || passers[me.who] <= PASSERS_RECALLED {
                    noticed[me.who].push((hour, seen));
                }
            }
        }
    }
    noticed
}

impl Watch<'_, '_> {
    fn notice(&mut self, other: Position) -> Option<Noticed> {
        let Self { streets, me, .. } = self;
        if other.who == me.who {
            None
        } else if streets.view(me.spot, other.spot) == View::Face {
            Some(Noticed::Stayed(other.who))
        } else if streets.is_indoors(me.spot) {
            let is_here = |spot| streets.view(me.spot, spot) == View::Face;
            if is_here(streets.crime.homes[other.who]) {
                Some(Noticed::Out(other.who))
            } else if is_here(other.came_from) {
                None
            } else {
                // Only a room with two doors is passed through.
                self.passer(other)
            }
        } else {
            self.passer(other)
        }
    }

    fn passer(&mut self, other: Position) -> Option<Noticed> {
        // Those who have just spent an hour together do not remark on each other's leaving.
        let have_parted =
            other.came_from == self.me.came_from && !other.stay.is_a_step_of_the_crime();
        if other.came_from == other.spot || !other.is_furtive || have_parted {
            return None;
        }
        let passage = self.streets.passage(other.came_from, other.spot, self.me.spot);
        let unmasked = self.one_of(&self.glimpses.of_the_culprit);
        Some(match (passage.view, other.stay) {
            (View::Nothing, _) => return None,
            (_, Stay::AtTheScene) => Noticed::Prowler(unmasked, passage.toward),
            (_, Stay::Hiding) => Noticed::Laden(unmasked, passage.toward),
            (View::Face, _) => Noticed::Passed(other.who, passage.toward),
            (View::Figure, _) => Noticed::Figure(self.sign_of(other.who), passage.toward),
        })
    }

    fn one_of(&self, signs: &[usize]) -> Option<usize> {
        let which = self.glimpses.glances[self.me.who].checked_rem(signs.len())?;
        Some(signs[which])
    }

    fn sign_of(&self, who: usize) -> Option<usize> {
        let signs = self.streets.crime.signs.iter().enumerate();
        let showing = signs.filter(|(_, sign)| sign.trace.is_none() && sign.people.has(who));
        self.one_of(&showing.map(|(position, _)| position).collect::<Vec<_>>())
    }
}
