//! The help screen. Every figure in it is the rules' own constant, so it cannot go stale.

use unscripted_core::Tick;
use unscripted_core::numbers::*;
use web_sys::HtmlElement;

use super::widgets::Modal;
use crate::dom::{self, add, element};
use crate::handle::Handle;
use crate::state::State;
use crate::state::screen::Panel;
use crate::words::name_of;

pub struct HelpPanel {
    modal: Modal,
    rules: HtmlElement,
}

impl HelpPanel {
    pub fn new(handle: &Handle<Self>) -> Self {
        handle.when(&element("teach-again"), "click", |panel, state| {
            state.teach_again();
            panel.modal.close(state);
        });
        Self { modal: Modal::new(handle, "help", Panel::Help), rules: element("help-rules") }
    }

    pub fn open(&self, state: &mut State) {
        dom::clear(&self.rules);
        for (title, text) in topics(state) {
            add(&self.rules, "h3", "", &title);
            add(&self.rules, "p", "", &text);
        }
        self.modal.open(state);
    }
}

fn seconds(ticks: Tick) -> f64 {
    f64::from(ticks) / f64::from(TICKS_PER_SECOND)
}

/// Each heading with its paragraph. The game's own come second.
fn topics(state: &State) -> Vec<(String, String)> {
    let minds = t!(
        "help-minds",
        pace = name_of(state.pace),
        settle = seconds(state.pace.settle_ticks()),
        gap = seconds(state.pace.gap_ticks())
    );
    let senses = t!(
        "help-senses",
        sight = SIGHT.as_tiles(),
        whisper = WHISPER_RANGE.as_tiles(),
        normal = NORMAL_RANGE.as_tiles(),
        shout = SHOUT_RANGE.as_tiles(),
    );
    let harm = t!(
        "help-harm",
        health = FULL_HEALTH,
        least = *BLOW_HARM.start(),
        most = *BLOW_HARM.end(),
        heal = seconds(HEAL_TICKS),
        down = seconds(PLIGHT_TICKS),
        helped = HELP_UP_HEALTH,
    );
    let death = match state.definition.dead_wake() {
        true => t!("help-death", death = seconds(DEATH_TICKS)),
        false => t!("help-death-final"),
    };
    let force = t!("help-force", death = death);
    let opinions = t!(
        "help-opinions",
        limit = OPINION_LIMIT,
        words = OPINION_CHANGE_LIMIT,
        struck = -STRUCK_OPINION,
        saw = -SAW_ATTACK_OPINION,
        friend = -SAW_FRIEND_ATTACKED_OPINION,
        fade = seconds(OPINION_FADE_TICKS),
    );
    let idle_minutes = seconds(INACTIVE_TICKS) / 60.0;
    let cost = t!("help-cost", ceiling = state.lending.ceiling(), idle = idle_minutes);

    let mut topics = vec![(t!("help-minds-title"), minds)];
    topics.extend((state.game.help)());
    if !state.link.is_shared() {
        topics.push((t!("why"), t!("help-why")));
    }
    if state.crime.inquiry.is_some() {
        let case = t!("help-case", paces = SEARCH_RANGE.as_tiles());
        let trial = t!(
            "help-trial",
            paces = COURT_RANGE.as_tiles(),
            charges = CHARGE_LIMIT,
            exhibits = EXHIBIT_LIMIT,
            minutes = seconds(HEARING_LULL_TICKS) / 60.0,
        );
        topics.extend([(t!("help-case-title"), case), (t!("help-trial-title"), trial)]);
    }
    topics.push((t!("help-senses-title"), senses));
    if state.tray.has_things {
        let things = t!("help-things", kinds = SATCHEL_LIMIT);
        let trade = t!("help-trade", seconds = OFFER_TICKS / TICKS_PER_SECOND);
        topics.extend([(t!("help-things-title"), things), (t!("help-trade-title"), trade)]);
    }
    topics.extend([
        (t!("help-harm-title"), harm),
        (t!("help-force-title"), force),
        (t!("help-opinions-title"), opinions),
        (t!("help-cost-title"), cost),
    ]);
    topics
}
