//! The joining screen: a name, a calling and a look.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Value, json};
use unscripted_core::Pace;
use unscripted_core::look::*;
use unscripted_core::protocol::Join;
use web_sys::Event;

use crate::app::App;
use crate::dom::{self, add, dialog, element, field, menu};
use crate::words::{name_of, told};

fn choices(part: &str) -> Vec<String> {
    fn names<T: Serialize>(all: &[T]) -> Vec<String> {
        all.iter().map(name_of).collect()
    }
    match part {
        "skin" => names(Skin::ALL),
        "hair" => names(Hair::ALL),
        "hair_colour" => names(HairColour::ALL),
        "beard" => names(Beard::ALL),
        "hat" => names(Hat::ALL),
        "outfit" => names(Outfit::ALL),
        "colour" => names(Colour::ALL),
        _ => names(Tool::ALL),
    }
}

fn has_name() -> bool {
    let blank = field("name").value().trim().is_empty();
    if blank {
        dom::write(&element("join-error"), &t!("join-no-name"));
        dom::point_at("name");
    }
    !blank
}

impl App {
    /// The page was made for the bundled game, and this may be someone's own.
    pub fn show_title(&self) {
        dom::document().set_title(&format!("{} · {}", self.definition.title(), t!("product")));
    }

    pub fn open_join(&mut self) {
        self.show_title();
        dom::write(&element("join-title"), self.definition.title());
        dom::write(&element("blurb"), &told(self.definition.blurb()));
        field("name").set_value(&self.settings.name);
        self.definition
            .roles()
            .iter()
            .for_each(|role| dom::add_option(&menu("role"), role, &told(role)));
        self.offer_traits();
        let stored = self.settings.looks.get(self.game.id).map(|look| json!(look));
        for part in self.game.looks {
            let label = add(&element("look"), "label", "", &t!(format!("look-{part}")));
            let list = add(&label, "select", "", "");
            list.set_id(&format!("look-{part}"));
            for choice in choices(part) {
                dom::add_option(&list, &choice, &t!(format!("part-{choice}")));
            }
            if let Some(choice) = stored.as_ref().and_then(|look| look[part].as_str()) {
                menu(&list.id()).set_value(choice);
            }
        }
        if stored.is_some() {
            self.preview_look()
        } else {
            self.shuffle_look()
        }

        dom::when("look", "change", Self::preview_look);
        dom::when("traits", "change", Self::preview_look);
        dom::when("dress", "click", |_| {
            let open = element("look").hidden();
            dom::show("look", open);
            dom::set(&element("dress"), "aria-expanded", &open.to_string());
        });
        dom::when("shuffle", "click", Self::shuffle_look);
        dom::when("join-mindless", "click", |app| {
            if app.is_returning() || has_name() {
                app.choose_no_mind();
                app.greet_host();
            }
        });
        dom::on(&element("join-form"), "submit", |app, event: &Event| {
            event.prevent_default();
            match app.is_returning() || has_name() {
                true if app.needs_a_mind() => app.take_setup("join-error", Self::greet_host),
                true => app.greet_host(),
                false => {}
            }
        });
        // Not modal, since there is nothing behind it for Escape to return to.
        dialog("join").show();
    }

    fn chosen_look(&self) -> Look {
        let parts =
            self.game.looks.iter().map(|part| (*part, menu(&format!("look-{part}")).value()));
        let dress = self.game.dress.iter().map(|&(part, choice)| (part, choice.to_owned()));
        serde_json::from_value(Value::from_iter(parts.chain(dress))).unwrap_or_default()
    }

    fn offer_traits(&self) {
        for &(name, choices) in self.game.traits {
            let switch = add(&element("traits"), "div", "switch", "");
            dom::set(&switch, "role", "radiogroup");
            dom::set(&switch, "aria-label", &t!(name));
            for choice in choices {
                let label = add(
                    &switch,
                    "label",
                    &format!("{name}-{choice}"),
                    &t!(format!("{name}-{choice}")),
                );
                let button = add(&label, "input", "", "");
                [("type", "radio"), ("name", name), ("id", &format!("{name}-{choice}"))]
                    .iter()
                    .for_each(|(key, value)| dom::set(&button, key, value));
            }
            let kept = self
                .settings
                .choices
                .get(name)
                .map(String::as_str)
                .filter(|kept| choices.contains(kept));
            field(&format!("{name}-{}", kept.unwrap_or(choices[0]))).set_checked(true);
            add(&element("traits"), "small", "", "").set_id(&format!("{name}-about"));
        }
    }

    fn chosen_traits(&self) -> BTreeMap<String, String> {
        let chosen = self.game.traits.iter().filter_map(|&(name, choices)| {
            let choice =
                choices.iter().find(|choice| field(&format!("{name}-{choice}")).checked())?;
            Some((name.to_owned(), (*choice).to_owned()))
        });
        chosen.collect()
    }

    fn preview_look(&mut self) {
        let traits = self.chosen_traits();
        for (name, choice) in &traits {
            dom::write(&element(&format!("{name}-about")), &t!(format!("{name}-{choice}-about")));
        }
        let picture = self.renderer.preview(self.chosen_look(), &traits);
        dom::paint(&dom::by_id("preview"), &picture);
    }

    fn shuffle_look(&mut self) {
        for &part in self.game.looks {
            // Most people have no beard.
            let plain = part == "beard" && js_sys::Math::random() < 0.6;
            let index = js_sys::Math::random() * choices(part).len() as f64;
            menu(&format!("look-{part}")).set_selected_index(if plain { 0 } else { index as i32 });
        }
        self.preview_look();
    }

    fn greet_host(&mut self) {
        if self.scene.me.is_some() || self.go_to_chosen_page() {
            return;
        }
        let mut join = Join::new(field("name").value());
        (join.look, join.role) = (self.chosen_look(), Some(menu("role").value()));
        (join.traits, join.pace) = (
            self.chosen_traits(),
            if menu("pace").value() == "human" { Pace::Human } else { Pace::Lively },
        );
        // Prompts are in English already.
        join.language = Some(t!("language-in-english")).filter(|name| name != "English");
        self.chosen_self = None;
        if !self.is_returning() {
            self.settings.choices.extend(join.traits.clone());
            self.settings.name = join.name.trim().to_owned();
            self.settings.looks.insert(self.game.id.into(), join.look);
            let name = join.name.split_whitespace().collect::<Vec<_>>().join(" ");
            self.chosen_self = Some((name, join.traits.clone()));
        }
        match self.plays_shared().then(|| self.chosen_venue()) {
            Some(Ok(venue)) => self.play_shared(venue, join),
            Some(Err(why)) => {
                dom::write(&element("join-error"), &why);
                dom::point_at("relay");
            }
            None => {
                self.play_alone(join);
            }
        }
        self.settings.store();
    }
}
