use crate::ui::dialogs::level::number;

#[test]
fn numbers_are_read_as_people_type_them() {
    assert_eq!([" 12 ", "１２", "1 200", "", "-3", "9.5"].map(number), [12, 12, 1200, 0, 0, 0]);
}
