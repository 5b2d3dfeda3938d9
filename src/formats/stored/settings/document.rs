//! A RON struct as text, edited in place so that comments, order and unknown keys survive.

use std::fmt;
use std::ops::Range;

use ron::value::RawValue;
use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};

use super::StoredError;

pub(super) struct Document {
    text: String,
    /// Each key, with the place of its value in the text.
    fields: Vec<(String, Range<usize>)>,
}

impl Document {
    /// Text with nothing but comments has no keys yet.
    pub(super) fn parse(mut text: String) -> Result<Self, StoredError> {
        if !text.ends_with('\n') {
            text.push('\n');
        }
        if skip_blank(&text).is_empty() {
            text.push_str("(\n)\n");
        }
        let Fields(fields) = ron::from_str(&text).map_err(|error| {
            // RON would ask for a comma, on a line past the end.
            let is_open = text.matches('(').count() > text.matches(')').count();
            if is_open {
                StoredError::damaged("a closing bracket is missing")
            } else {
                error.into()
            }
        })?;
        let locate = |(key, value): (&str, &RawValue)| {
            let value = value.trim().get_ron();
            let start = value.as_ptr().addr() - text.as_ptr().addr();
            (key.to_owned(), start..start + value.len())
        };
        Ok(Self { fields: fields.into_iter().map(locate).collect(), text })
    }

    pub(super) fn into_text(self) -> String {
        self.text
    }

    pub(super) fn keys(&self) -> impl Iterator<Item = &str> {
        self.fields.iter().map(|(name, _)| name.as_str())
    }

    pub(super) fn get(&self, key: &str) -> Option<&str> {
        self.span_of(key).map(|span| &self.text[span])
    }

    /// Of a repeated key the last counts, since people add their own lines at the end.
    fn span_of(&self, key: &str) -> Option<Range<usize>> {
        let field = self.fields.iter().rfind(|(name, _)| name.eq_ignore_ascii_case(key));
        field.map(|(_, span)| span.clone())
    }

    pub(super) fn with(mut self, key: &str, value: &str) -> Result<Self, StoredError> {
        match self.span_of(key) {
            Some(span) => self.text.replace_range(span, value),
            None => self.append(key, value),
        }
        Self::parse(self.text)
    }

    fn append(&mut self, key: &str, value: &str) {
        let last_value_end = self.fields.last().map(|(_, span)| span.end);
        let closing = self.closing_bracket(last_value_end.unwrap_or(0));
        let lead = if self.text[..closing].ends_with('\n') { "" } else { "\n" };
        let needs_comma =
            last_value_end.filter(|&end| !skip_blank(&self.text[end..]).starts_with(','));
        self.text.insert_str(closing, &format!("{lead}    {key}: {value},\n"));
        if let Some(end) = needs_comma {
            self.text.insert(end, ',');
        }
    }

    /// The last `)` outside a comment. No value, and so no string, follows `from`.
    fn closing_bracket(&self, from: usize) -> usize {
        let mut closing = self.text.len();
        let mut rest = skip_blank(&self.text[from..]);
        while let Some(letter) = rest.chars().next() {
            if letter == ')' {
                closing = self.text.len() - rest.len();
            }
            rest = skip_blank(&rest[letter.len_utf8()..]);
        }
        closing
    }
}

/// Skips white space and comments.
fn skip_blank(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(is_space);
        text = if text.starts_with("//") {
            text.split_once('\n').map_or("", |(_, rest)| rest)
        } else if let Some(rest) = skip_block_comment(text) {
            rest
        } else {
            return text;
        };
    }
}

/// RON also skips the two invisible marks of writing direction.
fn is_space(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{200e}' | '\u{200f}')
}

/// RON's block comments nest.
fn skip_block_comment(text: &str) -> Option<&str> {
    let bytes = text.strip_prefix("/*")?.as_bytes();
    let (mut depth, mut at) = (1, 0);
    while depth > 0 {
        (depth, at) = match bytes.get(at..at + 2)? {
            b"/*" => (depth + 1, at + 2),
            b"*/" => (depth - 1, at + 2),
            _ => (depth, at + 1),
        };
    }
    Some(&text["/*".len() + at..])
}

/// A struct's fields, whatever their names, as slices of the text.
struct Fields<'a>(Vec<(&'a str, &'a RawValue)>);

impl<'de> Deserialize<'de> for Fields<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("Settings", &[], Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Fields<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("settings in round brackets")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<Self, A::Error> {
        while let Some(field) = fields.next_entry()? {
            self.0.push(field);
        }
        Ok(self)
    }
}
