//! Timestamps. No time crate fits: CWA's grammar is narrower than RFC 3339, and its fractions
//! have no length limit.

/// A point in time at the full precision it was written with. Two spellings of one point are equal.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Instant {
    unix_seconds: i64,
    /// The digits after the point, less trailing zeros, so that text order is numeric order.
    fraction: Box<str>,
}

impl Instant {
    /// Reads `YYYY-MM-DDTHH:MM:SS[.F]` followed by `Z` or `±HH:MM`. Leap seconds are not allowed.
    pub fn parse(text: &str) -> Option<Self> {
        let (date, rest) = text.split_once(['T', 't'])?;
        let (time, zone) = rest.split_at(rest.find(['Z', 'z', '+', '-'])?);
        let (clock, fraction) = time.split_once('.').unwrap_or((time, "0"));
        let (hour_and_minute, second) = clock.rsplit_once(':')?;
        let offset = match zone.split_at(1) {
            ("Z" | "z", "") => 0,
            ("+", offset) => minutes(offset)?,
            ("-", offset) => -minutes(offset)?,
            _ => return None,
        };
        if fraction.is_empty() || !is_digits(fraction) {
            return None;
        }
        let unix_minutes = unix_days(date)? * 24 * 60 + minutes(hour_and_minute)? - offset;
        Some(Self {
            unix_seconds: unix_minutes * 60 + field(second, 2, 59)?,
            fraction: fraction.trim_end_matches('0').into(),
        })
    }

    /// Whether `self` comes more than `seconds` after `other`.
    pub fn is_after_by_more_than(&self, other: &Self, seconds: u64) -> bool {
        let gap = i128::from(self.unix_seconds - other.unix_seconds);
        (gap, &self.fraction) > (i128::from(seconds), &other.fraction)
    }
}

/// Whether `text` is a `YYYY-MM-DD` date that the proleptic Gregorian calendar has.
pub fn is_full_date(text: &str) -> bool {
    unix_days(text).is_some()
}

fn unix_days(date: &str) -> Option<i64> {
    let (year, rest) = date.split_once('-')?;
    let (month, day) = rest.split_once('-')?;
    let date = jiff::civil::Date::new(
        field(year, 4, 9999)?.try_into().ok()?,
        field(month, 2, 12)?.try_into().ok()?,
        field(day, 2, 31)?.try_into().ok()?,
    );
    Some(date.ok()?.duration_since(jiff::civil::date(1970, 1, 1)).as_hours() / 24)
}

/// `HH:MM` as a number of minutes.
fn minutes(text: &str) -> Option<i64> {
    let (hour, minute) = text.split_once(':')?;
    Some(field(hour, 2, 23)? * 60 + field(minute, 2, 59)?)
}

fn field(text: &str, width: usize, max: i64) -> Option<i64> {
    text.parse().ok().filter(|&value| text.len() == width && is_digits(text) && value <= max)
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(text: &str) -> Instant {
        Instant::parse(text).unwrap()
    }

    #[test]
    fn seconds_match_javascripts_date_parse() {
        for (text, seconds) in [
            ("1970-01-01T00:00:00Z", 0),
            ("2024-02-29T23:59:59+05:30", 1_709_231_399),
            ("1900-03-01T00:00:00-00:01", -2_203_891_140),
            ("0000-01-01T00:00:00+23:59", -62_167_305_540),
            ("9999-12-31T23:59:59-23:59", 253_402_387_139),
        ] {
            assert_eq!(at(text).unix_seconds, seconds, "{text}");
        }
    }

    #[test]
    fn spellings_of_one_instant_are_equal() {
        assert_eq!(at("2031-05-04T09:00:00Z"), at("2031-05-04t09:00:00.000z"));
        assert_eq!(at("2031-05-04T09:00:00.50Z"), at("2031-05-03T23:30:00.5-09:30"));
    }

    #[test]
    fn every_digit_of_a_fraction_counts() {
        let with = |fraction: &str| at(&format!("2031-05-04T09:00:00.{fraction}Z"));
        assert!(with(&format!("{}1", "0".repeat(500))) > with("0"));
        assert!(with("1") > with("09999999999999999999999"));
    }

    #[test]
    fn a_gap_of_exactly_the_limit_is_not_more_than_it() {
        let start = at("2031-05-04T09:00:00.25Z");
        assert!(!at("2031-05-04T09:01:00.25Z").is_after_by_more_than(&start, 60));
        assert!(at("2031-05-04T09:01:00.2500000000001Z").is_after_by_more_than(&start, 60));
        assert!(!at("2031-05-04T08:00:00.9Z").is_after_by_more_than(&start, 0));
        assert!(!at("9999-01-01T00:00:00Z").is_after_by_more_than(&start, u64::MAX));
    }

    #[test]
    fn anything_outside_the_grammar_or_the_calendar_is_refused() {
        for text in [
            "",
            "2031-05-04",
            "2031-05-04T09:00:00",
            "2031-05-04 09:00:00Z",
            "2031-05-04T09:00Z",
            "2031-05-04T24:00:00Z",
            "2031-06-30T23:59:60Z",
            "2031-05-04T09:00:00.Z",
            "2031-05-04T09:00:00.1.2Z",
            "2031-05-04T09:00:00,5Z",
            "2031-05-04T09:00:00+0100",
            "2031-05-04T09:00:00+24:00",
            "2031-05-04T09:00:00++1:00",
            "2031-05-04T09:00:00Z\n",
            "2100-02-29T09:00:00Z",
            "2031-00-04T09:00:00Z",
            "+031-05-04T09:00:00Z",
            "2031-05-04T09:00:0\u{660}Z",
        ] {
            assert_eq!(Instant::parse(text), None, "{text:?}");
        }
    }

    #[test]
    fn a_full_date_exists_and_has_no_time() {
        assert!(is_full_date("2000-02-29"));
        assert!(!is_full_date("2031-04-31"));
        assert!(!is_full_date("2031-04-30T00:00:00Z"));
    }
}
