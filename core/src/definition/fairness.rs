//! Drawing a definition's night, proving it fair, and telling an author why theirs is not.

use super::Definition;
use crate::night::{self, Clues, Crime, Drawn, Narrator, Night, OwnWord, Plot, Unfair};

/// The case that reading a definition draws, to prove that there is a fair one. It is kept to fall
/// back on, and so a world that has it costs no drawing.
const PROVED_CASE: u32 = 0;

/// What a solver that sees only what a player could learn makes of one case.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solution {
    /// Who did it.
    pub culprit: String,
    /// How.
    pub way: String,
    /// Where they hid the loot.
    pub hiding_place: String,
    /// Everyone else can be cleared, whatever the culprit says.
    pub is_solvable: bool,
    /// The same, whatever any one other person says too.
    pub is_solvable_with_one_liar: bool,
    /// The fewest facts that clear everyone else, in order, each with whom it clears.
    pub reasoning: Vec<String>,
    /// The fewest people and things that do so.
    pub sources: usize,
    /// Each of the cast by name, with their part of the night as their prompt has it.
    pub accounts: Vec<(String, String)>,
}

impl Definition {
    /// Whether its worlds each have a case, which a number chooses.
    pub fn has_crime(&self) -> bool {
        self.crime.is_some()
    }

    /// None without a crime.
    pub(crate) fn draw_night(&self, number: u32) -> Option<Night> {
        let crime = self.crime.as_ref()?;
        let draw = |number| match &self.proved_night {
            Some(proved) if number == PROVED_CASE => Some(proved.clone()),
            _ => night::draw(crime, &self.map, number).night,
        };
        draw(number).or_else(|| draw(PROVED_CASE))
    }

    pub(crate) fn narrator<'a>(&'a self, crime: &'a Crime, night: &'a Night) -> Narrator<'a> {
        let cast = self.personas.iter().map(|persona| persona.name.as_str()).collect();
        Narrator { crime, night, map: &self.map, cast }
    }

    /// Draws the case that a world with this number has, and solves it. None if the definition
    /// has no crime, or no fair night came of the number.
    pub fn solve_case(&self, number: u32) -> Option<Solution> {
        let crime = self.crime.as_ref()?;
        let night = &night::draw(crime, &self.map, number).night?;
        let narrator = self.narrator(crime, night);
        let clues = Clues::of(crime, night, OwnWord::Doubted);
        let chain = clues.fewest_facts(usize::MAX).unwrap_or_default();
        let things: Vec<&str> = self.catalogue.all().map(|kind| kind.name.as_str()).collect();
        let account = |(who, name): (usize, &&str)| ((*name).into(), narrator.account_of(who));
        Some(Solution {
            culprit: narrator.cast[night.culprit].into(),
            way: crime.ways[night.way].name.clone(),
            hiding_place: self.map.places()[night.hiding_place(crime)].name.clone(),
            is_solvable: clues.uncleared().is_empty(),
            is_solvable_with_one_liar: clues.uncleared_with_one_liar().is_empty(),
            reasoning: narrator.reasoning(&clues, &chain, &things),
            sources: clues.fewest_sources(usize::MAX).unwrap_or(0),
            accounts: narrator.cast.iter().enumerate().map(account).collect(),
        })
    }

    /// A sentence for each suspect, way and hiding place with which no fair night is found, and
    /// which players would therefore never meet. It gives the cause and the cure.
    pub fn never_drawn(&self) -> Vec<String> {
        let Some(crime) = &self.crime else { return vec![] };
        let mut sentences = vec![];
        let mut look_for = |part: String, fix: &dyn Fn(Plot) -> Plot| {
            let drawn = night::draw_with(crime, &self.map, PROVED_CASE, fix);
            let why = self.objection(&drawn);
            sentences.extend(why.map(|why| format!("no fair night has {part}: {why}")));
        };
        for culprit in crime.suspects.iter().map(|suspect| suspect.who) {
            let name = &self.personas[culprit].name;
            look_for(format!("{name} as its culprit"), &|plot| Plot { culprit, ..plot });
        }
        for (way, written) in crime.ways.iter().enumerate() {
            look_for(format!("the way \"{}\"", written.name), &|plot| Plot { way, ..plot });
        }
        for (cache, written) in crime.caches.iter().enumerate() {
            let place = &self.map.places()[crime.spots[written.spot].place].name;
            look_for(format!("the loot at {place}"), &|plot| Plot { cache, ..plot });
        }
        sentences
    }

    /// Says why its crime cannot be played at all, if it cannot.
    pub(super) fn prove_fair(&mut self) -> Result<(), String> {
        let Some(crime) = &self.crime else { return Ok(()) };
        let drawn = night::draw(crime, &self.map, PROVED_CASE);
        if let Some(why) = self.objection(&drawn) {
            return Err(format!("no night of this crime is fair: {why}"));
        }
        self.proved_night = drawn.night;
        Ok(())
    }

    /// What was most often wrong with nights that could not be made fair. None if one was.
    fn objection(&self, Drawn { night, faults }: &Drawn) -> Option<String> {
        let times = |why: &&Unfair| faults.iter().filter(|it| it == why).count();
        let commonest = faults.iter().max_by_key(times).filter(|_| night.is_none())?;
        let or_short = match self.crime.as_ref()?.is_short {
            true => "",
            false => ", or for a small cast set `short = true`",
        };
        Some(match *commonest {
            Unfair::Watched => "someone always stands at the scene, or in sight of the hiding place; move the errands that are there".into(),
            Unfair::NoLead => "nobody sees the loot carried off; add errands out of doors, in sight of the walk from the scene to the hiding place, or in a room that the walk passes through".into(),
            Unfair::NoLieToCatch => "nobody can say that the culprit was out of bed; add errands at the suspects' homes, or where the ways begin".into(),
            Unfair::NoFalseTrail(who) => {
                let name = &self.personas[who].name;
                format!("no innocent who looks like the culprit has anything to hide; give {name} and others secret errands within sight of other people{or_short}")
            }
            Unfair::Uncleared(who) => {
                let name = &self.personas[who].name;
                format!("too little clears {name}; add a sign that {name} lacks, or errands that put {name} in company{or_short}")
            }
            Unfair::TooEasy => format!("a fact or two give the culprit away; give each sign to more people{or_short}"),
        })
    }
}
