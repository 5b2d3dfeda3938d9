## The Lessons page

lessons = Lessons
start = Start
finish = Finish
another-round = Another round
stage-first-steps = First steps
stage-two-numbers = Two numbers
stage-hard-spots = Hard spots
stage-guessing = Guessing
stage-faster = Faster
lesson-chording = Chording
lesson-known-mines = Known mines
lesson-safe-or-guess = Safe cell or guess?
lesson-fifty-fifties = Fifty-fifties
lesson-mixed = Mixed
lesson-sprint = Sprint
lesson-open = { $name }, { $score }
lesson-learnt = { $name }, learnt, { $score }
sprint-score = { $best ->
        [0] no score yet
       *[other] best score { $best }
    }
mistakes-due = { $count ->
        [0] Your mistakes
       *[other] Your mistakes ({ $count } due)
    }
practise-guessing = Practise guessing
practise-chording = Practise chording

## Goals and the next step

goal-beginner = Win Beginner
goal-intermediate = Win Intermediate
goal-expert-no-guessing = Win Expert with No guessing
goal-expert = Win Expert
goal-expert-under = Expert in under { $seconds } s
goal-furthest = furthest: { $percent }%
goal-best-time = best: { $time }
goal-reached-on = { $name }, reached on { $date }
goal-reached = Goal reached: { $goal }
your-goal = Your goal: { $goal }
furthest-yet = Cleared { $percent }%: your furthest yet
next-step = Next step
next-step-is = Next step: { $step }
step-mistakes = { $count ->
        [1] Solve the position that cost you a game.
       *[other] Solve { $count } positions that each cost you a game.
    }
step-remedy = Practise { $pattern }. It cost you { $lost } of your last { $played } games.
step-lesson = Take the lesson “{ $lesson }”.
step-another-round = Try another round.
step-sprint = See how many puzzles you can solve in a Sprint.
step-goal = Play a game. Your goal: { $goal }.
step-goal-ordinary = Play with no guess forgiven. Your goal: { $goal }.

## Each lesson's rule, which ends in what to do

rule-one-number = If a number touches only as many covered cells as it shows, all are mines. Find a number that touches all its mines, and open its other cells.
rule-chording = A chord opens all of a number's other cells at once. Flag its mines, then double-click it, tap it or press { $key } on it.
rule-one-one = If every covered cell of one 1 also touches a second 1, both have the same mine. Open the second 1's other cells.
rule-one-two = If a 2 has just one covered cell that the 1 beside it does not touch, that is a mine. Open the 1's cells that the 2 does not touch.
rule-one-two-one = Along a wall, a 1-2-1 has its mines opposite the two 1s. Open the cell opposite the 2.
rule-one-two-two-one = Along a wall, a 1-2-2-1 has its mines opposite the two 2s. Open the cells opposite the 1s.
rule-known-mines = A 3 that touches two known mines acts as a 1. Take known mines away from each number, find the pattern, and open its safe cell.
rule-hole = A 1 in front of a gap has its mine at one side of the gap, which fills the 1 inside. Open the cells behind the gap.
rule-triangle = Where two numbers share three cells or more, one may put enough mines there to fill the other. Open the filled number's other cells.
rule-corner = A number at a corner shares cells with a number on each side. Work out how many mines each side holds, and open the other cells of any number that they fill.
rule-chain = Note where one number's mines must lie, and carry that to the next number. Once a number is filled, open its other cells.
rule-mine-count = Add up the mines needed by numbers that share no cell. If that is all that the counter has left, open a cell that those numbers do not touch.
rule-safe-or-guess = Look for a safe cell before you guess. If there is none, expect a mine where it would serve several numbers at once, and open a cell that it would make safe.
rule-fifty-fifties = A pair can never be settled if each cell that touches only one of the two is a mine. Guess such a pair at once.
rule-mixed = In a game nobody names the pattern. Take known mines away, compare numbers that share cells, and open a safe cell.
rule-sprint = You have three minutes, and three wrong answers end it. Open one safe cell on each board, as quickly as you can.

## Worked examples, and the puzzles of the lessons that are no pattern

example = Example
example-of = Example: { $lesson }
the-rule = The rule: { $rule }
what-a-number-is = A number counts the mines in the eight cells around it.
only-an-example = This is an example. Press Start to try it yourself.
say-to-start = Press { $key } to start.
say-to-go-on = Press { $key } to go on.
puzzle-flags-known = The flags are known mines. A hint counts as a miss.
puzzle-pass-mark = The flags are known mines. A guess is wrong only if it is 10 points riskier than the best.
puzzle-best-cell = Open the best cell that you can find
puzzle-one-is-safe = But a cell is safe.
puzzle-it-is-a-mine = It has to be a mine.
puzzle-choose = Which pair can never be settled?
choices-each = Each pair ({ $areas }) holds one mine. Click the one that you choose.
choices-pick-lettered = Choose a cell that has a letter.
choices-final = { $area } can never be settled: no cell that could show a number touches just one of its two cells.
choices-open = { $area } can wait: { $mark } touches just one of its cells, and may yet show a number.
puzzle-clear = Clear the board in { $limit } clicks
chording-used = Clicks so far: { $used } of { $limit }.
chording-counts = A flag is one click, and so is a chord.
chord-flag = { $count ->
        [0] { $number } already has a flag on each of its mines.
        [1] { $mark } is a sure mine, and the last that { $number } needs. Flag it.
       *[other] Each { $mark } is a sure mine, and { $number } needs no others. Flag them.
    }
chord-open = Chord { $number } to open each { $mark }: { $cells } { $cells ->
        [1] cell
       *[other] cells
    } for { $clicks } { $clicks ->
        [1] click
       *[other] clicks
    }.
chord-no-gain = Flags around { $number } would save nothing, so simply open { $mark }.
chording-cleared = You cleared it in { $clicks } clicks. With no chord it would take { $plain }.
chording-spent = Your { $limit } clicks are spent. Save some with chords: flag a number's mines only where a chord then opens several cells.
chording-mine = That would have opened a mine { $mark }. Flag only sure mines, and open only safe cells.

## The end of a round, and the Sprint

round-learnt = You have learnt this lesson.
round-not-yet = A lesson is learnt once { $needed } of the last 10 are right.
round-mistakes = Each comes back on later days, until you have solved it twice.
sprint-right = { $score } right
sprint-wrong = { $wrong } of { $most } wrong
sprint-over = Sprint over: { $score } right
sprint-new-best = That is your best score.
sprint-best = Your best score is { $best }.
sprint-slowest = You were slowest at { $pattern }: { $time } on average.
sprint-misses = See your misses
sprint-miss = You missed this
sprint-not-safe = Wrong: that cell was not sure to be safe.
sprint-opened = You opened { $mark }, which was not sure to be safe.
