//! The five Draw Steel monster calculators, as pure functions.
//!
//! ```
//! use oddsmith::draw_steel::{self, Attack, Formulas, Level, Organization, Rank, Role};
//!
//! let level = Level::try_from(5)?;
//! let brute = Rank::new(level, Role::Brute, Organization::Platoon)?;
//!
//! assert_eq!(draw_steel::ev(level, Organization::Platoon), 14);
//! assert_eq!(draw_steel::stamina(brute, Formulas::Book), 80);
//! assert_eq!(draw_steel::characteristic(brute, Formulas::Book), 3);
//! assert_eq!(draw_steel::damage(brute, Attack::STRIKE, Formulas::Book), [9, 14, 17]);
//!
//! // One target more than a platoon expects takes four fifths of the damage.
//! assert_eq!(draw_steel::scale(14, 2, Organization::Platoon, Formulas::Book), 12);
//! assert_eq!(draw_steel::damage(brute, Attack::STRIKE.against(2), Formulas::Book), [8, 12, 14]);
//! # Ok::<(), oddsmith::Error>(())
//! ```

pub use oddsmith_draw_steel::calculators::{
    characteristic, damage, echelon, ev, extra_stamina, free_strike, potency, scale, stamina,
};
pub use oddsmith_draw_steel::{Attack, Formulas, Level, Organization, Rank, Role};
