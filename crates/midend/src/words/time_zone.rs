//! Dates, as every language writes them.

use jiff::{Timestamp, civil::DateTime, tz::Offset};
use session::host::Host;

/// Writes dates in the time zone of a host.
#[derive(Clone, Copy)]
pub struct TimeZone<'a>(&'a dyn Host);

impl<'a> TimeZone<'a> {
    pub(crate) fn of(host: &'a dyn Host) -> Self {
        Self(host)
    }

    /// Writes the day and the time, such as `2024-02-14 09:30`.
    pub(crate) fn date(self, since_1970_ms: u64) -> String {
        self.local(since_1970_ms).strftime("%Y-%m-%d %H:%M").to_string()
    }

    /// Writes a date briefly, for a narrow column: `02-14 09:30` within this year, and otherwise the day.
    pub(crate) fn short_date(self, since_1970_ms: u64) -> String {
        let then = self.local(since_1970_ms);
        if then.year() == self.local(self.0.date_ms()).year() {
            then.strftime("%m-%d %H:%M").to_string()
        } else {
            self.day(since_1970_ms)
        }
    }

    /// Writes the day alone, such as `2024-02-14`.
    pub(crate) fn day(self, since_1970_ms: u64) -> String {
        self.local(since_1970_ms).date().to_string()
    }

    fn local(self, since_1970_ms: u64) -> DateTime {
        let moment = Timestamp::from_millisecond(since_1970_ms as i64).unwrap_or_default();
        let offset = Offset::from_seconds(self.0.utc_offset_seconds(since_1970_ms));
        offset.unwrap_or(Offset::UTC).to_datetime(moment)
    }
}

#[cfg(test)]
mod tests {
    use session::host::MemoryHost;

    use super::*;

    #[test]
    fn each_part_of_a_date_is_padded_with_zeros() {
        let host = MemoryHost::default();
        let zone = TimeZone::of(&host);
        let early_on_2_january_2024 = 1_704_164_645_000;

        assert_eq!(zone.date(early_on_2_january_2024), "2024-01-02 03:04");
        assert_eq!(zone.day(early_on_2_january_2024), "2024-01-02");
        assert_eq!(zone.short_date(early_on_2_january_2024), "2024-01-02");
        assert_eq!(zone.short_date(host.date_ms()), "02-14 12:00");
    }
}
