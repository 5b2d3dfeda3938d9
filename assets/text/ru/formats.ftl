# Model-written translation.
# Why a board or a replay cannot be read. Each follows a colon.

at-line = строка { $line }: { $cause }
at-column = строка { $line }, столбец { $column }: { $cause }
file-position = в позиции не указано, где мины, поэтому играть её нельзя
file-too-large = размер больше предела в { $limit } МиБ
file-too-long = в записи слишком много событий
file-empty = там пусто
file-unrecognised = это не поле и не запись в известном формате
file-mvf = записи MVF из Minesweeper Clone не поддерживаются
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
file-row-length = длина ряда { $found }, а не { $expected }
file-row-count = число рядов { $found }, а в заголовке { $expected }
file-header = позиция начинается с «ширина x высота x мины», например 30x16x99
file-bad-cell = клетка в ряду { $row }, столбце { $column } невозможна или повторяется
