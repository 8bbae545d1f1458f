//! The tray, the satchel and offers.

use unscripted_core::protocol::{Price, Terms};

use super::*;
use crate::state::things::Purpose as For;
use crate::state::things::offers::Draft;

impl Tab {
    fn choices(&self) -> Vec<String> {
        self.state.sheet().unwrap().choices.into_iter().map(|choice| choice.label).collect()
    }

    fn choose(&mut self, label: &str) {
        let choices = self.state.sheet().unwrap().choices;
        let choice = choices.into_iter().find(|choice| choice.label == label).unwrap();
        self.state.deal(choice.deal, false);
        self.wait(1.0);
    }

    /// Offers a coin to whoever is nearest.
    fn offer_for(&mut self, wanted: &str) {
        let nearest = self.state.scene.company()[0].id;
        self.state.deal(Deal::Open(Page::For(For::Offer, nearest)), false);
        self.state.tray.draft = Draft::asking_for(wanted.into(), 1);
        self.state.make_offer();
        self.wait(3.0);
    }
}

#[test]
fn what_is_hidden_leaves_the_satchel_and_can_be_taken_again() {
    let mut tab = Tab::alone();
    tab.state.toggle_satchel(false);
    assert!(!tab.choices().contains(&"Eat".into()));
    tab.choose("Hide here");
    assert_eq!(tab.state.scene.carried().next().unwrap().lot.count, 4);

    tab.state.next_thing();
    assert_eq!(tab.choices(), ["Take"]);
    tab.choose("Take");
    assert_eq!(tab.state.scene.carried().next().unwrap().lot.count, 5);
    assert_eq!(tab.state.sheet(), None);
}

#[test]
fn a_number_that_is_typed_with_the_name_is_what_the_offer_asks() {
    let mut tab = Tab::alone();
    tab.offer_for("3 loaves");
    let Terms::Exchange { price, .. } = &tab.state.scene.things.offers[0].terms else { panic!() };
    assert_eq!(*price, Price::Things { name: "loaves".into(), count: 3 });
    assert!(tab.state.cards()[0].text.ends_with("a coin for 3 loaves."));
}

#[test]
fn an_offer_that_asks_for_nothing_is_not_made_and_the_tray_says_why() {
    let mut tab = Tab::alone();
    tab.offer_for(" ");
    assert_eq!(tab.state.cards(), []);
    assert!(tab.state.tray.draft.error.starts_with("Say what you ask for"));
}
