//! The world in this tab: beginning it, going on with a saved one, and saving it as it runs.

use serde::Deserialize;
use unscripted_core::protocol::{ClientMessage, Join};
use unscripted_core::{Host, Save, SaveError, Settings};
use wasm_bindgen_futures::JsFuture;

use super::Story;
use super::shelf::{self, Shelved};
use crate::app::{App, after};
use crate::dom::{self, element};
use crate::venue::secret;
use crate::words::name_of;

const SAVE_TICKS: u32 = 100;
/// It is no secret: the relay hands it to whoever brings the world there.
const TOKEN: &str = "tab";

#[derive(Default)]
pub(crate) struct Saving {
    pub(super) worlds: Vec<Shelved>,
    /// The world being played here, while this tab may save it.
    pub(super) id: Option<String>,
    /// Whether it is on the shelf yet, with a name.
    shelved: bool,
    save_at: u32,
    /// A warning that has been given is not given again.
    pub(super) warned: bool,
}

pub(super) fn in_words(why: &SaveError) -> String {
    let detail = match why {
        SaveError::OtherGame(text) | SaveError::Corrupt(text) | SaveError::Impossible(text) => {
            text.as_str()
        }
        _ => "",
    };
    t!(format!("save-{}", name_of(why)), detail = detail, most = Save::BYTES >> 20)
}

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

    pub fn play_alone(&mut self, mut join: Join) {
        let Some(Shelved { id, .. }) = self.chosen_world().cloned() else {
            self.link.begin(self.game, self.definition.clone(), join.pace);
            (self.saving.shelved, self.saving.save_at) = (false, 0);
            return self.take_seat(secret(), Story::default(), join);
        };
        after(shelf::read(id.clone(), true), move |app, read| {
            let text = read.map_err(|error| t!(format!("shelf-{}", shelf::fault(&error))));
            let text = text.and_then(|text| text.as_string().ok_or_else(|| t!("shelf-gone")));
            match text.and_then(|text| app.open_save(text.as_bytes()).map_err(|why| in_words(&why)))
            {
                _ if app.scene.me.is_some() => {}
                Ok((host, story)) => {
                    if let Some(me) =
                        host.world().absent().find(|player| player.name() == story.player)
                    {
                        (join.name, join.traits) = (me.name().into(), me.traits().clone());
                    }
                    app.definition = host.world().definition().clone();
                    app.link.resume(host);
                    (app.saving.shelved, app.saving.save_at) = (true, 0);
                    app.take_seat(id, story, join);
                }
                Err(why) => dom::write(&element("join-error"), &why),
            }
        });
    }

    fn take_seat(&mut self, id: String, story: Story, mut join: Join) {
        // From now on it is a saved world like any other, which a reload offers to continue.
        _ = dom::window().history().and_then(|history| {
            history.replace_state_with_url(&wasm_bindgen::JsValue::NULL, "", Some("./"))
        });
        (self.saving.id, self.story, join.token) = (Some(id), story, Some(TOKEN.into()));
        self.link.send(ClientMessage::Join(join));
    }

    pub(super) fn write_save(&mut self) -> String {
        self.story.player = self.name(self.scene.me);
        self.link.host().save(self.game.id, &self.story)
    }

    pub(super) fn export_present_world(&mut self) {
        let save = self.write_save();
        shelf::download(&format!("{}.json", self.first_name()), &save);
    }

    pub fn save_if_due(&mut self) {
        if self.link.world().now() >= self.saving.save_at {
            self.save_now();
        }
    }

    pub fn save_now(&mut self) {
        let Some(id) =
            self.saving.id.clone().filter(|_| self.scene.me.is_some() && !self.link.is_shared())
        else {
            return;
        };
        let (save, tick) = (self.write_save(), self.link.world().now());
        self.saving.save_at = tick + SAVE_TICKS;
        let name = (!self.saving.shelved).then(|| self.first_name());
        let kept = shelf::keep(
            &id,
            name.as_deref(),
            &shelf::about(self.game.id, &self.story.player, tick),
            &save,
            true,
        );
        after(JsFuture::from(kept), |app, kept| {
            let fault = kept.err().map(|error| shelf::fault(&error));
            app.saving.shelved |= fault.is_none();
            if fault == Some("ousted") {
                app.saving.id = None;
            }
            fault.iter().for_each(|fault| {
                dom::write(&element("unsaved-text"), &t!(format!("unsaved-{fault}")))
            });
            if std::mem::replace(&mut app.saving.warned, fault.is_some()) != fault.is_some() {
                dom::show("unsaved", fault.is_some());
            }
        });
    }

    fn first_name(&self) -> String {
        t!("world-name", player = &self.story.player, game = self.definition.title())
    }
}
