use crate::printable::*;

#[test]
fn controls_and_direction_overrides_go_and_every_script_stays() {
    assert_eq!(excerpt("\x1b[2J扫雷\n\u{202e}Сапёр\u{2066}\u{9b}"), "[2J扫雷Сапёр");
    assert_eq!(excerpt(&"я".repeat(1000)).chars().count(), 240);
}
