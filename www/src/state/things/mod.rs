//! Things: what the player points at, which page the tray shows, and what a choice on it does.
//!
//! The tray is no panel. The world runs on behind it, since a search or an answer takes time.

pub mod names;
pub mod offers;
pub mod sheet;

use unscripted_core::protocol::{
    ClientMessage, Event, Handle, Handling, Holder, Owner, Pose, Quote, SeenThing, ThingId, Things,
};
use unscripted_core::{Distance, PersonId, Tile};

use super::scene::Scene;
use super::screen::Panel;
use super::{Effect, State};
use crate::words::name_of;
use names::Known;
use offers::Draft;

/// A locked door this near is the one that the player has walked into.
const BUMP: Distance = Distance::tiles(2);

#[derive(Clone, Debug, PartialEq)]
pub enum Page {
    /// One that the player does not carry.
    Thing(ThingId),
    Satchel,
    /// The satchel, to choose something for this person.
    For(Purpose, PersonId),
    /// The pinned lines, to put one to this person.
    Quotes(PersonId),
    /// The container or the person that has been searched.
    Inside,
    /// Someone dead, whom the talk bar cannot hold.
    Body(PersonId),
    Reading {
        title: String,
        text: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Give,
    Show,
    Offer,
}

/// What a button does.
#[derive(Clone, Debug, PartialEq)]
pub enum Deal {
    Do(Handle),
    Open(Page),
    Select(ThingId),
    /// Begin an offer of what is selected.
    Sell(PersonId),
    /// Begin an offer that asks for this.
    Buy(ThingId, PersonId),
    /// Ask for this in the offer.
    Want(String),
    Cite(Quote, PersonId),
    Walk(Tile),
    SearchHere,
    OpenNotebook,
}

#[derive(Default)]
pub struct Tray {
    /// The host has sent things. Until it does, the page shows no sign of them.
    pub has_things: bool,
    pub page: Option<Page>,
    pub draft: Draft,
    /// Of the selected heap; none until the player chooses.
    pub count: Option<u32>,
    /// The player last used the keys here, so the focus follows what opens.
    pub is_by_keys: bool,
    pub known: Known,
    selected: Option<ThingId>,
    pointed: Option<ThingId>,
    /// A search has just turned something up, which the next things will hold.
    has_found: bool,
}

impl Scene {
    pub(crate) fn seen_thing(&self, id: ThingId) -> Option<&SeenThing> {
        self.things.seen.iter().find(|thing| thing.id == id)
    }

    pub(crate) fn things_with(&self, holder: Holder) -> impl Iterator<Item = &SeenThing> {
        self.things.seen.iter().filter(move |thing| thing.holder == holder)
    }

    pub(crate) fn carries(&self, thing: &SeenThing) -> bool {
        self.me.map(Holder::Person) == Some(thing.holder)
    }

    pub(crate) fn carried(&self) -> impl Iterator<Item = &SeenThing> {
        self.things.seen.iter().filter(|thing| self.carries(thing))
    }

    /// Those that lie on a tile, nearest first.
    pub(crate) fn things_about(&self) -> impl Iterator<Item = (&SeenThing, Tile)> {
        self.things.seen.iter().filter_map(|thing| match thing.holder {
            Holder::Tile(tile) => Some((thing, tile)),
            _ => None,
        })
    }

    pub(crate) fn tile_of_thing(&self, id: ThingId) -> Option<Tile> {
        self.things_about().find(|(thing, _)| thing.id == id).map(|(_, tile)| tile)
    }
}

impl State {
    pub(super) fn take_things(&mut self, things: Things) {
        let before = std::mem::replace(&mut self.scene.things, things);
        self.tray.known.learn(&self.scene.things.seen);
        self.tray.has_things = true;
        let Things { hunger, looking_into, .. } = self.scene.things;
        if let Some(hunger) = hunger.filter(|_| hunger != before.hunger) {
            self.narrate(t!(format!("log-{}", name_of(hunger))));
        }
        let has_found = std::mem::take(&mut self.tray.has_found);
        if looking_into.is_some() && looking_into != before.looking_into {
            self.bring_up(Page::Inside);
        } else if has_found {
            let is_new = |thing: &SeenThing| before.seen.iter().all(|old| old.id != thing.id);
            let found = self.scene.things_about().find(|(it, _)| it.is_hidden && is_new(it));
            if let Some(id) = found.map(|(thing, _)| thing.id) {
                self.bring_up(Page::Thing(id));
            }
        }
        self.settle_tray();
    }

    /// A host that has just welcomed the player will tell them everything anew.
    pub(super) fn forget_things(&mut self) {
        self.scene.things = Things::default();
        self.tray.has_things = false;
        self.close_tray();
    }

    /// With the connection down, nothing can be handled or answered.
    pub(super) fn let_go_of_things(&mut self) {
        self.scene.things.offers.clear();
        self.close_tray();
    }

    pub(super) fn witness_handling(&mut self, event: &Event) {
        let Some(told) = &event.particulars else { return };
        let me = self.scene.me;
        match (event.kind.as_str(), told.things.first()) {
            ("found", Some(_)) => {
                self.tray.has_found = true;
                self.crime.has_new_finds = self.crime.inquiry.is_some();
            }
            ("offer", _) if event.actor == me => self.tray.draft = Draft::default(),
            (kind, Some(lot)) if !told.text.is_empty() && (kind == "read" || event.actor != me) => {
                let text = names::writing(&told.text);
                self.bring_up(Page::Reading { title: names::lot(lot), text });
            }
            _ => {}
        }
    }

    /// Shows what can be done about the door that has stopped the player.
    pub(super) fn meet_locked_door(&mut self) {
        let Some(here) = self.scene.my_figure().map(|me| me.tile) else { return };
        let mut doors = self.scene.things_about();
        let door = doors.find(|(thing, tile)| thing.bars_the_way && tile.distance(here) <= BUMP);
        let door = door.map(|(thing, _)| thing.id);
        drop(doors);
        if let Some(id) = door.filter(|_| self.tray.page.is_none()) {
            // The arrows must go on walking.
            self.tray.is_by_keys = false;
            self.open_page(Page::Thing(id));
        }
    }

    /// Closes a page whose subject has gone, and marks the thing that the renderer picks out.
    pub(super) fn settle_tray(&mut self) {
        let scene = &self.scene;
        let figure = |who| scene.figure(Some(who)).filter(|figure| figure.in_sight);
        let stands = match self.tray.page {
            Some(Page::Thing(id)) => scene.seen_thing(id).is_some_and(|it| !scene.carries(it)),
            Some(Page::For(_, who) | Page::Quotes(who)) => {
                figure(who).is_some_and(|it| it.pose != Pose::Dead)
            }
            Some(Page::Body(who)) => figure(who).is_some_and(|it| it.pose == Pose::Dead),
            Some(Page::Inside) => scene.things.looking_into.is_some(),
            _ => true,
        };
        if !stands {
            self.tray.page = None;
        }
        let pointed = self.tray.pointed.filter(|&id| scene.seen_thing(id).is_some());
        self.scene.picked_thing = pointed.or(self.thing_on_tray());
        self.ask(Effect::ThingsChanged);
    }

    pub fn thing_on_tray(&self) -> Option<ThingId> {
        match self.tray.page {
            Some(Page::Thing(id)) => Some(id),
            _ => None,
        }
    }

    pub fn point_at_thing(&mut self, thing: Option<ThingId>) {
        if std::mem::replace(&mut self.tray.pointed, thing) != thing {
            self.settle_tray();
        }
    }

    fn open_page(&mut self, page: Page) {
        // Its contents are already known, and a second search would only take time.
        let is_searched = |id| self.scene.things.looking_into == Some(Holder::Thing(id));
        self.tray.page = Some(match page {
            Page::Thing(id) if is_searched(id) => Page::Inside,
            page => page,
        });
        self.select(None);
        self.tray.draft.error.clear();
        self.settle_tray();
        self.ask(Effect::TrayOpened);
    }

    /// For a page that the world opens, which must not take a half-made offer or the line's keys.
    fn bring_up(&mut self, page: Page) {
        if !matches!(self.tray.page, Some(Page::For(..))) {
            self.tray.is_by_keys &= !self.talk.has_focus;
            self.open_page(page);
        }
    }

    pub fn close_tray(&mut self) {
        self.tray.page = None;
        self.settle_tray();
    }

    /// A walk leaves a thing's menu behind. The satchel comes along.
    pub fn leave_thing(&mut self) {
        if matches!(self.tray.page, Some(Page::Thing(_) | Page::Body(_) | Page::Reading { .. })) {
            self.close_tray();
        }
    }

    pub fn toggle_satchel(&mut self, is_by_keys: bool) {
        match self.tray.page {
            Some(Page::Satchel) => self.close_tray(),
            _ => self.deal(Deal::Open(Page::Satchel), is_by_keys),
        }
    }

    /// Goes through the things in sight from the nearest. One that the mouse opened comes first.
    pub fn next_thing(&mut self) {
        let ids: Vec<ThingId> = self.scene.things_about().map(|(thing, _)| thing.id).collect();
        let open = match (&self.tray.page, self.scene.things.looking_into) {
            (Some(Page::Inside), Some(Holder::Thing(id))) => Some(id),
            _ => self.thing_on_tray(),
        };
        let place = ids.iter().position(|&id| Some(id) == open);
        let next = place.map_or(0, |place| place + usize::from(self.tray.is_by_keys));
        match ids.get(next).or(ids.first()) {
            Some(&id) => self.deal(Deal::Open(Page::Thing(id)), true),
            None if self.tray.has_things => self.toast(t!("tray-none-in-sight")),
            None => {}
        }
    }

    /// A door with nothing to be done about it is only a way in.
    pub fn click_thing(&mut self, id: ThingId) {
        let Some(thing) = self.scene.seen_thing(id) else { return };
        let deal = match sheet::way_through(thing) {
            Some(tile) if thing.can.is_empty() => Deal::Walk(tile),
            _ => Deal::Open(Page::Thing(id)),
        };
        self.deal(deal, false);
    }

    fn select(&mut self, thing: Option<ThingId>) {
        self.tray.selected = thing;
        self.tray.count = None;
    }

    /// How many of a heap are meant. Only what is free for the taking goes whole by default.
    fn count_of(&self, thing: &SeenThing) -> u32 {
        let is_free = !self.scene.carries(thing) && !matches!(thing.owner, Some(Owner::Other(_)));
        let count = self.tray.count.unwrap_or(if is_free { thing.lot.count } else { 1 });
        count.min(thing.lot.count).max(1)
    }

    pub fn deal(&mut self, deal: Deal, is_by_keys: bool) {
        if !self.tray.has_things {
            return;
        }
        self.tray.is_by_keys = is_by_keys;
        match deal {
            Deal::Do(handle) => self.handle_thing(handle),
            Deal::Open(page) => self.open_page(page),
            Deal::Select(id) => self.select(Some(id)),
            Deal::Sell(who) => {
                let (thing, count) = (self.subject().map(|thing| thing.id), self.tray.count);
                self.open_page(Page::For(Purpose::Offer, who));
                (self.tray.selected, self.tray.count) = (thing, count);
            }
            Deal::Buy(id, who) => {
                if let Some(thing) = self.scene.seen_thing(id) {
                    self.tray.draft =
                        Draft::asking_for(names::counted(&thing.lot, 1), self.count_of(thing));
                    self.open_page(Page::For(Purpose::Offer, who));
                }
            }
            Deal::Want(name) => {
                self.tray.draft.wanted = name;
                self.tray.draft.error.clear();
            }
            Deal::Cite(quote, to) => {
                self.tray.page = None;
                self.cite(quote, to);
            }
            Deal::Walk(tile) => {
                self.tray.page = None;
                self.send(ClientMessage::WalkTo { tile });
            }
            Deal::OpenNotebook => {
                self.close_tray();
                self.open(Panel::Notebook);
            }
            Deal::SearchHere => {
                if let Some(here) = self.scene.my_figure().map(|me| me.tile) {
                    self.handle_thing(Handle::search(Holder::Tile(here)));
                }
            }
        }
        self.settle_tray();
    }

    fn handle_thing(&mut self, handle: Handle) {
        use Handling::{Give, Search, Show};
        let is_searched =
            handle.target.is_some() && handle.target == self.scene.things.looking_into;
        if handle.handling == Search && is_searched {
            return self.open_page(Page::Inside);
        }
        if handle.handling == Handling::Destroy {
            let thing = handle.thing.and_then(|id| self.scene.seen_thing(id));
            let thing = thing.map_or_else(|| t!("something"), |thing| names::lot(&thing.lot));
            let question = t!("destroy-sure", things = thing);
            return self.ask_first(question, t!("handling-destroy"), ClientMessage::Handle(handle));
        }
        match self.tray.page {
            _ if matches!(handle.handling, Give | Show | Search) => self.tray.page = None,
            Some(Page::Satchel) => self.tray.selected = handle.thing,
            Some(Page::Inside) => self.select(None),
            _ => self.tray.page = None,
        }
        self.send(ClientMessage::Handle(handle));
    }
}
