//! The socket to a relay: it retries when it drops, and trusts nothing that comes over it.

use gloo_events::EventListener;
use unscripted_core::Foresight;
use unscripted_core::protocol::{ClientMessage, Farewell, HostMessage, Join, Refusal, Seen, View};
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, WebSocket};

use crate::app::{App, with_app};
use crate::dom::{self, document, element};
use crate::local_network;
use crate::venue::Venue;
use crate::words::name_of;

/// The largest map fits.
const MESSAGE_BYTES: usize = 512 << 10;
/// Views come ten times a second, so a connection this quiet is dead, whatever the browser says.
const SILENCE_S: f64 = 8.0;
const FIRST_RETRY_S: f64 = 0.5;
const LONGEST_RETRY_S: f64 = 8.0;

/// Dropping it closes the connection, and no more of its events arrive.
struct Socket {
    socket: WebSocket,
    _listeners: [EventListener; 3],
}

impl Drop for Socket {
    fn drop(&mut self) {
        _ = self.socket.close();
    }
}

enum State {
    Greeting(Socket),
    Playing(Socket, Box<Foresight>),
    RetryAt(f64),
    Ended,
}

pub(crate) struct Relay {
    pub venue: Venue,
    pub inbox: Vec<HostMessage>,
    join: Join,
    state: State,
    last_view: Option<View>,
    failures: i32,
    heard_s: f64,
    /// The world has stopped, so silence means nothing.
    stopped: bool,
}

fn connect(url: &str) -> Option<Socket> {
    let socket = WebSocket::new(url).ok()?;
    let opening = socket.clone();
    let is_pending = move || opening.ready_state() == WebSocket::CONNECTING;
    local_network::watch(url, is_pending, || with_app(App::wait_for_permission));
    let listeners = [
        EventListener::new(&socket, "open", |_| with_app(App::greet_relay)),
        EventListener::new(&socket, "close", |_| with_app(|app| app.lose_relay(None))),
        EventListener::new(&socket, "message", |event| {
            let text = event.unchecked_ref::<MessageEvent>().data().as_string();
            with_app(|app| app.hear_relay(text));
        }),
    ];
    Some(Socket { socket, _listeners: listeners })
}

impl Socket {
    fn send(&self, message: &ClientMessage) {
        let text = serde_json::to_string(message).expect("messages have only string keys");
        _ = self.socket.send_with_str(&text);
    }
}

impl Relay {
    /// Input while the connection is down is dropped: it would be stale when it arrived.
    pub fn send(&mut self, message: ClientMessage) {
        if let State::Playing(socket, foresight) = &mut self.state {
            socket.send(&foresight.send(message));
        }
    }

    pub fn token(&self) -> &str {
        self.join.token.as_deref().unwrap_or_default()
    }

    pub fn foresee(&mut self) -> Option<Seen> {
        let State::Playing(_, foresight) = &mut self.state else { return None };
        foresight.tick()
    }

    fn take(&mut self, mut message: HostMessage) {
        self.state = match (std::mem::replace(&mut self.state, State::Ended), &mut message) {
            (State::Greeting(socket), HostMessage::Welcome { you, map, .. }) => {
                (self.failures, self.last_view) = (0, None);
                State::Playing(socket, Box::new(Foresight::new(*you, map.clone())))
            }
            (State::Playing(socket, mut foresight), HostMessage::View(view)) => {
                self.last_view.iter().for_each(|last| view.restore(last));
                foresight.correct(view);
                (self.last_view, self.stopped) = (Some(view.clone()), false);
                State::Playing(socket, foresight)
            }
            (state @ State::Playing(..), message)
                if !matches!(message, HostMessage::Welcome { .. }) =>
            {
                self.stopped |= matches!(message, HostMessage::Stopped);
                state
            }
            (state, _) => return self.state = state,
        };
        self.inbox.push(message);
    }
}

fn in_words(why: &Farewell) -> String {
    let limit = match why {
        Farewell::TooManyConnections { limit }
        | Farewell::TooManyWorlds { limit }
        | Farewell::TooManyNewNames { limit }
        | Farewell::TooManyNewWorlds { limit } => *limit,
        _ => 0,
    };
    t!(format!("farewell-{}", name_of(why)), limit = limit)
}

impl App {
    pub fn join_relay(&mut self, venue: Venue, mut join: Join) {
        join.token = Some(venue.token(self.game.id));
        join.invite = venue.invite.clone();
        join.must_exist = !venue.is_new;
        join.watches_guests = true;
        self.link.relay = Some(Relay {
            venue,
            inbox: vec![],
            join,
            state: State::RetryAt(0.0),
            last_view: None,
            failures: 0,
            heard_s: 0.0,
            stopped: false,
        });
        dom::write(&element("join-error"), "");
        dom::write(&element("connecting"), &t!("relay-connecting"));
        dom::show("connecting", true);
        self.watch_relay();
    }

    /// Connects when it is time to, and gives up on a connection that has gone quiet.
    pub fn watch_relay(&mut self) {
        let (Some(relay), now_s) = (&mut self.link.relay, dom::now_s()) else { return };
        match relay.state {
            State::RetryAt(at_s) if now_s >= at_s => {
                relay.heard_s = now_s;
                match connect(&relay.venue.id(self.game.id)) {
                    Some(socket) => relay.state = State::Greeting(socket),
                    None => self.leave_relay(&t!("relay-blocked")),
                }
            }
            State::Playing(..) if relay.stopped || document().hidden() => relay.heard_s = now_s,
            State::Greeting(_) | State::Playing(..) if now_s - relay.heard_s > SILENCE_S => {
                self.lose_relay(None)
            }
            _ => {}
        }
    }

    /// The browser is asking the player whether this page may reach the relay.
    fn wait_for_permission(&mut self) {
        if let Some(relay) = &mut self.link.relay {
            relay.heard_s = dom::now_s();
            dom::write(&element("connecting"), &t!("prompt-open"));
        }
    }

    fn greet_relay(&mut self) {
        if let Some(Relay { state: State::Greeting(socket), join, .. }) = &self.link.relay {
            socket.send(&ClientMessage::Join(join.clone()));
        }
    }

    fn hear_relay(&mut self, text: Option<String>) {
        let Some(relay) = &mut self.link.relay else { return };
        let Some(text) = text.filter(|text| text.len() <= MESSAGE_BYTES) else {
            return self.leave_relay(&t!("relay-misbehaves"));
        };
        relay.heard_s = dom::now_s();
        match serde_json::from_str(&text) {
            Ok(HostMessage::Closed(closed)) => match closed.why {
                Farewell::Stalled
                | Farewell::Stopping
                | Farewell::WorldEnded
                | Farewell::TooFast { .. } => self.lose_relay(Some(in_words(&closed.why))),
                Farewell::Replaced => {
                    self.end_visit();
                    self.leave_relay(&in_words(&closed.why))
                }
                Farewell::Deleted if self.friends.is_maker => {
                    self.forget_visit();
                    self.leave_relay(&in_words(&closed.why))
                }
                why => self.leave_relay(&in_words(&why)),
            },
            Ok(HostMessage::Refused { why, .. }) if matches!(relay.state, State::Greeting(_)) => {
                if matches!(why, Refusal::BadName | Refusal::NameTaken) {
                    self.must_introduce = true;
                    self.show_whither();
                }
                self.leave_relay(&crate::words::refusal(&why))
            }
            Ok(message) => relay.take(message),
            // A later relay may know more kinds of message than this page does.
            Err(_) => {}
        }
    }

    /// The connection has dropped. Once in a world, the page keeps trying.
    fn lose_relay(&mut self, why: Option<String>) {
        let Some(relay) = &mut self.link.relay else { return };
        if self.scene.me.is_none() {
            let origin = dom::window().origin();
            let unreachable = t!("relay-unreachable", relay = &relay.venue.relay, origin = origin);
            return self.leave_relay(&why.unwrap_or(unreachable));
        }
        let wait_s = (FIRST_RETRY_S * 2_f64.powi(relay.failures)).min(LONGEST_RETRY_S);
        relay.state = State::RetryAt(dom::now_s() + wait_s * (0.5 + js_sys::Math::random() / 2.0));
        relay.failures += 1;
        if relay.failures == 1 {
            self.show_outage(
                &format!("{} {}", why.unwrap_or(t!("relay-lost")), t!("relay-retrying")),
                false,
            );
        }
    }

    /// Trying again would not help.
    fn leave_relay(&mut self, why: &str) {
        if self.scene.me.is_none() {
            self.link.relay = None;
            self.end_visit();
            dom::show("connecting", false);
            return dom::write(&element("join-error"), why);
        }
        self.link.relay.iter_mut().for_each(|relay| relay.state = State::Ended);
        self.show_outage(why, true);
    }

    fn show_outage(&mut self, text: &str, for_good: bool) {
        self.drop_calls();
        self.scene.halt();
        dom::write(&element("outage-text"), text);
        dom::show("rejoin", for_good);
        dom::show("outage", true);
    }
}
