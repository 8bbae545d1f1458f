//! What one address may have: connections at a time, and new names and worlds in an hour.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use unscripted_core::protocol::Farewell;

use crate::Relay;
use crate::flags::Flags;

/// Everyone behind an address may need a name in both games, but few make a world.
const NAMES_PER_CONNECTION: u32 = 2;
/// More than a household needs, so that a low limit on connections does not also ration its worlds.
const LEAST_WORLDS_PER_HOUR: u32 = 64;

pub struct Addresses {
    open: Mutex<HashMap<IpAddr, u32>>,
    names: Ration,
    worlds: Ration,
}

struct Ration {
    per_hour: u32,
    left: DefaultKeyedRateLimiter<IpAddr>,
}

impl Ration {
    fn new(per_hour: u32) -> Self {
        let quota = Quota::per_hour(NonZeroU32::new(per_hour).unwrap_or(NonZeroU32::MIN));
        Self { per_hour, left: RateLimiter::keyed(quota) }
    }

    fn take(&self, address: IpAddr) -> bool {
        self.left.check_key(&address).is_ok()
    }
}

impl Addresses {
    /// A host who lets an address have more connections expects more people behind it.
    pub fn new(flags: &Flags) -> Self {
        let worlds = flags.max_connections_per_address.max(LEAST_WORLDS_PER_HOUR);
        Self {
            open: Mutex::default(),
            names: Ration::new(worlds.saturating_mul(NAMES_PER_CONNECTION)),
            worlds: Ration::new(worlds),
        }
    }

    pub fn take_name(&self, address: IpAddr) -> Result<(), Farewell> {
        if !self.names.take(address) {
            return Err(Farewell::TooManyNewNames { limit: self.names.per_hour });
        }
        Ok(())
    }

    pub fn take_world(&self, address: IpAddr) -> Result<(), Farewell> {
        if !self.worlds.take(address) {
            return Err(Farewell::TooManyNewWorlds { limit: self.worlds.per_hour });
        }
        Ok(())
    }

    /// Forgets the addresses that have their whole ration again.
    pub fn tidy(&self) {
        self.names.left.retain_recent();
        self.worlds.left.retain_recent();
    }
}

/// One of an address's connections, until it is dropped.
pub struct Admission {
    relay: Arc<Relay>,
    pub address: IpAddr,
}

impl Admission {
    pub fn of(relay: &Arc<Relay>, address: IpAddr) -> Option<Self> {
        // One IPv6 subscriber has a whole /64.
        let address = match address.to_canonical() {
            IpAddr::V6(v6) if !v6.is_loopback() => {
                Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into()
            }
            other => other,
        };
        let mut open = relay.addresses.open.lock().expect("nothing panics under this lock");
        if open.get(&address).copied().unwrap_or(0) >= relay.flags.max_connections_per_address {
            return None;
        }
        *open.entry(address).or_default() += 1;
        relay.metrics.connections.inc();
        Some(Self { relay: relay.clone(), address })
    }
}

impl Drop for Admission {
    fn drop(&mut self) {
        let mut open = self.relay.addresses.open.lock().expect("nothing panics under this lock");
        if let Some(count @ 2..) = open.remove(&self.address) {
            open.insert(self.address, count - 1);
        }
        self.relay.metrics.connections.dec();
    }
}
