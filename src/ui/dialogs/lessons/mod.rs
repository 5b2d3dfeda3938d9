//! Lessons: the next step, and the whole path from a first game to a fast Expert win.

mod tiles;

use std::collections::BTreeMap;

use eframe::egui::{Pos2, Rect, Stroke, Ui, pos2, vec2};

use super::reply::Reply;
use super::warnings;
use crate::play::Millis;
use crate::play::history::History;
use crate::play::lessons::{Goal, NextStep, PATH, Stage};
use crate::play::progress::whole_percent;
use crate::play::record::Ending;
use crate::play::selection::Purpose;
use crate::session::{Command, PuzzleSet, Session};
use crate::toolkit::dialog::{DialogContext, DialogFrame, focus_first};
use crate::toolkit::palette::Palette;
use crate::toolkit::speech;
use crate::toolkit::style;
use crate::toolkit::text::{Text, tr};
use crate::ui::appearance::Look;
use crate::ui::view::atlas::Atlases;
use crate::ui::wording;
use tiles::Tiles;

const STAGE_NAMES: [&str; PATH.len()] = [
    "stage-first-steps",
    "stage-two-numbers",
    "stage-hard-spots",
    "stage-guessing",
    "stage-faster",
];
const BANNER_HEIGHT: f32 = 50.0;
const TILE_HEIGHT: f32 = 86.0;
const GAP: f32 = 6.0;
/// The widths of a stage's name, of one of its five lessons and of its goal, as shares of a row.
const SHARES: [f32; 3] = [0.14, 0.138, 0.17];

#[derive(Default)]
pub struct LessonsForm {
    /// Worked out again only when the revision of the history or of the summaries changes.
    nearest: Option<((usize, usize), Nearest)>,
}

/// How near the player has come to the goals.
#[derive(Default)]
struct Nearest {
    percent_cleared: BTreeMap<Goal, u32>,
    best_expert_time: Option<Millis>,
}

impl Nearest {
    fn of(history: &History, session: &Session) -> Self {
        let (mut nearest, summaries) = (Self::default(), session.training().summaries());
        let with_imported = !session.memory().hides_imported;
        let imported = history.imported().filter(|it| with_imported && it.ending == Ending::Won);
        for game in history.own().iter().filter(|it| Purpose::Finished.covers(it)).chain(imported) {
            let Some(goal) = Goal::aimed_at(game) else { continue };
            if let Some(percent) = summaries.cleared(game).map(whole_percent) {
                let furthest = nearest.percent_cleared.entry(goal).or_default();
                *furthest = percent.max(*furthest);
            }
            if goal == Goal::Expert && game.could_be_best() {
                let best = nearest.best_expert_time.get_or_insert(game.time);
                *best = game.time.min(*best);
            }
        }
        nearest
    }

    fn remark(&self, text: &Text, goal: Goal) -> Option<String> {
        if let Goal::ExpertUnder(_) = goal {
            let time = wording::seconds(text, self.best_expert_time?);
            return Some(tr!(text, "goal-best-time", time = time));
        }
        Some(tr!(text, "goal-furthest", percent = *self.percent_cleared.get(&goal)?))
    }
}

impl LessonsForm {
    pub(super) fn show(
        &mut self,
        context: &mut DialogContext<'_>,
        session: &Session,
        look: &Look,
        atlases: &mut Atlases,
    ) -> Option<Reply> {
        let (text, training) = (context.text, session.training());
        let due = training.mistakes(session.today()).len();
        let mistakes = (due > 0).then_some(Reply::Run(Command::Puzzles(PuzzleSet::Mistakes)));
        let step = (!training.is_judging()).then(|| training.next_step(session.today()));
        let nearest = self.nearest(session);
        DialogFrame::page(text, "lessons", vec2(860.0, 650.0), Reply::Close)
            .button(tr!(text, "mistakes-due", count = due), mistakes)
            .button(tr!(text, "close"), Reply::Close)
            .show(context, |ui| {
                ui.spacing_mut().item_spacing.y = GAP;
                let mut tiles = Tiles { text, session, look, atlases, step };
                let rect = row(ui, BANNER_HEIGHT);
                let banner = tiles.next_step(ui, rect);
                focus_first(&banner);
                let mut chosen =
                    banner.clicked().then_some(step.map_or(Command::NextStep, Command::starting));
                let mut stops = Vec::new();
                for (stage, name) in PATH.iter().zip(STAGE_NAMES) {
                    let rect = row(ui, TILE_HEIGHT);
                    stops.push(stage_name(
                        ui,
                        rect,
                        &tr!(text, name),
                        standing(stage, session, step),
                    ));
                    chosen = stage_tiles(ui, &mut tiles, rect, stage, nearest).or(chosen);
                }
                paint_trail(ui, &stops);
                warnings::show(ui, text, session);
                chosen.map(Reply::Run)
            })
    }

    fn nearest(&mut self, session: &Session) -> &Nearest {
        let summaries = session.training().summaries();
        let revisions = (session.history().map_or(0, History::revision), summaries.revision());
        self.nearest.take_if(|(known, _)| *known != revisions);
        let work_out = || session.history().map(|it| Nearest::of(it, session)).unwrap_or_default();
        &self.nearest.get_or_insert_with(|| (revisions, work_out())).1
    }
}

fn row(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stop {
    Passed,
    /// The next step is in this stage.
    Current,
    Ahead,
}

fn standing(stage: &Stage, session: &Session, step: Option<NextStep>) -> Stop {
    let is_reached = |&goal: &Goal| session.training().goals().reached_on(goal).is_some();
    let holds_step = match step {
        Some(NextStep::Goal(goal)) => stage.goals.contains(&goal),
        _ => step.and_then(NextStep::lesson).is_some_and(|it| stage.lessons.contains(&it)),
    };
    if stage.goals.iter().all(is_reached) {
        Stop::Passed
    } else if holds_step {
        Stop::Current
    } else {
        Stop::Ahead
    }
}

/// Returns the stage's place on the trail.
fn stage_name(ui: &Ui, row: Rect, name: &str, stop: Stop) -> (Pos2, Stop) {
    let rect = row.with_min_x(row.left() + 26.0).with_max_x(row.left() + row.width() * SHARES[0]);
    let ink = Palette::of(ui).heading;
    let words = ui.painter().layout(name.to_owned(), style::bold(13.0), ink, rect.width() - GAP);
    ui.painter().galley(rect.left_center() - vec2(0.0, words.size().y / 2.0), words, ink);
    speech::label(ui, ui.unique_id().with(name), rect, name);
    (pos2(row.left() + 10.0, row.center().y), stop)
}

fn paint_trail(ui: &Ui, stops: &[(Pos2, Stop)]) {
    let (painter, palette) = (ui.painter(), Palette::of(ui));
    for pair in stops.windows(2) {
        let colour = if pair[0].1 == Stop::Passed { palette.success } else { palette.rule };
        painter.line_segment([pair[0].0, pair[1].0], (3.0, colour));
    }
    for &(centre, stop) in stops {
        match stop {
            Stop::Passed => tiles::paint_tick(ui, centre, 10.0),
            Stop::Current | Stop::Ahead => {
                let ring = if stop == Stop::Current { palette.accent } else { palette.edge };
                painter.circle(centre, 8.5, palette.surface, Stroke::new(2.5, ring));
            }
        }
    }
}

/// Returns what starts the lesson or the goal that was pressed.
fn stage_tiles(
    ui: &Ui,
    tiles: &mut Tiles,
    row: Rect,
    stage: &Stage,
    nearest: &Nearest,
) -> Option<Command> {
    let [name, lesson_width, goal_width] = SHARES.map(|share| (share * row.width()).floor());
    let mut chosen = None;
    for (index, &lesson) in stage.lessons.iter().enumerate() {
        let corner = row.min + vec2(name + lesson_width * index as f32, 0.0);
        let rect = Rect::from_min_size(corner, vec2(lesson_width - GAP, row.height()));
        if tiles.lesson(ui, rect, lesson).clicked() {
            chosen = Some(Command::lesson(lesson));
        }
    }
    let goals = tiles.session.training().goals();
    let open = stage.goals.iter().find(|&&goal| goals.reached_on(goal).is_none());
    let &goal = open.or(stage.goals.last())?;
    let (rect, remark) =
        (row.with_min_x(row.right() - goal_width), nearest.remark(tiles.text, goal));
    tiles.goal(ui, rect, goal, remark).clicked().then_some(Command::Goal(goal)).or(chosen)
}
