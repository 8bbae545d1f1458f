//! The joining screen's fields for who the player is: a name, a calling, a look and any traits.

use std::collections::BTreeMap;

use js_sys::Math::random;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use unscripted_core::look::*;
use unscripted_core::protocol::Join;
use unscripted_endpoint::order::Gather;
use wasm_bindgen::JsCast;
use web_sys::{HtmlCanvasElement, HtmlElement, HtmlInputElement, HtmlSelectElement};

use crate::Game;
use crate::dom::{self, add, add_option, by_id, element, set};
use crate::handle::Handle;
use crate::panels::widgets::Portraits;
use crate::state::State;
use crate::state::whither::Whither;
use crate::told::{Text, told};
use crate::words::name_of;

/// Most people have no beard.
const BEARDLESS_SHARE: f64 = 0.6;
/// In a world that the game's own dress was not made for, the player chooses all of a look.
const WHOLE_LOOK: [&str; 9] =
    ["skin", "hair", "hair_colour", "beard", "hat", "outfit", "colour", "tool", "spectacles"];
/// What belongs to a time and a place, and so is first chosen from what the cast wears.
const FASHIONS: [&str; 4] = ["hat", "outfit", "tool", "spectacles"];

fn any_name() -> String {
    let names = t!("join-names");
    let names: Vec<&str> = names.split(' ').collect();
    names[(random() * names.len() as f64) as usize].into()
}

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
        "spectacles" => names(Spectacles::ALL),
        _ => names(Tool::ALL),
    }
}

/// One of a game's traits, with a button for each choice.
struct TraitSwitch {
    name: &'static str,
    buttons: Vec<(&'static str, HtmlInputElement)>,
    about: HtmlElement,
}

impl TraitSwitch {
    fn add(to: &HtmlElement, name: &'static str, choices: &[&'static str], chosen: &str) -> Self {
        let switch = add(to, "div", "switch", "");
        set(&switch, "role", "radiogroup");
        set(&switch, "aria-label", &t!(name));
        let mut buttons = vec![];
        for &choice in choices {
            let mark = format!("{name}-{choice}");
            let label = add(&switch, "label", &mark, &t!(mark));
            let button: HtmlInputElement = add(&label, "input", "", "").unchecked_into();
            button.set_type("radio");
            button.set_name(name);
            button.set_id(&mark);
            button.set_checked(choice == chosen);
            buttons.push((choice, button));
        }
        let about = add(to, "small", "", "");
        about.set_id(&format!("{name}-about"));
        Self { name, buttons, about }
    }

    fn choice(&self) -> Option<&'static str> {
        self.buttons.iter().find(|(_, button)| button.checked()).map(|&(choice, _)| choice)
    }
}

pub struct You {
    root: HtmlElement,
    name: HtmlInputElement,
    role: HtmlSelectElement,
    portraits: Portraits,
    /// On the joining screen, and beside the menus.
    previews: [HtmlCanvasElement; 2],
    wardrobe: HtmlElement,
    calling: HtmlElement,
    /// A menu for each field of a look that the player chooses.
    look: Vec<(&'static str, HtmlSelectElement)>,
    traits: Vec<TraitSwitch>,
    /// How the characters look.
    cast: Vec<Look>,
}

impl You {
    pub fn new(handle: &Handle<Self>, state: &State, portraits: Portraits) -> Self {
        let State { game, settings, definition, .. } = state;
        let mut you = Self {
            root: element("you"),
            name: by_id("name"),
            role: by_id("role"),
            portraits,
            previews: ["preview", "mirror"].map(by_id),
            wardrobe: element("look"),
            calling: element("calling"),
            look: vec![],
            traits: vec![],
            cast: definition.looks().collect(),
        };
        let name = if settings.name.is_empty() { any_name() } else { settings.name.clone() };
        you.name.set_value(&name);
        for role in definition.roles() {
            add_option(&you.role, role, &told(Text::Role, role));
        }
        let traits = element("traits");
        for &(name, choices) in game.traits {
            let kept = settings.choices.get(name).map(String::as_str);
            let chosen = kept.filter(|kept| choices.contains(kept)).unwrap_or(choices[0]);
            you.traits.push(TraitSwitch::add(&traits, name, choices, chosen));
        }
        let is_elsewhere = state.is_in_another_world();
        you.add_look_menus(if is_elsewhere { &WHOLE_LOOK } else { game.looks });
        let is_in_fashion = |look: &&Look| you.cast.iter().any(|it| it.outfit == look.outfit);
        match settings.looks.get(&state.wardrobe()).filter(|it| !is_elsewhere || is_in_fashion(it))
        {
            Some(look) => you.put_on(look),
            None => you.shuffle(),
        }
        you.draw_preview(game);

        handle.when(&you.name, "input", Self::keep);
        handle.when(&element("dressing"), "change", Self::follow_choice);
        handle.when(&element("shuffle"), "click", |you, state| {
            you.shuffle();
            you.follow_choice(state);
        });
        you
    }

    fn follow_choice(&mut self, state: &mut State) {
        self.draw_preview(&state.game);
        self.keep(state);
    }

    /// At once, since a change of language loads the page anew.
    fn keep(&mut self, state: &mut State) {
        state.keep_choices(&self.greeting(&state.game));
        state.store_settings();
    }

    fn add_look_menus(&mut self, parts: &[&'static str]) {
        for &part in parts {
            let label = add(&self.wardrobe, "label", "", &t!(format!("look-{part}")));
            let menu: HtmlSelectElement = add(&label, "select", "", "").unchecked_into();
            menu.set_id(&format!("look-{part}"));
            for choice in choices(part) {
                add_option(&menu, &choice, &t!(format!("part-{choice}")));
            }
            self.look.push((part, menu));
        }
    }

    fn put_on(&self, look: &Look) {
        let look = json!(look);
        for (part, menu) in &self.look {
            if let Some(choice) = look[part].as_str() {
                menu.set_value(choice);
            }
        }
    }

    fn shuffle(&self) {
        for &(part, ref menu) in &self.look {
            let is_plain = part == "beard" && random() < BEARDLESS_SHARE;
            let index = if is_plain { 0.0 } else { random() * choices(part).len() as f64 };
            menu.set_selected_index(index as i32);
            let someone = self.cast.get((random() * self.cast.len() as f64) as usize);
            if let Some(look) = someone.filter(|_| FASHIONS.contains(&part)) {
                menu.set_value(json!(look)[part].as_str().unwrap_or("none"));
            }
        }
    }

    /// A world that knows the player does not ask who they are.
    pub fn draw(&self, whither: &Whither) {
        dom::show(&self.root, !whither.is_returning());
    }

    fn draw_preview(&self, game: &Game) {
        let mut calling = vec![told(Text::Role, &self.role.value())];
        for switch in &self.traits {
            if let Some(choice) = switch.choice() {
                calling.push(t!(format!("{}-{choice}", switch.name)));
                dom::write(&switch.about, &t!(format!("{}-{choice}-about", switch.name)));
            }
        }
        dom::write(&self.calling, &calling.join(" · "));
        for preview in &self.previews {
            self.portraits.paint(preview, self.chosen_look(game), &self.chosen_traits());
        }
    }

    pub fn has_name(&self) -> bool {
        !self.name.value().trim().is_empty()
    }

    pub fn point_at_name(&self) {
        dom::point_at(&self.name);
    }

    fn chosen_look(&self, game: &Game) -> Look {
        let chosen = self.look.iter().map(|(part, menu)| (*part, menu.value()));
        let given = game.dress.iter().map(|&(part, choice)| (part, choice.to_owned()));
        Look::deserialize(&Value::from_iter(given.chain(chosen))).unwrap_or_default()
    }

    fn chosen_traits(&self) -> BTreeMap<String, String> {
        let chosen = |switch: &TraitSwitch| Some((switch.name.into(), switch.choice()?.into()));
        self.traits.iter().filter_map(chosen).gather()
    }

    pub fn greeting(&self, game: &Game) -> Join {
        let mut join = Join::new(self.name.value());
        join.role = Some(self.role.value());
        join.look = self.chosen_look(game);
        join.traits = self.chosen_traits();
        join
    }
}
