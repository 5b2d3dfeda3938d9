//! The panel of a game that is being reviewed.

mod figures;
mod time_bar;
mod transport;

use eframe::egui::{Align, Layout, Rect, Ui, UiBuilder, vec2};

use super::command::UiCommand;
use super::wording;
use crate::play::lessons::Lesson;
use crate::play::review::Habit;
use crate::session::{Command, ReviewControl, ReviewedGame, Session};
use crate::toolkit::dialog::{DialogContext, DialogFrame};
use crate::toolkit::speech;
use crate::toolkit::text::{Text, tr};
use crate::toolkit::widgets::{link, paragraph};
use crate::toolkit::window_size::{MEDIUM_PANEL, WIDE_PANEL};

const LINE_HEIGHT: f32 = 18.0;
/// What the links beside the figures take.
const LINKS_WIDTH: f32 = 130.0;
const LEGEND_WIDTH: f32 = 310.0;

/// Returns what the player pressed.
pub fn show(
    context: &mut DialogContext<'_>,
    session: &Session,
    review: &ReviewedGame,
    is_enabled: bool,
) -> Option<UiCommand> {
    let text = context.text;
    let offer = |command| session.can(command).then_some(command);
    let has_marks = !review.guesses().is_empty() || !review.pauses().is_empty();
    let next_mark = has_marks.then_some(Command::Playback(ReviewControl::NextMark));
    let mut frame = DialogFrame::panel(text, "review")
        .enabled(is_enabled)
        .button(tr!(text, "review-next-mark"), next_mark)
        .button(tr!(text, "show-why"), offer(Command::Hint))
        .button(tr!(text, "review-play-on"), offer(Command::PlayOn))
        .button(tr!(text, "close"), Command::BackToGame);
    let panel_width = context.window_size.panel().width();
    let so_far = review.more_figures();
    let mut links = links(text, review, so_far.is_some());
    // In a narrow panel they go above the buttons, and otherwise beside the figures.
    if panel_width < MEDIUM_PANEL {
        for (label, command) in links.drain(..) {
            frame = frame.link(label, command);
        }
    }
    let command = frame.show(context, |ui| {
        ui.spacing_mut().item_spacing = vec2(5.0, if panel_width < WIDE_PANEL { 1.0 } else { 3.0 });
        ui.spacing_mut().interact_size.y = 15.0;
        let by_link = top_row(ui, text, review, links);
        let by_findings = match &so_far {
            Some(game) => {
                figures::table(ui, text, review, game);
                None
            }
            None => findings(ui, text, review, panel_width),
        };
        let control = transport::show(ui, text, review);
        if panel_width < WIDE_PANEL && so_far.is_none() {
            let (_, row) = ui.allocate_space(vec2(ui.available_width(), 14.0));
            legend(ui, text, row);
        }
        control.map(Command::Playback).or(by_link).or(by_findings)
    });
    command.map(UiCommand::Run)
}

fn links(text: &Text, review: &ReviewedGame, shows_more: bool) -> Vec<(String, Command)> {
    let id = if shows_more { "fewer-figures" } else { "more-figures" };
    let mut links = vec![(tr!(text, id), Command::Playback(ReviewControl::ToggleFigures))];
    if review.study().is_some_and(|study| !study.exhibits.is_empty()) {
        links.push((tr!(text, "seconds-and-clicks"), Command::ShowExhibit(0)));
    }
    links
}

fn top_row(
    ui: &mut Ui,
    text: &Text,
    review: &ReviewedGame,
    links: Vec<(String, Command)>,
) -> Option<Command> {
    let (row, mut chosen) =
        (ui.allocate_space(vec2(ui.available_width(), figures::HEIGHT)).1, None);
    let width = row.width() - if links.is_empty() { 0.0 } else { LINKS_WIDTH };
    figures::leading(&mut within(ui, row, Layout::left_to_right(Align::Min)), text, review, width);
    let mut column = within(ui, row.translate(vec2(0.0, -2.0)), Layout::top_down(Align::Max));
    column.spacing_mut().item_spacing.y = 0.0;
    for (label, command) in links {
        if link(&mut column, &label).clicked() {
            chosen = Some(command);
        }
    }
    chosen
}

fn within(ui: &mut Ui, rect: Rect, layout: Layout) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect).layout(layout))
}

/// The words and the bar. Each has a fixed height, so that the timeline stays put.
fn findings(ui: &mut Ui, text: &Text, review: &ReviewedGame, panel_width: f32) -> Option<Command> {
    let width = ui.available_width();
    let lines = match panel_width {
        ..MEDIUM_PANEL => 3.0,
        ..WIDE_PANEL => 2.0,
        _ => 1.0,
    };
    let (_, words) = ui.allocate_space(vec2(width, lines * LINE_HEIGHT));
    let is_beside = panel_width >= WIDE_PANEL;
    let flow =
        if is_beside { Layout::left_to_right(Align::Min) } else { Layout::top_down(Align::Min) };
    let mut chosen = say(&mut within(ui, words, flow), text, review);

    let bar_width = if is_beside { width - LEGEND_WIDTH } else { width };
    let (_, row) = ui.allocate_space(vec2(width, time_bar::HEIGHT));
    if let Some(study) = review.study().filter(|study| !study.exhibits.is_empty()) {
        let ui = &mut within(ui, row, Layout::left_to_right(Align::Min));
        if time_bar::show(ui, text, &study.costs.time, bar_width).clicked() {
            chosen = Some(Command::ShowExhibit(0));
        }
    }
    if is_beside {
        legend(ui, text, row.with_min_x(row.left() + bar_width + 12.0));
    }
    chosen
}

fn legend(ui: &mut Ui, text: &Text, place: Rect) {
    transport::legend(&mut within(ui, place, Layout::left_to_right(Align::Center)), text);
}

/// What happened at the mark that playback has stopped at, or else what would have saved the most.
fn say(ui: &mut Ui, text: &Text, review: &ReviewedGame) -> Option<Command> {
    if let Some(words) = at_mark(text, review) {
        speech::make_live(&paragraph(ui, &words));
        return None;
    }
    let (habit, mut chosen) = (review.habit()?, None);
    ui.spacing_mut().item_spacing = vec2(10.0, 0.0);
    paragraph(ui, &wording::habit(text, habit));
    let (moment, lesson) = match habit {
        // The mistake's own panel knows which lesson it calls for.
        Habit::Mistakes(_) => (Some(Command::ShowWorstMistake), None),
        _ => (review.study()?.exhibit_of(habit).map(Command::ShowExhibit), Lesson::against(habit)),
    };
    let lesson = lesson.map(|it| (wording::practise(it), Command::lesson(it)));
    let links = moment.map(|command| ("advice-show", command)).into_iter().chain(lesson);
    ui.horizontal_top(|ui| {
        for (id, command) in links {
            if link(ui, &tr!(text, id)).clicked() {
                chosen = Some(command);
            }
        }
    });
    chosen
}

fn at_mark(text: &Text, review: &ReviewedGame) -> Option<String> {
    // While it plays, the next mark may still be far off.
    if review.is_playing() {
        return None;
    }
    let guess = review.current_guess().map(|guess| {
        if review.forgave(guess) {
            tr!(text, "verdict-forgiven")
        } else {
            wording::verdict(text, guess)
        }
    });
    let pause = review.current_pause().map(|pause| {
        let time = wording::seconds(text, pause.length);
        match &pause.proof {
            Some(proof) if guess.is_none() => {
                let pattern = wording::proof_summary(text, proof);
                tr!(text, "review-paused-before", time = time, pattern = pattern)
            }
            _ => tr!(text, "review-paused", time = time),
        }
    });
    pause.into_iter().chain(guess).reduce(|a, b| tr!(text, "sentences", first = a, second = b))
}
