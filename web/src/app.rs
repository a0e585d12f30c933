//! What surrounds every page: navigation, the theme, messages and the footer.

use leptos::ev::MouseEvent;
use leptos::prelude::*;

use crate::browser::{self, storage};
use crate::controls::{icon, icon_button};
use crate::later::once_loaded;
use crate::pages::{self, Game, PAGES, Page};
use crate::reactive::live;
use crate::share;
use crate::state::{address, notice, presets};

pub(crate) fn app() -> impl IntoView {
    let visit = address::follow();
    presets::follow_other_tabs();
    share::open_pasted_links();
    let current = Memo::new(move |_| {
        visit.with(|visit| visit.as_ref().map_or(pages::HOME, |visit| visit.page))
    });
    let page =
        move || visit.get().map(|visit| once_loaded(visit.page.view, move |view| view(&visit)));
    view! {
        <header class="masthead">
            <button type="button" class="skip" on:click=|_| _ = browser::find("main").map(|main| main.focus())>"Skip to the form"</button>
            <div class="top">
                <p class="brand">{icon("mark")}<span>"Oddsmith"</span></p>
                <nav class="games" aria-label="Games">{Game::ALL.map(|game| game_link(game, current))}</nav>
                {icon_button("theme", "Switch between light and dark", switch_theme)}
            </div>
            {page_links(current)}
        </header>
        <main tabindex="-1">{live(page)}</main>
        <footer>
            <p>"Every figure is exact, worked out on this device. Nothing you enter leaves it."</p>
            <p>"Oddsmith is not affiliated with The Ninth Age, Atomic Mass Games or Lucasfilm."</p>
            <p>{oddsmith::internal::draw_steel::LICENCE_NOTICE}</p>
        </footer>
        {notice::notices()}
    }
}

/// A game's link leads to the page of it that was last used.
fn game_link(game: Game, current: Memo<&'static Page>) -> impl IntoView {
    let key = format!("last-page.{}", game.id());
    let target = Memo::new(move |_| {
        let page = current.get();
        if page.game == game {
            storage::remember(&key, page.mode);
        }
        let last = storage::get(&key).and_then(|mode| pages::find(&mode));
        last.or_else(|| PAGES.iter().find(|page| page.game == game)).unwrap_or(page)
    });
    view! {
        <a href=move || target.get().address() aria-current=move || (current.get().game == game).then_some("true") on:click=move |event| follow(&event, target.get())>
            {game.label()}
        </a>
    }
}

fn page_links(current: Memo<&'static Page>) -> impl IntoView {
    let game = Memo::new(move |_| current.get().game);
    let link = move |page: &'static Page| {
        view! { <a href=page.address() aria-current=move || (current.get() == page).then_some("page") on:click=move |event| follow(&event, page)>{page.label}</a> }
    };
    move || {
        let pages: Vec<_> = PAGES.iter().filter(|page| page.game == game.get()).collect();
        (pages.len() > 1).then(|| view! { <nav class="pages" aria-label="Pages">{pages.into_iter().map(link).collect_view()}</nav> })
    }
}

/// A click with a modifier key is the browser's: it opens a tab.
fn follow(event: &MouseEvent, page: &'static Page) {
    if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
        event.prevent_default();
        address::go(page, None);
    }
}

/// `boot.js` applies the kept theme before the app draws.
fn switch_theme() {
    let Some(root) = document().document_element() else { return };
    let system_is_dark = || {
        window()
            .match_media("(prefers-color-scheme: dark)")
            .ok()
            .flatten()
            .is_some_and(|query| query.matches())
    };
    let is_dark =
        root.get_attribute("data-theme").map_or_else(system_is_dark, |theme| theme == "dark");
    let theme = if is_dark { "light" } else { "dark" };
    _ = root.set_attribute("data-theme", theme);
    storage::remember("theme", theme);
}
