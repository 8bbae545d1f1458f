//! `seeds COUNT TICKS`: endures so many worlds, and prints each one's checksum.

fn main() -> anyhow::Result<()> {
    let numbers: Vec<u32> =
        std::env::args().skip(1).map(|number| number.parse()).collect::<Result<_, _>>()?;
    let [count, ticks] = numbers[..] else { anyhow::bail!("give a count of seeds, and of ticks") };
    for seed in 0..count {
        let endured = std::panic::catch_unwind(|| unscripted_endurance::checksum(seed, ticks));
        println!("{seed} {}", endured.map_err(|_| anyhow::anyhow!("seed {seed} did not endure"))?);
    }
    Ok(())
}
