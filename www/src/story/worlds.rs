//! The panel of saved worlds: playing, renaming, exporting, importing and deleting one.

use js_sys::{Date, Uint8Array};
use unscripted_core::{Save, SaveError};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, HtmlInputElement};

use super::saving::in_words;
use super::shelf::{self, About, Shelved};
use super::when;
use crate::address;
use crate::app::{App, after};
use crate::dom::{self, add, dialog, element, field, menu, set, tell};
use crate::venue::{forget_brought_token, secret};

const NAME_CHARS: usize = 60;

fn shelf_fault(error: JsValue) -> String {
    t!(format!("shelf-{}", shelf::fault(&error)))
}

impl App {
    pub fn open_shelf(&mut self) {
        self.list_worlds(Self::offer_first_world);
        for id in ["manage-worlds", "open-worlds"] {
            dom::when(id, "click", |app| {
                app.save_now();
                app.list_worlds(|app| app.offer_worlds(Some(&menu("world").value())));
                tell("worlds-status", Ok(String::new()));
                dom::show("leave-world", app.scene.me.is_some());
                dom::show("export-present", app.saving.is_failing && !app.link.is_shared());
                _ = dialog("worlds").show_modal();
            });
        }
        dom::when("import", "click", |_| element("import-file").click());
        dom::when("import-file", "change", Self::import_world);
        for id in ["leave-world", "rejoin"] {
            dom::when(id, "click", |app| {
                if app.may_leave() {
                    _ = dom::window().location().reload()
                }
            });
        }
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
            app.offer_worlds(Some(&menu("world").value()));
            after(shelf::rename(id, name), |_, done| {
                tell("worlds-status", done.map(|()| String::new()).map_err(shelf_fault))
            });
        });
    }

    /// This game's worlds, the last played first.
    pub fn shelved(&self) -> &[Shelved] {
        &self.saving.worlds
    }

    /// Reads the shelf again.
    fn list_worlds(&mut self, then: impl FnOnce(&mut Self) + 'static) {
        after(shelf::list(self.game.id), |app, worlds| {
            app.saving.worlds = worlds
                .map_err(|error| tell("worlds-status", Err(shelf_fault(error))))
                .unwrap_or_default();
            then(app);
            app.show_worlds();
            dom::show("loading", false);
        });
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
            let is_shared = world.about.venue.is_some();
            for (deed, class, is_offered) in [
                ("play", "primary", !is_here),
                ("export", "", !is_shared),
                (if is_shared { "forget" } else { "delete" }, "danger", !is_here),
            ] {
                if is_offered {
                    let button = add(&row, "button", class, &t!(format!("world-{deed}")));
                    set(&button, "data-deed", deed);
                }
            }
            let date = Date::new(&world.about.saved_ms.into())
                .to_locale_string("default", &JsValue::UNDEFINED);
            let key = if is_here { "world-playing" } else { "world-about" };
            add(
                &row,
                "small",
                "",
                &t!(key, when = when(world.about.tick), date = String::from(date)),
            );
        }
    }

    fn use_world(&mut self, event: &Event) {
        let id = dom::data(event, "world");
        let Some(Shelved { id, name, about }) =
            self.saving.worlds.iter().find(|world| Some(&world.id) == id.as_ref()).cloned()
        else {
            return;
        };
        match dom::data(event, "deed").as_deref() {
            Some("play") if self.scene.me.is_none() => {
                dialog("worlds").close();
                self.offer_worlds(Some(&id));
                element("enter").click();
            }
            Some("play") if self.may_leave() => address::open(&match about.venue {
                Some(venue) => venue.link(self.game.id).href(),
                None => format!("#saved={id}"),
            }),
            // What is on the shelf may be behind, if saving has been failing.
            Some("export") if self.saving.id.as_ref() == Some(&id) => {
                self.export_present_world(&name)
            }
            Some("export") => after(shelf::read(id, false), move |_, save| {
                match save.map(|save| save.as_string()) {
                    Ok(Some(save)) => shelf::download(&format!("{name}.json"), &save),
                    Ok(None) => tell("worlds-status", Err(t!("shelf-gone"))),
                    Err(error) => tell("worlds-status", Err(shelf_fault(error))),
                }
            }),
            Some(deed @ ("delete" | "forget")) => {
                if !dom::confirm(&t!(format!("world-{deed}-sure"), name = &name)) {
                    return;
                }
                forget_brought_token(&id);
                after(shelf::remove(id), |app, done| {
                    tell("worlds-status", done.map(|()| String::new()).map_err(shelf_fault));
                    app.list_worlds(|app| app.offer_worlds(None));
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
            let (id, about) = (
                secret(),
                About::new(app.game.id, &story.player, host.world().now(), None).write(),
            );
            let kept =
                shelf::keep(&id, Some(&name), &about, &String::from_utf8_lossy(&bytes), false);
            after(JsFuture::from(kept), move |app, kept| {
                tell(
                    "worlds-status",
                    kept.map(|_| t!("world-imported", name = name)).map_err(shelf_fault),
                );
                app.list_worlds(move |app| app.offer_worlds(Some(&id)));
            });
        });
    }
}
