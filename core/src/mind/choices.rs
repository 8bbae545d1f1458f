//! What a character can choose at this moment, and the schemas that offer it.

use serde_json::{Map, Value, json};

use crate::hooks::{Rules, Vocabulary};
use crate::text::NONE;
use crate::{Action, PersonId, World};

/// In a crowd, a character attends to the nearest.
const PEOPLE_LIMIT: usize = 16;

pub(super) struct Choices {
    /// Those in sight, nearest first.
    pub in_sight: Vec<PersonId>,
    /// Those, and anyone just heard, felt or being pursued.
    pub people: Vec<PersonId>,
    actions: Vec<Action>,
    game: Vocabulary,
}

impl World {
    pub(super) fn choices(&self, who: PersonId, rules: &dyn Rules) -> Choices {
        let person = self.at(who);
        let mut in_sight = self.visible_to(who);
        in_sight.truncate(PEOPLE_LIMIT);
        let events = person.mind.iter().flat_map(|mind| &mind.inbox.perceived);
        let pursued = person.plan.as_ref().and_then(|plan| plan.aim.person());
        let mut people = in_sight.clone();
        for other in events.filter_map(|event| event.about).chain(pursued) {
            if self.person(other).is_some() && !people.contains(&other) {
                people.push(other);
            }
        }
        let anyone = people.iter().any(|&other| self.at(other).is_alive());
        let possible = |action: &Action| match action {
            Action::Follow | Action::Attack | Action::Protect => anyone,
            Action::Flee => anyone || person.health < crate::numbers::FULL_HEALTH,
            Action::Work => person.work.is_some(),
            _ => true,
        };
        let actions = Action::CORE.into_iter().filter(possible).collect();
        Choices { in_sight, people, actions, game: rules.offer(self, who) }
    }

    /// Offers only what is possible now.
    pub(super) fn schema(&self, who: PersonId, choices: &Choices) -> Value {
        let people = || choices.people.iter().map(|&id| self.at(id));
        let living = || people().filter(|person| person.is_alive()).map(|person| person.name());
        let places = self.map().places().iter().map(|place| place.name.as_str());
        // A game's own action may be turned on oneself.
        let me = (!choices.game.actions.is_empty()).then(|| self.at(who).name());
        let nobody = choices.people.is_empty().then_some(NONE);
        let names = NameFields {
            target: or_none(living().chain(me).chain(places)),
            to: or_none(living()),
            judged: one_of(people().map(|person| person.name()).chain(nobody)),
        };
        decision_schema(&choices.actions, &choices.game, names)
    }
}

/// Offers every action, and leaves names free since players come and go. What turns out to be
/// impossible is refused, and the character is told why.
pub(super) fn steady_schema(game: &Vocabulary) -> Value {
    let names = NameFields { target: text(), to: text(), judged: text() };
    decision_schema(&Action::CORE, game, names)
}

/// The schemas of the fields that hold a name.
struct NameFields {
    target: Value,
    to: Value,
    judged: Value,
}

/// Flat, every field required, string enums and no empty option: what strict providers share.
fn decision_schema(actions: &[Action], game: &Vocabulary, names: NameFields) -> Value {
    let actions = actions.iter().map(Action::name).chain(game.actions.iter().map(String::as_str));
    let mut fields = Map::new();
    fields.insert("thought".into(), text());
    fields.insert("action".into(), one_of(actions));
    for (field, options) in &game.fields {
        fields.insert(field.clone(), or_none(options.iter().map(String::as_str)));
    }
    fields.insert("target".into(), names.target);
    fields.insert("say".into(), text());
    fields.insert("to".into(), names.to);
    fields.insert("voice".into(), one_of(["normal", "whisper", "shout"]));
    fields.insert("doing".into(), text());
    fields.insert("remember".into(), text());
    let mut change = Map::new();
    change.insert("name".into(), names.judged);
    change.insert("change".into(), json!({ "type": "integer" }));
    fields.insert("opinion_changes".into(), json!({ "type": "array", "items": strict(change) }));
    strict(fields)
}

fn text() -> Value {
    json!({ "type": "string" })
}

fn one_of<'a>(options: impl IntoIterator<Item = &'a str>) -> Value {
    json!({ "type": "string", "enum": Value::from_iter(options) })
}

fn or_none<'a>(options: impl Iterator<Item = &'a str>) -> Value {
    one_of([NONE].into_iter().chain(options))
}

fn strict(fields: Map<String, Value>) -> Value {
    let required: Vec<&String> = fields.keys().collect();
    let mut object =
        json!({ "type": "object", "required": required, "additionalProperties": false });
    object["properties"] = fields.into();
    object
}
