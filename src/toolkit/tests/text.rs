use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_bundle::FluentResource;

use crate::toolkit::text::*;

fn sources(language: &Language) -> Vec<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/text").join(language.tag);
    let files = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    files.map(|path| std::fs::read_to_string(path).unwrap()).collect()
}

/// Each message's id, with the variables that it uses.
fn variables_by_id(language: &Language) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages: Vec<(String, BTreeSet<String>)> = Vec::new();
    for line in sources(language).iter().flat_map(|source| source.lines()) {
        if line.starts_with(|first: char| first.is_ascii_lowercase()) {
            messages.push((line.split(' ').next().unwrap().to_owned(), BTreeSet::new()));
        }
        for rest in line.split('$').skip(1).filter(|_| !line.starts_with('#')) {
            let name = rest.split(|c: char| !c.is_ascii_alphabetic() && c != '_').next().unwrap();
            messages.last_mut().unwrap().1.insert(name.to_owned());
        }
    }
    let count = messages.len();
    let messages: BTreeMap<_, _> = messages.into_iter().collect();
    assert_eq!(messages.len(), count, "{} repeats an id", language.tag);
    messages
}

fn product_source(folder: &Path) -> String {
    let entries = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: std::path::PathBuf| match path.is_dir() {
        true => product_source(&path),
        false => std::fs::read_to_string(path).unwrap(),
    };
    entries.filter(|path| path.file_stem().unwrap() != "tests").map(read).collect()
}

#[test]
fn every_language_has_the_messages_and_variables_of_english() {
    let english = variables_by_id(Language::english());
    for language in &LANGUAGES {
        for source in sources(language) {
            let errors = FluentResource::try_new(source).err().map(|(_, errors)| errors);
            assert_eq!(errors, None, "{}", language.tag);
        }
        assert_eq!(tr!(Text::new(language, &messages!("common")), "decimal-mark").len(), 1);
        let own = variables_by_id(language);
        for id in english.keys().chain(own.keys()) {
            assert_eq!(own.get(id), english.get(id), "{id} in {}", language.tag);
        }
    }
}

#[test]
fn the_code_uses_every_message() {
    let source = product_source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let mut unused: Vec<_> =
        LANGUAGES.iter().flat_map(|language| variables_by_id(language).into_keys()).collect();
    unused.retain(|id| !source.contains(&format!("\"{id}\"")));
    assert_eq!(unused, [""; 0]);
}

#[test]
fn russian_has_three_plural_forms() {
    let text = Text::new(Language::find("ru").unwrap(), &messages!("minesweeper"));
    assert_eq!(
        [1, 3, 11, 21].map(|count| tr!(text, "say-opened", count = count)),
        ["Открыта 1 клетка", "Открыты 3 клетки", "Открыто 11 клеток", "Открыта 21 клетка"]
    );
    assert_eq!(text.decimal("41.20"), "41,20");
}

#[test]
fn a_system_locale_finds_its_language() {
    let found = ["ru_RU.UTF-8", "zh-Hans-CN", "EN-gb", "de"].map(Language::find);
    assert_eq!(
        found.map(|found| found.map(|it| it.tag)),
        [Some("ru"), Some("zh-CN"), Some("en"), None]
    );
}
