//! Every key of `settings.ron`, and how its value is spelled.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use ron::extensions::Extensions;
use ron::ser::PrettyConfig;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::board::Level;
use crate::formats::stored::grade::GradeV1;
use crate::play::Grade;
use crate::play::{BoardKey, Settings, Style};

pub struct Key {
    pub name: &'static str,
    pub write: fn(&Settings) -> String,
    /// Changes nothing if it fails.
    pub read: fn(&mut Settings, &str) -> Result<(), String>,
}

/// A key for the field of the same name. A fixture pins the names, should a field be renamed.
macro_rules! key {
    ($field:ident) => {
        key!($field, |value| value, parse)
    };
    ($field:ident in $range:expr) => {
        key!($field, |value| value, |text| number_in($range, text))
    };
    ($field:ident, $to_schema:expr, $read:expr) => {
        Key {
            name: stringify!($field),
            write: |settings| spell(&settings.$field, $to_schema),
            read: |settings, text| ($read)(text).map(|value| settings.$field = value),
        }
    };
}

pub const KEYS: &[Key] = &[
    key!(level, |level| level.map(LevelV1::from), read_level),
    key!(custom, |&level| CustomV1::from(level), |text| parse(text).and_then(CustomV1::level)),
    key!(no_guess),
    key!(logic, |grade| grade.map(GradeV1::from), read_grade),
    key!(forgive),
    key!(flag_win),
    key!(question_marks),
    key!(animations),
    key!(sounds),
    key!(volume in Settings::VOLUMES),
    key!(tips),
    key!(always_continue),
    key!(always_save),
    key!(confirm_new_game),
    key!(confirm_hint),
    key!(end_dialogs),
    key!(clock_hundredths),
    key!(single_click_chord),
    key!(keys_follow_pointer),
    key!(keys, write_keys, read_keys),
    key!(language),
    key!(theme),
    key!(style, |&style| StyleV1::from(style), |text| parse::<StyleV1>(text).map(Style::from)),
    key!(random_appearance),
    key!(cell_size in Settings::CELL_SIZES),
    key!(software_renderer),
];

/// `language: "ru"` is easier to type than `language: Some("ru")`. Both are read.
fn options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

fn spell<'a, T, S: Serialize>(value: &'a T, to_schema: impl Fn(&'a T) -> S) -> String {
    let one_line = PrettyConfig::new().depth_limit(0);
    let text = options().to_string_pretty(&to_schema(value), one_line);
    text.expect("the schema holds only plain values")
}

pub(super) fn parse<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    options().from_str(text).map_err(|error| match error.code {
        ron::Error::ExpectedBoolean => format!("it must be true or false, not {text}"),
        ron::Error::ExpectedString => format!("it must be text in double quotes, not {text}"),
        code => code.to_string(),
    })
}

fn number_in<T>(range: RangeInclusive<T>, text: &str) -> Result<T, String>
where
    T: DeserializeOwned + PartialOrd + std::fmt::Display,
{
    parse(text).ok().filter(|number| range.contains(number)).ok_or_else(|| {
        format!("it must be a whole number from {} to {}, not {text}", range.start(), range.end())
    })
}

fn read_level(text: &str) -> Result<Option<Level>, String> {
    // The spelling of the `custom` key will do here too.
    if text.starts_with('(') {
        return parse(text).and_then(CustomV1::level).map(Some);
    }
    parse::<Option<LevelV1>>(text)?.map(LevelV1::level).transpose()
}

fn read_grade(text: &str) -> Result<Option<Grade>, String> {
    parse::<Option<GradeV1>>(text).map(|grade| grade.map(Grade::from))
}

fn write_keys(keys: &BTreeMap<BoardKey, String>) -> BTreeMap<BoardKeyV1, &String> {
    keys.iter().map(|(&job, name)| (job.into(), name)).collect()
}

fn read_keys(text: &str) -> Result<BTreeMap<BoardKey, String>, String> {
    let keys: BTreeMap<BoardKeyV1, String> = parse(text)?;
    Ok(keys.into_iter().map(|(job, name)| (job.into(), name)).collect())
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Level")]
enum LevelV1 {
    Beginner,
    Intermediate,
    #[serde(alias = "Advanced")]
    Expert,
    Custom {
        width: usize,
        height: usize,
        mines: usize,
    },
}

impl LevelV1 {
    fn level(self) -> Result<Level, String> {
        match self {
            Self::Beginner => Ok(Level::BEGINNER),
            Self::Intermediate => Ok(Level::INTERMEDIATE),
            Self::Expert => Ok(Level::EXPERT),
            Self::Custom { width, height, mines } => CustomV1 { width, height, mines }.level(),
        }
    }
}

impl From<Level> for LevelV1 {
    fn from(level: Level) -> Self {
        let CustomV1 { width, height, mines } = level.into();
        match level {
            Level::BEGINNER => Self::Beginner,
            Level::INTERMEDIATE => Self::Intermediate,
            Level::EXPERT => Self::Expert,
            _ => Self::Custom { width, height, mines },
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Custom")]
struct CustomV1 {
    width: usize,
    height: usize,
    mines: usize,
}

impl CustomV1 {
    fn level(self) -> Result<Level, String> {
        Level::new(self.width, self.height, self.mines).map_err(|error| error.to_string())
    }
}

impl From<Level> for CustomV1 {
    fn from(level: Level) -> Self {
        let size = level.size();
        Self { width: size.width().into(), height: size.height().into(), mines: level.mine_count() }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Style")]
enum StyleV1 {
    Mines,
    Flowers,
}

#[derive(Serialize, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(rename = "Key")]
enum BoardKeyV1 {
    Up,
    Down,
    Left,
    Right,
    Reveal,
    Mark,
    NextNumber,
    Describe,
    Pause,
    Hint,
}

mirror!(Style, StyleV1: Mines, Flowers);
mirror!(BoardKey, BoardKeyV1: Up, Down, Left, Right, Reveal, Mark, NextNumber, Describe, Pause, Hint);
