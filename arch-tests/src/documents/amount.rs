//! Exact values with a dimension, so that `2 s` equals `2000 ms`.

use num_rational::Ratio;
use num_traits::{CheckedAdd, CheckedDiv, CheckedMul};

use super::units::{Dimension, Unit};

/// A number without rounding.
pub type Exact = Ratio<i128>;

#[derive(Clone, Debug)]
pub struct Amount {
    /// As written, in `unit`. `None` if it is too large to hold, and then it equals nothing.
    pub(super) number: Option<Exact>,
    pub(super) unit: Unit,
}

impl Amount {
    /// Reads digits with an optional point and exponent, such as `1500`, `0.25` or `1e-3`.
    pub fn parse_number(digits: &str) -> Option<Exact> {
        let (mantissa, exponent) = digits.split_once(['e', 'E']).unwrap_or((digits, "0"));
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let exponent = exponent
            .parse::<i32>()
            .ok()?
            .checked_sub(fraction.len().try_into().ok()?)?;
        let digits: i128 = format!("{whole}{fraction}").parse().ok()?;
        let power = 10_i128.checked_pow(exponent.unsigned_abs())?;
        if exponent < 0 {
            Some(Exact::new(digits, power))
        } else {
            digits.checked_mul(power).map(Exact::from)
        }
    }

    pub fn has_unit(&self) -> bool {
        !self.unit.is_plain()
    }

    /// In seconds, bytes and so on.
    fn base(&self) -> Option<Exact> {
        self.number?.checked_mul(&self.unit.scale)
    }

    pub fn equals(&self, other: &Self) -> bool {
        self.unit.measures_same(&other.unit) && self.base().is_some() && self.base() == other.base()
    }

    /// Whether this is a time of that many seconds.
    pub fn is_seconds(&self, seconds: Exact) -> bool {
        self.unit.is(Dimension::Time) && self.base() == Some(seconds)
    }

    /// Whether a constant called `name` states this amount by holding `number`. A unit in the
    /// name (`TIMEOUT_MS`) says what the number is in. Without one, it is in the unit that this
    /// amount is written in, or in the base unit.
    pub fn is_stated_by(&self, name: &str, number: Exact) -> bool {
        match Unit::in_name(name).filter(|unit| unit.measures_same(&self.unit)) {
            Some(unit) => self.equals(&Self {
                number: Some(number),
                unit,
            }),
            None => self.number == Some(number) || self.base() == Some(number),
        }
    }

    /// `1 h` and `30 min` as one amount, if `smaller` continues this one.
    pub(super) fn followed_by(&self, smaller: &Self) -> Option<Self> {
        let times = self.unit.is(Dimension::Time) && smaller.unit.is(Dimension::Time);
        if !times || smaller.base()? >= self.unit.scale || smaller.unit.scale >= self.unit.scale {
            return None;
        }
        let total = self.base()?.checked_add(&smaller.base()?)?;
        Some(Self {
            number: total.checked_div(&smaller.unit.scale),
            unit: smaller.unit.clone(),
        })
    }
}
