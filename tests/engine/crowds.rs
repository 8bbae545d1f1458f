//! A crowd's save stays in proportion, and a crowd of visitors makes nobody who matters forgotten.

use serde_json::{Value, json};
use unscripted_core::hooks::PlainRules;
use unscripted_core::protocol::{Capacity, ClientMessage, Join};
use unscripted_core::{Host, Save, Seat, Settings};

use crate::scene::*;

/// So many characters, all in sight of each other.
fn throng(count: usize) -> Scene {
    let map = format!("{}\n", ".".repeat(20)).repeat(20);
    let cast: String =
        (0..count).map(|number| format!("{{ name = 'N{number}', about = 'Plain.' }},")).collect();
    let toml = format!(
        "title = 'Throng'\nmap = '''\n{map}'''\nplaces = [{{ name = 'the green', at = [10, 10] }}]\ncharacters = [{cast}]"
    );
    let mut scene = Scene::empty(&toml, Box::new(PlainRules), Settings::new(1));
    scene.join(PIP, "Pip");
    scene.run(12);
    scene
}

fn load(save: &str) -> Host {
    let save = Save::read(save.as_bytes()).unwrap();
    Host::load(save, "oakhollow", Box::new(PlainRules), Settings::new(1)).unwrap()
}

#[test]
fn a_save_grows_in_proportion_to_its_people() {
    let [few, many] = [100, 400].map(|count| throng(count).host.save("oakhollow", &()).len());
    assert!(many < few * 5, "{few} bytes for 100, and {many} for 400");
}

#[test]
fn a_brawl_leaves_each_onlooker_with_only_so_many_opinions() {
    let mut scene = throng(120);
    scene.answers = false;
    let mut mind = Capacity::HOSTED;
    mind.calls_per_minute = 120;
    scene.send(PIP, ClientMessage::Lend { mind: Some(mind) });
    for _ in 0..9000 {
        scene.run(1);
        for asked in std::mem::take(&mut scene.asked) {
            let target = format!("N{}", (asked.tick + 1) % 120);
            scene.reply(&asked, json!({ "action": "attack", "target": target }));
        }
    }
    let save: Value = serde_json::from_str(&scene.host.save("oakhollow", &())).unwrap();
    let people = save["world"]["people"].as_array().unwrap().iter();
    let most = people.map(|person| person["opinions"].as_object().unwrap().len()).max().unwrap();
    // The few over 48 are the ties that each began with.
    assert!((48..60).contains(&most), "{most}");
}

/// The first release had each of them watch and remember all the others, and wrote saves of 73 MB.
#[test]
fn a_crowd_as_the_first_release_saved_it_opens_and_is_saved_small() {
    let mut save: Value = serde_json::from_str(include_str!("saves/1-oakhollow.json")).unwrap();
    let crowd = save["world"]["crowd"]["people"].as_object_mut().unwrap();
    let model = crowd.values().find(|person| person["mind"].is_object()).unwrap().clone();
    for id in 1..=400 {
        let mut person = model.clone();
        person["id"] = json!(id);
        person["met"] = (1..=400).collect();
        person["mind"]["watching"] = (1..=400).map(|other| json!([other, "at work"])).collect();
        crowd.insert(id.to_string(), person);
    }
    let large = save.to_string();
    let host = load(&(large.clone() + &" ".repeat(70 << 20)));
    assert!(host.world().people().count() > 400);
    let again = host.save("oakhollow", &()).len();
    assert!(again < large.len() * 2 / 3, "{again} bytes, and {} at first", large.len());
}

#[test]
fn a_save_that_could_not_be_read_back_is_not_given() {
    let host = throng(1).host;
    let save = |notes: &str| host.checked_save("oakhollow", &notes, Box::new(PlainRules));
    load(&save("short").unwrap());
    let refusal = save(&"a".repeat(Save::BYTES)).map(|save| save.len());
    assert!(matches!(refusal, Err(unscripted_core::SaveError::TooLarge)));
}

fn visit(scene: &mut Scene, name: &str, seconds: u32) {
    let (seat, mut join) = (Seat(1), Join::new(name));
    join.token = Some(name.into());
    scene.send(seat, ClientMessage::Join(join));
    for _ in 0..seconds {
        scene.send(seat, ClientMessage::Typing { on: true });
        scene.run(10);
    }
    scene.host.leave(seat);
}

#[test]
fn of_those_who_are_away_whoever_played_least_is_forgotten_first() {
    let mut scene = Scene::new(&field("@"));
    visit(&mut scene, "Regular", 30);
    visit(&mut scene, "Passer", 0);
    (0..300).for_each(|number| visit(&mut scene, &format!("Visitor {number}"), 1));
    let away: Vec<&str> = scene.host.world().absent().map(|person| person.name()).collect();
    assert_eq!(away.len(), 200);
    assert!(away.contains(&"Regular") && away.contains(&"Visitor 299"));
    assert!(!away.contains(&"Passer"));
}
