//! What a player is told of a world's mystery or crime. The truth comes only at the end.

use super::state::{Host, Seat};
use crate::night::{Narrator, Noticed, Streets};
use crate::numbers::seconds;
use crate::protocol::{
    Account, Case, Ending, Epilogue, HostMessage, HourSpent, Inquiry, Observation, ObservationKind,
    Resident, Stage, Vote,
};
use crate::world::World;
use crate::{PersonId, Tick, trial};

/// What a player was last told of a crime.
#[derive(Default)]
pub(super) struct SentInquiry {
    told: Option<Inquiry>,
    outlook: Option<Outlook>,
}

/// While this stays the same, so does their inquiry.
#[derive(PartialEq)]
struct Outlook {
    trial_changes: u32,
    store_changes: u32,
    met: usize,
    is_at_court: bool,
    waits_until: Option<Tick>,
    until: Tick,
}

/// For a client that knows no trial, a crime ends as a mystery does.
fn case_of_a_crime(world: &World, accused: Option<&str>) -> Option<Case> {
    let narrator = world.narrator()?;
    let Narrator { crime, night, .. } = narrator;
    let cast = &world.definition.personas;
    let knew = |who: usize| (cast[who].name.clone(), narrator.night_of(who));
    let ending = accused.map(|accused| Ending {
        accused: accused.into(),
        culprit: cast[night.culprit].name.clone(),
        secret: narrator.guilt_of(night.culprit),
        clues: night.witnesses().map(knew).collect(),
    });
    let lead = &cast[night.witnesses().next()?];
    Some(Case {
        question: crime.question.clone(),
        lead: lead.name.clone(),
        lead_at: world.map().places()[lead.start].name.clone(),
        ending,
    })
}

fn inquiry(world: &World, who: PersonId, waits_until: Option<Tick>) -> Option<Inquiry> {
    let (crime, _) = world.crime()?;
    let (me, trial) = (world.at(who), &world.trial);
    let place = |place: usize| world.map().places()[place].name.clone();
    let name = |id: PersonId| Some(world.person(id)?.name.clone());
    let residents = world.definition.personas.iter().enumerate().map(|(position, persona)| {
        let is_met =
            me.met.iter().any(|&id| world.person(id).is_some_and(|it| it.name == persona.name));
        let signs = is_met.then(|| crime.signs_of(position).map(String::from).collect());
        Resident { name: persona.name.clone(), signs }
    });
    let is_at_court = world.is_at_court(me.tile());
    let floor = trial.awaited.first().filter(|turn| turn.called_at.is_some());
    let floor = floor.filter(|_| trial.stage == Stage::Hearing && is_at_court);
    let is_told = is_at_court || trial.stage == Stage::Closed;
    let counted = trial.ballots.iter().take(if is_told { trial.counted } else { 0 });
    Some(Inquiry {
        hours: crime.hours.clone(),
        scene: place(crime.spots[crime.scene].place),
        court: place(crime.court),
        loot: world.kind(crime.loot).lot(crime.loot_count),
        ways: crime.ways.iter().map(|way| way.name.clone()).collect(),
        residents: residents.collect(),
        evidence: trial::evidence(world, who),
        stage: trial.stage,
        until: trial.until,
        callers: trial.callers.iter().filter_map(|&id| name(id)).collect(),
        is_at_court,
        awaited: trial.awaited.len() as u32,
        floor: floor.and_then(|turn| name(turn.who)),
        charges: trial.charges_heard_by(Some(who)).into_iter().cloned().collect(),
        votes: counted.map(|it| Vote { why: String::new(), ..it.vote.clone() }).collect(),
        waits_until,
    })
}

fn observation(narrator: &Narrator, noticed: Noticed) -> Observation {
    let Narrator { crime, night, cast, .. } = narrator;
    let sign = |sign: Option<usize>| sign.map_or("", |sign| &crime.signs[sign].name);
    let (kind, what) = match noticed {
        Noticed::Stayed(who) => (ObservationKind::Stayed, cast[who]),
        Noticed::Out(who) => (ObservationKind::Out, cast[who]),
        Noticed::Passed(who, _) => (ObservationKind::Passed, cast[who]),
        Noticed::Figure(shown, _) => (ObservationKind::Figure, sign(shown)),
        Noticed::Prowler(shown, _) => (ObservationKind::Prowler, sign(shown)),
        Noticed::Laden(shown, _) => (ObservationKind::Laden, sign(shown)),
        Noticed::Noise => (ObservationKind::Noise, crime.ways[night.way].noise.as_str()),
    };
    Observation { kind, what: what.into() }
}

fn account(narrator: &Narrator, streets: &mut Streets, who: usize) -> Account {
    let Narrator { crime, night, map, .. } = *narrator;
    let hours = night.stays[who].iter().enumerate().map(|(hour, &stay)| HourSpent {
        place: map.places()[night.place(crime, who, hour)].name.clone(),
        is_near: narrator.is_near(night.spot(crime, who, hour)),
        walk: streets.route(night.spot_before(crime, who, hour), night.spot(crime, who, hour)),
        doing: night.doing(crime, stay).into(),
        is_secret: night.is_secret(crime, who, hour),
        is_crime: stay.is_a_step_of_the_crime(),
        noticed: night.noticed_at(who, hour).map(|it| observation(narrator, it)).collect(),
    });
    Account { name: narrator.cast[who].into(), hours: hours.collect() }
}

fn epilogue(world: &World) -> Option<Epilogue> {
    let trial = &world.trial;
    let verdict = trial.verdict.as_ref()?;
    let narrator = world.narrator()?;
    let Narrator { crime, night, map, .. } = narrator;
    let mut streets = Streets::new(crime, map);
    Some(Epilogue {
        case: night.number,
        tick: trial.began,
        convicted: verdict.what.clone(),
        sentence: crime.sentence.clone(),
        culprit: narrator.cast[night.culprit].into(),
        motive: night.motive(crime).into(),
        way: crime.ways[night.way].name.clone(),
        hiding_place: map.places()[night.hiding_place(crime)].name.clone(),
        laden: crime.laden.clone(),
        charges: trial.charges_heard_by(None).into_iter().cloned().collect(),
        votes: trial.ballots.iter().map(|ballot| ballot.vote.clone()).collect(),
        accounts: crime.cast().iter().map(|who| account(&narrator, &mut streets, who)).collect(),
    })
}

impl Host {
    pub(super) fn knows_trials(&self, seat: Seat) -> bool {
        self.players.get(&seat).is_some_and(|player| player.inquiry.is_some())
    }

    pub(super) fn send_case(&mut self, seat: Seat, who: PersonId) {
        let world = &self.world;
        let accused = world.at(who).accused.as_deref();
        let dealt = world.deal.as_ref().and_then(|deal| deal.case(&world.definition, accused));
        if let Some(case) = dealt.or_else(|| case_of_a_crime(world, accused)) {
            self.outbox.push((seat, HostMessage::Case(case)));
        }
    }

    /// If it has changed. The epilogue follows the first that is of a closed case.
    pub(super) fn send_inquiry(&mut self, seat: Seat) {
        let world = &self.world;
        let Some(player) = self.players.get_mut(&seat).filter(|_| world.night.is_some()) else {
            return;
        };
        let Some(sent) = &mut player.inquiry else { return };
        let me = world.at(player.person);
        let outlook = Outlook {
            trial_changes: world.trial.changes,
            store_changes: world.store.changes(),
            met: me.met.len(),
            is_at_court: world.is_at_court(me.tile()),
            waits_until: player.waits_until,
            // It creeps on while no model is lent, which is not worth a message every tick.
            until: world.trial.until / seconds(5),
        };
        if sent.outlook.as_ref() == Some(&outlook) {
            return;
        }
        sent.outlook = Some(outlook);
        let inquiry = inquiry(world, me.id, player.waits_until);
        let Some(inquiry) = inquiry.filter(|it| sent.told.as_ref() != Some(it)) else { return };
        let earlier = sent.told.replace(inquiry.clone());
        self.outbox.push((seat, HostMessage::Inquiry(Box::new(inquiry))));
        if earlier.is_none_or(|it| it.stage != Stage::Closed)
            && let Some(epilogue) = epilogue(world)
        {
            self.outbox.push((seat, HostMessage::Epilogue(Box::new(epilogue))));
        }
    }
}
