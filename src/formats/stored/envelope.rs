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

pub fn write<T: Serialize>(version: u64, content: &T) -> Result<String, ron::Error> {
    write_bare(&Envelope { version, content })
}

pub fn read<T: DeserializeOwned>(version: u64, bytes: &[u8]) -> Result<T, StoredError> {
    read_bare(version, bytes).map(|envelope: Envelope<T>| envelope.content)
}

/// Writes a schema that has `version` as its own first field.
pub(super) fn write_bare<T: Serialize>(file: &T) -> Result<String, ron::Error> {
    let style = PrettyConfig::new().new_line("\n").indentor("\t").depth_limit(3);
    ron::ser::to_string_pretty(file, style).map(|text| text + "\n")
}

pub(super) fn read_bare<T: DeserializeOwned>(version: u64, bytes: &[u8]) -> Result<T, StoredError> {
    let text = decode_text(bytes);
    let missing = || StoredError::damaged("line 1, column 1: it does not begin with its version");
    check_version(leading_version(&text).ok_or_else(missing)?, version)?;
    Ok(ron::from_str(&text)?)
}

pub fn is_newer(version: u64, bytes: &[u8]) -> bool {
    leading_version(&decode_text(bytes)).is_some_and(|found| found > version)
}
