//! The form that chooses a model.

use unscripted_endpoint::Catalogue;

use super::*;
use crate::state::model::{Field, Listing, Progress, Route};

const HOME: &str = "http://localhost:11434/v1";
const HOSTED: &str = "https://models.example.org/v1";

fn on_route(route: Route, settings: &Settings) -> Setup {
    let mut setup = Setup::new(settings, true);
    setup.choose_route(route, settings);
    setup
}

#[test]
fn nothing_given_for_one_server_follows_the_address_to_another() {
    let settings = Settings::default();
    let mut setup = on_route(Route::Server, &settings);
    setup.type_server_url(HOSTED.into(), &settings);
    setup.server.type_key("sk-hosted".into());
    setup.server.type_model("large".into(), &settings);
    setup.server.type_price("1".into(), "2".into());
    setup.remembers_key = true;

    setup.type_server_url(HOME.into(), &settings);
    let own = &setup.server;
    assert_eq!([own.key(), own.model(), &own.price().input], [""; 3]);
    assert!(!setup.remembers_key && own.is_free && own.is_slow);
    assert_eq!(own.preset, "ollama");
}

#[test]
fn what_was_stored_for_a_server_comes_back_with_its_address() {
    let mut settings = Settings::default();
    let mut setup = on_route(Route::Server, &settings);
    setup.type_server_url(HOSTED.into(), &settings);
    setup.server.type_model("large".into(), &settings);
    setup.server.type_price("$1,5".into(), "2".into());
    let (endpoint, _) = setup.named_model().unwrap();
    setup.remember(&endpoint, &mut settings);
    settings.keys.insert(HOSTED.into(), "sk-hosted".into());

    let next_visit = Setup::new(&settings, true);
    let own = &next_visit.server;
    assert_eq!([own.key(), own.model(), &own.price().input], ["sk-hosted", "large", "1.50"]);
    assert_eq!(next_visit.key_to_keep().as_deref(), Some("sk-hosted"));
    assert_eq!(Setup::new(&settings, false).key_to_keep(), None, "not over plain HTTP");
}

#[test]
fn a_list_that_comes_after_the_address_has_changed_is_dropped() {
    let settings = Settings::default();
    let mut setup = on_route(Route::Server, &settings);
    let listing = |server| {
        Ok(Listing { server, catalogue: Catalogue::read(&json!({ "data": [{ "id": "small" }] })) })
    };
    setup.type_server_url(HOME.into(), &settings);
    let server = setup.server.start_listing().unwrap();
    setup.type_server_url(HOSTED.into(), &settings);
    setup.server.finish_listing(HOME, listing(server.clone()), &settings).unwrap();
    assert_eq!(setup.server.model(), "");

    setup.type_server_url(HOME.into(), &settings);
    setup.server.finish_listing(HOME, listing(server), &settings).unwrap();
    assert_eq!(setup.server.model(), "small");
}

#[test]
fn an_unclear_amount_is_refused_unless_its_field_is_out_of_sight() {
    let settings = Settings::default();
    let mut setup = on_route(Route::OpenRouter, &settings);
    setup.limits.usd = " $0,50 ".into();
    setup.limits.for_others_usd = "1,000".into();
    let alone = setup.named_limits(&settings, false).unwrap();
    assert_eq!(alone, Limits { usd: 0.5, ..Limits::default() });
    assert_eq!(setup.named_limits(&settings, true).unwrap_err().field, Field::ForOthers);
}

#[test]
fn a_tab_model_counts_once_it_is_on_its_way_and_a_cancelled_load_is_not_heard_from() {
    let mut setup = on_route(Route::Tab, &Settings::default());
    assert_eq!(setup.named_model().err().unwrap().field, Field::TabLoad);
    let (_, turn) = setup.tab.start_loading().unwrap();
    assert!(setup.named_model().is_ok());

    setup.tab.give_up_chosen();
    setup.tab.reach(turn, Progress::Ready);
    assert_eq!(*setup.tab.progress(), Progress::Idle);
}

#[test]
fn a_shared_world_gets_no_model_without_the_players_consent() {
    let mut state = Tab::open(Rc::default()).state;
    state.whither.choose_kind(whither::Kind::Public);
    state.setup.openrouter.type_key("sk-or-v1-0123456789abcdef".into());
    assert_eq!(state.finish_check(Occasion::Joining, Ok(()), ""), Err(Field::Agree));
    assert!(state.lending.endpoint().is_none() && state.notices.joining.error.starts_with("Tick"));

    state.set_agrees_to_pay(true);
    assert_eq!(state.finish_check(Occasion::Joining, Ok(()), ""), Ok(()));
    assert!(state.lending.endpoint().is_some() && state.notices.joining.error.is_empty());
}
