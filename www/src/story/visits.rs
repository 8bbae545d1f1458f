//! What this browser keeps of a shared world: the way back, the chronicle, the pins and the mutes.

use unscripted_core::PersonId;
use unscripted_core::protocol::{ClientMessage, Join, Notes};

use super::{Story, shelf};
use crate::app::{App, after};
use crate::dom::{self, element};
use crate::venue::Venue;

/// Several times a full chronicle.
const NOTES_BYTES: usize = 16 << 20;

impl App {
    pub fn play_shared(&mut self, mut venue: Venue, mut join: Join) {
        let id = venue.id(self.game.id);
        let visited = self.saving.worlds.iter().find(|world| world.id == id);
        if let Some(world) = visited.filter(|_| self.is_returning()) {
            join.name = world.about.player.clone();
        }
        let is_shelved = visited.is_some();
        let own_token = Venue { me: None, ..venue.clone() }.token(self.game.id);
        if let Some(world) =
            visited.filter(|_| venue.me.as_ref().is_some_and(|me| *me != own_token))
            && !dom::confirm(&t!("visit-become", name = &world.about.player))
        {
            venue.me = None;
        }
        after(shelf::read(id.clone(), false), move |app, read| {
            if app.scene.me.is_some() {
                return;
            }
            let text = read.ok().and_then(|text| text.as_string());
            let Ok(story) = text.as_deref().map(Story::read).transpose() else {
                return dom::write(&element("join-error"), &t!("visit-damaged"));
            };
            app.saving.begin(id, is_shelved);
            app.story = story.unwrap_or_default();
            app.join_relay(venue, join);
        });
    }

    /// A world that was imported into a relay brings its maker's chronicle and pins, once.
    pub fn ask_for_notes(&mut self) {
        if !self.story.has_imported && self.saving.notes.is_none() {
            self.saving.notes = Some(String::new());
            self.send(ClientMessage::Notes { from: 0 });
        }
    }

    pub fn take_notes(&mut self, notes: Notes) {
        let Some(mut text) = self.saving.notes.take() else { return };
        text.push_str(&notes.part);
        if !notes.is_last && text.len() < NOTES_BYTES && !notes.part.is_empty() {
            let from = text.len() as u32;
            self.saving.notes = Some(text);
            return self.send(ClientMessage::Notes { from });
        }
        self.story.has_imported = true;
        if let Ok(earlier) = Story::read(&text) {
            self.story.follow_on_from(earlier);
            dom::show("opening", false);
            dom::cleared("log");
            self.recap();
        }
        self.save_soon();
    }

    /// Gives whether this is who the player was in this world last time, or they have not been here.
    pub fn is_known_as(&mut self, me: PersonId) -> bool {
        self.story.me.replace(me).is_none_or(|earlier| earlier == me)
    }

    /// The player is not in the world, or is there in another tab, whose notes must not be written over.
    pub fn end_visit(&mut self) {
        self.saving.id = None;
    }

    /// The player has deleted it, as its maker.
    pub fn forget_visit(&mut self) {
        if let Some(id) = self.saving.id.take() {
            after(shelf::remove(id), |_, _| {});
        }
    }
}
