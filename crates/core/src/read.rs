//! Turns draft values into checked ones, by their field's shape.

use serde_json::Value;

use crate::{Error, Shape};

/// A type that a field can hold.
pub trait Read: Sized {
    /// What a field of this type is when left out, for a type that can say "no value".
    const ABSENT: fn() -> Option<Self> = || None;

    /// Whether [`Read::ABSENT`] gives a value.
    const OPTIONAL: bool = false;

    /// Checks `value` against `shape`. Paths in the error start from `value`.
    fn read(value: &Value, shape: &Shape) -> Result<Self, Error>;
}

impl<T: Read> Read for Option<T> {
    const ABSENT: fn() -> Option<Self> = || Some(None);
    const OPTIONAL: bool = true;

    fn read(value: &Value, shape: &Shape) -> Result<Self, Error> {
        if value.is_null() { Ok(None) } else { T::read(value, shape).map(Some) }
    }
}

impl Read for bool {
    fn read(value: &Value, shape: &Shape) -> Result<Self, Error> {
        value.as_bool().ok_or_else(|| shape.refuse(value))
    }
}

impl Read for f64 {
    fn read(value: &Value, shape: &Shape) -> Result<Self, Error> {
        // Adding 0.0 turns -0.0 into 0.0.
        number(value, shape).map(|number| number + 0.0).ok_or_else(|| shape.refuse(value))
    }
}

/// Reads a [`Shape::Whole`], or the face of a [`Shape::Target`].
macro_rules! read_whole {
    ($($type:ty),+) => {$(
        impl Read for $type {
            fn read(value: &Value, shape: &Shape) -> Result<Self, Error> {
                let whole = number(value, shape).filter(|number| number.fract() == 0.0);
                whole.and_then(|whole| Self::try_from(whole as i64).ok()).ok_or_else(|| shape.refuse(value))
            }
        }
    )+};
}
read_whole!(u8, i8, u16, u32, i32, usize);

fn number(value: &Value, shape: &Shape) -> Option<f64> {
    let within = |number: f64, min: i32, max: i32| {
        (f64::from(min)..=f64::from(max)).contains(&number).then_some(number)
    };
    match (*shape, value) {
        (Shape::Whole { min, max } | Shape::Number { min, max }, _) => {
            within(value.as_f64()?, min, max)
        }
        (Shape::Target(_), Value::String(text)) => {
            let face: u8 = text.trim().strip_suffix('+')?.trim_end().parse().ok()?;
            within(face.into(), 2, 6)
        }
        (Shape::Target(_), _) => within(value.as_f64()?, 2, 6),
        (Shape::Either(shapes), _) => shapes.iter().find_map(|shape| number(value, shape)),
        _ => None,
    }
}

impl Read for String {
    fn read(value: &Value, shape: &Shape) -> Result<Self, Error> {
        match (value, shape) {
            (Value::String(text), Shape::Text { max }) if text.chars().count() <= *max => {
                Ok(text.clone())
            }
            _ => Err(shape.refuse(value)),
        }
    }
}

impl<T: Read> Read for Vec<T> {
    fn read(value: &Value, shape: &Shape) -> Result<Self, Error> {
        match (value, shape) {
            (Value::Array(items), &Shape::List { item, min, max })
                if (min..=max).contains(&items.len()) =>
            {
                all(items.iter().enumerate().map(|(index, value)| {
                    T::read(value, item).map_err(|error| error.within(index))
                }))
            }
            _ => Err(shape.refuse(value)),
        }
    }
}

impl<T: Read, const N: usize> Read for [T; N] {
    fn read(value: &Value, shape: &Shape) -> Result<Self, Error> {
        Vec::read(value, shape)?.try_into().map_err(|_| shape.refuse(value))
    }
}

/// Reads a [`Shape::Pairs`], in the order written.
impl<K: Read, V: Read> Read for Box<[(K, V)]> {
    fn read(value: &Value, shape: &Shape) -> Result<Self, Error> {
        match (value, shape) {
            (Value::Object(pairs), &Shape::Pairs { key, value, max }) if pairs.len() <= max => {
                let pair = |old: &str, new| Ok((K::read(&old.into(), key)?, V::read(new, value)?));
                all(pairs
                    .iter()
                    .map(|(old, new)| pair(old, new).map_err(|error: Error| error.within(old))))
                .map(Self::from)
            }
            _ => Err(shape.refuse(value)),
        }
    }
}

/// Every entry, or every fault: a form shows them all at once.
fn all<T>(entries: impl Iterator<Item = Result<T, Error>>) -> Result<Vec<T>, Error> {
    let mut errors = Vec::new();
    let read = entries.filter_map(|entry| entry.map_err(|error| errors.push(error)).ok()).collect();
    Error::gather(errors).map(|()| read)
}
