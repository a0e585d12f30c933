//! Opens a link, or any scenario file that the command line reads.

use leptos::ev::{self, SubmitEvent};
use leptos::prelude::*;
use oddsmith::Error;
use oddsmith::internal::core::{Job, json, text};
use oddsmith::internal::legion::Attack;
use oddsmith::internal::scenario_files::{Drafts, ReadScenarios};
use oddsmith::internal::{Shared, Upload, is_link};
use serde_json::Value;

use crate::controls::{dialog, file_button, icon, tool_button};
use crate::engine::Engine;
use crate::later::{later, once_loaded};
use crate::reactive::live;
use crate::state::address::{self, kind_of, page_of};

/// A scenario as its file has it, or why it cannot be read.
type Found = Result<Value, Error>;

/// What the dialog says of the files that did not simply open.
#[derive(Clone, Copy)]
struct Outcome {
    problems: RwSignal<Vec<String>>,
    /// The scenarios to pick from.
    choices: RwSignal<Vec<Found>>,
}

/// The Open button and its dialog.
pub(super) fn tool() -> AnyView {
    let open = RwSignal::new(false);
    let body = || once_loaded(later!(tools, opener: fn() -> AnyView), |opener: fn() -> _| opener());
    (
        tool_button("folder", "Open", move || open.set(true)),
        dialog("Open a link or a file", open, body),
    )
        .into_any()
}

/// Opens a link that is pasted anywhere outside an input.
pub(crate) fn open_pasted_links() {
    window_event_listener(ev::paste, |event| {
        let pasted =
            event.clipboard_data().and_then(|data| data.get_data("text").ok()).unwrap_or_default();
        let typing = matches!(
            event_target::<web_sys::Element>(&event).tag_name().as_str(),
            "INPUT" | "TEXTAREA"
        );
        if !typing && is_link(&pasted) {
            address::open_link(pasted);
        }
    });
}

fn opener() -> AnyView {
    let link = RwSignal::new(String::new());
    let outcome = Outcome { problems: RwSignal::default(), choices: RwSignal::default() };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        outcome.clear();
        outcome.report("The link", Shared::read(&link.get_untracked()).and_then(address::open));
    };
    let take = Callback::new(move |files| outcome.read(files));
    let problems = move || {
        outcome
            .problems
            .get()
            .into_iter()
            .map(|text| view! { <p class="problem">{text}</p> })
            .collect_view()
    };
    let choices = move || {
        outcome.choices.with(|all| {
            (!all.is_empty()).then(|| view! { <div class="offers" role="group" aria-label="Scenarios"><h3>"Pick a scenario"</h3>{all.iter().enumerate().map(choice).collect_view()}</div> })
        })
    };
    view! {
        <form class="row" on:submit=submit>
            <input type="text" autofocus aria-label="Link to open" placeholder="An Oddsmith or Legion Roller link" on:input=move |event| link.set(event_target_value(&event)) />
            <button class="button primary">{icon("link")}<span>"Open link"</span></button>
        </form>
        <div class="actions">{file_button("Pick a scenario file", take)}<p class="hint">"JSON, JSON Lines or TOML"</p></div>
        <div role="alert">{live(problems)}</div>
        {live(choices)}
    }
    .into_any()
}

fn choice((index, found): (usize, &Found)) -> AnyView {
    match found.clone().and_then(|draft| Ok((page_of(&draft)?, draft))) {
        Ok((page, draft)) => {
            let name = draft["name"].as_str().map_or_else(|| format!("Scenario {}", index + 1), str::to_owned);
            view! {
                <button type="button" class="offer" on:click=move |_| address::go(page, Some(draft.clone()))>
                    <b>{name}</b>" "<small>{format!("{} · {}", page.game.label(), page.title)}</small>
                </button>
            }
            .into_any()
        }
        Err(error) => view! { <p class="hint">{format!("Scenario {} cannot be opened: {error}.", index + 1)}</p> }.into_any(),
    }
}

impl Outcome {
    fn clear(self) {
        self.problems.set(Vec::new());
        self.choices.set(Vec::new());
    }

    fn report(self, what: &str, outcome: Result<(), Error>) {
        if let Err(error) = outcome {
            self.problems.try_update(|all| all.push(format!("{what} did not open: {error}.")));
        }
    }

    fn read(self, files: Vec<Upload>) {
        self.clear();
        let alone = files.len() == 1;
        for file in files {
            let name = file.name.clone();
            match link_or_presets(&file) {
                Some(shared) => self.report(&name, shared.and_then(address::open)),
                None => Engine::Files.ask(&ReadScenarios { file }, move |reply| {
                    // Whoever closed the dialog no longer expects the page to change.
                    if !self.choices.is_disposed() {
                        self.report(&name, reply.and_then(|drafts| self.take(drafts, alone)));
                    }
                }),
            }
        }
    }

    /// Opens what one page can show of a file that came `alone`, and otherwise offers a choice.
    fn take(self, drafts: Drafts, alone: bool) -> Result<(), Error> {
        let found: Vec<Found> = drafts.first.into_iter().map(Result::from).collect();
        match &found[..] {
            [] => return Err(Error::new("it holds no scenario")),
            [Err(error)] => return Err(error.clone()),
            [Ok(only)] if alone => return address::open(Shared::Scenarios(only.clone())),
            [Ok(a), Ok(b)] if alone && share_a_page(a, b) => {
                return address::open(Shared::Scenarios(vec![a.clone(), b.clone()].into()));
            }
            _ => {}
        }
        if drafts.more > 0 {
            let (shown, more) = (found.len(), drafts.more);
            self.problems.update(|all| all.push(format!("These are the first {shown} of {} scenarios. The command line answers them all.", shown + more)));
        }
        self.choices.update(|all| all.extend(found));
        Ok(())
    }
}

/// What a file holds, if that is one link or a file of presets.
fn link_or_presets(file: &Upload) -> Option<Result<Shared, Error>> {
    let bytes = file.bytes().ok()?;
    let text = text::decode(&bytes).ok()?;
    if is_link(&text) {
        return Some(Shared::read(&text));
    }
    let document = json::parse_file(&text).ok()?;
    document["presets"].is_array().then_some(Ok(Shared::Presets(document)))
}

/// Two Legion attacks are compared, and two pages each show one scenario of two kinds.
fn share_a_page(a: &Value, b: &Value) -> bool {
    let same_page = page_of(a).is_ok_and(|page| page_of(b).is_ok_and(|other| page == other));
    same_page && (kind_of(a) != kind_of(b) || kind_of(a) == Attack::KIND)
}
