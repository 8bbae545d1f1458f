//! "Test this mind": one real decision, in a world made for it and then thrown away.

use unscripted_core::endpoint::{Endpoint, Outcome};
use unscripted_core::protocol::{Capacity, ClientMessage, DecisionId, HostMessage, Join, Prompt};
use unscripted_core::trace::Entry;
use unscripted_core::{Host, Pace, Seat, Settings, Voice};
use web_sys::AbortSignal;

use super::call::call;
use super::server::explain;
use super::setup::{Fault, typed_usd};
use crate::app::{App, after};
use crate::dom::{self, element, tell};
use crate::words::name_of;

const SEAT: Seat = Seat(0);
/// Even if nobody hears the greeting, someone is asked an idle question by then.
const TICKS_LIMIT: u32 = 600;

/// A world in which someone has just been greeted, and is being asked what they do.
pub(super) struct Rehearsal {
    host: Host,
    id: DecisionId,
    pub prompt: Prompt,
}

impl Rehearsal {
    /// What the character did about a reply, or why it did nothing.
    fn play(mut self, text: String) -> Result<String, String> {
        self.host.handle(SEAT, ClientMessage::Reply { id: self.id, text: Some(text) });
        let told = self.host.take_trace().into_iter().find_map(|record| {
            let who = self.host.world().person(record.who)?.name();
            match record.entry {
                Entry::Decided { decision, .. } if decision.say.is_empty() => {
                    Some(Ok(t!("trial-silent", who = who)))
                }
                Entry::Decided { decision, .. } => {
                    Some(Ok(t!("trial-said", who = who, line = decision.say)))
                }
                Entry::Unusable { why, .. } => {
                    Some(Err(t!("trial-unusable", why = t!(format!("unusable-{}", name_of(why))))))
                }
                _ => None,
            }
        });
        told.unwrap_or_else(|| Err(t!("trial-nobody")))
    }
}

impl App {
    pub(super) fn rehearsal(&self) -> Option<Rehearsal> {
        let mut settings = Settings::new(1);
        (settings.pace, settings.trace) = (Pace::Lively, true);
        let (mut host, mut join) = (
            Host::new(self.definition.clone(), (self.game.rules)(), settings),
            Join::new(t!("trial-name")),
        );
        join.traits = self
            .game
            .traits
            .iter()
            .map(|&(name, choices)| (name.into(), choices[0].into()))
            .collect();
        host.handle(SEAT, ClientMessage::Join(join));
        host.handle(SEAT, ClientMessage::Lend { mind: Some(Capacity::SLOW) });
        let (world, me) = (host.world(), host.person_at(SEAT)?);
        let near = world.near(world.person(me)?.tile(), unscripted_core::numbers::NORMAL_RANGE);
        let to = near.into_iter().find(|&other| other != me);
        host.handle(
            SEAT,
            ClientMessage::Say { text: t!("trial-greeting"), to, voice: Voice::Normal },
        );
        let (id, prompt) = (0..TICKS_LIMIT).find_map(|_| {
            host.tick();
            host.take_messages().into_iter().find_map(|(_, message)| match message {
                HostMessage::Ask { id, prompt, .. } => Some((id, prompt)),
                _ => None,
            })
        })?;
        Some(Rehearsal { host, id, prompt })
    }

    pub(super) fn test_mind(&mut self) {
        if !element("test-mind").has_attribute("disabled") {
            self.check_mind("trial", Self::start_trial);
        }
    }

    /// It asks for everything again, whatever the server refused before.
    fn start_trial(&mut self) -> Result<(), Fault> {
        let (endpoint, price) = self.typed_mind()?;
        if endpoint.is_embedded() && !self.setup.tab.is_ready() {
            return Err(("test-mind", t!("trial-not-ready")));
        }
        let rehearsal = self.rehearsal().ok_or_else(|| ("test-mind", t!("trial-nobody")))?;
        let mut budget = self.lender.purse.budget_for(&endpoint, price, typed_usd("cap")?);
        let hold = budget
            .hold(endpoint.request(&rehearsal.prompt).body.len())
            .ok_or_else(|| ("cap", t!("trial-over-cap")))?;
        tell("trial", Ok(t!("trial-thinking")));
        dom::set(&element("test-mind"), "disabled", "");
        let (deadline, started_s) =
            (AbortSignal::timeout_with_u32(endpoint.capacity().timeout_s * 1000), dom::now_s());
        after(call(endpoint, rehearsal.prompt.clone(), deadline), move |app, (outcome, asked)| {
            let usd = budget.settle(hold, &outcome);
            app.lender.purse.count_trial(usd, &outcome);
            app.end_trial(rehearsal, outcome, asked, (dom::now_s() - started_s, usd));
        });
        Ok(())
    }

    fn end_trial(
        &mut self,
        rehearsal: Rehearsal,
        outcome: Outcome,
        asked: Endpoint,
        (seconds, usd): (f64, f64),
    ) {
        _ = element("test-mind").remove_attribute("disabled");
        let text = match outcome.text {
            Ok(text) => text,
            Err(failure) => {
                return after(explain(failure, asked), |_, why| tell("trial", Err(why)));
            }
        };
        self.keep_dialect(&asked);
        let took = super::took(seconds, (usd, outcome.usage.cost_usd.is_none()));
        let loose =
            if asked.dialect().has_schema() { String::new() } else { t!("trial-no-schema") };
        tell("trial", rehearsal.play(text).map(|did| format!("{did} {took} {loose}")));
        element("trial").scroll_into_view_with_bool(false);
    }
}
