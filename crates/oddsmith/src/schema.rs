//! The JSON Schema of scenario files, made from the field descriptions.
//!
//! It lets an editor complete and check a file. Rules that tie several fields together are beyond
//! it, so it accepts all that Oddsmith does, and a little more.

use oddsmith_core::{Choice, Fallback, Field, Kind, Layout, Shape, VERSION};
use serde_json::{Map, Value, json};

use crate::kinds::kinds;

/// The schema of a file that holds one scenario or an array of them.
pub fn schema() -> Value {
    let mut definitions = Definitions::default();
    let by_kind: Vec<_> = kinds().map(|kind| definitions.kind(kind)).collect();
    let named = kinds().map(|kind| (kind.id, kind.about));
    let scenario = json!({
        "type": "object",
        "required": ["kind"],
        "properties": {"kind": words(named, kinds().map(|kind| kind.id))},
        "allOf": by_kind,
    });
    let scenario = definitions.refer("Scenario", scenario);
    json!({
        // Editors know this draft best.
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Oddsmith scenarios",
        "if": {"type": "array"},
        "then": {"items": scenario},
        "else": scenario,
        "definitions": definitions.0,
    })
}

#[derive(Default)]
struct Definitions(Map<String, Value>);

impl Definitions {
    fn kind(&mut self, kind: &Kind) -> Value {
        let mut record = self.record(kind.layout);
        record["description"] = kind.about.into();
        let shared = &mut record["properties"];
        shared["$schema"] = json!({"type": "string"});
        shared["kind"] = json!({"type": "string"});
        shared["name"] = self.field(&Field::name().declared("A title for the report.", true));
        let version = Field::new("version", "Version", Shape::whole(1, VERSION as i32)).or(1);
        shared["version"] = self.field(&version.declared("The version of the format.", false));
        let named = json!({"type": "string", "pattern": any_case([kind.id])});
        json!({"if": {"required": ["kind"], "properties": {"kind": named}}, "then": record})
    }

    fn record(&mut self, layout: &Layout) -> Value {
        let fields = layout.fields();
        let required = fields.iter().filter(|field| field.fallback == Fallback::Required);
        let described = fields.iter().map(|field| (field.key, self.field(field)));
        json!({
            "type": "object",
            "properties": described.collect::<Value>(),
            "required": required.map(|field| field.key).collect::<Value>(),
            "additionalProperties": false,
        })
    }

    fn field(&mut self, field: &Field) -> Value {
        let mut allowed = vec![self.shape(&field.shape)];
        if field.fallback != Fallback::Required {
            allowed.push(json!({"type": "null"}));
        }
        let mut schema = json!({"title": field.label, "description": field.help, "anyOf": allowed});
        if let Some(default) = field.fallback.value() {
            schema["default"] = default;
        }
        schema
    }

    fn shape(&mut self, shape: &Shape) -> Value {
        match *shape {
            Shape::Flag => json!({"type": "boolean"}),
            Shape::Whole { min, max } => json!({"type": "integer", "minimum": min, "maximum": max}),
            Shape::Number { min, max } => json!({"type": "number", "minimum": min, "maximum": max}),
            Shape::Text { max } => json!({"type": "string", "maxLength": max}),
            Shape::Choice(choices) => named(choices),
            Shape::Target(choices) => {
                let written = json!({"type": "string", "pattern": r"^\s*[2-6]\s*\+\s*$"});
                let faces = [self.shape(&Shape::whole(2, 6)), written];
                let others = (!choices.is_empty()).then(|| named(choices));
                json!({"anyOf": faces.into_iter().chain(others).collect::<Value>()})
            }
            Shape::Dice { max } => {
                let dice = json!({"type": "string", "pattern": r"^[\s0-9dD+−-]+$"});
                json!({"anyOf": [self.shape(&Shape::whole(0, max as i32)), dice]})
            }
            Shape::Record(layout) => {
                let record = self.record(layout);
                self.refer(layout.name, record)
            }
            Shape::List { item, min, max } => {
                json!({"type": "array", "items": self.shape(item), "minItems": min, "maxItems": max})
            }
            Shape::Pairs { key, value, max } => json!({
                "type": "object",
                "propertyNames": self.shape(key),
                "additionalProperties": self.shape(value),
                "maxProperties": max,
            }),
            Shape::Either(shapes) => {
                json!({"anyOf": shapes.iter().map(|shape| self.shape(shape)).collect::<Value>()})
            }
        }
    }

    /// A reference to `schema`. Two games may each have a record of one name.
    fn refer(&mut self, name: &str, schema: Value) -> Value {
        let mut name = name.to_owned();
        while self.0.get(&name).is_some_and(|other| *other != schema) {
            name.push('_');
        }
        let reference = json!({"$ref": format!("#/definitions/{name}")});
        self.0.insert(name, schema);
        reference
    }
}

fn named(choices: &[Choice]) -> Value {
    let spellings =
        choices.iter().flat_map(|choice| [&choice.value].into_iter().chain(choice.aliases));
    words(choices.iter().map(|choice| (choice.value, choice.help)), spellings.copied())
}

/// Editors offer the `described` words, and accept each of `spellings` in any letter case.
fn words<'a>(
    described: impl Iterator<Item = (&'a str, &'a str)>,
    spellings: impl Iterator<Item = &'a str>,
) -> Value {
    let offered = described.map(|(word, help)| json!({"const": word, "description": help}));
    let accepted = json!({"type": "string", "pattern": any_case(spellings)});
    json!({"anyOf": offered.chain([accepted]).collect::<Value>()})
}

/// A schema's patterns have no switch for letter case.
fn any_case<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    let letter = |letter: char| match letter {
        'a'..='z' | 'A'..='Z' => {
            format!("[{}{}]", letter.to_ascii_lowercase(), letter.to_ascii_uppercase())
        }
        _ if r"\^$.|?*+()[]{}".contains(letter) => format!(r"\{letter}"),
        _ => letter.to_string(),
    };
    let words: Vec<String> =
        words.into_iter().map(|word| word.chars().map(letter).collect()).collect();
    format!(r"^\s*({})\s*$", words.join("|"))
}
