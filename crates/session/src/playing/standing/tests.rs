//! The standing, against a plain reference that reads the whole history each time.

use engine::{Rules, Topology};
use jiff::{Timestamp, civil::Date, tz::TimeZone};
use levels::Shelf;
use proptest::{collection::vec, prelude::*, sample::select};
use store::{Entry, Outcome, RulesKey};

use super::{GamesOfDay, Goal, Ledger, LevelForm, Played, goal::round_time_under};

const HOUR_MS: u64 = 3_600_000;
/// 2024-03-10 00:00 UTC. The clocks of the last three zones change within a day of it.
const SPRING_MS: u64 = 1_710_028_800_000;
const ZONES: [&str; 8] = [
    "UTC0",
    "CST-8",
    "NPT-5:45",
    "LINT-14",
    "SST11",
    "EST5EDT,M3.2.0,M11.1.0",
    "CST5CDT,M3.2.0/0,M11.1.0/1",
    "AAA4BBB,M10.1.0/0,M3.2.0/0",
];

fn key(level: usize) -> RulesKey {
    RulesKey::of(&Rules::new(Topology::new(9, 9).unwrap(), 1 + level).unwrap())
}

/// Moments within four days of [`SPRING_MS`]. Most are within a millisecond of a quarter hour, as
/// every midnight is.
fn moments() -> impl Strategy<Value = u64> {
    let past_the_quarter = select(vec![0, 1, HOUR_MS / 4 - 1, 123_456]);
    let quarters = prop_oneof![0..8 * 96_u64, 4 * 96..5 * 96_u64];
    (quarters, past_the_quarter)
        .prop_map(|(quarter, past)| SPRING_MS - 96 * HOUR_MS + quarter * HOUR_MS / 4 + past)
}

/// Games in no order of time, as imports leave them.
fn histories() -> impl Strategy<Value = Vec<Entry>> {
    let outcomes = select(vec![Outcome::Won, Outcome::Won, Outcome::Lost, Outcome::Abandoned]);
    let times = select(vec![0, 1, 9_000, 60_000, HOUR_MS]);
    let game = (moments(), times, 0..3_usize, outcomes, any::<bool>());
    vec(game, 0..120).prop_map(|games| {
        let entry = |(id, (dealt_ms, time_ms, level, outcome, ranked)): (usize, _)| Entry {
            id: id.to_string(),
            dealt_ms,
            level: format!("Level {level}"),
            rules: key(level),
            size: [9, 9, 10],
            outcome,
            ranked,
            time_ms,
            bbbv: 15,
            solved: 15,
            clicks: [20, 0, 0],
            daily: None,
            no_flags: None,
        };
        games.into_iter().enumerate().map(entry).collect()
    })
}

fn moment(date_ms: u64) -> Timestamp {
    Timestamp::from_millisecond(date_ms as i64).unwrap()
}

fn date_in(zone: &TimeZone, date_ms: u64) -> Date {
    zone.to_datetime(moment(date_ms)).date()
}

fn end(game: &Entry) -> u64 {
    game.dealt_ms + game.time_ms
}

proptest! {
    #![proptest_config(harness::seeded(400))]

    #[test]
    fn a_day_has_the_games_that_ended_on_its_date(
        history in histories(),
        zone in select(&ZONES[..]),
        started_ms in moments(),
        running_ms in select(vec![0, HOUR_MS / 4, 30 * HOUR_MS]),
        read_twice in 0..120_usize,
    ) {
        let zone = TimeZone::posix(zone).unwrap();
        let now_ms = started_ms + running_ms;
        let mut ledger = Ledger::new(started_ms);
        // The store gives the whole history again after its index has been rewritten.
        history.iter().take(read_twice).chain(&history).for_each(|game| ledger.add(game));
        let day = GamesOfDay::of(&ledger, now_ms, |date_ms| zone.to_offset(moment(date_ms)).seconds());

        let mut games = history.clone();
        games.retain(|game| date_in(&zone, end(game)) == date_in(&zone, now_ms));
        games.sort_by_key(end);
        let is_won = |game: &&Entry| game.outcome == Outcome::Won;
        prop_assert_eq!(day.games(), games.len());
        prop_assert_eq!(day.wins(), games.iter().filter(is_won).count());
        prop_assert_eq!(day.streak(), games.iter().rev().take_while(is_won).count());
        for level in 0..3 {
            let wins = games.iter().filter(is_won).filter(|game| game.rules == key(level));
            let best = wins.filter(|game| game.ranked).map(|game| game.time_ms).min();
            prop_assert_eq!(day.best_ms(key(level)), best);

            let name = format!("Level {level}");
            let ends = || history.iter().filter(|game| game.level == name).map(end);
            let span = ends().min().zip(ends().max());
            let played = span.map(|(first_ms, last_ms)| Played { first_ms, last_ms });
            prop_assert_eq!(ledger.played(&name), played);
        }
    }

    #[test]
    fn a_time_to_beat_is_unbeaten_and_within_reach(best_ms in 1_000..2_000_000_u64) {
        let goal_ms = 1000 * round_time_under(best_ms).unwrap();
        prop_assert!(goal_ms <= best_ms);
        prop_assert!(best_ms - goal_ms < (best_ms / 4).max(1000));
    }
}

#[test]
fn the_goal_follows_a_player_from_a_first_game_to_the_next_level() {
    const LEVELS: &str = r##"[
        (name: "Small", width: 9, height: 9, mines: 10),
        (name: "Large", width: 30, height: 16, mines: 99),
        (name: "Middle", width: 16, height: 16, mines: 40),
        (name: "Step", puzzle: ["ooo", "#*#"]),
    ]"##;
    let list = Shelf::new("unused.ron".into(), LEVELS).built_in().unwrap();
    let goal = |level: usize, own: LevelForm, has_tried_others, mistakes_due| {
        let other = LevelForm { is_tried: has_tried_others, ..LevelForm::default() };
        let form_of =
            |listed: &levels::Level| if *listed == list.levels[level] { own } else { other };
        Goal::next(&list, level, mistakes_due, form_of)
    };
    let lost = LevelForm { is_tried: true, ..LevelForm::default() };
    let helped = LevelForm { is_won: true, ..lost };
    let won = |ranked_wins, best_ms| LevelForm { ranked_wins, best_ms: Some(best_ms), ..helped };

    assert_eq!(goal(0, lost, false, 2), Some(Goal::FirstWin { level: 0 }));
    assert_eq!(goal(0, lost, false, 3), Some(Goal::Mistakes(3)));
    assert_eq!(goal(0, helped, false, 0), Some(Goal::UnaidedWin { level: 0 }));
    assert_eq!(goal(0, won(2, 43_000), false, 0), Some(Goal::Under { level: 0, seconds: 40 }));
    assert_eq!(goal(0, won(2, 43_000), false, 1), Some(Goal::Mistakes(1)));
    assert_eq!(goal(0, won(3, 43_000), false, 0), Some(Goal::Try { level: 2 }));
    assert_eq!(goal(0, won(3, 39_999), true, 0), Some(Goal::Under { level: 0, seconds: 35 }));
    assert_eq!(goal(1, won(9, 104_200), false, 0), Some(Goal::Under { level: 1, seconds: 100 }));
    assert_eq!(goal(1, won(9, 999), false, 0), None);
    assert_eq!(goal(3, lost, false, 0), None);
}
