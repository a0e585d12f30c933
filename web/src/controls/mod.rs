//! The kit of labelled controls. Each takes a [`Place`](crate::state::Place) and draws the rest
//! from the field's description.

mod button;
mod choice;
mod dialog;
mod extras;
mod field;
mod files;
mod layout;
mod picker;
mod presets;
mod stepper;
mod tip;

pub(crate) use button::{button, icon, icon_button, primary_button, tool_button};
pub(crate) use choice::{
    dropdown, entry_box, menu, optional, segments, select, switcher, tick_box,
};
pub(crate) use dialog::dialog;
pub(crate) use extras::extras;
pub(crate) use field::{control, fields, name_input, paired, problem, text_field};
pub(crate) use files::{drop_zone, file_button, paste_box};
pub(crate) use layout::{
    Side, card, disclosure, entries, fold, lazy_card, remove_entry, strip, table_fold,
};
pub(crate) use picker::{Offer, picker};
pub(crate) use presets::{Slot, presets_button, presets_dialog};
pub(crate) use stepper::{numbers, stepper_input};

/// An element id that no other has.
fn unique_id() -> String {
    thread_local! {
        static LAST: std::cell::Cell<u32> = const { std::cell::Cell::new(0) };
    }
    LAST.set(LAST.get() + 1);
    format!("c{}", LAST.get())
}

/// Drawing thousands of rows would freeze a phone.
pub(crate) const MOST_ROWS: usize = 100;
