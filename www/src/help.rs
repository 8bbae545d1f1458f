//! The help screen. Every figure in it is the rules' own constant, so it cannot go stale.

use unscripted_core::Tick;
use unscripted_core::numbers::*;

use crate::app::App;
use crate::dom::{self, add, dialog};

fn seconds(ticks: Tick) -> f64 {
    f64::from(ticks) / f64::from(TICKS_PER_SECOND)
}

impl App {
    pub fn open_help(&mut self) {
        let pace = self.pace;
        let topics = [
            (
                "minds",
                t!(
                    "help-minds",
                    pace = crate::words::name_of(pace),
                    settle = seconds(pace.settle_ticks()),
                    gap = seconds(pace.gap_ticks())
                ),
            ),
            (
                "senses",
                t!(
                    "help-senses",
                    sight = SIGHT.as_tiles(),
                    whisper = WHISPER_RANGE.as_tiles(),
                    normal = NORMAL_RANGE.as_tiles(),
                    shout = SHOUT_RANGE.as_tiles(),
                ),
            ),
            (
                "harm",
                t!(
                    "help-harm",
                    health = FULL_HEALTH,
                    least = *BLOW_HARM.start(),
                    most = *BLOW_HARM.end(),
                    heal = seconds(HEAL_TICKS),
                    death = seconds(DEATH_TICKS),
                ),
            ),
            (
                "opinions",
                t!(
                    "help-opinions",
                    limit = OPINION_LIMIT,
                    words = OPINION_CHANGE_LIMIT,
                    struck = -STRUCK_OPINION,
                    saw = -SAW_ATTACK_OPINION,
                    friend = -SAW_FRIEND_ATTACKED_OPINION,
                    fade = seconds(OPINION_FADE_TICKS),
                ),
            ),
            (
                "cost",
                t!(
                    "help-cost",
                    ceiling = self.lending.ceiling(),
                    idle = seconds(INACTIVE_TICKS) / 60.0
                ),
            ),
        ];
        let rules = dom::cleared("help-rules");
        let mut topics =
            Vec::from(topics.map(|(topic, text)| (t!(format!("help-{topic}-title")), text)));
        topics.splice(1..1, (self.game.help)());
        for (title, text) in topics {
            add(&rules, "h3", "", &title);
            add(&rules, "p", "", &text);
        }
        _ = dialog("help").show_modal();
    }
}
