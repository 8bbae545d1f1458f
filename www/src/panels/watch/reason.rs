//! "Why?", for an act in a replay.

use std::slice::from_ref;

use unscripted_replay::Reason;
use web_sys::HtmlDialogElement;

use crate::dom::{self, add, by_id, element};
use crate::panels::why::{add_exchange, add_step};
use crate::state::cast::Cast;
use crate::state::story::gists;
use crate::words::when;

pub fn open(reason: &Reason, cast: &Cast) {
    let page = element("why-page");
    dom::clear(&page);
    let who = cast.called(Some(reason.who));
    add(&page, "p", "lead", &t!("why-who", who = who, when = when(reason.tick)));

    let steps = add(&page, "dl", "", "");
    let said = if reason.say.is_empty() { String::new() } else { format!("“{}”", reason.say) };
    let chose = gists::choice(&reason.action);
    // The thought comes first, since it is what a visitor has come for.
    for (step, text) in [("thought", &reason.thought), ("chose", &chose), ("said", &said)] {
        add_step(&steps, step, from_ref(text), "why-nothing");
    }
    add_step(&steps, "perceived", &reason.perceived, "why-idle");
    add_step(&steps, "noticed", &reason.noticed, "why-nothing");
    add_step(&steps, "recalled", &reason.recalled, "why-nothing");
    if !reason.model.is_empty() {
        add(&page, "small", "", &t!("why-model", model = &reason.model));
    }
    if !reason.prompt.is_empty() {
        add_exchange(&page, &reason.prompt, &reason.reply);
    }
    _ = by_id::<HtmlDialogElement>("why").show_modal();
}
