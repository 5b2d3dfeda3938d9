//! Games for tests: scripted ones, and random ones played as the window would log them.

use crate::board::{Action, Board, Cell, Level, Random, WinRule, testing::layout};
use crate::play::{
    Button, Game, GameId, Gesture, Input, Millis, Modifier, Mouse, NumberClick, Point, Replay,
    Standing,
};

/// A game played by keys, one a second.
pub(crate) fn keyed(rows: &[&str], actions: &[Action]) -> Replay {
    let mut game = Game::new(GameId(0), Board::with_layout(layout(rows)), Standing::Practice);
    for (&action, second) in actions.iter().zip(0..) {
        let _ = game.play(Input::Key, Some(action), Millis(second * 1000));
    }
    game.replay().unwrap()
}

/// A game of mouse events such as `lc 0 0, lr 0 0`, by column and row, a tenth of a second apart.
pub(crate) fn clicked(rows: &[&str], script: &str) -> Replay {
    let mut text = format!("Width: {}\nHeight: {}\n", rows[0].len(), rows.len());
    let board = rows.join("\n").replace('.', "0");
    text += &format!("Mines: {}\nSquareSize: 1\nBoard:\n{board}\n", layout(rows).mine_count());
    for (event, tenths) in script.split(", ").zip(0..) {
        let (name, place) = event.split_once(' ').unwrap();
        text += &format!("{}.{} {name} ({place})\n", tenths / 10, tenths % 10);
    }
    super::rawvf::read(&text).unwrap().0
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RandomPlayer {
    /// The three buttons in any order, too slowly for a double click.
    PlainButtons,
    /// Also keys, Shift, Ctrl, double and single-click chords, Esc, pauses and changes of options.
    Everything,
}

/// Plays mostly well, so that games are won, lost and left unfinished.
pub(crate) fn random_game(seed: u64, player: RandomPlayer, win_rule: WinRule) -> Game {
    let mut random = Random::new(seed);
    let level = Level::new(5 + random.below(5), 5 + random.below(5), 3 + random.below(7)).unwrap();
    let mut player = Player {
        game: Game::new(
            GameId(seed),
            Board::new(level, seed).winning_by(win_rule),
            Standing::Counted,
        ),
        mouse: Mouse::default(),
        question_marks: random.below(2) == 0,
        now: Millis(5000),
        player,
        random,
    };
    let steps = 20 + player.random.below(600);
    for step in 0.. {
        if step >= steps && player.game.board().layout().is_some() {
            break;
        }
        player.step();
    }
    player.game
}

struct Player {
    game: Game,
    mouse: Mouse,
    question_marks: bool,
    now: Millis,
    player: RandomPlayer,
    random: Random,
}

impl Player {
    fn step(&mut self) {
        let is_plain = self.player == RandomPlayer::PlainButtons;
        self.now =
            self.now + Millis(self.random.below(200) as u64 + if is_plain { 501 } else { 0 });
        let point = self.aim();
        let cell = point.cell(self.game.board().size());
        let layout = self.game.board().layout();
        let on_mine = layout.zip(cell).is_some_and(|(layout, cell)| layout.is_mine(cell));
        let careful = on_mine && self.random.below(30) > 0;
        match self.random.below(if is_plain { 12 } else { 18 }) {
            0 | 1 => self.play(Input::Move(point), None),
            _ if careful => self.toggle(Button::Right, point, Modifier::None),
            2..=8 => self.toggle(Button::Left, point, Modifier::None),
            9 | 10 => self.toggle(Button::Right, point, Modifier::None),
            11 => self.toggle(Button::Middle, point, Modifier::None),
            12 => self.toggle(Button::Left, point, Modifier::Shift),
            13 => self.toggle(Button::Left, point, Modifier::Ctrl),
            14 => (0..4).for_each(|_| self.toggle(Button::Left, point, Modifier::None)),
            15 | 16 => cell.into_iter().for_each(|cell| self.press_key(cell)),
            _ => self.interrupt(),
        }
    }

    /// Mostly on the board, and now and then just off any side of it.
    fn aim(&mut self) -> Point {
        let size = self.game.board().size();
        let mut place = |cells: u8| self.random.below(usize::from(cells) * 16 + 12) as i16 - 6;
        Point { x: place(size.width()), y: place(size.height()) }
    }

    fn toggle(&mut self, button: Button, point: Point, modifier: Modifier) {
        let board = self.game.board();
        let cell = point.cell(board.size());
        if self.mouse.holds(button) {
            let gesture = self.mouse.release(button, cell, self.now, board);
            self.play(Input::Release(button, point), gesture);
        } else {
            let gesture = self.mouse.press(button, cell, modifier, board);
            self.play(Input::Press(button, point), gesture);
        }
    }

    fn press_key(&mut self, cell: Cell) {
        let gesture = match self.random.below(4) {
            0 => Gesture::CycleMark(cell),
            _ if self.game.board().position().is_open(cell) => Gesture::Chord(cell),
            _ => Gesture::Reveal(cell),
        };
        self.play(Input::Key, Some(gesture));
    }

    /// A visit to the options, which may switch to or from the Trackpad preset.
    fn interrupt(&mut self) {
        self.mouse.cancel();
        self.play(Input::Cancel, None);
        self.game.pause(self.now);
        self.now = self.now + Millis(self.random.below(100_000) as u64);
        self.mouse.number_click = [NumberClick::Single, NumberClick::Double][self.random.below(2)];
        self.question_marks ^= self.random.below(4) == 0;
        self.game.resume(self.now);
    }

    fn play(&mut self, input: Input, gesture: Option<Gesture>) {
        let action = gesture.map(|gesture| gesture.action(self.game.board(), self.question_marks));
        let _ = self.game.play(input, action, self.now);
    }
}
