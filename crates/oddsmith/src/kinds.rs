//! The list of games. A new game is one more line here.

use oddsmith_core::{Error, Kind, words};

const GAMES: &[&[Kind]] = &[
    #[cfg(feature = "ninth-age")]
    oddsmith_ninth_age::KINDS,
    #[cfg(all(feature = "ninth-age-dice", not(feature = "ninth-age")))]
    oddsmith_ninth_age::DICE_KINDS,
    #[cfg(feature = "legion")]
    oddsmith_legion::KINDS,
    #[cfg(feature = "draw-steel")]
    oddsmith_draw_steel::KINDS,
];

/// Every kind of scenario that this build answers.
pub fn kinds() -> impl Iterator<Item = &'static Kind> + Clone {
    GAMES.iter().copied().flatten()
}

/// The kind that a draft names.
pub fn find_kind(draft: &serde_json::Value) -> Result<&'static Kind, Error> {
    let given = &draft["kind"];
    let word = given.as_str().unwrap_or_default().trim();
    kinds().find(|kind| kind.id.eq_ignore_ascii_case(word)).ok_or_else(|| {
        let ids = kinds().map(|kind| kind.id);
        let allowed = words::list(ids.clone().map(words::quoted), "or");
        let problem = match given {
            serde_json::Value::Null => format!("missing; give {allowed}"),
            _ if word == "ninth-age/armies" => "this is a link to the app's Armies page; download \
                both armies there, and give them to `oddsmith ninth-age armies`"
                .to_owned(),
            _ => format!(
                "expected {allowed}, found {}{}",
                words::found(given),
                words::did_you_mean(word, ids)
            ),
        };
        Error::at("kind", problem)
    })
}
