//! Numbers as a stat block prints them.

use oddsmith_core::words;

/// "5 / 9 / 12".
pub(crate) fn tiers([first, second, third]: [i32; 3]) -> String {
    format!("{first} / {second} / {third}")
}

/// "+2 +1 +0 −1 +0".
pub(crate) fn scores(scores: [i32; 5]) -> String {
    scores.map(words::signed).join(" ")
}
