use engine::{Clicks, Grid, Layout, State, Tile, Topology};
use harness::{games, layouts, mangled};
use lovesweeper_replay::{
    ExportError, Format, ImportError, Log, MAX_EVENTS, MAX_FILE_BYTES, Playback, Score, export,
    import,
};
use proptest::{prelude::*, sample::Index};

#[test]
fn each_format_is_recognised_by_its_content() {
    for (format, file) in harness::replays() {
        let log = import(&file).unwrap_or_else(|error| panic!("{format}: {error}"));
        let score = Score::of(&Playback::end(&log));
        assert_eq!(log.layout.unwrap().rows(), ["..*"], "{format}");
        assert_eq!(
            (log.player.as_str(), score.state, score.time_ms),
            ("Ada", State::Won, 1500),
            "{format}"
        );
        assert_eq!(score.clicks, Clicks { left: 2, right: 1, double: 0 }, "{format}");
    }
}

#[test]
fn a_file_cut_anywhere_is_refused() {
    for (format, file) in harness::replays() {
        for length in 0..file.len() {
            assert!(import(&file[..length]).is_err(), "{format} cut to {length}");
        }
    }
}

#[test]
fn foreign_and_oversized_files_are_refused() {
    assert_eq!(import(b"\x89PNG\r\n\x1a\n").unwrap_err(), ImportError::Foreign);
    assert_eq!(import(&vec![0; MAX_FILE_BYTES + 1]).unwrap_err(), ImportError::TooLarge);
    assert!(matches!(
        import(b"Width: 99999999999\nHeight: 9\nBoard:\n"),
        Err(ImportError::Board(_))
    ));
    let start = b"\x04\0\0\x01\x02\0\x01\x10\0\0\0\0\0\0\0\0XX0123456789abcdef\0\0\0\0\0\0\x80\0\0";
    let restless = [&start[..], &[1, 0, 0, 0, 0, 0].repeat(MAX_EVENTS + 1), &[0; 3]].concat();
    assert_eq!(import(&restless).unwrap_err(), ImportError::TooManyEvents);
}

#[test]
fn a_format_says_what_it_cannot_hold() {
    let refusal = |board: Topology, format| {
        let layout = Layout::new(board, []).unwrap();
        let mut log = Log::new(layout.rules(), Default::default());
        log.layout = Some(layout);
        assert!(export(&log, Format::BoardText).is_ok());
        export(&log, format).err()
    };
    let plain = |side| Topology::new(side, 4).unwrap();
    assert_eq!(
        refusal(plain(4).with_grid(Grid::Hex, false).unwrap(), Format::Evf),
        Some(ExportError::Hexagons)
    );
    assert_eq!(
        refusal(plain(4).with_grid(Grid::Square, true).unwrap(), Format::Rawvf),
        Some(ExportError::Wraps)
    );
    assert_eq!(
        refusal(plain(4).with_holes(|at| at.row == 1).unwrap(), Format::Mbf),
        Some(ExportError::Holes)
    );
    assert_eq!(refusal(plain(256), Format::Evf), Some(ExportError::TooLarge));
    assert_eq!(refusal(plain(255), Format::Evf), None);
    assert_eq!(refusal(plain(256), Format::Rawvf), None);
}

fn open_cells(playback: &Playback) -> Vec<bool> {
    playback.game().position().tiles().iter().map(|tile| matches!(tile, Tile::Open(_))).collect()
}

proptest! {
    #![proptest_config(harness::seeded(300))]

    #[test]
    fn an_exported_game_replays_to_the_same_result(log in games(layouts(9, 7, true)), cut in any::<Index>()) {
        let end = Playback::end(&log);
        for format in [Format::Evf, Format::Rawvf] {
            let file = export(&log, format).unwrap();
            let again = Playback::end(&import(&file.bytes).unwrap());
            prop_assert_eq!(file.left_unfinished, end.ended_by_flag());
            let state = if file.left_unfinished { State::Playing } else { end.game().state() };
            prop_assert_eq!((again.game().state(), again.time_ms()), (state, end.time_ms()));
            prop_assert_eq!(open_cells(&again), open_cells(&end));

            // Text that is cut between lines is a game that stops early.
            if let Ok(part) = import(&file.bytes[..cut.index(file.bytes.len())]) {
                prop_assert_eq!(format, Format::Rawvf);
                prop_assert!(import(&file.bytes).unwrap().events.starts_with(&part.events));
            }
        }
    }

    #[test]
    fn a_mangled_file_never_panics(file in (0..5_usize).prop_flat_map(|at| mangled(harness::replays()[at].1.clone()))) {
        if let Ok(log) = import(&file) {
            prop_assert!(log.events.is_sorted_by_key(|event| event.time_ms));
        }
    }
}
