//! The panel of saved worlds: playing, renaming, exporting, importing and deleting one.

use js_sys::{Date, Uint8Array};
use unscripted_core::{Save, SaveError};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, HtmlElement, HtmlInputElement};

use super::widgets::{Modal, draw_status};
use crate::browser::shelf;
use crate::dom::{self, add, by_id, element, set, show};
use crate::handle::Handle;
use crate::state::model::Status;
use crate::state::saving::{self, ToKeep};
use crate::state::screen::Panel;
use crate::state::shelf::{About, ShelfFault, Shelved};
use crate::state::venue::forget_brought_token;
use crate::state::whither::Choice;
use crate::state::{Effect, State};
use crate::words::when;

const NAME_CHARS: usize = 60;

pub struct WorldsPanel {
    handle: Handle<Self>,
    modal: Modal,
    list: HtmlElement,
    no_worlds: HtmlElement,
    status: HtmlElement,
    file: HtmlInputElement,
    export_present: HtmlElement,
    leave: HtmlElement,
    /// It covers the page until the shelf has first been read.
    curtain: HtmlElement,
}

impl WorldsPanel {
    pub fn new(handle: &Handle<Self>) -> Self {
        let panel = Self {
            handle: handle.clone(),
            modal: Modal::new(handle, "worlds", Panel::Worlds),
            list: element("world-list"),
            no_worlds: element("no-worlds"),
            status: element("worlds-status"),
            file: by_id("import-file"),
            export_present: element("export-present"),
            leave: element("leave-world"),
            curtain: element("loading"),
        };
        handle.run(|panel, state| panel.read_shelf(Choice::Addressed, state));
        handle.when(&element("import"), "click", |panel, _| panel.file.click());
        handle.when(&panel.file, "change", |panel, _| panel.read_file());
        handle.when(&panel.export_present, "click", |_, state| {
            shelf::export_present(&state.first_name(), state);
        });
        handle.when(&panel.leave, "click", |_, state| state.ask(Effect::Leave(None)));
        handle.on(&panel.list, "click", Self::use_world);
        handle.on(&panel.list, "change", Self::rename);
        panel
    }

    pub fn open(&self, state: &mut State) {
        state.ask(Effect::Save);
        self.read_shelf(Choice::Same, state);
        draw_status(&self.status, &Status::Blank);
        show(&self.leave, state.has_joined());
        show(&self.export_present, state.saving.is_failing() && !state.link.is_shared());
        self.modal.open(state);
    }

    fn tell(&self, done: Result<String, ShelfFault>) {
        draw_status(&self.status, &done.map_err(ShelfFault::in_words).into());
    }

    fn refuse(&self, why: &SaveError) {
        draw_status(&self.status, &Status::Error(saving::in_words(why)));
    }

    fn read_shelf(&self, choice: Choice, state: &State) {
        self.handle.after(shelf::list(state.game.id), |panel, state, worlds| {
            if let Err(fault) = worlds {
                panel.tell(Err(fault));
            }
            state.whither.list(worlds.unwrap_or_default(), choice);
            panel.draw(state);
            show(&panel.curtain, false);
            if state.goes_on_unasked() {
                state.ask(Effect::Enter);
            }
        });
    }

    fn draw(&self, state: &State) {
        let worlds = state.whither.worlds();
        show(&self.no_worlds, worlds.is_empty());
        dom::clear(&self.list);
        for world in worlds {
            self.add_row(world, state);
        }
    }

    fn add_row(&self, world: &Shelved, state: &State) {
        let is_here = state.saving.world() == Some(&world.id);
        let is_shared = world.about.venue.is_some();
        let row = add(&self.list, "li", "", "");
        set(&row, "data-world", &world.id);
        let name = add(&row, "input", "", "");
        set(&name, "value", &world.name);
        set(&name, "maxlength", &NAME_CHARS.to_string());
        set(&name, "aria-label", &t!("world-rename"));
        let offer = |act: &str, class: &str| {
            set(&add(&row, "button", class, &t!(format!("world-{act}"))), "data-deed", act);
        };
        if !is_here {
            offer("play", "primary");
        }
        if !is_shared {
            offer("export", "");
        }
        if !is_here {
            offer(if is_shared { "forget" } else { "delete" }, "danger");
        }
        let date = Date::new(&world.about.saved_ms.into());
        let date = String::from(date.to_locale_string("default", &JsValue::UNDEFINED));
        let key = if is_here { "world-playing" } else { "world-about" };
        add(&row, "small", "", &t!(key, when = when(world.about.tick), date = date));
    }

    /// The list is not drawn again, or a click on the way to one of its buttons would miss.
    fn rename(&mut self, state: &mut State, event: &Event) {
        let Some(field) = dom::target_within(event, "input") else { return };
        let name = field.unchecked_into::<HtmlInputElement>().value().trim().to_owned();
        if let Some(id) = dom::data(event, "world").filter(|_| !name.is_empty()) {
            state.whither.rename(&id, &name);
            self.handle.after(shelf::rename(id, name), |panel, _, done| {
                panel.tell(done.map(|()| String::new()));
            });
        }
    }

    fn use_world(&mut self, state: &mut State, click: &Event) {
        let id = dom::data(click, "world").unwrap_or_default();
        let Some(world) = state.whither.find(&id).cloned() else { return };
        match dom::data(click, "deed").as_deref() {
            Some("play") => self.play(world, state),
            Some("export") => self.export(world, state),
            Some(act @ ("delete" | "forget")) => self.ask_to_remove(world, act, state),
            _ => {}
        }
    }

    fn play(&self, world: Shelved, state: &mut State) {
        if !state.has_joined() {
            self.modal.close(state);
            state.whither.choose(Choice::World(world.id));
            state.ask(Effect::Enter);
        } else {
            let link = match world.about.venue {
                Some(venue) => venue.link(&state.address),
                None => format!("#saved={}", world.id),
            };
            state.ask(Effect::Leave(Some(link)));
        }
    }

    fn export(&self, Shelved { id, name, .. }: Shelved, state: &mut State) {
        // What is on the shelf may be behind, if saving has been failing.
        if state.saving.world() == Some(&id) {
            return shelf::export_present(&name, state);
        }
        self.handle.after(shelf::read(id), move |panel, _, save| match save {
            Ok(save) => shelf::download(&format!("{name}.json"), &save),
            Err(fault) => panel.tell(Err(fault)),
        });
    }

    fn ask_to_remove(&self, world: Shelved, act: &str, state: &mut State) {
        let question = t!(format!("world-{act}-sure"), name = &world.name);
        let agrees = state.agrees(question, t!(format!("world-{act}")), t!("confirm-keep"));
        self.handle.after(agrees, |panel, state, agrees| {
            if agrees {
                panel.remove(world, state);
            }
        });
    }

    fn remove(&self, world: Shelved, state: &State) {
        forget_brought_token(&world.id, &*state.storage);
        self.handle.after(shelf::remove(world.id), |panel, state, done| {
            panel.tell(done.map(|()| String::new()));
            panel.read_shelf(Choice::Latest, state);
        });
    }

    fn read_file(&self) {
        let Some(file) = self.file.files().and_then(|files| files.get(0)) else { return };
        self.file.set_value("");
        if file.size() > Save::BYTES as f64 {
            return self.refuse(&SaveError::TooLarge);
        }
        let name = file.name().trim_end_matches(".json").chars().take(NAME_CHARS).collect();
        self.handle.after(JsFuture::from(file.array_buffer()), |panel, state, bytes| {
            let bytes = bytes.map(|bytes| Uint8Array::new(&bytes).to_vec()).unwrap_or_default();
            panel.import(name, &bytes, state);
        });
    }

    /// It becomes a world of its own, so that nothing stored is ever written over.
    fn import(&self, name: String, bytes: &[u8], state: &State) {
        let (host, story) = match state.open_save(bytes) {
            Ok(opened) => opened,
            Err(why) => return self.refuse(&why),
        };
        let id = (state.secret)();
        let imported = ToKeep {
            id: id.clone(),
            name: Some(name.clone()),
            about: About::new(state.game.id, &story.player, host.world().now(), Date::now(), None),
            save: String::from_utf8_lossy(bytes).into(),
        };
        self.handle.after(shelf::import(imported), |panel, state, kept| {
            panel.tell(kept.map(|()| t!("world-imported", name = name)));
            panel.read_shelf(Choice::World(id), state);
        });
    }
}
