//! Where the joining screen leads.

use super::*;
use crate::state::shelf::{About, Shelved};
use crate::state::venue::Venue;
use crate::state::whither::{Choice, Kind, TypedRelay};

const RELAY: &str = "wss://relay.example.org/";
const PRIVATE: &str = "0123456789abcdef";

fn venue(world: &str) -> Venue {
    Venue::new(RELAY.into(), None, world.into())
}

fn shelved(venue: Option<Venue>) -> Shelved {
    let id = venue.as_ref().map_or("alone".into(), |venue| venue.id(GAME.id));
    Shelved { id, name: String::new(), about: About::new(GAME.id, "Pip", 0, 0.0, venue) }
}

fn opened_at(fragment: &str, worlds: Vec<Shelved>) -> Whither {
    let mut whither = Whither::new(GAME.id, Address::parse(&format!("{PAGE_URL}#{fragment}")));
    whither.type_relay(TypedRelay { text: RELAY.into(), url: Some(RELAY.into()) });
    whither.list(worlds, Choice::Addressed);
    whither
}

#[test]
fn the_list_and_the_switch_follow_each_other() {
    let mut whither = opened_at("", vec![shelved(Some(venue(PRIVATE))), shelved(None)]);
    assert_eq!(whither.kind(), Kind::Known);
    assert!(whither.is_returning() && !whither.makes_a_world());

    whither.choose_kind(Kind::Alone);
    assert_eq!(whither.chosen_world().unwrap().id, "alone");
    whither.choose_kind(Kind::Private);
    assert!(whither.makes_a_world() && !whither.is_returning());
    assert!(whither.venue(secret).unwrap().is_new);
}

#[test]
fn an_address_outranks_the_last_world_played() {
    let shelf = || vec![shelved(Some(venue("public"))), shelved(None)];
    assert_eq!(opened_at("saved=alone", shelf()).chosen_world().unwrap().id, "alone");
    assert!(opened_at("saved=alone&new", shelf()).makes_a_world());
    assert!(opened_at("saved=deleted", shelf()).makes_a_world());

    let invited = opened_at(&format!("world={PRIVATE}&invite=come"), shelf());
    assert_eq!(invited.kind(), Kind::Invited);
    assert_eq!(invited.venue(secret), Ok(Venue { invite: Some("come".into()), ..venue(PRIVATE) }));
}

#[test]
fn a_link_that_was_cut_short_is_refused() {
    for fragment in ["world=0123".to_owned(), format!("world={PRIVATE}&me=abc")] {
        assert!(opened_at(&fragment, vec![]).venue(secret).unwrap_err().contains("damaged"));
    }
}

#[test]
fn ids_and_links_are_as_the_release_made_them() {
    let own =
        Venue { game: Some("it's a/b".into()), invite: Some("x y".into()), ..venue("public") };
    assert_eq!(own.id(GAME.id), "wss://relay.example.org/ws/it's%20a%2Fb/public");
    let link = own.link(&Address::parse(PAGE_URL));
    let fields = "relay=wss%3A%2F%2Frelay.example.org%2F&game=it%27s+a%2Fb&world=public&invite=x+y";
    assert_eq!(link, format!("{PAGE_URL}#{fields}"));
    assert_eq!(Address::parse(&link).game, own.game);
}

#[test]
fn a_personal_links_token_counts_for_its_world_alone() {
    let storage = Memory::default();
    let own = venue("public").token(GAME.id, &storage, secret);
    Venue { me: Some("brought".into()), ..venue(PRIVATE) }.keep_brought_token(GAME.id, &storage);
    assert_eq!(venue(PRIVATE).token(GAME.id, &storage, secret), "brought");
    assert_eq!(venue("public").token(GAME.id, &storage, secret), own);
    let elsewhere = Venue::new("wss://other.example.org/".into(), None, "public".into());
    assert_ne!(elsewhere.token(GAME.id, &storage, secret), own);
}
