//! Quarthaven's own controls. One press readies a spell and shows its range; a click, or a second
//! press at whoever is picked, casts it. The host judges every cast, as it does a character's.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::EventListener;
use serde::Deserialize;
use unscripted_core::protocol::{Aim, ClientMessage};
use unscripted_core::{PersonId, Tick};
use unscripted_quarthaven::{FULL_MANA, Sight, Spell};
use unscripted_web::dom::{self, add, element};
use unscripted_web::{Controls, Pick, Response, Scene, t};
use web_sys::HtmlElement;

/// How far Q and E turn the camera, as a drag would: an eighth of a circle.
const KEY_TURN_PX: f32 = 112.2;

pub struct SpellBar {
    row: HtmlElement,
    mana: HtmlElement,
    hint: HtmlElement,
    /// In the order of their keys.
    slots: Vec<(Spell, HtmlElement)>,
    readied: Option<Spell>,
    /// The spell whose button is under the pointer.
    hovered: Rc<Cell<Option<Spell>>>,
    drawn: Option<Drawn>,
}

/// What the bar was last drawn from.
#[derive(Clone, Copy, PartialEq)]
struct Drawn {
    mana: u32,
    all_waits: Tick,
    readied: Option<Spell>,
    picked: Option<PersonId>,
}

fn cast(spell: Spell, aim: Option<Aim>) -> Response {
    let fields = [("spell".into(), spell.art().name.into())].into();
    Response::Send(ClientMessage::Perform { action: "cast".into(), fields, aim })
}

fn aims_at_ground(spell: Spell) -> bool {
    matches!(spell, Spell::Kindle | Spell::Wall)
}

fn hint(spell: Spell, scene: &Scene) -> String {
    let aims = if aims_at_ground(spell) { "ground" } else { spell.art().name };
    match scene.figure(scene.picked) {
        Some(picked) => t!("spell-hint-picked", aims = aims, name = picked.called()),
        None => t!("spell-hint", aims = aims),
    }
}

impl SpellBar {
    pub fn new() -> Self {
        Self {
            row: element("spells"),
            mana: element("mana"),
            hint: element("spell-hint"),
            slots: vec![],
            readied: None,
            hovered: Rc::default(),
            drawn: None,
        }
    }

    fn add_slot(&mut self, spell: Spell) {
        let key = self.slots.len() + 1;
        let button = add(&self.row, "button", "spell", "");
        dom::set(&button, "data-key", &format!("Digit{key}"));
        button.set_title(&crate::help::about(spell));
        add(&button, "kbd", "", &key.to_string());
        add(&button, "b", "", &t!(format!("spell-{}", spell.art().name)));
        add(&button, "small", "", &spell.art().mana.to_string());
        for (event, now_hovered) in [("mouseenter", Some(spell)), ("mouseleave", None)] {
            let hovered = self.hovered.clone();
            EventListener::new(&button, event, move |_| hovered.set(now_hovered)).forget();
        }
        self.slots.push((spell, button));
    }

    fn spell_on(&self, code: &str) -> Option<Spell> {
        let key: usize = code.strip_prefix("Digit")?.parse().ok()?;
        self.slots.get(key.checked_sub(1)?).map(|&(spell, _)| spell)
    }

    fn press(&mut self, spell: Spell, scene: &Scene) -> Response {
        let was_readied = self.readied.take() == Some(spell);
        if spell == Spell::Ward {
            return cast(spell, None);
        }
        if !was_readied {
            self.readied = Some(spell);
            return Response::Taken;
        }
        let target = scene.picked.or(scene.me.filter(|_| spell == Spell::Mend));
        target.map_or(Response::Taken, |who| cast(spell, Some(Aim::Person(who))))
    }
}

impl Controls for SpellBar {
    fn draw(&mut self, scene: &Scene) {
        if scene.figure(scene.me).is_none() {
            return;
        }
        let sight = Sight::deserialize(&scene.game).unwrap_or_default();
        for &spell in sight.spells.keys().skip(self.slots.len()) {
            self.add_slot(spell);
        }
        let drawn = Drawn {
            mana: sight.mana,
            all_waits: sight.spells.values().copied().fold(0, Tick::saturating_add),
            readied: self.readied,
            picked: scene.picked,
        };
        if self.drawn.replace(drawn) == Some(drawn) {
            return;
        }
        for (spell, button) in &self.slots {
            let art = spell.art();
            let wait = sight.spells.get(spell).copied().unwrap_or(0);
            dom::set(button, "aria-pressed", &(self.readied == Some(*spell)).to_string());
            dom::mark(button, "spent", sight.mana < art.mana);
            dom::style(button, "--wait", &format!("{}%", wait * 100 / art.cooldown_ticks));
        }
        dom::gauge(&self.mana, sight.mana, FULL_MANA);
        dom::write(&self.hint, &self.readied.map(|spell| hint(spell, scene)).unwrap_or_default());
    }

    fn reach(&self) -> Option<f32> {
        let spell = self.readied.or(self.hovered.get())?;
        Some(spell.art().range.as_tiles().max(1.0))
    }

    fn key(&mut self, scene: &Scene, code: &str) -> Response {
        match code {
            "KeyQ" => Response::Drag([-KEY_TURN_PX, 0.0]),
            "KeyE" => Response::Drag([KEY_TURN_PX, 0.0]),
            "Escape" => {
                self.readied = None;
                Response::Ignored
            }
            _ => self.spell_on(code).map_or(Response::Ignored, |spell| self.press(spell, scene)),
        }
    }

    fn click(&mut self, pick: Pick) -> Response {
        match (self.readied.take(), pick) {
            (Some(spell), Pick::Person(who)) => cast(spell, Some(Aim::Person(who))),
            (Some(spell), Pick::Tile(tile)) if aims_at_ground(spell) => {
                cast(spell, Some(Aim::Tile(tile)))
            }
            _ => Response::Ignored,
        }
    }
}
