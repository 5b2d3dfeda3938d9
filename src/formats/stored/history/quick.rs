//! Reads a game's line exactly as we write it, without a general JSON parser's cost for each key.
//! Any other spelling is left to that parser, which has the last word on what is valid.

use std::str::FromStr;

use super::{BoardV1, EndingV1, GameV1, StandingV1};

pub(super) fn read_game(line: &str) -> Option<GameV1<'_>> {
    let mut line = Rest(line);
    let game = GameV1 {
        id: line.text_after(r#"{"version":1,"entry":{"game":{"id":""#)?.into(),
        date: line.text_after(r#"","date":""#)?.into(),
        unix_seconds: line.number_after(r#"","unix_seconds":"#)?,
        board: BoardV1 {
            width: line.number_after(r#","board":{"width":"#)?,
            height: line.number_after(r#","height":"#)?,
            mines: line.number_after(r#","mines":"#)?,
            no_guess: line.skip(r#","no_guess":true"#).is_some(),
            flag_win: line.skip(r#","flag_win":true"#).is_some(),
        },
        ending: match line.text_after(r#"},"ending":""#)? {
            "won" => EndingV1::Won,
            "lost" => EndingV1::Lost,
            "abandoned" => EndingV1::Abandoned,
            _ => return None,
        },
        standing: match line.text_after(r#"","standing":""#)? {
            "counted" => StandingV1::Counted,
            "assisted" => StandingV1::Assisted,
            "practice" => StandingV1::Practice,
            _ => return None,
        },
        milliseconds: line.number_after(r#"","milliseconds":"#)?,
        bbbv: line.number_after(r#","bbbv":"#)?,
        solved_bbbv: line.number_after(r#","solved_bbbv":"#)?,
        clicks: line.number_after(r#","clicks":"#)?,
    };
    (line.0 == "}}}\n").then_some(game)
}

/// What is left of the line.
struct Rest<'a>(&'a str);

impl<'a> Rest<'a> {
    fn skip(&mut self, literal: &str) -> Option<()> {
        self.0 = self.0.strip_prefix(literal)?;
        Some(())
    }

    fn text_after(&mut self, literal: &str) -> Option<&'a str> {
        self.skip(literal)?;
        self.take_while(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
    }

    fn number_after<T: FromStr>(&mut self, literal: &str) -> Option<T> {
        self.skip(literal)?;
        let digits = self.take_while(|byte| byte.is_ascii_digit())?;
        // JSON allows no leading zero.
        digits.parse().ok().filter(|_| digits == "0" || !digits.starts_with('0'))
    }

    fn take_while(&mut self, wanted: impl Fn(u8) -> bool) -> Option<&'a str> {
        let (taken, rest) = self.0.split_at(self.0.bytes().position(|byte| !wanted(byte))?);
        self.0 = rest;
        Some(taken)
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Entry, read, write};
    use super::*;
    use crate::play::Standing;
    use crate::play::statistics::testing::{BEGINNER, lost, won};
    use crate::play::statistics::{Category, Ending, Record};

    #[test]
    fn it_takes_our_own_lines_and_agrees_with_the_json_parser_on_every_changed_one() {
        let category = Category { no_guess: true, flag_win: true, ..BEGINNER };
        for record in [
            won(u64::MAX, 0),
            Record { standing: Standing::Assisted, category, ..lost(2) },
            Record { standing: Standing::Practice, ending: Ending::Abandoned, ..lost(3) },
        ] {
            let line = write(Entry::Game(record));
            assert_eq!(Record::try_from(read_game(&line).unwrap()), Ok(record));
            for at in 0..line.len() {
                for change in ["", "0", "9", "-", "a", "\"", "\\", " ", "é"] {
                    let changed = [&line[..at], change, &line[at + 1..]].concat();
                    // A leading space sends the line to the JSON parser.
                    let by_json = read(format!(" {changed}").as_bytes()).ok();
                    assert_eq!(read(changed.as_bytes()).ok(), by_json, "{changed}");
                }
            }
        }
    }
}
