use crate::cli::autoplay::summary;

#[test]
fn the_rate_comes_with_wilsons_interval() {
    assert!(summary(50, 100).ends_with("50.00% (95% interval: 40.38% to 59.62%)"));
    assert!(summary(0, 10).ends_with("0.00% (95% interval: 0.00% to 27.75%)"));
    assert_eq!(summary(0, 0), "Games     0\nWon       0");
}
