//! Every public item of the release, with its type. Most of this is checked by being compiled.

use std::panic::{RefUnwindSafe, UnwindSafe};

use serde::Serialize;
use serde::de::DeserializeOwned;

/// What the compiler grants by itself, and a new private field can take away.
trait Auto: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}
impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> Auto for T {}

trait Serde: Serialize + DeserializeOwned {}
impl<T: Serialize + DeserializeOwned> Serde for T {}

/// Each of the types has all of the traits.
macro_rules! implement {
    ($($type:ty),+: $($bounds:tt)+) => {
        const _: () = {
            const fn check<T: Auto + $($bounds)+>() {}
            $(check::<$type>();)+
        };
    };
}

/// Each function or constant has its type.
macro_rules! typed {
    ($($item:expr => $type:ty;)+) => { const _: fn() = || { $(let _: $type = $item;)+ }; };
}

/// The struct has these public fields, of exactly these types.
macro_rules! fields {
    ($struct:ty { $($field:ident: $type:ty),+ $(,)? }) => {
        const _: fn(&mut $struct) = |it| { $(let _: *mut $type = &raw mut it.$field;)+ };
    };
}

/// The enum has this variant, with fields of exactly these types. One that is written without `..`
/// could be built by anyone, so it can gain no field.
macro_rules! variant {
    ($enum:ident::$variant:ident { $($field:ident: $type:ty,)* .. }) => {
        const _: fn(&mut $enum) = |it| {
            $(if let $enum::$variant { $field: field, .. } = it {
                let _: *mut $type = &raw mut *field;
            })*
        };
    };
    ($enum:ident::$variant:ident { $($field:tt: $type:ty),* }) => {
        const _: fn() -> $enum = || $enum::$variant { $($field: super::any::<$type>()),* };
    };
}

/// The enum has these variants without fields, and JSON has each by its name in snake case.
macro_rules! named {
    ($enum:ident: $($variant:ident)+) => {
        $(super::is_named(&$enum::$variant, stringify!($variant));)+
    };
}

/// The enum has these variants and no others, and `as` gives each the number that it had.
macro_rules! in_order {
    ($enum:ident: $($variant:ident)+) => {
        for (number, variant) in [$($enum::$variant),+].into_iter().enumerate() {
            match variant {
                $($enum::$variant)|+ => assert_eq!(variant as usize, number),
            }
        }
    };
}

fn any<T>() -> T {
    unreachable!("this is compiled, and never run")
}

#[track_caller]
fn is_named(value: &impl Serialize, variant: &str) {
    let mut name = String::new();
    for letter in variant.chars() {
        if letter.is_uppercase() && !name.is_empty() {
            name.push('_');
        }
        name.push(letter.to_ascii_lowercase());
    }
    let json = serde_json::to_value(value).unwrap();
    let tag = json.get("type").or(json.get("cause")).unwrap_or(&json);
    assert_eq!(*tag, name);
}

mod endpoint;
mod hooks;
mod lender;
mod looks;
mod mind;
mod protocol;
mod quarthaven;
mod world;
