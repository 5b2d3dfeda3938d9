//! The message line, tips and warnings.

use super::errors::{export_error, open_error};
use super::lessons::{goal_name, lesson_name};
use super::values::{self, key_for, standing};
use super::{result, round};
use crate::play::record::Source;
use crate::play::{BoardKey, DealRule, Tip};
use crate::printable::printable_path;
use crate::session::{
    CurrentGame, Device, Heading, Notice, Phase, Probabilities, ReviewedGame, Session, View,
    Warning,
};
use crate::toolkit::error_text;
use crate::toolkit::text::{Text, tr};
use crate::ui::view::marks::percent;

/// The mode or a passing notice; empty in an ordinary game.
pub fn message_line(text: &Text, session: &Session) -> String {
    if session.is_leaving() {
        return tr!(text, "saving");
    }
    if let Some(shown) = session.notices().notice() {
        return notice(text, shown);
    }
    let view = session.view();
    if view.probabilities == Probabilities::TooComplex {
        return tr!(text, "too-complex");
    }
    let mut parts = match view.heading {
        Heading::Game(current) => game_line(text, session, current, view.is_flagging()),
        Heading::BeforeLoss => vec![tr!(text, "mode-why")],
        Heading::Review(review) => review_line(text, review),
        Heading::Puzzle(round) => round::round_line(text, round),
        Heading::Lesson(lesson) => vec![lesson_name(text, lesson), tr!(text, "example")],
        Heading::Sprint { score, wrong } => round::sprint_line(text, score, wrong),
    };
    parts.extend(chance_off_the_edge(text, &view));
    parts.join(" · ")
}

fn game_line(
    text: &Text,
    session: &Session,
    current: &CurrentGame,
    is_flagging: bool,
) -> Vec<String> {
    let alerts = [
        (current.is_too_complex_to_forgive(), "mode-unforgiven"),
        (current.is_played_elsewhere(), "mode-elsewhere"),
        (matches!(current.phase(), Phase::Dealing(_)), "mode-dealing"),
        (is_flagging, "mode-flagging"),
    ];
    if let Some((_, id)) = alerts.into_iter().find(|&(holds, _)| holds) {
        return vec![tr!(text, id)];
    }
    let (game, was_tried) = (current.game(), current.first_try().is_some());
    let mut parts = result::terms(text, session);
    // Otherwise the line is full enough without the rule.
    if !was_tried && !matches!(game.source(), Source::Daily(_)) {
        parts.extend(rule_name(text, game.rule()));
    }
    parts.extend(standing(text, game.standing()));
    if game.challenge().is_some() && !was_tried && game.start().is_some() {
        parts.push(tr!(text, "challenge-start"));
    }
    parts
}

fn rule_name(text: &Text, rule: DealRule) -> Option<String> {
    match rule {
        DealRule::Ordinary => None,
        DealRule::Forgiving => Some(tr!(text, "mode-forgiving")),
        DealRule::NoGuess => Some(tr!(text, "no-guessing")),
        DealRule::Graded(grade) => {
            let [name, _] = values::grade(text, Some(grade));
            Some(tr!(text, "mode-graded", grade = name))
        }
    }
}

fn review_line(text: &Text, review: &ReviewedGame) -> Vec<String> {
    let (made, count) = (review.playback().moves_made(), review.playback().move_count());
    let (name, played) = (review.origin().file_name.clone(), review.origin().details.facts.played);
    let origin = name.into_iter().chain(played.map(|it| values::date(text, it.date)));
    origin.chain([tr!(text, "mode-review", made = made, count = count)]).collect()
}

fn chance_off_the_edge(text: &Text, view: &View) -> Option<String> {
    let (analysis, position) = (view.probabilities.analysis()?, view.board.position());
    let cell =
        position.size().cells().find(|&it| !position.is_open(it) && !position.is_edge(it))?;
    Some(tr!(text, "mode-other-cells", risk = percent(analysis.probability(cell)?)))
}

fn notice(text: &Text, notice: Notice) -> String {
    match notice {
        Notice::FirstClickIsSafe => tr!(text, "hint-first-click"),
        Notice::Forgiven => tr!(text, "forgiven"),
        Notice::TaskIsToFlag => tr!(text, "puzzle-not-opening"),
        Notice::OnlyAnExample => tr!(text, "only-an-example"),
        Notice::Goal(goal) => tr!(text, "your-goal", goal = goal_name(text, goal)),
        Notice::SprintMiss => tr!(text, "sprint-not-safe"),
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
    let key = |job| key_for(text, session.settings(), job);
    let by_keys = session.current().device() == Device::Keys;
    match tip {
        Tip::Flag if by_keys => tr!(text, "tip-flag-key", key = key(BoardKey::Mark)),
        Tip::Flag if settings.keys_follow_pointer => {
            tr!(text, "tip-flag-point", key = key(BoardKey::Mark))
        }
        Tip::Flag => tr!(text, "tip-flag"),
        Tip::Chord if settings.single_click_chord || session.view().is_flagging() => {
            tr!(text, "tip-chord-click")
        }
        Tip::Chord if by_keys => tr!(text, "tip-chord-key", key = key(BoardKey::Reveal)),
        Tip::Chord => tr!(text, "tip-chord"),
        Tip::TouchFlag => tr!(text, "tip-flag-touch"),
        Tip::TouchChord => tr!(text, "tip-chord-touch"),
        Tip::Hint if session.current().device() == Device::Touch => tr!(text, "tip-hint-touch"),
        Tip::Hint => tr!(text, "tip-hint", key = key(BoardKey::Hint)),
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
