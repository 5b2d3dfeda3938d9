## Части предложений

sentences = { $first } { $second }
cell-place = ряд { $row }, столбец { $column }
amount = { $count ->
        [1] одна
        [2] две
        [3] три
        [4] четыре
        [5] пять
        [6] шесть
        [7] семь
        [8] восемь
       *[other] { $count }
    }
amount-of-mines = { $amount } { $count ->
        [one] мина
        [few] мины
       *[other] мин
    }

## Приёмы: название внутри предложения

pattern-one-number = одно число
pattern-digits = приём { $digits }
pattern-hole = приём «дырка»
pattern-triangle = приём «треугольник»
pattern-corner = приём «угол»
pattern-chain = цепочка чисел
pattern-mine-count = подсчёт мин
pattern-step-count = { $count } { $count ->
        [one] шаг
        [few] шага
       *[other] шагов
    }
pattern-easy-steps = { $steps } по одному числу
pattern-steps = { $steps }, в том числе { $pattern }
pattern-name = { $pattern ->
        [one-number] Одно число
        [hole] Дырка
        [triangle] Треугольник
        [corner] Угол
        [chain] Цепочка
        [mine-count] Подсчёт мин
       *[other] { $pattern }
    }

## Панель

coach = Тренер
advice-show = Показать
advice-back = Назад
advice-next = Далее
advice-title = { $finding }: { $pattern }
advice-page = { $title } ({ $page })
advice-waiting = Думаем…
advice-your-move = Ваш ход
advice-safe-too = { $count ->
        [1] Клетка { $mark } тоже безопасна.
       *[other] Клетки { $mark } тоже безопасны.
    }
advice-another = Нажмите { $key } для новой подсказки.
advice-none = Точного ответа нет
advice-too-complex = Здесь слишком много вариантов для точного расчёта.
advice-contradiction = Эти числа противоречат друг другу.
advice-faint = Флаги — известные мины: их доказывают яркие числа рядом.
advice-faint-proved = Флаги — уже найденные мины.
too-complex = Слишком сложно для точного расчёта

## Подсказки

hint-first-click = Первый ход всегда безопасен.
hint-safe-here = Здесь есть безопасная клетка
hint-flag-here = Здесь неверный флаг
hint-take-flag-off = Снимите неверный флажок
hint-look-for = Вам поможет { $pattern }.
hint-find-mines = Сначала вычтите из чисел известные мины.
hint-guess-needed = Придётся угадывать
hint-guess-nudge = Как ни сочетай числа, точно безопасной клетки нет.
hint-guess-forgiven = Верного хода нет. В этой игре это прощается: откройте любую клетку, кроме верной мины.
guess-fifty-fifty = Пятьдесят на пятьдесят
guess-two-cells = В одной из этих двух клеток{ $cells } мина.
guess-two-ways = Мины либо во всех { $first }, либо во всех { $second }.
guess-never-told-apart = Никакая другая клетка не подскажет, где именно.
guess-take-now = Угадывать всё равно придётся. Откройте { $mark } сейчас, не тратя время на остальное.
guess-pocket = Замкнутый карман
guess-sealed = Эти клетки ({ $count }){ $cells } отрезаны от остальных, и в них { $mines }.
guess-nothing-outside = Никакая клетка снаружи не подскажет больше.
guess-pocket-best = Лучше всего открыть { $mark }: риск мины { $risk }%.
guess-safest = Наименьший риск
guess-none-safe = Верного хода нет.
guess-labels = На клетках — риск в процентах, флаги — известные мины.
guess-labels-and-rest = На клетках — риск в процентах, флаги — известные мины. Вдали от чисел риск { $risk }%.
guess-lowest = Откройте { $mark }: риска ниже { $risk }% на поле нет.
guess-best = Лучший риск
guess-riskier = Откройте { $mark }, хотя риск там { $risk }%, а наименьший — { $lowest }%.
guess-tells-more = Зато число под ней скажет больше, и дальше угадывать придётся реже.
guess-is-free = В этой игре вынужденный риск прощается, и мины там не будет.

## Оценки ходов

verdict-pending = Разбираем последний ход…
verdict-certain = { $steps ->
        [0] Здесь точно была мина.
        [1] Здесь точно была мина, и вот что на это указывало: { $proof }.
       *[other] Здесь точно была мина, но чтобы это увидеть, нужно { $proof }.
    }
verdict-needless = { $steps ->
        [0] Угадывать было не нужно.
        [1] Угадывать было не нужно, безопасная клетка была: { $proof }.
       *[other] Угадывать было не нужно, но до безопасной клетки { $proof }.
    }
verdict-fifty-fifty = Пришлось угадывать: пятьдесят на пятьдесят, и узнать больше было нельзя.
verdict-pocket = Пришлось угадывать: об этом замкнутом кармане нельзя было узнать больше.
verdict-forced-fair = Пришлось угадывать, и вероятность мины в вашей клетке была { $risk }%.
verdict-forced-safest = Пришлось угадывать, и клетки безопаснее вашей не было: риск { $risk }%.
verdict-forced-poor = Пришлось угадывать, но выбор неудачен: ваш риск был { $risk }%, а у другой клетки всего { $lowest }%.
verdict-forgiven = Пришлось угадывать, поэтому догадка была прощена.
verdict-wrong-flag = Флаг ({ $cell }) стоял неверно, поэтому вокруг числа открылась мина.
verdict-unknown = Позиция слишком сложна для оценки.
verdict-short-certain = Верная мина
verdict-short-needless = Лишний риск
verdict-short-forced = Вынужденный риск
verdict-short-flag = Неверный флаг
why-opened = Вы открыли { $mark }.
why-needless = Вы открыли { $mark } с риском { $risk }%.
why-flag = Из-за него открылась мина { $mark }.
why-flag-unproved = Флаг { $mark } стоял наугад, и мины под ним не было.
why-safest = Риска ниже ваших { $risk }% на поле не было.
why-fair = Риск вашей клетки был { $risk }%, а наименьший — { $lowest }%.
why-not-always-safest = Рискнуть больше бывает выгодно, если клетка больше скажет или её всё равно угадывать.
why-poor = У вашей было { $risk }%, а у { $mark } всего { $lowest }%.
why-fairer-rules = Чтобы не зависеть от удачи, выберите правило ниже: поля без догадок или безопасные вынужденные догадки.

## Доказательства. Число стоит в рамке, а у области есть буква, как на поле.

proof-and = { $first } и { $second }
proof-comma = { ", " }
proof-the-board = всего поля
proof-goal-safe = Докажем, что { $mark } безопасна.
proof-goal-mine = Докажем, что в { $mark } мина.
proof-goal-flag = Докажем, что флаг в { $mark } неверен.
proof-read-on = Это первый шаг.
proof-are-safe = { $count ->
        [1] клетка { $mark } безопасна
       *[other] клетки { $mark } безопасны
    }
proof-are-mines = { $count ->
        [1] в клетке { $mark } мина
       *[other] в клетках { $mark } мины
    }
proof-are-wrong = { $count ->
        [1] флаг { $mark } неверен
       *[other] флаги { $mark } неверны
    }
proof-so = Значит, { $conclusion }.

proof-left = { $known ->
        [0] На всём поле { $mines }.
       *[other] Из { $total } мин на поле известно { $known } { $flags }. Ещё { $mines }.
    }
proof-take-away = Вычтем известные мины { $flags }: { $changes }.
proof-becomes = из { $shown } выйдет { $number }

proof-has-all = { $count ->
        [0] Рядом с { $number } мин нет.
       *[other] У { $number } уже есть { $mines } { $flags }.
    }
proof-all-known = Все мины на поле ({ $count }) уже известны { $flags }.
proof-no-more = Больше быть не может, поэтому { $conclusion }.
proof-full = У { $number } { $mines }, а { $count ->
        [1] клетка для неё только одна
       *[other] клеток для них только { $amount }
    }.

proof-inside = У { $number } { $mines } — где-то в полосках { $stripes }.
proof-inside-too = { $count ->
        [1] Эта мина касается и { $number }, а ему больше не нужно.
       *[other] Эти мины касаются и { $number }, а ему больше не нужно.
    }
proof-allows = У { $number } в полосках { $stripes } максимум { $mines }.
proof-needs-more = { $count ->
        [1] Но у { $numbers }
       *[other] Но у { $numbers } вместе
    } { $mines }, поэтому { $conclusion }.
proof-fills = { $count ->
        [1] Ещё одна мина в полосках, и её
       *[other] Остальные мины в полосках, и их
    } хватает для { $number }, поэтому { $conclusion }.
proof-facts = { $facts }.
proof-has-in = { $number }: в { $area } ровно { $mines }
proof-allows-in = { $number }: в { $area } максимум { $mines }
proof-has-only = { $count ->
        [1] У { $numbers }
       *[other] У { $numbers } вместе
    } { $mines }, и лежать им негде, кроме { $areas }.
proof-must-hold = в { $area } ровно { $amount }
proof-line = У { $two } лишь одна общая мина с { $one }, так что другая — { $side ->
        [left] левая
        [right] правая
        [above] верхняя
       *[below] нижняя
    } { $mark }.
proof-line-completes = Этих двух мин хватает всем числам, поэтому { $conclusion }.

proof-holds = в { $area } { $amount }
proof-holds-none = в { $area } мин нет
proof-holds-at-least = в { $area } минимум { $amount }
proof-holds-at-most = в { $area } максимум { $amount }
proof-cells-outside = вне { $area } у него { $count ->
        [1] лишь одна клетка
       *[other] клеток лишь { $amount }
    }{ $mark }
proof-other-cells = { $count ->
        [1] другая клетка лишь одна
       *[other] других клеток лишь { $amount }
    }{ $mark }
proof-all-in = У { $number } { $mines } — где-то в { $area }.
proof-link-alone = У { $number } только { $mines }, поэтому { $result }.
proof-link = У { $number } { $mines }, причём { $facts }, поэтому { $result }.
proof-link-fills = Итак, { $facts }. Этого хватает для { $number }, поэтому { $result }.
proof-link-uses-up = Итак, { $facts }. Это весь остаток ({ $mines }), поэтому { $result }.

proof-suppose-mine = { $earlier ->
        [0] Допустим, в { $mark } мина.
       *[other] По-прежнему допустим, что в { $mark } мина.
    }
proof-suppose-safe = { $earlier ->
        [0] Допустим, в { $mark } мины нет.
       *[other] По-прежнему допустим, что в { $mark } мины нет.
    }
proof-then = { $count ->
        [0] Тогда у { $number } уже все мины, и в { $area } безопасно.
        [1] Тогда для { $number } нужна мина в { $area }.
       *[other] Тогда для { $number } нужны мины во всех клетках { $area }.
    }
proof-too-many = Но тогда у { $number } слишком много мин. Значит, { $result }.
proof-too-few = Но тогда у { $number } слишком мало мин. Значит, { $result }.
proof-safe-after-all = { $mark } безопасна
proof-mine-after-all = в { $mark } мина
proof-supposed-marks = Серые мины и кольца (мины нет) — лишь допущение.
proof-every-way = Короткого объяснения здесь нет: как ни расставь мины вокруг чисел в рамках, { $conclusion }.
proof-every-count = Короткого объяснения здесь нет: как ни расставь оставшиеся мины вокруг чисел в рамках, { $conclusion }.

## Для программ чтения с экрана

say-safe = Безопасно: { $cell }.
say-best-guess = Лучший риск: { $cell }.
say-title = { $title }.
say-number-at = { $number } ({ $cell })
say-area = области { $name }
say-lit = Начало участка: { $from }; конец: { $to }.
say-cells = ({ $cells }{ $more ->
        [0] )
       *[other] ; и ещё { $more })
    }

## Задачи

next-puzzle = Следующая
hide-hint = Скрыть
practise = Потренировать этот приём
puzzle-score = { $tried ->
        [0] ещё не решали
       *[other] верно { $right } из { $tried }
    }
puzzle-round = С первого раза: { $right } из { $tried }
your-mistakes = Ваши ошибки
mistakes-judging = Просматриваем ваши партии…
no-puzzle = Больше задач нет.
puzzle-open = Откройте заведомо безопасную клетку
puzzle-flag = Отметьте верные мины в светлой области
puzzle-not-opening = Эта клетка безопасна, но задача — поставить флаг.
puzzle-other-pattern = Клетка { $mark } безопасна, но по другой причине. Поищите ещё.
puzzle-other-place = Клетка { $mark } безопасна, но она не в светлой области. Поищите ещё.
puzzle-lit = В этой позиции вы проиграли. В светлой области есть безопасная клетка.
puzzle-lit-mine = В этой позиции вы проиграли, открыв клетку, где заведомо была мина.
puzzle-notes = Флаги — просто пометки. Подсказка считается ошибкой.
puzzle-how-to-flag = Флажок ставится правым щелчком или долгим нажатием.
puzzle-correct = Верно
puzzle-not-quite = Не совсем
puzzle-could-be-mine = Не совсем: там может быть мина
puzzle-is-mine = Вы открыли { $mark }, где заведомо мина.
puzzle-could-be-safe = Не совсем: там может не быть мины
puzzle-layout-mine = Эти бледные мины{ $cells } подходят ко всем числам, и одна — в вашей клетке { $mark }.
puzzle-layout-safe = Эти бледные мины{ $cells } подходят ко всем числам, а в вашей клетке { $mark } мины нет.
puzzle-not-shown = Прочие мины вдали от чисел не показаны.
puzzle-another = Другая клетка безопасна при любой расстановке.
puzzle-another-mine = Ищите клетку, где мина при любой расстановке.
say-next-puzzle = Нажмите { $key }, чтобы перейти к следующей задаче.
say-try-again = Нажмите { $key }, чтобы попробовать снова.
