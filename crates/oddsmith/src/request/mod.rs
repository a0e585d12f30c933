//! The one door for other languages: a request goes in as JSON, and its reply comes out as JSON.

#[cfg(feature = "ninth-age-import")]
pub mod armies;
#[cfg(feature = "draw-steel-monsters")]
pub mod encounters;
#[cfg(feature = "exports")]
pub mod exports;
#[cfg(feature = "draw-steel-monsters")]
pub mod menus;
#[cfg(feature = "draw-steel-monsters")]
pub mod monsters;
#[cfg(feature = "toml")]
pub mod scenario_files;
pub mod scenarios;
#[cfg(feature = "typescript")]
pub mod typescript;
mod upload;

use oddsmith_core::{Error, json};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use upload::Upload;

/// One thing that can be asked through the door.
pub trait Ask: Serialize + DeserializeOwned {
    /// What comes back.
    type Reply: Serialize + DeserializeOwned;

    /// Does the work.
    fn answer(self) -> Result<Self::Reply, Error>;
}

/// The key of an [`Ask`] in a [`Request`].
pub trait Arm: Ask {
    /// The key.
    const KEY: &'static str;
}

/// What comes back through the door: `{"ok": …}` or `{"error": {"message", "path", "faults"}}`.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Reply<T> {
    /// The request was answered.
    Ok(T),
    /// The request was refused.
    Error(
        #[cfg_attr(
            feature = "typescript",
            ts(
                type = "{ message: string, path: string, faults: Array<{ path: string, problem: string, line?: number }> }"
            )
        )]
        Error,
    ),
}

impl<T> From<Result<T, Error>> for Reply<T> {
    fn from(result: Result<T, Error>) -> Self {
        result.map_or_else(Self::Error, Self::Ok)
    }
}

impl<T> From<Reply<T>> for Result<T, Error> {
    fn from(reply: Reply<T>) -> Self {
        match reply {
            Reply::Ok(answer) => Ok(answer),
            Reply::Error(error) => Err(error),
        }
    }
}

macro_rules! door {
    ($( $(#[cfg($when:meta)])? $key:literal => $arm:ident($ask:ty), )+) => {
        /// Everything that can be asked, as `{"<key>": {…}}`.
        #[derive(Debug, Deserialize)]
        pub enum Request {
            $( $(#[cfg($when)])? #[doc = concat!("`", $key, "`")] #[serde(rename = $key)] $arm(Box<$ask>), )+
        }

        impl Request {
            fn reply(self) -> String {
                match self {
                    $( $(#[cfg($when)])? Self::$arm(ask) => to_json(ask.answer()), )+
                }
            }
        }

        $( $(#[cfg($when)])? impl Arm for $ask { const KEY: &'static str = $key; } )+

        /// Calls `visit` with the types of each arm.
        #[cfg(feature = "typescript")]
        pub fn visit_arms(visitor: &mut impl ArmVisitor) {
            $( $(#[cfg($when)])? visitor.visit::<$ask>(); )+
        }
    };
}

door! {
    "evaluate" => Evaluate(scenarios::Evaluate),
    "batch" => Batch(crate::batch::Batch),
    #[cfg(feature = "toml")]
    "readScenarios" => ReadScenarios(scenario_files::ReadScenarios),
    #[cfg(feature = "exports")]
    "writeCsv" => WriteCsv(exports::WriteCsv),
    #[cfg(feature = "exports")]
    "writeZip" => WriteZip(exports::WriteZip),
    #[cfg(feature = "ninth-age-import")]
    "importUnits" => ImportUnits(armies::ImportUnits),
    #[cfg(feature = "ninth-age-import")]
    "configureUnit" => ConfigureUnit(armies::ConfigureUnit),
    #[cfg(feature = "draw-steel-monsters")]
    "inspectMonster" => InspectMonster(monsters::InspectMonster),
    #[cfg(feature = "draw-steel-monsters")]
    "reworkMonster" => ReworkMonster(monsters::ReworkMonster),
    #[cfg(feature = "draw-steel-monsters")]
    "fitEncounter" => FitEncounter(encounters::FitEncounter),
    #[cfg(feature = "draw-steel-monsters")]
    "monsterMenus" => MonsterMenus(menus::MonsterMenus),
}

/// Looks at each arm's types, to write their TypeScript declarations.
#[cfg(feature = "typescript")]
pub trait ArmVisitor {
    /// Called once for each arm.
    fn visit<A: Arm<Reply: ts_rs::TS + 'static> + ts_rs::TS + 'static>(&mut self);
}

/// Answers one JSON request with one JSON reply. It is the whole interface of the wasm engine.
pub fn answer(request: &str) -> String {
    let read = json::parse(request).and_then(|value| {
        Request::deserialize(value).map_err(|error| Error::new(format!("not a request: {error}")))
    });
    read.map_or_else(|error| to_json::<()>(Err(error)), Request::reply)
}

fn to_json<T: Serialize>(result: Result<T, Error>) -> String {
    let mut reply = Vec::new();
    json::write(&mut reply, &Reply::from(result));
    String::from_utf8(reply).unwrap_or_default()
}
