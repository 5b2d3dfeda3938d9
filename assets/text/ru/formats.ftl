# Model-written translation.
# Why a board or a replay cannot be read. Each follows a colon.

at-line = строка { $line }: { $cause }
at-column = строка { $line }, столбец { $column }: { $cause }
file-position = в позиции не указано, где мины, поэтому играть её нельзя
file-too-large = размер больше предела в { $limit } МиБ
file-too-long = в записи слишком много событий
file-empty = там пусто
file-code = код вызова повреждён или обрезан; попросите прислать его снова
file-no-game = в файле есть поле, но нет партии
file-unrecognised = это не поле и не запись игры; поле записывают по строке на ряд: * — мина, точка — безопасная клетка
file-unsupported = файлы { $format } не поддерживаются
file-newer = это { $format } версии { $found }, а игра читает версии до { $newest }
file-rule = игра шла по неподдерживаемому правилу: { $rule }
file-truncated = файл { $format } обрывается
file-damaged = файл { $format } повреждён ({ $kind ->
        [byte] байт
        [line] строка
        [row] ряд
       *[event] событие
    } { $number }): { $detail }
file-character = неизвестный знак { $found }; допустимы { $allowed }
file-row-length = длина ряда { $found }, а не { $expected }; сделайте все ряды одной длины
file-row-count = число рядов { $found }, а в заголовке { $expected }
file-header = позиция начинается с «ширина x высота x мины», например 30x16x99
file-gap = этот ряд отделён от предыдущих пустой строкой; уберите её или оставьте в файле одно поле
file-blank-cell = безопасную клетку обозначают точкой и не оставляют пустой
file-two-symbols = { $first } и { $second } могут означать разное; обозначьте все мины знаком *, а все безопасные клетки точкой
file-wrong-number = указано число { $found }, а мин вокруг { $mines }; исправьте его или, если это позиция, начните с «ширина x высота x мины»
file-dot-in-position = точка здесь может означать и пустую, и закрытую клетку; пишите 0 для пустой и H для закрытой
file-mine-in-position = в позиции мины не видны; пишите H или, если это расстановка мин, уберите заголовок
file-bad-cell = клетка в ряду { $row }, столбце { $column } невозможна или повторяется
