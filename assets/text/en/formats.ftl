# Why a board or a replay cannot be read. Each follows a colon.

at-line = line { $line }: { $cause }
at-column = line { $line }, column { $column }: { $cause }
file-position = a position does not say where the mines are, so it cannot be played
file-too-large = it is larger than the limit of { $limit } MiB
file-too-long = the replay has too many events
file-empty = it is empty
file-code = the challenge's code is damaged or cut short; ask for it again
file-no-game = it holds a board, but no game
file-unrecognised = it is not a board or a replay; a board is one line a row, with * for a mine and . for a safe cell
file-unsupported = { $format } files are not supported
file-newer = it is { $format } version { $found }, and this game reads up to { $newest }
file-rule = it was played under a rule that is not supported: { $rule }
file-truncated = the { $format } file ends too soon
file-damaged = the { $format } file is damaged at { $kind ->
        [byte] byte
        [line] line
        [row] row
       *[event] event
    } { $number }: { $detail }
file-character = { $found } is unknown; expected one of { $allowed }
file-row-length = the row's length is { $found }, not { $expected }; make all rows equally long
file-row-count = the number of rows is { $found }, but the header says { $expected }
file-header = a position begins with width x height x mines, as in 30x16x99
file-gap = a blank line parts this row from those above; remove it, or keep one board to a file
file-blank-cell = a safe cell is written as a dot, and is never left blank
file-two-symbols = { $first } and { $second } could mean different things; write every mine as * and every safe cell as a dot
file-wrong-number = the number is { $found }, but the count of mines around it is { $mines }; correct it, or if this is a position, begin with width x height x mines
file-dot-in-position = a dot could be empty or covered here; write 0 for an empty cell and H for a covered one
file-mine-in-position = a position shows no mines; write H, or remove the header if this is a layout
file-bad-cell = the cell in row { $row }, column { $column } is impossible or repeated
