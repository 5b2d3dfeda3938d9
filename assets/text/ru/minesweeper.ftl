# Model-written translation.

minesweeper = Сапёр

## Menus

restart = Повторить это поле
pause = Пауза
beginner = Новичок
intermediate = Любитель
expert = Эксперт
menu-custom = Особый…
no-guessing = Без угадывания
statistics = Статистика
progress = Прогресс
menu-import = Импорт партий…
daily = Поле дня
copy-challenge = Копировать вызов
options = Параметры
appearance = Оформление
menu-open = Открыть…
menu-export = Экспорт…
copy-board = Копировать поле
paste = Вставить
menu-learn = Учёба
menu-share = Обмен
menu-help = Справка
hint = Подсказка
show-why = Объяснить
probabilities = Показывать вероятности
take-back = Вернуть этот ход
review = Разбор игры
how-to-play = Как играть
about = О программе

## Values

seconds = { $time } с
date = { $day }.{ $month }.{ $year }
level-details = { $width } × { $height }, { $mines ->
        [one] { $mines } мина
        [few] { $mines } мины
       *[many] { $mines } мин
    }
level-no-guess = { $level }, без угадывания
level-graded = { $level }, без угадывания ({ $grade })
level-forgiving = { $level }, с прощением
level-flag-win = { $level }, победа флагами
loading = Загрузка…

## Around the board

clock = Время: { $time }
mines-left = Осталось мин: { $count }
mode-practice = Тренировка
mode-assisted = С подсказками
mode-rewound = Старое сохранение
mode-unknown = Не проверено
mode-elsewhere = Это поле открыто в другом окне. Если начать здесь, обе игры станут тренировкой.
same-board = Вы уже играете на этом поле.
mode-graded = Без угадывания ({ $grade })
mode-forgiving = Вынужденные догадки прощаются
mode-unforgiven = Слишком сложно: догадка здесь не прощается. Нажмите ещё раз, чтобы рискнуть.
forgiven = Пришлось угадывать, поэтому ход безопасен.
forgiven-count = Прощено догадок: { $count }
no-clock = Без часов
mode-flagging = Режим флагов. Отключить — флажок внизу.
switch-tip = Нажмите, чтобы ставить флаги простым щелчком.
mode-review = Разбор: ход { $made } из { $count }
mode-why = Поражение · перед последним ходом
mode-other-cells = Остальные клетки: { $risk }%
mode-dealing = Подбираем поле без угадывания…
saving = Сохранение…
paused = Пауза
paused-note = Щёлкните по полю, чтобы продолжить.
result-won = Победа за { $time } с
result-lost = Поражение через { $time } с
tip-flag = Правая кнопка ставит флаг на мину.
tip-flag-key = Клавиша { $key } ставит флаг на мину.
tip-flag-point = Наведите на мину и нажмите { $key }: встанет флаг.
tip-flag-touch = Удержите палец на клетке: встанет флаг.
tip-chord = Двойной щелчок по числу откроет соседей.
tip-chord-click = Щелчок по числу откроет соседей.
tip-chord-key = { $key } на числе откроет соседей.
tip-chord-touch = Касание числа откроет соседей.
tip-restart = Мины те же. Галочкой отмечено безопасное начало.
tip-hint = Застряли? Нажмите { $key } для подсказки.
tip-hint-touch = Застряли? Подсказка есть в меню «Учёба».

## For screen readers

minefield = Минное поле
mark-focused-cell = Пометить выбранную клетку
flag-switch = Режим флагов
tile-covered = закрыто
tile-flag = флаг
tile-question = знак вопроса
tile-empty = пусто
tile-mine = мина
tile-exploded = взорванная мина
tile-wrong-flag = неверный флаг
chance-of-mine = Вероятность мины { $risk }%
say-start = безопасное начало
say-opened = { $count ->
        [one] Открыта { $count } клетка
        [few] Открыты { $count } клетки
       *[many] Открыто { $count } клеток
    }
say-flagged = Флаг поставлен, осталось: { $count }
say-refused = Флагов не столько, сколько показывает число
say-no-number = Чисел с закрытыми соседями не осталось
say-above-left = Сверху слева { $state }
say-above = Сверху { $state }
say-above-right = Сверху справа { $state }
say-left = Слева { $state }
say-right = Справа { $state }
say-below-left = Снизу слева { $state }
say-below = Снизу { $state }
say-below-right = Снизу справа { $state }

## Choosing a board

first-launch-title = Выбор уровня
first-launch-question = На каком уровне будете играть?
custom = Особый
custom-title = Особый уровень
width = Ширина
height = Высота
mines = Мины
range-width = Ширина должна быть от { $min } до { $max }.
range-height = Высота должна быть от { $min } до { $max }.
range-mines = Число мин должно быть от { $min } до { $max }.

## Questions

costs-a-loss = В статистике это будет поражением.
costs-nothing = Тренировка не учитывается.
costs-the-day = Единственная попытка на поле дня этого уровня будет потеряна.
leave-next = Начнётся: { $name }.
leave-later = Следующая игра: { $name }.
stop-asking = Больше не спрашивать
exit-title = Выход из игры
exit-question = Сохранить начатую игру?
exit-cost = Иначе в статистике она станет поражением.
exit-cost-day = Иначе единственная попытка на поле дня будет потеряна.
exit-save = Сохранить
exit-discard = Не сохранять
continue-title = Сохранённая игра
continue-question = Продолжить сохранённую игру?
continue-details = { $level }, прошло { $time }
continue-cost = Если начать новую, эта станет поражением.
continue-cost-day = Новая игра отменит единственную попытку на поле того дня.
show-mines-title = Открыть поле
show-mines-question = Открыть это поле?
show-mines-daily = Это выдаст мины поля дня, которое вы ещё не прошли. Оно станет тренировкой и не принесёт победу за день.
show-mines-game = Это выдаст мины игры, которую вы ещё не закончили. Она станет тренировкой.
show-mines = Открыть
continue = Продолжить
first-hint-question = Воспользоваться помощью?
first-hint-cost = Игра с подсказками или вероятностями засчитывается как победа или поражение, но не попадает в рекорды.
first-hint-cost-challenge = С подсказками или вероятностями можно пройти поле и выиграть день, но ваше время не обойдёт время друга.
first-hint-accept = Показать
no-fair-board = Поле без угадывания не найдено.
no-fair-ordinary = Играть на обычном поле
no-fair-ordinary-note = Возможно, придётся угадывать.
no-fair-fewer = Уменьшить число мин
no-graded-board = Поле такой сложности не найдено.
no-graded-any = Играть с любой сложностью

## Options

options-controls = Управление
options-rules = Правила
options-rule = Когда логики не хватает
rule-guess = Угадывать
rule-guess-note = Как в Windows 7: иногда нужна удача.
rule-forgive = Прощать вынужденные догадки
rule-forgive-note = Если верного хода нет, догадка безопасна.
rule-no-guess-note = Любое поле решается одной логикой.
grade-any = Любая
grade-any-note = Сложность логики — как выпадет.
grade-easy = Лёгкая
grade-easy-note = Всегда хватает одного числа.
grade-medium = Средняя
grade-medium-note = Нужно сравнивать два числа, но не больше.
grade-hard = Трудная
grade-hard-note = Хотя бы раз нужны три числа или больше.
options-language = Язык
animations = Показывать анимацию
sounds = Воспроизводить звуки
volume = Громкость
tips = Показывать советы
question-marks = Разрешить знаки вопроса
always-continue = Всегда продолжать сохранённую игру
always-save = Всегда сохранять игру при выходе
controls-windows = Windows 7
controls-speed = Скорость
controls-trackpad = Тачпад
controls-speed-note = Без анимации, итоговых окон и вопросов
controls-trackpad-note = Один щелчок открывает клетки вокруг числа, клавиши действуют под указателем
end-dialogs = Показывать итог в конце игры
confirm-new-game = Спрашивать, прежде чем бросить игру
confirm-hint = Спрашивать перед первой подсказкой
clock-hundredths = Показывать сотые доли секунды
single-click-chord = Щелчок по числу открывает соседей
keys-follow-pointer = Клавиши действуют под указателем
flag-win = Победа и за флаги на всех минах
language-system = Как в системе
keys-open = Изменить клавиши…
keys-title = Клавиши
keys-press = Нажмите…
keys-note = Выберите кнопку и нажмите новую клавишу.
keys-reserved = Клавиша { $key } нужна игре для другого.
keys-defaults = По умолчанию
key-up = Вверх
key-down = Вниз
key-left = Влево
key-right = Вправо
key-reveal = Открыть клетку или соседей
key-mark = Пометить
key-next-number = К нерешённому числу
key-describe = Назвать соседей
keycap-space = Пробел
keycap-up = Стрелка вверх
keycap-down = Стрелка вниз
keycap-left = Стрелка влево
keycap-right = Стрелка вправо

## Appearance

appearance-style = Стиль игры
appearance-theme = Тема
appearance-random = Выбирать случайно для каждой игры
style-mines = Сапёр
style-flowers = Цветник
theme-blue = Синяя
theme-green = Зелёная
theme-dark = Тёмная
theme-high-contrast = Контрастная
theme-classic = Классическая
work-failed = При расчёте произошёл сбой, и ответа нет. Можно играть дальше.
unknown-name = Параметр «{ $setting }» пропущен: { $setting ->
        [theme] темы «{ $name }» нет. Выберите тему в меню «Игра».
        [language] языка «{ $name }» нет. Выберите язык в параметрах.
       *[keys] клавишу «{ $name }» назначить нельзя. Выберите другую в параметрах.
    }
bad-theme = Тема { $file } не загружена: { $cause }

## Statistics and history

levels = Уровни
best-times = Лучшее время
no-best-times = Пока нет
games-played = Сыграно игр:
games-won = Побед:
win-percentage = Процент побед:
winning-streak = Лучшая серия побед:
losing-streak = Худшая серия поражений:
current-streak = Текущая серия:
reset = Сбросить
reset-title = Сброс статистики
reset-question = Сбросить статистику уровня «{ $level }»?
reset-note = Его счёт и рекорды будут стёрты. Другие уровни и импортированные игры останутся как есть.
history-empty = Здесь появятся законченные игры.
history-date = Когда
history-result = Итог
history-time = Время
history-speed = 3BV/с
history-bbbv = 3BV
history-efficiency = Эффект.
history-no-flag = NF
board = Поле
boards-daily = Поля дня: { $level }
history-won = Победа
history-lost = Поражение
history-left = Брошена
history-daily = Поле дня
history-imported = Импорт
show-imported = Показывать импортированные
remove-imported = Удалить…
remove-title = Удаление импортированных игр
remove-note = Исходные файлы и игры, сыгранные здесь, останутся как есть.
remove-one = Игру от { $date } ({ $time })
remove-all = Все импортированные игры ({ $count })
remove = Удалить
card-best = Лучшее время
card-speed = Лучшая скорость (3BV/с)
card-average = { $count ->
        [0] Среднее время
        [1] Последняя победа
        [one] Среднее за { $count } победу
        [few] Среднее за { $count } победы
       *[other] Среднее за { $count } побед
    }
card-rate = { $count ->
        [0] Доля побед
        [one] Доля побед за { $count } партию
        [few] Доля побед за { $count } партии
       *[other] Доля побед за { $count } партий
    }
card-today = сегодня { $part } из { $whole }
card-furthest = Дальше всего
card-cleared = открыто { $share }
card-no-games = Партий ещё нет
card-lately = { $count ->
        [0] Последние партии
        [1] Последняя партия
       *[other] Последние партии: { $count }
    }
card-mistakes = Ошибок за партию
card-luck = Проиграно из-за невезения
card-of-the-last = { $part } из { $whole }
card-rest = { $count ->
        [0] из-за ошибок — ни одной
       *[other] из-за ошибок: { $count }
    }
trend-up = рост, было { $before }
trend-down = спад, было { $before }
trend-as-before = как раньше
trend-faster = на { $change } быстрее прежних
trend-slower = на { $change } медленнее прежних
trend-level = Как и прежние десять
trend-none = Тренд появится после 20 побед
plot = График партий: { $count }
plot-empty = Здесь появятся ваши победы, кроме тренировок, вызовов и партий с подсказками.
plot-win = победа
plot-luck = невезение
plot-mistake = ошибка
plot-cleared = Открыто
plot-no-games = Здесь каждая партия станет точкой, даже проигранная. Тренировки не в счёт.
plot-average = среднее
plot-record = рекорд
how-you-lose = { $count ->
        [0] Причины поражений
       *[other] Причины поражений ({ $count })
    }
losses-none = Здесь появятся причины поражений и приём, который вы чаще всего упускаете.
cause-needless = Упущен верный ход
cause-certain = Открыта верная мина
missed-most = Чаще упускаете: { $pattern }
daily-streak = Дней подряд: { $count }
days-in-a-row = Дней подряд:
games = Партии
games-wins = Победы
games-losses = Поражения
games-no-flags = Без флагов
games-all = Все
games-none = Таких пока нет. Остальные партии — в списке «Все».
sort-by = Сортировать: { $column }
replay-gone = Запись этой игры больше не хранится.

## The end of a game

game-won = Игра выиграна
game-lost = Игра проиграна
congratulations = Поздравляем, вы победили!
cleared = Поле пройдено.
new-record = Это новый рекорд для этого уровня.
best-here = Здесь это ваш лучший результат. Импортированная игра быстрее.
first-win = Это ваша первая победа на этом уровне.
first-win-under-rule = Это ваша первая победа на этом уровне с этим правилом.
time = Время:
best-time = Лучшее время:
time-on-date = { $time }, { $date }
note-assisted = Игра с подсказками не даёт рекорда.
note-rewound = В сохранении не было последних ходов, поэтому игра не может дать лучшее время.
note-practice = Тренировка не входит в статистику.
play-again = Новая игра
line-won = Победа за { $time }
line-lost = Поражение: { $verdict }
line-best-here = Ваш лучший результат здесь
line-rank = { $place ->
        [1] Новый рекорд!
       *[other] { $place }-е лучшее время
    }
line-efficiency = эффективность { $efficiency }
line-estimate = прогноз { $time }
line-why = { $key } — почему

## Review

review-play = Воспроизвести
review-pause = Приостановить
review-back = Предыдущий ход
review-forward = Следующий ход
review-slower = Медленнее
review-faster = Быстрее
review-timeline = Шкала времени
review-next-mark = К метке
review-play-on = Играть отсюда
review-paused = Здесь вы думали { $time }.
review-paused-before = Здесь вы думали { $time }. Следующий шаг: { $pattern }.
legend-mistake = Ошибка
legend-forced = Вынужденный риск
legend-pause = Долгая пауза
more-figures = Все показатели
fewer-figures = Скрыть показатели
seconds-and-clicks = Секунды и щелчки
where-seconds-went = На что ушли секунды
where-clicks-went = На что ушли щелчки
part-ordinary = Обычные ходы
part-jumps = Переходы
part-patterns = Приёмы
part-guesses = Догадки
part-pauses = Паузы
habit-never-chorded = { $savings ->
        [0] Флажков: { $flags }, и ни одного аккорда.
       *[other] Флажков: { $flags }, и ни одного аккорда. Щелчков было бы меньше на { $savings }.
    }
habit-unused-flags = Флажки, не пригодившиеся для аккорда: { $unused } из { $flags }.
habit-missed-chords = С аккордами щелчков было бы меньше на { $savings }.
habit-idle-clicks = Щелчков впустую: { $count }.
habit-jumps = Переходы по полю заняли { $time }.
habit-patterns = Приёмы заняли { $time }, дольше всего — { $pattern }.
habit-guesses = Выбор, где рискнуть, занял { $time }.
habit-pauses = Паузы перед простыми ходами заняли { $time }.
habit-mistakes = { $count ->
        [1] Один раз вы рискнули без нужды.
       *[other] Ходов с ненужным риском: { $count }.
    }
habit-of-wins = { $count ->
        [1] В последней победе. { $habit }
       *[other] В среднем по последним победам ({ $count }). { $habit }
    }
exhibit-shading = Чем гуще оранжевый, тем больше времени там ушло.
exhibit-pace = Ваш обычный ход занимал { $pace }.
exhibit-parts = Сверх того переходы заняли { $jumps }, приёмы — { $patterns }, догадки — { $guesses }, паузы — { $pauses }.
exhibit-jump = Самый долгий переход, от { $from } до { $to }, занял { $time }.
exhibit-stay-near = Без переходов не обойтись, но их меньше, если идти вдоль края от места к месту.
exhibit-unused-flags = Флажки у точек { $mark } не пригодились для аккорда. Их { $count }.
exhibit-flag-less = Для победы флажки не нужны: ставьте их только ради аккорда.
exhibit-idle-clicks = Щелчки у точек { $mark } ничего не изменили. Их { $count }.
exhibit-idle-kinds = Это щелчки по открытым клеткам и флажкам или аккорды, ничего не открывшие.
exhibit-chord = { $count ->
        [0] Аккорд на { $number } открыл бы все { $safe }.
       *[other] Флажок на { $mines } и аккорд на { $number } открыли бы все { $safe }.
    }
exhibit-saving = Щелчков нужно { $clicks }, а у вас вместе с флажками вышло { $taken }.
named-value = { $name }: { $value }
part-of = { $part } из { $whole }
speed-value = 3BV/с { $speed }
figure-mistakes = Ошибки
figure-forced = Догадки
figure-bbbv-so-far = Пока что 3BV
figure-bbbv-note = Объём работы: наименьшее число щелчков, чтобы пройти поле без флагов.
figure-speed = Скорость (3BV/с)
figure-speed-note = Сколько нужных полю щелчков сделано за секунду.
figure-clicks = Щелчки
figure-clicks-note = Чтобы открыть клетку, поставить флаг и открыть соседей числа.
figure-efficiency = Эффективность
figure-efficiency-note = Нужные щелчки против сделанных. С удачными флагами бывает выше 100%.
figure-useful = Полезные щелчки
figure-useful-note = Те, что открыли клетки или отметили мину.
figure-throughput = Отдача
figure-throughput-note = Сколько 3BV приходится на полезный щелчок.
figure-zini = ZiNi
figure-zini-note = Примерно столько щелчков нужно, если ставить флаги.
figure-estimate = Время в таком темпе
figure-estimate-note = Сколько заняло бы всё поле.
figure-openings = Пустые области
figure-openings-note = Открываются одним щелчком.
figure-islands = Острова
figure-islands-note = Группы чисел, не касающиеся пустых областей.

## Files

files-of-games = Поля и записи игр
files-all = Все файлы
no-file-chooser = Не удалось открыть окно выбора файла. Установите zenity или портал рабочего стола; чтобы открыть файл, его можно перетащить сюда.
board-copied = Поле скопировано как текст.
cannot-paste = В буфере обмена нет вызова или поля: { $cause }
export-title = Экспорт
copy-board-note = Только мины, текстом в буфер обмена.
export-replay = Запись (.{ $extension })
export-board = Поле (.{ $extension })
export-note = { $extension ->
        [ron] Целиком, для этой игры.
        [evf] Для Metasweeper.
        [rawvf] Текст для многих проигрывателей.
        [txt] Только мины, в виде текста.
        [mbf] Только мины, для других программ.
        [challenge] Код для друга, с началом и вашим временем.
       *[other] { "" }
    }
exported = Экспорт выполнен.
export-too-long = Игра слишком длинна для этого формата. Сохраните её как .ron.
export-changes-result = Этот формат изменил бы итог игры. Сохраните её как .ron.

## Help

help-open-title = Откройте все клетки без мин
help-open = Щёлкните по клетке, чтобы открыть её. Число показывает, сколько мин в восьми соседних клетках. Первый ход всегда безопасен; откроете мину позже — проиграете.
help-flag-title = Отмечайте найденные мины
help-flag = Правая кнопка ставит флаг. Если у единицы всего одна закрытая соседняя клетка, там мина. Счётчик показывает, сколько мин ещё не отмечено.
help-chord-title = Открывайте клетки вокруг числа
help-chord = Когда вокруг числа стоят все флаги, нажмите на нём обе кнопки — откроются остальные соседи. То же делают двойной щелчок, средняя кнопка и Shift+щелчок.
help-chord-click = Когда вокруг числа стоят все флаги, щёлкните по нему — откроются остальные соседи.
help-touch-title = Пальцем или одной кнопкой
help-touch = Пальцем: касание открывает, удержание ставит флаг. Одной кнопкой: нажмите мину рядом со счётчиком, и щелчки будут ставить флаги, пока вы не нажмёте её снова.
help-keys-title = С клавиатуры
help-keys = Стрелки двигают курсор, { $reveal } открывает, { $mark } ставит флаг. { $hint } объясняет следующий шаг, { $pause } — пауза.
help-zoom = { $key } с колесом, плюсом или минусом меняет масштаб, а { $key }+0 показывает всё поле.
about-version = Версия { $version }
about-licence = Свободная программа под лицензией MIT. Шрифт Noto Sans — под лицензией SIL Open Font License.

## Вызовы и импорт

challenge = Вызов
daily-of = Поле дня: { $level }, { $date }
time-to-beat = Время соперника: { $time }
first-try-won = Ваше время: { $time }
first-try-lost = Вы уже пробовали
challenge-start = Щёлкните, чтобы начать
challenge-beat = Сапёр, { $level }: обгонишь { $time }? Вставь это в игру:
challenge-try = Сапёр, { $level }: пройдёшь это поле? Вставь это в игру:
challenge-reply = Сапёр, { $level }: у меня { $time } против твоих { $theirs }.
challenge-reply-lost = Сапёр, { $level }: у меня мина, твои { $theirs } не побиты.
challenge-copied = Скопировано. Отправьте другу.
challenge-faster = Вы быстрее друга ({ $time }) на { $gap }.
challenge-faster-unfair = Это на { $gap } быстрее, чем у друга ({ $time }), но обойти друга можно лишь с первой попытки и без помощи.
challenge-slower = Друг ({ $time }) быстрее на { $gap }.
challenge-level = Ничья: у обоих { $time }.
note-challenge = Эта партия не учитывается в статистике.
import-title = Импорт партий
import-note = Записи Arbiter, Viennasweeper, Metasweeper и этой игры попадут в «Прогресс» со своими датами, но не в статистику.
import-folder = Выбрать папку
import-folder-note = Вложенные папки тоже просматриваются.
import-files = Выбрать файлы
import-running = Читается файл { $part } из { $whole }…
import-done = Готово. Импортировано партий: { $count }.
import-stopped = Импорт остановлен. Запустите его снова, чтобы добавить остальное.
import-new = Импортировано:
import-duplicates = Уже были:
import-corrected = Из них исправлено:
import-skipped = Пропущено:
import-undo = Отменить этот импорт
import-in-progress = это сохранённая игра, она ещё не окончена
