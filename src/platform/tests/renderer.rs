use crate::platform::window::*;

#[test]
fn a_display_adapter_that_cannot_render_is_no_graphics_card() {
    let has_card = |nodes: &[&str]| {
        let devices = tempfile::tempdir().expect("a temporary folder");
        for node in nodes {
            std::fs::create_dir_all(devices.path().join(node)).expect("a writable folder");
        }
        has_render_device(devices.path())
    };
    assert!(!has_card(&[]) && !has_card(&["dri/card0", "fb0"]));
    assert!(has_card(&["dri/card0", "dri/renderD129"]));
    assert!(has_card(&["nvidiactl"]) && has_card(&["dxg"]));
}
