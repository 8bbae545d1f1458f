//! The help's pages on magic, made from the spells' own numbers.

use unscripted_core::Tick;
use unscripted_core::numbers::TICKS_PER_SECOND;
use unscripted_quarthaven::{Element, FULL_MANA, MANA_PER_SECOND, Spell};
use unscripted_web::t;

fn seconds(ticks: Tick) -> f64 {
    f64::from(ticks) / f64::from(TICKS_PER_SECOND)
}

pub fn about(spell: Spell) -> String {
    let art = spell.art();
    let effect = t!(
        format!("spell-{}-about", art.name),
        power = art.power,
        lasts = seconds(art.lasts_ticks),
        range = art.range.as_tiles()
    );
    t!("spell-about", effect = effect, mana = art.mana, cooldown = seconds(art.cooldown_ticks))
}

pub fn topics() -> Vec<(String, String)> {
    let name = |element: Element| t!(format!("element-{}", element.name()));
    let turns = Element::WHEEL.map(|element| {
        t!("help-wheel-turn", winner = name(element), loser = name(element.beats()))
    });
    let mut topics = vec![
        (t!("help-magic-title"), t!("help-magic", mana = FULL_MANA, regain = MANA_PER_SECOND)),
        (t!("help-wheel-title"), t!("help-wheel", turns = turns.join(" "))),
    ];
    for &spell in Spell::ALL {
        let mut title = t!(format!("spell-{}", spell.art().name));
        if let Some(element) = spell.art().element {
            title = t!("help-own-spell", spell = title, element = name(element));
        }
        topics.push((title, about(spell)));
    }
    topics
}
