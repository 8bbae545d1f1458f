//! What a private world's maker is told, and can do.

use std::time::Duration;

use unscripted_core::protocol::{
    ClientMessage, Farewell, Guest, Guests, HostMessage, Notes, Shared, Standing,
};
use unscripted_core::{Person, Seat};

use super::SharedWorld;

/// Well within what may wait for a slow reader, even with its quoting.
const NOTES_PART_BYTES: usize = 64 << 10;

impl SharedWorld {
    pub(super) fn invite_for(&self, seat: Seat) -> Option<&str> {
        self.guests.as_ref()?.invite_for(&self.sitters.get(&seat)?.token)
    }

    pub(super) fn tell_how_it_is_run(&mut self, to: impl Fn(Seat) -> bool) {
        for seat in self.sitters.keys().copied().filter(|&seat| to(seat)).collect::<Vec<_>>() {
            let mut shared = Shared::default();
            shared.minds = self.minds;
            shared.invite = self.invite_for(seat).map(String::from);
            shared.has_notes = shared.invite.is_some() && self.keeper.has_story();
            if self.sitters[&seat].address.is_loopback() {
                shared.network_address = self.relay.network_address.map(|it| it.to_string());
            }
            self.send(seat, HostMessage::Shared(shared));
        }
    }

    /// Every player whom the world remembers, but the maker.
    fn guest_people(&self) -> impl Iterator<Item = (&Person, &str)> {
        let world = self.host.world();
        let players = world.people().chain(world.absent());
        let with_tokens = players.filter_map(|person| Some((person, person.token()?)));
        with_tokens.filter(|(_, token)| self.guests.as_ref().is_some_and(|it| !it.is_maker(token)))
    }

    fn guest_list(&self) -> Guests {
        let mut list = Guests::default();
        for (person, token) in self.guest_people() {
            let mut seats = self.sitters.iter();
            let seat = seats.find(|&(&seat, _)| self.host.person_at(seat) == Some(person.id()));
            let standing = match seat {
                Some((_, sitter)) if sitter.is_connected() => Standing::Here,
                _ if self.guests.as_ref().is_some_and(|it| it.has_removed(token)) => {
                    Standing::Removed
                }
                _ => Standing::Away,
            };
            list.names.extend(seat.map(|_| person.name().to_owned()));
            list.all.push(Guest::new(person.id(), person.name(), standing));
        }
        list.all.sort_by(|a, b| a.name.cmp(&b.name));
        list
    }

    /// Sends the guest list to the maker, if they have asked to be kept up to date.
    pub(super) fn tell_of_guests(&mut self) {
        let watchers = self.sitters.iter().filter(|(_, sitter)| sitter.watches_guests);
        let makers =
            watchers.map(|(&seat, _)| seat).filter(|&seat| self.invite_for(seat).is_some());
        for seat in makers.collect::<Vec<_>>() {
            self.send(seat, HostMessage::Guests(self.guest_list()));
        }
    }

    /// Carries out a maker's order to the relay. Any other message is given back for the host, which
    /// refuses such an order from anyone but the maker.
    pub(super) fn obey_maker(
        &mut self,
        maker: Seat,
        order: ClientMessage,
    ) -> Option<ClientMessage> {
        if self.invite_for(maker).is_none() {
            return Some(order);
        }
        match order {
            ClientMessage::DeleteWorld => self.deleted = true,
            ClientMessage::Notes { from } => self.send_notes(maker, from as usize),
            ClientMessage::Guests => self.answer_maker(maker),
            ClientMessage::NewInvite
            | ClientMessage::Remove { .. }
            | ClientMessage::Readmit { .. } => {
                self.change_guests(order);
                self.save_within(Duration::ZERO);
                self.answer_maker(maker);
            }
            other => return Some(other),
        }
        None
    }

    fn token_of_guest(&self, name: &str) -> Option<String> {
        let (_, token) = self.guest_people().find(|(person, _)| person.name() == name)?;
        Some(token.to_owned())
    }

    /// An unknown name changes nothing. The maker can tell from the guest list that is sent next.
    fn change_guests(&mut self, order: ClientMessage) {
        let named = match &order {
            ClientMessage::Remove { name } | ClientMessage::Readmit { name } => {
                self.token_of_guest(name)
            }
            _ => None,
        };
        let Some(guests) = &mut self.guests else { return };
        match (order, named) {
            (ClientMessage::NewInvite, _) => guests.new_invite(),
            (ClientMessage::Readmit { .. }, Some(token)) => guests.readmit(&token),
            (ClientMessage::Remove { .. }, Some(token)) => {
                guests.remove(&token);
                let theirs = self.sitters.iter().filter(|(_, sitter)| sitter.token == token);
                for seat in theirs.map(|(&seat, _)| seat).collect::<Vec<_>>() {
                    self.unseat(seat, Farewell::Removed);
                }
            }
            _ => {}
        }
    }

    fn answer_maker(&mut self, maker: Seat) {
        let seats = self.sitters.keys().copied();
        let makers: Vec<Seat> = seats.filter(|&seat| self.invite_for(seat).is_some()).collect();
        self.tell_how_it_is_run(|seat| makers.contains(&seat));
        self.send(maker, HostMessage::Guests(self.guest_list()));
    }

    fn send_notes(&mut self, maker: Seat, from: usize) {
        let story = self.keeper.story();
        let rest = story.get(from..).unwrap_or_default();
        let part = &rest[..rest.floor_char_boundary(NOTES_PART_BYTES)];
        let mut notes = Notes::default();
        notes.part = part.into();
        notes.is_last = part.len() == rest.len();
        self.send(maker, HostMessage::Notes(notes));
    }
}
