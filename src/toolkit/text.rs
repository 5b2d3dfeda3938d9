//! Every word that a player sees, from the Fluent files in `assets/text`.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

/// Looks a message up: `tr!(text, "cells-opened", count = 3)`.
macro_rules! tr {
    ($text:expr, $id:expr) => {
        $text.message($id, None)
    };
    ($text:expr, $id:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = fluent_bundle::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)+
        $text.message($id, Some(&arguments))
    }};
}
pub(crate) use tr;

#[derive(Debug, PartialEq, Eq)]
pub struct Language {
    pub tag: &'static str,
    /// In the language itself, so that its speakers can find it.
    pub name: &'static str,
    pub english_name: &'static str,
}

/// English comes first.
pub static LANGUAGES: [Language; 3] = [
    Language { tag: "en", name: "English", english_name: "English" },
    Language { tag: "zh-CN", name: "简体中文", english_name: "Chinese" },
    Language { tag: "ru", name: "Русский", english_name: "Russian" },
];

/// Fluent source in each language, after its tag.
pub type Messages = [(&'static str, &'static str); LANGUAGES.len()];

/// Embeds `assets/text/*/NAME.ftl`, for each name, as [`Messages`].
macro_rules! messages {
    ($($name:literal),+) => {
        [messages!("en": $($name),+), messages!("zh-CN": $($name),+), messages!("ru": $($name),+)]
    };
    ($tag:literal: $($name:literal),+) => {
        ($tag, concat!($(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/text/", $tag, "/", $name, ".ftl"))),+))
    };
}
pub(crate) use messages;

/// What the toolkit itself says, and what both games do.
static COMMON: Messages = messages!("common");

impl Language {
    /// Goes by the tag's first part, so that `ru_RU.UTF-8` and `zh-Hans` are found too.
    pub fn find(tag: &str) -> Option<&'static Self> {
        let primary = |tag: &str| tag.split(['-', '_', '.']).next().map(str::to_ascii_lowercase);
        LANGUAGES.iter().find(|language| primary(language.tag) == primary(tag))
    }

    /// For clap.
    pub fn parse(tag: &str) -> Result<&'static Self, String> {
        Self::find(tag).ok_or_else(|| {
            let tags: Vec<_> = LANGUAGES.iter().map(|language| language.tag).collect();
            format!("the languages are {}", tags.join(", "))
        })
    }

    pub fn english() -> &'static Self {
        &LANGUAGES[0]
    }

    /// The one in the settings, or else the first of the system's that the game speaks.
    pub fn chosen(setting: Option<&str>) -> &'static Self {
        let of_system = || sys_locale::get_locales().find_map(|tag| Self::find(&tag));
        setting.and_then(Self::find).or_else(of_system).unwrap_or(Self::english())
    }

    /// Whether the fonts can draw it. Call this during a frame.
    pub fn has_font(&self, ctx: &eframe::egui::Context) -> bool {
        self.name.is_ascii()
            || ctx.fonts_mut(|fonts| fonts.has_glyphs(&super::style::body(), self.name))
    }
}

/// The messages of one language.
pub struct Text {
    language: &'static Language,
    bundle: FluentBundle<FluentResource>,
}

impl Text {
    /// The common messages and a game's `own`.
    pub fn new(language: &'static Language, own: &Messages) -> Self {
        let tag: unic_langid::LanguageIdentifier = language.tag.parse().unwrap_or_default();
        let mut bundle = FluentBundle::new(vec![tag]);
        // The isolation marks would end up in accessible names, and no language here needs them.
        bundle.set_use_isolating(false);
        for &(_, source) in COMMON.iter().chain(own).filter(|(tag, _)| *tag == language.tag) {
            let resource = FluentResource::try_new(source.to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        }
        Self { language, bundle }
    }

    pub fn language(&self) -> &'static Language {
        self.language
    }

    pub fn message(&self, id: &str, arguments: Option<&FluentArgs<'_>>) -> String {
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "no message {id}");
        let mut errors = Vec::new();
        let message = pattern.map_or(id.into(), |pattern| {
            self.bundle.format_pattern(pattern, arguments, &mut errors)
        });
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        // Parsers quote with backticks, which the font draws as accents on the next letter.
        message.replace('`', "'")
    }

    /// Gives a formatted number the language's decimal mark.
    pub fn decimal(&self, number: impl AsRef<str>) -> String {
        number.as_ref().replace('.', &tr!(self, "decimal-mark"))
    }
}
