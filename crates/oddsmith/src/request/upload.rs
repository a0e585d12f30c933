//! A user's file on its way through the door.

use std::borrow::Cow;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use oddsmith_core::Error;
use serde::{Deserialize, Serialize};

/// A file's name and content. Bytes go as they are, so that the engine alone decides their encoding.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Upload {
    /// The file's name, for messages and for naming the result.
    pub name: String,
    /// The content: text, or bytes in Base64.
    content: String,
    /// Whether `content` is Base64.
    #[serde(default)]
    base64: bool,
}

impl Upload {
    /// A file that is already text, such as a pasted one.
    pub fn from_text(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), content: text.into(), base64: false }
    }

    /// A file as it was saved.
    pub fn from_bytes(name: impl Into<String>, bytes: &[u8]) -> Self {
        match str::from_utf8(bytes) {
            Ok(text) => Self::from_text(name, text),
            Err(_) => {
                Self { name: name.into(), content: BASE64_STANDARD.encode(bytes), base64: true }
            }
        }
    }

    /// The content.
    pub fn bytes(&self) -> Result<Cow<'_, [u8]>, Error> {
        if !self.base64 {
            return Ok(self.content.as_bytes().into());
        }
        BASE64_STANDARD
            .decode(&self.content)
            .map(Cow::from)
            .map_err(|_| Error::at("content", "not valid Base64"))
    }
}
