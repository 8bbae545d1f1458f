//! Players, as they come, go and come back.

use serde::{Deserialize, Serialize};

use super::opinions::Opinion;
use super::person::regular;
use super::{Person, PersonId, World};
use crate::protocol::{Join, Refusal};
use crate::text::{is_fit_name, name_words, tidy};

/// Past this, someone is forgotten: whoever played least, and of those whoever left first.
const AWAY_LIMIT: usize = 200;
/// Those who have only just left are spared, or a newcomer could never become a regular.
const LATELY_AWAY: usize = 40;

/// A player who has left, and what others thought of them. Nobody else can take their name.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Away {
    pub(super) person: Person,
    pub(super) standing: Vec<(PersonId, Opinion)>,
}

impl Person {
    /// Whether a greeting is from this very player.
    pub(crate) fn answers_to(&self, join: &Join) -> bool {
        self.token.is_some()
            && self.token == join.token
            && name_words(&self.name) == name_words(&tidy(&join.name))
    }
}

impl World {
    /// What is wrong with a newcomer's greeting. One who returns has nothing to choose.
    pub(crate) fn check_greeting(&self, join: &Join) -> Result<(), Refusal> {
        if self.absent().any(|person| person.answers_to(join)) {
            return Ok(());
        }
        let name = tidy(&join.name);
        if !is_fit_name(&name) {
            return Err(Refusal::BadName);
        }
        let places = self.map().places().iter().flat_map(|p| p.also.iter().chain([&p.name]));
        let people = self.people().chain(self.absent()).map(|person| &person.name);
        let wanted = name_words(&name);
        if places.chain(people).any(|taken| name_words(taken) == wanted) {
            return Err(Refusal::NameTaken);
        }
        match &join.role {
            Some(role) if !self.definition.roles().contains(role) => Err(Refusal::UnknownRole),
            _ => Ok(()),
        }
    }

    /// The greeting has been checked.
    pub(crate) fn admit(&mut self, join: Join) -> PersonId {
        let returning = self.state.away.iter().position(|away| away.person.answers_to(&join));
        if let Some(away) = returning.and_then(|index| self.state.away.remove(index)) {
            return self.welcome_back(away);
        }
        let definition = self.definition.clone();
        let name = tidy(&join.name);
        let role = join.role.as_ref().or(definition.roles().first()).map_or("", String::as_str);
        let mut person = self.newborn(&name, role, definition.lodging, definition.arrival);
        (person.look, person.traits, person.token) = (join.look, join.traits, join.token);
        let id = person.id;
        let cast: Vec<PersonId> = self.people().filter(|p| p.is_resident()).map(|p| p.id).collect();
        self.state.crowd.insert(person);
        // An empty row in the relations panel would give a player away.
        self.draw_ties(id, &cast);
        id
    }

    fn welcome_back(&mut self, Away { mut person, standing }: Away) -> PersonId {
        let id = person.id;
        let left_at = self.free_spot(person.tile, id, person.tile);
        person.tile = left_at.unwrap_or_else(|| self.standing_room(self.definition.arrival, id));
        person.opinions.retain(|&other, _| self.person(other).is_some());
        self.state.crowd.insert(person);
        for (other, opinion) in standing {
            if let Some(other) = self.state.crowd.get_mut(other) {
                other.opinions.insert(id, opinion);
                other.met.insert(id);
            }
        }
        id
    }

    pub(crate) fn dismiss(&mut self, who: PersonId) {
        let Some(mut person) = self.state.crowd.remove(who) else { return };
        let mut standing = vec![];
        for other in self.state.crowd.ids() {
            self.at_mut(other).met.remove(&who);
            standing
                .extend(self.at_mut(other).opinions.remove(&who).map(|opinion| (other, opinion)));
        }
        if person.token.is_some() {
            (person.plan, person.stride, person.on_the_move, person.typing) = Default::default();

            self.state.away.push_back(Away { person, standing });
            if self.state.away.len() > AWAY_LIMIT {
                self.forget_one();
            }
        }
        // A plan waits for a player who can come back, but none may name someone who is gone for good.
        for other in self.state.crowd.ids() {
            if self
                .at(other)
                .plan
                .as_ref()
                .and_then(|plan| plan.aim.person())
                .is_some_and(|gone| self.id_is_free(gone))
            {
                self.at_mut(other).plan = None;
                self.end_plan(other, super::body::LOST.into(), true);
            }
        }
    }

    fn forget_one(&mut self) {
        let earlier = self.state.away.iter().take(AWAY_LIMIT - LATELY_AWAY).enumerate();
        let least = earlier.min_by_key(|(_, Away { person, .. })| {
            (person.is_kept, person.played_s.min(regular()))
        });
        if let Some((index, _)) = least {
            self.state.away.remove(index);
        }
    }

    /// The player with a token, here or away. An old save may have several: then the one with this
    /// name, or else the last to have played.
    pub(crate) fn player_with(&self, token: &str, name: &str) -> Option<&Person> {
        let theirs = self.absent().chain(self.people()).filter(|it| it.token() == Some(token));
        theirs.max_by_key(|person| name_words(&person.name) == name_words(&tidy(name)))
    }

    pub(crate) fn hand_over(&mut self, was: &str, token: &str) {
        for away in
            self.state.away.iter_mut().filter(|away| away.person.token.as_deref() == Some(was))
        {
            away.person.token = Some(token.into());
        }
    }

    pub(super) fn id_is_free(&self, id: PersonId) -> bool {
        self.person(id).is_none() && self.state.away.iter().all(|away| away.person.id != id)
    }
}
