//! Draw Steel's pages.

mod budget;
mod changes;
pub(super) mod encounter;
mod fit;
mod level_form;
pub(super) mod monster;
mod odds;
mod reskin_form;
mod shelf;
mod stat_block;
mod typed;
mod workshop;
