//! Reading a definition's `[crime]`. `docs/mystery.md` describes each field.

use std::ops::RangeInclusive;

use super::check::stand_at;
use super::fields::{Check, Fields, Written};
use super::file::File;
use super::stocking::Ground;
use super::{Build, KindId, Persona};
use crate::Tile;
use crate::map::PlaceId;
use crate::night::{Cache, Crime, Errand, People, Sign, Spot, SpotId, Suspect, Way};
use crate::numbers::{ROSTER_LIMIT, THING_COUNT_LIMIT};

const FIELDS: [&str; 18] = [
    "question", "night", "guilt", "sentence", "hours", "scene", "at", "court", "loot", "count",
    "laden", "short", "suspects", "ways", "caches", "signs", "errands", "begins",
];
/// Each goes into prompts, some of them once for each hour.
const PHRASE_CHARS: usize = 120;
const USUAL_FIRST_HOUR: u32 = 22;
const USUAL_HOURS: u32 = 4;
/// One for each of the culprit's steps.
const LEAST_HOURS: u32 = 3;
/// Each is a line in every prompt.
const MOST_HOURS: u32 = 6;

/// What a crime's parts are read against.
struct Reader<'a, 'b> {
    check: &'a mut Check<'b>,
    file: &'a File,
    ground: Ground<'a>,
    spots: Vec<Spot>,
}

impl Check<'_> {
    /// It is fit to use only if no problem has been reported.
    pub(super) fn crime(
        &mut self,
        written: Written,
        file: &File,
        personas: &[Persona],
        ground: Ground,
    ) -> Option<Crime> {
        if file.mystery.is_some() {
            self.report(
                written.span(),
                "a world has a [crime] or a [mystery]; take one out".into(),
            );
        }
        if personas.len() > ROSTER_LIMIT {
            let limit = format!("a world with a crime has at most {ROSTER_LIMIT} characters");
            self.report(written.span(), limit);
            return None;
        }
        Some(Reader { check: self, file, ground, spots: vec![] }.crime(written, personas))
    }
}

impl Reader<'_, '_> {
    fn crime(mut self, written: Written, personas: &[Persona]) -> Crime {
        let fields = &self.check.fields(Some(written), &FIELDS);
        let homes = personas.iter().map(|it| self.spot_at(it.home, None)).collect();
        let scene = self.spot(fields, "scene");
        let court = fields.get("court").map(|court| self.place(Some(court)));
        let loot = self.check.required(fields, "loot");
        Crime {
            question: self.phrase(fields, "question"),
            night: self.phrase_or(fields, "night", "the night of the crime"),
            guilt: self.phrase(fields, "guilt"),
            sentence: self.check.short_text(fields.get("sentence"), PHRASE_CHARS),
            hours: self.hours(fields),
            homes,
            scene,
            court: court.unwrap_or(self.spots[scene].place),
            loot: loot.and_then(|loot| self.loot(loot)).unwrap_or(KindId::MAX),
            loot_count: self.check.count(fields.get("count"), THING_COUNT_LIMIT).unwrap_or(1),
            laden: self.phrase_or(fields, "laden", "carrying something"),
            suspects: self.suspects(fields),
            ways: self.listed(fields, "ways", 1..=8).into_iter().map(|it| self.way(it)).collect(),
            caches: self
                .listed(fields, "caches", 1..=12)
                .into_iter()
                .map(|it| self.cache(it))
                .collect(),
            signs: self
                .listed(fields, "signs", 1..=12)
                .into_iter()
                .map(|it| self.sign(it))
                .collect(),
            errands: self
                .listed(fields, "errands", 1..=48)
                .into_iter()
                .map(|it| self.errand(it))
                .collect(),
            is_short: self.check.is_set(fields, "short"),
            spots: self.spots,
        }
    }

    /// It stands in a sentence, so a full stop at its end is left off.
    fn phrase_of(&mut self, written: Option<Written>) -> String {
        let phrase = self.check.short_text(written, PHRASE_CHARS);
        if let Some(blank) = written.filter(|it| phrase.is_empty() && it.get_ref().is_str()) {
            self.check.report(blank.span(), "this is empty; write a few words".into());
        }
        phrase.trim_end_matches('.').into()
    }

    fn phrase(&mut self, fields: &Fields, name: &str) -> String {
        let written = self.check.required(fields, name);
        self.phrase_of(written)
    }

    fn phrase_or(&mut self, fields: &Fields, name: &str, usual: &str) -> String {
        fields.get(name).map_or(usual.into(), |written| self.phrase_of(Some(written)))
    }

    fn listed<'w>(
        &mut self,
        fields: &Fields<'w>,
        name: &str,
        allowed: RangeInclusive<usize>,
    ) -> Vec<Written<'w>> {
        let written = self.check.required(fields, name);
        let items = self.check.list(written);
        let is_a_list = |it: &Written| it.get_ref().is_array();
        if let Some(list) = written.filter(is_a_list).filter(|_| !allowed.contains(&items.len())) {
            let (least, most) = allowed.into_inner();
            self.check.report(list.span(), format!("a crime has {least} to {most} {name}"));
            return vec![];
        }
        items
    }

    fn hours(&mut self, fields: &Fields) -> Vec<u32> {
        let first = self.check.count(fields.get("begins"), 24).unwrap_or(USUAL_FIRST_HOUR);
        let written = fields.get("hours");
        let count =
            written.and_then(|it| self.check.number(it)).map_or(USUAL_HOURS, |it| it as u32);
        if let Some(written) = written.filter(|_| !(LEAST_HOURS..=MOST_HOURS).contains(&count)) {
            let limits = format!("a night lasts {LEAST_HOURS} to {MOST_HOURS} hours");
            self.check.report(written.span(), limits);
            return vec![];
        }
        (first..first + count).map(|hour| hour % 24).collect()
    }

    fn place(&mut self, written: Option<Written>) -> PlaceId {
        let name = self.check.spanned(written);
        name.map_or(0, |name| self.check.place(&name, self.ground.map.places()))
    }

    /// A tile beside which someone can stand, and to which they can walk.
    fn tile(&mut self, written: Written) -> Option<Tile> {
        let Ground { map, regions, arrival } = self.ground;
        let tile = self.check.tile(written)?;
        let is_reached = stand_at(map, tile).is_some_and(|it| regions.connects(arrival, it));
        if is_reached && map.part(tile).is_some_and(|part| part.bears_things()) {
            return Some(tile);
        }
        let cure =
            "choose dry ground or furniture that can be walked up to (the column comes first)";
        self.check
            .report(written.span(), format!("nobody can be at [{}, {}]; {cure}", tile.x, tile.y));
        None
    }

    fn spot_at(&mut self, place: PlaceId, at: Option<Tile>) -> SpotId {
        let map = self.ground.map;
        let at = stand_at(map, at.unwrap_or(map.places()[place].at));
        let spot = Spot { place, at: at.unwrap_or(self.ground.arrival) };
        self.spots.iter().position(|&it| it == spot).unwrap_or_else(|| {
            self.spots.push(spot);
            self.spots.len() - 1
        })
    }

    /// The place that a field names, and the tile in `at` if there is one.
    fn spot(&mut self, fields: &Fields, name: &str) -> SpotId {
        let written = self.check.required(fields, name);
        let place = self.place(written);
        let at = fields.get("at").and_then(|at| self.tile(at));
        self.spot_at(place, at)
    }

    fn people(&mut self, written: Option<Written>) -> People {
        let cast = self.file.characters.get_ref();
        let names = self.check.texts(written);
        names.iter().filter_map(|name| self.check.member(name, cast)).collect()
    }

    fn thing(&mut self, written: Written) -> Option<KindId> {
        let name = self.check.spanned(Some(written))?;
        self.check.kind_named(&name, self.file.things.get_ref())
    }

    fn loot(&mut self, written: Written) -> Option<KindId> {
        let kind = self.thing(written)?;
        if !matches!(self.file.things.get_ref()[kind].build, Build::Small | Build::Bulky) {
            self.check
                .report(written.span(), "the loot must be a thing that can be carried".into());
        }
        Some(kind)
    }

    /// One that some nights lack, so that nothing else may depend on it.
    fn evidence(&mut self, written: Written) -> Option<KindId> {
        let kind = self.thing(written)?;
        let thing = &self.file.things.get_ref()[kind];
        if matches!(thing.build, Build::Door | Build::Container) || thing.made.is_some() {
            let fault = "exists only in some nights, so it cannot be a door, a container or made";
            self.check.report(written.span(), format!("{} {fault}", thing.name.get_ref()));
        }
        Some(kind)
    }

    fn things_left(&mut self, fields: &Fields) -> Vec<KindId> {
        let listed = self.check.list(fields.get("things"));
        listed.into_iter().filter_map(|thing| self.evidence(thing)).collect()
    }

    fn suspects(&mut self, fields: &Fields) -> Vec<Suspect> {
        let written = self.check.required(fields, "suspects");
        let entries = self.check.entries(written);
        if let Some(few) = written.filter(|it| it.get_ref().is_table() && entries.len() < 2) {
            self.check.report(few.span(), "a crime has at least 2 suspects".into());
        }
        let suspects = entries.into_iter().filter_map(|(name, motive)| {
            let who = self.check.member(&name, self.file.characters.get_ref())?;
            Some(Suspect { who, motive: self.phrase_of(Some(motive)) })
        });
        suspects.collect()
    }

    fn way(&mut self, written: Written) -> Way {
        let known = ["name", "from", "at", "fetching", "doing", "noise", "things"];
        let fields = &self.check.fields(Some(written), &known);
        let things = self.things_left(fields);
        if self.check.list(fields.get("things")).is_empty() {
            let cure = "list the tool or the mark that it leaves in `things`";
            self.check.report(
                written.span(),
                format!("nobody could tell that it was done this way; {cure}"),
            );
        }
        Way {
            name: self.phrase(fields, "name"),
            from: self.spot(fields, "from"),
            fetching: self.phrase(fields, "fetching"),
            doing: self.phrase(fields, "doing"),
            noise: self.phrase_or(fields, "noise", ""),
            things,
        }
    }

    fn cache(&mut self, written: Written) -> Cache {
        let fields = &self.check.fields(Some(written), &["place", "at", "doing", "things"]);
        let [place, at] = ["place", "at"].map(|name| self.check.required(fields, name));
        let place = self.place(place);
        let at = at.and_then(|at| self.tile(at));
        let map = self.ground.map;
        if at.is_some_and(|at| !map.is_at(at, &map.places()[place])) {
            let name = &map.places()[place].name;
            let cure = "put `at` in its building, or out of doors within 4 tiles of it";
            self.check.report(
                written.span(),
                format!("a search of {name} would not find the loot; {cure}"),
            );
        }
        Cache {
            spot: self.spot_at(place, at),
            at: at.unwrap_or(self.ground.arrival),
            doing: self.phrase(fields, "doing"),
            things: self.things_left(fields),
        }
    }

    fn sign(&mut self, written: Written) -> Sign {
        let fields = &self.check.fields(Some(written), &["name", "who", "trace"]);
        let who = self.check.required(fields, "who");
        Sign {
            name: self.phrase(fields, "name"),
            people: self.people(who),
            trace: fields.get("trace").and_then(|trace| self.evidence(trace)),
        }
    }

    fn errand(&mut self, written: Written) -> Errand {
        let known = ["place", "at", "doing", "who", "together", "secret", "roll"];
        let fields = &self.check.fields(Some(written), &known);
        let everyone = (0..self.file.characters.get_ref().len()).collect();
        Errand {
            spot: self.spot(fields, "place"),
            doing: self.phrase(fields, "doing"),
            people: fields.get("who").map_or(everyone, |who| self.people(Some(who))),
            is_together: self.check.is_set(fields, "together"),
            is_secret: self.check.is_set(fields, "secret"),
            roll: fields.get("roll").and_then(|roll| self.thing(roll)),
        }
    }
}
