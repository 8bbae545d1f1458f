//! A shared world's panel: the invitation, the maker's guest list, and muting.

use std::collections::BTreeSet;

use unscripted_core::PersonId;
use unscripted_core::protocol::{ClientMessage, Guests, Minds, Shared};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Event;

use crate::app::App;
use crate::dom::{self, add, dialog, element, field, set, window};
use crate::log;

const GUESTS_LIMIT: usize = unscripted_core::numbers::PLAYER_LIMIT;

#[derive(Default)]
pub(crate) struct Friends {
    pub muted: BTreeSet<PersonId>,
    pub minds: Minds,
    is_maker: bool,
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
        dom::when("copy-invite", "click", |_| {
            field("invite-link").select();
            // The newer clipboard is missing on plain HTTP, which is how a home network is served.
            let copied =
                dom::document().unchecked_into::<web_sys::HtmlDocument>().exec_command("copy");
            dom::write(
                &element("invite-copied"),
                &t!(if copied == Ok(true) { "invite-copied" } else { "invite-copy-it" }),
            );
        });
        dom::on(&element("guests"), "click", |app, event: &Event| {
            dom::data(event, "who")
                .into_iter()
                .for_each(|name| app.send(ClientMessage::Remove { name }));
        });
        dom::on(&element("mutes"), "change", |app, event: &Event| {
            let Some(who) = dom::data(event, "who").and_then(|id| serde_json::from_str(&id).ok())
            else {
                return;
            };
            if !app.friends.muted.remove(&who) {
                app.friends.muted.insert(who);
            }
        });
    }

    pub fn take_shared(&mut self, shared: Shared) {
        let Some(relay) = &mut self.link.relay else { return };
        let is_maker = shared.invite.is_some();
        relay.venue.invite = shared.invite.or(relay.venue.invite.take());
        let (link, private) = (relay.venue.link(self.game.id), relay.venue.is_private());
        // So that reloading comes back to this world.
        _ = window()
            .history()
            .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&link)));
        if field("invite-link").value() != link {
            field("invite-link").set_value(&link);
            dom::write(&element("invite-copied"), "");
        }
        dom::write(
            &element("invite-about"),
            &t!(if private { "invite-private" } else { "invite-public" }),
        );
        dom::show("invitation", is_maker || !private);
        dom::show("invite-loopback", crate::venue::is_loopback(&relay.venue.relay));
        ["new-invite", "guest-list", "delete-world"]
            .into_iter()
            .for_each(|id| dom::show(id, is_maker));
        dom::show("open-friends", true);
        if is_maker && !std::mem::replace(&mut self.friends.is_maker, true) {
            log::narrate(&t!("log-invite"));
        }
        self.friends.minds = shared.minds;
        self.lend();
    }

    fn open_friends(&mut self) {
        if self.friends.is_maker {
            self.send(ClientMessage::Guests);
        }
        let mut people: Vec<_> =
            self.cast.values().filter(|met| Some(met.id) != self.scene.me).collect();
        tiny_sort::stable::sort_by_key(&mut people, |met| &met.name);
        let list = dom::cleared("mutes");
        for met in people {
            let label = add(&list, "label", "inline", "");
            let tick: web_sys::HtmlInputElement = add(&label, "input", "", "").unchecked_into();
            set(&tick, "type", "checkbox");
            set(&tick, "data-who", &serde_json::json!(met.id).to_string());
            tick.set_checked(self.friends.muted.contains(&met.id));
            add(&label, "span", "", &met.name);
        }
        _ = dialog("friends").show_modal();
    }

    pub fn show_guests(&mut self, guests: Guests) {
        let list = dom::cleared("guests");
        dom::show("no-guests", guests.names.is_empty());
        for name in guests.names.iter().take(GUESTS_LIMIT) {
            let button = add(&add(&list, "li", "", name), "button", "danger", &t!("guest-remove"));
            set(&button, "data-who", name);
            set(&button, "aria-label", &t!("guest-remove-named", name = name));
        }
    }
}
