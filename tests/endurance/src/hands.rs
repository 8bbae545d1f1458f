//! What players and minds do with things, by chance, out of what they have been told.

use serde_json::{Value, json};
use unscripted_core::protocol::{ClientMessage, Handle, Handling, Holder, Price, Things};
use unscripted_core::{PersonId, Tile};

use crate::luck::Luck;

const PRICES: [&str; 4] = ["a coin", "2 coins", "a loaf", "your silence"];
const RARE: [Handling; 6] = [
    Handling::Knock,
    Handling::Drink,
    Handling::Eat,
    Handling::Lock,
    Handling::Unlock,
    Handling::Destroy,
];
/// How a prompt tells of an offer that stands.
const ASKED: [&str; 2] = [" offers you ", " asks to search you"];
/// How a prompt begins its lists of what is carried, and of what else can be had.
const CARRIED: [&str; 1] = ["You carry "];
const ELSEWHERE: [&str; 4] = ["You see ", "You keep ", "\nIn ", "\nOn "];

/// Who a player is, and someone and somewhere nearby.
pub struct Around {
    pub me: PersonId,
    pub who: PersonId,
    pub tile: Tile,
    /// Someone in sight who could be robbed.
    pub prey: Option<PersonId>,
}

fn listed<'a>(prompt: &'a str, leads: &[&str]) -> Vec<&'a str> {
    let lists = leads.iter().filter_map(|lead| prompt.split_once(lead)?.1.split('.').next());
    let items = lists.flat_map(|list| list.rsplit(": ").take(1)).flat_map(|it| it.split(", "));
    items.filter_map(|item| item.split(" (").next()).filter(|it| !it.ends_with(')')).collect()
}

impl Luck {
    /// A handling is drawn before its thing, so that the rare ones get their turn.
    pub fn dealing(&mut self, things: &Things, around: Around) -> ClientMessage {
        let Around { me, who, tile, prey } = around;
        if let Some(offer) = things.offers.iter().find(|offer| offer.to == me) {
            return ClientMessage::Answer { offer: offer.id, accepts: !self.one_in(3) };
        }
        if let Some(prey) = prey.filter(|_| things.looking_into.is_none() && self.one_in(2)) {
            return ClientMessage::Handle(Handle::search(Holder::Person(prey)));
        }
        let mut possible = vec![Handling::Search];
        for can in things.seen.iter().flat_map(|thing| &thing.can) {
            if !possible.contains(can) {
                possible.push(*can);
            }
        }
        let rare: Vec<_> = RARE.iter().filter(|it| possible.contains(it)).collect();
        possible.extend(rare.repeat(2));
        possible.extend([Handling::Take, Handling::Give]);
        possible.extend(things.looking_into.iter().flat_map(|_| [Handling::Take; 6]));
        let handling = *self.pick(&possible);
        // Now and then it is one that cannot be done.
        let is_wild = self.one_in(12);
        let fitting = things.seen.iter().filter(|thing| is_wild || thing.can.contains(&handling));
        let fitting: Vec<_> = fitting.take(4).collect();
        if fitting.is_empty() {
            let spot = *self.pick(&[Holder::Person(who), Holder::Tile(tile)]);
            return ClientMessage::Handle(Handle::search(spot));
        }
        let mut handle = Handle::new(handling, self.pick(&fitting).id);
        handle.count =
            *self.pick(&[None, Some(1), Some(1), Some(2), Some(if is_wild { 0 } else { 1 })]);
        let container = things.seen.iter().find(|thing| thing.can.contains(&Handling::Search));
        handle.target = match handling {
            Handling::Give | Handling::Show => Some(Holder::Person(who)),
            _ => *self.pick(&[
                None,
                Some(Holder::Tile(tile)),
                container.map(|it| Holder::Thing(it.id)),
            ]),
        };
        if handling == Handling::Give && !self.one_in(3) {
            handle.price = Some(match self.below(3) {
                0 => Price::Words(self.pick(&PRICES).to_string()),
                count => Price::Things { name: "coins".into(), count },
            });
        }
        ClientMessage::Handle(handle)
    }

    /// Chance alone would name no thing that there is, and would seldom answer an offer or finish a job.
    pub fn aim_at_things(&mut self, decision: &mut Value, prompt: &str) {
        if decision.get("thing").is_none() {
            return;
        }
        if ASKED.iter().any(|words| prompt.contains(words)) && !self.one_in(3) {
            decision["action"] = json!(self.pick(&["accept", "accept", "refuse"]));
            decision["target"] = json!("none");
        } else if prompt.contains("Your work makes") && self.one_in(2) {
            decision["action"] = json!("work");
            decision["day"] = json!([]);
        } else if self.one_in(7) {
            decision["action"] = json!("use");
            decision["target"] = json!("none");
        } else if self.one_in(10) {
            decision["action"] = json!(self.pick(&["take", "give"]));
            decision["target"] = decision["to"].clone();
        }
        let action = decision["action"].as_str().unwrap_or_default();
        let names = match action {
            "take" => listed(prompt, &ELSEWHERE),
            "use" | "destroy" if self.one_in(3) => listed(prompt, &ELSEWHERE),
            _ => listed(prompt, &CARRIED),
        };
        if names.is_empty() || self.one_in(10) {
            return;
        }
        let mut thing = self.pick(&names).to_string();
        if action == "give" && self.one_in(2) {
            thing += &format!(" for {}", self.pick(&PRICES));
        }
        if action == "take" && !self.one_in(4) {
            decision["target"] = json!("none");
        }
        decision["thing"] = json!(thing);
    }
}
