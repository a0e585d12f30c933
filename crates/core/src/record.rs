//! Structs whose members are described fields, and the macro that declares them.

use serde_json::{Map, Value};

use crate::{Error, Field, Read, Shape, path, words};

/// The fields of a record. It is plain data, so a form can link it without linking any game maths.
#[derive(Debug)]
pub struct Layout {
    /// The name of the record's type.
    pub name: &'static str,
    /// Its members as declared. [`Layout::fields`] opens the inline ones.
    pub members: &'static [Field],
}

impl Layout {
    /// Every field that can be written in the record's object, in order.
    pub fn fields(&self) -> Vec<&'static Field> {
        let opened =
            |member: &'static Field| member.inlined().map_or_else(|| vec![member], Self::fields);
        self.members.iter().flat_map(opened).collect()
    }

    /// The field with this key.
    pub fn field(&self, key: &str) -> Option<&'static Field> {
        let own = self.members.iter().find(|member| member.key == key && !key.is_empty());
        own.or_else(|| {
            self.members.iter().filter_map(Field::inlined).find_map(|inner| inner.field(key))
        })
    }

    /// The field at a dotted path. An entry of a list has the list's field with the entry's shape.
    pub fn find(&'static self, dotted: &str) -> Result<Field, Error> {
        let mut field = Field::inline(Shape::Record(self));
        for segment in path::segments(dotted) {
            field = match (field.shape, field.shape.layout()) {
                (Shape::List { item, .. }, _) if segment.parse::<usize>().is_ok() => {
                    Field { shape: *item, ..field }
                }
                (Shape::List { .. }, _) => {
                    return Err(Error::at(
                        dotted,
                        format!("\"{0}\" is a list: say which entry, such as {0}.0", field.key),
                    ));
                }
                (_, Some(layout)) => *layout
                    .field(segment)
                    .ok_or_else(|| Error::at(dotted, layout.unknown(segment)))?,
                _ => {
                    return Err(Error::at(
                        dotted,
                        format!("\"{}\" has no fields of its own", field.key),
                    ));
                }
            };
        }
        Ok(field)
    }

    /// The problem with a key that is none of these fields.
    pub fn unknown(&self, key: &str) -> String {
        let fields = self.fields();
        let by_short =
            fields.iter().find(|field| !key.is_empty() && field.short.eq_ignore_ascii_case(key));
        let holds_it = |field: &&&Field| match field.shape {
            Shape::Record(inner) => inner.field(key).is_some(),
            _ => false,
        };
        let deeper = fields.iter().filter(holds_it).map(|part| format!("\"{}.{key}\"", part.key));
        let deeper = words::list(deeper, "or");
        if by_short.is_none() && !deeper.is_empty() {
            return format!("unknown field; did you mean {deeper}?");
        }
        let keys = fields.iter().map(|field| field.key);
        match by_short.map(|field| field.key).or_else(|| words::nearest(key, keys.clone())) {
            Some(nearest) => format!("unknown field; did you mean \"{nearest}\"?"),
            None => format!("unknown field; expected {}", words::list(keys, "or")),
        }
    }
}

/// A struct declared with [`record!`](crate::record).
pub trait Record: Read {
    /// Its fields.
    const LAYOUT: &'static Layout;

    /// The shape of a field that holds one of these.
    const SHAPE: Shape = Shape::Record(Self::LAYOUT);

    /// Checks a draft, and reports every fault in it.
    fn from_draft(draft: &Value) -> Result<Self, Error> {
        Self::read(draft, &Self::SHAPE)
    }
}

/// Reads the members of one object in their declared order, and keeps every fault.
#[doc(hidden)]
pub struct Members<'a> {
    object: &'a Map<String, Value>,
    fields: std::slice::Iter<'static, Field>,
    errors: Vec<Error>,
}

impl<'a> Members<'a> {
    pub fn open(value: &'a Value, layout: &'static Layout) -> Result<Self, Error> {
        let object = value.as_object().ok_or_else(|| Shape::Record(layout).refuse(value))?;
        let unknown = object.keys().filter(|key| layout.field(key).is_none());
        let errors = unknown
            .take(MOST_UNKNOWN)
            .map(|key| Error::at(words::clipped(key), layout.unknown(key)))
            .collect();
        Ok(Self { object, fields: layout.members.iter(), errors })
    }

    /// The next member, or `None` after noting why it cannot be read.
    pub fn take<T: Read>(&mut self) -> Option<T> {
        let field = self.fields.next()?;
        let read = match self.given(field) {
            Some(value) => T::read(&value, &field.shape),
            None => T::ABSENT()
                .ok_or_else(|| Error::new(format!("missing; give {}", field.shape.allowed()))),
        };
        read.map_err(|error| self.errors.push(error.within(field.key))).ok()
    }

    fn given(&self, field: &Field) -> Option<std::borrow::Cow<'a, Value>> {
        use std::borrow::Cow;
        if let Some(inner) = field.inlined() {
            let own = self.object.iter().filter(|(key, _)| inner.field(key).is_some());
            return Some(Cow::Owned(
                own.map(|(key, value)| (key.clone(), value.clone())).collect(),
            ));
        }
        // Most fields are left out, and a few keys are scanned faster than one is hashed.
        let written = self.object.iter().find(|(key, _)| *key == field.key);
        let written = written.map(|(_, value)| value).filter(|value| !value.is_null());
        written.map(Cow::Borrowed).or_else(|| field.fallback.value().map(Cow::Owned))
    }

    /// Fails with every fault noted. If it passes, each `take` gave a value.
    pub fn close(self) -> Result<(), Error> {
        Error::gather(self.errors)
    }
}

/// A file of another program would otherwise get a fault for each of its keys.
const MOST_UNKNOWN: usize = 5;

/// Declares a struct and its fields at once. See the [crate] example.
///
/// Each member reads `name: Type = field,` under a doc comment, which becomes the field's help. An
/// `Option` member may be left out. A closing `checked by function` runs `function(&Self)` once all
/// members are read, for the rules that tie several fields together.
#[macro_export]
macro_rules! record {
    (
        $(#[$meta:meta])*
        $vis:vis struct $name:ident {
            $( $(#[doc = $help:literal])+ $member_vis:vis $member:ident: $type:ty = $field:expr, )+
        }
        $(checked by $check:path)?
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq)]
        $vis struct $name {
            $( $(#[doc = $help])+ $member_vis $member: $type, )+
        }

        impl $crate::Record for $name {
            const LAYOUT: &'static $crate::Layout = &$crate::Layout {
                name: stringify!($name),
                members: &[$( $field.declared(concat!($($help),+), <$type as $crate::Read>::OPTIONAL) ),+],
            };
        }

        impl $crate::Read for $name {
            fn read(value: &$crate::Value, _: &$crate::Shape) -> Result<Self, $crate::Error> {
                let mut members = $crate::Members::open(value, <Self as $crate::Record>::LAYOUT)?;
                $( let $member = members.take::<$type>(); )+
                members.close()?;
                let record = Self { $( $member: $member.expect("a member that fails leaves a fault"), )+ };
                $( $check(&record)?; )?
                Ok(record)
            }
        }
    };
}
