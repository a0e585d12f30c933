//! What a game master asks of a reskin.

use oddsmith_core::{Error, Field, Read, Shape, Value, record, words};

use super::{Condition, DamageType, Movement};

const WORDS: Shape = Shape::Text { max: 200 };

const fn swaps(of: &'static Shape, max: usize) -> Shape {
    Shape::Pairs { key: of, value: of, max }
}

record! {
    /// A new look for a monster. Whatever is left out stays as it is.
    #[derive(Default)]
    pub struct Reskin {
        /// The new name. The full name, the short name and the family all follow in the text.
        pub name: Option<Words> = Field::new("name", "New name", WORDS).group("Name").unset("Unchanged"),
        /// What the text will call the monster: "the skirmisher", or a personal name such as
        /// "Vesh".
        pub short_name: Option<Words> = Field::new("shortName", "New short name", WORDS).group("Name").unset("From the new name"),
        /// What the text calls the monster now, such as "the warrior".
        pub old_short_name: Option<Words> = Field::new("oldShortName", "Old short name", WORDS).group("Name").unset("From the text"),
        /// What the text will call the monster's kin, such as "kobold".
        pub family: Option<Words> = Field::new("family", "New family", WORDS).group("Name").unset("From the new name"),
        /// What the text calls the monster's kin now, such as "goblin".
        pub old_family: Option<Words> = Field::new("oldFamily", "Old family", WORDS).group("Name").unset("From the text"),
        /// Any words to swap in the text and the keywords, such as "draconian" to "elf". Plurals
        /// follow.
        pub words: Box<[(Words, Words)]> = Field::new("words", "Words", swaps(&WORDS, 100)).group("Swaps"),
        /// Damage types to swap, in abilities, immunities and weaknesses. Two can trade places.
        pub damage_types: Box<[(DamageType, DamageType)]> = Field::new("damageTypes", "Damage types", swaps(&DamageType::SHAPE, 9)).group("Swaps"),
        /// Conditions to swap, in abilities, effects and text. Two can trade places.
        pub conditions: Box<[(Condition, Condition)]> = Field::new("conditions", "Conditions", swaps(&Condition::SHAPE, 9)).group("Swaps"),
        /// New names for abilities and traits. Text that names them follows.
        pub abilities: Box<[(Words, Words)]> = Field::new("abilities", "Ability names", swaps(&WORDS, 100)).group("Swaps"),
        /// Every way that the monster moves. Its speed stays.
        pub movement: Option<Vec<Movement>> = Field::new("movement", "Movement", Shape::list(&Movement::SHAPE, 1, 6)).group("Movement").unset("Unchanged"),
        /// Whether the monster can stay in the air without moving.
        pub hover: Option<bool> = Field::flag("hover", "Hover").group("Movement").unset("Unchanged"),
        /// The path or address of the portrait and token.
        pub image: Option<Words> = Field::new("image", "Image", Shape::Text { max: 2000 }).group("Image").unset("Unchanged"),
    }
    checked by Reskin::check
}

impl Reskin {
    /// Whether it asks for nothing.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    fn check(&self) -> Result<(), Error> {
        let words = self.words.iter().map(|(old, _)| old.0.to_lowercase());
        let abilities = self.abilities.iter().map(|(old, _)| old.0.clone());
        let types = self.damage_types.iter().map(|(old, _)| old.value().to_owned());
        let conditions = self.conditions.iter().map(|(old, _)| old.value().to_owned());
        let faults = [
            swapped_twice("words", &words.collect::<Vec<_>>()),
            swapped_twice("damageTypes", &types.collect::<Vec<_>>()),
            swapped_twice("conditions", &conditions.collect::<Vec<_>>()),
            swapped_twice("abilities", &abilities.collect::<Vec<_>>()),
        ];
        Error::gather(faults.into_iter().flatten())
    }
}

fn swapped_twice(field: &str, olds: &[String]) -> Option<Error> {
    let (_, twice) = olds.iter().enumerate().find(|(index, old)| olds[..*index].contains(old))?;
    Some(Error::at(field, format!("{} is swapped twice; keep one", words::quoted(twice))))
}

/// One line of a user's words, trimmed, with at least one letter or digit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Words(String);

impl Words {
    /// The words as typed.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Read for Words {
    fn read(value: &Value, shape: &Shape) -> Result<Self, Error> {
        let text = String::read(value, shape)?;
        let text = text.trim();
        if text.contains(char::is_control) || !text.contains(char::is_alphanumeric) {
            let found = words::found(value);
            return Err(Error::new(format!("expected one line of words, found {found}")));
        }
        Ok(Self(text.to_owned()))
    }
}
