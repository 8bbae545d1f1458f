//! A world's mystery: who did it, who knows what, and a player's one accusation.
//!
//! Dealing only adds to backstories. Whether anyone tells, lies or gossips is the model's decision.

use serde::{Deserialize, Serialize};

use super::{Deed, Nature, PersonId, World};
use crate::Voice;
use crate::definition::Mystery;
use crate::protocol::{Case, Ending, Refusal};
use crate::text::quote;
use crate::trace::{Act, Cause};

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Deal {
    /// Among the mystery's suspects.
    culprit: usize,
    /// Each clue that fits them, and its holder's position in the cast.
    clues: Vec<(usize, usize)>,
}

impl World {
    /// Nobody holds two clues, and so nobody but the culprit knows the answer.
    pub(super) fn deal_mystery(&mut self) {
        let Some(mystery) = &self.definition.mystery else { return };
        let dice = &mut self.state.dice;
        let culprit = dice.roll(0..=mystery.suspects.len() as u32 - 1) as usize;
        let guilty = mystery.suspects[culprit].0;
        let (mut free, mut clues): (Vec<usize>, _) =
            ((0..self.definition.personas.len()).filter(|&who| who != guilty).collect(), vec![]);
        for (index, clue) in
            mystery.clues.iter().enumerate().filter(|(_, clue)| clue.fits.contains(&guilty))
        {
            // If it can be helped, nobody holds evidence against themselves.
            let mut disinterested =
                free.iter().copied().filter(|who| !clue.fits.contains(who)).collect();
            let holder = dice.draw(&mut disinterested).or_else(|| dice.draw(&mut free));
            free.retain(|&who| Some(who) != holder);
            clues.extend(holder.map(|holder| (index, holder)));
        }
        self.state.deal = Some(Deal { culprit, clues });
    }

    fn mystery(&self) -> Option<(&Mystery, &Deal)> {
        self.definition.mystery.as_ref().zip(self.state.deal.as_ref())
    }

    pub(super) fn deal_is_sound(&self) -> bool {
        self.mystery().is_none_or(|(mystery, Deal { culprit, clues })| {
            let is_known = |&(clue, holder): &(usize, usize)| {
                clue < mystery.clues.len() && holder < self.definition.personas.len()
            };
            *culprit < mystery.suspects.len() && !clues.is_empty() && clues.iter().all(is_known)
        })
    }

    /// What one of the cast knows of it.
    pub(crate) fn dealt_to(&self, persona: usize) -> &str {
        let Some((mystery, deal)) = self.mystery() else { return "" };
        let (guilty, secret) = &mystery.suspects[deal.culprit];
        let clue = deal.clues.iter().find(|&&(_, holder)| holder == persona);
        if *guilty == persona {
            secret
        } else {
            clue.map_or("", |&(clue, _)| &mystery.clues[clue].text)
        }
    }

    /// As much as a player may know: the truth only once they have accused.
    pub(crate) fn case_for(&self, who: PersonId) -> Option<Case> {
        let ((mystery, deal), cast) = (self.mystery()?, &self.definition.personas);
        let ((guilty, secret), lead) = (&mystery.suspects[deal.culprit], &cast[deal.clues[0].1]);
        let ending = self.at(who).accused.clone().map(|accused| Ending {
            accused,
            culprit: cast[*guilty].name.clone(),
            secret: secret.clone(),
            clues: deal
                .clues
                .iter()
                .map(|&(clue, holder)| {
                    (cast[holder].name.clone(), mystery.clues[clue].text.clone())
                })
                .collect(),
        });
        let lead_at = self.map().places()[lead.start].name.clone();
        Some(Case { question: mystery.question.clone(), lead: lead.name.clone(), lead_at, ending })
    }

    pub(crate) fn accuse(&mut self, who: PersonId, accused: PersonId) -> Result<(), Refusal> {
        let (mystery, _) = self.mystery().ok_or(Refusal::UnknownAction)?;
        if self.at(who).accused.is_some() {
            return Err(Refusal::AlreadyAccused);
        }
        let text = format!(
            "{{actor}} publicly accused {{target}}, in answer to {}",
            quote(&mystery.question.replace(['{', '}'], ""))
        );
        let mut deed = Deed::new("accusation", who, text)
            .on(accused, Nature::Aimed)
            .noise(Voice::Shout, "You heard someone being accused, out of sight.");
        deed.public = true;
        self.at_mut(who).accused = Some(self.at(accused).name.clone());
        self.record_act(who, Cause::PLAYER, Act::Game("accuse".into()));
        self.turn_to(who, Some(accused));
        self.witness(&deed);
        Ok(())
    }
}
