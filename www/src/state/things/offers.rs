//! The offer that the player is making up, and those that stand.

use unscripted_core::PersonId;
use unscripted_core::numbers::{OFFER_TICKS, PRICE_CHARS};
use unscripted_core::protocol::{
    ClientMessage, Handle, Handling, Holder, Offer, Owner, Price, SeenThing, Terms,
};
use unscripted_core::trace::DeedId;

use super::sheet::Choice;
use super::{Deal, Page, Purpose, names};
use crate::state::State;

/// Two rows of them on a phone. Typing brings up the rest.
const SUGGESTIONS_LIMIT: usize = 5;
/// More would cover the world. The rest show as these are answered.
const CARDS_LIMIT: usize = 3;
pub const WANTED_LIMIT: u32 = 999;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Asking {
    #[default]
    Things,
    Words,
    Nothing,
}

/// It is kept until the offer has been made, so that a refused one is not lost.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub asking: Asking,
    pub wanted: String,
    pub wanted_count: u32,
    pub words: String,
    pub error: String,
}

impl Default for Draft {
    fn default() -> Self {
        Self::asking_for(String::new(), 1)
    }
}

impl Draft {
    pub fn asking_for(wanted: String, wanted_count: u32) -> Self {
        let (words, error) = Default::default();
        Self { asking: Asking::Things, wanted, wanted_count, words, error }
    }
}

/// What the tray shows of a draft, besides its fields.
#[derive(Clone, Debug, PartialEq)]
pub struct Form {
    pub suggestions: Vec<Choice>,
    /// On the button that makes it: "Offer 2 coins for a loaf".
    pub summary: String,
}

/// An offer that stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub id: DeedId,
    pub text: String,
    pub note: String,
    /// It waits for the player's answer, and not for another's.
    pub is_for_me: bool,
}

impl State {
    /// An error if something is asked, and the draft does not say what.
    fn drafted_price(&self) -> Result<Option<Price>, String> {
        let draft = &self.tray.draft;
        let written = match draft.asking {
            Asking::Nothing => return Ok(None),
            Asking::Things => draft.wanted.trim(),
            Asking::Words => draft.words.trim(),
        };
        if written.is_empty() || written.chars().count() > PRICE_CHARS {
            return Err(t!("offer-unpriced", most = PRICE_CHARS));
        }
        if draft.asking == Asking::Words {
            return Ok(Some(Price::Words(written.into())));
        }
        // A number that is typed with the name counts, or "3 loaves" would get one.
        let typed = written.split_once(' ').and_then(|(n, name)| Some((n.parse().ok()?, name)));
        let (count, name) = typed.unwrap_or((draft.wanted_count, written));
        let count = count.clamp(1, WANTED_LIMIT);
        Ok(Some(Price::Things { name: self.tray.known.for_host(name.trim(), count), count }))
    }

    pub(super) fn form(&self, given: &SeenThing, to: PersonId) -> Form {
        let gives = names::counted(&given.lot, self.count_of(given));
        let summary = match self.drafted_price() {
            Ok(Some(price)) => t!("offer-make", gives = gives, price = names::price(&price)),
            Ok(None) => t!("offer-gift", gives = gives),
            Err(_) => t!("offer-make", gives = gives, price = "…"),
        };
        Form { suggestions: self.suggestions(given, to), summary }
    }

    /// Names that fit what has been typed, with what the other holds or owns first.
    fn suggestions(&self, given: &SeenThing, to: PersonId) -> Vec<Choice> {
        let Self { tray, cast, .. } = self;
        let is_whole = tray.known.called(&tray.draft.wanted).is_some();
        let typed = if is_whole { String::new() } else { tray.draft.wanted.trim().to_lowercase() };
        let owner = Some(Owner::Other(cast.name(Some(to))));
        let is_theirs = |it: &&SeenThing| it.holder == Holder::Person(to) || it.owner == owner;
        let kinds = || tray.known.latest_first().filter(|kind| kind.lot.name != given.lot.name);
        let kinds = kinds().filter(is_theirs).chain(kinds().filter(|kind| !is_theirs(kind)));
        let choice = |kind: &SeenThing| {
            let name = names::counted(&kind.lot, 1);
            Choice { look: Some(kind.look), ..Choice::new(name.clone(), Deal::Want(name)) }
        };
        let fitting = kinds.map(choice).filter(|it| it.label.to_lowercase().contains(&typed));
        fitting.take(SUGGESTIONS_LIMIT).collect()
    }

    pub fn make_offer(&mut self) {
        let Some(Page::For(Purpose::Offer, who)) = self.tray.page else { return };
        let Some(given) = self.subject() else { return };
        let mut handle = Handle::new(Handling::Give, given.id);
        handle.count = Some(self.count_of(given));
        handle.target = Some(Holder::Person(who));
        match self.drafted_price() {
            Ok(price) => {
                handle.price = price;
                self.handle_thing(handle);
            }
            Err(error) => self.tray.draft.error = error,
        }
        self.settle_tray();
    }

    /// Those that wait for the player come first.
    pub fn cards(&self) -> Vec<Card> {
        let is_for_me = |offer: &&Offer| Some(offer.to) == self.scene.me;
        let offers = || self.scene.things.offers.iter();
        let offers = offers().filter(is_for_me).chain(offers().filter(|it| !is_for_me(it)));
        offers.take(CARDS_LIMIT).map(|offer| self.card(offer, is_for_me(&offer))).collect()
    }

    fn card(&self, offer: &Offer, is_for_me: bool) -> Card {
        let name = self.cast.called(Some(if is_for_me { offer.from } else { offer.to }));
        let side = if is_for_me { "theirs" } else { "mine" };
        let mut note = if is_for_me { String::new() } else { t!("offer-waiting") };
        let Terms::Exchange { gives, price } = &offer.terms else {
            let text = t!(format!("offer-search-{side}"), name = name);
            return Card { id: offer.id, text, note, is_for_me };
        };
        if is_for_me
            && let Price::Things { name, .. } = price
            && let Some(kind) = self.tray.known.called(name)
            && let Some(mine) = self.scene.carried().find(|it| it.lot.name == kind.lot.name)
        {
            note = t!("offer-you-carry", things = names::lot(&mine.lot));
        }
        let (gives, price) = (names::lot(gives), names::price(price));
        let text = t!(format!("offer-{side}"), name = name, gives = gives, price = price);
        Card { id: offer.id, text, note, is_for_me }
    }

    /// How much of an offer's time is left, out of 100.
    pub fn time_left(&self, id: DeedId) -> u32 {
        let offer = self.scene.things.offers.iter().find(|offer| offer.id == id);
        let left = offer.map_or(0, |offer| offer.until.saturating_sub(self.scene.tick));
        left.min(OFFER_TICKS) * 100 / OFFER_TICKS
    }

    pub fn answer_offer(&mut self, offer: DeedId, accepts: bool) {
        self.send(ClientMessage::Answer { offer, accepts });
    }
}
