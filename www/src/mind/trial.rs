//! "Test this mind": one real decision, in a world made for it and then thrown away.

use unscripted_core::protocol::{Capacity, ClientMessage, DecisionId, HostMessage, Join, Prompt};
use unscripted_core::trace::Entry;
use unscripted_core::{Host, Pace, Seat, Settings, Voice};
use unscripted_endpoint::lender::{Answer, State, Step};

use super::desk::Purpose;
use super::limits::Limits;
use super::meter::{Cost, took};
use super::setup::Fault;
use super::trouble::at_cap;
use super::unreachable::explain;
use crate::app::{App, after};
use crate::dom::{self, element, tell};
use crate::words::name_of;

const SEAT: Seat = Seat(0);
/// Even if nobody hears the greeting, someone is asked an idle question by then.
const TICKS_LIMIT: u32 = 600;

#[derive(Default)]
pub(super) enum Trial {
    #[default]
    Idle,
    /// The form is being checked.
    Checking,
    Calling(Box<Rehearsal>),
}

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

    fn set_trial(&mut self, trial: Trial) -> Trial {
        let label = if matches!(trial, Trial::Idle) { "trial" } else { "trial-cancel" };
        dom::write(&element("test-mind"), &t!(label));
        std::mem::replace(&mut self.setup.trial, trial)
    }

    /// The same button starts a test and cancels it.
    pub(super) fn test_mind(&mut self) {
        let was_idle = matches!(self.setup.trial, Trial::Idle);
        self.forget_results();
        if was_idle {
            self.set_trial(Trial::Checking);
            self.check_mind("trial", |app, checked| {
                app.set_trial(Trial::Idle);
                checked?;
                app.start_trial()
            });
        }
    }

    /// Also gives up any check of the form that is under way.
    pub(super) fn cancel_trial(&mut self) {
        self.setup.turn += 1;
        if matches!(self.set_trial(Trial::Idle), Trial::Calling(_)) {
            self.with_lender(Purpose::Trial, |lender| lender.withdraw());
            dom::write(&element("trial"), "");
        }
    }

    /// It asks for everything again, whatever the server refused before.
    fn start_trial(&mut self) -> Result<(), Fault> {
        let (endpoint, tariff) = self.typed_mind()?;
        let limits = Limits::typed(&self.settings)?;
        if endpoint.is_embedded() && !self.setup.tab.is_ready() {
            return Err(("test-mind", t!("trial-not-ready")));
        }
        let rehearsal = self.rehearsal().ok_or_else(|| ("test-mind", t!("trial-nobody")))?;
        let (id, prompt) = (rehearsal.id, rehearsal.prompt.clone());
        self.set_trial(Trial::Calling(Box::new(rehearsal)));
        report(Ok(t!("trial-thinking")));
        self.with_lender(Purpose::Trial, |lender| {
            lender.set_caps(&limits.caps());
            lender.lend(endpoint, tariff);
            lender.ask(id, prompt, false);
        });
        Ok(())
    }

    pub(super) fn take_step_of_trial(&mut self, step: Step<DecisionId>) {
        match step {
            Step::Answer(_, answer) => {
                if let Trial::Calling(rehearsal) = self.set_trial(Trial::Idle) {
                    self.end_trial(*rehearsal, answer);
                }
                // Or it would go on putting the tested price on calls that play makes without one.
                self.lending.trial.lender.withdraw();
            }
            Step::Decline(..) => {
                self.set_trial(Trial::Idle);
                if let State::Capped(shortfall) = self.lending.trial.lender.state() {
                    let trouble = at_cap(&shortfall);
                    report(Err(format!("{} {}", trouble.text, trouble.detail)));
                }
                self.lending.trial.lender.withdraw();
            }
            _ => {}
        }
    }

    fn end_trial(&mut self, rehearsal: Rehearsal, answer: Answer) {
        let Some(asked) = self.lending.trial.lender.endpoint().cloned() else { return };
        let text = match answer.outcome.text {
            Ok(text) => text,
            Err(failure) => {
                let turn = self.setup.turn;
                return after(explain(failure, asked), move |app, why| {
                    if app.setup.turn == turn {
                        report(Err(why));
                    }
                });
            }
        };
        self.settings.keep_dialect(asked.name(), asked.dialect());
        let took = took(answer.seconds, Cost::of(&answer.spending));
        let loose =
            if asked.dialect().has_schema() { String::new() } else { t!("trial-no-schema") };
        report(rehearsal.play(text).map(|did| format!("{did} {took} {loose}")));
    }
}

fn report(news: Result<String, String>) {
    tell("trial", news);
    element("trial").scroll_into_view_with_bool(false);
}
