# What both games say.

decimal-mark = .
ok = OK
cancel = Cancel
close = Close
close-dialog = Close dialog
menu-game = Game
new-game = New game
exit = Exit
leave-question = What do you want to do with the game in progress?
leave-quit = Quit and start a new game
leave-keep = Keep playing
try-again = Try again
exit-anyway = Exit anyway
unwritten-title = Not saved
unwritten-game = The game in progress is not saved.
unwritten-results = { $count ->
        [one] The result of one game is not saved.
       *[other] The results of { $count } games are not saved.
    }
unwritten-both = The game in progress and { $count ->
        [one] one result
       *[other] { $count } results
    } are not saved.
unwritten-replays = { $count ->
        [one] Your result is saved, but its replay is not.
       *[other] Your results are saved, but { $count } replays are not.
    }
unwritten-tries = { $count ->
        [one] Trying again did not help.
       *[other] Trying again { $count } times did not help.
    }
unwritten-advice = Make room on the disk or fix the folder, then try again. If you exit anyway, what is not saved is lost.
unwritten-slow = The disk is slow, and is still writing.
unwritten-slow-advice = The window closes as soon as it is done. If you exit anyway, what is not saved may be lost.
cell-name = Row { $row }, column { $column }, { $state }

## Errors. A cause comes from the system or a parser, and is in English.

no-home = There is no home folder, so nothing is kept. Name a folder with --data-dir.
set-aside = { $file } was damaged ({ $cause }) and has been set aside as { $name }.
not-utf8 = { $file } is now saved as UTF-8. The old file is kept as { $name }.
damaged-lines = { $count ->
        [one] Line { $first } of { $file } is damaged and was skipped.
       *[other] { $count } damaged lines of { $file } were skipped, the first at line { $first }.
    }
newer-data = { $file } is from a newer version of the game, and is left as it is.
cannot-read = Cannot read { $file }: { $cause }
cannot-write = Cannot write { $file }: { $cause }
settings-typo = { $file } has a mistake ({ $cause }). The file is left as it is, and the settings that could be read still apply.
bad-setting = The setting “{ $key }” in { $file } was ignored: { $cause }
no-font = No installed font can show { $language }. Install one, such as Noto Sans CJK, and start the game again.
