use engine::*;
use lovesweeper_solver::Solver;
use std::time::Instant;
fn main() {
    let a: Vec<String> = std::env::args().collect();
    let mut s = Solver::new();
    let expert = Rules::new(Topology::new(30, 16).unwrap(), 99).unwrap();
    if a[1] == "speed" {
        for f in ["expert", "dense-and-large", "lattice"] {
            let ps = Position::parse_all(
                &std::fs::read_to_string(format!(
                    "/work/main/crates/solver/tests/positions/{f}.mine"
                ))
                .unwrap(),
            )
            .map(Result::unwrap)
            .collect::<Vec<_>>();
            let mut t: Vec<f64> = ps
                .iter()
                .map(|p| {
                    (0..3)
                        .map(|_| {
                            let t = Instant::now();
                            assert!(s.analyse(p).unwrap().is_exact());
                            t.elapsed().as_secs_f64() * 1e6
                        })
                        .fold(1e18, f64::min)
                })
                .collect();
            t.sort_by(f64::total_cmp);
            println!(
                "{f}: median {:.1} p99 {:.1} max {:.1} us",
                t[t.len() / 2],
                t[t.len() * 99 / 100],
                t[t.len() - 1]
            );
        }
        for (w, h, m, n) in [
            (30, 16, 99, 2000),
            (30, 20, 130, 200),
            (30, 16, 170, 200),
            (100, 100, 2000, 20),
            (9, 9, 40, 20),
            (9, 9, 64, 5),
            (9, 9, 76, 2),
            (30, 16, 240, 5),
            (1000, 1000, 200000, 1),
        ] {
            let r = Rules::new(Topology::new(w, h).unwrap(), m).unwrap().with_no_guess(true);
            let t = Instant::now();
            let first = r.topology().cell_at(Coord::new(3, 3)).unwrap();
            let mut cells: Vec<Cell> = r.topology().cells().collect();
            cells.sort_by_key(|&c| r.topology().squared_distance(first, c));
            let third = cells.len() / 3;
            let (mut near, mut far, mut ok) = (0, 0, 0);
            for i in 0..n {
                if let Ok(l) = s.deal(&r, first, Seed(i)) {
                    ok += 1;
                    near += cells[..third].iter().filter(|&&c| l.is_mine(c)).count();
                    far += cells[cells.len() - third..].iter().filter(|&&c| l.is_mine(c)).count();
                }
            }
            println!(
                "{w}x{h}x{m}: {:.3} ms ok {ok}/{n} near {:.3} far {:.3}",
                t.elapsed().as_secs_f64() * 1e3 / n as f64,
                near as f64 / (third * ok) as f64,
                far as f64 / (third * ok) as f64
            );
        }
        return;
    }
    let n: u64 = a[2].parse().unwrap();
    let rules = if a[1] == "classic" { expert.with_start(Start::Safe) } else { expert };
    let first = Solver::first_cell(&rules);
    let t = Instant::now();
    let won = (0..n)
        .filter(|&i| {
            s.play(&Layout::random(&rules, first, &mut Dice::new(Seed(1000).nth(i))), first)
        })
        .count();
    println!(
        "{} {:.2}% {:.0}/s",
        a[1],
        won as f64 * 100.0 / n as f64,
        n as f64 / t.elapsed().as_secs_f64()
    );
}
