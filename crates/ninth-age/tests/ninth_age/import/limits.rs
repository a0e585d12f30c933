//! Files past a limit are refused before they are expanded.

use oddsmith_core::text::MOST_BYTES;

use super::{assert_refused, catalogue, entry, link, read_with, zipped};

/// An archive of a small list whose headers state this size for it.
fn stating(size: u32) -> Vec<u8> {
    let mut archive = zipped(&[("list.txt", "100 - Witch\n".repeat(50).as_bytes())]);
    for (signature, offset) in [(b"PK\x03\x04", 22), (b"PK\x01\x02", 24)] {
        let at = archive.windows(4).position(|bytes| bytes == signature).unwrap() + offset;
        archive[at..at + 4].copy_from_slice(&size.to_le_bytes());
    }
    archive
}

#[test]
fn an_archive_is_held_to_the_size_that_it_states() {
    assert_eq!(read_with(&[&stating(600)], &[]).units.len(), 50);
    assert_refused(stating(MOST_BYTES as u32 + 1), "unpacks to more than the limit of 32 MB");
    assert_refused(stating(12), "cannot be opened");
    assert_refused(stating(601), "cannot be opened");
}

#[test]
fn an_archive_holds_one_file_that_is_no_archive() {
    let list: &[u8] = b"100 - Witch";
    assert_refused(zipped(&[("a.ros", list), ("b.ros", list)]), "several files");
    assert_refused(zipped(&[]), "no file");
    assert_refused(zipped(&[("a.rosz", &zipped(&[("a.ros", list)]))]), "not a text file");
    assert_refused(&zipped(&[("a.ros", list)])[..40], "cannot be opened");
}

#[test]
fn a_file_past_the_size_limit_is_refused() {
    assert_refused(vec![b' '; MOST_BYTES + 1], "limit of 32 MB");
}

#[test]
fn xml_is_limited_in_depth_breadth_and_attributes() {
    assert_refused("<a>".repeat(101), "limit of 100 levels");
    assert_refused("<a b='/>'><!-- </a> -->".repeat(101), "limit of 100 levels");
    assert_refused(catalogue(&"<a/>".repeat(500_000)), "limit of 500000 elements");
    assert_refused(format!("<a {}/>", "b='' ".repeat(65)), "limit of 64 attributes");
}

#[test]
fn entities_are_never_expanded() {
    assert_refused(
        format!(r#"<!DOCTYPE catalogue [<!ENTITY a "aaaa">]>{}"#, catalogue("&a;")),
        "DOCTYPE",
    );
}

/// A unit that leads through `length` shared entries, each of which links to the next `fan` times.
fn chain(length: usize, fan: usize) -> String {
    let to = |step: usize| link("entryLink", &format!("step {step}"), "").repeat(fan);
    let shared: String = (0..length)
        .map(|step| entry("upgrade", &format!("step {step}"), 0, &to(step + 1)))
        .collect();
    catalogue(
        &(entry("unit", "Unit", 0, &to(0))
            + &shared.replace("selectionEntries", "sharedSelectionEntries")),
    )
}

#[test]
fn links_may_not_loop_nest_deeply_or_multiply() {
    assert_refused(
        chain(3, 1).replace("targetId=\"step 3\"", "targetId=\"step 0\""),
        "lead back to itself",
    );
    assert_refused(chain(25, 1), "limit of 20 levels");
    assert_refused(chain(15, 4), "links expand past the limit");
}

#[test]
fn a_list_is_limited_in_units_and_in_the_text_of_each() {
    assert_refused("10 - Rat\n".repeat(1001), "line 1001: more than the limit of 1000 units");
    assert_refused(format!("10 - Rat\n{}", "tail\n".repeat(500)), "limit of 2000 characters");
}

#[test]
fn a_refused_file_does_not_stop_the_others() {
    let import = read_with(&[b"<a", b"100 - Witch"], &[]);
    assert_eq!((import.refused.len(), import.units.len()), (1, 1));
}
