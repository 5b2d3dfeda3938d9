//! A value with its format's version in front: `(version: 1, content: …)`.

use ron::ser::PrettyConfig;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{StoredError, check_version};
use crate::formats::decode_text;
use crate::formats::ron_version::leading_version;

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u64,
    content: T,
}

/// `content` must be a schema of plain values.
pub fn write<T: Serialize>(version: u64, content: &T) -> String {
    let style = PrettyConfig::new().new_line("\n").indentor("\t").depth_limit(3);
    let text = ron::ser::to_string_pretty(&Envelope { version, content }, style);
    text.expect("a schema holds only plain values") + "\n"
}

/// A schema reads its earlier versions too, by giving what they lack a default.
pub fn read<T: DeserializeOwned>(version: u64, bytes: &[u8]) -> Result<T, StoredError> {
    let text = decode_text(bytes);
    let found = version_of(&text)?;
    check_version(found, found.clamp(1, version))?;
    Ok(ron::from_str::<Envelope<T>>(&text)?.content)
}

pub(super) fn version_of(text: &str) -> Result<u64, StoredError> {
    let missing = || StoredError::damaged("line 1, column 1: it does not begin with its version");
    leading_version(text).ok_or_else(missing)
}

pub fn is_newer(version: u64, bytes: &[u8]) -> bool {
    leading_version(&decode_text(bytes)).is_some_and(|found| found > version)
}
