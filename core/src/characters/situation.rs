//! The moment as one character has it, for its prompt. It holds nothing that the character could not know.

use unscripted_endpoint::order::Gather;
use unscripted_mind::inner::{Choices, Named, Persona, Setting, Sighting, Situation};

use super::ballot::poll;
use super::belongings::{self, belongings, holding, nearby, task_in_words};
use super::proceedings::{proceedings, signs};
use super::reading::{HOW_FAR, forces, vocabulary};
use crate::facts::Activity;
use crate::hooks::Rules;
use crate::numbers::FULL_HEALTH;
use crate::protocol::Pose;
use crate::text::joined;
use crate::world::{Character, Goal, Person, Thing, World};
use crate::{Action, Force, PersonId, Plight, Tile, senses};

/// In a crowd, a character attends to the nearest.
const IN_SIGHT_LIMIT: usize = 16;

/// Also gives whom the character can name: those in sight, and anyone just heard, felt or being pursued.
pub(super) fn situation(
    world: &World,
    person: &Person,
    character: &Character,
    rules: &dyn Rules,
) -> (Situation, Vec<PersonId>) {
    let mut in_sight = world.visible_to(person.id);
    in_sight.truncate(IN_SIGHT_LIMIT);
    let mut present = in_sight.clone();
    for other in character.mind.concerned().into_iter().chain(person.goal().and_then(Goal::person))
    {
        if world.person(other).is_some() && !present.contains(&other) {
            present.push(other);
        }
    }
    let known = known_to(world, person.id).into_iter();
    let near = nearby(world, person.id);

    let mut situation = Situation::default();
    situation.now = world.now();
    situation.vocabulary = vocabulary(&world.definition.catalogue, rules);
    situation.setting = setting(world);
    situation.persona = persona(world, person, character);
    situation.condition = condition(world, person, rules);
    situation.plan = plan_in_words(world, person);
    situation.belongings = belongings(world, person.id, &near);
    situation.surroundings = rules.surroundings(world, person.id);
    situation.surroundings.extend(belongings::surroundings(world, person.id, &near));
    situation.in_sight = in_sight.iter().map(|&id| sighting(world, person, id, rules)).collect();
    situation.acquaintances = known.map(|id| (id, world.at(id).name.clone())).gather();
    situation.choices = choices(world, person, &present, &near, rules);
    situation.proceedings = proceedings(world, person);
    situation.poll = poll(world, person.id);
    (situation, present)
}

/// Everyone whose name a character could have in mind, itself included, by id.
pub(super) fn known_to(world: &World, who: PersonId) -> Vec<PersonId> {
    let person = world.at(who);
    let mut known = world.visible_to(who);
    known.extend(person.met.iter().chain(person.feelings.keys()).chain([&who]));
    if let Some(question) = world.mind(who).and_then(|mind| mind.question()) {
        known.extend(question.present());
    }
    if world.has_roster() {
        known.extend(world.people().filter(|other| other.is_character()).map(Person::id));
    }
    known.sort_unstable();
    known.dedup();
    known.retain(|&other| world.person(other).is_some());
    known
}

pub(super) fn named(world: &World, name: &str, among: &[PersonId]) -> Option<PersonId> {
    among.iter().copied().find(|&other| world.person(other).is_some_and(|it| it.name == name))
}

/// Only what is possible now.
fn choices(
    world: &World,
    person: &Person,
    present: &[PersonId],
    near: &[&Thing],
    rules: &dyn Rules,
) -> Choices {
    let present = || present.iter().map(|&id| world.at(id));
    let living: Vec<String> =
        present().filter(|it| it.is_alive()).map(|it| it.name.clone()).collect();
    let carries = !world.store.carried_by(person.id).is_empty();
    let is_asked =
        world.offers.iter().any(|offer| offer.to == person.id && offer.awaits_an_answer());
    let is_possible = |action: &Action| match action {
        Action::Continue => true,
        _ if person.is_down() => false,
        Action::Follow | Action::Attack | Action::Protect | Action::Yield => !living.is_empty(),
        Action::HelpUp => present().any(Person::is_down),
        Action::Flee => !living.is_empty() || person.health < FULL_HEALTH,
        Action::Work => person.work.is_some(),
        Action::Put | Action::Hide | Action::Give | Action::Show => carries,
        Action::Lock | Action::Unlock => {
            world.definition.catalogue.all().any(|kind| world.has_key_to(person.id, kind))
        }
        Action::Destroy => world.definition.catalogue.all().any(|kind| kind.is_frail),
        Action::Accept | Action::Refuse => is_asked,
        _ => true,
    };
    let mut own = rules.offer(world, person.id);
    if person.is_down() {
        own.actions.clear();
    }

    let mut choices = Choices::default();
    choices.targets = living.clone();
    // A game's own action may be turned on oneself.
    if !own.actions.is_empty() {
        choices.targets.push(person.name.clone());
    }
    choices.targets.extend(world.map().places().iter().map(|place| place.name.clone()));
    let fixtures = near.iter().filter(|thing| thing.kind.is_fixed());
    choices.targets.extend(fixtures.map(|thing| thing.name().into()));
    choices.actions = Action::beside(&rules.vocabulary().actions, world.has_things())
        .filter(is_possible)
        .map(|it| it.name().into())
        .collect();
    choices.actions.extend(own.actions);
    choices.fields = own.fields;
    if !living.is_empty() {
        choices.fields.entry(HOW_FAR.into()).or_insert_with(forces);
    }
    choices.judged = present().map(|other| other.name.clone()).collect();
    choices.listeners = living;
    choices
}

fn setting(world: &World) -> Setting {
    let definition = &world.definition;
    let mut setting = Setting::default();
    setting.title = definition.title().into();
    setting.lore = joined([definition.lore.clone(), definition.setting.in_words()], " ");
    setting.places = definition.map().places().iter().map(|place| place.name.clone()).collect();
    if world.has_roster() {
        let cast = definition.personas.iter();
        setting.roster = cast.map(|it| (it.name.clone(), it.role.clone())).collect();
    }
    setting
}

fn persona(world: &World, person: &Person, character: &Character) -> Persona {
    let written = &world.definition.personas[character.persona];
    let place_name = |place: usize| world.map().places()[place].name.clone();
    let dealt =
        world.mystery().and_then(|(mystery, deal)| deal.known_to(mystery, character.persona));

    let mut persona = Persona::default();
    persona.name = person.name.clone();
    persona.role = person.role.clone();
    persona.about = written.about.clone();
    persona.voice = written.voice.clone();
    persona.wants = written.wants.clone();
    persona.secrets = vec![written.secret.clone()];
    persona.secrets.extend(dealt.map(String::from));
    persona.past = world.narrator().map(|it| it.account_of(character.persona)).unwrap_or_default();
    persona.worry = character.worry.clone().unwrap_or_default();
    persona.home = place_name(person.home);
    persona.workplace = person.work.map(place_name).unwrap_or_default();
    persona
}

fn wounds(person: &Person) -> Option<&'static str> {
    match person.health * 100 / FULL_HEALTH {
        0 | 100 => None,
        1..=30 => Some("close to death"),
        31..=65 => Some("badly hurt"),
        _ => Some("hurt"),
    }
}

fn condition(world: &World, person: &Person, rules: &dyn Rules) -> Vec<String> {
    let mut condition = vec![whereabouts(world, person.tile())];
    condition.extend(wounds(person).map(|word| format!("{word} (health {})", person.health)));
    condition.extend(person.plight().map(|plight| match plight {
        Plight::Yielding => "yielding".into(),
        Plight::Down => "lying beaten, and can only speak".into(),
    }));
    condition.extend(belongings::hunger(world, person.id).map(String::from));
    condition.extend(rules.describe(world, person.id, person.id));
    if !person.doing.is_empty() {
        condition.push(Activity::Doing(person.doing.clone()).in_words());
    }
    condition
}

fn whereabouts(world: &World, tile: Tile) -> String {
    let map = world.map();
    let is_indoors = map.building_at(tile).is_some();
    let nearest = map.places().iter().min_by_key(|place| place.at.distance(tile));
    match (map.place_at(tile), nearest) {
        (Some(place), _) if is_indoors => format!("inside {}", place.name),
        (Some(place), _) => format!("at {}", place.name),
        (None, Some(place)) if !is_indoors => format!("outdoors, not far from {}", place.name),
        (None, _) => "indoors".into(),
    }
}

pub(super) fn plan_in_words(world: &World, person: &Person) -> String {
    let name = |id: PersonId| belongings::name(world, id);
    let awaited = world.mind(person.id).and_then(|mind| mind.appointment()?.0.meet.as_ref());
    let Some(goal) = person.goal() else {
        return match awaited {
            _ if person.is_down() => "none".into(),
            Some(Named(_, name)) => format!("waiting to meet {name}"),
            None => "none, you are standing still".into(),
        };
    };
    match goal {
        Goal::Go(place) => format!("walking to {}", world.map().places()[place].name),
        Goal::Approach(other) => format!("walking up to {}", name(other)),
        Goal::Follow(other) => format!("following {}", name(other)),
        Goal::Attack { target, force } => match force {
            Force::OneBlow => format!("dealing {} one blow", name(target)),
            Force::UntilTheyYield => format!("attacking {} until they yield", name(target)),
            Force::ToTheDeath => format!("attacking {} to the death", name(target)),
        },
        Goal::HelpUp(other) => format!("helping {} up", name(other)),
        Goal::Protect { charge, .. } => format!("shielding {}", name(charge)),
        Goal::Flee { threat: Some(other), .. } => format!("fleeing from {}", name(other)),
        Goal::Flee { threat: None, .. } => "fleeing".into(),
        Goal::WalkAway { .. } => "walking away".into(),
        Goal::Work { there: true } => "working".into(),
        Goal::Work { there: false } => "walking to work".into(),
        Goal::Handle(task, stage) => task_in_words(world, person.id, task, stage),
        Goal::Accept { from, .. } => format!("walking up to {} to accept their offer", name(from)),
        Goal::Sleep => "going to bed".into(),
        Goal::Wander(_) | Goal::WalkTo(_) | Goal::Steer(_) => "strolling".into(),
    }
}

fn sighting(world: &World, onlooker: &Person, id: PersonId, rules: &dyn Rules) -> Sighting {
    let other = world.at(id);
    let paces = onlooker.tile().distance(other.tile()).whole_tiles();
    let mut details = vec![match onlooker.tile().heading_to(other.tile()) {
        Some(heading) if paces > 1 => format!("{paces} paces {}", heading.name()),
        _ => "beside you".into(),
    }];
    if other.pose() == Pose::Walking {
        details.push("walking".into());
    }
    details.extend(senses::activity(world, id, onlooker.id).map(|activity| activity.in_words()));
    details.extend(wounds(other).map(String::from));
    details.extend(signs(world, other));
    details.extend(holding(world, id, onlooker.id));
    details.extend(rules.describe(world, id, onlooker.id));
    let label = if other.is_character() && world.has_roster() {
        other.name.clone()
    } else {
        format!("{} ({})", other.name, other.role)
    };
    Sighting { id, label, details }
}
