# Why a board or a replay cannot be read. Each follows a colon.

at-line = line { $line }: { $cause }
at-column = line { $line }, column { $column }: { $cause }
file-position = a position does not say where the mines are, so it cannot be played
file-too-large = it is larger than the limit of { $limit } MiB
file-too-long = the replay has too many events
file-empty = it is empty
file-unrecognised = it is no board or replay in a known format
file-mvf = Minesweeper Clone's MVF replays are not supported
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
file-row-length = the row's length is { $found }, not { $expected }
file-row-count = the number of rows is { $found }, but the header says { $expected }
file-header = a position begins with width x height x mines, as in 30x16x99
file-bad-cell = the cell in row { $row }, column { $column } is impossible or repeated
