//! All that the player has been told by the host.

use std::collections::BTreeMap;

use unscripted_core::protocol::{
    Acquaintance, Case, Epilogue, Holder, HostMessage, Inquiry, Seen, SeenThing, ThingId, Things,
    View,
};
use unscripted_core::{Map, PersonId, Tick, Tile};

use super::notebook::Notebook;

#[derive(Clone)]
pub struct Known {
    pub me: PersonId,
    /// Every player is sent all of it.
    pub map: Map,
    pub now: Tick,
    pub met: BTreeMap<PersonId, Acquaintance>,
    pub last_seen_at: BTreeMap<PersonId, Tile>,
    pub view: Option<View>,
    pub things: Things,
    pub has_things: bool,
    pub case: Option<Case>,
    /// Only in a world with a crime.
    pub inquiry: Option<Inquiry>,
    pub epilogue: Option<Epilogue>,
    pub notebook: Notebook,
}

impl Known {
    pub fn new(me: PersonId, map: Map) -> Self {
        Self {
            me,
            map,
            now: 0,
            met: BTreeMap::new(),
            last_seen_at: BTreeMap::new(),
            view: None,
            things: Things::default(),
            has_things: false,
            case: None,
            inquiry: None,
            epilogue: None,
            notebook: Notebook::default(),
        }
    }

    pub fn take(&mut self, message: HostMessage) {
        match message {
            HostMessage::Meet(person) => _ = self.met.insert(person.id, person),
            HostMessage::View(view) => {
                self.now = view.tick;
                self.last_seen_at.extend(view.people.iter().map(|seen| (seen.id, seen.tile)));
                self.view = Some(view);
            }
            HostMessage::Event(event) => {
                self.now = event.tick;
                let is_spoken = ["speech", "charge"].contains(&event.kind.as_str());
                self.notebook.spoken += u32::from(is_spoken && event.actor == Some(self.me));
                if let Some(line) = Notebook::line_of(&event, self) {
                    self.notebook.keep(line);
                }
            }
            HostMessage::Things(things) => {
                self.things = things;
                self.has_things = true;
            }
            HostMessage::Case(case) => self.case = Some(case),
            HostMessage::Inquiry(inquiry) => self.inquiry = Some(*inquiry),
            HostMessage::Epilogue(epilogue) => self.epilogue = Some(*epilogue),
            _ => {}
        }
    }

    pub fn seen(&self, who: PersonId) -> Option<&Seen> {
        self.view.as_ref()?.people.iter().find(|seen| seen.id == who)
    }

    /// Those in sight, nearest first.
    pub fn others(&self) -> Vec<&Seen> {
        let all = self.view.iter().flat_map(|view| &view.people);
        let mut others: Vec<_> = all.filter(|seen| seen.id != self.me).collect();
        others.sort_by_key(|seen| seen.tile.distance(self.here()));
        others
    }

    pub fn here(&self) -> Tile {
        self.last_seen_at.get(&self.me).copied().unwrap_or(Tile::new(0, 0))
    }

    /// As it stands in a sentence: a name, "you" or "someone".
    pub fn name(&self, who: impl Into<Option<PersonId>>) -> &str {
        match who.into() {
            Some(who) if who == self.me => "you",
            who => who.and_then(|who| self.met.get(&who)).map_or("someone", |it| &it.name),
        }
    }

    pub fn own_name(&self) -> &str {
        self.met.get(&self.me).map_or("", |me| &me.name)
    }

    pub fn thing(&self, id: ThingId) -> Option<&SeenThing> {
        self.things.seen.iter().find(|thing| thing.id == id)
    }

    pub fn held_by(&self, holder: Holder) -> impl Iterator<Item = &SeenThing> {
        self.things.seen.iter().filter(move |thing| thing.holder == holder)
    }

    pub fn carries(&self, thing: &SeenThing) -> bool {
        thing.holder == Holder::Person(self.me)
    }

    pub fn tile_of(&self, holder: Holder) -> Option<Tile> {
        match holder {
            Holder::Tile(tile) => Some(tile),
            Holder::Person(who) => Some(self.seen(who)?.tile),
            Holder::Thing(id) => self.tile_of(self.thing(id)?.holder),
            _ => None,
        }
    }

    /// As "in the tavern" or "near the well".
    pub fn whereabouts(&self) -> String {
        let here = self.here();
        let nearest = || self.map.places().iter().min_by_key(|place| place.at.distance(here));
        match (self.map.place_at(here), self.map.building_at(here)) {
            (Some(place), Some(_)) => format!("in {}", place.name),
            (Some(place), None) => format!("at {}", place.name),
            (None, Some(_)) => "indoors".into(),
            (None, None) => nearest().map_or("outdoors".into(), |it| format!("near {}", it.name)),
        }
    }
}
