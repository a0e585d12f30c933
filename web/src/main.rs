//! The Oddsmith web app. It links field descriptions, and asks a worker for every answer.

mod app;
mod browser;
mod controls;
mod decisions;
mod engine;
mod later;
mod pages;
mod reactive;
mod results;
mod share;
mod state;

fn main() {
    if let Some(waiting) = browser::find("#loading") {
        waiting.remove();
    }
    leptos::mount::mount_to_body(app::app);
}
