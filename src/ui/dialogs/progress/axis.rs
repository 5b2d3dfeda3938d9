//! The scale of Progress's plot.

use crate::play::Measure;
use crate::play::progress::WINS;

/// The values that the lines across the plot stand for.
#[derive(Debug, PartialEq)]
pub struct Axis {
    pub low: f64,
    pub step: f64,
    pub steps: u32,
}

impl Axis {
    /// It takes in the best value, and leaves out those that are far worse than many others.
    pub fn fitting(values: &[f64], measure: Measure) -> Self {
        let mut sorted = values.to_vec();
        sorted.sort_unstable_by(f64::total_cmp);
        let [least, lower, upper, most] =
            [0, 1, 3, 4].map(|it| sorted[(sorted.len() - 1) * it / 4]);
        let reach =
            if values.len() < WINS { most } else { (2.0 * (upper - lower)).max(0.1 * upper) };
        let usual =
            || sorted.iter().copied().filter(|it| (lower - reach..=upper + reach).contains(it));
        let (low, high) = match measure {
            Measure::Cleared => return Self::of_percentages(least, most),
            Measure::Mistakes => return Self::of_counts(usual().next_back().unwrap_or(most)),
            Measure::Time => (least, usual().next_back().unwrap_or(most)),
            Measure::Speed => (usual().next().unwrap_or(least), most),
        };
        let wanted = ((high - low).max(0.1 * high) / 6.0).max(0.01);
        let power = 10_f64.powf(wanted.log10().floor());
        let step = [1.0, 2.0, 5.0]
            .map(|it| it * power)
            .into_iter()
            .find(|&it| it >= wanted)
            .unwrap_or(10.0 * power);
        let low = (low / step - 0.001).floor().max(0.0) * step;
        Self { low, step, steps: (((high - low) / step + 0.001).ceil() as u32).max(2) }
    }

    fn of_percentages(least: f64, most: f64) -> Self {
        let step = if most - least > 50.0 { 25.0 } else { 10.0 };
        let low = ((least / step).floor() * step).min(100.0 - 2.0 * step);
        Self { low, step, steps: (((most - low) / step).ceil() as u32).max(2) }
    }

    fn of_counts(most: f64) -> Self {
        let step = (most / 5.0).ceil().max(1.0);
        Self { low: 0.0, step, steps: ((most / step).ceil() as u32).max(2) }
    }

    pub fn high(&self) -> f64 {
        self.low + self.step * f64::from(self.steps)
    }
}
