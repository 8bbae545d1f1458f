//! A shared world's panel: its links, the maker's guest list, and muting.

use unscripted_core::PersonId;
use unscripted_core::protocol::{ClientMessage, Guests, Minds, Shared, Standing};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, Url};

use crate::app::App;
use crate::dom::{self, add, dialog, element, field, set};
use crate::venue::{is_loopback, own_relay};
use crate::{address, log};

/// More than a world remembers.
const NAMES_LIMIT: usize = 512;

#[derive(Default)]
pub(crate) struct Friends {
    pub minds: Minds,
    pub is_maker: bool,
    guests: Vec<(String, Standing)>,
}

fn copy(link: &str) {
    field(&format!("{link}-link")).select();
    // The newer clipboard is missing on plain HTTP, which is how a home network is served.
    let copied = dom::document().unchecked_into::<web_sys::HtmlDocument>().exec_command("copy");
    let key = if copied == Ok(true) { "invite-copied" } else { "invite-copy-it" };
    dom::write(&element(&format!("{link}-copied")), &t!(key));
}

fn show_link(link: &str, url: &Url, host: Option<&str>) {
    host.iter().for_each(|host| url.set_host(host));
    if field(&format!("{link}-link")).value() != url.href() {
        field(&format!("{link}-link")).set_value(&url.href());
        dom::write(&element(&format!("{link}-copied")), "");
    }
}

impl App {
    pub fn wire_friends() {
        dom::when("open-friends", "click", Self::open_friends);
        dom::when("new-invite", "click", |app| app.send(ClientMessage::NewInvite));
        dom::when("delete-world", "click", |app| {
            if dom::confirm(&t!("shared-delete-sure")) {
                dialog("friends").close();
                app.send(ClientMessage::DeleteWorld)
            }
        });
        dom::when("copy-invite", "click", |_| copy("invite"));
        dom::when("copy-personal", "click", |_| copy("personal"));
        dom::on(&element("guests"), "click", |app, event: &Event| {
            let Some(name) = dom::data(event, "who").filter(|_| !dom::is_repeat(event)) else {
                return;
            };
            app.send(match app.friends.guests.contains(&(name.clone(), Standing::Removed)) {
                true => ClientMessage::Readmit { name },
                false => ClientMessage::Remove { name },
            });
        });
        dom::on(&element("mutes"), "change", |app, event: &Event| {
            let Some(name) = dom::data(event, "who") else { return };
            let muted = &mut app.story.muted;
            match muted.iter().position(|other| *other == name) {
                Some(index) => _ = muted.remove(index),
                None => muted.push(name),
            }
            app.save_soon();
        });
    }

    pub fn has_muted(&self, who: PersonId) -> bool {
        self.cast.get(&who).is_some_and(|met| self.story.muted.contains(&met.name))
    }

    pub fn take_shared(&mut self, shared: Shared) {
        let (Some(relay), game) = (&mut self.link.relay, self.game.id) else { return };
        let is_maker = shared.invite.is_some();
        relay.venue.invite = shared.invite.or(relay.venue.invite.take());
        let venue = &relay.venue;
        venue.keep_brought_token(game);
        address::show(&venue.link(game).href());

        // A link to this computer's own name would lead nowhere from any other.
        let is_served_here =
            is_loopback(&venue.relay) && own_relay(game) == Some(venue.relay.clone());
        let host = shared.network_address.as_deref().filter(|_| is_served_here);
        show_link("invite", &venue.link(game), host);
        show_link("personal", &venue.personal_link(game, relay.token()), host);
        dom::show("invite-loopback", is_loopback(&venue.relay) && host.is_none());
        let about = if venue.is_private() { "invite-private" } else { "invite-public" };
        dom::write(&element("invite-about"), &t!(about));
        dom::show("invitation", is_maker || !venue.is_private());
        for id in ["new-invite", "guest-list", "delete-world"] {
            dom::show(id, is_maker);
        }
        dom::show("open-friends", true);
        if is_maker && !std::mem::replace(&mut self.friends.is_maker, true) {
            log::narrate(&t!("log-invite"));
        }
        if shared.has_notes {
            self.ask_for_notes();
        }
        self.friends.minds = shared.minds;
        self.lend();
    }

    fn open_friends(&mut self) {
        // A relay of the first release tells only when asked.
        if self.friends.is_maker {
            self.send(ClientMessage::Guests);
        }
        self.show_mutes();
        _ = dialog("friends").show_modal();
    }

    /// Anyone whom the player has met or heard, here or not.
    fn show_mutes(&self) {
        let (me, nobody) = (self.name(self.scene.me), self.name(None));
        let met = self.cast.values().map(|met| &met.name);
        let guests = self.friends.guests.iter().map(|(name, _)| name);
        let mut names: Vec<&String> = vec![];
        for name in self.story.muted.iter().chain(guests).chain(met).chain(self.story.people()) {
            if names.len() < NAMES_LIMIT
                && !names.contains(&name)
                && ![&me, &nobody].contains(&name)
            {
                names.push(name);
            }
        }
        names.sort_unstable();
        dom::refill("mutes", |list| {
            for name in names {
                let label = add(list, "label", "inline", "");
                let tick: HtmlInputElement = add(&label, "input", "", "").unchecked_into();
                set(&tick, "type", "checkbox");
                set(&tick, "data-who", name);
                tick.set_checked(self.story.muted.contains(name));
                add(&label, "span", "", name);
            }
        });
    }

    pub fn show_guests(&mut self, Guests { names, all, .. }: Guests) {
        self.friends.guests = match all.is_empty() {
            true => names.into_iter().map(|name| (name, Standing::Here)).collect(),
            false => all.into_iter().map(|guest| (guest.name, guest.standing)).collect(),
        };
        self.friends.guests.truncate(NAMES_LIMIT);
        dom::show("no-guests", self.friends.guests.is_empty());
        dom::refill("guests", |list| {
            for (name, standing) in &self.friends.guests {
                let (standing, deed, class) = match standing {
                    Standing::Removed => ("removed", "readmit", ""),
                    Standing::Here => ("here", "remove", "danger"),
                    _ => ("away", "remove", "danger"),
                };
                let row = add(list, "li", standing, "");
                add(&row, "b", "", name);
                add(&row, "small", "", &t!(format!("guest-{standing}")));
                let button = add(&row, "button", class, &t!(format!("guest-{deed}")));
                set(&button, "data-who", name);
                set(&button, "aria-label", &t!(format!("guest-{deed}-named"), name = name));
            }
        });
        self.show_mutes();
    }
}
