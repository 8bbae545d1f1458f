//! The few things that the page does to its document. Text only ever goes in as text.

use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsCast;
use web_sys::{
    Document, Element, Event, HtmlElement, HtmlInputElement, HtmlSelectElement, NodeList,
    Performance, UiEvent, Window,
};

// Each look-up crosses into JavaScript.
thread_local! {
    static WINDOW: Window = web_sys::window().expect("the game runs in a page");
    static DOCUMENT: Document = window().document().expect("the game runs in a page");
    static CLOCK: Performance = window().performance().expect("the game runs in a page");
}

/// The browser's window.
pub fn window() -> Window {
    WINDOW.with(Window::clone)
}

pub(crate) fn document() -> Document {
    DOCUMENT.with(Document::clone)
}

/// Seconds since the page opened.
pub(crate) fn now_s() -> f64 {
    CLOCK.with(Performance::now) / 1000.0
}

/// An element of the page's template.
pub fn by_id<T: JsCast>(id: &str) -> T {
    element(id).unchecked_into()
}

/// The same, when its kind does not matter.
pub fn element(id: &str) -> HtmlElement {
    let found = document().get_element_by_id(id);
    found.unwrap_or_else(|| panic!("the page has no #{id}")).unchecked_into()
}

/// Every element that fits a selector.
pub(crate) fn all(selector: &str) -> Vec<HtmlElement> {
    elements(document().query_selector_all(selector).expect("a valid selector"))
}

pub(crate) fn all_within(parent: &Element, selector: &str) -> Vec<HtmlElement> {
    elements(parent.query_selector_all(selector).expect("a valid selector"))
}

fn elements(found: NodeList) -> Vec<HtmlElement> {
    (0..found.length()).filter_map(|index| found.get(index)).map(JsCast::unchecked_into).collect()
}

/// Appends a new element.
pub fn add(parent: &Element, tag: &str, class: &str, text: &str) -> HtmlElement {
    let child = document().create_element(tag).expect("a valid tag");
    if !class.is_empty() {
        child.set_class_name(class);
    }
    child.set_text_content(Some(text));
    _ = parent.append_child(&child);
    child.unchecked_into()
}

pub(crate) fn add_option(menu: &Element, value: &str, text: &str) {
    set(&add(menu, "option", "", text), "value", value);
}

/// Appends an SVG element.
pub(crate) fn add_shape(parent: &Element, tag: &str, class: &str) -> Element {
    let shape =
        document().create_element_ns(parent.namespace_uri().as_deref(), tag).expect("a valid tag");
    set(&shape, "class", class);
    _ = parent.append_child(&shape);
    shape
}

pub(crate) fn clear(parent: &Element) {
    parent.set_text_content(None);
}

/// Writes a list anew, and gives the focus back to the control with the same `data-who`.
pub(crate) fn refill(list: &Element, fill: impl FnOnce()) {
    let focused = document().active_element().filter(|control| list.contains(Some(control)));
    let who = focused.and_then(|control| control.get_attribute("data-who"));
    clear(list);
    fill();
    if let Some(who) = who
        && let Ok(Some(control)) = list.query_selector(&format!("[data-who={}]", to_json(who)))
    {
        focus(control.unchecked_ref());
    }
}

/// Leaves unchanged text alone, so that a selection survives and a screen reader is not told twice.
pub fn write(element: &Element, text: &str) {
    if element.text_content().as_deref() != Some(text) {
        element.set_text_content(Some(text));
    }
}

/// Leaves an unchanged value alone, so that the caret stays where it is.
pub(crate) fn fill(field: &HtmlInputElement, value: &str) {
    if field.value() != value {
        field.set_value(value);
    }
}

/// Leaves an unchanged choice alone, so that an open menu is not disturbed.
pub(crate) fn choose(menu: &HtmlSelectElement, value: &str) {
    if menu.value() != value {
        menu.set_value(value);
    }
}

pub(crate) fn show(element: &HtmlElement, is_shown: bool) {
    if element.hidden() == is_shown {
        element.set_hidden(!is_shown);
    }
}

pub(crate) fn enable(control: &Element, is_enabled: bool) {
    _ = control.toggle_attribute_with_force("disabled", !is_enabled);
}

/// Sets an attribute, if that changes it: even the same value can cost a layout.
pub fn set(element: &Element, name: &str, value: &str) {
    if element.get_attribute(name).as_deref() != Some(value) {
        _ = element.set_attribute(name, value);
    }
}

/// Gives or takes a class.
pub fn mark(element: &Element, class: &str, on: bool) {
    _ = element.class_list().toggle_with_force(class, on);
}

/// Sets one style property.
pub fn style(element: &HtmlElement, property: &str, value: &str) {
    _ = element.style().set_property(property, value);
}

/// Fills a bar, and writes its number on it.
pub fn gauge(bar: &HtmlElement, value: u32, full: u32) {
    write(bar, &value.to_string());
    set(bar, "aria-valuenow", &value.to_string());
    style(bar, "--share", &format!("{}%", value * 100 / full));
}

pub(crate) fn focus(element: &HtmlElement) {
    _ = element.focus();
}

/// Whether the focus is on an element, or within it.
pub(crate) fn has_focus(element: &Element) -> bool {
    document().active_element().is_some_and(|focused| element.contains(Some(&focused)))
}

/// Gives whether anything fitted the selector.
pub(crate) fn focus_within(parent: &Element, selector: &str) -> bool {
    let found = parent.query_selector(selector).ok().flatten();
    found.map(|control| focus(control.unchecked_ref())).is_some()
}

/// Goes round those of the visible controls that fit a selector.
pub(crate) fn move_focus(parent: &Element, selector: &str, step: i32) {
    let mut all = all_within(parent, selector);
    all.retain(|control| control.offset_width() > 0);
    let place = all.iter().position(|control| has_focus(control));
    let next = place.map_or(0, |place| (place as i32 + step).rem_euclid(all.len() as i32));
    if let Some(control) = all.get(next as usize) {
        focus(control);
    }
}

pub(crate) fn blur(element: &HtmlElement) {
    _ = element.blur();
}

pub(crate) fn scroll_to_end(list: &Element) {
    list.set_scroll_top(list.scroll_height());
}

pub(crate) fn scroll_into_view(element: &Element) {
    element.scroll_into_view_with_bool(false);
}

/// Takes the player to a field that needs mending.
pub(crate) fn point_at(field: &HtmlElement) {
    focus(field);
    scroll_into_view(field);
}

/// The element that an event happened in, if it fits a selector.
pub(crate) fn target_within(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// A `data-` attribute of the button or box that was used, within a list of them.
pub(crate) fn data(event: &Event, name: &str) -> Option<String> {
    target_within(event, &format!("[data-{name}]"))?.get_attribute(&format!("data-{name}"))
}

/// The same, for an attribute that was written with [`to_json`].
pub(crate) fn json_data<T: DeserializeOwned>(event: &Event, name: &str) -> Option<T> {
    serde_json::from_str(&data(event, name)?).ok()
}

/// An id or a name, as an attribute holds it.
pub(crate) fn to_json(value: impl Serialize) -> String {
    serde_json::json!(value).to_string()
}

/// Whether a click is the second of a double click, which would undo the first or hit its neighbour.
pub(crate) fn is_repeat(click: &Event) -> bool {
    click.unchecked_ref::<UiEvent>().detail() > 1
}

/// Whether a click came from Enter or Space, and not from a pointer.
pub(crate) fn is_by_keys(click: &Event) -> bool {
    click.unchecked_ref::<UiEvent>().detail() == 0
}
