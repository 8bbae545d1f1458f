//! Reading a JSON value as one of our types, with errors that name the field in plain words.
//!
//! serde_json's reader would also take a struct from an array, and is compiled anew for each type.
//! With it and serde_path_to_error, the npm package does not fit in its 300 KB.

use std::fmt::{self, Display};

use serde::de::value::{MapAccessDeserializer, StrDeserializer};
use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, Visitor};
use serde::forward_to_deserialize_any;
use serde_json::{Value, map};

use super::Error;

/// `field` is the value's name, or empty if its own fields say enough.
pub fn read_data<T: DeserializeOwned>(field: &str, value: &Value) -> Result<T, Error> {
    T::deserialize(Data(value)).map_err(|fault| fault.named(field))
}

/// Its path grows from the end, as it passes up through the value.
#[derive(Debug)]
struct Fault(Box<Error>);

impl Fault {
    fn new(problem: &str) -> Self {
        Self(Box::new(Error { field: String::new(), problem: problem.into() }))
    }

    fn inside(mut self, step: fmt::Arguments) -> Self {
        self.0.field = format!("{step}{}", self.0.field);
        self
    }

    fn named(self, field: &str) -> Error {
        let Error { field: path, problem } = *self.0;
        Error { field: format!("{field}{path}").trim_start_matches('.').into(), problem }
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Fault {}

impl de::Error for Fault {
    fn custom<T: Display>(problem: T) -> Self {
        Self::new(&problem.to_string())
    }

    fn missing_field(field: &'static str) -> Self {
        Self::new("is missing").inside(format_args!(".{field}"))
    }

    fn unknown_field(field: &str, fields: &'static [&'static str]) -> Self {
        let problem = format!("is none of the fields, which are {}", fields.join(", "));
        Self::new(&problem).inside(format_args!(".{field}"))
    }

    fn unknown_variant(_: &str, variants: &'static [&'static str]) -> Self {
        Self::new(&format!("must be one of {}", variants.join(", ")))
    }
}

type Read<T> = Result<T, Fault>;

fn expect<T>(found: Option<T>, problem: &str) -> Read<T> {
    found.ok_or_else(|| Fault::new(problem))
}

struct Data<'a>(&'a Value);

impl<'a> Data<'a> {
    fn whole<T: TryFrom<i64>>(&self, problem: &str) -> Read<T> {
        expect(self.0.as_i64().and_then(|number| number.try_into().ok()), problem)
    }

    fn members(&self) -> Read<Members<'a>> {
        let object = expect(self.0.as_object(), "must be an object")?;
        Ok(Members { rest: object.iter(), member: None })
    }
}

impl<'de> Deserializer<'de> for Data<'de> {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        self.0.deserialize_any(visitor).map_err(de::Error::custom)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_bool(expect(self.0.as_bool(), "must be true or false")?)
    }

    fn deserialize_i32<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_i32(self.whole("must be a whole number, and not a huge one")?)
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_u32(self.whole("must be a whole number from 0 up, and not a huge one")?)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_f64(expect(self.0.as_f64(), "must be a number")?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_str(expect(self.0.as_str(), "must be a string")?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Read<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_seq(Items { all: expect(self.0.as_array(), "must be an array")?, read: 0 })
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Read<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &str,
        _: usize,
        visitor: V,
    ) -> Read<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_map(self.members()?)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Read<V::Value> {
        self.deserialize_map(visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Read<V::Value> {
        match self.0 {
            Value::String(variant) => visitor.visit_enum(StrDeserializer::new(variant)),
            Value::Object(_) => visitor.visit_enum(MapAccessDeserializer::new(self.members()?)),
            _ => Err(de::Error::unknown_variant("", variants)),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_unit()
    }

    forward_to_deserialize_any! {
        i8 i16 i64 u8 u16 u64 f32 char str bytes byte_buf unit unit_struct identifier
    }
}

struct Items<'a> {
    all: &'a [Value],
    read: usize,
}

impl<'de> de::SeqAccess<'de> for Items<'de> {
    type Error = Fault;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        let position = self.read;
        let Some(item) = self.all.get(position) else { return Ok(None) };
        self.read += 1;
        seed.deserialize(Data(item)).map(Some).map_err(|it| it.inside(format_args!("[{position}]")))
    }
}

struct Members<'a> {
    rest: map::Iter<'a>,
    /// The one whose key has just been read.
    member: Option<(&'a String, &'a Value)>,
}

impl<'de> de::MapAccess<'de> for Members<'de> {
    type Error = Fault;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        self.member = self.rest.next();
        self.member.map(|(key, _)| seed.deserialize(StrDeserializer::new(key))).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Read<S::Value> {
        let (key, value) = expect(self.member, "has a value with no key")?;
        seed.deserialize(Data(value)).map_err(|fault| fault.inside(format_args!(".{key}")))
    }
}
