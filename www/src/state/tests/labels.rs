//! Where names and bubbles go.

use super::*;
use crate::state::layout::{Area, Body, Name, Page, Speech, lay_out};

const MENU: Area = Area { corner: [0.0, 0.0], size: [800.0, 90.0] };

fn body([x, y]: [f32; 2]) -> Body {
    Body { head: [x, y], feet: [x, y + 46.0] }
}

fn page(plates: &[Area]) -> Page {
    Page { size: [800.0, 600.0], plates: plates.into(), player: None }
}

fn names(heads: &[[f32; 2]]) -> Vec<Name> {
    let name = |(id, &head)| Name {
        who: person(id),
        body: body(head),
        width: 40.0,
        has_health_bar: false,
        note_width: 120.0,
        is_note_needed: false,
    };
    (0..).zip(heads).map(name).collect()
}

fn speech(head: [f32; 2]) -> Speech {
    Speech { body: body(head), size: [200.0, 40.0], goes_under: false }
}

#[test]
fn bubbles_make_way_for_each_other_and_stay_on_the_page() {
    let speeches = [400.0, 410.0, 10.0].map(|x| speech([x, 300.0]));
    let placed = lay_out(&page(&[]), &[], &speeches).bubbles;
    let corners: Vec<_> = placed.iter().map(|place| place.area.corner).collect();
    assert_eq!(corners, [[300.0, 234.0], [310.0, 188.0], [6.0, 234.0]]);
    assert_eq!(placed[1].tail_length, 53.0);
}

#[test]
fn with_room_for_only_one_bubble_it_is_better_to_be_under_the_menu_than_on_each_other() {
    let small = Page { size: [220.0, 160.0], ..page(&[MENU]) };
    let placed = lay_out(&small, &[], &[speech([100.0, 120.0]), speech([100.0, 120.0])]).bubbles;
    assert!(!placed[0].area.covers(&placed[1].area));
}

#[test]
fn what_people_are_busy_with_is_shown_only_where_it_covers_nothing() {
    let shown = |names: &[Name]| -> Vec<bool> {
        lay_out(&page(&[]), names, &[]).names.iter().map(|name| name.shows_note).collect()
    };
    assert_eq!(shown(&names(&[[100.0, 99.0], [190.0, 99.0], [400.0, 99.0]])), [true, false, true]);
    let mut under_a_name = names(&[[100.0, 120.0], [130.0, 100.0]]);
    assert!(!shown(&under_a_name)[0]);
    under_a_name[0].is_note_needed = true;
    assert!(shown(&under_a_name)[0]);
    let far_apart: Vec<_> = (0..9).map(|index| [100.0, 50.0 + index as f32 * 60.0]).collect();
    assert_eq!(shown(&names(&far_apart)).iter().filter(|&&is_shown| is_shown).count(), 5);
}

#[test]
fn whoever_stands_in_front_of_the_player_is_named_under_their_feet() {
    let page = Page { player: Some(body([400.0, 250.0])), ..page(&[]) };
    let placed = &lay_out(&page, &names(&[[400.0, 282.0]]), &[]).names[0];
    assert!(placed.is_shown && placed.area.foot() == [400.0, 347.0]);
}

#[test]
fn in_any_crowd_nothing_that_is_shown_covers_another_label_a_plate_or_the_player() {
    let mut seed = 20_u32;
    let mut draw = |most: u32| {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        ((seed >> 16) % most) as f32
    };
    let log = Area { corner: [6.0, 370.0], size: [300.0, 220.0] };
    let page = Page { player: Some(body([400.0, 250.0])), ..page(&[MENU, log]) };
    let mut names_shown = 0;
    for _ in 0..300 {
        let heads: Vec<_> = (0..12).map(|_| [250.0 + draw(300), 110.0 + draw(300)]).collect();
        let mut names = names(&heads);
        names[0].is_note_needed = true;
        let speeches: Vec<_> = heads[..4].iter().copied().map(speech).collect();
        let layout = lay_out(&page, &names, &speeches);

        let shown = layout.names.iter().filter(|name| name.is_shown);
        let mut areas: Vec<Area> = shown.map(|name| name.area).collect();
        names_shown += areas.len();
        areas.extend(layout.bubbles.iter().map(|bubble| bubble.area));
        areas.extend([MENU, log, body([400.0, 250.0]).area()]);
        for (index, area) in areas.iter().enumerate() {
            assert!(areas[..index].iter().all(|other| !other.covers(area)), "{heads:?}");
        }
    }
    assert!(names_shown > 300 * 11, "only {names_shown} names were shown");
}
