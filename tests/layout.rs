//! Holds the source to the map in `docs/architecture.md`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Each top-level module, and those that it may import.
const MAY_IMPORT: [(&str, &str); 16] = [
    ("entropy", ""),
    ("printable", ""),
    ("board", ""),
    ("solver", "board"),
    ("play", "board solver"),
    ("formats", "board play printable"),
    ("storage", "board entropy formats play"),
    ("session", "board formats play solver storage"),
    ("arguments", "board play"),
    ("cli", "arguments board entropy formats play printable solver storage"),
    ("platform", ""),
    ("toolkit", "platform printable storage"),
    ("theme", "formats printable storage toolkit"),
    (
        "ui",
        "arguments board entropy formats platform play printable session solver storage theme toolkit",
    ),
    ("gomoku", "platform storage theme toolkit"),
    ("bin", ""),
];
const PURE: [&str; 5] = ["board", "solver", "play", "formats", "session"];
const IMPURE: &str =
    "eframe egui fluent_bundle thread fs Instant SystemTime ZonedDateTime SysRng Store";

/// A source file's module path, and its code without comments.
type Source = (Vec<String>, String);

fn sources() -> Vec<Source> {
    let mut found = Vec::new();
    let mut folders = vec![(Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), Vec::new())];
    while let Some((folder, parent)) = folders.pop() {
        for entry in fs::read_dir(folder).expect("a readable folder") {
            let path = entry.expect("a readable folder").path();
            let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            let mut module: Vec<String> = parent.clone();
            module.extend((name != "mod" && name != "lib").then_some(name));
            if path.is_dir() {
                folders.push((path, module));
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                let text = fs::read_to_string(path).expect("a readable file");
                let code = text.lines().map(|line| line.split("//").next().unwrap_or(line));
                found.push((module, code.collect::<Vec<_>>().join("\n")));
            }
        }
    }
    found
}

fn product() -> impl Iterator<Item = Source> {
    let is_test = |name: &String| name == "tests" || name == "testing";
    sources()
        .into_iter()
        .filter(move |(module, _)| !module.is_empty() && !module.iter().any(is_test))
}

fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// Every path that begins with `crate::` or `super::`, made absolute.
fn imports((module, code): &Source) -> Vec<Vec<String>> {
    let mut found = Vec::new();
    for (root, kept) in [("crate::", 0), ("super::", module.len() - 1)] {
        for (start, _) in code.match_indices(root) {
            let rest = &code[start + root.len()..];
            let (path, rest) =
                rest.split_at(rest.find(|c| !is_in_name(c) && c != ':').unwrap_or(0));
            let group = rest.strip_prefix('{').and_then(|rest| rest.split('}').next());
            for item in group.unwrap_or_default().split(',') {
                let names =
                    path.split("::").chain(item.trim().split("::")).filter(|it| !it.is_empty());
                found.push(module[..kept].iter().cloned().chain(names.map(String::from)).collect());
            }
        }
    }
    found
}

/// The children of `parent` that are in an import cycle, or that import one.
fn tangled(parent: &[&str]) -> Vec<String> {
    let child = |path: &[String]| {
        path.get(parent.len()).filter(|_| path[..parent.len()] == *parent).cloned()
    };
    let mut edges = BTreeMap::<String, BTreeSet<String>>::new();
    for source in product() {
        if let Some(from) = child(&source.0) {
            let to = imports(&source).into_iter().filter_map(|path| child(&path));
            edges.entry(from.clone()).or_default().extend(to.filter(|to| *to != from));
        }
    }
    assert!(!parent.is_empty() || edges["ui"].contains("session"), "no imports were found");
    let is_leaf =
        |to: &BTreeSet<String>, edges: &BTreeMap<_, _>| to.iter().all(|it| !edges.contains_key(it));
    while let Some(leaf) = edges.iter().find(|(_, to)| is_leaf(to, &edges)).map(|it| it.0.clone()) {
        edges.remove(&leaf);
    }
    edges.into_keys().collect()
}

#[test]
fn each_module_imports_only_what_the_map_allows() {
    let may_import = BTreeMap::from(MAY_IMPORT);
    for source in product() {
        let own = source.0[0].as_str();
        for path in imports(&source).into_iter().filter(|path| path[0] != own) {
            let is_allowed = may_import[own].split(' ').any(|name| name == path[0]);
            assert!(is_allowed, "{} imports {}", source.0.join("::"), path.join("::"));
        }
    }
}

#[test]
fn imports_run_one_way_in_every_folder() {
    let parents = product().map(|(module, _)| module[..module.len() - 1].to_vec());
    let mut cycles = BTreeMap::new();
    for parent in BTreeSet::from_iter(parents) {
        let names: Vec<&str> = parent.iter().map(String::as_str).collect();
        cycles.insert(parent.join("::"), tangled(&names));
    }
    assert!(cycles.len() > 20);
    cycles.retain(|_, children| !children.is_empty());
    assert_eq!(cycles, BTreeMap::new());
}

#[test]
fn the_pure_modules_have_no_window_thread_file_clock_or_entropy() {
    for (module, code) in product().filter(|(module, _)| PURE.contains(&module[0].as_str())) {
        let is_impure = |word: &&str| IMPURE.split(' ').any(|name| name == *word);
        assert_eq!(
            code.split(|c| !is_in_name(c)).find(is_impure),
            None,
            "in {}",
            module.join("::")
        );
    }
}

#[test]
fn unit_tests_are_in_the_tests_folder_of_their_top_level_module() {
    for (module, _) in sources().into_iter().filter(|(_, code)| code.contains("#[test]")) {
        let is_placed =
            matches!(&module[..], [.., folder, _] if folder == "tests") && module.len() <= 3;
        assert!(is_placed, "{}", module.join("::"));
    }
}
