//! `settings.ron`, which people edit by hand. Each key is read and written on its own, so that one
//! bad value costs only itself and two windows do not undo each other's changes.

mod document;
pub(in crate::formats) mod keys;

use std::collections::BTreeMap;

use document::Document;
use keys::KEYS;
use serde::de::DeserializeOwned;

use super::{StoredError, check_version};
use crate::formats::decode_text;
use crate::formats::ron_version::leading_version;
use crate::play::Settings;
use crate::printable::excerpt;

const VERSION: u64 = 1;

/// A key that was ignored, as its value is refused or its name is misspelt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadValue {
    pub key: String,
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

    pub fn absorb(&mut self, later: Self) {
        self.0.extend(later.0);
    }
}

pub fn read(bytes: &[u8]) -> Result<(Settings, Vec<BadValue>), StoredError> {
    let document = open(bytes)?;
    let mut settings = Settings::default();
    let mut bad_values = apply(&document, &mut settings);
    bad_values.extend(document.keys().filter_map(misspelling));
    Ok((settings, bad_values))
}

/// What the sound lines of a file say, when a typo keeps it from being read whole.
pub fn read_sound_lines(bytes: &[u8]) -> Settings {
    let mut settings = Settings::default();
    for line in decode_text(bytes).lines() {
        let fields = line.trim().trim_start_matches('(');
        let document = Document::parse(format!("({fields}\n)"))
            .or_else(|_| Document::parse(format!("({fields}")));
        if let Ok(document) = document {
            apply(&document, &mut settings);
        }
    }
    settings
}

/// One key that is no longer a setting.
pub(super) fn read_key<T: DeserializeOwned>(bytes: &[u8], key: &str) -> Option<T> {
    keys::parse(open(bytes).ok()?.get(key)?).ok()
}

fn apply(document: &Document, settings: &mut Settings) -> Vec<BadValue> {
    let mut bad_values = Vec::new();
    for key in KEYS {
        if let Some(Err(cause)) = document.get(key.name).map(|text| (key.read)(settings, text)) {
            bad_values.push(BadValue { key: key.name.to_owned(), cause: excerpt(&cause) });
        }
    }
    bad_values
}

/// An unknown key may be a later version's, so only one that is nearly ours is a mistake.
fn misspelling(name: &str) -> Option<BadValue> {
    let distance = |key: &&keys::Key| strsim::osa_distance(key.name, &name.to_ascii_lowercase());
    let nearest = KEYS.iter().min_by_key(distance)?;
    (1..=nearest.name.len().div_ceil(6)).contains(&distance(&nearest)).then(|| BadValue {
        key: excerpt(name),
        cause: format!("it is spelled `{}`", nearest.name),
    })
}

/// The file in UTF-8, with `changes` made and all else as it was.
pub fn rewrite(bytes: &[u8], changes: &Changes) -> Result<Vec<u8>, StoredError> {
    let mut document = open(bytes)?;
    if document.get("version").is_none() {
        document = document.with("version", &VERSION.to_string())?;
    }
    for (key, value) in &changes.0 {
        document = document.with(key, value)?;
    }
    let line_end = if bytes.contains(&b'\r') { "\r\n" } else { "\n" };
    Ok(document.into_text().replace('\n', line_end).into_bytes())
}

/// A new file. It lists every key, so that people can see what there is to change.
pub fn write(settings: &Settings) -> String {
    let line = |key: &keys::Key| format!("    {}: {},\n", key.name, (key.write)(settings));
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
