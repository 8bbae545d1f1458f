//! What the load benchmarks share. They need Linux, for `taskset` and `/proc`.

use std::time::Duration;

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use tokio::process::Command;
use tokio::time::{Instant, sleep};

use crate::rig::{PROGRAM, Relay};

const WORDS: [&str; 16] = [
    "grain", "gate", "bread", "night", "well", "friend", "thief", "tower", "key", "winter", "coin",
    "smoke", "sorry", "never", "come", "where",
];

/// One that has not been said before.
pub fn line(dice: &mut StdRng) -> String {
    (0..8).map(|_| format!("{}{} ", WORDS.choose(dice).unwrap(), dice.random_range(0..9))).collect()
}

/// The relay has the first core to itself, and the clients the second.
pub async fn on_its_own_core(flags: &[&str]) -> Relay {
    let own = std::process::id().to_string();
    Command::new("taskset")
        .args(["--pid", "--cpu-list", "1", &own])
        .output()
        .await
        .expect("taskset");
    Relay::run(Command::new("taskset").args(["--cpu-list", "0", PROGRAM]).args(flags)).await
}

fn process_file(relay: &Relay, name: &str) -> String {
    std::fs::read_to_string(format!("/proc/{}/{name}", relay.process.id().unwrap())).unwrap()
}

/// The relay's counters, or their rise.
struct Counts {
    /// Each bucket's upper bound in seconds, and the ticks within it.
    lateness: Vec<(f64, f64)>,
    sent_bytes: f64,
    questions: f64,
    cpu_s: f64,
}

async fn count(relay: &Relay) -> Counts {
    let bucket = |line: &str| {
        let (bound, ticks) =
            line.strip_prefix("relay_tick_lateness_seconds_bucket{le=\"")?.split_once("\"} ")?;
        Some((bound.parse().ok()?, ticks.parse().ok()?))
    };
    let stat = process_file(relay, "stat");
    let hundredths = stat.split(' ').skip(13).take(2).map(|field| field.parse::<f64>().unwrap());
    Counts {
        cpu_s: hundredths.sum::<f64>() / 100.0,
        lateness: relay.get("/metrics").await.lines().filter_map(bucket).collect(),
        sent_bytes: relay.metric("sent_bytes_total").await,
        questions: relay.metric("questions_total").await,
    }
}

/// What the relay did over a stretch of time.
pub struct Span {
    seconds: f64,
    rise: Counts,
    /// In memory, on average.
    pub worlds: f64,
    /// Connected, on average.
    pub clients: f64,
    pub peak_mb: f64,
}

pub async fn measure(relay: &Relay, length: Duration) -> Span {
    let (before, began) = (count(relay).await, Instant::now());
    let (mut worlds, mut clients, mut samples) = (0.0, 0.0, 0.0);
    while began.elapsed() < length {
        sleep(Duration::from_secs(2)).await;
        worlds += relay.metric("worlds").await;
        clients += relay.metric("connections").await;
        samples += 1.0;
    }
    let after = count(relay).await;
    let buckets = after.lateness.iter().zip(&before.lateness);
    let rise = Counts {
        lateness: buckets.map(|(after, before)| (after.0, after.1 - before.1)).collect(),
        sent_bytes: after.sent_bytes - before.sent_bytes,
        questions: after.questions - before.questions,
        cpu_s: after.cpu_s - before.cpu_s,
    };
    let status = process_file(relay, "status");
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    let peak_kb: f64 = peak.trim_end_matches("kB").trim().parse().unwrap();
    Span {
        seconds: began.elapsed().as_secs_f64(),
        rise,
        worlds: worlds / samples,
        clients: clients / samples,
        peak_mb: peak_kb * 1024.0 / 1e6,
    }
}

impl Span {
    fn ticks(&self) -> f64 {
        self.rise.lateness.last().unwrap().1
    }

    pub fn ticks_a_world(&self) -> f64 {
        self.ticks() / self.seconds / self.worlds
    }

    /// The bound that this share of the ticks were within.
    pub fn lateness_ms(&self, share: f64) -> f64 {
        let mut buckets = self.rise.lateness.iter();
        buckets.find(|(_, within)| *within >= self.ticks() * share).unwrap().0 * 1000.0
    }

    pub fn kb_s_a_client(&self) -> f64 {
        self.rise.sent_bytes / 1000.0 / self.seconds / self.clients
    }

    pub fn print(&self) {
        let Self { seconds, worlds, clients, peak_mb, .. } = self;
        println!("{worlds:.0} worlds and {clients:.0} clients on average");
        println!("{:.2} ticks a second in each world", self.ticks_a_world());
        println!("{:.0} questions a second", self.rise.questions / seconds);
        let [p50, p99] = [0.5, 0.99].map(|share| self.lateness_ms(share));
        println!("tick lateness: p50 within {p50} ms, p99 within {p99} ms (target 50)");
        println!("peak resident memory: {peak_mb:.0} MB, or {:.2} MB a world", peak_mb / worlds);
        println!("sent: {:.1} KB/s a client", self.kb_s_a_client());
        println!("the relay's core: {:.0}% busy", self.rise.cpu_s / seconds * 100.0);
    }
}
