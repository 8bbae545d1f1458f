//! "Test this mind": one real decision, in a world made for it and then thrown away.

use std::sync::Arc;

use unscripted_core::numbers::NORMAL_RANGE;
use unscripted_core::protocol::{Capacity, ClientMessage, DecisionId, HostMessage, Join, Prompt};
use unscripted_core::trace::Entry;
use unscripted_core::{Definition, Host, Pace, Seat, Voice};

use super::trouble::unusable_in_words;
use crate::Game;
use crate::state::link::only_to_look_at;
use crate::told::called;

const SEAT: Seat = Seat(0);
/// Even if nobody hears the greeting, someone is asked an idle question by then.
const TICKS_LIMIT: u32 = 600;

#[derive(Default)]
pub enum Test {
    #[default]
    Idle,
    /// The form is being checked.
    Checking,
    Calling(Box<Rehearsal>),
}

/// A world in which someone has just been greeted, and is being asked what they do.
pub struct Rehearsal {
    host: Host,
    pub id: DecisionId,
    pub prompt: Prompt,
}

impl Rehearsal {
    /// None if the world has nobody to ask.
    pub fn new(game: Game, definition: Arc<Definition>) -> Option<Self> {
        let mut settings = only_to_look_at(1);
        settings.pace = Pace::Lively;
        settings.trace = true;
        let mut host = Host::new(definition, (game.rules)(), settings);
        let mut join = Join::new(t!("test-name"));
        for &(name, choices) in game.traits {
            join.traits.insert(name.into(), choices[0].into());
        }
        host.handle(SEAT, ClientMessage::Join(join));
        host.handle(SEAT, ClientMessage::Lend { mind: Some(Capacity::SLOW) });

        let me = host.person_at(SEAT)?;
        let near = host.world().near(host.world().person(me)?.tile(), NORMAL_RANGE);
        let to = near.into_iter().find(|&other| other != me);
        let greeting = ClientMessage::Say { text: t!("test-greeting"), to, voice: Voice::Normal };
        host.handle(SEAT, greeting);
        for _ in 0..TICKS_LIMIT {
            host.tick();
            for (_, message) in host.take_messages() {
                if let HostMessage::Ask { id, prompt, .. } = message {
                    return Some(Self { host, id, prompt });
                }
            }
        }
        None
    }

    /// What the character did about a reply, or why it did nothing.
    pub fn play(mut self, reply: String) -> Result<String, String> {
        self.host.handle(SEAT, ClientMessage::Reply { id: self.id, text: Some(reply) });
        for record in self.host.take_trace() {
            let Some(person) = self.host.world().person(record.who) else { continue };
            match record.entry {
                Entry::Decided { decision, .. } if decision.say.is_empty() => {
                    return Ok(t!("test-silent", who = called(person.name())));
                }
                Entry::Decided { decision, .. } => {
                    return Ok(t!("test-said", who = called(person.name()), line = decision.say));
                }
                Entry::Unusable { why, .. } => {
                    return Err(t!("test-unusable", why = unusable_in_words(why)));
                }
                _ => {}
            }
        }
        Err(t!("test-nobody"))
    }
}
