//! The interface's words, all of which come from the message files that the page carries.

use std::borrow::Borrow;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use serde::Serialize;
use unscripted_core::numbers::{LINE_CHARS, NAME_CHARS, TICKS_PER_SECOND};
use unscripted_core::protocol::Refusal;
use unscripted_core::{Clock, Tick};

pub use fluent_bundle::FluentValue;

thread_local! {
    /// An English page carries the worlds' texts once, as the originals. Any other overrides them.
    static MESSAGES: FluentBundle<FluentResource> =
        bundle(&language(), &[Carried::Originals, Carried::Messages].map(source).join("\n"));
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
        let values = FluentArgs::from_iter(values);
        let mut errors = vec![];
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        let text =
            pattern.map(|pattern| bundle.format_pattern(pattern, Some(&values), &mut errors));
        if text.is_none() || !errors.is_empty() {
            complain(&format!("message `{key}` is missing or faulty"));
        }
        text.map_or(key.to_owned(), String::from)
    })
}

pub(crate) fn has_message(key: &str) -> bool {
    MESSAGES.with(|bundle| bundle.has_message(key))
}

pub(crate) fn bundle(language: &str, source: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(vec![language.parse().expect("a page has a language")]);
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(source.into()).unwrap_or_else(|(read, _)| read);
    bundle.add_resource_overriding(resource);
    bundle
}

/// The name that an enum's variant has on the wire, which is also its part of a message's key.
pub fn name_of(variant: impl Serialize) -> String {
    let value = serde_json::to_value(variant).unwrap_or_default();
    value.as_str().or(value["cause"].as_str()).unwrap_or_default().to_owned()
}

pub(crate) fn listed(names: &[impl Borrow<str>]) -> String {
    names.join(&t!("list-separator"))
}

/// "Day 2, 14:05".
pub(crate) fn when(tick: Tick) -> String {
    let clock = Clock::at(tick);
    t!("clock", day = clock.day(), time = clock.to_string())
}

/// "2:05", for so many tenths of a second.
pub(crate) fn length(ticks: Tick) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub(crate) fn refusal(why: &Refusal) -> String {
    let key = match why {
        Refusal::Game { key, .. } => key.clone(),
        _ => name_of(why),
    };
    t!(format!("refused-{key}"), name_chars = NAME_CHARS, line_chars = LINE_CHARS)
}

/// A message file that the page carries.
pub(crate) enum Carried {
    /// In the page's language.
    Messages,
    /// The bundled worlds' texts, in English.
    Originals,
}

#[cfg(test)]
pub(crate) use from_files::*;
#[cfg(not(test))]
pub(crate) use from_page::*;

#[cfg(not(test))]
mod from_page {
    use super::Carried;
    use crate::dom;

    pub fn language() -> String {
        let root = dom::document().document_element();
        root.and_then(|root| root.get_attribute("lang")).unwrap_or_default()
    }

    pub fn source(file: Carried) -> String {
        let id = match file {
            Carried::Messages => "messages",
            Carried::Originals => "originals",
        };
        dom::by_id::<web_sys::HtmlTemplateElement>(id).content().text_content().unwrap_or_default()
    }

    pub fn complain(fault: &str) {
        web_sys::console::error_1(&fault.into());
    }
}

/// Native tests have no page, and read English.
#[cfg(test)]
mod from_files {
    use super::Carried;

    pub fn language() -> String {
        "en".into()
    }

    pub fn source(file: Carried) -> String {
        let worlds = include_str!("../messages/worlds/en.ftl");
        match file {
            Carried::Messages => [
                include_str!("../messages/en.ftl"),
                include_str!("../messages/watch/en.ftl"),
                worlds,
            ]
            .concat(),
            Carried::Originals => worlds.into(),
        }
    }

    pub fn complain(fault: &str) {
        panic!("{fault}");
    }
}
