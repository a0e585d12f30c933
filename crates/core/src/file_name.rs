//! Names for the files that the product writes.

/// A file name made from a user's words, such as a monster's name, that is safe on any system.
pub fn safe_file_name(words: &str, extension: &str) -> String {
    let lower = words.to_lowercase();
    let parts = lower.split(|letter: char| !letter.is_alphanumeric());
    let joined = parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("-");
    let stem = joined[..joined.floor_char_boundary(100)].trim_end_matches('-');
    // Windows keeps these names for devices.
    let device = ["con", "prn", "aux", "nul", "com", "lpt"]
        .contains(&stem.trim_end_matches(|letter: char| letter.is_ascii_digit()));
    match stem {
        "" => format!("unnamed.{extension}"),
        _ if device => format!("{stem}-file.{extension}"),
        _ => format!("{stem}.{extension}"),
    }
}
