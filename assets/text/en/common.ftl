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
cell-name = Row { $row }, column { $column }, { $state }

## Errors. A cause comes from the system or a parser, and is in English.

no-home = There is no home folder, so nothing is kept. Name a folder with --data-dir.
set-aside = { $file } was damaged ({ $cause }) and has been set aside as { $name }.
damaged-lines = { $count ->
        [one] Line { $first } of { $file } is damaged and was skipped.
       *[other] { $count } damaged lines of { $file } were skipped, the first at line { $first }.
    }
newer-data = { $file } is from a newer version of the game, and is left as it is.
cannot-read = Cannot read { $file }: { $cause }
cannot-write = Cannot write { $file }: { $cause }
bad-setting = The setting “{ $key }” in { $file } was ignored: { $cause }
no-font = No installed font can show { $language }. Install one, such as Noto Sans CJK, and start the game again.
