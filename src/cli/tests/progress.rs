use crate::cli::Failure;
use crate::cli::progress::*;

#[test]
fn results_come_in_order_on_any_number_of_threads() {
    for (count, threads) in [(0, 2), (1, 4), (1000, 1), (1000, 3)] {
        let batch = Batch { seed: 7, count, threads: Some(threads) };
        let mut seeds = Vec::new();
        let keep = |seed| {
            seeds.push(seed);
            Ok(())
        };
        batch.run(|seed| seed, keep).unwrap();
        assert_eq!(seeds, (0..count).map(|index| batch.seed_of(index)).collect::<Vec<_>>());
    }
}

#[test]
fn a_failure_ends_an_endless_batch() {
    let batch = Batch { seed: 7, count: u64::MAX, threads: Some(2) };
    assert!(matches!(batch.run(|seed| seed, |_| Err(Failure::Reported)), Err(Failure::Reported)));
}
