//! A searchable list of things to add.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use oddsmith::internal::core::words;

use super::{button, dialog};
use crate::reactive::live;

/// One thing that can be added.
#[derive(Clone, Copy)]
pub(crate) struct Offer {
    /// What `pick` is given.
    pub key: &'static str,
    pub label: &'static str,
    /// Other names that find it.
    pub aliases: &'static [&'static str],
    pub help: &'static str,
    pub group: &'static str,
}

/// A button that opens a searchable list of `offers`. A search that finds none says `otherwise`.
pub(crate) fn picker(
    title: &'static str,
    offers: Signal<Vec<Offer>>,
    otherwise: &'static str,
    pick: Callback<&'static str>,
) -> AnyView {
    let open = RwSignal::new(false);
    let choose = move |key| {
        open.set(false);
        pick.run(key);
    };
    let body = move || {
        let search = RwSignal::new(String::new());
        let found = move || matching(&offers.get(), &search.get());
        let enter = move |event: KeyboardEvent| {
            if let Some(best) = untrack(found).first().filter(|_| event.key() == "Enter") {
                event.prevent_default();
                choose(best.key);
            }
        };
        let rows = move || {
            let (found, grouped) = (found(), search.with(String::is_empty));
            let row = |(index, &offer): (usize, &Offer)| {
                let opens_group = grouped
                    && !offer.group.is_empty()
                    && (index == 0 || found[index - 1].group != offer.group);
                view! {
                    {opens_group.then(|| view! { <h3>{offer.group}</h3> })}
                    <button type="button" class="offer" on:click=move |_| choose(offer.key)>
                        <b>{offer.label}</b>" "<small>{offer.help}</small>
                    </button>
                }
            };
            let typed = letters(&search.get());
            let nothing = (!found.iter().any(|offer| offer.is_named(&typed)))
                .then(|| view! { <p class="hint">"Nothing here has that name. "{otherwise}</p> });
            (nothing, found.iter().enumerate().map(row).collect_view())
        };
        view! {
            <input type="search" autofocus aria-label="Search" placeholder="Search" on:input=move |event| search.set(event_target_value(&event)) on:keydown=enter />
            <div class="offers">{live(rows)}</div>
        }
        .into_any()
    };
    (button("plus", title, move || open.set(true)), dialog(title, open, body)).into_any()
}

/// A name without its case, spaces and punctuation, and in one spelling.
fn letters(name: &str) -> String {
    let kept = name.chars().filter(char::is_ascii_alphanumeric);
    kept.collect::<String>().to_ascii_lowercase().replace("armour", "armor")
}

impl Offer {
    fn is_named(&self, search: &str) -> bool {
        [self.label].iter().chain(self.aliases).any(|name| letters(name).contains(search))
    }
}

/// By group while nothing is typed. Then the offers whose name matches, before those whose help
/// does, and last the one that a slip of the finger may have missed.
fn matching(offers: &[Offer], typed: &str) -> Vec<Offer> {
    let search = letters(typed);
    let nearest = words::nearest(typed, offers.iter().map(|offer| offer.label))
        .filter(|_| !offers.iter().any(|offer| offer.is_named(&search)));
    let rank = |offer: &Offer| {
        if search.is_empty() {
            return offers.iter().position(|other| other.group == offer.group);
        }
        [
            letters(offer.label).starts_with(&search),
            offer.is_named(&search),
            letters(offer.help).contains(&search),
            nearest == Some(offer.label),
        ]
        .iter()
        .position(|&hit| hit)
    };
    let ranked: Vec<_> = offers.iter().map(rank).collect();
    let of_rank = |wanted: usize| {
        offers
            .iter()
            .zip(&ranked)
            .filter(move |(_, rank)| **rank == Some(wanted))
            .map(|(offer, _)| *offer)
    };
    (0..offers.len().max(4)).flat_map(of_rank).collect()
}
