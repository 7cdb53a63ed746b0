//! Amounts of money as they are written, and as chips.

use core::fmt;

use philos_core::text;

use crate::rules::values::MAX_CHIPS;

/// A number of a hand history.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Amount {
    /// Rounded towards 0. The greatest value is `inf`.
    hundredths: i64,
    /// Whether digits beyond the hundredths were dropped.
    pub(super) is_finer: bool,
}

/// What a chip of the game stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Unit {
    Whole,
    Hundredth,
}

impl Amount {
    const UNKNOWN: Self = Self { hundredths: i64::MAX, is_finer: false };

    /// Reads `200`, `-0.25`, `1e2`, `1_000`, `1,000`, `0xff` or `inf`.
    #[inline]
    pub(super) fn read(text: &str) -> Option<Self> {
        match text.parse::<u32>() {
            Ok(whole) => Some(Self { hundredths: i64::from(whole) * 100, is_finer: false }),
            Err(_) => Self::read_any(text),
        }
    }

    fn read_any(text: &str) -> Option<Self> {
        let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
        let (radix, digits) = match unsigned.split_at_checked(2) {
            Some(("in", "f")) => return (!text.starts_with('-')).then_some(Self::UNKNOWN),
            Some(("0x", digits)) => (16, digits),
            Some(("0o", digits)) => (8, digits),
            Some(("0b", digits)) => (2, digits),
            _ => (10, unsigned),
        };
        let (digits, exponent) = match digits.split_once(['e', 'E']).filter(|_| radix == 10) {
            Some((digits, exponent)) => (digits, exponent.parse::<i16>().ok()?),
            None => (digits, 0),
        };
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        let only_digits = |text| str::chars(text).filter(|c| !matches!(c, '_' | ','));
        // So many digits stand before the point, once that has moved two places to the right.
        let shift = if radix == 10 { 2 + i64::from(exponent) } else { 0 };
        let mut before_point = only_digits(whole).count() as i64 + shift;
        let (mut number, mut is_finer) = (0i64, false);
        only_digits(whole).chain(only_digits(fraction)).next()?;
        for digit in only_digits(whole).chain(only_digits(fraction)) {
            let digit = i64::from(digit.to_digit(radix)?);
            if before_point > 0 {
                number = number.checked_mul(radix.into())?.checked_add(digit)?;
            } else {
                is_finer |= digit > 0;
            }
            before_point -= 1;
        }
        let zeros = if radix == 10 { before_point.clamp(0, 19) as u32 } else { 2 };
        let number = number.checked_mul(10i64.checked_pow(zeros)?)?;
        let hundredths = if text.starts_with('-') { -number } else { number };
        (hundredths < i64::MAX).then_some(Self { hundredths, is_finer })
    }

    pub(super) fn is_unknown(self) -> bool {
        self == Self::UNKNOWN
    }

    pub(super) fn is_negative(self) -> bool {
        self.hundredths < 0
    }

    /// Whether it is neither negative nor `inf`.
    pub(super) fn is_plain(self) -> bool {
        !self.is_negative() && !self.is_unknown()
    }

    pub(super) fn has_fraction(self) -> bool {
        self.is_finer || self.hundredths % 100 != 0 && !self.is_unknown()
    }

    /// The amount's chips, without a sign. An unknown stack is the greatest that there can be.
    pub(super) fn chips(self, unit: Unit) -> u64 {
        match unit {
            _ if self.is_unknown() => MAX_CHIPS,
            Unit::Whole => self.hundredths.unsigned_abs() / 100,
            Unit::Hundredth => self.hundredths.unsigned_abs(),
        }
    }
}

impl Unit {
    pub(super) const fn in_hundredths(self) -> i64 {
        if matches!(self, Self::Whole) { 100 } else { 1 }
    }

    /// An amount of `chips` as a file has them.
    pub(super) fn written(self, chips: u64) -> impl fmt::Display {
        text::display(move |f| match self {
            Self::Whole => write!(f, "{chips}"),
            Self::Hundredth => write!(f, "{}.{:02}", chips / 100, chips % 100),
        })
    }
}
