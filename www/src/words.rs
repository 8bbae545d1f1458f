//! The interface's words, all of which come from the message file that the page carries.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use serde::Serialize;
use unscripted_core::numbers::{LINE_CHARS, NAME_CHARS};
use unscripted_core::protocol::{Acquaintance, Refusal};

use crate::{Game, dom};

pub use fluent_bundle::FluentValue;

thread_local! {
    static MESSAGES: FluentBundle<FluentResource> = {
        let source = dom::by_id::<web_sys::HtmlTemplateElement>("messages").content().text_content().unwrap_or_default();
        let language = dom::document().document_element().and_then(|root| root.get_attribute("lang"));
        let mut bundle = FluentBundle::new(vec![language.and_then(|tag| tag.parse().ok()).expect("a page has a language")]);
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(read, _)| read));
        bundle
    };
}

/// A message by its key: `t!("hello", name = "Marta")`.
#[macro_export]
macro_rules! t {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::message(&$key, vec![$((stringify!($name), $value.into())),*])
    };
}

/// See [`t!`]. A fault in the message file is logged, which fails the browser tests.
pub fn message(key: &str, values: Vec<(&str, FluentValue)>) -> String {
    MESSAGES.with(|bundle| {
        let (values, mut errors) = (FluentArgs::from_iter(values), vec![]);
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        let text =
            pattern.map(|pattern| bundle.format_pattern(pattern, Some(&values), &mut errors));
        if text.is_none() || !errors.is_empty() {
            web_sys::console::error_1(&format!("message `{key}` is missing or faulty").into());
        }
        text.map_or(key.to_owned(), String::from)
    })
}

/// One of a world's own texts, translated if the message file has it.
pub(crate) fn told(text: &str) -> String {
    let key = crate::told::key(text);
    if MESSAGES.with(|bundle| bundle.has_message(&key)) { t!(key) } else { text.into() }
}

/// The name that an enum's variant has on the wire, which is also its part of a message's key.
pub fn name_of(variant: impl Serialize) -> String {
    let value = serde_json::to_value(variant).unwrap_or_default();
    value.as_str().or(value["cause"].as_str()).unwrap_or_default().to_owned()
}

/// Those of someone's traits that the game knows, as a key and a class: `element-fire`.
pub(crate) fn marks(game: &Game, met: &Acquaintance) -> Vec<String> {
    let known = game.traits.iter().filter_map(|(name, choices)| {
        let choice = met.traits.get(*name).filter(|choice| choices.contains(&choice.as_str()))?;
        Some(format!("{name}-{choice}"))
    });
    known.collect()
}

/// "battle mage · Fire".
pub(crate) fn calling(game: &Game, met: &Acquaintance) -> String {
    marks(game, met).iter().fold(told(&met.role), |so_far, mark| format!("{so_far} · {}", t!(mark)))
}

pub(crate) fn listed(names: &[&str]) -> String {
    names.join(&t!("list-separator"))
}

pub(crate) fn refusal(why: &Refusal) -> String {
    let key = match why {
        Refusal::Game { key, .. } => key.clone(),
        _ => name_of(why),
    };
    t!(format!("refused-{key}"), name_chars = NAME_CHARS, line_chars = LINE_CHARS)
}
