//! What both games' tests ask of a menu, a dialog, a page or a panel.

use std::path::Path;

use eframe::egui::accesskit::{Action, Role};
use eframe::egui::{Rect, Shape};
use egui_kittest::kittest::NodeT;

use super::palette::Palette;
use crate::platform::Program;
use crate::platform::testing::TestWindow;

/// Saves one if the tests run with `SCREENS=FOLDER`.
pub fn save_picture(window: &mut TestWindow<impl Program>, screen: &str) {
    window.settle();
    if let Some(folder) = std::env::var_os("SCREENS") {
        window.screenshot().save(Path::new(&folder).join(format!("{screen}.png"))).unwrap();
    }
}

/// What is in front lies within the window, its controls have names, and none of its text is cut
/// off or drawn over other text.
pub fn assert_is_whole(window: &mut TestWindow<impl Program>, screen: &str) {
    save_picture(window, screen);
    let nodes = || window.harness.root().children_recursive();
    let in_role = |role| nodes().filter(|node| node.accesskit_node().role() == role).last();
    let front = in_role(Role::Menu).or(in_role(Role::Dialog)).or(in_role(Role::Group)).unwrap();
    let (bounds, within) = (window.harness.ctx.content_rect(), front.rect().expand(1.0));
    assert!(bounds.expand(2.0).contains_rect(within), "{screen}: {within:?} is not in {bounds:?}");
    for node in front.children_recursive().filter(|it| it.accesskit_node().bounding_box().is_some())
    {
        let data = node.accesskit_node();
        let name = data.label().or(data.value());
        assert!(
            name.is_none() || within.contains_rect(node.rect()),
            "{screen}: {name:?} is cut off"
        );
        let is_control =
            data.data().supports_action(Action::Click) && data.role() != Role::ScrollBar;
        assert!(!is_control || (name.is_some() && data.role() != Role::Unknown), "{node:?}");
    }

    let (shapes, palette) = (&window.harness.output().shapes, Palette::of(&window.harness.ctx));
    let is_ground = |shape: &Shape| {
        matches!(shape, Shape::Rect(it) if [palette.surface, palette.footer].contains(&it.fill)
            && it.rect.expand(40.0).contains_rect(within))
    };
    let ground = shapes.iter().rposition(|it| is_ground(&it.shape)).unwrap();
    let mut drawn: Vec<(Rect, &str)> = Vec::new();
    for clipped in &shapes[ground..] {
        let Shape::Text(text) = &clipped.shape else { continue };
        let (rect, words) = (text.visual_bounding_rect().shrink(1.0), text.galley.text());
        // A list builds one row more than it shows.
        let is_next_row = rect.top() > clipped.clip_rect.bottom()
            && within.contains_rect(rect)
            && in_role(Role::ListBox).is_some();
        if words.trim().is_empty() || is_next_row {
            continue;
        }
        let is_whole =
            clipped.clip_rect.intersect(within).contains_rect(rect) && !text.galley.elided;
        assert!(is_whole, "{screen}: {words:?} is cut off");
        let under = drawn.iter().find(|(earlier, _)| earlier.intersects(rect));
        assert!(under.is_none(), "{screen}: {words:?} is drawn over {under:?}");
        drawn.push((rect, words));
    }
    assert!(!drawn.is_empty(), "{screen}");
}
