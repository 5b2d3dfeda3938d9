use jiff::civil::Date;

use crate::board::{Action, Board, Cell, Layout, Level, Random, Size};
use crate::formats::{Document, FileFormat, FormatError, challenge_code, read, read_with_details};
use crate::play::record::Facts;
use crate::play::{Challenge, Game, GameId, Input, Millis, Standing, daily};

/// A game on a board of any size, won or lost, even at the first click.
fn finished(random: &mut Random) -> Challenge {
    let most = if random.below(40) == 0 { 255 } else { 30 };
    let size = Size::new(1 + random.below(most), 1 + random.below(most)).unwrap();
    let (mut cells, mines) = (Vec::from_iter(size.cells()), random.below(size.area().div_ceil(3)));
    let layout = Layout::new(size, random.sample(&mut cells, mines).iter().copied()).unwrap();
    let is_careful = random.below(2) == 0;
    cells.retain(|&cell| !is_careful || !layout.is_mine(cell));
    let (count, mut game) =
        (cells.len(), Game::new(GameId(1), Board::with_layout(layout), Standing::Practice));
    for (&cell, step) in random.sample(&mut cells, count).iter().zip(0..) {
        let _ = game.play(Input::Key, Some(Action::Reveal(cell)), Millis(step * 137));
    }
    assert!(game.board().status().is_over());
    let facts = Facts { standing: Standing::Counted, ..Facts::default() };
    let challenge = Challenge::of(&game.replay().unwrap(), &facts);
    assert!(!is_careful || challenge.terms.time_to_beat == Some(game.time(Millis::ZERO)));
    challenge
}

fn broken(code: &str, width: usize, between: &str) -> String {
    code.as_bytes().chunks(width).map(String::from_utf8_lossy).collect::<Vec<_>>().join(between)
}

#[test]
fn any_finished_game_survives_the_trip_in_whatever_surrounds_its_code() {
    let mut random = Random::new(17);
    let other = challenge_code(&finished(&mut random));
    for _ in 0..200 {
        let challenge = finished(&mut random);
        let (code, width) = (challenge_code(&challenge), 3 + random.below(70));
        for text in [
            format!("{code}\n"),
            format!("Can you beat 12.30 s? {code} and then tell me"),
            format!("试试这个：“{code}”。 \"{code}\""),
            format!("```\n{code}\n```"),
            format!("Hi,\r\n\r\n{}\r\nBye", broken(&code, width, "\r\n")),
            format!("You wrote:\n> > {}.", broken(&code, width, " \n> > ")),
            broken(&code, width, "=\r\n"),
            code.replace('-', "\u{2011}"),
            code.replace('-', "–"),
            code.replace('-', "\\-").replace('+', "\\+"),
            format!("> {}…\n{code}", &code[..14]),
            format!("{}... I mean {code}", &code[..14]),
            format!("> {other}\n{code}"),
        ] {
            assert_eq!(
                read(text.as_bytes(), None),
                Ok(Document::Challenge(challenge.clone())),
                "{text}"
            );
        }
    }
}

#[test]
fn one_changed_or_missing_character_is_always_refused() {
    for level in [Level::BEGINNER, Level::EXPERT] {
        let code = challenge_code(&Challenge::new(Layout::random(level, Cell::new(3, 3), 1), None));
        assert!(code.len() <= 120 && !code.contains("AAA"), "{code}");
        for index in 0..code.len() {
            for other in (b' '..=b'~').filter(|&it| it != code.as_bytes()[index]) {
                let mut changed = code.clone().into_bytes();
                changed[index] = other;
                assert!(read(&changed, Some("challenge")).is_err(), "{index} {other}");
            }
        }
        assert_eq!(read(&code.as_bytes()[..30], None), Err(FormatError::DamagedCode));
        let newer = FormatError::Newer { format: FileFormat::Challenge, found: 2, newest: 1 };
        assert_eq!(read(code.replacen('1', "2", 1).as_bytes(), None), Err(newer));
    }
}

/// Friends with different releases must get the same boards, so these never change.
#[test]
fn the_code_and_the_board_of_a_day_are_pinned() {
    let day = Date::constant(2026, 12, 25);
    let codes = [Level::BEGINNER, Level::INTERMEDIATE, Level::EXPERT]
        .map(|it| challenge_code(&daily::board(it, day)));
    assert_eq!(
        codes.join("\n") + "\n",
        include_str!("../../../tests/fixtures/daily-2026-12-25.txt")
    );
    let Challenge { layout, terms, .. } = daily::board(Level::new(28, 18, 7).unwrap(), day);
    assert!(
        Challenge::new(layout.clone(), Some(terms.start)).no_guess && layout.mine_count() == 99
    );
    assert_ne!(daily::board(Level::EXPERT, day.yesterday().unwrap()).layout, layout);
}

#[test]
fn a_layouts_comment_names_its_start_if_that_is_safe() {
    for (place, start) in
        [("1, column 2", Some(Cell::new(1, 0))), ("1, column 3", None), ("0, column 9", None)]
    {
        let text = format!("# Seed 7; start at row {place}\r\n..*\r\n...\r\n");
        assert_eq!(read_with_details(text.as_bytes(), None).unwrap().1.start, start);
    }
}

#[test]
fn dates_are_read_as_the_programs_write_them() {
    use crate::formats::When;
    let local = Some(When::Local(jiff::civil::date(2018, 4, 7).at(19, 45, 57, 0)));
    let unix = Some(When::UnixSeconds(1_723_313_188));
    for (text, when) in [
        ("7.4.2018.19:45:57:5503", local),
        ("2018-04-07T19:45:57", local),
        ("2018-04-07 19:45:57", local),
        ("1723313188971031", unix),
        ("1723313188", unix),
        ("0", None),
        ("W8H11M7", None),
    ] {
        assert_eq!(When::parse(text.as_bytes()), when, "{text}");
    }
}
