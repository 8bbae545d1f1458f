//! The epilogue: the verdict beside the truth, each person's night and vote, and a result to share.

use unscripted_core::protocol::{Account, Epilogue};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlDocument, HtmlInputElement};

use crate::dom::{self, add, by_id, element, write};
use crate::handle::Handle;
use crate::panels::widgets::Modal;
use crate::state::case::{banner, outcome};
use crate::state::screen::Panel;
use crate::state::{Effect, State};
use crate::told::{Text, called, told};

pub struct EpiloguePanel {
    modal: Modal,
}

impl EpiloguePanel {
    pub fn new(handle: &Handle<Self>) -> Self {
        handle.on(&element("epilogue"), "click", |_, state, click: &Event| {
            if let Some(name) = dom::data(click, "follow") {
                state.play_back(&name);
            }
        });
        handle.when(&element("copy-result"), "click", |_, _| {
            by_id::<HtmlInputElement>("result").select();
            // The newer clipboard is missing on plain HTTP.
            let copied = dom::document().unchecked_into::<HtmlDocument>().exec_command("copy");
            let key = if copied == Ok(true) { "invite-copied" } else { "invite-copy-it" };
            write(&element("result-copied"), &t!(key));
        });
        Self { modal: Modal::new(handle, "epilogue", Panel::Epilogue) }
    }

    pub fn open(&self, state: &mut State) {
        let (Some(inquiry), Some(epilogue)) = (&state.crime.inquiry, &state.crime.epilogue) else {
            return;
        };
        draw_verdict(epilogue, state);
        draw_votes(epilogue);
        let list = element("accounts");
        dom::clear(&list);
        let is_culprit = |account: &&Account| account.name == epilogue.culprit;
        let accounts = epilogue.accounts.iter();
        for account in
            accounts.clone().filter(is_culprit).chain(accounts.filter(|it| !is_culprit(it)))
        {
            add_account(&list, account, &inquiry.hours, epilogue, state);
        }
        dom::set(&element("watch-night"), "data-follow", &epilogue.culprit);
        by_id::<HtmlInputElement>("result").set_value(&state.result_to_share(epilogue));
        dom::clear(&element("result-copied"));
        dom::set(&element("another-case"), "href", &state.link_to_another_case());
        state.ask(Effect::CloseNotebook);
        self.modal.open(state);
    }
}

fn draw_verdict(epilogue: &Epilogue, state: &State) {
    let outcome = state.outcome(epilogue);
    dom::set(&element("epilogue"), "data-outcome", outcome.name());
    write(&element("epilogue-question"), state.case.as_ref().map_or("", |case| &case.question));
    write(&element("epilogue-title"), &outcome.title());
    let sentence = epilogue.convicted.as_ref().map(|_| told(Text::Sentence, &epilogue.sentence));
    let verdict = format!("{} {}", outcome::verdict(epilogue), sentence.unwrap_or_default());
    write(&element("verdict"), &verdict);
    let list = element("findings");
    dom::clear(&list);
    for finding in state.findings(epilogue) {
        let card = add(&list, "li", if finding.is_right { "right" } else { "wrong" }, "");
        add(&card, "small", "", &finding.question);
        add(&card, "b", "", &finding.truth);
        let said = match finding.answer.as_str() {
            _ if finding.is_right => t!("finding-right"),
            "" => t!("finding-unsaid"),
            answer => t!("finding-wrong", answer = answer),
        };
        add(&card, "span", "", &format!("{} {said}", finding.mark()));
    }
    write(&element("motive"), &t!("motive", motive = told(Text::Motive, &epilogue.motive)));
}

fn draw_votes(epilogue: &Epilogue) {
    let is_empty = epilogue.votes.is_empty();
    let tally = if is_empty { t!("votes-none") } else { banner::tally(&epilogue.votes) };
    write(&element("tally"), &tally);
    let list = element("votes");
    dom::clear(&list);
    for vote in &epilogue.votes {
        let is_right = vote.guilty.as_ref() == Some(&epilogue.culprit);
        let row = add(&list, "li", if is_right { "right" } else { "" }, "");
        let guilty = vote.guilty.as_deref().map_or_else(|| t!("nobody"), called);
        add(&row, "b", "", &format!("{} → {guilty}", called(&vote.by)));
        add(&row, "q", "", &vote.why);
    }
}

fn add_account(
    list: &Element,
    account: &Account,
    hours: &[u32],
    epilogue: &Epilogue,
    state: &State,
) {
    let details = add(list, "details", "", "");
    let summary = add(&details, "summary", "", "");
    add(&summary, "b", "", &called(&account.name));
    if account.name == epilogue.culprit {
        dom::set(&details, "open", "");
        add(&summary, "small", "crime", &t!("account-culprit"));
    } else if account.hours.iter().any(|spent| spent.is_secret) {
        add(&summary, "small", "secret", &t!("account-secret"));
    }
    let columns = add(&details, "div", "columns", "");

    let night = add(&columns, "div", "", "");
    add(&night, "h4", "", &t!("account-night"));
    for (&hour, spent) in hours.iter().zip(&account.hours) {
        let row = add(&night, "p", "spent", "");
        add(&row, "time", "", &outcome::hour(hour));
        let text = add(&row, "span", "", "");
        add(&text, "span", super::night::class_of(spent), &outcome::whereabouts(spent));
        add(&text, "small", "", &outcome::noticed(spent));
    }
    let watch = add(&night, "button", "", &t!("account-watch", name = called(&account.name)));
    dom::set(&watch, "data-follow", &account.name);

    let said = add(&columns, "div", "said", "");
    add(&said, "h4", "", &t!("account-said"));
    let mut claims = state.claims_of(&account.name);
    claims.retain(|line| line.tick <= epilogue.tick);
    if claims.is_empty() {
        add(&said, "small", "", &t!("why-nothing"));
    }
    for line in claims {
        add(&add(&said, "p", "", ""), "q", "", line.words.as_deref().unwrap_or_default());
    }
}
