//! Going down, yielding, helping up and killing, as the player does and is told them.

use unscripted_core::Plight;
use unscripted_core::numbers::FULL_HEALTH;
use unscripted_core::protocol::{ClientMessage, Pose};

use super::*;
use crate::Figure;
use crate::state::acts::Act;
use crate::state::keys::{Command, Focus, Press, command};

impl Tab {
    fn labels(&self) -> [String; 2] {
        [Act::Protect, Act::Strike].map(|act| self.state.act_label(act))
    }

    fn figure(&self, who: PersonId) -> &Figure {
        self.state.scene.figure(Some(who)).unwrap()
    }

    /// Pip has struck whoever is nearest until they fell, and then waited.
    fn victorious() -> (Self, PersonId) {
        let mut tab = Self::alone();
        let victim = tab.state.scene.company()[0].id;
        tab.state.walk_up_to(victim);
        assert_eq!(tab.labels(), ["Protect", "Strike"]);
        for _ in 0..60 {
            tab.state.act_on_picked(Act::Strike, true);
            tab.wait(0.4);
        }
        (tab, victim)
    }

    /// Someone whom Pip spoke to has just begun to beat them.
    fn attacked() -> Self {
        let mut tab = Self::alone();
        tab.lend(Tariff::FREE, Limits::default());
        tab.say("Fight me.");
        assert!(!tab.state.can_yield());
        let attack = json!({ "action": "attack", "how_far": "until_they_yield", "target": "Pip" });
        tab.reply(&attack.to_string());
        tab.wait(1.0);
        tab
    }

    fn has_logged(&self, end: &str) -> bool {
        self.log().iter().any(|line| line.ends_with(end))
    }
}

#[test]
fn a_run_of_clicks_puts_someone_down_and_only_a_fresh_one_kills() {
    let (mut tab, victim) = Tab::victorious();
    let fallen = tab.figure(victim).clone();
    assert!(fallen.is_down() && !fallen.is_asleep());
    assert_eq!(fallen.condition().unwrap(), "down");
    assert!(tab.has_logged(&format!("Pip beats {} down.", fallen.name)));
    assert_eq!(tab.labels(), ["Help up", "Kill"]);

    tab.state.scene.advance(tab.state.now_s);
    tab.state.act_on_picked(Act::Strike, false);
    tab.wait(0.5);
    assert_eq!(tab.figure(victim).pose, Pose::Dead);
    assert!(tab.figure(victim).posed_s >= 1.0, "they do not get up to fall again");
}

#[test]
fn protecting_someone_who_is_down_helps_them_up() {
    let (mut tab, victim) = Tab::victorious();
    tab.state.act_on_picked(Act::Protect, false);
    tab.wait(0.5);
    assert!(tab.has_logged(&format!("Pip helps {} up.", tab.figure(victim).name)));
    assert_eq!(tab.labels(), ["Protect", "Strike"]);
}

#[test]
fn a_held_key_strikes_no_more_and_presses_no_button_again() {
    for (code, focus) in [("KeyX", Focus::World), ("Enter", Focus::Button)] {
        let held = Press { code, has_shift: true, is_repeat: true, focus };
        assert_eq!(command(&held), Some(Command::Nothing));
    }
}

#[test]
fn a_player_who_is_hurt_can_yield_and_is_then_let_alone() {
    let mut tab = Tab::attacked();
    assert!(tab.state.can_yield());
    tab.state.give_in();
    tab.wait(20.0);
    let attacker = tab.state.cast.name(tab.state.scene.picked);
    assert!(tab.has_logged(&format!("Pip yields to {attacker}.")));
    assert_eq!(tab.state.scene.my_figure().unwrap().condition().unwrap(), "yields");
    assert!(!tab.state.can_yield());
}

#[test]
fn a_player_who_is_down_is_told_for_how_long_and_offered_no_act() {
    let mut tab = Tab::attacked();
    assert_eq!(tab.state.notices.down_s, None);
    tab.wait(20.0);
    let left = tab.state.notices.down_s.unwrap();
    assert!(!tab.state.can_act() && !tab.state.can_yield());
    tab.state.act_on_picked(Act::Follow, false);
    tab.settle();
    assert_eq!(tab.state.notices.toast, "You are down, and can only speak.");

    tab.wait(f64::from(left) - 1.0);
    assert!(matches!(tab.state.notices.down_s, Some(1..=2)));
    tab.wait(1.5);
    assert!(tab.state.notices.down_s.is_none() && tab.state.can_act());
}

#[test]
fn a_released_relay_is_sent_neither_new_message() {
    for (revision, expected) in [(0, 0), (1, 2)] {
        let mut tab = Tab::shared_at(revision);
        let me = tab.state.scene.me;
        tab.state.scene.picked = Some(tab.state.scene.company()[0].id);
        for figure in &mut tab.state.scene.figures {
            figure.health = FULL_HEALTH / 2;
            figure.plight = Some(Plight::Down).filter(|_| Some(figure.id) != me);
        }
        tab.state.give_in();
        tab.state.act_on_picked(Act::Protect, false);
        tab.settle();
        let is_new = |it: &&_| matches!(it, ClientMessage::Yield | ClientMessage::HelpUp { .. });
        assert_eq!(tab.sent().iter().filter(is_new).count(), expected);
    }
}
