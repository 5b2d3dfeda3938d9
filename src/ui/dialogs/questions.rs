//! The session's questions, in words.

use eframe::egui::Ui;

use super::level;
use super::reply::Reply;
use crate::play::record::{Category, Source};
use crate::play::{DealRule, Standing};
use crate::session::{Answer, Command, Deal, Next, Question, Session};
use crate::toolkit::dialog::{DialogContext, DialogFrame, NARROW, links};
use crate::toolkit::text::{Text, tr};
use crate::toolkit::unwritten::{self, Choice};
use crate::toolkit::widgets::{checkbox, note, paragraph};
use crate::ui::command::DialogName;
use crate::ui::wording;

const YES: Reply = Reply::Answer(Answer::Yes);
const NO: Reply = Reply::Answer(Answer::No);

/// What has been ticked beside the answer.
#[derive(Default)]
pub struct QuestionForm {
    pub stop_asking: bool,
}

impl QuestionForm {
    pub(super) fn show(
        &mut self,
        context: &mut DialogContext<'_>,
        session: &Session,
    ) -> Option<Reply> {
        let Self { stop_asking } = self;
        match session.question() {
            Some(Question::FirstLevel) => level::first_launch(context, session),
            Some(Question::Leave(_) | Question::Restart) => leave(context, session, stop_asking),
            Some(Question::SaveOnExit) => exit(context, session, stop_asking),
            Some(Question::ExitUnwritten(what)) => {
                unwritten::ask(context, what).map(|it| match it {
                    Choice::TryAgain => YES,
                    Choice::ExitAnyway => NO,
                    Choice::Stay => Reply::Close,
                })
            }
            Some(Question::Continue) => offer_saved_game(context, session, stop_asking),
            Some(Question::AcceptHelp(_)) => first_hint(context, session, stop_asking),
            Some(&Question::ShowMines { is_daily, .. }) => show_mines(context, is_daily),
            Some(Question::SearchAgain { .. }) => no_fair_board(context, session),
            None => Some(Reply::Close),
        }
    }
}

fn cost_of_quitting(text: &Text, session: &Session) -> String {
    let game = session.current().game();
    match game.challenge() {
        _ if game.standing() == Standing::Practice => tr!(text, "costs-nothing"),
        Some(terms) if terms.day.is_some() => tr!(text, "costs-the-day"),
        Some(_) => tr!(text, "note-challenge"),
        None => tr!(text, "costs-a-loss"),
    }
}

/// Says what giving up costs: a loss in the statistics, or the try at the day's board.
fn note_cost(ui: &mut Ui, text: &Text, session: &Session, [a_loss, the_day]: [&str; 2]) {
    let game = session.current().game();
    match game.source() {
        _ if game.standing() == Standing::Practice => {}
        Source::Dealt => _ = note(ui, &tr!(text, a_loss)),
        Source::Daily(_) => _ = note(ui, &tr!(text, the_day)),
        Source::Challenge => {}
    }
}

/// What is about to start.
fn name_of(text: &Text, next: &Next) -> String {
    match next {
        &Next::Goal(goal) => name_of(text, &Next::Deal(Deal::for_goal(goal))),
        &Next::Deal(Deal { level, rule }) => {
            let (size, mines) = (level.size(), level.mine_count());
            wording::category(text, Category { size, mines, rule, flag_win: false })
        }
        Next::Challenge(challenge, _) if challenge.terms.day.is_some() => tr!(text, "daily"),
        Next::Challenge(..) => tr!(text, "challenge"),
        Next::Layout(layout, _) => wording::level_details(text, layout.size(), layout.mine_count()),
        Next::PlayOn(..) => tr!(text, "mode-practice"),
    }
}

fn leave(
    context: &mut DialogContext<'_>,
    session: &Session,
    stop_asking: &mut bool,
) -> Option<Reply> {
    let text = context.text;
    let (question, cost) = (tr!(text, "leave-question"), cost_of_quitting(text, session));
    let (mut choices, mut if_kept) = (Vec::new(), String::new());
    let (mut title, mut restart) = ("restart", YES);
    if let Some(Question::Leave(next)) = session.question() {
        let name = name_of(text, next);
        let note = format!("{}\n{cost}", tr!(text, "leave-next", name = &name));
        choices.push((tr!(text, "leave-quit"), note, YES));
        (title, restart) = ("new-game", Reply::Answer(Answer::Restart));
        if session.current().waiting_deal().is_some_and(|deal| *next == Next::Deal(deal)) {
            if_kept = tr!(text, "leave-later", name = name);
        }
    }
    if session.can(Command::Restart) {
        choices.push((tr!(text, "restart"), cost, restart));
    }
    choices.push((tr!(text, "leave-keep"), if_kept, NO));
    DialogFrame::new(text, title, NARROW, Reply::Close).asking(question).show(context, |ui| {
        let reply = links(ui, choices);
        ui.add_space(4.0);
        checkbox(ui, stop_asking, &tr!(text, "stop-asking"));
        reply
    })
}

fn exit(context: &mut DialogContext<'_>, session: &Session, always: &mut bool) -> Option<Reply> {
    let text = context.text;
    let question = tr!(text, "exit-question");
    DialogFrame::new(text, "exit-title", NARROW, Reply::Close)
        .asking(question)
        .default_button(tr!(text, "exit-save"), YES)
        .button(tr!(text, "exit-discard"), (!*always).then_some(NO))
        .button(tr!(text, "cancel"), Reply::Close)
        .show(context, |ui| {
            note_cost(ui, text, session, ["exit-cost", "exit-cost-day"]);
            ui.add_space(4.0);
            checkbox(ui, always, &tr!(text, "always-save"));
            None
        })
}

fn offer_saved_game(
    context: &mut DialogContext<'_>,
    session: &Session,
    always: &mut bool,
) -> Option<Reply> {
    let text = context.text;
    let question = tr!(text, "continue-question");
    let mut level = wording::category(text, session.current().category());
    if let Some(terms) = session.current().game().challenge() {
        let name = tr!(text, if terms.day.is_some() { "daily" } else { "challenge" });
        level = tr!(text, "named-value", name = name, value = level);
    }
    DialogFrame::new(text, "continue-title", NARROW, Reply::Close)
        .asking(question)
        .default_button(tr!(text, "continue"), YES)
        .button(tr!(text, "new-game"), (!*always).then_some(NO))
        .show(context, |ui| {
            let time = wording::seconds(text, session.view().time());
            paragraph(ui, &tr!(text, "continue-details", level = level, time = time));
            note_cost(ui, text, session, ["continue-cost", "continue-cost-day"]);
            ui.add_space(4.0);
            checkbox(ui, always, &tr!(text, "always-continue"));
            None
        })
}

fn first_hint(
    context: &mut DialogContext<'_>,
    session: &Session,
    stop_asking: &mut bool,
) -> Option<Reply> {
    let text = context.text;
    let question = tr!(text, "first-hint-question");
    DialogFrame::new(text, "hint", NARROW, Reply::Close)
        .asking(question)
        .default_button(tr!(text, "first-hint-accept"), YES)
        .button(tr!(text, "cancel"), Reply::Close)
        .show(context, |ui| {
            let is_challenge = session.current().game().challenge().is_some();
            let cost = if is_challenge { "first-hint-cost-challenge" } else { "first-hint-cost" };
            paragraph(ui, &tr!(text, cost));
            ui.add_space(4.0);
            checkbox(ui, stop_asking, &tr!(text, "stop-asking"));
            None
        })
}

fn show_mines(context: &mut DialogContext<'_>, is_daily: bool) -> Option<Reply> {
    let text = context.text;
    DialogFrame::new(text, "show-mines-title", NARROW, Reply::Close)
        .asking(tr!(text, "show-mines-question"))
        .button(tr!(text, "show-mines"), YES)
        .default_button(tr!(text, "cancel"), Reply::Close)
        .show(context, |ui| {
            paragraph(
                ui,
                &tr!(text, if is_daily { "show-mines-daily" } else { "show-mines-game" }),
            );
            None
        })
}

fn no_fair_board(context: &mut DialogContext<'_>, session: &Session) -> Option<Reply> {
    let (text, is_graded) = (context.text, session.current().game().rule().grade().is_some());
    let notice = tr!(text, if is_graded { "no-graded-board" } else { "no-fair-board" });
    let (other, reply) = match is_graded {
        true => ("no-graded-any", Reply::Run(Command::Rule(DealRule::NoGuess))),
        false => ("no-fair-fewer", Reply::Open(DialogName::Custom)),
    };
    let choices = [
        (tr!(text, "try-again"), String::new(), YES),
        (tr!(text, "no-fair-ordinary"), tr!(text, "no-fair-ordinary-note"), NO),
        (tr!(text, other), String::new(), reply),
    ];
    DialogFrame::new(text, "no-guessing", NARROW, Reply::Close)
        .asking(notice)
        .button(tr!(text, "cancel"), Reply::Close)
        .show(context, |ui| links(ui, choices))
}
