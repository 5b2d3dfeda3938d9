//! Tooltips, for the controls that the player points at.

use eframe::egui::{Pos2, Response};

/// How a control came onto the screen.
#[derive(Clone, Copy)]
struct Arrival {
    /// Where the pointer was, until it moves.
    resting_pointer: Option<Pos2>,
    last_pass: u64,
}

/// A control that appears under a resting pointer was not pointed at, so its tooltip waits for
/// the pointer to move.
pub fn tooltip(response: Response, words: &str) -> Response {
    let (ctx, id) = (&response.ctx, response.id.with("tooltip"));
    let (pointer, pass) = (ctx.pointer_latest_pos(), ctx.cumulative_pass_nr());
    let arrival = ctx.data(|data| data.get_temp::<Arrival>(id));
    let resting_pointer = match arrival.filter(|it| it.last_pass + 1 >= pass) {
        Some(arrival) if arrival.resting_pointer != pointer => None,
        _ => pointer,
    };
    ctx.data_mut(|data| data.insert_temp(id, Arrival { resting_pointer, last_pass: pass }));
    if resting_pointer.is_some() { response } else { response.on_hover_text(words) }
}
