//! Parses XML, after a scan that refuses what would be too costly to parse.

use oddsmith_core::{Error, text, words};
use roxmltree::{Document, ParsingOptions};

const MOST_DEPTH: usize = 100;
const MOST_ATTRIBUTES: usize = 64;
const MOST_ELEMENTS: usize = 500_000;

pub(super) fn parse(source: &str) -> Result<Document<'_>, Error> {
    check_limits(source)?;
    // The declaration must come first, but editors put blank lines above it.
    let start = source.trim_start();
    let skipped = text::line_at(source, source.len() - start.len()) - 1;
    let options = ParsingOptions { nodes_limit: 4 * MOST_ELEMENTS as u32, ..Default::default() };
    Document::parse_with_options(start, options).map_err(|error| {
        use roxmltree::Error::{DtdDetected, UnclosedRootNode, UnexpectedEndOfStream};
        match error {
            DtdDetected => Error::new("has a DOCTYPE, which no catalogue or roster has; remove it"),
            UnclosedRootNode | UnexpectedEndOfStream => {
                Error::new("the XML stops short; export or download the file again")
            }
            _ => Error::new(format!("not valid XML: {}", words::clipped(&error.to_string())))
                .on_line(error.pos().row as usize + skipped),
        }
    })
}

fn check_limits(source: &str) -> Result<(), Error> {
    let (mut depth, mut elements) = (0_usize, 0);
    let mut rest = source;
    while let Some((_, tag)) = rest.split_once('<') {
        let refuse = |problem: String| {
            Err(Error::new(problem).on_line(text::line_at(source, source.len() - tag.len())))
        };
        let skips = [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>"), ("!", ">"), ("/", ">")];
        if let Some((open, close)) = skips.into_iter().find(|(open, _)| tag.starts_with(open)) {
            depth = depth.saturating_sub(usize::from(open == "/"));
            rest = tag[open.len()..].split_once(close).map_or("", |(_, after)| after);
            continue;
        }
        let (length, attributes) = measure_tag(tag);
        elements += 1;
        depth += usize::from(!tag[..length].ends_with('/'));
        if depth > MOST_DEPTH {
            return refuse(format!("nested deeper than the limit of {MOST_DEPTH} levels"));
        } else if attributes > MOST_ATTRIBUTES {
            return refuse(format!("more than the limit of {MOST_ATTRIBUTES} attributes in a tag"));
        } else if elements > MOST_ELEMENTS {
            return refuse(format!("more than the limit of {MOST_ELEMENTS} elements"));
        }
        rest = &tag[length..];
    }
    Ok(())
}

/// How far it is to the `>` that ends a start tag, and how many attributes lie on the way.
fn measure_tag(tag: &str) -> (usize, usize) {
    let (mut quote, mut attributes) = (None, 0);
    for (index, byte) in tag.bytes().enumerate() {
        match (quote, byte) {
            (None, b'>') => return (index, attributes),
            (None, b'"' | b'\'') => (quote, attributes) = (Some(byte), attributes + 1),
            (Some(open), _) if open == byte => quote = None,
            _ => {}
        }
    }
    (tag.len(), attributes)
}
