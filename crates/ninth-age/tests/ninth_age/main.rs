//! The rules of The Ninth Age, by topic.

#[cfg(feature = "import")]
mod import;
