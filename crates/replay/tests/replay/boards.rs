use engine::{Coord, Targets};
use lovesweeper_replay::{BoardError, Format, Log, export, from_game_id, from_mbf, zini};
use proptest::prelude::*;

use crate::board;

#[test]
fn mbf_is_read_as_bytes_or_as_hexadecimal_text() {
    let expected = board("*... ...* ....");
    assert_eq!(from_mbf(&[4, 3, 0, 2, 0, 0, 3, 1]).unwrap(), expected);
    assert_eq!(from_mbf(b"04 03 00 02 00 00 03 01\n").unwrap(), expected);
    assert!(matches!(from_mbf(&[4, 3, 0, 1, 4, 0]), Err(BoardError::Rules(_))));
}

#[test]
fn a_game_id_is_unmasked() {
    let masked = from_game_id("9x9:4,4,mb071b49fbd1cb6a0d5868").unwrap();
    assert_eq!(masked, from_game_id(" 9n10:4,4,004000007c00010022080\n").unwrap());
    assert_eq!(
        (masked.layout.mine_count(), masked.layout.topology().coord(masked.first.unwrap())),
        (10, Coord::new(4, 4))
    );
}

#[test]
fn a_game_id_says_what_is_wrong_with_it() {
    assert_eq!(from_game_id("9x9n10#12345"), Err(BoardError::NoLayout));
    assert_eq!(from_game_id("9x9:r10,u,abc"), Err(BoardError::NoLayout));
    assert_eq!(from_game_id("9x9:4,4,mb071"), Err(BoardError::Digits { found: 4, needed: 21 }));
    assert_eq!(from_game_id("2x2:0,0,8"), Err(BoardError::FirstClick));
    assert_eq!(from_game_id("notes.txt"), Err(BoardError::NotAGameId));
}

#[test]
fn zini_counts_the_clicks_that_chords_save() {
    assert_eq!(zini(&board("... .*. ...").layout), 5);
    assert_eq!(zini(&board("..*").layout), 1);
}

proptest! {
    #![proptest_config(harness::seeded(200))]

    #[test]
    fn mbf_round_trips_and_a_cut_one_is_refused(layout in harness::layouts(12, 5, true)) {
        let mut log = Log::new(layout.rules(), Default::default());
        log.layout = Some(layout.clone());
        let file = export(&log, Format::Mbf).unwrap().bytes;
        prop_assert_eq!(from_mbf(&file).unwrap().layout, layout);
        prop_assert!((0..file.len()).all(|length| from_mbf(&file[..length]).is_err()));
    }

    #[test]
    fn zini_never_exceeds_3bv(layout in harness::layouts(12, 5, false)) {
        prop_assert!((1..=Targets::of(&layout).bbbv().total).contains(&zini(&layout)));
    }
}
