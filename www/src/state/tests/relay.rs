//! A shared world, over a socket that the test works.

use unscripted_core::protocol::{ClientMessage, Closed, Farewell, HostMessage, REVISION};
use unscripted_core::{Host, Seat};

use super::*;
use crate::state::connection::{MESSAGE_BYTES, SocketEvent, SocketOrder};
use crate::state::notices::Outage;
use crate::state::venue::Venue;

impl Tab {
    fn connecting() -> Self {
        let mut tab = Self::open(Rc::default());
        let venue = Venue::new("wss://relay.example.org/".into(), None, "public".into());
        tab.state.play_shared(venue, None, Join::new("Pip"));
        tab.socket(SocketEvent::Opened);
        tab
    }

    pub(super) fn shared() -> Self {
        Self::shared_at(REVISION)
    }

    pub(super) fn shared_at(revision: u32) -> Self {
        let mut tab = Self::connecting();
        tab.welcome(revision);
        tab
    }

    /// A host of its own answers the last thing that the tab sent, which must be a greeting.
    fn welcome(&mut self, as_revision: u32) {
        let greeting = self.sent().pop().unwrap();
        let settings = unscripted_core::Settings::new(1);
        let mut host = Host::new(self.state.definition.clone(), (GAME.rules)(), settings);
        host.handle(Seat(0), greeting);
        host.tick();
        for (_, mut message) in host.take_messages() {
            if let HostMessage::Welcome { revision, .. } = &mut message {
                *revision = as_revision;
            }
            self.hear(&message);
        }
    }

    fn socket(&mut self, event: SocketEvent) {
        self.state.link.relay.as_mut().unwrap().handle(event, self.state.now_s);
        self.settle();
    }

    pub(super) fn hear(&mut self, message: &HostMessage) {
        self.socket(SocketEvent::Text(json!(message).to_string()));
    }

    pub(super) fn sent(&self) -> Vec<ClientMessage> {
        let read = |effect: &Effect| match effect {
            Effect::Socket(SocketOrder::Send(text)) => serde_json::from_str(text).ok(),
            _ => None,
        };
        self.effects.iter().filter_map(read).collect()
    }

    fn sockets_opened(&self) -> usize {
        let is_opening = |effect: &&Effect| matches!(effect, Effect::Socket(SocketOrder::Open(_)));
        self.effects.iter().filter(is_opening).count()
    }
}

#[test]
fn a_shared_world_runs_behind_a_panel_and_has_no_spoilers() {
    let mut tab = Tab::shared();
    tab.state.settings.spoilers = true;
    tab.state.screen.opened(Panel::Help);
    assert!(tab.state.has_joined() && tab.state.world_runs());
    assert!(!tab.state.takes_keys() && !tab.state.shows_spoilers());
}

#[test]
fn a_relay_that_cannot_be_reached_is_not_tried_again() {
    let mut tab = Tab::connecting();
    tab.socket(SocketEvent::Closed);
    tab.wait(20.0);
    assert_eq!(tab.sockets_opened(), 1);
    assert!(tab.state.notices.joining.error.contains("cannot be reached"));
    assert!(tab.state.notices.joining.progress.is_none() && !tab.state.link.is_shared());
}

#[test]
fn a_silent_connection_is_given_up_and_tried_again_ever_more_slowly() {
    let mut tab = Tab::shared();
    tab.wait(7.9);
    assert_eq!(tab.state.notices.outage, None);
    tab.wait(0.2);
    assert!(matches!(tab.state.notices.outage, Some(Outage::Retrying(_))));
    tab.wait(0.4);
    assert_eq!(tab.sockets_opened(), 2);

    tab.socket(SocketEvent::Closed);
    tab.wait(0.7);
    assert_eq!(tab.sockets_opened(), 2);
    tab.wait(0.1);
    assert_eq!(tab.sockets_opened(), 3);
    tab.socket(SocketEvent::Opened);
    tab.welcome(REVISION);
    assert_eq!(tab.state.notices.outage, None);
}

#[test]
fn silence_means_nothing_while_the_world_is_stopped() {
    let mut tab = Tab::shared();
    tab.hear(&HostMessage::Stopped);
    tab.wait(30.0);
    assert_eq!(tab.state.notices.outage, None);
}

#[test]
fn an_unknown_message_is_passed_over_but_a_huge_or_binary_one_ends_the_visit() {
    for bad in [SocketEvent::Text(" ".repeat(MESSAGE_BYTES + 1)), SocketEvent::Bytes] {
        let mut tab = Tab::shared();
        tab.socket(SocketEvent::Text(r#"{"type":"from_a_later_relay"}"#.into()));
        assert_eq!(tab.state.notices.outage, None);
        tab.socket(bad);
        tab.wait(20.0);
        assert!(matches!(tab.state.notices.outage, Some(Outage::ForGood(_))));
        assert_eq!(tab.sockets_opened(), 1);
    }
}

#[test]
fn a_tab_that_another_has_replaced_writes_no_more_notes() {
    let mut tab = Tab::shared();
    assert!(tab.state.save_to_keep(0.0).is_some());
    tab.hear(&HostMessage::Closed(Closed::from(Farewell::Replaced)));
    assert!(tab.state.save_to_keep(0.0).is_none());
}

#[test]
fn a_muted_speaker_leaves_no_line() {
    let mut tab = Tab::shared();
    let speaker = tab.state.scene.company()[0].clone();
    let speech = parse(json!({ "type": "event", "tick": 2, "kind": "speech", "actor": speaker.id,
        "at": speaker.tile, "voice": "normal", "words": "Psst.", "amount": 0 }));
    tab.state.story.toggle_mute(speaker.name.clone());
    tab.hear(&speech);
    assert!(tab.state.story.chronicle.is_empty());
    tab.state.story.toggle_mute(speaker.name);
    tab.hear(&speech);
    assert!(tab.log().last().unwrap().ends_with("“Psst.”"));
}
