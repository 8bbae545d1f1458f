//! What a character can choose at this moment, and the schema that offers exactly that.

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

    /// Flat, every field required, string enums and no empty option: what strict providers share.
    pub(super) fn schema(&self, who: PersonId, choices: &Choices) -> Value {
        let one_of = |options: Vec<&str>| json!({ "type": "string", "enum": options });
        let or_none = |options: Vec<&str>| one_of([vec![NONE], options].concat());
        let names = |alive_only: bool| {
            let people = choices.people.iter().map(|&id| self.at(id));
            people.filter(|p| p.is_alive() || !alive_only).map(|p| p.name()).collect::<Vec<_>>()
        };
        let places = self.map().places().iter().map(|place| place.name.as_str());
        // A game's own action may be turned on oneself.
        let me = (!choices.game.actions.is_empty()).then(|| self.at(who).name());
        let text = || json!({ "type": "string" });

        let mut fields = Map::new();
        fields.insert("thought".into(), text());
        fields.insert("action".into(), one_of(choices.action_names()));
        for (field, options) in &choices.game.fields {
            fields.insert(field.clone(), or_none(options.iter().map(String::as_str).collect()));
        }
        fields.insert(
            "target".into(),
            or_none(names(true).into_iter().chain(me).chain(places).collect()),
        );
        fields.insert("say".into(), text());
        fields.insert("to".into(), or_none(names(true)));
        fields.insert("voice".into(), one_of(vec!["normal", "whisper", "shout"]));
        fields.insert("doing".into(), text());
        fields.insert("remember".into(), text());
        let mut change = Map::new();
        let judged = if choices.people.is_empty() { vec![NONE] } else { names(false) };
        change.insert("name".into(), one_of(judged));
        change.insert("change".into(), json!({ "type": "integer" }));
        fields
            .insert("opinion_changes".into(), json!({ "type": "array", "items": strict(change) }));
        strict(fields)
    }
}

impl Choices {
    fn action_names(&self) -> Vec<&str> {
        let game = self.game.actions.iter().map(String::as_str);
        self.actions.iter().map(Action::name).chain(game).collect()
    }
}

fn strict(fields: Map<String, Value>) -> Value {
    let required: Vec<&String> = fields.keys().collect();
    let mut object =
        json!({ "type": "object", "required": required, "additionalProperties": false });
    object["properties"] = fields.into();
    object
}
