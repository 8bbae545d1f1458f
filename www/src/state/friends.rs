//! A shared world's links and guests.

use unscripted_core::protocol::{ClientMessage, Guests, Shared, Standing};
use unscripted_endpoint::order::sort_by;

use super::address::{Address, is_loopback};
use super::cast::Cast;
use super::story::Story;
use super::venue::Venue;

/// More than a world remembers.
const NAMES_LIMIT: usize = 512;

#[derive(Default)]
pub struct Friends {
    /// The player made this world.
    pub is_maker: bool,
    /// Once a relay has said how the world is run.
    pub links: Option<Links>,
    /// Only the maker is told of them.
    pub guests: Vec<(String, Standing)>,
}

pub struct Links {
    pub invitation: String,
    pub personal: String,
    /// What to put in place of this computer's own name, which would lead nowhere from any other.
    pub host: Option<String>,
    pub work_only_here: bool,
    pub is_private: bool,
}

impl Friends {
    pub fn take_shared(&mut self, shared: &Shared, venue: &Venue, token: &str, address: &Address) {
        self.is_maker |= shared.invite.is_some();
        let is_here = is_loopback(&venue.relay);
        let is_served_here = is_here && address.own_relay.as_ref() == Some(&venue.relay);
        let host = shared.network_address.clone().filter(|_| is_served_here);
        self.links = Some(Links {
            invitation: venue.link(address),
            personal: venue.personal_link(address, token),
            work_only_here: is_here && host.is_none(),
            host,
            is_private: venue.is_private(),
        });
    }

    pub fn take_guests(&mut self, Guests { names, all, .. }: Guests) {
        // A relay of the first release names only those who are here.
        self.guests = if all.is_empty() {
            names.into_iter().map(|name| (name, Standing::Here)).collect()
        } else {
            all.into_iter().map(|guest| (guest.name, guest.standing)).collect()
        };
        self.guests.truncate(NAMES_LIMIT);
    }

    pub fn remove_or_readmit(&self, name: String) -> ClientMessage {
        if self.guests.contains(&(name.clone(), Standing::Removed)) {
            ClientMessage::Readmit { name }
        } else {
            ClientMessage::Remove { name }
        }
    }

    /// Anyone else whom the player has met or heard, here or not, by name.
    pub fn mutable<'a>(&'a self, me: &str, cast: &'a Cast, story: &'a Story) -> Vec<&'a String> {
        let nobody = cast.name(None);
        let guests = self.guests.iter().map(|(name, _)| name);
        let heard = story.chronicle.names_from_latest();
        let mut names = vec![];
        for name in story.muted().iter().chain(guests).chain(cast.names()).chain(heard) {
            let is_other = name != me && *name != nobody;
            if is_other && names.len() < NAMES_LIMIT && !names.contains(&name) {
                names.push(name);
            }
        }
        sort_by(&mut names, Ord::cmp);
        names
    }
}
