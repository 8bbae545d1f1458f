//! Whether a mind read from a save is one that could be.

use super::{Inbox, Mind, Note};
use crate::Tick;
use crate::world::{COUNT_LIMIT, Checked, require};

impl Mind {
    pub fn check(&self, now: Tick, personas: usize) -> Checked {
        require(self.persona < personas, "has an unknown persona")?;
        let inboxes: Vec<&Inbox> =
            self.question.iter().map(|asked| &asked.inbox).chain([&self.inbox]).collect();
        let events = || inboxes.iter().flat_map(|inbox| &inbox.perceived);
        let notes: Vec<&Note> = inboxes
            .iter()
            .flat_map(|inbox| &inbox.noticed)
            .chain(&self.memory)
            .chain(events().map(|event| &event.note))
            .collect();

        let mut past: Vec<Tick> = notes.iter().flat_map(|note| [note.first, note.last]).collect();
        past.extend(self.long_memory.all().iter().map(|kept| kept.at));
        past.extend(self.walked_up.iter().map(|&(_, at)| at).chain(self.last_asked));
        require(past.iter().all(|&then| then <= now), "remembers the future")?;

        let mut counts = vec![self.turn, self.turn_ticks, self.idle_at];
        counts.extend(
            notes
                .iter()
                .map(|note| note.times)
                .chain(events().flat_map(|event| [event.turn, event.tries])),
        );
        counts.extend(
            self.talk
                .unanswered
                .map(|(_, times)| times)
                .into_iter()
                .chain(self.talk.line.as_ref().map(|line| line.due)),
        );
        require(counts.iter().all(|&count| count < COUNT_LIMIT), "has a count out of range")
    }
}
