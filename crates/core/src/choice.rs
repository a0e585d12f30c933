//! Named values, and the macro that declares an enum of them.

use serde_json::Value;

/// One named value of a field.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    /// How a scenario spells it.
    pub value: &'static str,
    /// Other spellings that mean the same.
    pub aliases: &'static [&'static str],
    /// The name on a form.
    pub label: &'static str,
    /// A sentence for a player.
    pub help: &'static str,
}

impl Choice {
    /// A named value with no aliases.
    pub const fn new(value: &'static str, label: &'static str, help: &'static str) -> Self {
        Self { value, aliases: &[], label, help }
    }

    /// Whether `word` names this value, whatever its letter case and the spaces around it.
    pub fn matches(&self, word: &str) -> bool {
        let word = word.trim();
        self.value.eq_ignore_ascii_case(word)
            || self.aliases.iter().any(|alias| alias.eq_ignore_ascii_case(word))
    }

    /// The index of the choice that `value` names.
    pub fn position(choices: &[Self], value: &Value) -> Option<usize> {
        let word = value.as_str()?;
        choices.iter().position(|choice| choice.matches(word))
    }
}

/// Declares an enum of named values. The first is the default, and doc comments are the help.
///
/// Each variant reads `Variant = "value" | "alias", "Label";`. See the [crate] example.
#[macro_export]
macro_rules! choice {
    (
        $(#[$meta:meta])*
        $vis:vis enum $name:ident {
            $( $(#[doc = $help:literal])+ $variant:ident = $value:literal $(| $alias:literal)*, $label:literal; )+
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $vis enum $name {
            $( $(#[doc = $help])+ $variant, )+
        }

        #[allow(dead_code, reason = "not every enum needs every method")]
        impl $name {
            /// Every value, in order.
            $vis const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// The description of every value, in order.
            #[doc(hidden)]
            $vis const CHOICES: &'static [$crate::Choice] = &[$($crate::Choice {
                value: $value,
                aliases: &[$($alias),*],
                label: $label,
                help: concat!($($help),+).trim_ascii(),
            }),+];

            /// The shape of a field that holds one of these.
            #[doc(hidden)]
            $vis const SHAPE: $crate::Shape = $crate::Shape::Choice(Self::CHOICES);

            /// How a scenario spells it.
            $vis const fn value(self) -> &'static str {
                match self { $(Self::$variant => $value),+ }
            }

            /// The name on a form.
            $vis const fn label(self) -> &'static str {
                match self { $(Self::$variant => $label),+ }
            }

            /// What it means, in a sentence for a player.
            $vis const fn help(self) -> &'static str {
                Self::CHOICES[self as usize].help
            }

            /// The value that `word` names, whatever its letter case.
            $vis fn named(word: &str) -> Option<Self> {
                Self::CHOICES.iter().position(|choice| choice.matches(word)).map(|index| Self::ALL[index])
            }
        }

        impl Default for $name {
            fn default() -> Self {
                Self::ALL[0]
            }
        }

        impl $crate::Read for $name {
            fn read(value: &$crate::Value, shape: &$crate::Shape) -> Result<Self, $crate::Error> {
                value.as_str().and_then(Self::named).ok_or_else(|| shape.refuse(value))
            }
        }

        impl $crate::__private::serde::Serialize for $name {
            fn serialize<S: $crate::__private::serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.serialize_str(self.value())
            }
        }

        impl<'de> $crate::__private::serde::Deserialize<'de> for $name {
            fn deserialize<D: $crate::__private::serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let word = <String as $crate::__private::serde::Deserialize>::deserialize(from)?;
                <Self as $crate::Read>::read(&word.into(), &Self::SHAPE)
                    .map_err($crate::__private::serde::de::Error::custom)
            }
        }
    };
}
