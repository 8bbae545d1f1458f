//! Whether a night makes a fair case, and if not, how far it is from one.

use super::crime::Crime;
use super::past::{Night, Noticed, Stay};
use super::solving::{Clues, OwnWord};
use super::streets::{Streets, View};

/// A fair case takes at least so many facts, from so many people and things.
const LEAST: [usize; 2] = [4, 3];
const LEAST_IF_SHORT: [usize; 2] = [2, 2];
/// So many innocent people have every sign that the culprit showed. Otherwise a case would end
/// with the first few glimpses, and nobody's alibi would matter.
pub(super) const LOOKALIKES: usize = 2;

/// Something that keeps a night from being used.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Unfair {
    /// Someone stood by as the culprit worked.
    Watched,
    /// Nobody saw which way the loot went.
    NoLead,
    /// Nobody can say that the culprit was out of bed.
    NoLieToCatch,
    /// Nobody who looks like the culprit has those hours to lie about. This is one who might.
    NoFalseTrail(usize),
    /// This person cannot be told from the culprit.
    Uncleared(usize),
    /// Too few facts, or too few people and things, give the culprit away.
    TooEasy,
}

/// Whether someone was so near that the culprit would have waited, or been known.
fn is_watched(night: &Night, streets: &Streets) -> bool {
    let crime = streets.crime;
    let culprit = night.culprit;
    let view = |who: usize, hour: usize, spot| match night.stays[who][hour] {
        stay if who == culprit || stay == Stay::Bed => View::Nothing,
        _ => streets.view(night.spot(crime, who, hour), spot),
    };
    let has_an_eye_on = |who, hour, spot| view(who, hour, spot) == View::Face;
    let is_seen_at_work = |who: usize, hour: usize| {
        let came_from = night.spot_before(crime, culprit, hour);
        let is_seen_setting_out = || {
            !streets.is_indoors(came_from)
                && has_an_eye_on(who, hour - 1, came_from)
                && has_an_eye_on(who, hour, came_from)
        };
        let at_work = view(who, hour, night.spot(crime, culprit, hour));
        match night.stays[culprit][hour] {
            Stay::AtTheScene => at_work == View::Face || is_seen_setting_out(),
            // A short crime's map may have no corner that is out of everyone's sight.
            Stay::Hiding if crime.is_short => at_work == View::Face,
            Stay::Hiding => at_work != View::Nothing,
            _ => false,
        }
    };
    let hours = 0..crime.hours.len();
    crime.cast().iter().any(|who| hours.clone().any(|hour| is_seen_at_work(who, hour)))
}

/// Whether someone can contradict a culprit who claims to have been in bed while the crime was done.
fn has_a_lie_to_catch(night: &Night, crime: &Crime) -> bool {
    let culprit = night.culprit;
    let contradicts = |&(hour, noticed): &(usize, Noticed)| match noticed {
        Noticed::Passed(who, _) => who == culprit,
        Noticed::Stayed(who) => {
            who == culprit
                && night.stays[who][hour] == Stay::Fetching
                && night.spot(crime, who, hour) != crime.homes[who]
        }
        Noticed::Out(who) => who == culprit && night.stays[who][hour].is_a_step_of_the_crime(),
        _ => false,
    };
    night.noticed.iter().flatten().any(contradicts)
}

/// Whether someone has only secrets, or their bed, to show for the hours of the crime.
fn has_those_hours_to_hide(night: &Night, crime: &Crime, who: usize) -> bool {
    let is_of_the_crime =
        |&hour: &usize| matches!(night.stays[night.culprit][hour], Stay::AtTheScene | Stay::Hiding);
    let hours = (0..crime.hours.len()).filter(is_of_the_crime);
    let mut abroad = hours.filter(|&hour| night.stays[who][hour] != Stay::Bed).peekable();
    abroad.peek().is_some() && abroad.all(|hour| night.is_secret(crime, who, hour))
}

/// None if it is fair. The fewer there are, the nearer it is: someone who is cleared only as long
/// as nobody else lies counts once, and someone who is not cleared at all counts twice.
pub(super) fn faults(night: &Night, streets: &Streets) -> Vec<Unfair> {
    let crime = streets.crime;
    if is_watched(night, streets) {
        // It counts for many, since nothing else makes up for it.
        return vec![Unfair::Watched; crime.homes.len()];
    }
    let has_a_lead = night.noticed.iter().flatten().any(|(_, it)| matches!(it, Noticed::Laden(..)));
    let clues = Clues::of(crime, night, OwnWord::Doubted);
    let mut faults = vec![];
    faults.extend((!has_a_lead).then_some(Unfair::NoLead));
    faults.extend((!has_a_lie_to_catch(night, crime)).then_some(Unfair::NoLieToCatch));
    faults.extend(clues.uncleared().iter().map(Unfair::Uncleared));
    if !crime.is_short {
        faults.extend(clues.uncleared_with_one_liar().iter().map(Unfair::Uncleared));
        let lookalikes = clues.lookalikes(crime);
        faults.extend((lookalikes.iter().count()..LOOKALIKES).map(|_| Unfair::TooEasy));
        if !lookalikes.iter().any(|who| has_those_hours_to_hide(night, crime, who)) {
            faults.extend(lookalikes.iter().next().map(Unfair::NoFalseTrail));
        }
    }
    let [facts, sources] = if crime.is_short { LEAST_IF_SHORT } else { LEAST };
    // This takes the longest to find out.
    let is_too_easy = || {
        let clues = Clues::of(crime, night, OwnWord::Trusted);
        clues.fewest_sources(sources - 1).is_some() || clues.fewest_facts(facts - 1).is_some()
    };
    if faults.is_empty() && is_too_easy() {
        faults.push(Unfair::TooEasy);
    }
    faults
}
