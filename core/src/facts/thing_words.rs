//! The English for deeds with things.

use super::kinds::ThingDeed;
use crate::protocol::{Lot, Owner, Particulars, Price};
use crate::text::{joined, quote};

/// As "yours" or "Marta's".
pub(crate) fn whose(owner: &Owner) -> String {
    match owner {
        Owner::You => "yours".into(),
        Owner::Other(name) => format!("{name}'s"),
    }
}

/// It is in someone's own words, so it is quoted.
pub(crate) fn price_in_words(price: &Price) -> String {
    match price {
        Price::Things { name, count: 1 } | Price::Words(name) => quote(name),
        Price::Things { name, count } => quote(&format!("{count} {name}")),
    }
}

/// Nothing if the words are empty.
fn after(lead: &str, words: &str) -> String {
    if words.is_empty() { String::new() } else { format!("{lead}{words}") }
}

impl ThingDeed {
    /// Each of the two is a name, "you" or "someone".
    pub(super) fn in_words(
        self,
        actor: &str,
        aimed_at: Option<&str>,
        seen: &Particulars,
    ) -> String {
        let target = aimed_at.unwrap_or("someone");
        let owner = seen.owner.as_ref().map_or(String::new(), |it| format!(" ({})", whose(it)));
        let listed = joined(seen.things.iter().map(Lot::to_string), ", ");
        let things = format!("{listed}{owner}");
        let site = &seen.site;
        let other_or_site = aimed_at.unwrap_or(site);
        let price = seen.price.as_ref().map_or(String::new(), price_in_words);
        let paid = seen.paid.as_ref().map_or(String::new(), Lot::to_string);
        let deed = match self {
            Self::Take => format!("{actor} took {things}{}", after(" from ", other_or_site)),
            Self::Put if site.is_empty() => format!("{actor} put down {things}"),
            Self::Put => format!("{actor} put {things} in {site}"),
            Self::Hide => format!("{actor} hid {things}{}", after(" at ", site)),
            Self::Pocket => format!("{actor} put {things} out of sight"),
            Self::Hold => format!("{actor} held up {things}"),
            Self::Give => format!("{actor} gave {target} {things}"),
            Self::Show => format!("{actor} showed {target} {things}"),
            Self::Search if other_or_site.is_empty() => format!("{actor} began to search about"),
            Self::Search => format!("{actor} began to search {other_or_site}{owner}"),
            Self::Found => {
                let found = if listed.is_empty() { "nothing hidden" } else { &listed };
                format!("{actor} searched{} and found {found}", after(" ", other_or_site))
            }
            Self::Eat => format!("{actor} ate {things}"),
            Self::Drink => format!("{actor} drank {things}"),
            Self::Read => format!("{actor} read {things}"),
            Self::Destroy => format!("{actor} destroyed {things}"),
            Self::Lock => format!("{actor} locked {site}"),
            Self::Unlock => format!("{actor} unlocked {site}"),
            Self::Knock => format!("{actor} knocked on {site}"),
            Self::Force => format!("{actor} began to force {site}{owner}"),
            Self::Break => format!("{actor} broke the lock of {site}{owner}"),
            Self::Make => format!("{actor} made {things}{}", after(" from ", &paid)),
            Self::Offer => format!("{actor} offered {target} {things}{}", after(" for ", &price)),
            Self::AskSearch => format!("{actor} asked to search {target}"),
            Self::Trade if paid.is_empty() => {
                format!(
                    "{actor} accepted {things} from {target}{}",
                    after(", who asked for ", &price)
                )
            }
            Self::Trade => format!("{actor} gave {target} {paid}, and got {things} for it"),
            Self::AllowSearch => format!("{actor} agreed to be searched by {target}"),
            Self::Refuse => format!("{actor} refused what {target} asked"),
            Self::Lapse => format!("what {actor} asked of {target} went unanswered"),
            Self::Missing if site.is_empty() => format!("you found {listed} gone from your person"),
            Self::Missing => format!("you found {listed} gone from {site}"),
        };
        let text = if seen.text.is_empty() { String::new() } else { quote(&seen.text) };
        format!("{deed}.{}{}", after(" ", &seen.about), after(" It reads: ", &text))
    }

    /// The names in it, and the word by which people speak of such a deed.
    pub(super) fn subject(self, actor: &str, target: &str, seen: &Particulars) -> String {
        let word = match self {
            Self::Take | Self::Missing => "took stole",
            Self::Give | Self::Trade => "gave paid",
            _ => self.name(),
        };
        let things = seen.things.iter().chain(&seen.paid).flat_map(|it| [&it.name, &it.plural]);
        let names = joined(things.chain([&seen.site, &seen.text]).cloned(), " ");
        format!("{actor} {target} {word} {names}")
    }
}
