//! The message line, tips and warnings.

use super::errors::{export_error, open_error};
use super::values::{self, key_for, standing};
use super::{puzzle, result};
use crate::play::record::Source;
use crate::play::{BoardKey, DealRule, Tip};
use crate::printable::printable_path;
use crate::session::{Device, Mode, Notice, Phase, Review, Session, Warning};
use crate::toolkit::error_text;
use crate::toolkit::text::{Text, tr};
use crate::ui::view::marks::percent;

/// The mode or a passing notice; empty in an ordinary game.
pub fn message_line(text: &Text, session: &Session) -> String {
    if session.is_leaving() {
        return tr!(text, "saving");
    }
    let too_complex = session.coach().probabilities_are_too_complex().then_some(Notice::TooComplex);
    if let Some(shown) = session.notices().notice().or(too_complex) {
        return notice(text, shown);
    }
    let mode = match (session.mode(), session.current().phase()) {
        (Mode::Review(review), _) => review_line(text, review),
        (Mode::Puzzles(puzzles), _) => vec![puzzle::message_line(text, puzzles)],
        (Mode::Play, _) if session.current().is_too_complex_to_forgive() => {
            vec![tr!(text, "mode-unforgiven")]
        }
        (Mode::Play, _) if session.current().is_played_elsewhere() => {
            vec![tr!(text, "mode-elsewhere")]
        }
        (Mode::Play, Phase::Dealing(_)) => vec![tr!(text, "mode-dealing")],
        (Mode::Play, _) if session.coach().before_loss().is_some() => vec![tr!(text, "mode-why")],
        (Mode::Play, _) if session.is_flagging() => vec![tr!(text, "mode-flagging")],
        (Mode::Play, _) => {
            let game = session.current().game();
            let was_tried = session.current().first_try().is_some();
            let rule = match game.rule() {
                // The line is full enough without it.
                _ if matches!(game.source(), Source::Daily(_)) || was_tried => None,
                DealRule::Ordinary => None,
                DealRule::Forgiving => Some(tr!(text, "mode-forgiving")),
                DealRule::NoGuess => Some(tr!(text, "no-guessing")),
                DealRule::Graded(it) => {
                    Some(tr!(text, "mode-graded", grade = values::grade(text, Some(it))[0].clone()))
                }
            };
            let terms = result::terms(text, session);
            let is_new = game.challenge().is_some() && !was_tried;
            let start = game.start().filter(|_| is_new).map(|_| tr!(text, "challenge-start"));
            terms
                .into_iter()
                .chain(rule)
                .chain(standing(text, game.standing()))
                .chain(start)
                .collect()
        }
    };
    mode.into_iter().chain(chance_off_the_edge(text, session)).collect::<Vec<_>>().join(" · ")
}

fn review_line(text: &Text, review: &Review) -> Vec<String> {
    let (made, count) = (review.playback().moves_made(), review.playback().move_count());
    let (name, played) = (review.origin().file_name.clone(), review.origin().details.facts.played);
    let origin = name.into_iter().chain(played.map(|it| values::date(text, it.date)));
    origin.chain([tr!(text, "mode-review", made = made, count = count)]).collect()
}

fn chance_off_the_edge(text: &Text, session: &Session) -> Option<String> {
    let (analysis, position) = (session.coach().probabilities()?, session.board().position());
    let cell =
        position.size().cells().find(|&it| !position.is_open(it) && !position.is_edge(it))?;
    Some(tr!(text, "mode-other-cells", risk = percent(analysis.probability(cell)?)))
}

fn notice(text: &Text, notice: Notice) -> String {
    match notice {
        Notice::FirstClickIsSafe => tr!(text, "hint-first-click"),
        Notice::TooComplex => tr!(text, "too-complex"),
        Notice::Forgiven => tr!(text, "forgiven"),
        Notice::TaskIsToFlag => tr!(text, "puzzle-not-opening"),
        Notice::NoPuzzle => tr!(text, "no-puzzle"),
        Notice::ChallengeCopied => tr!(text, "challenge-copied"),
        Notice::SameBoard => tr!(text, "same-board"),
        Notice::BoardCopied => tr!(text, "board-copied"),
        Notice::Exported => tr!(text, "exported"),
    }
}

/// It speaks of the controls that are in use.
pub fn tip(text: &Text, tip: Tip, session: &Session) -> String {
    let settings = session.settings();
    let key = |job| key_for(text, session, job);
    let by_keys = session.current().device() == Device::Keys;
    match tip {
        Tip::Flag if by_keys => tr!(text, "tip-flag-key", key = key(BoardKey::Mark)),
        Tip::Flag if settings.keys_follow_pointer => {
            tr!(text, "tip-flag-point", key = key(BoardKey::Mark))
        }
        Tip::Flag => tr!(text, "tip-flag"),
        Tip::Chord if settings.single_click_chord || session.is_flagging() => {
            tr!(text, "tip-chord-click")
        }
        Tip::Chord if by_keys => tr!(text, "tip-chord-key", key = key(BoardKey::Reveal)),
        Tip::Chord => tr!(text, "tip-chord"),
        Tip::TouchFlag => tr!(text, "tip-flag-touch"),
        Tip::TouchChord => tr!(text, "tip-chord-touch"),
        Tip::Restart => tr!(text, "tip-restart"),
    }
}

pub fn warning(text: &Text, warning: &Warning) -> String {
    match warning {
        Warning::Storage(problem) => error_text::problem(text, problem),
        Warning::CannotOpen(file, error) => {
            tr!(text, "cannot-read", file = printable_path(file), cause = open_error(text, error))
        }
        Warning::CannotPaste(error) => tr!(text, "cannot-paste", cause = open_error(text, error)),
        Warning::CannotExport(error) => export_error(text, *error),
        Warning::NoFileChooser => tr!(text, "no-file-chooser"),
        Warning::ReplayGone => tr!(text, "replay-gone"),
        Warning::WorkFailed => tr!(text, "work-failed"),
        Warning::UnknownName { setting, name } => {
            tr!(text, "unknown-name", setting = *setting, name = name)
        }
        Warning::BadTheme { file, line, cause } => {
            let cause = match *line {
                Some(line) => tr!(text, "at-line", line = line, cause = cause),
                None => cause.clone(),
            };
            tr!(text, "bad-theme", file = printable_path(file), cause = cause)
        }
        Warning::NoFont { language } => error_text::no_font(text, language),
    }
}
