//! Reads a theme's RON. Version 2 adds `tiles` and `menus`, so it reads version 1 as well.

use eframe::egui::Color32;
use ron::extensions::Extensions;
use serde::Deserialize;

use super::{Theme, Tiles};
use crate::printable::{excerpt, printable};
use crate::toolkit::palette::Scheme;

const VERSION: u32 = 2;
const MAX_NAME_CHARS: usize = 24;

#[derive(Debug, PartialEq, Eq)]
pub struct ThemeError {
    pub line: Option<usize>,
    pub cause: String,
}

/// Read first and alone, since a newer version's other keys could mean anything.
#[derive(Deserialize)]
struct Header {
    version: Option<u32>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "Theme")]
struct ThemeV2 {
    #[serde(rename = "version")]
    _version: Option<u32>,
    name: Option<String>,
    frame: Option<Gradient>,
    covered: Option<Gradient>,
    gloss: Option<Fraction>,
    open: Option<Gradient>,
    grid: Option<Colour>,
    digits: Option<Digits>,
    hit: Option<Colour>,
    cursor: Option<Colour>,
    panel: Option<Gradient>,
    panel_text: Option<Colour>,
    message: Option<Colour>,
    tiles: Option<TilesV2>,
    menus: Option<MenusV2>,
}

#[derive(Deserialize)]
#[serde(rename = "Tiles")]
enum TilesV2 {
    Glossy,
    Bevelled,
}

#[derive(Deserialize)]
#[serde(rename = "Menus")]
enum MenusV2 {
    Light,
    Dark,
    HighContrast,
}

// These check their values while they are read, so that ron can name the line.

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Colour(Color32);

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits = text.trim().trim_start_matches('#');
        let colour = Color32::from_hex(&format!("#{digits}")).ok().filter(Color32::is_opaque);
        colour.map(Self).ok_or_else(|| format!("{text:?} is no colour like \"#3B4CC6\""))
    }
}

#[derive(Deserialize)]
#[serde(try_from = "Vec<Colour>")]
struct Gradient(Vec<Color32>);

impl TryFrom<Vec<Colour>> for Gradient {
    type Error = &'static str;

    fn try_from(colours: Vec<Colour>) -> Result<Self, &'static str> {
        if colours.is_empty() {
            return Err("a gradient needs at least one colour");
        }
        Ok(Self(colours.into_iter().map(|colour| colour.0).collect()))
    }
}

#[derive(Deserialize)]
#[serde(try_from = "Vec<Colour>")]
struct Digits([Color32; 8]);

impl TryFrom<Vec<Colour>> for Digits {
    type Error = String;

    fn try_from(colours: Vec<Colour>) -> Result<Self, String> {
        let count = colours.len();
        let colours = <[Colour; 8]>::try_from(colours);
        let colours = colours.map_err(|_| format!("the digits need 8 colours, not {count}"))?;
        Ok(Self(colours.map(|colour| colour.0)))
    }
}

#[derive(Deserialize)]
#[serde(try_from = "f32")]
struct Fraction(f32);

impl TryFrom<f32> for Fraction {
    type Error = String;

    fn try_from(value: f32) -> Result<Self, String> {
        let in_range = (0.0..=1.0).contains(&value);
        in_range.then_some(Self(value)).ok_or_else(|| format!("{value} is not from 0 to 1"))
    }
}

/// What the file leaves out comes from `base`.
pub fn read(id: &str, source: &str, base: &Theme) -> Result<Theme, ThemeError> {
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    if let Ok(Header { version: Some(version) }) = options.from_str(source)
        && version > VERSION
    {
        let cause = format!("it is version {version}, and this game reads up to {VERSION}");
        return Err(ThemeError { line: None, cause });
    }
    let file: ThemeV2 = options.from_str(source).map_err(|error| ThemeError {
        line: Some(error.span.end.line),
        cause: excerpt(&error.code.to_string()),
    })?;

    let gradient =
        |own: Option<Gradient>, base: &[Color32]| own.map_or_else(|| base.to_vec(), |it| it.0);
    let colour = |own: Option<Colour>, base: Color32| own.map_or(base, |it| it.0);
    let name = file.name.filter(|name| !name.trim().is_empty());
    let name = name.as_deref().unwrap_or(id.rsplit_once('.').map_or(id, |(stem, _)| stem));
    Ok(Theme {
        id: id.to_owned(),
        name: printable(name).take(MAX_NAME_CHARS).collect(),
        frame: gradient(file.frame, &base.frame),
        covered: gradient(file.covered, &base.covered),
        gloss: file.gloss.map_or(base.gloss, |it| it.0),
        open: gradient(file.open, &base.open),
        grid: colour(file.grid, base.grid),
        digits: file.digits.map_or(base.digits, |it| it.0),
        hit: colour(file.hit, base.hit),
        cursor: colour(file.cursor, base.cursor),
        panel: gradient(file.panel, &base.panel),
        panel_text: colour(file.panel_text, base.panel_text),
        message: colour(file.message, base.message),
        tiles: file.tiles.map_or(base.tiles, |tiles| match tiles {
            TilesV2::Glossy => Tiles::Glossy,
            TilesV2::Bevelled => Tiles::Bevelled,
        }),
        menus: file.menus.map_or(base.menus, |menus| match menus {
            MenusV2::Light => Scheme::Light,
            MenusV2::Dark => Scheme::Dark,
            MenusV2::HighContrast => Scheme::HighContrast,
        }),
    })
}
