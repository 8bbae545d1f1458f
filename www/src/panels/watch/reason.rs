//! "Why?", for an act in a replay.

use unscripted_replay::Reason;
use web_sys::HtmlDialogElement;

use crate::dom::{self, add, by_id, element};
use crate::panels::why::{add_choice, add_exchange, add_knowledge};
use crate::state::cast::Cast;
use crate::words::when;

pub fn open(reason: &Reason, cast: &Cast) {
    let page = element("why-page");
    dom::clear(&page);
    let who = cast.called(Some(reason.who));
    add(&page, "p", "lead", &t!("why-who", who = who, when = when(reason.tick)));

    let steps = add(&page, "dl", "", "");
    add_choice(&steps, &reason.thought, &reason.action, &reason.say);
    add_knowledge(&steps, &reason.perceived, &reason.noticed, &reason.recalled);
    if !reason.model.is_empty() {
        add(&page, "small", "", &t!("why-model", model = &reason.model));
    }
    if !reason.prompt.is_empty() {
        add_exchange(&page, &reason.prompt, &reason.reply);
    }
    _ = by_id::<HtmlDialogElement>("why").show_modal();
}
