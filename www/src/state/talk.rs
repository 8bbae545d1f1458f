//! What the player is about to say: to whom, how loudly, and who will hear.

use unscripted_core::protocol::{ClientMessage, Pose};
use unscripted_core::{Clarity, Distance, Map, PersonId, Tile, Voice};
use unscripted_endpoint::order::sort_by_key;

use super::cast::Cast;
use super::scene::{Figure, Scene};
use crate::words::{listed, name_of};

pub const VOICES: [Voice; 3] = [Voice::Whisper, Voice::Normal, Voice::Shout];

/// As far off as someone stands who has been walked up to.
const CLOSE_BY: Distance = Distance::tiles(2);

#[derive(Clone, Copy, Default)]
enum Addressee {
    /// The player has not chosen.
    #[default]
    Nearest,
    Everyone,
    Person(PersonId),
}

#[derive(Default)]
pub struct Talk {
    pub line: String,
    pub voice: Voice,
    /// The keys go to the line.
    pub has_focus: bool,
    /// They went there because someone was clicked, so a digit is still for the game's own controls.
    pub is_focus_lent: bool,
    addressee: Addressee,
    /// Those who can be addressed, by name.
    listed: Vec<PersonId>,
    /// As the host was last told.
    is_typing: bool,
}

impl Talk {
    pub fn listed(&self) -> &[PersonId] {
        &self.listed
    }

    /// Someone, or else everyone.
    pub fn choose(&mut self, who: Option<PersonId>) {
        self.addressee = who.map_or(Addressee::Everyone, Addressee::Person);
    }

    /// Goes through the list, and from its end to everyone.
    pub fn choose_next(&mut self, scene: &Scene) {
        let present = self.listed.iter().position(|&who| Some(who) == scene.picked);
        self.choose(self.listed.get(present.map_or(0, |index| index + 1)).copied());
    }

    pub fn next_voice(&mut self) {
        let present = VOICES.iter().position(|&voice| voice == self.voice).unwrap_or(0);
        self.voice = VOICES[(present + 1) % VOICES.len()];
    }

    /// The line stays until it has been spoken, so that a refused one is not lost.
    pub fn say(&self, scene: &Scene) -> Option<ClientMessage> {
        let text = self.line.clone();
        let is_blank = text.trim().is_empty();
        // "Aldric, …" is for Aldric, unless the player has chosen someone.
        let to = match (self.addressee, text.split_once([',', '、'])) {
            (Addressee::Person(_), _) => scene.picked,
            (_, Some((start, _))) if start.split_whitespace().count() <= 2 => {
                one_called(start, scene).or(scene.picked)
            }
            _ => scene.picked,
        };
        (!is_blank).then_some(ClientMessage::Say { text, to, voice: self.voice })
    }

    /// Where to stand, if the addressee is close by and would still lose some of a whisper.
    pub fn step_to_whisper(&self, scene: &Scene, map: &Map) -> Option<Tile> {
        let (me, other) = (scene.my_figure()?, scene.figure(scene.picked)?);
        let is_of_use = self.voice == Voice::Whisper
            && me.tile.distance(other.tile) <= CLOSE_BY
            && clarity(scene, other, self.voice) != Clarity::Clear;
        let is_free = |tile: &Tile| {
            map.part(*tile).is_some_and(|part| !part.stops_feet())
                && scene.figures.iter().all(|figure| figure.tile != *tile)
        };
        let is_at_their_ear =
            |tile: &Tile| self.voice.clarity(tile.distance(other.tile)) == Clarity::Clear;
        let tiles =
            other.tile.around(1).filter(|_| is_of_use).filter(is_free).filter(is_at_their_ear);
        tiles.min_by_key(|tile| tile.distance(me.tile))
    }

    pub fn line_went_out(&mut self) {
        self.line.clear();
        self.forget_typing();
    }

    /// The host no longer takes the player to be writing.
    pub fn forget_typing(&mut self) {
        self.is_typing = false;
    }

    /// Marks the addressee and the earshot in the scene. Gives what the host must be told.
    pub fn settle(&mut self, scene: &mut Scene, cast: &Cast) -> Option<ClientMessage> {
        let was_typing = self.is_typing;
        self.is_typing = !self.line.is_empty();
        scene.picked = self.pick(scene);
        scene.earshot = self.has_focus.then(|| self.voice.range().as_tiles());

        self.listed = scene.company().iter().map(|figure| figure.id).collect();
        if let Some(picked) = scene.picked.filter(|who| !self.listed.contains(who)) {
            self.listed.push(picked);
        }
        sort_by_key(&mut self.listed, |&who| cast.called(Some(who)));
        (self.is_typing != was_typing).then_some(ClientMessage::Typing { on: self.is_typing })
    }

    /// A line half written keeps its addressee, whoever walks by or away.
    fn pick(&mut self, scene: &Scene) -> Option<PersonId> {
        let company = scene.company();
        let held = scene.picked.filter(|_| self.is_typing);
        let has_lapsed = match self.addressee {
            Addressee::Nearest => false,
            Addressee::Everyone => scene.my_figure().is_some_and(|me| me.pose == Pose::Walking),
            Addressee::Person(who) => {
                held != Some(who) && company.iter().all(|figure| figure.id != who)
            }
        };
        if has_lapsed {
            self.addressee = Addressee::Nearest;
        }
        match self.addressee {
            Addressee::Person(who) => Some(who),
            Addressee::Everyone => None,
            Addressee::Nearest if self.is_typing => held,
            Addressee::Nearest => company
                .first()
                .filter(|nearest| clarity(scene, nearest, Voice::Normal) == Clarity::Clear)
                .map(|nearest| nearest.id),
        }
    }

    /// "Whisper to Marta…"
    pub fn placeholder(&self, scene: &Scene, cast: &Cast) -> String {
        let voice = name_of(self.voice);
        match scene.picked {
            Some(who) => t!("talk-to", voice = voice, name = cast.called(Some(who))),
            None => t!("talk-to-all", voice = voice),
        }
    }

    /// "Heard by Marta; in part by Wat."
    pub fn hearers(&self, scene: &Scene, is_before_court: bool) -> String {
        if is_before_court && self.voice != Voice::Whisper {
            return t!("hearers-court");
        }
        let company = scene.company();
        let names = |wanted: Clarity| {
            let hearing = company.iter().filter(|one| clarity(scene, one, self.voice) == wanted);
            listed(&hearing.map(|figure| figure.called()).collect::<Vec<_>>())
        };
        let clear = names(Clarity::Clear);
        let faint = names(Clarity::Partial);
        let key = match (clear.is_empty(), faint.is_empty()) {
            (true, true) => "hearers-none",
            (false, true) => "hearers-clear",
            (true, false) => "hearers-faint",
            (false, false) => "hearers-both",
        };
        t!(key, clear = clear, faint = faint)
    }
}

/// The one person in sight whom some words call, by the name that the player reads.
fn one_called(words: &str, scene: &Scene) -> Option<PersonId> {
    let company = scene.company();
    let names: Vec<String> = company.iter().map(|figure| figure.called()).collect();
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    match unscripted_mind::inner::called(words, &names)[..] {
        [index] => Some(company[index].id),
        _ => None,
    }
}

fn clarity(scene: &Scene, listener: &Figure, voice: Voice) -> Clarity {
    scene.my_figure().map_or(Clarity::Unheard, |me| voice.clarity(me.tile.distance(listener.tile)))
}
