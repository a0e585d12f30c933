//! The library as its users see it.

mod cases;
mod documents;
