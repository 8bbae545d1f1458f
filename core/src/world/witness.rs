//! The one door by which a deed becomes what each onlooker perceives or notices.

use super::{Life, PersonId, World};
use crate::mind::{Gravity, Perception};
use crate::numbers::{AIDED_OPINION, SIGHT, WAKING_RANGE};
use crate::protocol::Event;
use crate::text::{capitalised, name_words, quote, words};
use crate::trace::{DeedId, Entry};
use crate::voice::Heard;
use crate::{Tile, Voice};

/// What a deed means for the person it is done to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Nature {
    /// The target must decide about it; others only notice.
    Aimed,
    /// The target and all who see it must decide about it, and judge the attacker.
    Attack,
    /// As `Aimed`, and the target thinks better of the helper.
    Aid,
}

/// Something done, ready for [`World::witness`].
#[derive(Clone, Debug)]
pub struct Deed {
    kind: String,
    text: String,
    pub(super) actor: PersonId,
    pub(super) target: Option<PersonId>,
    nature: Nature,
    at: Option<Tile>,
    pub(super) amount: u32,
    noise: Option<(Voice, String)>,
    speech: Option<(Voice, String)>,
    only_felt: bool,
}

impl Deed {
    /// `kind` names it for players' clients. `text` tells it to characters, in the past tense,
    /// with `{actor}` and `{target}` standing for a name or "you".
    pub fn new(kind: &str, actor: PersonId, text: impl Into<String>) -> Self {
        Self {
            kind: kind.into(),
            text: text.into(),
            actor,
            target: None,
            nature: Nature::Aimed,
            at: None,
            amount: 0,
            noise: None,
            speech: None,
            only_felt: false,
        }
    }

    /// Whom it is done to.
    pub fn on(self, target: PersonId, nature: Nature) -> Self {
        Self { target: Some(target), nature, ..self }
    }

    /// Where it shows, if not where its target or its actor stands.
    pub fn at(self, tile: Tile) -> Self {
        Self { at: Some(tile), ..self }
    }

    /// The health it takes or gives.
    pub fn amount(self, amount: u32) -> Self {
        Self { amount, ..self }
    }

    /// It carries as a voice does. Those who hear it without seeing it are told `text`.
    pub fn noise(self, loudness: Voice, text: impl Into<String>) -> Self {
        Self { noise: Some((loudness, text.into())), ..self }
    }

    /// Only its target is told: for the lasting harm of something that others were told of once.
    pub fn only_felt(self) -> Self {
        Self { only_felt: true, ..self }
    }

    pub(crate) fn speech(
        actor: PersonId,
        to: Option<PersonId>,
        voice: Voice,
        line: String,
    ) -> Self {
        let text = format!("{{actor}} {}{}", voice.past_tense(), to.map_or("", |_| " to {target}"));
        Self { target: to, speech: Some((voice, line)), ..Self::new("speech", actor, text) }
    }
}

/// How much of a deed reaches one onlooker.
struct Glimpse {
    who: PersonId,
    sees: bool,
    /// The actor and the target, as far as this onlooker can tell.
    actor: Option<PersonId>,
    target: Option<PersonId>,
    heard: Option<Heard>,
}

impl World {
    /// Tells a deed, once, to everyone who sees or hears it, and moves their opinions.
    pub fn witness(&mut self, deed: &Deed) {
        let tile_of = |id: Option<PersonId>| Some(self.person(id?)?.tile);
        let (actor_tile, target_tile) = (tile_of(Some(deed.actor)), tile_of(deed.target));
        let shows_at = if deed.speech.is_some() { actor_tile } else { target_tile.or(actor_tile) };
        let Some(at) = deed.at.or(shows_at) else { return };
        self.state.deeds_done += 1;
        let (id, attack) = (DeedId(self.state.deeds_done), deed.nature == Nature::Attack);
        let harm = if deed.nature == Nature::Aid { 0 } else { deed.amount };
        self.record(deed.actor, || Entry::Deed {
            id,
            kind: deed.kind.clone(),
            target: deed.target,
            attack,
            harm,
        });
        let loudness = deed.speech.as_ref().or(deed.noise.as_ref()).map(|(voice, _)| *voice);

        let mut onlookers = self.near(at, loudness.map_or(SIGHT, |voice| voice.range().max(SIGHT)));
        let round_actor = actor_tile.filter(|&tile| tile != at).map(|tile| self.near(tile, SIGHT));
        for who in round_actor.into_iter().flatten() {
            if !onlookers.contains(&who) {
                onlookers.push(who);
            }
        }
        onlookers.retain(|&who| !deed.only_felt || deed.target == Some(who));
        let mut turn = 0;
        for who in onlookers {
            if let Some(glimpse) = self.glimpse(who, deed, at, loudness) {
                self.take_in(id, deed, at, glimpse, &mut turn);
            }
        }
    }

    fn glimpse(
        &mut self,
        who: PersonId,
        deed: &Deed,
        at: Tile,
        loudness: Option<Voice>,
    ) -> Option<Glimpse> {
        if !self.at(who).is_alive() {
            return None;
        }
        let earshot = loudness.map(|voice| (voice, self.earshot(at, self.at(who).tile)));
        let hears = earshot.filter(|(voice, distance)| *distance <= voice.range());
        let feels = deed.actor == who || (deed.target == Some(who) && deed.speech.is_none());
        if self.at(who).life == Life::Asleep && !feels {
            hears.filter(|&(voice, distance)| voice == Voice::Shout || distance <= WAKING_RANGE)?;
            self.wake(
                who,
                if deed.speech.is_some() { "A voice woke you." } else { "A noise woke you." },
            );
        }
        if self.at(who).life == Life::Asleep && deed.target == Some(who) && self.at(who).health > 0
        {
            self.wake(who, "You were jolted awake.");
        }
        let spoken = hears.zip(deed.speech.as_ref());
        let heard = spoken
            .and_then(|((voice, far), (_, line))| voice.carry(line, far, &mut self.state.dice));

        let seen =
            |id: &PersonId| self.person(*id).is_some_and(|p| feels || self.sees(who, p.tile));
        let by_voice = |id: &PersonId| {
            heard.is_some() && self.person(*id).is_some_and(|p| self.at(who).knows(p))
        };
        let actor = Some(deed.actor).filter(|id| seen(id) || by_voice(id));
        let sees = feels || self.sees(who, at) || seen(&deed.actor);
        let target =
            deed.target.filter(|id| if *id == who { sees || heard.is_some() } else { seen(id) });
        // Only a shout is worth telling of when nothing of it is seen or understood.
        let faint = deed.speech.is_some() && heard.is_none() && loudness != Some(Voice::Shout);
        (sees || (hears.is_some() && !faint)).then_some(Glimpse { who, sees, actor, target, heard })
    }

    /// `turn` counts the witnesses of an attack so far.
    fn take_in(&mut self, id: DeedId, deed: &Deed, at: Tile, glimpse: Glimpse, turn: &mut u32) {
        let who = glimpse.who;
        let sentence = self.sentence(deed, &glimpse);
        if let Some(actor) = glimpse.actor.filter(|&actor| actor != who) {
            self.at_mut(who).met.insert(actor);
            match (deed.nature, glimpse.target) {
                (Nature::Attack, Some(victim)) => {
                    self.judge_attack(who, actor, victim);
                    self.hold_against(who, actor, sentence.clone());
                }
                (Nature::Aid, Some(patient)) if patient == who && deed.amount > 0 => {
                    self.shift_opinion(who, actor, AIDED_OPINION);
                }
                _ => {}
            }
        }
        if !self.at(who).is_resident() {
            let event = Event {
                tick: self.now(),
                kind: deed.kind.clone(),
                actor: glimpse.actor,
                target: glimpse.target,
                at: Some(at).filter(|_| glimpse.sees),
                voice: deed.speech.as_ref().map(|(voice, _)| *voice),
                words: glimpse.heard.map(|heard| heard.text),
                amount: if glimpse.sees { deed.amount } else { 0 },
            };
            return self.witnessed.push((who, event));
        }

        let gravity = self.gravity(deed, &glimpse);
        let (now, turn_ticks) = (self.now(), self.state.pace.witness_turn_ticks);
        // Lasting harm is one event, or its ticks would hold the gate shut until it was over.
        if deed.only_felt && self.mind(who).is_some_and(|mind| mind.is_pending(&sentence)) {
            return;
        }
        if gravity.is_some() {
            self.record(who, || Entry::Perceived { deed: id, text: sentence.clone() });
        }
        let Some(mind) = self.mind(who) else { return };
        let worth_keeping =
            if deed.speech.is_some() { glimpse.heard.is_some() } else { glimpse.sees };
        if let Some(gravity) = gravity {
            if gravity == Gravity::Fight {
                mind.wait_turn(*turn * turn_ticks);
                *turn += 1;
            }
            mind.perceive(Perception::new(sentence, gravity, now).about(glimpse.actor).of(id));
        } else {
            if worth_keeping {
                mind.remember(&sentence, now);
            }
            if deed.actor != who {
                mind.notice(sentence, now);
            }
        }
        if let Some(heard) = glimpse.heard.filter(|_| deed.actor != who) {
            mind.hear(heard.text);
        }
    }

    /// How much a deed calls for a decision; none if it can wait for the next.
    fn gravity(&self, deed: &Deed, glimpse: &Glimpse) -> Option<Gravity> {
        let at_me = glimpse.target == Some(glimpse.who);
        if deed.actor == glimpse.who {
            return None;
        }
        if let Some((voice, _)) = &deed.speech {
            let heard = glimpse.heard.as_ref()?;
            let name = name_words(&self.at(glimpse.who).name);
            let named = || words(&heard.text).windows(name.len()).any(|window| window == name);
            if at_me || (deed.target.is_none() && named()) {
                return Some(Gravity::Addressed);
            }
            return (*voice == Voice::Shout && heard.intelligible).then_some(Gravity::Shout);
        }
        match deed.nature {
            Nature::Attack if at_me => Some(Gravity::Harmed),
            Nature::Attack if glimpse.sees => Some(Gravity::Fight),
            _ => at_me.then_some(Gravity::Addressed),
        }
    }

    fn sentence(&self, deed: &Deed, glimpse: &Glimpse) -> String {
        let called = |id: Option<PersonId>| match id {
            Some(id) if id == glimpse.who => "you",
            Some(id) => &self.at(id).name,
            None => "someone",
        };
        let told = deed.text.replace("{actor}", called(glimpse.actor));
        let told = capitalised(&told.replace("{target}", called(glimpse.target)));
        match (&deed.speech, &glimpse.heard, &deed.noise) {
            (Some(_), Some(heard), _) if glimpse.sees => format!("{told}: {}", quote(&heard.text)),
            (Some(_), Some(heard), _) => {
                format!("{told}, from out of sight: {}", quote(&heard.text))
            }
            (Some(_), None, _) if glimpse.sees => match glimpse.target {
                Some(to) => format!(
                    "{} spoke to {}, out of earshot.",
                    called(glimpse.actor),
                    called(Some(to))
                ),
                None => format!("{} spoke, out of earshot.", called(glimpse.actor)),
            },
            (Some(_), None, _) => "Someone shouted, too far off to make out.".into(),
            (None, _, Some((_, noise))) if !glimpse.sees => noise.clone(),
            _ => told,
        }
    }
}
