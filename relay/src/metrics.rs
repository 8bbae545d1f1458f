//! What `/metrics` shows. Nothing in it names a world, a player or an address.

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;
use std::sync::atomic::AtomicU64;
use unscripted_core::protocol::Farewell;

const LATENESS_S: [f64; 12] =
    [0.001, 0.002, 0.005, 0.01, 0.02, 0.03, 0.04, 0.05, 0.075, 0.1, 0.25, 1.0];

pub struct Metrics {
    registry: Registry,
    pub worlds: Gauge,
    pub connections: Gauge,
    pub sent_bytes: Counter,
    pub questions: Counter,
    pub panics: Counter,
    pub failed_saves: Counter,
    pub data_bytes: Gauge,
    pub model_usd: Gauge<f64, AtomicU64>,
    pub tick_lateness: Histogram,
    farewells: Family<[(&'static str, String); 1], Counter>,
}

impl Metrics {
    pub fn new() -> Self {
        let mut registry = Registry::with_prefix("relay");
        macro_rules! registered {
            ($name:literal, $help:literal, $metric:expr) => {{
                let metric = $metric;
                registry.register($name, $help, Clone::clone(&metric));
                metric
            }};
        }
        Self {
            worlds: registered!("worlds", "Worlds in memory", Gauge::default()),
            connections: registered!("connections", "Open sockets", Gauge::default()),
            sent_bytes: registered!("sent_bytes", "Bytes of messages sent", Counter::default()),
            questions: registered!("questions", "Questions put to any model", Counter::default()),
            panics: registered!("panics", "Worlds ended by a panic", Counter::default()),
            failed_saves: registered!(
                "failed_saves",
                "Saves that could not be written",
                Counter::default()
            ),
            data_bytes: registered!("data_bytes", "The size of all saves", Gauge::default()),
            model_usd: registered!(
                "mind_usd",
                "Counted against the relay's own cap",
                Gauge::default()
            ),
            tick_lateness: registered!(
                "tick_lateness_seconds",
                "From when a tick was due until it was done",
                Histogram::new(LATENESS_S)
            ),
            farewells: registered!(
                "farewells",
                "Connections that the relay ended",
                Family::default()
            ),
            registry,
        }
    }

    /// Counts it, and gives its name.
    pub fn farewell(&self, why: &Farewell) -> String {
        let cause = serde_json::json!(why)["cause"].as_str().unwrap_or_default().to_owned();
        self.farewells.get_or_create(&[("cause", cause.clone())]).inc();
        cause
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry)
            .expect("a string takes any write");
        text
    }
}
