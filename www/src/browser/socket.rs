//! The socket to a relay. The state's connection says what to do with it.

use std::cell::RefCell;
use std::future::poll_fn;
use std::rc::Rc;

use futures_util::future::{AbortHandle, abortable};
use futures_util::{FutureExt, SinkExt, StreamExt};
use gloo_net::websocket::futures::WebSocket;
use gloo_net::websocket::{Message, State as Readiness};
use wasm_bindgen_futures::spawn_local;

use super::local_network;
use crate::handle::Handle;
use crate::state::connection::{SocketEvent, SocketOrder};

pub struct Socket {
    handle: Handle<Self>,
    open: Option<Open>,
}

/// Dropping it closes the connection, and no more of its events arrive.
struct Open {
    socket: Rc<RefCell<WebSocket>>,
    reading: AbortHandle,
}

impl Drop for Open {
    fn drop(&mut self) {
        self.reading.abort();
    }
}

impl Socket {
    pub fn new(handle: &Handle<Self>) -> Self {
        Self { handle: handle.clone(), open: None }
    }

    pub fn obey(&mut self, order: SocketOrder) {
        match order {
            SocketOrder::Open(url) => self.open(&url),
            SocketOrder::Send(text) => self.send(text),
            SocketOrder::Close => self.open = None,
        }
    }

    fn open(&mut self, url: &str) {
        self.open = None;
        let Ok(socket) = WebSocket::open(url) else {
            return tell(&self.handle, SocketEvent::Blocked);
        };
        let socket = Rc::new(RefCell::new(socket));

        let watched = Rc::downgrade(&socket);
        let is_pending = move || {
            watched.upgrade().is_some_and(|it| matches!(it.borrow().state(), Readiness::Connecting))
        };
        let handle = self.handle.clone();
        local_network::watch(url, is_pending, move || {
            handle.run(|_, state| state.notices.joining.progress = Some(t!("prompt-open")));
            tell(&handle, SocketEvent::AwaitsPermission);
        });

        let (task, reading) = abortable(read(socket.clone(), self.handle.clone()));
        spawn_local(task.map(drop));
        self.open = Some(Open { socket, reading });
    }

    /// An open socket takes a message at once, so there is no queue here.
    fn send(&self, text: String) {
        if let Some(Open { socket, .. }) = &self.open
            && is_open(socket)
        {
            _ = socket.borrow_mut().start_send_unpin(Message::Text(text));
        }
    }
}

fn is_open(socket: &RefCell<WebSocket>) -> bool {
    matches!(socket.borrow().state(), Readiness::Open)
}

async fn read(socket: Rc<RefCell<WebSocket>>, handle: Handle<Socket>) {
    _ = poll_fn(|task| socket.borrow_mut().poll_ready_unpin(task)).await;
    if is_open(&socket) {
        tell(&handle, SocketEvent::Opened);
    }
    while let Some(Ok(message)) = poll_fn(|task| socket.borrow_mut().poll_next_unpin(task)).await {
        let event = match message {
            Message::Text(text) => SocketEvent::Text(text),
            Message::Bytes(_) => SocketEvent::Bytes,
        };
        tell(&handle, event);
    }
    tell(&handle, SocketEvent::Closed);
}

fn tell(handle: &Handle<Socket>, event: SocketEvent) {
    handle.run(|_, state| {
        if let Some(relay) = &mut state.link.relay {
            relay.handle(event, state.now_s);
        }
    });
}
