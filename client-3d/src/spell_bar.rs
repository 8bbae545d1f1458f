//! The player's spells. One press readies a spell and shows its range; a click, or a second press
//! at whoever is picked, casts it. The host judges every cast, as it does a character's.

use unscripted_core::protocol::{Aim, ClientMessage};
use unscripted_core::{PersonId, Tick};
use unscripted_quarthaven::{FULL_MANA, Sight, Spell};
use unscripted_web::dom::{self, add, element};
use unscripted_web::{Pick, Response, Scene, t};
use web_sys::HtmlElement;

#[derive(Default)]
pub struct SpellBar {
    /// In the order of their keys.
    slots: Vec<(Spell, HtmlElement)>,
    pub readied: Option<Spell>,
    shown: Option<Shown>,
}

/// Mana, the sum of all waits, the spell readied, and whom it would be cast at.
type Shown = (u32, Tick, Option<Spell>, Option<PersonId>);

fn cast(spell: Spell, aim: Option<Aim>) -> Response {
    let fields = [("spell".into(), spell.art().name.into())].into();
    Response::Send(ClientMessage::Perform { action: "cast".into(), fields, aim })
}

impl SpellBar {
    /// The spell whose range to show: the one readied, or under the pointer.
    pub fn previewed(&self) -> Option<Spell> {
        let hovered =
            || self.slots.iter().find(|(_, button)| button.matches(":hover").unwrap_or(false));
        self.readied.or_else(|| hovered().map(|&(spell, _)| spell))
    }

    pub fn refresh(&mut self, scene: &Scene, sight: &Sight) {
        for (key, &spell) in (1..).zip(sight.spells.keys()).skip(self.slots.len()) {
            let (art, button) = (spell.art(), add(&element("spells"), "button", "spell", ""));
            dom::set(&button, "data-key", &format!("Digit{key}"));
            button.set_title(&crate::help::about(spell));
            add(&button, "kbd", "", &key.to_string());
            add(&button, "b", "", &t!(format!("spell-{}", art.name)));
            add(&button, "small", "", &t!("spell-cost", mana = art.mana));
            self.slots.push((spell, button));
        }
        let waits = sight.spells.values().copied().fold(0, Tick::saturating_add);
        let shown = (sight.mana, waits, self.readied, scene.picked);
        if self.shown.replace(shown) == Some(shown) {
            return;
        }
        for (spell, button) in &self.slots {
            let (art, wait) = (spell.art(), sight.spells.get(spell).copied().unwrap_or(0));
            dom::set(
                button,
                "aria-pressed",
                if self.readied == Some(*spell) { "true" } else { "false" },
            );
            dom::mark(button, "spent", sight.mana < art.mana);
            dom::style(button, "--wait", &format!("{}%", wait * 100 / art.cooldown_ticks));
        }
        dom::gauge(&element("mana"), sight.mana, FULL_MANA);
        let hint = self.readied.map(|spell| {
            let at = scene.figure(scene.picked).map(|picked| picked.name.as_str());
            let aims = if matches!(spell, Spell::Kindle | Spell::Wall) {
                "ground"
            } else {
                spell.art().name
            };
            t!(
                if at.is_some() { "spell-hint-picked" } else { "spell-hint" },
                aims = aims,
                name = at.unwrap_or("")
            )
        });
        dom::write(&element("spell-hint"), &hint.unwrap_or_default());
    }

    pub fn keydown(&mut self, scene: &Scene, code: &str) -> Response {
        let slot = code
            .strip_prefix("Digit")
            .and_then(|key| self.slots.get(key.parse::<usize>().ok()?.checked_sub(1)?));
        let Some(&(spell, _)) = slot else {
            self.readied.take_if(|_| code == "Escape");
            return Response::Ignored;
        };
        let target = scene.picked.or(scene.me.filter(|_| spell == Spell::Mend));
        match self.readied.take() {
            _ if spell == Spell::Ward => cast(spell, None),
            Some(readied) if readied == spell => {
                target.map_or(Response::Taken, |who| cast(spell, Some(Aim::Person(who))))
            }
            _ => {
                self.readied = Some(spell);
                Response::Taken
            }
        }
    }

    pub fn click(&mut self, pick: Pick) -> Response {
        match (self.readied.take(), pick) {
            (Some(spell), Pick::Person(who)) => cast(spell, Some(Aim::Person(who))),
            (Some(spell @ (Spell::Kindle | Spell::Wall)), Pick::Tile(tile)) => {
                cast(spell, Some(Aim::Tile(tile)))
            }
            _ => Response::Ignored,
        }
    }
}
