use crate::board::Random;
use crate::gomoku::rules::*;

const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

fn point(x: i32, y: i32) -> Point {
    Point::new(x, y).unwrap()
}

fn all_points() -> impl Iterator<Item = Point> {
    (0..15).flat_map(|y| (0..15).map(move |x| point(x, y)))
}

fn five(from: Point, (dx, dy): (i32, i32)) -> Option<Vec<Point>> {
    (0..5).map(|step| from.moved(step * dx, step * dy)).collect()
}

/// Red plays `reds`, and Blue answers on scattered points that make no line.
fn red_plays(reds: &[Point]) -> Game {
    let mut blues =
        all_points().filter(|it| it.x() % 3 == 0 && it.y() % 3 == 0 && !reds.contains(it));
    let mut game = Game::default();
    for (turn, &red) in reds.iter().enumerate() {
        if turn > 0 {
            game.place(blues.next().unwrap()).unwrap();
        }
        game.place(red).unwrap();
    }
    game
}

#[test]
fn every_line_of_five_wins_at_every_edge_and_corner() {
    let lines: Vec<_> =
        all_points().flat_map(|from| DIRECTIONS.map(|way| five(from, way))).flatten().collect();
    assert_eq!(lines.len(), 572);
    for line in lines {
        assert_eq!(red_plays(&line[..4]).status(), Status::ToMove(Player::Blue));
        let game = red_plays(&line);
        assert_eq!((game.status(), game.winning_lines()), (Status::Won(Player::Red), &[line][..]));
    }
}

#[test]
fn a_line_may_be_completed_in_its_middle_and_be_six_long() {
    for (order, length) in [(&[3, 4, 6, 7, 5][..], 5), (&[3, 4, 5, 7, 8, 6], 6)] {
        let game = red_plays(&order.iter().map(|&x| point(x, 7)).collect::<Vec<_>>());
        assert_eq!(
            (game.status(), game.winning_lines()[0].len()),
            (Status::Won(Player::Red), length)
        );
    }
}

#[test]
fn a_run_does_not_wrap_round_an_edge() {
    for run in [
        [(12, 4), (13, 4), (14, 4), (0, 5), (1, 5)],
        [(12, 4), (13, 4), (14, 4), (0, 4), (1, 4)],
        [(4, 13), (4, 14), (4, 0), (4, 1), (4, 2)],
        [(13, 3), (14, 4), (0, 6), (1, 7), (2, 8)],
    ] {
        assert_eq!(
            red_plays(&run.map(|(x, y)| point(x, y))).status(),
            Status::ToMove(Player::Blue)
        );
    }
}

#[test]
fn an_occupied_point_is_refused_and_the_turn_stays() {
    let mut game = red_plays(&[Point::CENTRE]);
    assert_eq!(game.place(Point::CENTRE), Err(Refusal::Occupied));
    assert_eq!(game, red_plays(&[Point::CENTRE]));
}

#[test]
fn nothing_moves_after_a_win_until_it_is_undone() {
    let mut game = red_plays(&five(point(2, 2), (1, 1)).unwrap());
    assert_eq!(game.place(point(14, 14)), Err(Refusal::GameOver));
    assert_eq!(game.undo(), Some(point(6, 6)));
    assert_eq!((game.status(), game.stone(point(6, 6))), (Status::ToMove(Player::Red), None));
    assert_eq!(game.place(point(14, 14)), Ok(()));
}

#[test]
fn a_full_board_with_no_line_is_a_draw() {
    let (reds, blues): (Vec<_>, Vec<_>) =
        all_points().partition(|it| (it.x() + 2 * it.y()) % 4 < 2);
    let mut game = Game::default();
    for (turn, &red) in reds.iter().enumerate() {
        game.place(red).unwrap();
        blues.get(turn).inspect(|&&blue| game.place(blue).unwrap());
    }
    assert_eq!(game.status(), Status::Draw);
    assert_eq!(game.place(Point::CENTRE), Err(Refusal::GameOver));
}

#[test]
fn the_winner_agrees_with_a_scan_of_the_whole_board() {
    let lines: Vec<_> =
        all_points().flat_map(|from| DIRECTIONS.map(|way| five(from, way))).flatten().collect();
    let mut winners = Vec::new();
    for seed in 0..40 {
        let (mut random, mut game) = (Random::new(seed), Game::default());
        while matches!(game.status(), Status::ToMove(_)) {
            let _ = game.place(point(random.below(15) as i32, random.below(15) as i32));
            if random.below(8) == 0 {
                game.undo();
            }
            let owner = |line: &Vec<Point>| {
                game.stone(line[0])
                    .filter(|&first| line.iter().all(|&it| game.stone(it) == Some(first)))
            };
            let winner = if let Status::Won(player) = game.status() { Some(player) } else { None };
            assert_eq!(winner, lines.iter().find_map(owner), "seed {seed}");
            winners.extend(winner);
        }
    }
    assert!(winners.contains(&Player::Red) && winners.contains(&Player::Blue));
}
