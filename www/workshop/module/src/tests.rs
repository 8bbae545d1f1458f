//! Edits leave a file that reads back as it was meant, with all its comments, in its own order.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use unscripted_core::Definition;
use unscripted_core::parts::Part;

use crate::comments::comments;
use crate::easel::{Easel, swatch};
use crate::edit::edit;
use crate::outline::{locate, outlined};

const FERRY: &str = include_str!("../../../../games/ferry/game.toml");
const TRAIN: &str = include_str!("../../../../games/night-train/game.toml");
/// As people type: other spellings, an indented map, a legend, dotted keys and comments everywhere.
const TYPED: &str = r##"# My world
Title = "Yard"   # a working title
legend = { "%" = "Bush", "#" = "brick wall", "'" = "flowers" }
map = """
    ......'.
    .####.%.
    .#b_#...
    .##+#...
    ........
"""
newcomers.opening = 'Hello.' # short

places = [
  # out of doors
  { name = "the yard", at = [6, 3] },  # where it begins
  { name = "the hut", at = [3, 2] }    # no comma
]

# ---- The cast ----
[[characters]]
name = "Ann"
# Is this too plain?
about = """You live here.
# This is no comment."""
home = "hut"
look.hairColor = "Gray"

[[characters]]   # the second
name = "Bob"
about = "You visit."
[characters.opinions]
Ann = 40 # fond

# The end
"##;

#[track_caller]
fn after(text: &str, edits: Value) -> String {
    edit(text, &edits.to_string()).unwrap_or_else(|| panic!("refused: {edits}"))
}

fn rows(text: &str) -> Vec<String> {
    serde_json::from_value(outlined(text)["map"].take()).unwrap()
}

fn sorted_comments(text: &str) -> Vec<&str> {
    let mut all = comments(text);
    all.sort_unstable();
    all
}

/// Something that an author does. Positions are taken round whatever there is by then.
#[derive(Clone, Debug)]
enum Move {
    Write(Index, &'static str, Value),
    Clear(Index, &'static str),
    Add(&'static str, Value),
    Brush(Part, Vec<[Index; 2]>),
    Rectangle(Part, [[Index; 2]; 2]),
    Fill(Part, [Index; 2]),
    Room([[Index; 2]; 2]),
    Resize([usize; 2]),
}

/// A `*` stands for one of the list before it.
const FIELDS: [&str; 12] = [
    "title",
    "lore",
    "setting.hour",
    "newcomers.opening",
    "newcomers.roles",
    "characters.*.about",
    "characters.*.voice",
    "characters.*.look.hair_colour",
    "characters.*.look.hat",
    "places.*.at",
    "places.*.style",
    "crime.sentence",
];

fn moves() -> impl Strategy<Value = Move> {
    let text = "[a-zё静 \"'\\\\#=\\[\\]{}\n\t\u{1}]{0,12}";
    let value = prop_oneof![
        text.prop_map(Value::from),
        (-200..200).prop_map(Value::from),
        any::<bool>().prop_map(Value::from),
        prop::collection::vec(text, 0..3).prop_map(Value::from),
    ];
    let item = (text, text).prop_map(|(name, about)| json!({ "name": name, "about": about }));
    let field = || (any::<Index>(), select(&FIELDS[..]));
    let part = || select(Part::ALL);
    prop_oneof![
        4 => (field(), value).prop_map(|((at, field), value)| Move::Write(at, field, value)),
        2 => field().prop_map(|(at, field)| Move::Clear(at, field)),
        2 => (select(&["places", "characters", "things", "crime.signs"][..]), item)
            .prop_map(|(list, item)| Move::Add(list, item)),
        1 => (part(), any::<Vec<[Index; 2]>>()).prop_map(|(part, tiles)| Move::Brush(part, tiles)),
        1 => (part(), any::<[[Index; 2]; 2]>()).prop_map(|(part, ends)| Move::Rectangle(part, ends)),
        1 => (part(), any::<[Index; 2]>()).prop_map(|(part, tile)| Move::Fill(part, tile)),
        1 => any::<[[Index; 2]; 2]>().prop_map(Move::Room),
        1 => [1..30_usize, 1..30].prop_map(Move::Resize),
    ]
}

fn path_to(model: &Value, field: &str, at: Index) -> Vec<Value> {
    let list = field.split('.').next().unwrap();
    let step = |step| match step {
        "*" => json!(at.index(model[list].as_array().unwrap().len())),
        name => json!(name),
    };
    field.split('.').map(step).collect()
}

fn slot<'a>(model: &'a mut Value, path: &[Value]) -> &'a mut Value {
    path.iter().fold(model, |value, step| match step.as_str() {
        Some(name) => &mut value[name],
        None => &mut value[step.as_u64().unwrap() as usize],
    })
}

/// Takes out each null, and each table that is then empty.
fn prune(value: &mut Value) {
    match value {
        Value::Object(fields) => fields.retain(|_, inner| {
            prune(inner);
            !inner.is_null() && *inner != json!({})
        }),
        Value::Array(items) => items.iter_mut().for_each(prune),
        _ => {}
    }
}

/// Makes a move on plain data, and gives the edit that should do the same to the text.
fn make(model: &mut Value, next: Move) -> Value {
    let mut map: Vec<Vec<char>> = model["map"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it.as_str().unwrap().chars().collect())
        .collect();
    let size = [map[0].len(), map.len()];
    let tile = |[x, y]: [Index; 2]| [x.index(size[0]), y.index(size[1])];
    let mut cover = |[from, to]: [[usize; 2]; 2], sign| {
        for row in &mut map[from[1].min(to[1])..=from[1].max(to[1])] {
            row[from[0].min(to[0])..=from[0].max(to[0])].fill(sign);
        }
    };
    let edit = match next {
        Move::Write(at, field, value) => {
            let path = path_to(model, field, at);
            *slot(model, &path) = value.clone();
            json!({ "set": [path, value] })
        }
        Move::Clear(at, field) => {
            let path = path_to(model, field, at);
            *slot(model, &path) = Value::Null;
            json!({ "set": [path, null] })
        }
        Move::Add(list, item) => {
            let path: Vec<Value> = list.split('.').map(Value::from).collect();
            let items = slot(model, &path);
            *items = items.as_array().into_iter().flatten().chain([&item]).cloned().collect();
            json!({ "add": [path, item] })
        }
        Move::Brush(part, tiles) => {
            let tiles: Vec<_> = tiles.into_iter().map(tile).collect();
            tiles.iter().for_each(|&it| cover([it, it], part.sign()));
            json!({ "paint": { "tool": "tiles", "part": part, "tiles": tiles } })
        }
        Move::Rectangle(part, ends) => {
            let [from, to] = ends.map(tile);
            cover([from, to], part.sign());
            json!({ "paint": { "tool": "rectangle", "part": part, "from": from, "to": to } })
        }
        Move::Room(ends) => {
            let [from, to] = ends.map(tile);
            cover([from, to], UNTOLD);
            let room =
                json!({ "tool": "room", "wall": "wall", "floor": "floor", "from": from, "to": to });
            json!({ "paint": room })
        }
        Move::Fill(part, at) => {
            let [x, y] = tile(at);
            let old = map[y][x];
            map.iter_mut().flatten().filter(|it| **it == old).for_each(|it| *it = UNTOLD);
            map[y][x] = part.sign();
            json!({ "paint": { "tool": "fill", "part": part, "from": [x, y] } })
        }
        Move::Resize([width, height]) => {
            map.resize(height, vec![]);
            map.iter_mut().for_each(|row| row.resize(width, UNTOLD));
            json!({ "resize": [width, height] })
        }
    };
    model["map"] = map.into_iter().map(String::from_iter).collect();
    prune(model);
    edit
}

/// A tile that the model does not foretell.
const UNTOLD: char = '¿';

/// The keys of each table that both have come in one order.
fn keeps_order(was: &Value, is: &Value) -> bool {
    match (was, is) {
        (Value::Object(was), Value::Object(is)) => {
            let kept = || was.keys().filter(|key| is.contains_key(*key));
            kept().eq(is.keys().filter(|key| was.contains_key(*key)))
                && kept().all(|key| keeps_order(&was[key], &is[key]))
        }
        (Value::Array(was), Value::Array(is)) => was.iter().zip(is).all(|(a, b)| keeps_order(a, b)),
        _ => true,
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(21),
        failure_persistence: None,
        ..ProptestConfig::with_cases(120)
    })]

    #[test]
    fn any_run_of_edits_leaves_a_file_that_reads_back_the_same(
        first in select(&[TYPED, TYPED, FERRY][..]),
        moves in prop::collection::vec(moves(), 1..16),
    ) {
        let mut text = first.to_owned();
        for next in moves {
            let was = outlined(&text);
            let mut model = was.clone();
            text = after(&text, json!([make(&mut model, next)]));
            let mut read = outlined(&text);
            prop_assert!(keeps_order(&was, &read), "{text}");

            let (meant, painted) = (model["map"].take(), rows(&text));
            prop_assert_eq!(meant.as_array().unwrap().len(), painted.len());
            for (meant, row) in meant.as_array().unwrap().iter().map(|it| it.as_str().unwrap()).zip(&painted) {
                prop_assert_eq!(meant.chars().count(), row.len());
                prop_assert!(meant.chars().zip(row.chars()).all(|(a, b)| a == UNTOLD || a == b), "{text}");
            }
            // Painting a plain wall adds a sign for it, since the legend has taken the usual one.
            for data in [&mut model, &mut read] {
                data["map"] = Value::Null;
                data["legend"] = Value::Null;
            }
            prop_assert_eq!(&read, &model, "{}", text);
            prop_assert_eq!(sorted_comments(&text), sorted_comments(first));
            prop_assert_eq!(&after(&text, json!([])), &text);

            // The engine reads the map that the painter shows.
            let map: String = text.parse::<toml_edit::DocumentMut>().unwrap().iter()
                .filter(|(key, _)| ["map", "legend"].contains(key))
                .map(|(key, value)| format!("{key} = {}\n", value.as_value().unwrap().clone().decorated("", "")))
                .collect();
            match Definition::parse(&format!("{map}title = 'T'\ncharacters = []")) {
                Ok(definition) => prop_assert_eq!(&json!(definition.map())["rows"], &json!(painted)),
                Err(error) => prop_assert!(error.to_string().contains("the middle"), "{error}"),
            }
        }
    }
}

#[test]
fn an_edit_changes_its_own_line_and_no_other() {
    let changed = |edits| {
        let text = after(TYPED, edits);
        let new = text.lines().filter(|line| !TYPED.lines().any(|old| old == *line));
        new.map(String::from).collect::<Vec<_>>()
    };
    assert_eq!(
        changed(json!([{ "set": [["title"], "Deck"] }])),
        ["Title = \"Deck\"   # a working title"]
    );
    assert_eq!(
        changed(json!([{ "set": [["characters", 0, "look", "hair_colour"], "red"] }])),
        ["look.hairColor = \"red\""]
    );
    assert_eq!(
        changed(json!([{ "set": [["characters", 1, "opinions"], { "Ann": -5 }] }])),
        ["Ann = -5 # fond"]
    );
    assert_eq!(
        changed(json!([{ "add": [["places"], { "name": "the gate", "at": [0, 0] }] }])),
        [
            "  { name = \"the hut\", at = [3, 2] },    # no comma",
            "  { name = \"the gate\", at = [0, 0] },"
        ]
    );
}

#[test]
fn new_names_for_everything_leave_the_same_case() {
    let mut text = TRAIN.to_owned();
    let outline = outlined(TRAIN);
    for list in ["places", "characters", "things"] {
        for position in 0..outline[list].as_array().unwrap().len() {
            let name = format!("Zoë {list} {position}");
            text = after(&text, json!([{ "set": [[list, position, "name"], name] }]));
        }
    }
    let [was, is] = [TRAIN, &text].map(|it| Definition::parse(it).unwrap().solve_case(3).unwrap());
    let culprit = was.accounts.iter().position(|(name, _)| *name == was.culprit).unwrap();
    assert_eq!(is.culprit, format!("Zoë characters {culprit}"));
    assert_eq!((is.way, is.reasoning.len()), (was.way, was.reasoning.len()));
}

#[test]
fn whoever_is_removed_is_named_nowhere_and_the_comments_above_them_stay() {
    let text = after(TYPED, json!([{ "set": [["characters", 0], null] }]));
    assert!(!text.contains("Ann") && text.contains("# ---- The cast ----"), "{text}");
    assert_eq!(sorted_comments(&text), sorted_comments(TYPED));
    assert_eq!(Definition::parse(&text).unwrap().warnings(), []);
}

#[test]
fn a_room_gets_a_door_to_the_south_or_into_the_room_that_it_joins() {
    let blank = format!("map = '''\n{}'''", ".........\n".repeat(6));
    let room = |from, to| json!({ "paint": { "tool": "room", "wall": "brick_wall", "floor": "tiled_floor", "from": from, "to": to } });
    let text = after(&blank, json!([room([4, 4], [0, 0]), room([4, 0], [8, 4])]));
    assert_eq!(
        rows(&text),
        ["KKKKKKKKK", "K///K///K", "K///+///K", "K///K///K", "KK+KKKKKK", "........."]
    );
    let filled =
        after(&text, json!([{ "paint": { "tool": "fill", "part": "rug", "from": [1, 1] } }]));
    assert_eq!(rows(&filled)[2], "Krrr+///K");
}

#[test]
fn a_file_of_another_shape_is_left_alone() {
    let refused = |text, edits: Value| edit(text, &edits.to_string()).is_none();
    assert!(refused("title = ", json!([{ "set": [["title"], "A"] }])));
    assert!(refused("setting = 3", json!([{ "set": [["setting", "hour"], 3] }])));
    assert!(refused("places = []", json!([{ "set": [["places", 2, "at"], [1, 1]] }])));
    assert!(refused("map = '..\u{e9}'", json!([{ "resize": [3, 3] }])));
}

#[test]
fn a_line_leads_to_its_field() {
    let line_of = |part| 1 + TYPED.lines().position(|line| line.contains(part)).unwrap();
    assert_eq!(locate(TYPED, line_of("hairColor")), r#"["characters",0,"look","hair_colour"]"#);
    assert_eq!(locate(TYPED, line_of("the hut")), r#"["places",1]"#);
    assert_eq!(locate(TYPED, line_of("#b_#")), r#"["map"]"#);
    assert_eq!(locate(TYPED, 999), "[]");
}

#[test]
fn every_part_has_a_swatch_of_its_own() {
    // These look like water, but for what shimmers over them in play.
    let parts = Part::ALL.iter().filter(|part| !matches!(part, Part::Pool | Part::Dome));
    let swatches: Vec<_> = parts.map(|part| (part, swatch(part.sign()).unwrap().rgba)).collect();
    for (part, rgba) in &swatches {
        assert!(rgba.chunks(4).filter(|pixel| pixel[3] > 0).count() > 40, "{part:?}");
        assert_eq!(swatches.iter().find(|(_, other)| other == rgba).unwrap().0, *part);
    }
}

#[test]
fn a_building_of_any_style_and_the_least_size_can_be_painted() {
    let mut pictures = vec![];
    for style in unscripted_core::parts::Style::ALL {
        for rows in
            [json!(["_"]), json!(["###", "#_+", "#o#"]), json!(["#o#####", "#_____#", "##+####"])]
        {
            let at = if rows[0] == "_" { 0 } else { 1 };
            let map =
                json!({ "rows": rows, "places": [{ "name": "", "at": [at, at], "style": style }] });
            pictures.push(Easel::of(&map.to_string(), true).unwrap().chunk(0, 0).rgba);
        }
    }
    let [flat, carriage, locomotive] =
        [7, 4, 1].map(|from_end| &pictures[pictures.len() - from_end]);
    assert!(flat != carriage && carriage != locomotive && *flat != pictures[2]);
}
