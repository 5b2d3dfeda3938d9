//! Numbers of layouts. They are only added and multiplied, and never underflow, so a weight is
//! zero exactly when there is no such layout. That is what decides certainty.

use std::ops::{Add, Mul};

pub(in crate::solver) trait Weight:
    Copy + Add<Output = Self> + Mul<Output = Self>
{
    /// The steps that one multiplication and addition cost.
    const STEPS: usize;

    fn of(value: f64) -> Self;
    fn widen(self) -> Wide;
    fn is_zero(self) -> bool;
    /// The quotient, which may round to 0 or infinity.
    fn over(self, divisor: Self) -> f64;
}

/// `n` cells have at most `2^n` layouts, which up to here leaves an `f64` room to spare.
pub(super) const MAX_CELLS_FOR_F64: usize = 1000;

impl Weight for f64 {
    const STEPS: usize = 1;

    fn of(value: f64) -> Self {
        value
    }

    fn widen(self) -> Wide {
        Wide::of(self)
    }

    fn is_zero(self) -> bool {
        self == 0.0
    }

    fn over(self, divisor: Self) -> f64 {
        self / divisor
    }
}

/// A float with the range for any board: `digits * BASE^exponent`.
#[derive(Clone, Copy, Debug)]
pub(in crate::solver) struct Wide {
    /// Zero, or in `1.0..BASE`.
    digits: f64,
    exponent: i32,
}

/// 2^256.
const BASE: f64 = f64::from_bits((1023 + 256) << 52);

impl Wide {
    /// Its exponent is below any other, so a sum takes the other's.
    const ZERO: Self = Self { digits: 0.0, exponent: i32::MIN / 4 };

    #[inline]
    fn normal(mut digits: f64, mut exponent: i32) -> Self {
        if digits == 0.0 {
            return Self::ZERO;
        }
        while digits >= BASE {
            (digits, exponent) = (digits / BASE, exponent + 1);
        }
        while digits < 1.0 {
            (digits, exponent) = (digits * BASE, exponent - 1);
        }
        Self { digits, exponent }
    }

    /// What share of `whole` this is.
    pub(in crate::solver) fn share_of(self, whole: Self) -> f64 {
        self.over(whole)
    }

    /// Infinite beyond the range of an `f64`.
    pub(in crate::solver) fn to_f64(self) -> f64 {
        self.over(Self::of(1.0))
    }
}

impl Default for Wide {
    fn default() -> Self {
        Self::ZERO
    }
}

impl Add for Wide {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        let (high, low) =
            if self.exponent >= other.exponent { (self, other) } else { (other, self) };
        match high.exponent - low.exponent {
            0 => Self::normal(high.digits + low.digits, high.exponent),
            1 => Self::normal(high.digits + low.digits / BASE, high.exponent),
            _ => high,
        }
    }
}

impl Mul for Wide {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self::normal(self.digits * other.digits, self.exponent + other.exponent)
    }
}

impl Weight for Wide {
    const STEPS: usize = 2;

    #[inline]
    fn of(value: f64) -> Self {
        Self::normal(value, 0)
    }

    fn widen(self) -> Wide {
        self
    }

    fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    fn over(self, divisor: Self) -> f64 {
        // Six factors take any quotient out of range. `powi` may round differently by platform.
        let gap = (self.exponent - divisor.exponent).clamp(-6, 6);
        let factor = if gap < 0 { 1.0 / BASE } else { BASE };
        (0..gap.abs()).fold(self.digits / divisor.digits, |quotient, _| quotient * factor)
    }
}
