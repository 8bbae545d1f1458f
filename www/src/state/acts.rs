//! What the player can do besides walking and talking, which depends on who is hurt or down.

use unscripted_core::numbers::FULL_HEALTH;
use unscripted_core::protocol::{ClientMessage, Pose};

use super::State;
use super::scene::Figure;

/// A button of the talk bar, and its key.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Act {
    Follow,
    /// Or help up someone who is down.
    Protect,
    /// Or kill someone who is down.
    Strike,
}

impl State {
    /// A relay of revision 0 closes the connection on a message that came with revision 1.
    pub(super) fn host_is_revised(&self) -> bool {
        self.revision >= 1
    }

    fn is_picked_down(&self) -> bool {
        self.scene.figure(self.scene.picked).is_some_and(Figure::is_down)
    }

    fn can_help_up(&self) -> bool {
        self.host_is_revised() && self.is_picked_down()
    }

    /// What an act would come to now.
    pub fn act_label(&self, act: Act) -> String {
        t!(match act {
            Act::Follow => "talk-follow",
            Act::Protect if self.can_help_up() => "talk-help-up",
            Act::Protect => "talk-protect",
            Act::Strike if self.is_picked_down() => "talk-kill",
            Act::Strike => "talk-strike",
        })
    }

    pub fn can_act(&self) -> bool {
        self.scene.picked.is_some() && !self.scene.my_figure().is_some_and(Figure::is_down)
    }

    /// `is_repeat` is for one of a quick run of clicks, which must not run on into a killing.
    pub fn act_on_picked(&mut self, act: Act, is_repeat: bool) {
        let Some(who) = self.scene.picked else { return self.toast(t!("pick-someone")) };
        self.talk.choose(Some(who));
        self.send(match act {
            Act::Follow => ClientMessage::Follow { who },
            Act::Protect if self.can_help_up() => ClientMessage::HelpUp { who },
            Act::Protect => ClientMessage::Protect { who },
            Act::Strike if is_repeat && self.is_picked_down() => return,
            Act::Strike => ClientMessage::Strike { who },
        });
    }

    /// Only while it is of use: the player is hurt, and still in the fight.
    pub fn can_yield(&self) -> bool {
        let is_of_use =
            |me: &Figure| me.health < FULL_HEALTH && me.plight.is_none() && me.pose != Pose::Dead;
        self.host_is_revised() && self.scene.my_figure().is_some_and(is_of_use)
    }

    pub fn give_in(&mut self) {
        if self.can_yield() {
            self.send(ClientMessage::Yield);
        }
    }
}
