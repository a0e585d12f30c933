//! Cards, collapsible groups and lists.

use leptos::prelude::*;
use oddsmith::internal::core::Shape;

use super::{button, icon_button, problem, unique_id};
use crate::reactive::{live, when};
use crate::state::{Place, address};

/// Whose card it is, which gives it its colour.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    /// The attacker, or A.
    First,
    /// The defender, or B.
    Second,
    Neither,
}

impl Side {
    pub(crate) fn class(self) -> &'static str {
        match self {
            Self::First => "first",
            Self::Second => "second",
            Self::Neither => "",
        }
    }
}

/// A titled region of a form, with `tools` beside its title.
pub(crate) fn card(
    side: Side,
    title: impl Into<String>,
    tools: impl IntoView + 'static,
    body: impl IntoView + 'static,
) -> AnyView {
    plain_card(side, title.into(), tools.into_any(), body.into_any())
}

fn plain_card(side: Side, title: String, tools: AnyView, body: AnyView) -> AnyView {
    let id = unique_id();
    view! {
        <section class=format!("card {}", side.class()) aria-labelledby=id.clone()>
            <header><h2 id=id.clone()>{title}</h2>{tools}</header>
            {body}
        </section>
    }
    .into_any()
}

/// A card of a few settings that needs no heading.
pub(crate) fn strip(label: &'static str, body: AnyView) -> AnyView {
    view! { <section class="card strip" aria-label=label>{body}</section> }.into_any()
}

/// A card that can be hidden.
pub(crate) fn disclosure(
    title: impl Into<Signal<String>>,
    open: RwSignal<bool>,
    body: impl IntoView + 'static,
) -> AnyView {
    titled(title.into(), open, body.into_any())
}

fn titled(title: Signal<String>, open: RwSignal<bool>, body: AnyView) -> AnyView {
    details("card", title, view! { <h2>{title}</h2> }.into_any(), open, body)
}

/// A closed card whose body is built, and whose work is done, only while it is open.
pub(crate) fn lazy_card(
    title: &'static str,
    hint: &'static str,
    body: impl Fn() -> AnyView + Send + 'static,
) -> AnyView {
    let open = RwSignal::new(false);
    let heading = view! { <h2>{title}</h2><small>{hint}</small> }.into_any();
    details("card", title.into(), heading, open, when(move || open.get(), body))
}

/// A collapsible group in a card. While closed, `gist` says what it holds.
pub(crate) fn fold(
    title: impl Into<String>,
    open: bool,
    gist: Signal<String>,
    body: impl IntoView + 'static,
) -> AnyView {
    let title = title.into();
    let heading = view! { <h3>{title.clone()}</h3><small>{gist}</small> }.into_any();
    details("fold", title.into(), heading, RwSignal::new(open), body.into_any())
}

/// A chart's numbers as a table, drawn only while it is open.
pub(crate) fn table_fold(table: impl Fn() -> Option<AnyView> + Send + 'static) -> AnyView {
    let (open, heading) = (RwSignal::new(false), view! { <h3>"Table"</h3> }.into_any());
    details("fold", "Table".into(), heading, open, live(move || open.get().then(&table).flatten()))
}

fn details(
    class: &'static str,
    label: Signal<String>,
    heading: AnyView,
    open: RwSignal<bool>,
    body: AnyView,
) -> AnyView {
    let toggled = move |event: leptos::ev::Event| {
        let now = event_target::<web_sys::Element>(&event).has_attribute("open");
        open.maybe_update(|open| std::mem::replace(open, now) != now);
    };
    view! { <details class=class aria-label=label open=move || open.get() on:toggle=toggled><summary>{heading}</summary>{body}</details> }.into_any()
}

/// Each entry of a list as `entry` draws it, then a button that adds a `fresh` one.
pub(crate) fn entries(
    list: Place,
    add: &'static str,
    fresh: impl Fn() -> serde_json::Value + Copy + Send + 'static,
    entry: impl Fn(Place, usize) -> AnyView + Send + 'static,
) -> AnyView {
    let len = Memo::new(move |_| list.len());
    let drawn =
        move || (0..len.get()).map(|index| untrack(|| entry(list.at(index), index))).collect_view();
    let adder = move || button("plus", add, move || _ = list.push(untrack(fresh)));
    view! { {live(drawn)} {problem(list)} <div class="actions">{when(move || !list.is_full(), adder)}</div> }.into_any()
}

/// The button that removes an entry, while its list can spare one.
pub(crate) fn remove_entry(list: Place, entry: Place, name: &str) -> Option<AnyView> {
    let fewest = if let Shape::List { min, .. } = list.field().shape { min } else { 0 };
    let remove = move || {
        address::checkpoint();
        entry.remove();
    };
    (untrack(|| list.len()) > fewest)
        .then(|| icon_button("trash", format!("Remove {name}"), remove))
}
