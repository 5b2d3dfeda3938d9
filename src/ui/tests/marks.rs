use crate::ui::view::marks::percent;

#[test]
fn only_certainty_reads_0_or_100() {
    let chances = [0.0, 1e-12, 0.005, 0.5, 0.996, 1.0];
    assert_eq!(chances.map(percent), ["0", "<1", "1", "50", ">99", "100"]);
}
