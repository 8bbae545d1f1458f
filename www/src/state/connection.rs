//! The connection to a relay: it retries when it drops, and trusts nothing that comes over it.
//! It says what to do with a socket, and is told what the socket does.

use std::collections::VecDeque;

use unscripted_core::Foresight;
use unscripted_core::protocol::{ClientMessage, Farewell, HostMessage, Join, Refusal, Seen, View};

use super::venue::Venue;
use crate::words::{self, name_of};

/// The largest map fits.
pub const MESSAGE_BYTES: usize = 512 << 10;
/// Views come ten times a second, so a connection this quiet is dead, whatever the browser says.
const SILENCE_S: f64 = 8.0;
const FIRST_RETRY_S: f64 = 0.5;
const LONGEST_RETRY_S: f64 = 8.0;

#[derive(Debug, PartialEq)]
pub enum SocketOrder {
    /// Open one to this URL, in place of any other.
    Open(String),
    Send(String),
    Close,
}

pub enum SocketEvent {
    /// The browser would not even try.
    Blocked,
    /// The browser is asking the player whether this page may reach the relay.
    AwaitsPermission,
    Opened,
    Text(String),
    Bytes,
    Closed,
}

#[derive(Debug, PartialEq)]
pub enum News {
    Order(SocketOrder),
    /// The connection is down, for this reason, and will be tried again.
    Dropped(String),
    /// Trying again would not help, for this reason.
    Ended(Parting, String),
}

#[derive(Debug, PartialEq)]
pub enum Parting {
    /// The player has joined from another tab.
    Replaced,
    Deleted,
    /// A world that was thought to know the player did not.
    NameRefused,
    Other,
}

enum Phase {
    RetryAt(f64),
    Greeting,
    Playing(Box<Playing>),
    Ended,
}

struct Playing {
    foresight: Foresight,
    last_view: Option<View>,
}

pub struct Connection {
    pub venue: Venue,
    url: String,
    join: Join,
    /// The page's, which the relay's host may have to allow.
    origin: String,
    random: fn() -> f64,
    phase: Phase,
    has_been_welcomed: bool,
    /// In a row.
    failures: i32,
    heard_s: f64,
    /// The world has stopped, so silence means nothing.
    is_stopped: bool,
    news: VecDeque<News>,
    messages: VecDeque<HostMessage>,
}

impl Connection {
    pub fn new(venue: Venue, url: String, join: Join, origin: String, random: fn() -> f64) -> Self {
        Self {
            venue,
            url,
            join,
            origin,
            random,
            phase: Phase::RetryAt(0.0),
            has_been_welcomed: false,
            failures: 0,
            heard_s: 0.0,
            is_stopped: false,
            news: VecDeque::new(),
            messages: VecDeque::new(),
        }
    }

    pub fn poll_news(&mut self) -> Option<News> {
        self.news.pop_front()
    }

    pub fn poll_message(&mut self) -> Option<HostMessage> {
        self.messages.pop_front()
    }

    pub fn token(&self) -> &str {
        self.join.token.as_deref().unwrap_or_default()
    }

    /// Input while the connection is down is dropped: it would be stale when it arrived.
    pub fn send(&mut self, message: ClientMessage) {
        if let Phase::Playing(playing) = &mut self.phase {
            let message = playing.foresight.send(message);
            self.transmit(&message);
        }
    }

    fn transmit(&mut self, message: &ClientMessage) {
        let text = serde_json::to_string(message).expect("messages have only string keys");
        self.news.push_back(News::Order(SocketOrder::Send(text)));
    }

    pub fn foresee(&mut self) -> Option<Seen> {
        let Phase::Playing(playing) = &mut self.phase else { return None };
        playing.foresight.tick()
    }

    /// Connects when it is time to, and gives up on a connection that has gone quiet.
    pub fn keep_time(&mut self, now_s: f64, is_tab_hidden: bool) {
        match self.phase {
            Phase::RetryAt(at_s) if now_s >= at_s => {
                self.heard_s = now_s;
                self.phase = Phase::Greeting;
                self.news.push_back(News::Order(SocketOrder::Open(self.url.clone())));
            }
            Phase::Playing(_) if self.is_stopped || is_tab_hidden => self.heard_s = now_s,
            Phase::Greeting | Phase::Playing(_) if now_s - self.heard_s > SILENCE_S => {
                self.lose(None, now_s);
            }
            _ => {}
        }
    }

    pub fn handle(&mut self, event: SocketEvent, now_s: f64) {
        if matches!(self.phase, Phase::RetryAt(_) | Phase::Ended) {
            return;
        }
        match event {
            SocketEvent::Blocked => self.end(Parting::Other, t!("relay-blocked")),
            SocketEvent::AwaitsPermission => self.heard_s = now_s,
            SocketEvent::Opened => self.transmit(&ClientMessage::Join(self.join.clone())),
            SocketEvent::Text(text) if text.len() <= MESSAGE_BYTES => {
                self.heard_s = now_s;
                // A later relay may know more kinds of message than this page does.
                if let Ok(message) = serde_json::from_str(&text) {
                    self.take(message, now_s);
                }
            }
            SocketEvent::Text(_) | SocketEvent::Bytes => {
                self.end(Parting::Other, t!("relay-misbehaves"));
            }
            SocketEvent::Closed => self.lose(None, now_s),
        }
    }

    fn take(&mut self, mut message: HostMessage, now_s: f64) {
        match (&mut self.phase, &mut message) {
            (_, HostMessage::Closed(closed)) => return self.take_farewell(&closed.why, now_s),
            (Phase::Greeting, HostMessage::Refused { why, .. }) => {
                let parting = match why {
                    Refusal::BadName | Refusal::NameTaken => Parting::NameRefused,
                    _ => Parting::Other,
                };
                return self.end(parting, words::refusal(why));
            }
            (Phase::Greeting, HostMessage::Welcome { you, map, .. }) => {
                let foresight = Foresight::new(*you, map.clone());
                self.phase = Phase::Playing(Box::new(Playing { foresight, last_view: None }));
                self.has_been_welcomed = true;
                self.failures = 0;
            }
            (Phase::Playing(playing), HostMessage::View(view)) => {
                if let Some(last) = &playing.last_view {
                    view.restore(last);
                }
                playing.foresight.correct(view);
                playing.last_view = Some(view.clone());
                self.is_stopped = false;
            }
            (Phase::Playing(_), HostMessage::Stopped) => self.is_stopped = true,
            (Phase::Playing(_), HostMessage::Welcome { .. }) => return,
            (Phase::Playing(_), _) => {}
            // Nothing counts before the welcome.
            _ => return,
        }
        self.messages.push_back(message);
    }

    fn take_farewell(&mut self, why: &Farewell, now_s: f64) {
        let text = in_words(why);
        match why {
            Farewell::Stalled
            | Farewell::Stopping
            | Farewell::WorldEnded
            | Farewell::TooFast { .. } => self.lose(Some(text), now_s),
            Farewell::Replaced => self.end(Parting::Replaced, text),
            Farewell::Deleted => self.end(Parting::Deleted, text),
            _ => self.end(Parting::Other, text),
        }
    }

    /// The connection has dropped. Once in a world, the page keeps trying.
    fn lose(&mut self, why: Option<String>, now_s: f64) {
        if !self.has_been_welcomed {
            let unreachable =
                t!("relay-unreachable", relay = &self.venue.relay, origin = &self.origin);
            return self.end(Parting::Other, why.unwrap_or(unreachable));
        }
        let wait_s = (FIRST_RETRY_S * 2_f64.powi(self.failures)).min(LONGEST_RETRY_S);
        self.phase = Phase::RetryAt(now_s + wait_s * (0.5 + (self.random)() / 2.0));
        self.news.push_back(News::Order(SocketOrder::Close));
        self.failures += 1;
        if self.failures == 1 {
            let why = why.unwrap_or_else(|| t!("relay-lost"));
            self.news.push_back(News::Dropped(format!("{why} {}", t!("relay-retrying"))));
        }
    }

    fn end(&mut self, parting: Parting, why: String) {
        self.phase = Phase::Ended;
        self.news.push_back(News::Order(SocketOrder::Close));
        self.news.push_back(News::Ended(parting, why));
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
