//! Text in rows.

use leptos::prelude::*;

/// A table whose first cell in each row is that row's heading.
pub(crate) fn table(title: &str, columns: Vec<String>, rows: Vec<Vec<String>>) -> AnyView {
    let heading = |column: String| {
        if column.is_empty() {
            view! { <td></td> }.into_any()
        } else {
            view! { <th scope="col">{column}</th> }.into_any()
        }
    };
    let row = |cells: Vec<String>| {
        let mut cells = cells.into_iter();
        let cell = |text: String| view! { <td class:better=text.starts_with('★') class:prose={text.len() > 24}>{text.clone()}</td> };
        view! { <tr><th scope="row">{cells.next()}</th>{cells.map(cell).collect_view()}</tr> }
    };
    let body = view! {
        <thead><tr>{columns.into_iter().map(heading).collect_view()}</tr></thead>
        <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
    };
    scrolling(title, "", body.into_any())
}

/// A table that scrolls sideways within the page, by keyboard too.
pub(crate) fn scrolling(title: &str, class: &'static str, body: AnyView) -> AnyView {
    let title = title.to_owned();
    view! { <div class="scroller" tabindex="0" role="group" aria-label=format!("{title} table")><table class=class aria-label=title.clone()>{body}</table></div> }.into_any()
}
