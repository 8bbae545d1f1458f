//! Other times and places: a world's setting, the parts that came after the first release, and trying
//! one character out.

use serde_json::json;
use unscripted_core::hooks::PlainRules;
use unscripted_core::numbers::DEATH_TICKS;
use unscripted_core::parts::{Part, Season, Style};
use unscripted_core::protocol::{ClientMessage, HostMessage, Join, Pose, Stage};
use unscripted_core::{Clock, Definition, Host, Pace, Save, Seat, Settings, Tile};
use unscripted_quarthaven::Magic;

use crate::scene::*;

const TRAIN: &str = include_str!("../../games/night-train/game.toml");

fn set_in(setting: &str) -> Scene {
    let toml = format!("setting = {{ {setting} }}\n{}", toml_for(&field("@12")));
    Scene::of(&toml, Box::new(PlainRules), Settings::new(1))
}

#[test]
fn characters_are_told_the_season_the_weather_and_the_hour() {
    let mut scene = set_in("season = 'Winter', weather = 'snow', hour = 22");
    let prompt = scene.question("Ann").prompt;
    has(&prompt.system, "Test: It is winter. Snow is falling.\n");
    has(&prompt.user, "It is 22:0");
    has(&prompt.user, "night of day 1");
    lacks(&set_in("").question("Ann").prompt.system, "Test:");

    let guest = Definition::parse(&scene.host.world().definition().for_guests()).unwrap();
    assert_eq!(guest.map().climate().season, Some(Season::Winter));
}

#[test]
fn a_world_begins_at_any_hour_and_its_save_opens() {
    for hour in 0..=24 {
        let mut scene = set_in(&format!("hour = {hour}"));
        assert_eq!(Clock::at(scene.now()).minute_of_day(), hour % 24 * 60);
        scene.run(50);
        scene.host.checked_save("test", &(), Box::new(PlainRules)).unwrap();
    }
    let late = Definition::parse(&format!("setting.hour = 25\n{}", toml_for(&field("@1"))));
    assert_eq!(late.unwrap_err().to_string(), "line 1: an hour is from 0 to 24");
}

#[test]
fn where_the_dead_do_not_wake_they_lie_even_after_a_reload() {
    let mut scene = set_in("dead_wake = false");
    has(&scene.question("Bob").prompt.system, "Death is final.");
    scene.kill("Ann");
    scene.decide("Bob", json!({ "action": "attack", "how_far": "to_the_death", "target": "Pip" }));
    scene.run_until(900, |scene| scene.view(PIP).death.is_some());
    scene.run(2 * DEATH_TICKS);
    assert_eq!(json!(scene.view(PIP).death), json!({ "wakes_at": null, "killer": "Bob" }));

    let save = Save::read(scene.host.save("test", &()).as_bytes()).unwrap();
    let mut scene =
        Scene::around(Host::load(save, "test", Box::new(PlainRules), Settings::new(1)).unwrap());
    scene.join(PIP, "Kit");
    scene.run(2 * DEATH_TICKS);
    assert_eq!(scene.person("Ann").pose(), Pose::Dead);
}

#[test]
fn a_trial_does_not_wait_for_someone_who_is_dead_for_good() {
    let mut settings = Settings::new(1);
    settings.pace = Pace::Lively;
    let mut scene = Scene::empty(TRAIN, Box::new(PlainRules), settings);
    let mut join = Join::new("Pip");
    join.knows_things = true;
    join.knows_trials = true;
    scene.send(PIP, ClientMessage::Join(join));
    scene.lend(PIP);
    scene.kill("Henri");
    scene.send(PIP, ClientMessage::CallTrial);
    let is_hearing = |(_, message): &(Seat, HostMessage)| matches!(message, HostMessage::Inquiry(it) if it.stage == Stage::Hearing);
    scene.run_until(1500, |scene| scene.sent.iter().any(is_hearing));
}

#[test]
fn without_powers_a_world_is_plain_under_any_rules_and_its_save_opens() {
    let mut scene = Scene::of(TRAIN, Box::new(Magic::default()), Settings::new(1));
    let prompt = scene.question("Henri").prompt;
    lacks(&(prompt.system + &prompt.user), "mana");
    assert!(scene.person("Henri").traits().is_empty());
    let save = scene.host.checked_save("isle", &(), Box::new(Magic::default())).unwrap();
    let save = Save::read(save.as_bytes()).unwrap();
    Host::load(save, "isle", Box::new(Magic::default()), Settings::new(1)).unwrap();
}

#[test]
fn a_client_of_the_first_release_is_sent_only_what_that_had() {
    let greeted = |knows_later_parts| {
        let mut scene = Scene::empty(TRAIN, Box::new(PlainRules), Settings::new(1));
        let mut join = Join::new("Pip");
        join.knows_later_parts = knows_later_parts;
        scene.send(PIP, ClientMessage::Join(join));
        json!(scene.sent.iter().map(|(_, message)| message).collect::<Vec<_>>()).to_string()
    };
    let (old, new) = (greeted(false), greeted(true));
    for later in ["zzz", "LLL", "$$", "carriage", "climate", "bowler", "\"coat\"", "spectacles"] {
        has(&new, later);
        lacks(&old, later);
    }
}

#[test]
fn a_new_part_follows_the_rules_of_the_old_one_that_stands_for_it() {
    let signs: String = Part::ALL.iter().map(|part| part.sign()).collect();
    let toml = format!(
        "title = 'T'\nmap = '''\n{signs}\n{}\n'''\ncharacters = []",
        ".".repeat(signs.len())
    );
    let mut scene = Scene::empty(&toml, Box::new(PlainRules), Settings::new(1));
    scene.join(PIP, "Pip");
    let (_, HostMessage::Welcome { map, .. }) = &scene.sent[0] else { panic!("no welcome") };
    for (x, &part) in Part::ALL.iter().enumerate() {
        let tile = Tile::new(x as i32, 0);
        assert_eq!(scene.host.world().map().part(tile), Some(part), "two parts have one sign");
        let old = map.part(tile).unwrap();
        assert!(old <= Part::Dome);
        assert_eq!((old.stops_feet(), old.stops_sight()), (part.stops_feet(), part.stops_sight()));
    }
}

#[test]
fn rooms_share_a_flat_roof_or_a_carriages_and_cottages_keep_their_own() {
    let roofs = |toml: &str| {
        let drawn = Definition::parse(toml).unwrap().map().under_shared_roofs();
        drawn.buildings().iter().map(|it| (it.style, it.max.x - it.min.x + 1)).collect::<Vec<_>>()
    };
    let two_rooms = "title = 'T'\ncharacters = []\nmap = '''\n#####\n#_+_#\n#+###\n.....'''";
    assert_eq!(roofs(two_rooms), [(Style::Cottage, 3); 2]);
    assert_eq!(roofs(&two_rooms.replace('#', "K")), [(Style::Flat, 5)]);
    let cars = [14, 13, 10, 17].map(|length| (Style::Carriage, length));
    assert_eq!(roofs(TRAIN)[1..], cars);
}

#[test]
fn in_an_audition_the_player_arrives_beside_the_one_character_who_is_ever_asked() {
    let mut settings = Settings::new(1);
    settings.audition = Some("Countess Orlova".into());
    let mut scene = Scene::of(TRAIN, Box::new(PlainRules), settings);
    assert!(scene.apart("Pip", "Countess Orlova") < 1.5);
    scene.run(1200);
    assert!(!scene.asked.is_empty());
    assert_eq!(scene.questions_to("Countess Orlova").len(), scene.asked.len());
}
