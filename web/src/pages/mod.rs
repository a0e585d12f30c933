//! One page for each job. A page chooses its layout; its controls come from the field descriptions.

mod draw_steel;
mod frame;
mod legion;
mod ninth_age;

use leptos::prelude::AnyView;

use crate::later::Later;
use crate::state::address::Visit;

/// A game that the app serves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Game {
    NinthAge,
    Legion,
    DrawSteel,
}

/// Builds a page.
type View = fn(&Visit) -> AnyView;

/// One page of the app.
pub(crate) struct Page {
    /// The `mode` in its address. The first page has none.
    pub mode: &'static str,
    pub game: Game,
    /// Its name in the navigation bar.
    pub label: &'static str,
    pub title: &'static str,
    /// What it answers, in a line.
    pub lede: &'static str,
    pub view: Later<View>,
}

/// Every page, in the order of the navigation bar.
pub(crate) const PAGES: &[Page] = &[
    ninth_age::dice::PAGE,
    ninth_age::versus::PAGE,
    ninth_age::profiles::PAGE,
    ninth_age::combat::PAGE,
    ninth_age::charge::PAGE,
    ninth_age::magic::PAGE,
    ninth_age::armies::PAGE,
    ninth_age::battle::PAGE,
    legion::attack::PAGE,
    legion::volley::PAGE,
    draw_steel::monster::PAGE,
    draw_steel::encounter::PAGE,
];

pub(crate) const HOME: &Page = &PAGES[0];

/// The page with this `mode`.
pub(crate) fn find(mode: &str) -> Option<&'static Page> {
    PAGES.iter().find(|page| page.mode.eq_ignore_ascii_case(mode))
}

impl Page {
    pub(crate) fn query(&self) -> String {
        if self.mode.is_empty() { String::new() } else { format!("?mode={}", self.mode) }
    }

    /// Its address, relative so that the app works under any base path.
    pub(crate) fn address(&self) -> String {
        format!("./{}", self.query())
    }

    pub(crate) fn storage_key(&self) -> String {
        format!("page.{}", if self.mode.is_empty() { "dice" } else { self.mode })
    }
}

impl PartialEq for Page {
    fn eq(&self, other: &Self) -> bool {
        self.mode == other.mode
    }
}

impl Game {
    pub(crate) const ALL: [Self; 3] = [Self::NinthAge, Self::Legion, Self::DrawSteel];

    /// Its name in kinds and presets.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::NinthAge => "ninth-age",
            Self::Legion => "legion",
            Self::DrawSteel => "draw-steel",
        }
    }

    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::NinthAge => "Ninth Age",
            Self::Legion => "Legion",
            Self::DrawSteel => "Draw Steel",
        }
    }

    /// The page that a link to one of its presets opens.
    pub(crate) fn preset_page(self) -> &'static Page {
        find(if self == Self::NinthAge { "profiles" } else { self.id() }).unwrap_or(HOME)
    }
}
