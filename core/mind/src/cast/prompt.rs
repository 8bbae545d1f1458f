//! The parts of a prompt that tell a game's own actions. The mind writes the moment.

use serde_json::{Map, Value, json};
use unscripted_endpoint::Prompt;

use super::arguments::{Arg, TEXT_CHARS};
use super::character::Character;
use super::game::Game;
use super::situation::Offer;
use crate::prompt::lines::section;
use crate::prompt::schema::{self, Parts};
use crate::prompt::standing::{labelled, persona};
use crate::text::{NONE, joined};

const INSTRUCTIONS: &str = include_str!("instructions.txt");

/// Writes for one character.
pub(super) struct Prompter<'a> {
    pub game: &'a Game,
    pub character: &'a Character,
}

/// As "sell (item: rope | lamp; price: a number)".
pub(super) fn with_args(action: &str, args: impl Iterator<Item = (String, String)>) -> String {
    match joined(args.map(|(name, value)| format!("{name}: {value}")), "; ") {
        args if args.is_empty() => action.into(),
        args => format!("{action} ({args})"),
    }
}

impl Prompter<'_> {
    pub fn for_the_night(&self, user: String) -> Prompt {
        Prompt::new(self.standing(), user, schema::night())
    }

    pub fn for_the_moment(&self, user: String, offer: &Offer, present: &[String]) -> Prompt {
        let narrow = act(offer, narrow_arg);
        let narrow = schema::decision(narrow, Parts::narrow(present, present), &self.unasked());
        let steady = act(&self.all_actions(), |uses| json!({ "type": uses[0].json_type() }));
        let mut prompt = Prompt::new(self.standing(), user, narrow);
        prompt.steady_schema = Some(schema::decision(steady, Parts::steady(), &self.unasked()));
        prompt
    }

    /// What a hosted model's schema does not say: which actions and choices there are just now.
    pub fn possible_now(&self, offer: &Offer) -> Option<String> {
        let all = self.all_actions();
        let is_a_choice =
            |action: &String, name: &String| self.game.actions[action].args[name] == Arg::Choice;
        let listed = offer.iter().map(|(action, args)| {
            let choices = args.iter().filter(|(name, _)| is_a_choice(action, name));
            with_args(action, choices.map(|(name, arg)| (name.clone(), arg.in_words())))
        });
        match joined(listed, ", ") {
            listed if listed == joined(all.iter().map(|(action, _)| action.clone()), ", ") => None,
            listed if listed.is_empty() => Some("None of your actions is possible now.".into()),
            listed => Some(format!("Of your actions, these are possible now: {listed}.")),
        }
    }

    fn all_actions(&self) -> Offer {
        let mut all = Offer::default();
        for (name, action) in self.game.actions.iter().filter(|(name, _)| self.character.has(name))
        {
            all.insert(
                name.clone(),
                action.args.iter().map(|(name, arg)| (name.clone(), arg.clone())).collect(),
            );
        }
        all
    }

    /// The fields of a decision that mean nothing to this character.
    fn unasked(&self) -> Vec<&'static str> {
        let mut unasked = vec!["doing"];
        if self.game.places.is_empty() {
            unasked.push("day");
        }
        if self.all_actions().iter().all(|(_, args)| args.is_empty()) {
            unasked.push("args");
        }
        unasked
    }

    /// What all characters share comes first, so that a server's prefix cache can serve it.
    fn standing(&self) -> String {
        let unasked = self.unasked();
        let is_asked = |line: &&str| !unasked.contains(&line.split(':').next().unwrap_or_default());
        let explained = |(name, args): (&String, &Vec<(String, Arg)>)| {
            let args = args.iter().map(|(name, arg)| (name.clone(), arg.in_words()));
            format!("{}: {}", with_args(name, args), self.game.actions[name].about)
        };
        let actions: Vec<String> = self.all_actions().iter().map(explained).collect();
        let places = labelled("Places", &self.game.places.join(", "));
        let parts = [
            INSTRUCTIONS.lines().filter(is_asked).collect::<Vec<_>>().join("\n"),
            joined([self.game.world.clone(), places], "\n"),
            section("Your actions", &actions),
            persona(&self.character.persona()),
        ];
        joined(parts, "\n\n")
    }
}

/// The schemas of `action` and `args`. `schema_of` is given each use of one argument's name.
fn act(offer: &Offer, schema_of: fn(&[&Arg]) -> Value) -> Map<String, Value> {
    let all = || offer.iter().flat_map(|(_, args)| args);
    let mut args = Map::new();
    for (name, _) in all() {
        let uses: Vec<&Arg> =
            all().filter(|(other, _)| other == name).map(|(_, arg)| arg).collect();
        args.insert(name.clone(), schema_of(&uses));
    }
    let mut fields = Map::new();
    let actions = [NONE].into_iter().chain(offer.iter().map(|(action, _)| action.as_str()));
    fields.insert("action".into(), schema::one_of(actions));
    if !args.is_empty() {
        fields.insert("args".into(), schema::strict(args));
    }
    fields
}

fn narrow_arg(uses: &[&Arg]) -> Value {
    let mut all = vec![NONE];
    for arg in uses {
        match arg {
            Arg::OneOf(options) => {
                for option in options {
                    if !all.contains(&option.as_str()) {
                        all.push(option);
                    }
                }
            }
            Arg::Text => return json!({ "type": "string", "maxLength": TEXT_CHARS }),
            other => return json!({ "type": other.json_type() }),
        }
    }
    schema::one_of(all)
}
