//! `settings.ron`, which people edit by hand. Each key is read and written on its own, so that one
//! bad value costs only itself and two windows do not undo each other's changes.

mod document;
pub(in crate::formats) mod keys;

use std::collections::BTreeMap;

use document::Document;
use keys::KEYS;

use super::{StoredError, check_version};
use crate::formats::decode_text;
use crate::formats::ron_version::leading_version;
use crate::play::Settings;
use crate::printable::excerpt;

const VERSION: u64 = 1;

/// A key whose value was refused, and which therefore has its default.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadValue {
    pub key: &'static str,
    pub cause: String,
}

/// New values for some keys, as RON.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Changes(BTreeMap<&'static str, String>);

impl Changes {
    pub fn between(before: &Settings, after: &Settings) -> Self {
        let changed = KEYS.iter().filter_map(|key| {
            let value = (key.write)(after);
            (value != (key.write)(before)).then_some((key.name, value))
        });
        Self(changed.collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn absorb(&mut self, later: Self) {
        self.0.extend(later.0);
    }
}

pub fn read(bytes: &[u8]) -> Result<(Settings, Vec<BadValue>), StoredError> {
    let document = open(bytes)?;
    let mut settings = Settings::default();
    let mut bad_values = Vec::new();
    for key in KEYS {
        if let Some(Err(cause)) = document.get(key.name).map(|text| (key.read)(&mut settings, text))
        {
            bad_values.push(BadValue { key: key.name, cause: excerpt(&cause) });
        }
    }
    Ok((settings, bad_values))
}

/// The file with `changes` made and all else as it was.
pub fn rewrite(bytes: &[u8], changes: &Changes) -> Result<String, StoredError> {
    let mut document = open(bytes)?;
    if document.get("version").is_none() {
        document = document.with("version", &VERSION.to_string())?;
    }
    for (key, value) in &changes.0 {
        document = document.with(key, value)?;
    }
    Ok(document.into_text())
}

/// A new file. It lists every key, so that people can see what there is to change.
pub fn write_defaults_with(changes: &Changes) -> String {
    let defaults = Settings::default();
    let line = |key: &keys::Key| {
        let value = changes.0.get(key.name).cloned().unwrap_or_else(|| (key.write)(&defaults));
        format!("    {}: {value},\n", key.name)
    };
    format!("(\n    version: {VERSION},\n{})\n", KEYS.iter().map(line).collect::<String>())
}

fn open(bytes: &[u8]) -> Result<Document, StoredError> {
    let text = decode_text(bytes);
    if let Some(found) = leading_version(&text) {
        check_version(found, VERSION)?;
    }
    // Web pages and Chinese keyboards yield spaces that RON refuses outside a string.
    let document = Document::parse(text.to_string())
        .or_else(|_| Document::parse(text.replace(['\u{a0}', '\u{3000}'], " ")))?;
    if let Some(version) = document.get("version") {
        let not_a_number = |_| StoredError::damaged("the version must be a whole number");
        check_version(ron::from_str(version).map_err(not_a_number)?, VERSION)?;
    }
    Ok(document)
}
