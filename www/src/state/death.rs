//! The player's own death: who did it and why, as far as the page can tell.

use unscripted_core::Tick;
use unscripted_core::numbers::{DEATH_TICKS, TICKS_PER_SECOND};
use unscripted_core::protocol::Pose;

use super::State;
use super::story::Line;
use crate::told::called;

/// What happened longer before a death than this did not lead to it.
const QUARREL_TICKS: Tick = 90 * TICKS_PER_SECOND;

#[derive(Clone, PartialEq)]
pub struct Fate {
    /// "Wat kills Pip."
    pub cause: String,
    pub why: Vec<String>,
    /// None where the dead do not wake.
    pub seconds_left: Option<u32>,
    wakes_at: Option<Tick>,
}

impl State {
    pub(super) fn follow_fate(&mut self) {
        let is_dead = self.scene.my_figure().is_some_and(|me| me.pose == Pose::Dead);
        let earlier = self.notices.fate.take();
        if is_dead {
            let mut fate = earlier.unwrap_or_else(|| self.meet_fate());
            let left = fate.wakes_at.map(|tick| tick.saturating_sub(self.scene.tick));
            fate.seconds_left = left.map(|ticks| ticks.div_ceil(TICKS_PER_SECOND));
            self.notices.fate = Some(fate);
        }
    }

    fn meet_fate(&self) -> Fate {
        let death = self.death.as_ref();
        let usual = self.scene.tick.saturating_add(DEATH_TICKS);
        let wakes_at = death.map_or(Some(usual), |it| it.wakes_at);
        let since = wakes_at.unwrap_or(usual).saturating_sub(DEATH_TICKS + QUARREL_TICKS);
        let me = self.my_name();
        let lately: Vec<&Line> =
            self.story.chronicle.lines().filter(|it| it.tick >= since).collect();
        let mut to_me = lately.iter().filter(|it| it.is_deed() && it.people.last() == Some(&me));
        let last_blow = to_me.next_back();
        let Some(killer) = death.and_then(|death| death.killer.as_ref()) else {
            let cause = last_blow.map(|line| line.text.clone()).unwrap_or_default();
            return Fate { cause, why: vec![], seconds_left: None, wakes_at };
        };
        let name = called(killer);
        let cause = t!("event-death", whom = "other", actor = &name, target = called(&me));

        // Only a world played alone has a journal. Anywhere, the player heard what was said.
        let decision = last_blow.and_then(|line| self.story.journal.find(line.cause?));
        let thought = decision.map(|it| &it.thought).filter(|thought| !thought.is_empty());
        let said = lately.iter().rfind(|line| line.speaker.as_ref() == Some(killer));
        let mut why = vec![];
        match (thought, said.and_then(|line| line.words.as_ref())) {
            (Some(thought), _) => why.push(t!("dead-thought", name = name, words = thought)),
            (None, Some(words)) => why.push(t!("dead-said", name = name, words = words)),
            (None, None) => {}
        }
        let is_ours = |line: &&&Line| line.people.iter().any(|it| *it == me || it == killer);
        let first_blow = lately.iter().filter(|line| line.is_deed()).find(is_ours);
        why.extend(first_blow.map(|line| t!("dead-began", deed = &line.text)));
        Fate { cause, why, seconds_left: None, wakes_at }
    }
}
