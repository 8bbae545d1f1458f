//! The few things that the page does to its document. Text only ever goes in as text.

use std::cell::RefCell;
use std::collections::BTreeMap;

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{
    CanvasRenderingContext2d, Document, Element, EventTarget, HtmlCanvasElement, HtmlDialogElement,
    HtmlElement, HtmlInputElement, HtmlSelectElement, ImageData, Performance, Window,
};

use crate::Picture;
use crate::app::{App, with_app};

// Each look-up crosses into JavaScript, and a view of the world makes dozens.
thread_local! {
    static WINDOW: Window = web_sys::window().expect("the game runs in a page");
    static DOCUMENT: Document = window().document().expect("the game runs in a page");
    static CLOCK: Performance = window().performance().expect("the game runs in a page");
    static FOUND: RefCell<BTreeMap<String, Element>> = const { RefCell::new(BTreeMap::new()) };
}

/// The browser's window.
pub fn window() -> Window {
    WINDOW.with(Window::clone)
}

pub(crate) fn document() -> Document {
    DOCUMENT.with(Document::clone)
}

pub(crate) fn media_says(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

pub(crate) fn has(selector: &str) -> bool {
    document().query_selector(selector).is_ok_and(|found| found.is_some())
}

/// Seconds since the page opened.
pub(crate) fn now_s() -> f64 {
    CLOCK.with(Performance::now) / 1000.0
}

/// An element of the page's template.
pub fn by_id<T: JsCast>(id: &str) -> T {
    element(id).unchecked_into()
}

/// The same, when its kind does not matter. One with an id is never replaced.
pub fn element(id: &str) -> HtmlElement {
    FOUND.with_borrow_mut(|found| {
        if !found.contains_key(id) {
            let element = document().get_element_by_id(id);
            found.insert(id.into(), element.unwrap_or_else(|| panic!("the page has no #{id}")));
        }
        found[id].clone().unchecked_into()
    })
}

pub(crate) fn field(id: &str) -> HtmlInputElement {
    by_id(id)
}

pub(crate) fn menu(id: &str) -> HtmlSelectElement {
    by_id(id)
}

pub(crate) fn dialog(id: &str) -> HtmlDialogElement {
    by_id(id)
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

/// An element of the template, emptied.
pub(crate) fn cleared(id: &str) -> HtmlElement {
    let parent = element(id);
    parent.set_text_content(None);
    parent
}

/// Writes a list anew, and gives the focus back to the control with the same `data-who`.
pub(crate) fn refill(id: &str, fill: impl FnOnce(&Element)) {
    let focused = document().active_element().filter(|it| element(id).contains(Some(it)));
    let who = focused.and_then(|control| control.get_attribute("data-who"));
    let list = cleared(id);
    fill(&list);
    let selector = who.map(|who| format!("[data-who={}]", serde_json::Value::from(who)));
    if let Some(control) = selector.and_then(|it| list.query_selector(&it).ok()?) {
        _ = control.unchecked_into::<HtmlElement>().focus();
    }
}

/// A `data-` attribute of the page's body.
pub(crate) fn page_data(name: &str) -> Option<String> {
    document().body()?.get_attribute(&format!("data-{name}"))
}

/// Leaves unchanged text alone, so that a selection survives and a screen reader is not told twice.
pub fn write(element: &Element, text: &str) {
    if element.text_content().as_deref() != Some(text) {
        element.set_text_content(Some(text));
    }
}

pub(crate) fn show(id: &str, shown: bool) {
    if element(id).hidden() == shown {
        element(id).set_hidden(!shown);
    }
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

pub(crate) fn paint(canvas: &HtmlCanvasElement, picture: &Picture) {
    canvas.set_width(picture.width);
    canvas.set_height(picture.height);
    let pixels = ImageData::new_with_u8_clamped_array(Clamped(&picture.rgba), picture.width);
    if let (Ok(Some(context)), Ok(pixels)) = (canvas.get_context("2d"), pixels) {
        _ = context.unchecked_into::<CanvasRenderingContext2d>().put_image_data(&pixels, 0.0, 0.0);
    }
}

/// Listens for as long as the page lives.
pub(crate) fn on<E: JsCast + 'static>(
    target: &EventTarget,
    name: &'static str,
    handler: fn(&mut App, &E),
) {
    let listener = move |event: &web_sys::Event| {
        let event: E = event.clone().unchecked_into();
        with_app(move |app| handler(app, &event));
    };
    EventListener::new_with_options(
        target,
        name,
        EventListenerOptions::enable_prevent_default(),
        listener,
    )
    .forget();
}

/// The same for an element of the template, when the event itself does not matter.
pub(crate) fn when(id: &str, name: &'static str, handler: fn(&mut App)) {
    EventListener::new(&element(id), name, move |_| with_app(handler)).forget();
}

pub(crate) fn scroll_to_end(list: &Element) {
    list.set_scroll_top(list.scroll_height());
}

/// Takes the player to a field that needs mending.
pub(crate) fn point_at(id: &str) {
    _ = element(id).focus();
    element(id).scroll_into_view_with_bool(false);
}

/// Fills a bar, and writes its number on it.
pub fn gauge(bar: &HtmlElement, value: u32, full: u32) {
    write(bar, &value.to_string());
    set(bar, "aria-valuenow", &value.to_string());
    style(bar, "--share", &format!("{}%", value * 100 / full));
}

/// A `data-` attribute of the button or box that was used, within a list of them.
pub(crate) fn data(event: &web_sys::Event, name: &str) -> Option<String> {
    let used =
        event.target()?.dyn_into::<Element>().ok()?.closest(&format!("[data-{name}]")).ok()??;
    used.get_attribute(&format!("data-{name}"))
}

/// Whether a click is the second of a double click, which would undo the first or hit its neighbour.
pub(crate) fn is_repeat(click: &web_sys::Event) -> bool {
    click.unchecked_ref::<web_sys::UiEvent>().detail() > 1
}

/// When a field has been changed, once the click that left it has landed: a handler that moved
/// the page at once would make that click miss.
pub(crate) fn when_settled(id: &str, handler: fn(&mut App)) {
    let later = move |_: &_| {
        _ = gloo_timers::callback::Timeout::new(400, move || with_app(handler)).forget()
    };
    EventListener::new(&element(id), "change", later).forget();
}

/// A line under a field that says how things stand, or what is wrong.
pub(crate) fn tell(id: &str, news: Result<String, String>) {
    mark(&element(id), "error", news.is_err());
    write(&element(id), &news.unwrap_or_else(|fault| fault));
}

/// Before something that cannot be undone.
pub(crate) fn confirm(question: &str) -> bool {
    window().confirm_with_message(question) == Ok(true)
}

/// Appends an SVG element.
pub(crate) fn add_shape(parent: &Element, tag: &str, class: &str) -> Element {
    let shape =
        document().create_element_ns(parent.namespace_uri().as_deref(), tag).expect("a valid tag");
    set(&shape, "class", class);
    _ = parent.append_child(&shape);
    shape
}
