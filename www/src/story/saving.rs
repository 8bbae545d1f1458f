//! Saving the world that is being played, and asking before one that is not saved is left.

use unscripted_core::{Save, SaveError, Tick};
use wasm_bindgen_futures::JsFuture;
use web_sys::Event;

use super::shelf::{self, About, Shelved};
use crate::app::{App, after};
use crate::dom::{self, element};
use crate::words::name_of;

/// After something that the player did, or when the world stands still.
const SOON_S: f64 = 1.5;
const SELDOM_S: f64 = 10.0;

#[derive(Default)]
pub(crate) struct Saving {
    pub(super) worlds: Vec<Shelved>,
    /// The world being played here, while this tab may save it.
    pub(super) id: Option<String>,
    /// Whether it is on the shelf yet, with a name.
    shelved: bool,
    /// On the page's clock, since the world's own stops behind a panel.
    due_s: Option<f64>,
    saved_tick: Tick,
    /// The last save failed, and the player has been told.
    pub(super) is_failing: bool,
    /// What has come so far of an imported world's notes.
    pub notes: Option<String>,
}

impl Saving {
    pub(super) fn begin(&mut self, id: String, shelved: bool) {
        (self.id, self.shelved, self.due_s) = (Some(id), shelved, Some(0.0));
    }

    fn within(&mut self, seconds: f64) {
        self.due_s = Some(self.due_s.unwrap_or(f64::MAX).min(dom::now_s() + seconds));
    }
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
    pub fn wire_saving() {
        for id in ["export-unsaved", "export-present"] {
            dom::when(id, "click", |app| app.export_present_world(&app.first_name()));
        }
        dom::when("dismiss-unsaved", "click", |_| dom::show("unsaved", false));
        dom::on(&dom::window(), "beforeunload", |app, event: &Event| {
            if app.saving.is_failing {
                event.prevent_default();
            }
        });
    }

    /// Asks, if leaving would lose anything.
    pub fn may_leave(&mut self) -> bool {
        if self.saving.is_failing && !dom::confirm(&t!("world-leave-sure")) {
            return false;
        }
        // The browser need not ask again.
        self.saving.is_failing = false;
        true
    }

    /// It is not checked: a file of any kind is better than none, and replaces nothing.
    pub(super) fn export_present_world(&mut self, name: &str) {
        self.note_player();
        let save = self.link.host().save(self.game.id, &self.story);
        shelf::download(&format!("{name}.json"), &save);
    }

    fn note_player(&mut self) {
        self.story.player = self.name(self.scene.me);
    }

    pub fn save_soon(&mut self) {
        self.saving.within(SOON_S);
    }

    pub fn save_if_due(&mut self) {
        if self.scene.tick != self.saving.saved_tick {
            self.saving.within(if self.link.is_paused() { SOON_S } else { SELDOM_S });
        }
        if self.saving.due_s.is_some_and(|due_s| dom::now_s() >= due_s) {
            self.save_now();
        }
    }

    pub fn save_now(&mut self) {
        let is_in = self.scene.me.is_some_and(|me| self.cast.contains_key(&me));
        let Some(id) = self.saving.id.clone().filter(|_| is_in) else { return };
        (self.saving.due_s, self.saving.saved_tick) = (None, self.scene.tick);
        self.note_player();
        let venue = self.link.relay.as_ref().map(|relay| relay.venue.clone());
        let save = match venue {
            Some(_) => Ok(self.story.write()),
            None => self.link.host().checked_save(self.game.id, &self.story, (self.game.rules)()),
        };
        let save = match save {
            Ok(save) => save,
            Err(why) => {
                return self.warn(Some(t!("unsaved-unreadable", why = in_words(&why))));
            }
        };
        let name = (!self.saving.shelved).then(|| self.first_name());
        let about = About::new(self.game.id, &self.story.player, self.scene.tick, venue);
        let kept = shelf::keep(&id, name.as_deref(), &about.write(), &save, true);
        after(JsFuture::from(kept), |app, kept| {
            app.after_saving(kept.err().map(|error| shelf::fault(&error)))
        });
    }

    fn after_saving(&mut self, fault: Option<&str>) {
        self.saving.shelved |= fault.is_none();
        match fault {
            Some("ousted") => self.saving.id = None,
            Some(_) => self.saving.within(SELDOM_S),
            None => {}
        }
        self.warn(match fault {
            // The player has forgotten it in another tab.
            Some("ousted") if self.link.is_shared() => None,
            Some(_) if self.link.is_shared() => Some(t!("unsaved-shared")),
            fault => fault.map(|fault| t!(format!("unsaved-{fault}"))),
        });
    }

    /// A warning that has been dismissed is not shown again until a save has worked.
    fn warn(&mut self, warning: Option<String>) {
        warning.iter().for_each(|text| dom::write(&element("unsaved-text"), text));
        dom::show("export-unsaved", !self.link.is_shared());
        if std::mem::replace(&mut self.saving.is_failing, warning.is_some()) != warning.is_some() {
            dom::show("unsaved", warning.is_some());
        }
    }

    fn first_name(&self) -> String {
        let key = match &self.link.relay {
            Some(relay) if relay.venue.is_private() => "world-name-private",
            Some(_) => "world-name-public",
            None => "world-name",
        };
        t!(key, player = &self.story.player, game = self.definition.title())
    }
}
