//! The notebook's leaves for a crime. They lay out what the player has, and judge none of it.

use unscripted_core::protocol::{Inquiry, Resident};
use unscripted_endpoint::order::sort_by_key;
use web_sys::{Element, HtmlElement};

use super::add_row;
use crate::dom::{self, add, add_option};
use crate::panels::jotting::{add_box, add_places, bind};
use crate::panels::lines::Row;
use crate::state::case::outcome;
use crate::state::story::Slot;
use crate::state::things::names;
use crate::state::{State, mystery};
use crate::told::{Text, called, told};

const MARKS: [&str; 2] = ["suspected", "cleared"];

fn signs_in_words(resident: &Resident) -> String {
    let Some(signs) = &resident.signs else { return t!("signs-unmet") };
    signs.iter().map(|sign| told(Text::Sign, sign)).collect::<Vec<_>>().join(" · ")
}

/// Shows on each person's row how the player has marked them, and whether they lack a ticked sign.
pub fn mark_people(page: &Element, state: &State) {
    for row in &dom::all_within(page, ".person") {
        let name = row.get_attribute("data-name").unwrap_or_default();
        let mut residents = state.crime.inquiry.iter().flat_map(|inquiry| &inquiry.residents);
        let Some(resident) = residents.find(|resident| resident.name == name) else { continue };
        dom::mark(row, "unlike", state.lacks_a_ticked_sign(resident));
        for mark in MARKS {
            dom::mark(row, mark, state.story.jottings.get(Slot::Mark(&resident.name)) == mark);
        }
    }
}

pub fn add_claims(page: &Element, inquiry: &Inquiry, state: &State) -> Vec<(String, Row)> {
    add(page, "small", "", &t!("claims-about"));
    let known = mystery::residents(state.game, &state.definition);
    let mut rows = vec![];
    let mut people: Vec<_> =
        inquiry.residents.iter().map(|it| (it, state.claims_of(&it.name))).collect();
    sort_by_key(&mut people, |(resident, claims)| (claims.is_empty(), resident.signs.is_none()));
    for (resident, claims) in people {
        let section = add(page, "section", "person lines", "");
        dom::set(&section, "data-name", &resident.name);
        let title = add(&section, "h3", "", "");
        add(&title, "b", "", &called(&resident.name));
        let about = known.iter().find(|it| it.name == resident.name);
        add(&title, "small", "", about.map_or("", |it| &it.role));
        add(&section, "small", "", &signs_in_words(resident));
        for line in claims {
            rows.push(add_row(&section, line, state));
        }
    }
    rows
}

/// Gives the row of headings, and the body.
fn add_table(page: &Element, class: &str) -> (HtmlElement, HtmlElement) {
    let table = add(&add(page, "div", "sheet", ""), "table", class, "");
    let headings = add(&add(&table, "thead", "", ""), "tr", "", "");
    add(&headings, "td", "", "");
    (headings, add(&table, "tbody", "", ""))
}

/// Gives the row, and its heading.
fn add_person(body: &Element, resident: &Resident) -> (HtmlElement, HtmlElement) {
    let row = add(body, "tr", "person", "");
    dom::set(&row, "data-name", &resident.name);
    let heading = add(&row, "th", "", "");
    dom::set(&heading, "scope", "row");
    add(&heading, "b", "", &called(&resident.name));
    (row, heading)
}

pub fn add_signs(page: &Element, inquiry: &Inquiry, state: &State) {
    add(page, "small", "", &t!("signs-about"));
    let (headings, body) = add_table(page, "signs");
    let signs = state.signs();
    for sign in &signs {
        add_box(&add(&headings, "th", "", ""), Slot::Sign(sign), &told(Text::Sign, sign), state);
    }
    for resident in &inquiry.residents {
        let (row, _) = add_person(&body, resident);
        let Some(own) = &resident.signs else {
            let cell = add(&row, "td", "unmet", &t!("signs-unmet"));
            dom::set(&cell, "colspan", &signs.len().max(1).to_string());
            continue;
        };
        for sign in &signs {
            add(&row, "td", "", if own.iter().any(|it| it == sign) { "●" } else { "" });
        }
    }
}

pub fn add_things(page: &Element, inquiry: &Inquiry) {
    add(page, "small", "", &t!("evidence-about"));
    let mut finds_first: Vec<_> = inquiry.evidence.iter().collect();
    sort_by_key(&mut finds_first, |evidence| evidence.exhibit.site.is_none());
    for evidence in finds_first {
        let exhibit = &evidence.exhibit;
        let section = add(page, "section", "exhibit", "");
        let title = add(&section, "h3", "", &names::lot(&exhibit.lot));
        let site = exhibit.site.as_ref().map(|site| t!("evidence-site", site = names::site(site)));
        let carried = exhibit.is_carried.then(|| t!("evidence-carried"));
        add(&title, "small", "", &site.into_iter().chain(carried).collect::<Vec<_>>().join(" · "));
        add(&section, "p", "about", &told(Text::About, &exhibit.about));
        add(&section, "p", "writing", &names::writing(&exhibit.text));
    }
}

pub fn add_hours(page: &Element, inquiry: &Inquiry, state: &State) {
    add(page, "small", "", &t!("hours-about"));
    let (headings, body) = add_table(page, "hours");
    for &hour in &inquiry.hours {
        add(&headings, "th", "", &outcome::hour(hour));
    }
    add(&headings, "th", "", &t!("hours-mark"));
    for resident in &inquiry.residents {
        let name = &resident.name;
        let (row, heading) = add_person(&body, resident);
        heading.set_title(&signs_in_words(resident));
        let add_menu = |column: String| {
            let menu = add(&add(&row, "td", "", ""), "select", "", "");
            dom::set(&menu, "aria-label", &format!("{}, {column}", called(name)));
            add_option(&menu, "", "");
            menu
        };
        for &hour in &inquiry.hours {
            let menu = add_menu(outcome::hour(hour));
            add_places(&menu, state);
            bind(&menu, Slot::Whereabouts(name, hour), state);
        }
        let menu = add_menu(t!("hours-mark"));
        for mark in MARKS {
            add_option(&menu, mark, &t!(format!("hours-{mark}")));
        }
        bind(&menu, Slot::Mark(name), state);
    }
}
