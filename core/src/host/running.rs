//! What moves a host: a message, a departure or a tick.

use super::passing::PASSING_TICKS;
use super::state::{Host, Seat};
use crate::hooks::Rules;
use crate::protocol::{ClientMessage, HostMessage};
use crate::trial::{self, Attendance};
use crate::{World, body, characters, handling, harm, opinions, people, senses};

impl Host {
    /// Takes one message from a client. A bad one is answered with a refusal and changes nothing.
    pub fn handle(&mut self, seat: Seat, message: ClientMessage) {
        if let Err(why) = self.carry_out(seat, message) {
            self.outbox.push((seat, HostMessage::Refused { why }));
        }
        self.settle();
        self.send_things_if_changed(seat);
        self.send_inquiry(seat);
    }

    /// Removes a seat's player from the world. With their token, they can come back as they were.
    pub fn leave(&mut self, seat: Seat) {
        if let Some(player) = self.players.remove(&seat) {
            people::dismiss(&mut self.world, player.person);
            self.settle();
        }
    }

    /// Moves the world on by a tenth of a second, unless no player is active. While they all wait
    /// or sleep, it moves on by up to six seconds.
    pub fn tick(&mut self) {
        if self.running {
            self.advance();
        }
        for _ in 1..PASSING_TICKS {
            if !self.can_time_pass() {
                break;
            }
            self.advance();
            self.discount_tick();
        }
        // A view after `Stopped` would say that the world runs again.
        if self.running {
            self.ask_who_is_due();
            self.send_views();
            if let Some(overview) = &mut self.overview {
                overview.look(&mut self.world, self.rules.as_ref());
            }
        }
    }

    fn advance(&mut self) {
        advance(&mut self.world, self.rules.as_mut());
        if self.world.night.is_some() {
            let taking_part = self.active().filter(|(_, player)| {
                player.inquiry.is_some() && !self.world.is_dead_for_good(player.person)
            });
            let players = taking_part.map(|(_, player)| player.person).collect();
            let attendance = Attendance { players, has_a_model: self.has_a_model() };
            trial::advance(&mut self.world, &attendance);
            self.end_waits_that_are_over();
        }
        self.settle();
    }

    /// Passes on what has happened, and stops or starts the world.
    fn settle(&mut self) {
        self.send_events();
        self.abandon_stale_calls();
        // A reply that was given up may have had words to speak.
        self.send_events();
        self.tell_of_silences();
        let was_running = self.running;
        self.running = self.players.values().any(|player| player.is_active(self.world.now()));
        if was_running && !self.running {
            self.outbox.extend(self.players.keys().map(|&seat| (seat, HostMessage::Stopped)));
        }
    }
}

/// One tick of the world itself.
fn advance(world: &mut World, rules: &mut dyn Rules) {
    world.tick += 1;
    let everyone = world.crowd.ids();
    for &who in &everyone {
        // Most people, at most ticks, have nothing under way.
        if !world.at(who).is_at_rest() {
            harm::recover(world, who);
            body::move_body(world, who, rules);
            characters::deliver_line(world, who);
        }
    }
    rules.tick(world);
    body::stop_strays(world);
    handling::lapse_offers(world);
    for &who in &everyone {
        handling::stop_looking(world, who);
        if senses::is_turn_to_look(world, who) {
            senses::look_around(world, who);
            handling::miss_things(world, who);
            characters::keep_day(world, who);
        }
        handling::feel_hunger(world, who);
        opinions::fade(world, who);
    }
}
