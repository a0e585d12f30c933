//! How large a search may be.

use oddsmith_core::Error;

use super::hands::surge_counts_as;
use crate::{Attacker, Face};

/// The largest [`size`] that is searched unasked.
pub(crate) const QUICK: u64 = 1_000_000;

/// The largest [`size`] that is searched at all.
pub(crate) const LARGEST: u64 = 20_000_000;

/// A browser tab on a phone is closed for using much more than this.
const BROWSER_BYTES: u64 = 256 << 20;

/// The positions of the dice, times the counts of tokens that can be left.
pub(crate) fn size(attacker: &Attacker) -> u64 {
    positions(attacker, true) * token_counts(attacker)
}

/// Refuses searches that are too large together, and says what to reduce.
pub(crate) fn check<'a>(attackers: impl IntoIterator<Item = &'a Attacker>) -> Result<(), Error> {
    check_within(attackers, if cfg!(target_arch = "wasm32") { BROWSER_BYTES } else { u64::MAX })
}

fn check_within<'a>(
    attackers: impl IntoIterator<Item = &'a Attacker>,
    most_bytes: u64,
) -> Result<(), Error> {
    let (size, bytes) = attackers.into_iter().fold((0, 0), |(sum, peak), attacker| {
        (sum + size(attacker), peak_bytes(attacker).max(peak))
    });
    let problem = if size > LARGEST {
        format!("best play would search {size} positions, and the limit is {LARGEST}")
    } else if bytes > most_bytes {
        let (needed, limit) = (bytes >> 20, most_bytes >> 20);
        format!("best play would need {needed} MB, and the limit in a browser is {limit} MB")
    } else {
        return Ok(());
    };
    let cure = "use fewer dice, colours, aim or observation tokens, or choose \"greedy\"";
    Err(Error::at("rerollPolicy", format!("{problem}; {cure}")))
}

/// An upper estimate of the memory that the search holds at once.
fn peak_bytes(attacker: &Attacker) -> u64 {
    if token_counts(attacker) == 1 {
        return 0;
    }
    let plan = 4 * token_counts(attacker);
    let worths = 8 * (u64::from(attacker.observation) + 2);
    let depth = if attacker.aim > 0 { (2 + attacker.precise).min(8) } else { 1 };
    let rerolls = 24 + 16 * u64::from(depth);
    positions(attacker, surge_counts_as(attacker) == Face::Surge) * (plan + worths + rerolls)
}

fn positions(attacker: &Attacker, surges_apart: bool) -> u64 {
    let hands = |dice: u64| (dice + 1) * (dice + 2) * if surges_apart { dice + 3 } else { 3 } / 6;
    attacker.colours().into_iter().map(u64::from).map(hands).product()
}

fn token_counts(attacker: &Attacker) -> u64 {
    (u64::from(attacker.aim) + 1) * (u64::from(attacker.observation) + 1)
}

#[cfg(test)]
mod tests {
    use oddsmith_core::Record;
    use serde_json::json;

    use super::*;

    #[test]
    fn a_browser_refuses_what_its_memory_cannot_hold() {
        let aimed = |dice: u8| {
            let draft = json!({"red": dice, "black": dice, "white": dice, "aim": 1, "critical": 1});
            Attacker::from_draft(&draft).unwrap()
        };
        assert!(check_within([&aimed(7)], BROWSER_BYTES).is_ok());
        assert!(check([&aimed(8)]).is_ok());
        let error = check_within([&aimed(8)], BROWSER_BYTES).unwrap_err().to_string();
        assert!(error.contains("the limit in a browser is 256 MB; use fewer dice"), "{error}");
    }
}
