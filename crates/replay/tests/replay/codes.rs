use engine::{Board, Dice, Guesses, Layout, Rules, Seed, Start, Topology};
use lovesweeper_replay::{Challenge, CodeError};
use proptest::{prelude::*, sample::Index};

use crate::board;

fn challenges() -> impl Strategy<Value = Challenge> {
    (
        harness::layouts(12, 5, false),
        any::<(Option<Index>, Index, bool, bool)>(),
        0..5,
        2..=99_usize,
    )
        .prop_map(|(layout, (first, start, no_guess, last_flag), twist, lives)| {
            let cells: Vec<_> = layout.topology().cells().collect();
            let rules =
                layout.rules().with_start(*start.get(&[Start::Opening, Start::Safe, Start::Any]));
            let rules = rules.with_no_guess(no_guess).with_last_flag_ends(last_flag);
            let rules = match twist {
                0 => rules.with_guesses(Guesses::Strict).unwrap(),
                1 => rules.with_guesses(Guesses::Fair).unwrap().with_lives(lives).unwrap(),
                _ => rules,
            };
            Challenge::new(rules, Board { layout, first: first.map(|first| *first.get(&cells)) })
                .unwrap()
        })
}

proptest! {
    #![proptest_config(harness::seeded(500))]

    #[test]
    fn a_code_survives_case_and_spaces(challenge in challenges(), at in any::<Index>()) {
        let mut code = challenge.code().unwrap();
        prop_assert_eq!(&code.parse(), &Ok(challenge.clone()));
        code.insert_str(at.index(code.len()), " \r\n\u{200b}");
        prop_assert_eq!(code.to_uppercase().parse(), Ok(challenge));
    }

    #[test]
    fn a_changed_lost_or_added_character_is_refused(challenge in challenges(), at in any::<Index>(), typo in "[a-z0-9]") {
        let code = challenge.code().unwrap();
        let (before, after) = code.split_at(at.index(code.len()));
        for wrong in [[before, &typo, &after[1..]], [before, "", &after[1..]], [before, &typo, after]] {
            prop_assert!(wrong.concat() == code || wrong.concat().parse::<Challenge>().is_err());
        }
    }
}

fn code_of(width: usize, height: usize, mines: usize) -> Option<String> {
    let rules = Rules::new(Topology::new(width, height).unwrap(), mines).unwrap();
    let first = rules.topology().middle();
    let layout = Layout::random(&rules, first, &mut Dice::new(Seed(1)));
    Challenge::new(rules, Board { layout, first: Some(first) }).unwrap().code()
}

#[test]
fn codes_are_short_and_end_at_ten_thousand_cells() {
    assert!(code_of(30, 16, 99).unwrap().len() < 120);
    assert!(code_of(100, 100, 2000).unwrap().parse::<Challenge>().is_ok());
    assert_eq!(code_of(137, 73, 2000), None);
}

#[test]
fn a_code_of_version_1_still_opens() {
    let mut board = board("..-. *... ...*");
    board.first = Some(engine::Cell::new(3));
    let challenge = Challenge::new(board.layout.rules().with_last_flag_ends(true), board).unwrap();
    assert_eq!(challenge.code().unwrap(), "love1uo5i2flqsveye6ncacanema");
    assert_eq!("love1uo5i2flqsveye6ncacanema".parse(), Ok(challenge));
}

#[test]
fn a_puzzle_has_a_code_of_version_2() {
    let board: Board = "# puzzle\noo-.\n*o..\n...*".parse().unwrap();
    let challenge = Challenge::new(board.layout.rules(), board).unwrap();
    let code = challenge.code().unwrap();
    assert_eq!(code, "love2uo5l2flqsreye6ncg4bfpbjgue");
    for pasted in [
        format!("Share code: {code}"),
        format!("```{code}\n```"),
        format!("https://example.org/#{code}"),
    ] {
        let known = lovesweeper_replay::read_board(&pasted).unwrap();
        assert_eq!(
            (&known.board, known.rules.as_ref()),
            (challenge.board(), Some(challenge.rules()))
        );
    }
}

#[test]
fn guesses_and_lives_have_a_code_of_version_3() {
    let plain = board("..-. *... ...*");
    let fair = plain.layout.rules().with_guesses(Guesses::Fair).unwrap();
    let puzzle: Board = "# puzzle\noo-.\n*o..\n...*".parse().unwrap();
    let forgiving = puzzle.layout.rules().with_lives(3).unwrap();
    for (rules, board, code) in [
        (fair, plain, "love3uo5l2fl4szu2e2ms35tkd47f"),
        (forgiving, puzzle, "love3uo5l2flqqrw2e2ms37fhowmshyaa"),
    ] {
        let challenge = Challenge::new(rules, board).unwrap();
        assert_eq!(challenge.code().unwrap(), code);
        assert_eq!(code.parse(), Ok(challenge));
    }
}

#[test]
fn a_newer_code_says_so() {
    let bytes = [&b"new"[..], &crc32fast::hash(b"4new").to_le_bytes()].concat();
    assert_eq!(
        format!("love4{}", data_encoding::BASE32_NOPAD.encode(&bytes)).parse::<Challenge>(),
        Err(CodeError::Newer)
    );
}
