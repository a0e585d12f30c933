//! Buttons and icons.

use leptos::prelude::*;

/// An icon of `icons.svg`.
pub(crate) fn icon(name: &str) -> AnyView {
    let href = format!("#{name}");
    view! { <svg class="icon" aria-hidden="true"><use href=href></use></svg> }.into_any()
}

/// A button with an icon and a label.
pub(crate) fn button(icon: &str, label: impl Into<String>, press: impl Fn() + 'static) -> AnyView {
    styled("button", icon, label.into(), Box::new(press))
}

/// The one button of a card or dialog that matters most.
pub(crate) fn primary_button(
    icon: &str,
    label: impl Into<String>,
    press: impl Fn() + 'static,
) -> AnyView {
    styled("button primary", icon, label.into(), Box::new(press))
}

/// A quiet button that shows only its icon on a phone.
pub(crate) fn tool_button(
    icon: &str,
    label: impl Into<String>,
    press: impl Fn() + 'static,
) -> AnyView {
    styled("button quiet tool", icon, label.into(), Box::new(press))
}

/// A quiet button that shows only its icon.
pub(crate) fn icon_button(
    icon: &str,
    label: impl Into<String>,
    press: impl Fn() + 'static,
) -> AnyView {
    styled("button quiet bare", icon, label.into(), Box::new(press))
}

fn styled(class: &'static str, name: &str, label: String, press: Box<dyn Fn()>) -> AnyView {
    let title = class.contains("quiet").then(|| label.clone());
    view! {
        <button type="button" class=class title=title on:click=move |_| press()>
            {icon(name)}
            <span>{label}</span>
        </button>
    }
    .into_any()
}
