//! The saved worlds: choosing one on the joining screen, and renaming, exporting, importing and deleting.

use js_sys::{Date, Uint8Array};
use unscripted_core::{Save, SaveError};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, HtmlInputElement};

use super::saving::in_words;
use super::shelf::{self, Shelved};
use super::when;
use crate::app::{App, after};
use crate::dom::{self, add, dialog, element, field, menu, set, tell};
use crate::venue::{fragment, secret};

const NAME_CHARS: usize = 60;

fn shelf_fault(error: JsValue) -> String {
    t!(format!("shelf-{}", shelf::fault(&error)))
}

impl App {
    pub fn open_shelf(&mut self) {
        // Someone who has just brought a file, or ended a mystery, means to begin afresh.
        self.list_worlds(fragment("own").or(fragment("new")).map(|_| String::new()));
        dom::when("world", "change", Self::change_world);
        for id in ["manage-worlds", "open-worlds"] {
            dom::when(id, "click", |app| {
                app.save_now();
                app.list_worlds(Some(menu("world").value()));
                tell("worlds-status", Ok(String::new()));
                dom::show("leave-world", app.scene.me.is_some());
                dom::show("export-present", app.saving.warned);
                _ = dialog("worlds").show_modal();
            });
        }
        dom::when("import", "click", |_| element("import-file").click());
        dom::when("import-file", "change", Self::import_world);
        ["export-unsaved", "export-present"]
            .into_iter()
            .for_each(|id| dom::when(id, "click", Self::export_present_world));
        dom::when("dismiss-unsaved", "click", |_| dom::show("unsaved", false));
        // A fresh page is what leaves nothing of one world in the next.
        dom::when("leave-world", "click", |app| {
            if !app.saving.warned || dom::confirm(&t!("world-leave-sure")) {
                _ = dom::window().location().reload()
            }
        });
        dom::on(&element("world-list"), "click", |app, event: &Event| app.use_world(event));
        dom::on(&element("world-list"), "change", |app, event: &Event| {
            let name = event
                .target()
                .map(|input| input.unchecked_into::<HtmlInputElement>().value().trim().to_owned());
            let Some((id, name)) =
                dom::data(event, "world").zip(name.filter(|name| !name.is_empty()))
            else {
                return;
            };
            // The list is left as it is, or a click on the way to one of its buttons would miss.
            app.saving
                .worlds
                .iter_mut()
                .filter(|world| world.id == id)
                .for_each(|world| world.name = name.clone());
            app.offer_worlds(Some(menu("world").value()));
            after(shelf::rename(id, name), |_, done| {
                tell("worlds-status", done.map(|()| String::new()).map_err(shelf_fault))
            });
        });
    }

    /// The saved world that the joining screen names, if it names one.
    pub fn chosen_world(&self) -> Option<&Shelved> {
        self.saving
            .worlds
            .iter()
            .find(|world| !self.plays_shared() && world.id == menu("world").value())
    }

    /// Whether the player's name and look come from a save.
    pub fn is_returning(&self) -> bool {
        self.chosen_world().is_some_and(|world| !world.player.is_empty())
    }

    pub fn change_world(&mut self) {
        let is_saved = self.chosen_world().is_some();
        dom::show("you", !self.is_returning());
        dom::show("world-row", !self.plays_shared() && !self.saving.worlds.is_empty());
        dom::show("pace-row", !is_saved && self.makes_a_world());
        let key = if is_saved { "join-continue" } else { "join-enter" };
        dom::write(&element("enter"), &t!(key, game = self.definition.title()));
    }

    /// Reads the shelf again, and chooses a world from it: by default the last played.
    fn list_worlds(&mut self, choice: Option<String>) {
        after(shelf::list(self.game.id), |app, worlds| {
            app.saving.worlds = worlds
                .map_err(|error| tell("worlds-status", Err(shelf_fault(error))))
                .unwrap_or_default();
            app.offer_worlds(choice);
            app.show_worlds();
            dom::show("loading", false);
        });
    }

    fn offer_worlds(&mut self, choice: Option<String>) {
        let list = dom::cleared("world");
        for world in &self.saving.worlds {
            dom::add_option(&list, &world.id, &format!("{} · {}", world.name, when(world.tick)));
        }
        dom::add_option(&list, "", &t!("world-new"));
        let is_there = |id: &String| {
            (id.is_empty() && self.scene.me.is_none())
                || self.saving.worlds.iter().any(|world| world.id == *id)
        };
        choice.filter(is_there).iter().for_each(|id| menu("world").set_value(id));
        self.change_world();
    }

    fn show_worlds(&self) {
        let list = dom::cleared("world-list");
        dom::show("no-worlds", self.saving.worlds.is_empty());
        for world in &self.saving.worlds {
            let row = add(&list, "li", "", "");
            set(&row, "data-world", &world.id);
            let name = add(&row, "input", "", "");
            for (attribute, value) in [
                ("value", &world.name),
                ("maxlength", &NAME_CHARS.to_string()),
                ("aria-label", &t!("world-rename")),
            ] {
                set(&name, attribute, value);
            }
            let is_here = self.saving.id.as_ref() == Some(&world.id);
            for (deed, class) in
                [("export", ""), ("delete", "danger")].into_iter().take(if is_here { 1 } else { 2 })
            {
                set(&add(&row, "button", class, &t!(format!("world-{deed}"))), "data-deed", deed);
            }
            let date =
                Date::new(&world.saved_ms.into()).to_locale_string("default", &JsValue::UNDEFINED);
            let key = if is_here { "world-playing" } else { "world-about" };
            add(&row, "small", "", &t!(key, when = when(world.tick), date = String::from(date)));
        }
    }

    fn use_world(&mut self, event: &Event) {
        let id = dom::data(event, "world");
        let Some(Shelved { id, name, .. }) =
            self.saving.worlds.iter().find(|world| Some(&world.id) == id.as_ref()).cloned()
        else {
            return;
        };
        match dom::data(event, "deed").as_deref() {
            // What is on the shelf may be behind, if saving has been failing.
            Some("export") if self.saving.id.as_ref() == Some(&id) => {
                shelf::download(&format!("{name}.json"), &self.write_save())
            }
            Some("export") => after(shelf::read(id, false), move |_, save| {
                match save.map(|save| save.as_string()) {
                    Ok(Some(save)) => shelf::download(&format!("{name}.json"), &save),
                    Ok(None) => tell("worlds-status", Err(t!("shelf-gone"))),
                    Err(error) => tell("worlds-status", Err(shelf_fault(error))),
                }
            }),
            Some("delete") if dom::confirm(&t!("world-delete-sure", name = &name)) => {
                after(shelf::remove(id), |app, done| {
                    tell("worlds-status", done.map(|()| String::new()).map_err(shelf_fault));
                    app.list_worlds(None);
                })
            }
            _ => {}
        }
    }

    /// It becomes a world of its own, so that nothing stored is ever written over.
    fn import_world(&mut self) {
        let Some(file) = field("import-file").files().and_then(|files| files.get(0)) else {
            return;
        };
        field("import-file").set_value("");
        if file.size() > Save::BYTES as f64 {
            return tell("worlds-status", Err(in_words(&SaveError::TooLarge)));
        }
        let name: String = file.name().trim_end_matches(".json").chars().take(NAME_CHARS).collect();
        after(JsFuture::from(file.array_buffer()), move |app, bytes| {
            let bytes = bytes.map(|bytes| Uint8Array::new(&bytes).to_vec()).unwrap_or_default();
            let (host, story) = match app.open_save(&bytes) {
                Ok(opened) => opened,
                Err(why) => return tell("worlds-status", Err(in_words(&why))),
            };
            let (id, about) =
                (secret(), shelf::about(app.game.id, &story.player, host.world().now()));
            let kept =
                shelf::keep(&id, Some(&name), &about, &String::from_utf8_lossy(&bytes), false);
            after(JsFuture::from(kept), move |app, kept| {
                tell(
                    "worlds-status",
                    kept.map(|_| t!("world-imported", name = name)).map_err(shelf_fault),
                );
                app.list_worlds(Some(id));
            });
        });
    }
}
