minesweeper = Minesweeper

## Menus

restart = Restart this game
pause = Pause
beginner = Beginner
intermediate = Intermediate
expert = Expert
menu-custom = Custom…
no-guessing = No guessing
statistics = Statistics
progress = Progress
menu-import = Import games…
daily = Today's board
copy-challenge = Copy challenge
options = Options
appearance = Change appearance
menu-open = Open…
menu-export = Export…
copy-board = Copy board
paste = Paste
menu-learn = Learn
menu-share = Share
menu-help = Help
hint = Hint
show-why = Show me why
probabilities = Show probabilities
take-back = Take back that move
review = Review game
how-to-play = How to play
about = About

## Values

seconds = { $time } s
date = { $year }-{ $month }-{ $day }
level-details = { $width } × { $height }, { $mines ->
        [one] { $mines } mine
       *[other] { $mines } mines
    }
level-no-guess = { $level }, no guessing
level-graded = { $level }, no guessing ({ $grade })
level-forgiving = { $level }, forgiving
level-flag-win = { $level }, flags can win
loading = Loading…

## Around the board

clock = Time: { $time }
mines-left = Mines left: { $count }
mode-practice = Practice
mode-assisted = Assisted
mode-rewound = Older save
mode-unknown = Unverified
mode-elsewhere = Another window is playing this board. Starting it here makes both games practice.
same-board = You are playing that board already.
mode-graded = No guessing ({ $grade })
mode-forgiving = Forced guesses are forgiven
mode-unforgiven = Too complex to judge, so a guess here is not forgiven. Click again to risk it.
forgiven = You had to guess, so that was safe.
forgiven-count = Guesses forgiven: { $count }
no-clock = No clock
mode-flagging = Flag mode. Press the flag below to open cells.
switch-tip = Press to flag with a plain click.
mode-review = Review: move { $made } of { $count }
mode-why = Game lost · before your last move
mode-other-cells = Other cells: { $risk }%
mode-dealing = Finding a board that needs no guess…
saving = Saving…
paused = Paused
paused-note = Click the board to continue.
result-won = Game won in { $time } seconds
result-lost = Game lost after { $time } seconds
tip-flag = Right-click a cell to flag it as a mine.
tip-flag-key = Press { $key } to flag a cell as a mine.
tip-flag-point = Point at a mine and press { $key } to flag it.
tip-flag-touch = Hold a finger on a cell to flag it as a mine.
tip-chord = Double-click a number to open the cells around it.
tip-chord-click = Click a number to open the cells around it.
tip-chord-key = { $key } on a number opens the cells around it.
tip-chord-touch = Tap a number to open the cells around it.
tip-restart = Same mines as before. The tick marks a safe start.
tip-hint = Stuck? Press { $key } for a hint.
tip-hint-touch = Stuck? The Learn menu has a hint.

## For screen readers

minefield = Minefield
mark-focused-cell = Mark the focused cell
flag-switch = Flag mode
tile-covered = covered
tile-flag = flag
tile-question = question mark
tile-empty = empty
tile-mine = mine
tile-exploded = exploded mine
tile-wrong-flag = wrong flag
chance-of-mine = { $risk }% chance of a mine
say-start = safe start
say-opened = Opened { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }
say-flagged = Flagged, { $count } left
say-refused = The flags do not match the number
say-no-number = No number has a covered neighbour left
say-above-left = Above left { $state }
say-above = Above { $state }
say-above-right = Above right { $state }
say-left = Left { $state }
say-right = Right { $state }
say-below-left = Below left { $state }
say-below = Below { $state }
say-below-right = Below right { $state }

## Choosing a board

first-launch-title = Choose a level
first-launch-question = Which level do you want to play?
custom = Custom
custom-title = Custom level
width = Width
height = Height
mines = Mines
range-width = The width must be from { $min } to { $max }.
range-height = The height must be from { $min } to { $max }.
range-mines = The number of mines must be from { $min } to { $max }.

## Questions

costs-a-loss = This counts as a loss in your statistics.
costs-nothing = A practice game does not count.
costs-the-day = This gives up your one try at today's board on this level.
leave-next = Starts now: { $name }.
leave-later = Your next game will be: { $name }.
stop-asking = Don't ask again
exit-title = Exit game
exit-question = Save the game in progress?
exit-cost = If you don't, it counts as a loss in your statistics.
exit-cost-day = If you don't, your one try at today's board is lost.
exit-save = Save
exit-discard = Don't save
continue-title = Saved game
continue-question = Continue your saved game?
continue-details = { $level }, { $time } played
continue-cost = A new game counts this one as a loss.
continue-cost-day = A new game gives up your one try at that day's board.
show-mines-title = Open a board
show-mines-question = Open this board?
show-mines-daily = This gives away the mines of today's board, which you have yet to finish. It then becomes practice, and cannot win you the day.
show-mines-game = This gives away the mines of a game that you have yet to finish, which then becomes practice.
show-mines = Open as practice
continue = Continue
first-hint-question = Show help in this game?
first-hint-cost = With hints or probabilities, a game still counts as won or lost, but cannot set a best time.
first-hint-cost-challenge = With hints or probabilities you can still win, and keep a daily streak, but your time cannot beat a friend's.
first-hint-accept = Show
no-fair-board = Every board that was tried needs a guess.
no-fair-ordinary = Play an ordinary board
no-fair-ordinary-note = It may need a guess.
no-fair-fewer = Choose fewer mines
no-graded-board = No board of this grade was found.
no-graded-any = Play any grade

## Options

options-controls = Controls
options-rules = Rules
options-rule = When logic runs out
rule-guess = Guess
rule-guess-note = As in Windows 7: some games take luck.
rule-forgive = Forgive forced guesses
rule-forgive-note = If no cell is sure, your guess is safe.
rule-no-guess-note = Logic alone finishes every board.
grade-any = Any
grade-any-note = Whatever logic the board happens to need.
grade-easy = Easy
grade-easy-note = One number at a time is always enough.
grade-medium = Medium
grade-medium-note = You must compare two numbers, never more.
grade-hard = Hard
grade-hard-note = Some step needs three numbers or more.
options-language = Language
animations = Display animations
sounds = Play sounds
volume = Volume
tips = Show tips
question-marks = Allow question marks
always-continue = Always continue saved game
always-save = Always save game on exit
controls-windows = Windows 7
controls-speed = Speed
controls-trackpad = Trackpad
controls-speed-note = No animations, end dialogs or questions
controls-trackpad-note = One click opens around a number, and keys act where you point
end-dialogs = Show the result when a game ends
confirm-new-game = Ask before leaving a game
confirm-hint = Ask before the first hint of a game
clock-hundredths = Show hundredths of a second
single-click-chord = Click a number once to open around it
keys-follow-pointer = Keys act where the mouse points
flag-win = Also win by flagging every mine
language-system = Same as the system
keys-open = Change keys…
keys-title = Keys
keys-press = Press a key…
keys-note = Choose a button, then press the new key.
keys-reserved = The game needs { $key } for something else.
keys-defaults = Restore defaults
key-up = Move up
key-down = Move down
key-left = Move left
key-right = Move right
key-reveal = Open a cell, or around a number
key-mark = Flag
key-next-number = Next unfinished number
key-describe = Read out the neighbours
keycap-space = Space
keycap-up = Up arrow
keycap-down = Down arrow
keycap-left = Left arrow
keycap-right = Right arrow

## Appearance

appearance-style = Game style
appearance-theme = Theme
appearance-random = Choose at random for each game
style-mines = Minesweeper
style-flowers = Flower Garden
theme-blue = Blue
theme-green = Green
theme-dark = Dark
theme-high-contrast = High contrast
theme-classic = Classic
work-failed = Something went wrong while working that out. You can play on.
unknown-name = The setting “{ $setting }” was ignored: { $setting ->
        [theme] there is no theme “{ $name }”. Choose one in Change appearance.
        [language] there is no language “{ $name }”. Choose one in Options.
       *[keys] “{ $name }” is no key that can be used. Choose one in Options.
    }
bad-theme = The theme { $file } was not loaded: { $cause }

## Statistics and history

levels = Levels
best-times = Best times
no-best-times = None yet
games-played = Games played:
games-won = Games won:
win-percentage = Win percentage:
winning-streak = Longest winning streak:
losing-streak = Longest losing streak:
current-streak = Current streak:
reset = Reset
reset-title = Reset statistics
reset-question = Reset the statistics of { $level }?
reset-note = Its counts and best times are cleared. Other levels keep theirs, and imported games stay.
history-empty = Games appear here as you finish them.
history-date = When
history-result = Result
history-time = Time
history-speed = 3BV/s
history-bbbv = 3BV
history-efficiency = Efficiency
history-no-flag = NF
board = Board
boards-daily = Today's boards: { $level }
history-won = Won
history-lost = Lost
history-left = Quit
history-daily = Daily
history-imported = Imported
show-imported = Show imported games
remove-imported = Remove…
remove-title = Remove imported games
remove-note = The files that they came from stay as they are, and so do the games that you played here.
remove-one = The game of { $date } ({ $time })
remove-all = All imported games ({ $count })
remove = Remove
card-best = Best time
card-speed = Best speed (3BV/s)
card-average = { $count ->
        [0] Average time
        [1] Last win
       *[other] Average of the last { $count } wins
    }
card-rate = { $count ->
        [0] Win rate
        [1] Win rate
       *[other] Win rate, last { $count } games
    }
card-today = { $part } of { $whole } today
card-furthest = Furthest
card-cleared = { $share } cleared
card-no-games = No games yet
card-lately = { $count ->
        [0] Last games
        [1] Last game
       *[other] Last { $count } games
    }
card-mistakes = Mistakes a game
card-luck = Lost to luck
card-of-the-last = { $part } of the last { $whole }
card-rest = { $count ->
        [0] none to mistakes
       *[other] { $count } to mistakes
    }
trend-up = up from { $before }
trend-down = down from { $before }
trend-as-before = as before
trend-faster = { $change } faster than the ten before
trend-slower = { $change } slower than the ten before
trend-level = Level with the ten before
trend-none = A trend shows after 20 wins
plot = Plot of your games: { $count }
plot-empty = Each win will be a dot here. Practice, challenges and games with help are left out.
plot-win = won
plot-luck = lost to luck
plot-mistake = lost to a mistake
plot-cleared = Cleared
plot-no-games = Each game will be a dot here, won or lost. Practice is left out.
plot-average = average
plot-record = record
how-you-lose = { $count ->
        [0] How you lose
       *[other] How you lose (last { $count })
    }
losses-none = Your losses will be sorted here by their cause, with the pattern that you miss most.
cause-needless = Missed a safe cell
cause-certain = Opened a sure mine
missed-most = Missed most: { $pattern }
daily-streak = Daily streak: { $count }
days-in-a-row = Daily streak:
games = Games
games-wins = Wins
games-losses = Losses
games-no-flags = No flags (NF)
games-all = All
games-none = None of these yet. Choose All to see your other games.
sort-by = Sort by: { $column }
replay-gone = The replay of that game is no longer kept.

## The end of a game

game-won = Game won
game-lost = Game lost
congratulations = Congratulations, you won!
cleared = You cleared the board.
new-record = That is a new record for this level.
best-here = That is your best here. An imported game is faster.
first-win = That is your first win at this level.
first-win-under-rule = That is your first win at this level under this rule.
time = Time:
best-time = Best time:
time-on-date = { $time } on { $date }
note-assisted = A game with help cannot set a best time.
note-rewound = The save lacked this game's last moves, so it cannot set a best time.
note-practice = A practice game is not counted in your statistics.
play-again = Play again
line-won = Won in { $time }
line-lost = Lost: { $verdict }
line-best-here = Your best here
line-rank = { $place ->
        [1] New record!
       *[other] Best time no. { $place }
    }
line-efficiency = efficiency { $efficiency }
line-estimate = on pace for { $time }
line-why = { $key } shows why

## Review

review-play = Play
review-pause = Pause playback
review-back = Previous move
review-forward = Next move
review-slower = Slower
review-faster = Faster
review-timeline = Timeline
review-next-mark = Next mark
review-play-on = Play on from here
review-paused = You paused for { $time } here.
review-paused-before = You paused for { $time } here. The next step came from { $pattern }.
legend-mistake = Mistake
legend-forced = Forced guess
legend-pause = Long pause
more-figures = More figures
fewer-figures = Fewer figures
seconds-and-clicks = Seconds and clicks
where-seconds-went = Where the seconds went
where-clicks-went = Where the clicks went
part-ordinary = Ordinary moves
part-jumps = Long jumps
part-patterns = Patterns
part-guesses = Guesses
part-pauses = Pauses
habit-never-chorded = { $savings ->
        [0] You placed { $flags } flags and never chorded.
       *[other] You placed { $flags } flags and never chorded. Chords would save { $savings } clicks or more.
    }
habit-unused-flags = No chord used { $unused } of your { $flags } flags.
habit-missed-chords = More chords would have saved { $savings } clicks.
habit-idle-clicks = { $count } of your clicks did nothing.
habit-jumps = Long jumps across the board took { $time }.
habit-patterns = Patterns took { $time }, and { $pattern } took the longest.
habit-guesses = Choosing where to guess took { $time }.
habit-pauses = Pauses before easy moves took { $time }.
habit-mistakes = { $count ->
        [1] You took a risk that you could have avoided.
       *[other] You took { $count } risks that you could have avoided.
    }
habit-of-wins = { $count ->
        [1] Your last win: { $habit }
       *[other] Your last { $count } wins, on average: { $habit }
    }
exhibit-shading = The deeper the orange, the longer you spent there.
exhibit-pace = Your usual move took { $pace }.
exhibit-parts = Beyond that, long jumps took { $jumps }, patterns { $patterns }, guesses { $guesses } and pauses { $pauses }.
exhibit-jump = Your slowest long jump, from { $from } to { $to }, took { $time }.
exhibit-stay-near = Some jumps are needed. Working along the edge, from one place to the next, makes them fewer.
exhibit-unused-flags = { $count ->
        [1] No chord used the flag that you set at the dot { $mark }.
       *[other] No chord used the { $count } flags that you set at the dots { $mark }.
    }
exhibit-flag-less = A win needs no flags, so set one only where a chord will use it.
exhibit-idle-clicks = { $count ->
        [1] One click, at the dot { $mark }, did nothing.
       *[other] { $count } clicks, at the dots { $mark }, did nothing.
    }
exhibit-idle-kinds = Such a click is on an open cell or a flag, or is a chord that opens nothing.
exhibit-chord = { $count ->
        [0] A chord on { $number } would have opened the ticked cells { $safe }.
        [1] A flag on { $mines } and a chord on { $number } would have opened the ticked cells { $safe }.
       *[other] A flag on each { $mines } and a chord on { $number } would have opened the ticked cells { $safe }.
    }
exhibit-saving = { $clicks ->
        [1] That is one click, where your clicks and flags there came to { $taken }.
       *[other] That is { $clicks } clicks, where your clicks and flags there came to { $taken }.
    }
named-value = { $name }: { $value }
part-of = { $part } of { $whole }
speed-value = 3BV/s { $speed }
figure-mistakes = Mistakes
figure-forced = Forced guesses
figure-bbbv-so-far = So far, 3BV
figure-bbbv-note = The work in a board: the fewest clicks that clear it without flags.
figure-speed = Speed (3BV/s)
figure-speed-note = How many of the clicks that the board needs were done each second.
figure-clicks = Clicks
figure-clicks-note = To open a cell, to flag, and to open around a number.
figure-efficiency = Efficiency
figure-efficiency-note = The clicks that the board needs, divided by those that you made. Good use of flags takes it above 100%.
figure-useful = Useful clicks
figure-useful-note = Those that opened something or flagged a mine.
figure-throughput = Throughput
figure-throughput-note = The 3BV cleared by each useful click.
figure-zini = ZiNi
figure-zini-note = About the fewest clicks that clear the board with flags.
figure-estimate = Time at this pace
figure-estimate-note = How long the whole board would have taken.
figure-openings = Openings
figure-openings-note = Empty areas that one click opens.
figure-islands = Islands
figure-islands-note = Groups of numbers that touch no empty area.

## Files

files-of-games = Boards and replays
files-all = All files
no-file-chooser = No window for choosing a file could be opened. Install zenity or a desktop portal. To open a file, you can also drop it here.
board-copied = The board was copied as text.
cannot-paste = The clipboard holds no challenge or board: { $cause }
export-title = Export
copy-board-note = Only the mines, as text on the clipboard.
export-replay = Replay (.{ $extension })
export-board = Board (.{ $extension })
export-note = { $extension ->
        [ron] The whole game, for this program.
        [evf] For the Metasweeper program.
        [rawvf] Plain text that many programs can play back.
        [txt] Only the mines, as text.
        [mbf] Only the mines, for other programs.
        [challenge] A code for a friend, with the start and your time.
       *[other] { "" }
    }
exported = Exported.
export-too-long = The game is too long for that format. Export it as .ron.
export-changes-result = That format would change the game's result. Export it as .ron.

## Help

help-open-title = Open every cell that has no mine
help-open = Click a cell to open it. A number tells how many of the eight cells around it hold mines. Your first click is always safe; open a mine later and the game is lost.
help-flag-title = Flag the mines you find
help-flag = Right-click a cell to flag it. A 1 that touches only one covered cell shows where a mine must be. The counter shows the mines that you have not flagged.
help-chord-title = Open around a number
help-chord = When a number has all its flags, press both buttons on it to open its other neighbours. A double click, the middle button or Shift+click does the same.
help-chord-click = When a number has all its flags, click it to open its other neighbours.
help-touch-title = With a finger, or one button
help-touch = With a finger, tap to open and hold to flag. With one button, press the mine beside the counter: clicks then flag, until you press it again.
help-keys-title = With the keyboard
help-keys = The arrows move, { $reveal } opens and { $mark } flags. { $hint } explains the next step, and { $pause } pauses.
help-zoom = { $key } with the wheel, plus or minus zooms, and { $key }+0 shows the whole board.
about-version = Version { $version }
about-licence = Free software under the MIT licence. Its text is set in Noto Sans, under the SIL Open Font License.

## Challenges and imports

challenge = Challenge
daily-of = { $level } of the day, { $date }
time-to-beat = Time to beat: { $time }
first-try-won = You took { $time }
first-try-lost = You have tried it
challenge-start = Click anywhere to start
challenge-beat = Minesweeper, { $level }: can you beat { $time }? Paste this into the game:
challenge-try = Minesweeper, { $level }: can you clear this board? Paste this into the game:
challenge-reply = Minesweeper, { $level }: I took { $time } against your { $theirs }.
challenge-reply-lost = Minesweeper, { $level }: I hit a mine, so your { $theirs } stands.
challenge-copied = Copied. Send it to a friend.
challenge-faster = You beat your friend's { $time } by { $gap }.
challenge-faster-unfair = That is { $gap } under your friend's { $time }, but only a first try with no help can beat it.
challenge-slower = Your friend's { $time } was { $gap } faster.
challenge-level = You both took { $time }.
note-challenge = This game is not counted in your statistics.
import-title = Import games
import-note = Replays from Arbiter, Viennasweeper, Metasweeper and this game enter Progress under their own dates. They stay out of Statistics.
import-folder = Choose a folder
import-folder-note = The folders inside it are searched too.
import-files = Choose files
import-running = Reading file { $part } of { $whole }…
import-done = { $count ->
        [0] No new games were found.
        [1] One game was imported.
       *[other] { $count } games were imported.
    }
import-stopped = The import was stopped. Run it again to bring in the rest.
import-new = Imported:
import-duplicates = Already here:
import-corrected = Of those, corrected:
import-skipped = Skipped:
import-undo = Undo this import
import-in-progress = it is a saved game, which is still in progress
