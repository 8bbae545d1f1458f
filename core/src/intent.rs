//! What anyone tries to do. A player's message and a character's decision both become an intent,
//! and from here on one piece of code checks it and carries it out.

use crate::facts::{DeedKind, Noise};
use crate::handling::{self, Doer};
use crate::hooks::{Order, Rules};
use crate::numbers::{HANDING_REACH, PLIGHT_TICKS};
use crate::protocol::{Aim, Charge, Holder, Price, Refusal, Testimony};
use crate::trace::{Act, Cause, DeedId};
use crate::world::{Assault, Deed, Goal, Nature, Plan, Proposal, Site, Stage, Task, World};
use crate::{Force, PersonId, Plight, Tile, Voice, senses, trial};

pub(crate) enum Intent {
    /// Give up the present plan.
    Stop,
    /// Take up a new plan, for what needs a walk or takes time.
    Pursue(Goal),
    /// One of the game's own actions, with how far any harm that it does to its target may go.
    Perform(Order, Force),
    /// To someone, or else to whoever is attacking.
    Yield(Option<PersonId>),
    Accuse(PersonId),
    Charge(Charge),
    /// With a price, a gift is an offer.
    Handle(Task, Option<Price>),
    Accept(DeedId),
    Refuse(DeedId),
}

/// Who tries something, and why.
#[derive(Clone, Copy)]
pub(crate) struct Actor<'a> {
    pub who: PersonId,
    pub cause: Cause,
    /// Whom a character could name when it was asked. They may have moved or died while it thought,
    /// so they pass the check unseen. A player must see whom they name.
    pub has_in_mind: &'a [PersonId],
}

impl Actor<'_> {
    pub fn player(who: PersonId) -> Self {
        Self { who, cause: Cause::PLAYER, has_in_mind: &[] }
    }
}

/// Something to be said.
pub(crate) struct Utterance {
    pub words: String,
    pub to: Option<PersonId>,
    pub voice: Voice,
    /// Its place in a run of decisions with nothing from a player in between; 0 for a player's.
    pub turn: u32,
    /// It follows its listener, who is leaving or being left.
    pub is_parting: bool,
    /// The name of whoever is known to have said these very words.
    pub quoting: Option<String>,
}

/// Checks the intent of someone who is awake, and carries it out. One that is refused changes nothing.
pub(crate) fn attempt(
    world: &mut World,
    actor: Actor,
    intent: Intent,
    rules: &mut dyn Rules,
) -> Result<(), Refusal> {
    let Actor { who, cause, .. } = actor;
    check(world, actor, &intent)?;
    match intent {
        Intent::Stop => take_up(world, who, None),
        Intent::Pursue(goal) => take_up(world, who, Some(Plan::new(goal, cause))),
        Intent::Perform(order, force) => perform(world, &order, force, cause, rules)?,
        Intent::Yield(to) => give_in(world, actor, to),
        Intent::Accuse(accused) => accuse(world, actor, accused)?,
        Intent::Charge(charge) => trial::charge(world, who, charge)?,
        Intent::Handle(task, price) => handle(world, Doer { who, cause }, task, price)?,
        Intent::Accept(offer) => accept(world, Doer { who, cause }, offer)?,
        Intent::Refuse(offer) => handling::refuse(world, Doer { who, cause }, offer)?,
    }
    Ok(())
}

/// Puts a plan, or none, in the place of the present one.
pub(crate) fn take_up(world: &mut World, who: PersonId, plan: Option<Plan>) {
    let person = world.at_mut(who);
    if plan.is_some() {
        person.plight = None;
    }
    // What a character has in the air no longer has its will to kill behind it. A player's
    // every step is an intent, and says nothing of that.
    if let Some(assault) = person.assault.as_mut().filter(|it| it.cause != Cause::PLAYER) {
        assault.force = Force::OneBlow;
    }
    person.plan = plan;
    person.doing.clear();
}

fn check(world: &World, actor: Actor, intent: &Intent) -> Result<(), Refusal> {
    match *intent {
        Intent::Stop | Intent::Charge(_) => Ok(()),
        Intent::Accuse(accused) => check_other(world, actor, accused),
        _ if world.at(actor.who).is_down() => Err(Refusal::Down),
        Intent::Yield(_) | Intent::Accept(_) | Intent::Refuse(_) => Ok(()),
        Intent::Handle(task, _) => {
            if let Site::At(Holder::Person(other)) = task.site
                && other != actor.who
            {
                check_in_sight(world, actor, other)?;
            }
            handling::check(world, actor.who, task)
        }
        Intent::Pursue(Goal::WalkTo(tile)) => check_tile(world, tile),
        Intent::Pursue(goal) => goal.person().map_or(Ok(()), |it| check_other(world, actor, it)),
        Intent::Perform(Order { aim, .. }, _) => match aim {
            Some(Aim::Person(other)) if other != actor.who => check_other(world, actor, other),
            Some(Aim::Tile(tile)) => check_tile(world, tile),
            _ => Ok(()),
        },
    }
}

fn check_tile(world: &World, tile: Tile) -> Result<(), Refusal> {
    if world.is_on_map(tile) { Ok(()) } else { Err(Refusal::NoWay) }
}

/// Whether someone else can be the target, dead or alive.
fn check_in_sight(world: &World, actor: Actor, other: PersonId) -> Result<(), Refusal> {
    let other = world.person(other).filter(|it| it.id != actor.who).ok_or(Refusal::NotInSight)?;
    if actor.has_in_mind.contains(&other.id) || world.sees(actor.who, other.tile()) {
        Ok(())
    } else {
        Err(Refusal::NotInSight)
    }
}

/// The same, for what can be done only to the living.
fn check_other(world: &World, actor: Actor, other: PersonId) -> Result<(), Refusal> {
    check_in_sight(world, actor, other)?;
    if actor.has_in_mind.contains(&other) || world.at(other).is_alive() {
        Ok(())
    } else {
        Err(Refusal::TargetDead)
    }
}

/// What is within reach is done at once, and the present plan goes on.
fn handle(world: &mut World, doer: Doer, task: Task, price: Option<Price>) -> Result<(), Refusal> {
    let price = price.map(handling::check_price).transpose()?;
    match task.site {
        Site::At(spot) if handling::is_done_at_once(world, doer.who, task) => {
            handling::work_at(world, doer, (task, Stage::Walking), spot, price)?;
            // An earlier task with the same thing would now be done a second time.
            let is_the_same =
                |it: Task| it.kind == task.kind && (it.kind.is_some() || it.site == task.site);
            let plan = &mut world.at_mut(doer.who).plan;
            plan.take_if(|it| matches!(it.goal, Goal::Handle(earlier, Stage::Walking) if is_the_same(earlier)));
        }
        _ => {
            let plan = Plan::new(Goal::Handle(task, Stage::Walking), doer.cause);
            take_up(world, doer.who, Some(Plan { price, ..plan }));
        }
    }
    Ok(())
}

fn accept(world: &mut World, doer: Doer, offer: DeedId) -> Result<(), Refusal> {
    let standing = handling::answerable(world, doer.who, offer)?;
    let from = standing.from;
    let Proposal::Exchange { price, .. } = &standing.proposal else {
        // To be searched is to stand still for it.
        take_up(world, doer.who, None);
        return handling::accept(world, doer, offer);
    };
    handling::payment(world, doer.who, price)?;
    if world.is_within(doer.who, world.at(from).tile(), HANDING_REACH) {
        return handling::accept(world, doer, offer);
    }
    take_up(world, doer.who, Some(Plan::new(Goal::Accept { offer, from }, doer.cause)));
    Ok(())
}

fn perform(
    world: &mut World,
    order: &Order,
    force: Force,
    cause: Cause,
    rules: &mut dyn Rules,
) -> Result<(), Refusal> {
    let assault = match order.aim {
        Some(Aim::Person(target)) => Some(Assault { target, force, cause }),
        _ => None,
    };
    let earlier = std::mem::replace(&mut world.at_mut(order.who).assault, assault);
    if let Err(refusal) = world.acting(order.who, cause, |world| rules.perform(world, order)) {
        world.at_mut(order.who).assault = earlier;
        return Err(refusal);
    }
    world.at_mut(order.who).plight.take_if(|(plight, _)| *plight == Plight::Yielding);
    world.record_act(order.who, cause, Act::Game(order.action.clone()));
    match order.aim {
        Some(Aim::Tile(tile)) => world.at_mut(order.who).face(tile),
        Some(Aim::Person(other)) => world.turn_to(order.who, other),
        None => {}
    }
    Ok(())
}

fn give_in(world: &mut World, actor: Actor, to: Option<PersonId>) {
    let who = actor.who;
    let now = world.now();
    let to = to.or(world.at(who).attacker_of(who, now)).filter(|&it| world.person(it).is_some());
    take_up(world, who, None);
    let earlier = world.at_mut(who).plight.replace((Plight::Yielding, now + PLIGHT_TICKS));
    if earlier.is_none() {
        let deed = Deed { target: to, ..Deed::of(DeedKind::Yield, who).gesture() };
        do_at_once(world, actor, "yield", deed);
    }
}

fn accuse(world: &mut World, actor: Actor, accused: PersonId) -> Result<(), Refusal> {
    let who = actor.who;
    let question = world.mystery().map(|(mystery, _)| &mystery.question);
    let question = question.or(world.crime().map(|(crime, _)| &crime.question));
    let question = question.ok_or(Refusal::UnknownAction)?.clone();
    if world.at(who).accused.is_some() {
        return Err(Refusal::AlreadyAccused);
    }
    let kind = DeedKind::Accusation { question };
    let deed = Deed {
        loudness: Some(Voice::Shout),
        noise: Some(Noise::Accusation),
        is_public: true,
        ..Deed::of(kind, who).on(accused, Nature::Aimed)
    };
    world.at_mut(who).accused = Some(world.at(accused).name.clone());
    do_at_once(world, actor, "accuse", deed);
    Ok(())
}

/// For a verb that needs no plan. The act and the deed both get the actor's cause.
fn do_at_once(world: &mut World, actor: Actor, verb: &str, deed: Deed) {
    world.record_act(actor.who, actor.cause, Act::Game(verb.into()));
    if let Some(target) = deed.target {
        world.turn_to(actor.who, target);
    }
    senses::witness(world, &deed.caused_by(actor.cause));
}

/// The one way to speak, for characters and players alike. A line goes with any plan.
pub(crate) fn speak(world: &mut World, who: PersonId, utterance: Utterance, cause: Cause) {
    let Utterance { words, to, voice, turn, is_parting, quoting } = utterance;
    let to = to.filter(|&other| world.person(other).is_some());
    world.at_mut(who).typing = false;
    if let Some(other) = to.filter(|&other| world.sees(who, world.at(other).tile())) {
        world.turn_to(who, other);
    }
    world.record_act(who, cause, Act::Line(words.clone()));
    let deed = Deed {
        target: to,
        loudness: Some(voice),
        words: Some(words),
        turn,
        is_parting,
        testimony: quoting.map(|speaker| Box::new(Testimony::Quoting(speaker))),
        ..Deed::of(DeedKind::Speech, who).caused_by(cause)
    };
    senses::witness(world, &deed);
}
