//! Ability text, which may be HTML, Markdown or plain, with Foundry's enrichers in it.

mod amounts;
mod pieces;
mod plain;
mod potencies;
mod tokens;

pub(super) use amounts::{Amount, Quantity, Size, amounts};
pub(crate) use pieces::is_inline;
pub(super) use plain::{paragraphs, plain};
pub(super) use potencies::potencies;
pub(crate) use tokens::entity;
