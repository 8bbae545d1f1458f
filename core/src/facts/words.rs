//! The English for each kind of fact. It goes into prompts, and no rule ever reads it.

use unscripted_mind::inner::{Named, Party, Ties, Worded};

use super::kinds::{
    Activity, DeedKind, Destination, Exit, Killer, Meeting, Noise, Obstacle, Outcome, TrialCall,
    Waking, WorldFact,
};
use crate::Plight;
use crate::protocol::Hunger;
use crate::text::{capitalised, quote};

impl Worded for WorldFact {
    fn in_words(&self, ties: &Ties) -> String {
        match self {
            Self::Deed { kind, actor, target } => {
                let target = target.as_ref().map(|target| target.called(ties));
                capitalised(&kind.in_words(&actor.called(ties), target.as_deref()))
            }
            Self::Handled { kind, actor, target, particulars } => {
                let target = target.as_ref().map(|target| target.called(ties));
                capitalised(&kind.in_words(&actor.called(ties), target.as_deref(), particulars))
            }
            Self::Quoted { by, to, whose, words } => {
                let to = to.as_ref().map_or(String::new(), |to| format!(" to {}", to.called(ties)));
                let by = capitalised(&by.called(ties));
                format!("{by} put{to} what {whose} did say, word for word: {}", quote(words))
            }
            Self::Trial(call) => call.in_words(),
            Self::Verdict { convicted } => verdict_in_words(convicted.as_deref()),
            Self::Noise(Noise::Knocking) => "You heard knocking.".into(),
            Self::Noise(Noise::Forcing) => "You heard a lock being forced, out of sight.".into(),
            Self::Noise(Noise::Accusation) => {
                "You heard someone being accused, out of sight.".into()
            }
            Self::Noise(Noise::Game(wording)) => wording.clone(),
            Self::UnheardTalk { speaker, to: Some(to) } => {
                format!("{} spoke to {}, out of earshot.", speaker.called(ties), to.called(ties))
            }
            Self::UnheardTalk { speaker, to: None } => {
                format!("{} spoke, out of earshot.", speaker.called(ties))
            }
            Self::FarShout => "Someone shouted, too far off to make out.".into(),
            Self::CameIntoView(Named(_, name)) => format!("{name} came into view."),
            Self::LeftView(Named(_, name), exit) => format!("{name} {}.", exit.in_words()),
            Self::TurnedTo(Named(_, name), activity) => {
                format!("{name} is now {}.", activity.in_words())
            }
            Self::WalkedUp(Named(_, name)) => format!("{name} walked up to you."),
            Self::InTheWay(Named(_, name)) => format!("{name} is in your way."),
            Self::Woke(Waking::Morning) => "Morning came and you woke.".into(),
            Self::Woke(Waking::Voice) => "A voice woke you.".into(),
            Self::Woke(Waking::Noise) => "A noise woke you.".into(),
            Self::Woke(Waking::Jolt) => "You were jolted awake.".into(),
            Self::GotUp => "You got back on your feet.".into(),
            Self::Grew(Hunger::Hungry) => "You have grown hungry.".into(),
            Self::Grew(Hunger::Famished) => "You have grown weak with hunger.".into(),
            Self::Appointment { with: Named(_, name), place, ended } => match ended {
                Meeting::Met => format!("You meant to meet {name} at {place}, and {name} is here."),
                Meeting::TheyStayedAway => {
                    format!("You waited at {place} to meet {name}, who did not come.")
                }
                Meeting::IStayedAway => {
                    format!("You meant to meet {name} at {place}, but you did not wait there.")
                }
            },
            Self::WasKilled(killer) => format!("You were killed by {}.", killer.in_words()),
            Self::CameBackToLife(killer) => {
                format!(
                    "You woke at home, alive again after being killed by {}.",
                    killer.in_words()
                )
            }
            Self::Outcome(outcome) => outcome.in_words(),
            Self::Sentence(sentence) => sentence.clone(),
        }
    }

    fn subject(&self) -> String {
        match self {
            Self::Deed { kind, actor, target } => {
                kind.subject(actor.name(), target.as_ref().map_or("", Party::name))
            }
            Self::Handled { kind, actor, target, particulars } => {
                kind.subject(actor.name(), target.as_ref().map_or("", Party::name), particulars)
            }
            Self::WalkedUp(Named(_, name))
            | Self::InTheWay(Named(_, name))
            | Self::Outcome(
                Outcome::Arrived(name)
                | Outcome::Locked(name)
                | Outcome::Reached(Named(_, name))
                | Outcome::Lost(Named(_, name))
                | Outcome::FoundDead(Named(_, name))
                | Outcome::NoWay(Destination::Place(name) | Destination::Person(Named(_, name)))
                | Outcome::CouldNot { why: Obstacle::NotHere(name), .. },
            ) => name.clone(),
            Self::Quoted { by, whose, words, .. } => format!("{} {whose} {words}", by.name()),
            Self::Verdict { convicted } => {
                format!("{} trial guilty", convicted.as_deref().unwrap_or(""))
            }
            Self::Appointment { with: Named(_, name), place, .. } => format!("{name} {place} meet"),
            Self::WasKilled(killer) | Self::CameBackToLife(killer) => match killer {
                Killer::Named(name) => format!("{name} killed"),
                Killer::Oneself | Killer::Gone => "killed".into(),
            },
            // Nothing else says what these are about, and talk must still be able to recall them.
            Self::Noise(Noise::Game(words)) | Self::Sentence(words) => words.clone(),
            _ => String::new(),
        }
    }
}

pub(crate) fn verdict_in_words(convicted: Option<&str>) -> String {
    format!("The trial found {} guilty.", convicted.unwrap_or("nobody"))
}

impl TrialCall {
    fn in_words(&self) -> String {
        match self {
            Self::Summons { court, question } => format!(
                "The bell calls everyone to {court} now, for the trial: {} Only those who go there \
                 are heard, and vote.",
                quote(question)
            ),
            Self::Answer => "You stand accused, and all wait for your answer.".into(),
            Self::Speak => {
                "All turn to you. You may say what you know, or question the accuser or the accused.".into()
            }
            Self::Vote => "The hearing is over, and it is time to vote.".into(),
        }
    }
}

impl DeedKind {
    /// Each of the two is a name, "you" or "someone". A deed that was done to nobody has no `aimed_at`.
    fn in_words(&self, actor: &str, aimed_at: Option<&str>) -> String {
        let target = aimed_at.unwrap_or("someone");
        match self {
            Self::Speech => format!("{actor} spoke."),
            Self::Blow => format!("{actor} struck {target}."),
            Self::Killing => format!("{actor} killed {target}."),
            Self::Death => format!("{actor} died."),
            Self::Revival => format!("{actor} rose from the dead."),
            Self::Felling => format!("{actor} beat {target} to the ground."),
            Self::Collapse => format!("{actor} collapsed."),
            Self::Yield if aimed_at.is_some() => format!("{actor} yielded to {target}."),
            Self::Yield => format!("{actor} yielded."),
            Self::HelpUp => format!("{actor} helped {target} up."),
            Self::Protect => format!("{actor} stepped in to shield {target}."),
            Self::Accusation { question } => {
                format!("{actor} publicly accused {target}, in answer to {}", quote(question))
            }
            Self::Charge { accused } => format!("{actor} charged {accused} with the crime."),
            Self::Vote { guilty } => {
                format!("{actor} voted {} guilty.", guilty.as_deref().unwrap_or("nobody"))
            }
            Self::WithThings(kind) => kind.in_words(actor, aimed_at, &Default::default()),
            Self::Game { wording, .. } => {
                wording.replace("{actor}", actor).replace("{target}", target)
            }
        }
    }

    /// The names in it, and the word by which people speak of such a deed.
    fn subject(&self, actor: &str, target: &str) -> String {
        let word = match self {
            Self::Blow => "struck",
            Self::Killing => "killed",
            Self::Felling => "beat",
            Self::Protect => "shield",
            Self::Accusation { question } => question,
            Self::Game { .. } => return self.in_words(actor, Some(target)),
            _ => self.name(),
        };
        format!("{actor} {target} {word}")
    }
}

impl Exit {
    fn in_words(&self) -> String {
        match self {
            Self::Into(place) => format!("went into {place}"),
            Self::Indoors => "went indoors".into(),
            Self::Outdoors => "went outside".into(),
            Self::Unseen => "is no longer in sight".into(),
        }
    }
}

impl Activity {
    /// The end of "They are …".
    pub fn in_words(&self) -> String {
        match self {
            Self::Attacking(target) => format!("attacking {}", target.called(&[])),
            Self::Shielding(charge) => format!("shielding {}", charge.called(&[])),
            Self::Dead => "lying dead".into(),
            Self::Down => "lying beaten".into(),
            Self::Yielding => "yielding".into(),
            Self::Asleep => "asleep".into(),
            Self::Doing(doing) => format!("busy with {}", quote(doing)),
            Self::Working => "at work".into(),
            Self::Searching => "searching".into(),
            Self::ForcingALock => "forcing a lock".into(),
            Self::Fleeing => "running away".into(),
        }
    }
}

impl Killer {
    fn in_words(&self) -> &str {
        match self {
            Self::Oneself => "your own doing",
            Self::Gone => "someone",
            Self::Named(name) => name,
        }
    }
}

impl Outcome {
    fn in_words(&self) -> String {
        match self {
            Self::Arrived(place) => format!("You arrived at {place}."),
            Self::Reached(Named(_, name)) => format!("You reached {name}."),
            Self::SetToWork(place) => format!("You set to work at {place}."),
            Self::Strolled => "You finished your stroll.".into(),
            Self::WalkedAway => "You walked away.".into(),
            Self::GotAway => "You got clear away.".into(),
            Self::StruckOnce => "You dealt your blow.".into(),
            Self::Strayed { onto: Named(_, name) } => {
                format!("You hit {name}, which you had not meant to, and you stopped.")
            }
            Self::Won(Named(_, name), Plight::Yielding) => {
                format!("You stopped, as {name} has yielded.")
            }
            Self::Won(Named(_, name), Plight::Down) => format!("You stopped, as {name} is down."),
            Self::HelpedUp(Named(_, name)) => format!("{name} is on their feet again."),
            Self::NotDown(Named(_, name)) => format!("{name} needs no helping up."),
            Self::Began(place) => format!("You came to {place}, as you had planned."),
            Self::NotPlanned(why) => {
                format!("A step was left out of your day: {}.", why.in_words())
            }
            Self::Done => "That is done.".into(),
            Self::Locked(door) => format!("You found {door} locked, and have no key."),
            Self::Cornered => "You are cornered and cannot flee.".into(),
            Self::NoWay(destination) => format!("You found no way to {}.", destination.in_words()),
            Self::Lost(Named(_, name)) => format!("You lost {name}."),
            Self::LostForGood => "You lost the one you were after.".into(),
            Self::FoundDead(Named(_, name)) => format!("You stopped, as {name} is dead."),
            Self::AttackStopped(refusal) => format!("Your attack stopped: {refusal}."),
            Self::CouldNot { action, why } => {
                format!("You could not {action}: {}.", why.in_words())
            }
        }
    }
}

impl Destination {
    /// The end of "You found no way to …".
    fn in_words(&self) -> &str {
        match self {
            Self::Place(name) | Self::Person(Named(_, name)) => name,
            Self::Thing => "reach it",
            Self::Bed => "your bed",
            Self::Spot => "go on",
            Self::Anywhere => "stroll",
            Self::Away => "walk away",
        }
    }
}

impl Obstacle {
    fn in_words(&self) -> String {
        match self {
            Self::NoWorkplace => "you have no workplace".into(),
            Self::NamedNowhere => "you named nowhere to go".into(),
            Self::NamedNobody => "you named no person".into(),
            Self::NamedNoHour => "you named no hour that is still to come".into(),
            Self::NamedNoThing => "you named no thing".into(),
            Self::NotCarrying(words) => format!("you are not carrying {}", quote(words)),
            Self::NoSuchThing(words) => {
                format!("you see no {}; name a place to fetch it from, or search", quote(words))
            }
            Self::NotSeenThere(words) => {
                format!("you do not see {} there; ask for it, or search first", quote(words))
            }
            Self::NamedNoPrice => {
                "give one kind of thing for so many of another, as in \"a loaf for 2 coins\"".into()
            }
            Self::WhichWay => "choose lock or unlock".into(),
            Self::Unclear(names) => format!("say which you mean, {}", names.join(" or ")),
            Self::NotItsKey => "that is not its key; to force a lock, attack it".into(),
            Self::UsedOnAnother => "give it to them, or to have it yourself, name no target".into(),
            Self::NotHere(name) => format!("there is no {} here", quote(name)),
            Self::NotToBeFound(name) => format!("{name} is not in sight, so name a place to look"),
            Self::Refused(refusal) => refusal.to_string(),
        }
    }
}
