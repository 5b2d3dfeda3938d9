## Parts of sentences

sentences = { $first } { $second }
cell-place = row { $row }, column { $column }
amount = { $count ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
       *[other] { $count }
    }
amount-of-mines = { $amount } { $count ->
        [1] mine
       *[other] mines
    }

## Patterns: each one's name within a sentence

pattern-one-number = the one-number pattern
pattern-digits = the { $digits } pattern
pattern-hole = the hole pattern
pattern-triangle = the triangle pattern
pattern-corner = the corner pattern
pattern-chain = a chain of numbers
pattern-mine-count = the mine count
pattern-step-count = { $count ->
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
       *[other] { $count }
    } steps
pattern-easy-steps = { $steps } of one number each
pattern-steps = { $steps }, with { $pattern }
pattern-name = { $pattern ->
        [one-number] One number
        [hole] Hole
        [triangle] Triangle
        [corner] Corner
        [chain] Chain
        [mine-count] Mine count
       *[other] { $pattern }
    }

## The panel

coach = Coach
advice-show = Show me
advice-back = Back
advice-next = Next
advice-title = { $finding }: { $pattern }
advice-page = { $title } ({ $page })
advice-waiting = Thinking…
advice-your-move = Your move
advice-safe-too = { $count ->
        [1] The cell marked { $mark } is safe too.
       *[other] The cells marked { $mark } are safe too.
    }
advice-another = Press { $key } for another hint.
advice-none = No sure answer
advice-too-complex = There are too many possibilities here to work out exactly.
advice-contradiction = These numbers contradict each other.
advice-faint = Flags are known mines: a bright number beside each needs all its covered cells.
advice-faint-proved = Flags are the mines that are known by now.
too-complex = Too many possibilities to work out exactly

## Hints

hint-first-click = The first click is always safe.
hint-safe-here = There is a safe cell here
hint-flag-here = A flag here is wrong
hint-take-flag-off = Take the wrong flag off
hint-look-for = Look for { $pattern }.
hint-find-mines = First take the known mines away from the numbers.
hint-guess-needed = You have to guess
hint-guess-nudge = No cell is sure to be safe, however the numbers are combined.
hint-guess-forgiven = No cell is sure to be safe. This game forgives that: open any cell that is not a sure mine.
guess-fifty-fifty = A fifty-fifty
guess-two-cells = One of these two cells{ $cells } is a mine.
guess-two-ways = Either every { $first } is a mine, or every { $second } is.
guess-never-told-apart = Nothing that you could open would tell you which.
guess-take-now = You must guess it sooner or later. Try { $mark } now, before you spend time on the rest.
guess-pocket = A sealed pocket
guess-sealed = These { $count } cells{ $cells } are walled in, and must hold { $mines }.
guess-nothing-outside = Nothing that you could open elsewhere would tell you more.
guess-pocket-best = Try { $mark }, at a risk of { $risk }%. It looks as good as any.
guess-safest = The safest guess
guess-none-safe = No cell is sure to be safe.
guess-labels = Labels are risks in percent, and flags are known mines.
guess-labels-and-rest = Labels are risks in percent, and flags are known mines. A cell that touches no number has a risk of { $risk }%.
guess-lowest = Try { $mark }: no cell on the board has a lower risk than its { $risk }%.
guess-best = The best guess
guess-riskier = Try { $mark }. Its { $risk }% is riskier than the safest cell's { $lowest }%.
guess-tells-more = But the number under it should tell you more, and so spare you later guesses.
guess-is-free = This game forgives forced guesses, so it will be safe.

## Verdicts

verdict-pending = Looking at your last move…
verdict-certain = { $steps ->
        [0] That had to be a mine.
        [1] That had to be a mine: { $proof } shows it.
       *[other] That had to be a mine, but seeing it took { $proof }.
    }
verdict-needless = { $steps ->
        [0] There was no need to guess.
        [1] There was no need to guess: { $proof } shows a safe cell.
       *[other] There was no need to guess, but finding a safe cell took { $proof }.
    }
verdict-fifty-fifty = You had to guess: it was a fifty-fifty that nothing could settle.
verdict-pocket = You had to guess: nothing could tell you more about that sealed pocket.
verdict-forced-fair = You had to guess, and your cell's chance of a mine was { $risk }%.
verdict-forced-safest = You had to guess, and no cell was safer than yours, with its { $risk }% chance of a mine.
verdict-forced-poor = You had to guess, but chose poorly: your cell's chance of a mine was { $risk }%, and another's was only { $lowest }%.
verdict-forgiven = You had to guess, so that was forgiven.
verdict-wrong-flag = The flag at { $cell } was wrong, so opening around the number hit a mine.
verdict-unknown = There were too many possibilities to judge that move.
verdict-short-certain = That had to be a mine
verdict-short-needless = No need to guess
verdict-short-forced = You had to guess
verdict-short-flag = A wrong flag
why-opened = You opened { $mark }.
why-needless = You opened { $mark }, at a risk of { $risk }%.
why-flag = Your chord trusted it, and opened the mine { $mark }.
why-flag-unproved = The flag marked { $mark } was a guess, and its cell had no mine.
why-safest = No cell had a lower risk than your { $risk }%.
why-fair = Your cell's risk was { $risk }%, and the lowest was { $lowest }%.
why-not-always-safest = A riskier cell can be the better guess, if it tells more or must be guessed anyway.
why-poor = Yours was { $risk }%, but { $mark } was far safer at { $lowest }%.
why-fairer-rules = To stop losing to luck, choose a rule below: boards that need no guess, or forced guesses made safe.

## Proofs. A number is framed, and an area has a letter, as on the board.

proof-and = { $first } and { $second }
proof-comma = { ", " }
proof-the-board = The board
proof-goal-safe = Goal: show that { $mark } is safe.
proof-goal-mine = Goal: show that { $mark } is a mine.
proof-goal-flag = Goal: show that { $mark } is no mine.
proof-read-on = This is the first step.
proof-are-safe = { $count ->
        [1] { $mark } is safe
       *[other] each { $mark } is safe
    }
proof-are-mines = { $count ->
        [1] { $mark } is a mine
       *[other] each { $mark } is a mine
    }
proof-are-wrong = { $count ->
        [1] the flag { $mark } is wrong
       *[other] each flag { $mark } is wrong
    }
proof-so = So { $conclusion }.

proof-left = { $known ->
        [0] The whole board has { $mines }.
       *[other] { $total } mines, less { $known } known { $flags }, leaves { $mines } to find.
    }
proof-take-away = Take away the known mines { $flags }: { $changes }.
proof-becomes = { $shown } becomes { $number }

proof-has-all = { $count ->
        [0] { $number } touches no mine.
       *[other] { $number } already touches its { $mines } { $flags }.
    }
proof-all-known = { $count ->
        [1] The board's only mine is known { $flags }.
       *[other] All { $count } of the board's mines are known { $flags }.
    }
proof-no-more = There can be no more, so { $conclusion }.
proof-full = { $number } needs { $mines }, and has only { $amount } { $count ->
        [1] cell for it
       *[other] cells for them
    }.

proof-inside = { $number } has its { $mines } somewhere in the stripes { $stripes }.
proof-inside-too = { $count ->
        [1] That mine touches { $number } too, and fills it.
       *[other] Those mines touch { $number } too, and fill it.
    }
proof-allows = { $number } allows at most { $mines } in the stripes { $stripes }.
proof-needs-more = { $count ->
        [1] { $numbers } needs
       *[other] Together, { $numbers } need
    } { $mines }, so { $conclusion }.
proof-fills = { $count ->
        [1] The other mine is in the stripes and fills
       *[other] The other mines are in the stripes and fill
    } { $number }, so { $conclusion }.
proof-facts = { $facts }.
proof-has-in = { $number } has { $mines } in { $area }
proof-allows-in = { $number } allows at most { $mines } in { $area }
proof-has-only = { $count ->
        [1] { $numbers } needs { $mines }, and has
       *[other] Together, { $numbers } need { $mines }, and have
    } only { $areas } for them.
proof-must-hold = { $area } must hold { $amount }
proof-line = { $two } needs two mines, but { $one } allows only one in the cells that they share. So the { $side ->
        [left] left-hand
        [right] right-hand
        [above] upper
       *[below] lower
    } { $mark } is a mine.
proof-line-completes = Now every framed number has its mines, so { $conclusion }.

proof-holds = { $area } holds { $amount }
proof-holds-none = { $area } holds no mine
proof-holds-at-least = { $area } holds at least { $amount }
proof-holds-at-most = { $area } holds at most { $amount }
proof-cells-outside = only { $amount } of its cells{ $mark } { $count ->
        [1] is
       *[other] are
    } outside { $area }
proof-other-cells = only { $amount } other { $count ->
        [1] cell{ $mark } is
       *[other] cells{ $mark } are
    } left
proof-all-in = { $number } has its { $mines } somewhere in { $area }.
proof-link-alone = { $number } needs only { $mines }, so { $result }.
proof-link = { $number } needs { $mines }, and { $facts }, so { $result }.
proof-link-fills = { $facts }. That fills { $number }, so { $result }.
proof-link-uses-up = { $facts }. That accounts for the { $mines } left, so { $result }.

proof-suppose-mine = { $earlier ->
        [0] Suppose that { $mark } were a mine.
       *[other] Still suppose that { $mark } were a mine, with all that followed.
    }
proof-suppose-safe = { $earlier ->
        [0] Suppose that { $mark } were safe.
       *[other] Still suppose that { $mark } were safe, with all that followed.
    }
proof-then = { $count ->
        [0] Then { $number } would be full, so { $area } would be safe.
        [1] Then { $number } would need a mine in { $area }.
       *[other] Then { $number } would need a mine in each cell of { $area }.
    }
proof-too-many = But then { $number } would touch too many mines. So { $result }.
proof-too-few = But then { $number } would touch too few mines. So { $result }.
proof-safe-after-all = { $mark } has no mine after all: it is safe
proof-mine-after-all = { $mark } is a mine after all
proof-supposed-marks = For the sake of argument, a grey mine is a mine and a ring is safe.
proof-every-way = This one has no short reason: however the mines lie around the framed numbers, { $conclusion }.
proof-every-count = This one has no short reason: however the mines that are left lie around the framed numbers, { $conclusion }.

## For screen readers

say-safe = Safe: { $cell }.
say-best-guess = Best guess: { $cell }.
say-title = { $title }.
say-number-at = { $number } at { $cell }
say-area = area { $name }
say-lit = The place reaches from { $from } to { $to }.
say-cells = ({ $cells }{ $more ->
        [0] )
       *[other] ; and { $more } more)
    }

## Puzzles

next-puzzle = Next puzzle
hide-hint = Hide hint
practise = Practise this pattern
puzzle-score = { $tried ->
        [0] not tried yet
       *[other] { $right } of the last { $tried } right
    }
puzzle-round = { $right } of { $tried } right first time
your-mistakes = Your mistakes
mistakes-judging = Looking through your games…
no-puzzle = There is no puzzle left to show.
puzzle-open = Open a cell that must be safe
puzzle-flag = Flag the sure mines in the lit place
puzzle-not-opening = That cell is safe, but the task is to flag.
puzzle-other-pattern = The cell marked { $mark } is safe, but for another reason. Look again.
puzzle-other-place = The cell marked { $mark } is safe, but is not in the lit place. Look again.
puzzle-lit = You lost a game from this position. The lit place has a safe cell.
puzzle-lit-mine = You lost a game from this position, by opening a cell that had to be a mine.
puzzle-notes = Flags are only notes. A hint counts as a miss.
puzzle-how-to-flag = Right-click a cell, or hold a finger on it, to flag it.
puzzle-correct = Correct
puzzle-not-quite = Not quite
puzzle-could-be-mine = Not quite: that cell could be a mine
puzzle-is-mine = You opened { $mark }, which has to be a mine.
puzzle-could-be-safe = Not quite: that cell could be safe
puzzle-layout-mine = These faint mines{ $cells } fit every number, and one is on your cell { $mark }.
puzzle-layout-safe = These faint mines{ $cells } fit every number, and none is on your cell { $mark }.
puzzle-not-shown = Other mines that touch no number are not shown.
puzzle-another = Another cell is safe however they lie.
puzzle-another-mine = Look for a cell that is a mine however they lie.
say-next-puzzle = Press { $key } for the next puzzle.
say-try-again = Press { $key } to try again.
