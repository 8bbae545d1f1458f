//! One socket: its limits, its greeting, and moving messages to and from its world.

use std::error::Error;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use serde_json::Value;
use sha2::{Digest, Sha256};
use tokio::sync::mpsc;
use tokio::time::{Instant, interval_at, timeout};
use unscripted_core::Seat;
use unscripted_core::protocol::{ClientMessage, Farewell, HostMessage, Join, VERSION};
use unscripted_games::Game;

use crate::Relay;
use crate::addresses::Admission;
use crate::outbox::{self, Parcel};
use crate::world::{Arrival, Letter};

/// A model's whole reply is a tenth of this.
pub const MESSAGE_BYTES: usize = 16 << 10;
const MESSAGES_PER_SECOND: NonZeroU32 = NonZeroU32::new(30).unwrap();
const MESSAGE_BURST: NonZeroU32 = NonZeroU32::new(90).unwrap();
const TOKEN_BYTES: std::ops::RangeInclusive<usize> = 16..=128;
const GREETING: Duration = Duration::from_secs(10);
/// A browser answers pings by itself, even in a hidden tab.
const PING: Duration = Duration::from_secs(10);
const SILENCE: Duration = Duration::from_secs(30);
const GOODBYE: Duration = Duration::from_secs(1);

/// Why a connection ends.
enum Ending {
    /// There is nothing to tell the client: it has gone, or has been told already.
    Silent,
    Told(Farewell),
}

impl From<Farewell> for Ending {
    fn from(why: Farewell) -> Self {
        Self::Told(why)
    }
}

struct Reader {
    stream: SplitStream<WebSocket>,
    rate: DefaultDirectRateLimiter,
}

impl Reader {
    async fn next(&mut self) -> Result<Value, Ending> {
        loop {
            let frame = timeout(SILENCE, self.stream.next())
                .await
                .map_err(|_| Farewell::Stalled)?
                .ok_or(Ending::Silent)?;
            let frame = frame.map_err(|error| {
                let too_big = matches!(
                    error.source().and_then(|cause| cause.downcast_ref()),
                    Some(tungstenite::Error::Capacity(_))
                );
                if too_big {
                    Ending::Told(Farewell::TooBig { bytes: MESSAGE_BYTES as u32 })
                } else {
                    Ending::Silent
                }
            })?;
            self.rate
                .check()
                .map_err(|_| Farewell::TooFast { per_second: MESSAGES_PER_SECOND.get() })?;
            match frame {
                Message::Text(text) => {
                    return serde_json::from_str(&text).map_err(|_| Farewell::Unreadable.into());
                }
                Message::Binary(_) => return Err(Farewell::Unreadable.into()),
                Message::Close(_) => return Err(Ending::Silent),
                Message::Ping(_) | Message::Pong(_) => {}
            }
        }
    }

    /// The version is read first and alone, since another version's greeting may have another shape.
    async fn greeting(&mut self) -> Result<Join, Ending> {
        let greeting = timeout(GREETING, self.next()).await.map_err(|_| Farewell::Stalled)??;
        let version = greeting["version"].as_u64().ok_or(Farewell::Unreadable)?;
        if version < u64::from(VERSION) {
            return Err(Farewell::RelayIsNewer { speaks: VERSION }.into());
        }
        if version > u64::from(VERSION) {
            return Err(Farewell::RelayIsOlder { speaks: VERSION }.into());
        }
        let Ok(ClientMessage::Join(mut join)) = serde_json::from_value(greeting) else {
            return Err(Farewell::Unreadable.into());
        };
        let token = join
            .token
            .filter(|token| TOKEN_BYTES.contains(&token.len()))
            .ok_or(Farewell::Unreadable)?;
        // Only a digest is kept, so a world's state holds nothing to join with.
        join.token = Some(format!("{:x}", Sha256::digest(token)));
        Ok(join)
    }

    async fn forward(&mut self, seat: Seat, world: &mpsc::Sender<Letter>) -> Result<(), Ending> {
        loop {
            let message =
                serde_json::from_value(self.next().await?).map_err(|_| Farewell::Unreadable)?;
            world.send(Letter::Message(seat, message)).await.map_err(|_| Farewell::WorldEnded)?;
        }
    }
}

/// Ends when the world lets go of the queue.
async fn write(
    relay: &Relay,
    sink: &mut SplitSink<WebSocket, Message>,
    parcels: &mut mpsc::UnboundedReceiver<Parcel>,
) -> Result<(), axum::Error> {
    let mut pings = interval_at(Instant::now() + PING, PING);
    let mut batch = vec![];
    loop {
        tokio::select! {
            _ = pings.tick() => sink.feed(Message::Ping(Default::default())).await?,
            count = parcels.recv_many(&mut batch, 64) => if count == 0 { return Ok(()) },
        }
        for (text, _share) in batch.drain(..) {
            relay.metrics.sent_bytes.inc_by(text.len() as u64);
            sink.feed(Message::Text(text)).await?;
        }
        sink.flush().await?;
    }
}

async fn play(
    relay: &Arc<Relay>,
    reader: &mut Reader,
    sink: &mut SplitSink<WebSocket, Message>,
    game: &Game,
    name: &str,
    address: IpAddr,
) -> Result<(), Ending> {
    static SEATS: AtomicU32 = AtomicU32::new(0);
    let seat = Seat(SEATS.fetch_add(1, Ordering::Relaxed) % Seat::HOUSE.0);
    let join = reader.greeting().await?;
    let world = relay.worlds.find(relay, game, name, &join, address)?;
    let (outbox, mut parcels, mut parting) = outbox::channel();
    let arrival = Box::new(Arrival { seat, join, outbox, address });
    world.send(Letter::Arrive(arrival)).await.map_err(|_| Farewell::WorldEnded)?;
    let ending = tokio::select! {
        biased;
        Ok(why) = &mut parting => Err(why.into()),
        // The world dropped the queue with no farewell. If it is still running, it has refused the
        // greeting and said why. Otherwise it has died.
        written = write(relay, sink, &mut parcels) => {
            let world_died = written.is_ok() && world.is_closed();
            Err(if world_died { Farewell::WorldEnded.into() } else { Ending::Silent })
        }
        ending = reader.forward(seat, &world) => ending,
    };
    _ = world.send(Letter::Drop(seat)).await;
    // A farewell may have come between looking for one and finding the world gone.
    parting.try_recv().map_or(ending, |why| Err(why.into()))
}

pub async fn serve(
    relay: Arc<Relay>,
    socket: WebSocket,
    game: Game,
    name: String,
    admission: Option<Admission>,
) {
    let (mut sink, stream) = socket.split();
    let mut reader = Reader {
        stream,
        rate: RateLimiter::direct(
            Quota::per_second(MESSAGES_PER_SECOND).allow_burst(MESSAGE_BURST),
        ),
    };
    let farewell = match &admission {
        None => {
            Some(Farewell::TooManyConnections { limit: relay.flags.max_connections_per_address })
        }
        Some(admission) => tokio::select! {
            ended = play(&relay, &mut reader, &mut sink, &game, &name, admission.address) => match ended {
                Err(Ending::Told(why)) => Some(why),
                Err(Ending::Silent) | Ok(()) => None,
            },
            () = relay.stopping.cancelled() => Some(Farewell::Stopping),
        },
    };
    let code = match &farewell {
        None => close_code::NORMAL,
        Some(Farewell::Stopping) => close_code::AWAY,
        Some(Farewell::TooBig { .. }) => close_code::SIZE,
        Some(_) => close_code::POLICY,
    };
    if let Some(why) = &farewell {
        let cause = relay.metrics.farewell(why);
        tracing::info!(game = &*game.id, cause, "closed a connection");
    }
    let goodbye = async {
        if let Some(why) = farewell {
            sink.feed(Message::Text(outbox::text(&HostMessage::Closed(why.into())))).await?;
        }
        sink.send(Message::Close(Some(CloseFrame { code, reason: Default::default() }))).await?;
        // Closing on unread input would reset the connection, and the client could lose the reason.
        while reader.stream.next().await.is_some_and(|frame| frame.is_ok()) {}
        Ok::<_, axum::Error>(())
    };
    _ = timeout(GOODBYE, goodbye).await;
}
