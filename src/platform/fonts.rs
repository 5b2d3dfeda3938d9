//! The system's fonts, for the characters that the embedded ones lack.

use std::sync::LazyLock;

use eframe::egui::epaint::text::{
    FallbackRequest, FontData, FontInsert, FontPriority, FontProvider, InsertFontFamily,
};
use egui_system_font_provider::SystemFontProvider;
use fontique::{
    Collection, CollectionOptions, FallbackKey, Language, QueryFont, QueryStatus, Script,
    SourceCache,
};

/// Listing the fonts is slow, so it waits for the first such character.
///
/// Chinese is looked up apart. egui's provider asks for the system's usual sans-serif first, which
/// on an English system ends in Japanese forms, whatever locale it is given.
pub(super) fn system() -> impl FontProvider {
    let (chinese, others) = (LazyLock::new(chinese_font), LazyLock::new(SystemFontProvider::new));
    move |request: &FallbackRequest<'_>| {
        let has_it = |font: &QueryFont| {
            request.cluster.chars().all(|c| font.charmap().and_then(|map| map.map(c)).is_some())
        };
        let Some((name, font)) = chinese.as_ref().filter(|(_, font)| has_it(font)) else {
            return others.font_for(request);
        };
        let family = request.family.clone();
        Some(FontInsert {
            name: name.clone(),
            data: FontData::from_blob(font.blob.clone().into_raw_parts().0, font.index),
            families: vec![InsertFontFamily { family, priority: FontPriority::Lowest }],
        })
    }
}

/// The system's choice for Simplified Chinese, and its name.
fn chinese_font() -> Option<(String, QueryFont)> {
    let mut fonts = Collection::new(CollectionOptions { shared: false, system_fonts: true });
    let (mut cache, mut found) = (SourceCache::default(), None);
    // fontique keeps its first answer for Chinese characters, so the collection must be a new one.
    let language = Language::parse("zh-CN").ok();
    let mut query = fonts.query(&mut cache);
    query.set_fallbacks(FallbackKey::new(Script::from_bytes(*b"Hani"), language.as_ref()));
    query.matches_with(|font| {
        found = Some(font.clone());
        QueryStatus::Stop
    });
    drop(query);
    let font = found?;
    Some((fonts.family_name(font.family.0)?.to_owned(), font))
}
