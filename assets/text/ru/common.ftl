# Model-written translation.

decimal-mark = ,
ok = ОК
cancel = Отмена
close = Закрыть
close-dialog = Закрыть окно
menu-game = Игра
new-game = Новая игра
exit = Выход
leave-question = Что сделать с начатой игрой?
leave-quit = Бросить и начать новую
leave-keep = Продолжить игру
try-again = Повторить
exit-anyway = Всё равно выйти
unwritten-title = Не сохранено
unwritten-game = Начатая игра не сохранена.
unwritten-results = { $count ->
        [one] Не сохранён результат { $count } игры.
       *[other] Не сохранены результаты { $count } игр.
    }
unwritten-both = Не сохранены начатая игра и { $count ->
        [one] { $count } результат
        [few] { $count } результата
       *[other] { $count } результатов
    }.
unwritten-replays = Результаты сохранены, но записи игр ({ $count }) — нет.
unwritten-tries = Повтор не помог (попыток: { $count }).
unwritten-advice = Освободите место на диске или исправьте папку и повторите. Если выйти сейчас, несохранённое пропадёт.
unwritten-slow = Диск работает медленно, запись ещё идёт.
unwritten-slow-advice = Окно закроется, как только она закончится. Если выйти сейчас, несохранённое может пропасть.
cell-name = Ряд { $row }, столбец { $column }, { $state }

no-home = Домашней папки нет, поэтому ничего не сохраняется. Укажите папку в --data-dir.
set-aside = Файл { $file } повреждён ({ $cause }) и отложен под именем { $name }.
not-utf8 = Файл { $file } теперь сохранён в UTF-8. Прежний файл оставлен под именем { $name }.
damaged-lines = В файле { $file } пропущены повреждённые строки: всего { $count }, первая — строка { $first }.
newer-data = Файл { $file } создан более новой версией игры и оставлен как есть.
cannot-read = Не удалось прочитать { $file }: { $cause }
cannot-write = Не удалось записать { $file }: { $cause }
settings-typo = В файле { $file } ошибка ({ $cause }). Файл оставлен как есть; параметры, которые удалось прочитать, действуют.
bad-setting = Параметр «{ $key }» в файле { $file } пропущен: { $cause }
no-font = Нет шрифта для языка { $language }. Установите его (например, Noto Sans CJK) и перезапустите игру.
