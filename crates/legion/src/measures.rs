//! The figures that players quote and rank by.

use oddsmith_core::Better::Lower;
use oddsmith_core::Format::{Chance, Mean, Points};
use oddsmith_core::Measure;

pub(crate) const WOUNDS: Measure = Measure::new("wounds.mean", "Mean wounds", Mean);
pub(crate) const HITS: Measure = Measure::new("hits.mean", "Mean hits", Mean);
pub(crate) const CRITS: Measure = Measure::new("crits.mean", "Mean crits", Mean);
pub(crate) const SUCCESSES: Measure = Measure::new("successes.mean", "Mean successes", Mean);
pub(crate) const POINTS_PER_WOUND: Measure =
    Measure::new("pointsPerWound", "Points per wound", Points).better(Lower);
pub(crate) const POINTS_PER_SUCCESS: Measure =
    Measure::new("pointsPerSuccess", "Points per success", Points).better(Lower);
pub(crate) const MODELS_DEFEATED: Measure =
    Measure::new("modelsDefeated.mean", "Mean models defeated", Mean);
pub(crate) const UNIT_DEFEATED: Measure = Measure::new("unitDefeated", "Unit defeated", Chance);
pub(crate) const ATTACKER_WOUNDS: Measure =
    Measure::new("attackerWounds.mean", "Mean wounds to the attacker", Mean).better(Lower);
