//! A world that runs in this tab: beginning one, and going on with a saved one.

use serde::Deserialize;
use unscripted_core::protocol::{ClientMessage, Join};
use unscripted_core::{Host, Person, Save, SaveError, Settings};

use super::saving::in_words;
use super::{Story, shelf};
use crate::address::{self, fragment};
use crate::app::{App, after};
use crate::dom::{self, element};
use crate::venue::secret;

/// It is no secret: the relay hands it to whoever brings the world there.
const TOKEN: &str = "tab";

impl App {
    pub(super) fn open_save(&self, bytes: &[u8]) -> Result<(Host, Story), SaveError> {
        let (mut save, mut settings) = (Save::read(bytes)?, Settings::new(0));
        let notes = save.take_notes();
        settings.trace = true;
        let host = Host::load(save, self.game.id, (self.game.rules)(), settings)?;
        let story = Option::<Story>::deserialize(notes)
            .map_err(|why| SaveError::Corrupt(format!("notes: {why}")))?;
        Ok((host, story.unwrap_or_default()))
    }

    pub fn play_alone(&mut self, join: Join) {
        let Some(id) = self.chosen_world().map(|world| world.id.clone()) else {
            self.link.begin(self.game, self.definition.clone(), join.pace);
            let story = Story { is_own: fragment("own").is_some(), ..Story::default() };
            return self.take_seat(secret(), false, story, join);
        };
        after(shelf::read(id.clone(), true), move |app, read| {
            let text = read.map_err(|error| t!(format!("shelf-{}", shelf::fault(&error))));
            let text = text.and_then(|text| text.as_string().ok_or_else(|| t!("shelf-gone")));
            match text.and_then(|text| app.open_save(text.as_bytes()).map_err(|why| in_words(&why)))
            {
                _ if app.scene.me.is_some() => {}
                Ok((host, story)) => {
                    app.definition = host.world().definition().clone();
                    app.link.resume(host);
                    app.take_seat(id, true, story, join);
                }
                Err(why) => dom::write(&element("join-error"), &why),
            }
        });
    }

    fn take_seat(&mut self, id: String, is_shelved: bool, mut story: Story, mut join: Join) {
        // A relay's save names no player, and its players have tokens of their own.
        let name = if story.player.is_empty() { join.name.trim() } else { &story.player };
        let is_me = |player: &&Person| player.name().to_lowercase() == name.to_lowercase();
        let me = self.link.world().absent().find(is_me);
        join.token = Some(me.and_then(|me| me.token()).unwrap_or(TOKEN).into());
        join.name = me.map_or(join.name, |me| me.name().into());

        // The first release did not note it.
        story.is_own |= dom::page_data("title").as_deref() != Some(self.definition.title());
        let here = format!("#{}={id}", if story.is_own { "own" } else { "saved" });
        address::show(&here);
        dom::set(&element("new-mystery"), "href", &format!("{here}&new"));
        self.show_title();
        self.story = story;
        self.saving.begin(id, is_shelved);
        self.link.send(ClientMessage::Join(join));
    }
}
