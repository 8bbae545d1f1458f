//! What a game tells a mind about the moment, for a prompt. It must hold nothing that the character
//! could not know.

use std::collections::BTreeMap;

use crate::ids::PersonId;
use crate::numbers::Tick;

/// One of the actions that a decision can choose.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verb {
    /// As it is written in a reply.
    pub name: String,
    /// Other names that a model may give it.
    pub also: Vec<String>,
    /// In "Godric by the well", its target is the well.
    pub prefers_places: bool,
    /// In "take bread", the rest is its target as written, though that is nobody's name.
    pub takes_any_words: bool,
}

impl Verb {
    /// One that has no other name.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), also: vec![], prefers_places: false, takes_any_words: false }
    }
}

/// Everything that a decision in this game can ever choose.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Vocabulary {
    /// The values of `action`.
    pub verbs: Vec<Verb>,
    /// The verbs that the instructions list, each with a few words of meaning if its name needs them.
    pub listed: Vec<(String, String)>,
    /// The game's own fields, each with the values that it can take.
    pub fields: BTreeMap<String, Vec<String>>,
    /// Its own fields that take any words.
    pub free_fields: Vec<String>,
    /// Those of either kind that the instructions list, each with its meaning.
    pub listed_fields: Vec<(String, String)>,
    /// What a step of a day can name besides the world's places, such as "bed".
    pub haunts: Vec<String>,
    /// A paragraph that explains any field or verb that is not listed.
    pub notes: String,
}

/// What a character can choose at this moment.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Choices {
    /// The names of the verbs that are possible.
    pub actions: Vec<String>,
    /// The game's own fields, each with the values that are possible.
    pub fields: BTreeMap<String, Vec<String>>,
    /// The people and places that an action can name.
    pub targets: Vec<String>,
    /// Who can be spoken to.
    pub listeners: Vec<String>,
    /// Who can be judged.
    pub judged: Vec<String>,
}

/// What every character in a game knows.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Setting {
    /// The world's name.
    pub title: String,
    /// A paragraph about it.
    pub lore: String,
    /// The names of its places.
    pub places: Vec<String>,
    /// Its people, each as a name and a role.
    pub roster: Vec<(String, String)>,
}

/// Who a character is. Whatever is empty is left out of the prompt.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Persona {
    pub name: String,
    pub role: String,
    pub about: String,
    /// Its way of speaking.
    pub voice: String,
    pub wants: String,
    pub secrets: Vec<String>,
    /// Lines of their own, on what it remembers from before the world began.
    pub past: String,
    pub worry: String,
    pub home: String,
    pub workplace: String,
}

/// Someone in sight.
#[derive(Clone, Debug)]
pub struct Sighting {
    /// Who they are.
    pub id: PersonId,
    /// Their name, with their role if the roster does not give it.
    pub label: String,
    /// A few words each: "3 paces north", "hurt".
    pub details: Vec<String>,
}

/// A question that is answered with a thought and one of some options, in place of a decision.
/// To read the reply, give [`Vocabulary::fields`] the field and its options.
#[derive(Clone, Debug)]
pub struct Poll {
    pub(crate) field: String,
    pub(crate) meaning: String,
    pub(crate) options: Vec<String>,
}

impl Poll {
    /// `meaning` explains the field to the model.
    pub fn new(field: impl Into<String>, meaning: impl Into<String>, options: Vec<String>) -> Self {
        Self { field: field.into(), meaning: meaning.into(), options }
    }
}

/// Who and what is here, and what the character can do.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Situation {
    /// Whether all that is in sight and all news go in the prompt, however much that is.
    pub is_told_whole: bool,
    /// The time.
    pub now: Tick,
    /// The same for every character.
    pub vocabulary: Vocabulary,
    /// The same for every character.
    pub setting: Setting,
    /// The same for each of this character's questions.
    pub persona: Persona,
    /// Each is an end to "You are …": "at the well", "hurt".
    pub condition: Vec<String>,
    /// The end of "Your present plan: …".
    pub plan: String,
    /// What it carries, and the like: a sentence each. None is ever left out.
    pub belongings: Vec<String>,
    /// Things in sight, a sentence each.
    pub surroundings: Vec<String>,
    /// People in sight, nearest first.
    pub in_sight: Vec<Sighting>,
    /// The names of those whom the character knows. A prompt says nothing of its feelings for others.
    pub acquaintances: BTreeMap<PersonId, String>,
    /// What the schema offers.
    pub choices: Choices,
    /// The record of a trial that it attends, a line each. None is ever left out.
    pub proceedings: Vec<String>,
    /// With one, it is asked that and not what to do.
    pub poll: Option<Poll>,
}
