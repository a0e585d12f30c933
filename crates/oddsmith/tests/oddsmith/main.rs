//! The library as its users see it.

mod armies;
mod batches;
mod cases;
mod documents;
#[cfg(feature = "draw-steel-monsters")]
mod encounters;
#[cfg(feature = "draw-steel-monsters")]
mod monsters;
mod schema;
mod stored;
