//! `cargo probe case`: what a solver that sees only what a player could learn makes of a crime.

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};
use serde::Serialize;
use unscripted_core::Solution;

#[derive(Args)]
pub struct Proof {
    /// oakhollow, quarthaven or a game.toml
    #[arg(long, value_name = "NAME")]
    game: String,
    /// Solve this many cases, counting up from 0
    #[arg(long, value_name = "N", required_unless_present = "explain", value_parser = value_parser!(u32).range(1..=1_000_000))]
    seeds: Option<u32>,
    /// Print the figures as JSON
    #[arg(long, conflicts_with = "explain")]
    json: bool,
    /// Print one case's night, and one chain of reasoning that solves it
    #[arg(long, value_name = "SEED")]
    explain: Option<u32>,
}

/// A seed that gives no fair night counts only in `seeds`.
#[derive(Default, Serialize)]
struct Figures {
    seeds: u32,
    solvable: u32,
    solvable_with_one_liar: u32,
    least_facts: Option<usize>,
    least_sources: Option<usize>,
    culprits: BTreeMap<String, u32>,
    ways: BTreeMap<String, u32>,
    hiding_places: BTreeMap<String, u32>,
}

pub fn prove(proof: &Proof) -> Result<()> {
    let definition = &crate::game(&proof.game)?.definition;
    ensure!(
        definition.has_crime(),
        "{} has no [crime], so it has no case to solve",
        definition.title()
    );
    let mut lines = vec![];
    if let Some(seed) = proof.explain {
        let solution = definition.solve_case(seed).with_context(|| {
            format!("no fair night comes of seed {seed}, so its world has the night of seed 0")
        })?;
        lines.extend(explain(seed, &solution));
    }
    if let Some(seeds) = proof.seeds {
        let mut figures = Figures { seeds, ..Figures::default() };
        (0..seeds).filter_map(|seed| definition.solve_case(seed)).for_each(|it| figures.add(it));
        match proof.json {
            true => lines.push(serde_json::to_string_pretty(&figures)?),
            false => lines.extend(figures.lines(definition.title())),
        }
    }
    writeln!(std::io::stdout(), "{}", lines.join("\n")).context("cannot write the output")
}

fn explain(seed: u32, solution: &Solution) -> Vec<String> {
    let Solution { culprit, way, hiding_place, accounts, reasoning, .. } = solution;
    let mut lines = vec![
        format!("Case {seed}: {culprit} did it, {way}, and hid the loot at {hiding_place}."),
        "\nThe night, as each knows it".into(),
    ];
    for (name, account) in accounts {
        lines.push(format!("  {name}: {}", account.replace('\n', " ")));
    }
    lines.push("\nOne chain of reasoning".into());
    for (number, step) in (1..).zip(reasoning) {
        lines.push(format!("  {number}. {step}"));
    }
    lines.push(format!("  That leaves {culprit}."));
    lines
}

impl Figures {
    fn add(&mut self, solution: Solution) {
        self.solvable += u32::from(solution.is_solvable);
        self.solvable_with_one_liar += u32::from(solution.is_solvable_with_one_liar);
        if solution.is_solvable {
            let least = |so_far: Option<usize>, this| so_far.into_iter().chain([this]).min();
            self.least_facts = least(self.least_facts, solution.reasoning.len());
            self.least_sources = least(self.least_sources, solution.sources);
        }
        *self.culprits.entry(solution.culprit).or_default() += 1;
        *self.ways.entry(solution.way).or_default() += 1;
        *self.hiding_places.entry(solution.hiding_place).or_default() += 1;
    }

    fn lines(&self, title: &str) -> Vec<String> {
        let mut lines = vec![
            format!("{title}, seeds 0 to {}", self.seeds - 1),
            format!("Solvable: {} of {}", self.solvable, self.seeds),
            format!("Solvable with one liar: {} of {}", self.solvable_with_one_liar, self.seeds),
        ];
        if let Some((facts, sources)) = self.least_facts.zip(self.least_sources) {
            lines.push(format!("Fewest facts that single out the culprit: {facts}"));
            lines.push(format!("Fewest people and things that do so: {sources}"));
        }
        let tables = [
            ("Culprits", &self.culprits),
            ("Ways", &self.ways),
            ("Hiding places", &self.hiding_places),
        ];
        for (heading, counts) in tables {
            lines.push(heading.into());
            lines.extend(counts.iter().map(|(name, count)| format!("{count:7}  {name}")));
        }
        lines
    }
}
