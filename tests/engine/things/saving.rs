//! Things through a save, and through a player's leaving.

use serde_json::Value;
use unscripted_core::{Host, Save, SaveError};

use super::*;

fn load(save: &Value) -> Result<Host, SaveError> {
    let mut settings = Settings::new(2);
    settings.trace = true;
    Host::load(Save::read(save.to_string().as_bytes())?, "yard", Box::new(PlainRules), settings)
}

fn save(host: &Host) -> Value {
    serde_json::from_str(&host.save("yard", &())).unwrap()
}

/// Pip has stolen and forced, and Bob is on his way to the ledger.
fn played() -> Scene {
    let mut scene = yard();
    scene.does(Handling::Take, "the lamp");
    scene.does(Handling::Force, "the chest");
    scene.tell("Bob", "Fetch it.", json!({ "action": "take", "thing": "the ledger" }));
    scene.run(3);
    scene
}

#[test]
fn a_world_is_loaded_with_every_thing_lock_and_errand_as_it_was() {
    let saved = save(&played().host);
    let mut scene = Scene::around(load(&saved).unwrap());
    assert_eq!(save(&scene.host)["world"]["things"], saved["world"]["things"]);
    come_in(&mut scene, PIP, Join::new("Pip"));
    scene.run(200);
    assert_eq!(["the lamp", "a coin"].map(|it| scene.carries("Pip", it)), [1, 5]);
    assert_eq!(scene.seen("the lamp").unwrap().owner, Some(Owner::Other("Cyd".into())));
    assert_eq!(scene.seen("the chest").unwrap().lock, Some(Lock::Broken));
    assert_eq!(scene.carries("Bob", "the ledger"), 1);
}

#[test]
fn a_save_whose_things_were_edited_into_nonsense_is_refused_with_the_cause() {
    let saved = save(&played().host);
    let first = &saved["world"]["things"]["heaps"][0];
    for (path, value, cause) in [
        ("/heaps/1/id", first["id"].clone(), "two things have the same id"),
        ("/heaps/1", first.clone(), "two heaps of one kind are in one spot"),
        ("/heaps/0/kind", json!(99), "a thing is of an unknown kind"),
        ("/heaps/0/count", json!(0), "a thing has an impossible count"),
        ("/heaps/0/count", json!(u32::MAX), "a thing has an impossible count"),
        (
            "/heaps/0/holder",
            json!({ "thing": first["id"] }),
            "a thing is somewhere that it cannot be",
        ),
        ("/heaps/0/holder", json!({ "person": 999 }), "a thing is somewhere that it cannot be"),
        ("/heaps", json!([]), "a door, container or other fixed thing is missing"),
        ("/locks", json!({}), "the locks are not the definition's"),
    ] {
        let mut edited = saved.clone();
        *edited["world"]["things"].pointer_mut(path).unwrap() = value;
        assert_eq!(load(&edited).err(), Some(SaveError::Impossible(cause.into())), "{path}");
    }
}
