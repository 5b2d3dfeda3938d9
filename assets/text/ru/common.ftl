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
cell-name = Ряд { $row }, столбец { $column }, { $state }

no-home = Домашней папки нет, поэтому ничего не сохраняется. Укажите папку в --data-dir.
set-aside = Файл { $file } повреждён ({ $cause }) и отложен под именем { $name }.
damaged-lines = В файле { $file } пропущены повреждённые строки: всего { $count }, первая — строка { $first }.
newer-data = Файл { $file } создан более новой версией игры и оставлен как есть.
cannot-read = Не удалось прочитать { $file }: { $cause }
cannot-write = Не удалось записать { $file }: { $cause }
bad-setting = Параметр «{ $key }» в файле { $file } пропущен: { $cause }
no-font = Нет шрифта для языка { $language }. Установите его (например, Noto Sans CJK) и перезапустите игру.
