//! A row of buttons that deal with things, wherever it is.

use unscripted_core::protocol::Handling;
use web_sys::{Element, Event, HtmlElement};

use super::widgets::Portraits;
use crate::dom::{self, add};
use crate::state::State;
use crate::state::things::Deal;
use crate::state::things::sheet::Choice;

/// The deals of the buttons that a panel has drawn.
#[derive(Default)]
pub struct Buttons(Vec<Deal>);

impl Buttons {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn add(&mut self, row: &Element, choice: &Choice, portraits: &Portraits) -> HtmlElement {
        let is_violent = matches!(&choice.deal, Deal::Do(it) if matches!(it.handling, Handling::Force | Handling::Destroy));
        let button = add(row, "button", if is_violent { "danger" } else { "" }, "");
        dom::set(&button, "type", "button");
        dom::set(&button, "data-deal", &self.0.len().to_string());
        // A heap's label changes with its count, and it must keep the focus.
        let key = match choice.deal {
            Deal::Select(id) => dom::to_json(id),
            _ => choice.label.clone(),
        };
        dom::set(&button, "data-who", &key);
        dom::mark(&button, "quotation", matches!(choice.deal, Deal::Cite(..)));
        if let Some(look) = choice.look {
            dom::mark(&button, "thing", true);
            portraits.add_icon(&button, look);
        }
        add(&button, "span", "", &choice.label);
        self.0.push(choice.deal.clone());
        button
    }

    /// Does what the clicked button stands for, and gives that.
    pub fn obey(&self, click: &Event, state: &mut State) -> Option<&Deal> {
        let deal = self.0.get(dom::json_data::<usize>(click, "deal")?)?;
        // The second of a double click would fall on whatever the first has brought there.
        if dom::is_repeat(click) && matches!(deal, Deal::Do(_) | Deal::Cite(..)) {
            return None;
        }
        state.deal(deal.clone(), dom::is_by_keys(click));
        Some(deal)
    }
}
