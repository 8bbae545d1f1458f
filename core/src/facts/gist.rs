//! What a character knows or means to do, for a page to word in any language. It has less detail
//! than the English of a prompt.

use unscripted_mind::inner::{Named, Party, Speech, Unsaid};

use super::kinds::{
    Activity, DeedKind, Fact, Killer, Meeting, Noise, Outcome, TrialCall, WorldFact,
};
use crate::protocol::{Event, Hunger, Testimony};
use crate::trace::Gist;
use crate::{PersonId, Voice};

impl Gist {
    pub(crate) fn note(kind: &'static str, about: Option<PersonId>, what: &str) -> Self {
        Self::Note { kind, about, what: what.into() }
    }

    /// Of a fact that `me` knows.
    pub(crate) fn of(fact: &Fact, me: PersonId) -> Self {
        match fact {
            Fact::Speech(Speech { speaker, to, loudness, words, .. }) => {
                let voice = Some(Voice::of(*loudness));
                let words = Some(words.clone());
                Self::Deed(Event { voice, words, ..event("speech", speaker, to, me) })
            }
            Fact::Noted(note) | Fact::Heard { note, .. } => Self::note("noted", None, note),
            Fact::Promised(words) => Self::note("words", None, words),
            Fact::Unsaid(Unsaid::Repeat(words) | Unsaid::Echo(words) | Unsaid::TooLate(words)) => {
                Self::note("unsaid", None, words)
            }
            Fact::World(fact) => of_the_world(fact, me),
            _ => Self::note("failed", None, ""),
        }
    }
}

fn person(party: &Party, me: PersonId) -> Option<PersonId> {
    match party {
        Party::Me => Some(me),
        Party::Unknown => None,
        Party::Other(Named(id, _)) => Some(*id),
    }
}

/// A memory keeps neither when and where a deed was done, nor how much harm it did.
fn event(kind: &str, actor: &Party, target: &Option<Party>, me: PersonId) -> Event {
    Event {
        tick: 0,
        deed: None,
        kind: kind.into(),
        actor: person(actor, me),
        target: target.as_ref().and_then(|target| person(target, me)),
        at: None,
        voice: None,
        words: None,
        amount: 0,
        particulars: None,
        testimony: None,
    }
}

fn of_the_world(fact: &WorldFact, me: PersonId) -> Gist {
    let plain = |kind| Gist::note(kind, None, "");
    let about = |kind, Named(id, _): &Named| Gist::note(kind, Some(*id), "");
    match fact {
        WorldFact::Deed { kind: DeedKind::Charge { accused }, actor, .. } => {
            Gist::note("charge", person(actor, me), accused)
        }
        WorldFact::Deed { kind: DeedKind::Speech, actor: speaker, .. }
        | WorldFact::UnheardTalk { speaker, .. } => Gist::note("unheard", person(speaker, me), ""),
        WorldFact::Deed { kind, actor, target } => {
            let mut deed = event(kind.name(), actor, target, me);
            match kind {
                DeedKind::Vote { guilty } => {
                    deed.testimony = Some(Box::new(Testimony::Vote(guilty.clone())));
                }
                DeedKind::Death | DeedKind::Collapse => deed.target = deed.actor,
                _ => {}
            }
            Gist::Deed(deed)
        }
        WorldFact::Handled { kind, actor, target, particulars } => {
            let particulars = Some(particulars.clone());
            Gist::Deed(Event { particulars, ..event(kind.name(), actor, target, me) })
        }
        WorldFact::Quoted { by, to, whose, words } => Gist::Deed(Event {
            voice: Some(Voice::Normal),
            words: Some(words.clone()),
            testimony: Some(Box::new(Testimony::Quoting(whose.clone()))),
            ..event("speech", by, to, me)
        }),
        WorldFact::Trial(TrialCall::Summons { court, .. }) => Gist::note("summons", None, court),
        WorldFact::Trial(TrialCall::Answer | TrialCall::Speak) => plain("floor"),
        WorldFact::Trial(TrialCall::Vote) => plain("vote"),
        WorldFact::Verdict { convicted: Some(name) } => Gist::note("verdict", None, name),
        WorldFact::Verdict { convicted: None } => plain("no-verdict"),
        WorldFact::Noise(Noise::Knocking) => plain("knocking"),
        WorldFact::Noise(_) | WorldFact::FarShout => plain("noise"),
        WorldFact::CameIntoView(who) => about("came", who),
        WorldFact::LeftView(who, _) => about("left", who),
        WorldFact::TurnedTo(Named(who, _), activity) => of_activity(*who, activity, me),
        WorldFact::WalkedUp(who) => about("walked-up", who),
        WorldFact::InTheWay(who) => about("in-the-way", who),
        WorldFact::Woke(_) | WorldFact::CameBackToLife(_) => plain("woke"),
        WorldFact::GotUp => plain("got-up"),
        WorldFact::Grew(Hunger::Hungry | Hunger::Famished) => plain("hungry"),
        WorldFact::Appointment { with: Named(with, _), place, ended } => {
            Gist::note(if *ended == Meeting::Met { "met" } else { "not-met" }, Some(*with), place)
        }
        WorldFact::WasKilled(Killer::Named(name)) => Gist::note("killed", None, name),
        WorldFact::WasKilled(_) => plain("died"),
        WorldFact::Outcome(outcome) => of_outcome(outcome),
        WorldFact::Sentence(sentence) => Gist::note("words", None, sentence),
    }
}

fn of_activity(who: PersonId, activity: &Activity, me: PersonId) -> Gist {
    let (action, target) = match activity {
        Activity::Doing(words) => return Gist::note("busy", Some(who), words),
        Activity::Attacking(target) => ("attack", person(target, me)),
        Activity::Shielding(charge) => ("protect", person(charge, me)),
        Activity::Dead => ("dead", None),
        Activity::Down => ("down", None),
        Activity::Yielding => ("yield", None),
        Activity::Asleep => ("sleep", None),
        Activity::Working => ("work", None),
        Activity::Searching => ("search", None),
        Activity::ForcingALock => ("force", None),
        Activity::Fleeing => ("flee", None),
    };
    Gist::Doing { who: Some(who), action, target, place: String::new() }
}

fn of_outcome(outcome: &Outcome) -> Gist {
    use Outcome::*;
    match outcome {
        Arrived(place) | SetToWork(place) | Began(place) => Gist::note("arrived", None, place),
        Reached(Named(who, _)) => Gist::note("reached", Some(*who), ""),
        Lost(Named(who, _)) => Gist::note("left", Some(*who), ""),
        Locked(door) => Gist::note("locked", None, door),
        Strolled | WalkedAway | GotAway | StruckOnce | Won(..) | HelpedUp(_) | Done => {
            Gist::note("done", None, "")
        }
        Strayed { .. }
        | NotDown(_)
        | NotPlanned(_)
        | Cornered
        | NoWay(_)
        | LostForGood
        | FoundDead(_)
        | AttackStopped(_)
        | CouldNot { .. } => Gist::note("failed", None, ""),
    }
}
