//! The chronicle: all that the player saw and heard, to search and to export.

use serde::{Deserialize, Serialize};
use unscripted_core::protocol::DecisionId;
use unscripted_core::{Clock, Tick};

use super::{shelf, when};
use crate::app::App;
use crate::dom::{self, dialog, element, field, menu};
use crate::log;

/// Six hours or more of steady talk.
pub(super) const LINES_LIMIT: usize = 5000;
const SHOWN: usize = 500;
const RECAP_LINES: usize = 30;

/// One thing witnessed, in the words that the log gave it.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Line {
    pub tick: Tick,
    /// Its style: `speech`, `deed` or `walk`, and whose.
    pub class: String,
    /// The names of those it is about.
    pub people: Vec<String>,
    pub text: String,
    pub words: Option<String>,
    pub cause: Option<DecisionId>,
}

impl Line {
    fn in_words(&self) -> String {
        let words = self.words.as_ref().map_or(String::new(), |words| format!(": “{words}”"));
        format!("{}  {}{words}", when(self.tick), self.text)
    }
}

impl App {
    pub fn wire_chronicle() {
        dom::when("open-chronicle", "click", Self::open_chronicle);
        dom::when("chronicle-filters", "input", |app| app.show_chronicle());
        dom::when("export-chronicle", "click", |app| {
            let text: String = app.found().iter().map(|line| line.in_words() + "\n").collect();
            shelf::download(
                &format!("{}.txt", t!("chronicle-file", game = app.definition.title())),
                &text,
            );
        });
    }

    pub fn chronicle(&mut self, line: Line) {
        log::show(&line);
        if self.story.chronicle.len() >= LINES_LIMIT {
            self.story.chronicle.pop_front();
        }
        self.story.chronicle.push_back(line);
    }

    /// Puts the end of a saved chronicle in the log. Gives whether there was one.
    pub fn recap(&self) -> bool {
        let lines = &self.story.chronicle;
        lines.iter().skip(lines.len().saturating_sub(RECAP_LINES)).for_each(log::show);
        !lines.is_empty()
    }

    pub fn open_chronicle(&mut self) {
        let (mut people, mut days): (Vec<&String>, Vec<u32>) = Default::default();
        for line in &self.story.chronicle {
            for name in &line.people {
                people.extend((!people.contains(&name)).then_some(name));
            }
            days.push(Clock::at(line.tick).day());
        }
        people.sort_unstable();
        days.dedup();
        let (whom, day) = (dom::cleared("chronicle-person"), dom::cleared("chronicle-day"));
        dom::add_option(&whom, "", &t!("everyone"));
        people.into_iter().for_each(|name| dom::add_option(&whom, name, name));
        dom::add_option(&day, "", &t!("chronicle-all-days"));
        days.into_iter().for_each(|number| {
            dom::add_option(&day, &number.to_string(), &t!("chronicle-day", day = number))
        });
        _ = dialog("chronicle").show_modal();
        self.show_chronicle();
    }

    fn found(&self) -> Vec<&Line> {
        let (search, person) =
            (field("chronicle-search").value().to_lowercase(), menu("chronicle-person").value());
        let (day, spoilers) =
            (menu("chronicle-day").value().parse::<u32>().ok(), self.shows_spoilers());
        let holds = |text: String| search.split_whitespace().all(|word| text.contains(word));
        let fits = |line: &&Line| {
            (spoilers || line.class != "walk")
                && (person.is_empty() || line.people.contains(&person))
                && day.is_none_or(|day| Clock::at(line.tick).day() == day)
                && (search.is_empty() || holds(line.in_words().to_lowercase()))
        };
        self.story.chronicle.iter().filter(fits).collect()
    }

    pub(super) fn show_chronicle(&self) {
        let (found, list, mut day) = (self.found(), dom::cleared("chronicle-lines"), 0);
        dom::write(
            &element("chronicle-count"),
            &t!(
                "chronicle-count",
                count = found.len(),
                shown = SHOWN.min(found.len()),
                most = LINES_LIMIT
            ),
        );
        for line in &found[found.len().saturating_sub(SHOWN)..] {
            if std::mem::replace(&mut day, Clock::at(line.tick).day()) != day {
                dom::add(&list, "h3", "", &t!("chronicle-day", day = day));
            }
            log::write_line(&list, line);
        }
        dom::scroll_to_end(&list);
    }
}
