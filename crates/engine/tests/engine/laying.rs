use lovesweeper_engine::{Cell, Dice, Game, Layout, Move, Rules, Seed, Start, State, Topology};

fn rules(width: usize, height: usize, mines: usize) -> Rules {
    Rules::new(Topology::new(width, height).unwrap(), mines).unwrap()
}

fn lay(rules: &Rules, first: usize, seed: u64) -> Layout {
    Layout::random(rules, Cell::new(first), &mut Dice::new(Seed(seed)))
}

#[test]
fn a_seed_gives_the_same_board_in_every_release() {
    assert_eq!(lay(&rules(6, 3, 4), 0, 1).rows().join("/"), ".....*/.....*/..*.*.");
    assert_eq!(lay(&rules(6, 3, 12), 0, u64::MAX).rows().join("/"), "...***/..****/.*****");
    assert_eq!(Seed(7).nth(3), Seed(0xDAA6_6D2C_7DDF_7446));
}

#[test]
fn crowded_boards_protect_what_they_can() {
    for mines in 72..=80 {
        let layout = lay(&rules(9, 9, mines), 40, 3);
        assert_eq!(layout.mines().count(), mines);
        let number = layout.number(Cell::new(40)).expect("the first cell is safe");
        assert_eq!(number == 0, mines == 72);
    }
}

#[test]
fn every_unprotected_cell_is_as_likely() {
    const BOARDS: u64 = 6000;
    for (start, protected) in [(Start::Any, 0), (Start::Safe, 1), (Start::Opening, 4)] {
        for mines in [3, 10] {
            let rules = rules(4, 4, mines).with_start(start);
            let mut hits = [0.0_f64; 16];
            for seed in 0..BOARDS {
                lay(&rules, 0, seed).mines().for_each(|mine| hits[mine.index()] += 1.0);
            }
            let expected = mines as f64 / f64::from(16 - protected);
            assert_eq!(hits.iter().filter(|&&hits| hits == 0.0).count(), protected as usize);
            for share in hits.iter().filter(|&&hits| hits > 0.0).map(|hits| hits / BOARDS as f64) {
                assert!((share - expected).abs() < 0.025, "{start:?}: {share} for {expected}");
            }
        }
    }
}

#[test]
fn the_largest_board_opens_in_one_click() {
    let rules = rules(1000, 1000, 1);
    let mut game = Game::new(rules.clone());
    let first = Move::Open(Cell::new(0));
    assert!(game.needs_layout(first));
    game.lay(lay(&rules, 0, 5));
    game.play(first);
    assert_eq!(game.state(), State::Won);
}
