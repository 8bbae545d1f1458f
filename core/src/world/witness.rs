//! The one door by which a deed becomes what each onlooker perceives or notices.

use super::{Deed, Life, Nature, PersonId, World};
use crate::mind::{Gravity, Perception, Recollection, Salience, Watched, Weight};
use crate::numbers::{AIDED_OPINION, FRIEND_OPINION, SIGHT, WAKING_RANGE};
use crate::protocol::Event;
use crate::text::{capitalised, mentions, quote};
use crate::trace::{DeedId, Entry};
use crate::voice::Heard;
use crate::{Tile, Voice};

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
        let (sentence, gravity) =
            (self.sentence(deed, &glimpse, false), self.gravity(deed, &glimpse));
        // By the ties that the onlooker had until now.
        let with_ties = gravity.map(|_| self.sentence(deed, &glimpse, true));
        let is_new_fight = self.judge(deed, &glimpse, &sentence);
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

        // Lasting harm is one event, or its ticks would hold the gate shut until it was over.
        if deed.only_felt && self.mind(who).is_some_and(|mind| mind.is_pending(&sentence)) {
            return;
        }
        let (now, tempo) = (self.now(), self.tempo());
        let salience = self.salience(deed, gravity, is_new_fight);
        let wakes_gate = gravity.filter(|_| deed.turn <= tempo.talk_turns);
        if wakes_gate.is_some() {
            self.record(who, || Entry::Perceived { deed: id, text: sentence.clone() });
        }
        let Some(mind) = self.mind(who) else { return };
        let weight = match (salience, gravity) {
            (Salience::Struck, _) => Some(Weight::Suffered),
            (Salience::Witnessed, _) => Some(Weight::Seen),
            (_, Some(_)) if deed.public => Some(Weight::Seen),
            (_, Some(Gravity::Addressed)) => Some(Weight::Told),
            _ => None,
        };
        if let Some(weight) = weight {
            mind.long_memory.keep(Recollection {
                text: sentence.clone(),
                at: now,
                about: glimpse.actor,
                weight,
            });
        }
        if let Some(actor) =
            glimpse.actor.filter(|_| matches!(gravity, Some(Gravity::Addressed | Gravity::Harmed)))
        {
            mind.is_newly_met(actor, now);
            mind.talk.answered_by(actor);
        }
        if let Some(gravity) = wakes_gate {
            if gravity == Gravity::Fight {
                mind.wait_turn(*turn * tempo.witness_turn_ticks);
                *turn += 1;
            }
            let with_ties = with_ties.filter(|tied| *tied != sentence);
            let mut event = Perception::new(sentence, gravity, now).about(glimpse.actor);
            (event.with_ties, event.salience, event.turn, event.deeds) =
                (with_ties, salience, deed.turn, vec![id]);
            mind.perceive(event);
        } else {
            let took_in =
                if deed.speech.is_some() { glimpse.heard.is_some() } else { glimpse.sees };
            if took_in {
                mind.remember(&sentence, now);
            }
            if deed.actor != who {
                let unheard = deed.speech.is_some() && glimpse.heard.is_none();
                mind.notice(
                    sentence,
                    glimpse.actor.filter(|_| unheard).map(Watched::UnheardTalk),
                    now,
                );
            }
        }
        if let Some(heard) = glimpse.heard.filter(|_| deed.actor != who) {
            let until = now + tempo.reading.of(&heard.text);
            mind.talk.hear(heard.text, until);
        }
    }

    /// Moves an onlooker's opinion of the actor. Gives whether the deed starts a fight, for them.
    fn judge(&mut self, deed: &Deed, glimpse: &Glimpse, sentence: &str) -> bool {
        let who = glimpse.who;
        let Some(actor) = glimpse.actor.filter(|&actor| actor != who) else { return false };
        self.meet(who, actor);
        match (deed.nature, glimpse.target) {
            (Nature::Attack, Some(victim)) => {
                self.hold_against(who, actor, sentence.into());
                return self.judge_attack(who, actor, victim, sentence);
            }
            (Nature::Aid, Some(patient)) if patient == who && deed.amount > 0 => {
                self.shift_opinion(who, actor, AIDED_OPINION, None, sentence);
            }
            _ => {}
        }
        false
    }

    fn salience(&self, deed: &Deed, gravity: Option<Gravity>, is_new_fight: bool) -> Salience {
        let by_player = self.person(deed.actor).is_some_and(|actor| !actor.is_resident());
        match gravity {
            Some(Gravity::Harmed) if is_new_fight => Salience::Struck,
            Some(Gravity::Harmed) => Salience::StruckAgain,
            Some(Gravity::Fight) if is_new_fight || deed.kind == "death" => Salience::Witnessed,
            Some(Gravity::Addressed) if by_player => Salience::Hailed,
            _ => Salience::Ordinary,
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
            if at_me || (deed.target.is_none() && mentions(&heard.text, &self.at(glimpse.who).name))
            {
                return Some(Gravity::Addressed);
            }
            return (*voice == Voice::Shout && heard.intelligible).then_some(Gravity::Shout);
        }
        match deed.nature {
            Nature::Attack if at_me => Some(Gravity::Harmed),
            Nature::Aimed if at_me && deed.only_felt => Some(Gravity::Harmed),
            Nature::Attack if glimpse.sees => Some(Gravity::Fight),
            _ if deed.public && !at_me => glimpse.sees.then_some(Gravity::Shout),
            _ => at_me.then_some(Gravity::Addressed),
        }
    }

    fn sentence(&self, deed: &Deed, glimpse: &Glimpse, with_ties: bool) -> String {
        let tie = |other: PersonId| match self.opinion(glimpse.who, other) {
            FRIEND_OPINION.. if with_ties => "your friend ",
            hated if with_ties && hated <= -FRIEND_OPINION => "your enemy ",
            _ => "",
        };
        let called = |id: Option<PersonId>| match id {
            Some(id) if id == glimpse.who => "you".into(),
            Some(id) => format!("{}{}", tie(id), self.at(id).name),
            None => "someone".to_owned(),
        };
        let told = deed.text.replace("{actor}", &called(glimpse.actor));
        let told = capitalised(&told.replace("{target}", &called(glimpse.target)));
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
