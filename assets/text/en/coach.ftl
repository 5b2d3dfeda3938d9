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

## Patterns: each one's name within a sentence, and its lesson

pattern-one-number = a single number
pattern-digits = the { $digits } pattern
pattern-hole = the hole pattern
pattern-triangle = the triangle pattern
pattern-corner = the corner pattern
pattern-chain = a chain of numbers
pattern-mine-count = the mine count
pattern-unknown = the open numbers
pattern-name = { $pattern ->
        [one-number] One number
        [hole] Hole
        [triangle] Triangle
        [corner] Corner
        [chain] Chain
        [mine-count] Mine count
       *[other] { $pattern }
    }
lesson-one-number = Once a number has all its mines, its other cells are safe.
lesson-one-one = If one number's cells all touch a second number that needs as many mines, the second number's other cells are safe.
lesson-one-two = If a number needs more mines than its neighbour allows in the cells that they share, the rest lie in its other cells.
lesson-one-two-one = Along a wall, the mines lie next to the 1s, and the cell next to the 2 is safe.
lesson-one-two-two-one = Along a wall, the mines lie next to the 2s, and the cells next to the 1s are safe.
lesson-hole = If a number in a hole gets its mine from the cells at the entrance, the cells behind it are safe.
lesson-triangle = When two numbers share three cells or more, compare what each needs from them.
lesson-corner = The number in the corner shares cells with the number on each side. Compare it with both at once.
lesson-chain = Work out what one number says about the cells that it shares, and carry that on to the next.
lesson-mine-count = If the numbers account for every mine that is left, all other cells are safe.

## The panel

coach = Coach
advice-show = Show me
advice-back = Back
advice-next = Next
advice-title = { $finding }: { $pattern }
advice-page = { $title } ({ $page } of { $pages })
advice-waiting = Thinking…
advice-your-move = Your move
advice-moved = { $count ->
        [0] Press { $key } for another hint.
        [1] The ticked cell is safe too. Press { $key } for another hint.
       *[other] The ticked cells are safe too. Press { $key } for another hint.
    }
advice-none = No sure answer
advice-too-complex = There are too many possibilities here to work out exactly.
advice-contradiction = These numbers contradict each other.
advice-faint = A faint flag is a sure mine: a bright number beside it needs every covered cell that it touches.
advice-faint-reads = Faint flags are sure mines. Without them the two numbers read { $digits }, hence the name.
advice-faint-proved = Each faint flag is a mine that is known by now.
advice-faint-leads-to = Faint flags are sure mines. These steps lead to the tick.
advice-leads-to = These steps lead to the ticked cell.
too-complex = Too many possibilities to work out exactly

## Hints

hint-first-click = The first click is always safe.
hint-safe-here = There is a safe cell here
hint-flag-here = A flag here is wrong
hint-look-for = Look for { $pattern }. { $lesson }
hint-find-mines = Start with the mines that you can be sure of.
hint-guess-needed = You have to guess
hint-guess-nudge = No cell is sure to be safe, however the numbers are combined.
hint-guess-title = The best guess
hint-guess = The “?” looks likeliest to win. Its risk of a mine is { $risk }%. A safer cell may tell you less.
hint-guess-forgiven = No cell is sure to be safe. This game forgives that: open any cell that is not a sure mine.
hint-guess-free = The cell marked “?” is a good one to open. This game makes it safe.

## Verdicts

verdict-pending = Looking at your last move…
verdict-certain = That had to be a mine, as { $pattern } showed.
verdict-needless = There was no need to guess: { $pattern } showed a safe cell.
verdict-forced = You had to guess: your cell's chance of a mine was { $risk }%, and the safest cell's was { $lowest }%.
verdict-forced-safest = You had to guess, and no cell was safer than yours, with its { $risk }% chance of a mine.
verdict-forced-poor = You had to guess, but chose poorly: your cell's chance of a mine was { $risk }%, and another's was only { $lowest }%.
verdict-forgiven = No cell was sure to be safe, so your guess was forgiven.
verdict-wrong-flag = The flag at { $cell } was wrong, so opening around the number hit a mine.
verdict-unknown = There were too many possibilities to judge that move.
verdict-short-certain = That had to be a mine
verdict-short-needless = No need to guess
verdict-short-forced = You had to guess
verdict-short-flag = A wrong flag
why-certain = You opened the red cell.
why-needless = You opened the red cell, whose chance of a mine was { $risk }%.
why-flag = The crossed flag let the red cell open.
why-flag-unproved = The crossed flag was a guess, and it let the red cell open.
why-safer = The red cell is yours. The “?” is the safest, which is not always the best guess.
why-forced = No number could tell you whether the red cell was safe.
why-fairer-rules = To lose no more games to luck, choose one of the two rules below.

## Proofs. A number is framed, and an area has a letter, as on the board.

proof-and = { $first } and { $second }
proof-comma = { ", " }
proof-the-number = the { $number }
proof-the-board = board
proof-needs = { $known ->
        [0] The { $number } needs { $mines }
       *[other] The { $number } has { $had } already and needs { $more } more
    }
proof-allows = { $known ->
        [0] The { $number } allows only { $mines }
       *[other] The { $number } has { $had } already, so it allows only { $more } more
    }
proof-both-need = { $known ->
        [0] Together, the { $first } and the { $second } need { $mines }
       *[other] Besides their known mines, the { $first } and the { $second } together need { $more } more
    }
proof-both-allow = { $known ->
        [0] Together, the { $first } and the { $second } allow only { $mines }
       *[other] Besides their known mines, the { $first } and the { $second } together allow only { $more } more
    }
proof-total = { $known ->
        [0] The whole board has { $mines }
       *[other] Of the board's { $total } mines, all but { $more } are known
    }
proof-are-safe = { $count ->
        [1] the ticked cell is safe
       *[other] the ticked cells are safe
    }
proof-are-mines = { $count ->
        [1] the “!” is a mine
       *[other] each “!” is a mine
    }
proof-complete = { $count ->
        [0] The { $number } touches no mine, so { $conclusion }.
        [1] The { $number } has its mine already, so { $conclusion }.
       *[other] The { $number } has its { $mines } already, so { $conclusion }.
    }
proof-none-left = { $count ->
        [1] The board's only mine is known, so { $conclusion }.
       *[other] All { $count } of the board's mines are known, so { $conclusion }.
    }
proof-full = { $needs }. Only { $amount } { $count ->
        [1] cell is left for it
       *[other] cells are left for them
    }, so { $conclusion }.
proof-inside = { $first }, somewhere in the striped cells. { $second }, which those same cells provide. So { $conclusion }.
proof-overlap = { $first }. { $second } in the striped cells, so { $count ->
        [1] the “!” must be a mine
       *[other] each “!” must be a mine
    }.
proof-completes = { $count ->
        [1] The other mine is on a stripe and completes
       *[other] The other mines are on stripes and complete
    } { $numbers }, so { $conclusion }.
proof-line-reads = Less their known mines, these numbers read { $pattern }.
proof-line = The { $two } needs two mines. The { $one } allows only one on the stripes, so the other is a “!”. The { $far } forces the second “!” in the same way.
proof-line-completes = They complete every framed number, so { $conclusion }.
proof-share = { $known ->
        [0] the { $number } needs { $amount }
       *[other] the { $number } needs { $amount } more
    }
proof-count = { $total }. { $count ->
        [1] The striped cells use that up, as { $needs }
       *[other] The striped groups use them all up: { $needs }
    }. So { $conclusion }.
proof-all-in = { $fact }, somewhere in { $area }.
proof-only-in = { $fact } in { $area }.
proof-no-more-in = { $fact }, so { $area } holds no more than that.
proof-holds = { $area } holds { $amount }
proof-holds-at-least = { $area } holds at least { $amount }
proof-holds-at-most = { $area } holds at most { $amount }
proof-other-cells = { $count ->
        [1] the { $number } has only one other cell
       *[other] the { $number } has only { $amount } other cells
    }
proof-since = { $needs }. Since { $given }, { $conclusion }.
proof-suppose-mine = Suppose the ticked cell held a mine.
proof-suppose-safe = Suppose the “!” were safe.
proof-then = { $count ->
        [0] The { $number } would then have all its mines, so { $area } would be safe.
        [1] The { $number } would then need a mine in { $area }.
       *[other] The { $number } would then need mines in all of { $area }.
    }
proof-too-many = But that would give the { $number } too many mines. So { $conclusion }.
proof-too-few = But that would leave the { $number } short of mines. So { $conclusion }.
proof-every-way = This one has no short reason: however the mines lie around the framed numbers, { $conclusion }.
proof-every-count = This one has no short reason: however the mines that are left lie around the framed numbers, { $conclusion }.

## For screen readers

say-safe = Safe: { $cell }.
say-best-guess = Best guess: { $cell }.
say-title = { $title }.
say-number-at = { $number } at { $cell }
say-area = area { $name }
say-lit = The place reaches from { $from } to { $to }.
say-cells = { $name }: { $cells }{ $more ->
        [0] .
       *[other] ; and { $more } more.
    }
say-sign-opened = red cell
say-sign-striped = striped
say-sign-framed = framed
say-sign-known-mine = known mines
say-sign-marked = marked “{ $mark }”
say-sign-ticked = ticked

## Puzzles

puzzles = Puzzles
next-puzzle = Next puzzle
hide-hint = Hide hint
practise = Practise this pattern
puzzle-start = Practise: { $pattern }
puzzle-score = { $tried ->
        [0] not tried yet
       *[other] { $right } of the last { $tried } right
    }
puzzle-round = { $right } of { $tried } right first time
your-mistakes = Your mistakes
mistakes-note = Moves that cost you a game and could have been avoided. Each comes back until you solve it.
mistakes-none = A loss that you could have avoided comes back here as a puzzle. None is waiting.
mistakes-judging = Looking through your games…
no-puzzle = There is no puzzle left to show.
puzzle-open = Open a cell that must be safe
puzzle-flag = Flag the sure mines in the lit place
puzzle-not-opening = That cell is safe, but the task is to flag.
puzzle-lit = You lost a game from this position. The lit place has a safe cell.
puzzle-lit-mine = You lost a game from this position, by opening a cell that had to be a mine.
puzzle-notes = Flags are only notes. A hint counts as a miss.
puzzle-correct = Correct
puzzle-could-be-mine = Not quite: that cell could be a mine
puzzle-is-mine = Not quite: that cell must be a mine
puzzle-could-be-safe = Not quite: that cell could be safe
puzzle-layout-mine = The mines shown here fit every number, and one of them is on your cell.
puzzle-layout-sure = The numbers beside it cannot be satisfied without a mine there. This is one way for the mines to lie.
puzzle-layout-safe = The mines shown here fit every number, and none is on your cell.
puzzle-not-shown = Mines away from the numbers are not shown.
puzzle-another = Another cell is safe however they lie.
puzzle-another-mine = Look for a cell that is a mine however they lie.
puzzle-all-solved = All solved!
say-next-puzzle = Press { $key } for the next puzzle.
say-try-again = Press { $key } to try again.
