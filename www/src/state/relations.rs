//! What the people whom the player has met think of each other.

use std::f32::consts::TAU;

use unscripted_core::PersonId;
use unscripted_core::numbers::{FRIEND_OPINION, LIKED_OPINION, OPINION_LIMIT};
use unscripted_core::protocol::RelationsRow;
use unscripted_endpoint::order::sort_by_key;

use super::cast::Cast;

/// More than a host sends.
const ROWS_LIMIT: usize = 64;
/// In hundredths of the graph's side.
const RADIUS: f32 = 41.0;

#[derive(Default)]
pub struct Relations {
    /// The player is first.
    people: Vec<PersonId>,
    opinions: Vec<Opinion>,
    /// Whose page is shown.
    pub chosen: Option<PersonId>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Opinion {
    pub who: PersonId,
    pub of: PersonId,
    pub value: i32,
}

impl Opinion {
    /// As a class, and as part of a message.
    pub fn feeling(self) -> &'static str {
        match self.value {
            FRIEND_OPINION.. => "friend",
            LIKED_OPINION.. => "liked",
            value if value > -LIKED_OPINION => "neutral",
            value if value > -FRIEND_OPINION => "disliked",
            _ => "hated",
        }
    }

    pub fn is_strong(self) -> bool {
        self.value.abs() >= LIKED_OPINION
    }

    pub fn involves(self, person: PersonId) -> bool {
        self.who == person || self.of == person
    }
}

impl Relations {
    pub fn take_rows(&mut self, mut rows: Vec<RelationsRow>, me: Option<PersonId>, cast: &Cast) {
        rows.truncate(ROWS_LIMIT);
        sort_by_key(&mut rows, |row| (Some(row.who) != me, cast.called(Some(row.who))));
        self.people = rows.iter().map(|row| row.who).collect();
        self.opinions.clear();
        // The player has a row, so as to look like anyone to others, but knows their own feelings.
        for row in rows.iter().filter(|row| Some(row.who) != me) {
            for &(of, value) in row.opinions.iter().take(ROWS_LIMIT) {
                if of != row.who && self.people.contains(&of) {
                    let value = value.clamp(-OPINION_LIMIT, OPINION_LIMIT);
                    self.opinions.push(Opinion { who: row.who, of, value });
                }
            }
        }
    }

    pub fn people(&self) -> &[PersonId] {
        &self.people
    }

    pub fn opinions(&self) -> &[Opinion] {
        &self.opinions
    }

    /// Those for one person's page: their own first, and the strongest first. The player is told
    /// what everyone thinks of them; of others, only strong feelings are listed.
    pub fn about(&self, person: PersonId, me: Option<PersonId>) -> Vec<Opinion> {
        let mut telling = self.opinions.clone();
        telling.retain(|it| it.involves(person) && (Some(it.of) == me || it.is_strong()));
        sort_by_key(&mut telling, |opinion| (opinion.who != person, -opinion.value.abs()));
        telling
    }

    /// In hundredths of the graph's side. The player sits at the bottom.
    pub fn seat(&self, who: PersonId) -> [f32; 2] {
        let index = self.people.iter().position(|&other| other == who).unwrap_or(0);
        let turn = index as f32 / self.people.len() as f32 * TAU;
        [50.0 - RADIUS * turn.sin(), 49.0 + RADIUS * turn.cos()]
    }
}
