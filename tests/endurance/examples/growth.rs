//! A host's memory and save after 12 and 24 hours of the endurance simulation.

use std::alloc::System;

use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};
use unscripted_core::numbers::TICKS_PER_SECOND;
use unscripted_endurance::Weather;

#[global_allocator]
static HEAP: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

fn in_use() -> usize {
    HEAP.stats().bytes_allocated - HEAP.stats().bytes_deallocated
}

fn main() {
    for (seed, game) in [(0, "oakhollow"), (1, "quarthaven")] {
        for hours in [12, 24] {
            let before = in_use();
            let mut weather = Weather::new(seed).without_reloads();
            weather.run(hours * 3600 * TICKS_PER_SECOND);
            let host = weather.into_host();
            let memory = in_use() - before;
            println!(
                "{game} after {hours} h: {memory} bytes of heap, {} saved",
                host.save(game, &()).len()
            );
        }
    }
}
