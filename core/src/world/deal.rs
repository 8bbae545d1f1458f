//! A world's mystery: who did it, and who knows what.
//!
//! Dealing only adds to backstories. Whether anyone tells, lies or gossips is the model's decision.

use crate::definition::{Definition, Mystery};
use crate::dice::Dice;
use crate::protocol::{Case, Ending};

#[derive(Clone, Debug)]
pub(crate) struct Deal {
    /// Among the mystery's suspects.
    pub culprit: usize,
    /// Each clue that fits them, and its holder's position in the cast.
    pub clues: Vec<(usize, usize)>,
}

impl Deal {
    /// Nobody holds two clues, and so nobody but the culprit knows the answer.
    pub fn draw(mystery: &Mystery, cast_size: usize, dice: &mut Dice) -> Self {
        let culprit = dice.roll(0..=mystery.suspects.len() as u32 - 1) as usize;
        let guilty = mystery.suspects[culprit].0;
        let mut free: Vec<usize> = (0..cast_size).filter(|&who| who != guilty).collect();
        let mut clues = vec![];
        for (index, clue) in mystery.clues.iter().enumerate() {
            if !clue.fits.contains(&guilty) {
                continue;
            }
            // If it can be helped, nobody holds evidence against themselves.
            let mut disinterested =
                free.iter().copied().filter(|who| !clue.fits.contains(who)).collect();
            if let Some(holder) = dice.draw(&mut disinterested).or_else(|| dice.draw(&mut free)) {
                free.retain(|&who| who != holder);
                clues.push((index, holder));
            }
        }
        Self { culprit, clues }
    }

    /// Whether it names only suspects, clues and holders that there are.
    pub fn fits(&self, mystery: &Mystery, cast_size: usize) -> bool {
        let is_known =
            |&(clue, holder): &(usize, usize)| clue < mystery.clues.len() && holder < cast_size;
        self.culprit < mystery.suspects.len()
            && !self.clues.is_empty()
            && self.clues.iter().all(is_known)
    }

    /// What one of the cast knows of it.
    pub fn known_to<'a>(&self, mystery: &'a Mystery, persona: usize) -> Option<&'a str> {
        let (guilty, secret) = &mystery.suspects[self.culprit];
        if *guilty == persona {
            return Some(secret);
        }
        let &(clue, _) = self.clues.iter().find(|&&(_, holder)| holder == persona)?;
        Some(&mystery.clues[clue].text)
    }

    /// As much as a player may know: the truth only once they have accused someone.
    pub fn case(&self, definition: &Definition, accused: Option<&str>) -> Option<Case> {
        let mystery = definition.mystery.as_ref()?;
        let cast = &definition.personas;
        let (guilty, secret) = &mystery.suspects[self.culprit];
        let told = |&(clue, holder): &(usize, usize)| {
            (cast[holder].name.clone(), mystery.clues[clue].text.clone())
        };
        let ending = accused.map(|accused| Ending {
            accused: accused.into(),
            culprit: cast[*guilty].name.clone(),
            secret: secret.clone(),
            clues: self.clues.iter().map(told).collect(),
        });
        let &(_, first_holder) = self.clues.first()?;
        let lead = &cast[first_holder];
        Some(Case {
            question: mystery.question.clone(),
            lead: lead.name.clone(),
            lead_at: definition.map().places()[lead.start].name.clone(),
            ending,
        })
    }
}
