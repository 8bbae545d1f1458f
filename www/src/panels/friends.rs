//! A shared world's panel: its links, the maker's guest list, and muting.

use unscripted_core::protocol::{ClientMessage, Standing};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlDocument, HtmlElement, HtmlInputElement, Url};

use super::widgets::{Drawn, Modal};
use crate::dom::{self, add, by_id, element, set, show};
use crate::handle::Handle;
use crate::state::State;
use crate::state::screen::Panel;
use crate::told::called;

/// A link to copy.
struct LinkField {
    field: HtmlInputElement,
    copied: HtmlElement,
    drawn: Drawn<String>,
}

impl LinkField {
    fn new(handle: &Handle<Self>, name: &str) -> Self {
        handle.when(&element(&format!("copy-{name}")), "click", |link, _| link.copy());
        Self {
            field: by_id(&format!("{name}-link")),
            copied: element(&format!("{name}-copied")),
            drawn: Drawn::default(),
        }
    }

    fn copy(&self) {
        self.field.select();
        // The newer clipboard is missing on plain HTTP, which is how a home network is served.
        let copied = dom::document().unchecked_into::<HtmlDocument>().exec_command("copy");
        let key = if copied == Ok(true) { "invite-copied" } else { "invite-copy-it" };
        dom::write(&self.copied, &t!(key));
    }

    fn draw(&mut self, link: &str, host: Option<&str>) {
        let url = Url::new(link).expect("it begins as the page's own address does");
        if let Some(host) = host {
            url.set_host(host);
        }
        if self.drawn.update(&url.href()) {
            self.field.set_value(&url.href());
            dom::clear(&self.copied);
        }
    }
}

pub struct FriendsPanel {
    modal: Modal,
    invitation: HtmlElement,
    invite_about: HtmlElement,
    invite_link: LinkField,
    only_here: HtmlElement,
    personal_link: LinkField,
    for_maker: [HtmlElement; 3],
    guests: HtmlElement,
    no_guests: HtmlElement,
    mutes: HtmlElement,
}

impl FriendsPanel {
    pub fn new(handle: &Handle<Self>) -> Self {
        let panel = Self {
            modal: Modal::new(handle, "friends", Panel::Friends),
            invitation: element("invitation"),
            invite_about: element("invite-about"),
            invite_link: LinkField::new(&handle.map(|it| &mut it.invite_link), "invite"),
            only_here: element("invite-loopback"),
            personal_link: LinkField::new(&handle.map(|it| &mut it.personal_link), "personal"),
            for_maker: ["new-invite", "guest-list", "delete-world"].map(element),
            guests: element("guests"),
            no_guests: element("no-guests"),
            mutes: element("mutes"),
        };
        handle.when(&element("new-invite"), "click", |_, state| {
            state.send(ClientMessage::NewInvite);
        });
        handle.when(&element("delete-world"), "click", |panel, state| {
            panel.modal.close(state);
            let question = t!("shared-delete-sure");
            state.ask_first(question, t!("world-delete"), ClientMessage::DeleteWorld);
        });
        handle.on(&panel.guests, "click", |_, state, click: &Event| {
            if let Some(name) = dom::data(click, "who").filter(|_| !dom::is_repeat(click)) {
                state.send(state.friends.remove_or_readmit(name));
            }
        });
        handle.on(&panel.mutes, "change", |_, state, event: &Event| {
            if let Some(name) = dom::data(event, "who") {
                state.story.toggle_mute(name);
                state.save_soon();
            }
        });
        panel
    }

    pub fn open(&mut self, state: &mut State) {
        // A relay of the first release tells only when asked.
        if state.friends.is_maker {
            state.send(ClientMessage::Guests);
        }
        self.draw(state);
        self.modal.open(state);
    }

    pub fn draw(&mut self, state: &State) {
        self.draw_links(state);
        self.draw_guests(&state.friends.guests);
        self.draw_mutes(state);
    }

    fn draw_links(&mut self, State { friends, .. }: &State) {
        let Some(links) = &friends.links else { return };
        self.invite_link.draw(&links.invitation, links.host.as_deref());
        self.personal_link.draw(&links.personal, links.host.as_deref());
        show(&self.only_here, links.work_only_here);
        let about = if links.is_private { "invite-private" } else { "invite-public" };
        dom::write(&self.invite_about, &t!(about));
        show(&self.invitation, friends.is_maker || !links.is_private);
        for part in &self.for_maker {
            show(part, friends.is_maker);
        }
    }

    fn draw_guests(&self, guests: &[(String, Standing)]) {
        show(&self.no_guests, guests.is_empty());
        dom::refill(&self.guests, || {
            for (name, standing) in guests {
                let (standing, act, class) = match standing {
                    Standing::Removed => ("removed", "readmit", ""),
                    Standing::Here => ("here", "remove", "danger"),
                    _ => ("away", "remove", "danger"),
                };
                let row = add(&self.guests, "li", standing, "");
                add(&row, "b", "", name);
                add(&row, "small", "", &t!(format!("guest-{standing}")));
                let button = add(&row, "button", class, &t!(format!("guest-{act}")));
                set(&button, "data-who", name);
                set(&button, "aria-label", &t!(format!("guest-{act}-named"), name = name));
            }
        });
    }

    fn draw_mutes(&self, state: &State) {
        dom::refill(&self.mutes, || {
            for name in state.friends.mutable(&state.my_name(), &state.cast, &state.story) {
                let label = add(&self.mutes, "label", "inline", "");
                let tick: HtmlInputElement = add(&label, "input", "", "").unchecked_into();
                set(&tick, "type", "checkbox");
                set(&tick, "data-who", name);
                tick.set_checked(state.story.mutes(name));
                add(&label, "span", "", &called(name));
            }
        });
    }
}
