//! The choices that belong to neither unit.

use oddsmith_core::{Field, choice, record};

choice! {
    /// An edition of the rulebook.
    pub enum Ruleset {
        /// The rulebook in force since 29 May 2026.
        Current = "current" | "2026-05", "Current (29 May 2026)";
        /// From July 2024 to May 2026. Impervious rolls extra dice; all else is as it is now.
        V26 = "v2.6", "2.6 (July 2024)";
        /// The game as it was played in 2022, when cover cancelled hits without a roll.
        Legacy = "legacy", "Legacy (before July 2024)";
    }
}

choice! {
    /// How the attacker spends aim and observation tokens.
    pub enum Policy {
        /// Rerolls misses, strongest dice first, and pays no heed to cover or Armor.
        Greedy = "greedy", "Reroll misses";
        /// Spends every token for the most wounds on average, however long that takes to work out.
        Optimal = "optimal", "Best play, however slow";
        /// Spends every token for the most wounds on average. A pool too large to work out at once
        /// rerolls misses instead, and says so.
        OptimalIfQuick = "optimalIfQuick", "Best play";
    }
}

record! {
    /// The rulebook and the attacker's style of play.
    #[derive(Copy)]
    pub struct Options {
        /// The edition of the rulebook to play by.
        pub ruleset: Ruleset = Field::new("ruleset", "Rulebook", Ruleset::SHAPE).pinned("2026-05"),
        /// How the attacker spends aim and observation tokens.
        pub policy: Policy = Field::new("rerollPolicy", "Token play", Policy::SHAPE).short("policy"),
    }
}
