//! What the tray shows, and what can be done with a person: just what the host says is possible.

use unscripted_core::look::Shape;
use unscripted_core::protocol::{Handle, Handling, Holder, Owner, Pose, SeenThing};
use unscripted_core::{PersonId, Tile};

use super::offers::Form;
use super::{Deal, Page, Purpose, names};
use crate::state::State;
use crate::told::{Text, told};
use crate::words::name_of;

/// More than anyone can hold, but for a relay that lies.
const HELD_LIMIT: usize = 4;

/// A button.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub label: String,
    pub look: Option<Shape>,
    pub deal: Deal,
}

impl Choice {
    pub fn new(label: String, deal: Deal) -> Self {
        Self { label, look: None, deal }
    }

    fn of_thing(thing: &SeenThing, deal: Deal) -> Self {
        Self { label: names::lot(&thing.lot), look: Some(thing.look), deal }
    }
}

/// Things to select from.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub heading: String,
    pub things: Vec<Choice>,
}

/// The thing that the choices are about.
#[derive(Clone, Debug, PartialEq)]
pub struct Subject {
    /// Its own button, among the groups.
    pub selection: Deal,
    pub notes: String,
    pub about: String,
    /// For a heap that can be split: how many are meant, and how many there are.
    pub count: Option<(u32, u32)>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sheet {
    pub title: String,
    pub look: Option<Shape>,
    /// Why there is nothing, or no more, to choose.
    pub hint: String,
    pub groups: Vec<Group>,
    pub subject: Option<Subject>,
    pub writing: String,
    pub form: Option<Form>,
    pub choices: Vec<Choice>,
    /// Those that are not about the subject.
    pub more: Vec<Choice>,
}

/// Where to walk to, for a door that lets the player by.
pub(super) fn way_through(thing: &SeenThing) -> Option<Tile> {
    match thing.holder {
        Holder::Tile(tile) if thing.look == Shape::Door && !thing.bars_the_way => Some(tile),
        _ => None,
    }
}

fn splits(handling: Handling) -> bool {
    matches!(handling, Handling::Take | Handling::Put | Handling::Hide | Handling::Give)
}

fn label(handling: Handling) -> String {
    t!(format!("handling-{}", name_of(handling)))
}

fn search(who: PersonId) -> Choice {
    Choice::new(label(Handling::Search), Deal::Do(Handle::search(Holder::Person(who))))
}

fn group<'a>(heading: String, things: impl Iterator<Item = &'a SeenThing>) -> Option<Group> {
    let things: Vec<_> = things.map(|it| Choice::of_thing(it, Deal::Select(it.id))).collect();
    (!things.is_empty()).then_some(Group { heading, things })
}

/// A mark can only be destroyed, which must not seem to be what is wanted.
fn present_as_a_clue(sheet: &mut Sheet) {
    let destroys =
        |it: &Choice| matches!(&it.deal, Deal::Do(it) if it.handling == Handling::Destroy);
    (sheet.more, sheet.choices) =
        std::mem::take(&mut sheet.choices).into_iter().partition(destroys);
    sheet.choices.push(Choice::new(t!("evidence-open"), Deal::OpenNotebook));
    sheet.hint = t!("evidence-noted");
}

impl State {
    /// What the page lets the player select from, with the likeliest first.
    fn selectable(&self) -> Vec<&SeenThing> {
        let scene = &self.scene;
        let mut things: Vec<&SeenThing> = vec![];
        match self.tray.page {
            Some(Page::Thing(id)) => things.extend(scene.seen_thing(id)),
            Some(Page::Satchel) => things.extend(scene.carried()),
            Some(Page::For(purpose, _)) => {
                let needed = if purpose == Purpose::Show { Handling::Show } else { Handling::Give };
                things.extend(scene.carried().filter(|thing| thing.can.contains(&needed)));
            }
            Some(Page::Body(who)) => things.extend(scene.things_with(Holder::Person(who))),
            Some(Page::Inside) => {
                things
                    .extend(scene.things.looking_into.iter().flat_map(|&it| scene.things_with(it)));
                if self.open_container().is_some() {
                    things.extend(scene.carried().filter(|it| it.can.contains(&Handling::Put)));
                }
            }
            _ => {}
        }
        things
    }

    fn open_container(&self) -> Option<&SeenThing> {
        match self.scene.things.looking_into {
            Some(Holder::Thing(id)) => self.scene.seen_thing(id),
            _ => None,
        }
    }

    pub(super) fn subject(&self) -> Option<&SeenThing> {
        let things = self.selectable();
        let find = |fits: &dyn Fn(&SeenThing) -> bool| things.iter().copied().find(|it| fits(it));
        find(&|thing| Some(thing.id) == self.tray.selected).or_else(|| match self.tray.page {
            // Or the click that takes the last thing out could be followed by one that puts it back.
            Some(Page::Inside) => find(&|thing| !self.scene.carries(thing)),
            Some(Page::For(Purpose::Offer, _)) => {
                find(&|thing| thing.look == Shape::Coins).or(things.first().copied())
            }
            _ => find(&|thing| !thing.is_hidden).or(things.first().copied()),
        })
    }

    fn choice(
        &self,
        label: String,
        how: Handling,
        thing: &SeenThing,
        to: Option<Holder>,
    ) -> Choice {
        let mut handle = Handle::new(how, thing.id);
        handle.count = splits(how).then(|| self.count_of(thing));
        handle.target = to;
        Choice::new(label, Deal::Do(handle))
    }

    fn choice_for(&self, how: Handling, thing: &SeenThing, who: PersonId) -> Choice {
        let label = t!(format!("handling-{}-to", name_of(how)), name = self.cast.called(Some(who)));
        self.choice(label, how, thing, Some(Holder::Person(who)))
    }

    /// All that can be done with a thing. Giving and showing are to whoever is picked.
    fn choices_with(&self, thing: &SeenThing) -> Vec<Choice> {
        let mut choices = vec![];
        choices
            .extend(way_through(thing).map(|tile| Choice::new(t!("tray-walk"), Deal::Walk(tile))));
        if let Some(who) = self.seller_of(thing) {
            choices.push(Choice::new(t!("tray-buy"), Deal::Buy(thing.id, who)));
        }
        for &how in &thing.can {
            match (how, self.scene.picked) {
                (Handling::Give, Some(who)) => {
                    choices.push(self.choice_for(how, thing, who));
                    choices.push(Choice::new(t!("tray-offer"), Deal::Sell(who)));
                }
                (Handling::Show, Some(who)) => choices.push(self.choice_for(how, thing, who)),
                (Handling::Give | Handling::Show, None) => {}
                _ => choices.push(self.choice(label(how), how, thing, None)),
            }
        }
        choices
    }

    /// Whoever holds or owns it, if they are here to be asked and the player has something to offer.
    fn seller_of(&self, thing: &SeenThing) -> Option<PersonId> {
        let company = self.scene.company();
        let seller = company.iter().find(|figure| match (thing.holder, &thing.owner) {
            (Holder::Person(holder), _) => figure.id == holder,
            (Holder::Tile(_), Some(Owner::Other(owner))) => {
                figure.name == *owner && thing.can.contains(&Handling::Take)
            }
            _ => false,
        });
        seller.filter(|it| !it.is_lying() && self.can_part_with(Handling::Give)).map(|it| it.id)
    }

    fn can_part_with(&self, how: Handling) -> bool {
        self.scene.carried().any(|thing| thing.can.contains(&how))
    }

    fn way_to_quotes(&self, who: PersonId) -> Option<Choice> {
        self.quotable().next().map(|_| Choice::new(t!("cite"), Deal::Open(Page::Quotes(who))))
    }

    fn is_able(&self) -> bool {
        self.scene.my_figure().is_some_and(|me| !me.is_down() && me.pose != Pose::Dead)
    }

    pub fn sheet(&self) -> Option<Sheet> {
        let page = self.tray.page.as_ref()?;
        let subject = self.subject();
        let all_choices = || subject.map(|thing| self.choices_with(thing)).unwrap_or_default();
        let mut sheet = Sheet::default();
        match *page {
            Page::Thing(id) => {
                sheet.title = names::lot(&subject?.lot);
                sheet.look = Some(subject?.look);
                sheet.choices = all_choices();
                if self.crime.inquiry.iter().flat_map(|it| &it.evidence).any(|it| it.id == id) {
                    present_as_a_clue(&mut sheet);
                }
            }
            Page::Satchel => self.fill_satchel(&mut sheet, all_choices()),
            Page::For(purpose, who) => self.fill_for(&mut sheet, purpose, who),
            Page::Quotes(who) => {
                sheet.title = t!("cite-to", name = self.cast.called(Some(who)));
                for (_, quote) in self.quotable() {
                    let label = t!("quotation", name = &quote.speaker, words = &quote.words);
                    sheet.choices.push(Choice::new(label, Deal::Cite(quote, who)));
                }
            }
            Page::Inside => self.fill_inside(&mut sheet, all_choices()),
            Page::Body(who) => {
                sheet.title = self.cast.called(Some(who));
                sheet.groups.extend(group(t!("satchel-in-hand"), self.selectable().into_iter()));
                sheet.choices = all_choices();
                sheet.more.extend(self.is_able().then(|| search(who)));
            }
            Page::Reading { ref title, ref text } => {
                (sheet.title, sheet.writing) = (title.clone(), text.clone());
            }
        }
        let is_split =
            |it: &Choice| matches!(&it.deal, Deal::Do(handle) if splits(handle.handling));
        let can_split = sheet.form.is_some() || sheet.choices.iter().any(is_split);
        let notes = |thing: &SeenThing| {
            // Under two groups, they would seem to be about the last.
            let name = (sheet.groups.len() > 1).then(|| names::lot(&thing.lot));
            let notes = Some(names::notes(thing, self.scene.carries(thing)));
            name.into_iter()
                .chain(notes.filter(|it| !it.is_empty()))
                .collect::<Vec<_>>()
                .join(" · ")
        };
        sheet.subject = subject.map(|thing| Subject {
            selection: Deal::Select(thing.id),
            notes: notes(thing),
            about: if sheet.form.is_some() {
                String::new()
            } else {
                told(Text::About, &thing.about)
            },
            count: (can_split && thing.lot.count > 1)
                .then(|| (self.count_of(thing), thing.lot.count)),
        });
        Some(sheet)
    }

    fn fill_satchel(&self, sheet: &mut Sheet, choices: Vec<Choice>) {
        sheet.title = t!("satchel");
        for (key, is_hidden) in [("satchel-in-hand", false), ("satchel-out-of-sight", true)] {
            let things = self.scene.carried().filter(|thing| thing.is_hidden == is_hidden);
            sheet.groups.extend(group(t!(key), things));
        }
        sheet.choices = choices;
        sheet.more.extend(self.scene.picked.and_then(|who| self.way_to_quotes(who)));
        if sheet.groups.is_empty() {
            sheet.hint = t!("satchel-empty");
        } else if self.scene.picked.is_none() && self.can_part_with(Handling::Give) {
            sheet.hint = t!("satchel-nobody");
        }
        sheet.more.extend(self.is_able().then(|| Choice::new(t!("search-here"), Deal::SearchHere)));
    }

    fn fill_for(&self, sheet: &mut Sheet, purpose: Purpose, who: PersonId) {
        let title = match purpose {
            Purpose::Give => "handling-give-to",
            Purpose::Show => "handling-show-to",
            Purpose::Offer => "offer-title",
        };
        sheet.title = t!(title, name = self.cast.called(Some(who)));
        let heading = if purpose == Purpose::Offer { "offer-gives" } else { "satchel-carried" };
        sheet.groups.extend(group(t!(heading), self.selectable().into_iter()));
        sheet.more.extend(self.way_to_quotes(who).filter(|_| purpose == Purpose::Show));
        let Some(thing) = self.subject() else { return sheet.hint = t!("satchel-empty") };
        let (how, key, count) = match purpose {
            Purpose::Offer => return sheet.form = Some(self.form(thing, who)),
            Purpose::Give => (Handling::Give, "offer-gift", self.count_of(thing)),
            Purpose::Show => (Handling::Show, "tray-show", thing.lot.count),
        };
        let label = t!(key, gives = names::counted(&thing.lot, count));
        sheet.choices.push(self.choice(label, how, thing, Some(Holder::Person(who))));
    }

    fn fill_inside(&self, sheet: &mut Sheet, choices: Vec<Choice>) {
        let (mine, inside): (Vec<_>, Vec<_>) =
            self.selectable().into_iter().partition(|thing| self.scene.carries(thing));
        let mut heading = "tray-on-them";
        if let Some(Holder::Person(who)) = self.scene.things.looking_into {
            sheet.title = self.cast.called(Some(who));
        } else if let Some(container) = self.open_container() {
            heading = "tray-inside";
            sheet.title = names::lot(&container.lot);
            sheet.look = Some(container.look);
            let others = container.can.iter().filter(|&&how| how != Handling::Search);
            sheet.more.extend(others.map(|&how| self.choice(label(how), how, container, None)));
        }
        // Even when it is empty, which is what the search has found out.
        let empty = || Group { heading: t!(heading), things: vec![] };
        sheet.groups.push(group(t!(heading), inside.into_iter()).unwrap_or_else(empty));
        sheet.groups.extend(group(t!("satchel-carried"), mine.into_iter()));
        sheet.choices = match self.subject().filter(|thing| self.scene.carries(thing)) {
            Some(thing) => {
                let into = self.scene.things.looking_into;
                vec![self.choice(t!("tray-put-in"), Handling::Put, thing, into)]
            }
            None => choices,
        };
    }

    /// What can be done about things with the person whom the player has chosen, and what they hold.
    pub fn dealings(&self) -> Vec<Choice> {
        let chosen = self.scene.figure(self.scene.picked).filter(|it| it.in_sight);
        let Some(other) = chosen.filter(|_| self.tray.has_things && self.is_able()) else {
            return vec![];
        };
        let purposes = [
            (Purpose::Give, Handling::Give, "handling-give"),
            (Purpose::Show, Handling::Show, "handling-show"),
            (Purpose::Offer, Handling::Give, "dealings-offer"),
        ];
        let possible = purposes.into_iter().filter(|&(_, how, _)| self.can_part_with(how));
        let mut choices: Vec<Choice> = possible
            .filter(|_| !other.is_asleep())
            .map(|(purpose, _, key)| Choice::new(t!(key), Deal::Open(Page::For(purpose, other.id))))
            .collect();
        choices.extend(self.way_to_quotes(other.id).filter(|_| !other.is_asleep()));
        choices.push(search(other.id));
        let held = self.scene.things_with(Holder::Person(other.id)).filter(|it| !it.is_hidden);
        let held = held.map(|thing| Choice::of_thing(thing, Deal::Open(Page::Thing(thing.id))));
        choices.extend(held.take(HELD_LIMIT));
        choices
    }
}
