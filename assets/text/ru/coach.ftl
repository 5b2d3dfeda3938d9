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

## Приёмы: название внутри предложения и урок

pattern-one-number = одно число
pattern-digits = приём { $digits }
pattern-hole = приём «дырка»
pattern-triangle = приём «треугольник»
pattern-corner = приём «угол»
pattern-chain = цепочка чисел
pattern-mine-count = подсчёт мин
pattern-unknown = открытые числа
pattern-name = { $pattern ->
        [one-number] Одно число
        [hole] Дырка
        [triangle] Треугольник
        [corner] Угол
        [chain] Цепочка
        [mine-count] Подсчёт мин
       *[other] { $pattern }
    }
lesson-one-number = Когда все мины числа найдены, остальные его клетки безопасны.
lesson-one-one = Если все клетки одного числа касаются второго, а мин им нужно поровну, остальные клетки второго безопасны.
lesson-one-two = Если числу нужно больше мин, чем сосед допускает в общих клетках, остальные мины лежат в других его клетках.
lesson-one-two-one = Вдоль стены мины лежат напротив единиц, а клетка напротив двойки безопасна.
lesson-one-two-two-one = Вдоль стены мины лежат напротив двоек, а клетки напротив единиц безопасны.
lesson-hole = Если число в углублении получает мину из клеток у входа, клетки за ним безопасны.
lesson-triangle = Когда у двух чисел три общие клетки или больше, сравните, сколько мин нужно каждому.
lesson-corner = У числа в углу есть общие клетки с числами по обе стороны. Сравните его сразу с обоими.
lesson-chain = Выясните, что одно число говорит об общих клетках, и перенесите вывод на следующее.
lesson-mine-count = Если числа забирают все оставшиеся мины, прочие клетки безопасны.

## Панель

coach = Тренер
advice-show = Показать
advice-back = Назад
advice-next = Далее
advice-title = { $finding }: { $pattern }
advice-page = { $title } ({ $page } из { $pages })
advice-waiting = Думаем…
advice-your-move = Ваш ход
advice-moved = { $count ->
        [0] Нажмите { $key } для новой подсказки.
        [1] Клетка с галочкой тоже безопасна. Нажмите { $key } для новой подсказки.
       *[other] Клетки с галочками тоже безопасны. Нажмите { $key } для новой подсказки.
    }
advice-none = Точного ответа нет
advice-too-complex = Здесь слишком много вариантов для точного расчёта.
advice-contradiction = Эти числа противоречат друг другу.
advice-faint = Бледный флаг — верная мина: яркому числу рядом нужны все его закрытые клетки.
advice-faint-reads = Бледные флаги — верные мины. Без них два числа дают { $digits }, отсюда название.
advice-faint-proved = Бледный флаг — уже найденная мина.
advice-faint-leads-to = Бледные флаги — верные мины. Эти шаги ведут к галочке.
advice-leads-to = Эти шаги ведут к клетке с галочкой.
too-complex = Слишком сложно для точного расчёта

## Подсказки

hint-first-click = Первый ход всегда безопасен.
hint-safe-here = Здесь есть безопасная клетка
hint-flag-here = Здесь неверный флаг
hint-look-for = Вам поможет { $pattern }. { $lesson }
hint-find-mines = Начните с мин, в которых можно быть уверенным.
hint-guess-needed = Придётся угадывать
hint-guess-nudge = Как ни сочетай числа, точно безопасной клетки нет.
hint-guess-title = Лучший риск
hint-guess = Клетка «?», похоже, даёт лучший шанс на победу. Риск мины — { $risk }%. Более безопасная клетка может подсказать меньше.
hint-guess-forgiven = Верного хода нет. В этой игре это прощается: откройте любую клетку, кроме верной мины.
hint-guess-free = Клетку со знаком «?» стоит открыть. В этой игре она окажется безопасной.

## Оценки ходов

verdict-pending = Разбираем последний ход…
verdict-certain = Здесь точно была мина, и вот что на это указывало: { $pattern }.
verdict-needless = Угадывать было не нужно, безопасная клетка была: { $pattern }.
verdict-forced = Пришлось угадывать: ваш риск был { $risk }%, а наименьший — { $lowest }%.
verdict-forced-safest = Пришлось угадывать, и клетки безопаснее вашей не было: риск { $risk }%.
verdict-forced-poor = Пришлось угадывать, но выбор неудачен: ваш риск был { $risk }%, а у другой клетки всего { $lowest }%.
verdict-forgiven = Верного хода не было, поэтому догадка была прощена.
verdict-wrong-flag = Флаг ({ $cell }) стоял неверно, поэтому вокруг числа открылась мина.
verdict-unknown = Позиция слишком сложна для оценки.
verdict-short-certain = Верная мина
verdict-short-needless = Лишний риск
verdict-short-forced = Вынужденный риск
verdict-short-flag = Неверный флаг
why-certain = Вы открыли красную клетку.
why-needless = Вы открыли красную клетку, где мина была с вероятностью { $risk }%.
why-flag = Из-за перечёркнутого флага открылась красная клетка.
why-flag-unproved = Перечёркнутый флаг стоял наугад, и из-за него открылась красная клетка.
why-safer = Красная клетка — ваша. «?» — самая безопасная, но не всегда лучшая.
why-forced = Ни одно число не говорило, безопасна ли красная клетка.
why-fairer-rules = Чтобы не зависеть от удачи, выберите одно из двух правил ниже.

## Доказательства. Число стоит в рамке, а у области есть буква, как на поле.

proof-and = { $first } и { $second }
proof-comma = { ", " }
proof-the-number = { $number }
proof-the-board = всего поля
proof-needs = { $known ->
        [0] У { $number } { $mines }
       *[other] У { $number } уже есть { $had } и где-то ещё { $more }
    }
proof-allows = { $known ->
        [0] У { $number } максимум { $mines }
       *[other] У { $number } уже есть { $had }, поэтому ещё максимум { $more }
    }
proof-both-need = { $known ->
        [0] У { $first } и { $second } вместе { $mines }
       *[other] Кроме известных мин, у { $first } и { $second } вместе ещё { $more }
    }
proof-both-allow = { $known ->
        [0] У { $first } и { $second } вместе максимум { $mines }
       *[other] Кроме известных мин, у { $first } и { $second } вместе ещё максимум { $more }
    }
proof-total = { $known ->
        [0] На всём поле { $mines }
       *[other] Всего мин на поле { $total }, а ненайденных — { $more }
    }
proof-are-safe = { $count ->
        [1] клетка с галочкой безопасна
       *[other] клетки с галочками безопасны
    }
proof-are-mines = { $count ->
        [1] под «!» мина
       *[other] под каждым «!» мина
    }
proof-complete = { $count ->
        [0] Рядом с { $number } мин нет, поэтому { $conclusion }.
       *[other] У { $number } уже есть { $mines }, поэтому { $conclusion }.
    }
proof-none-left = Все мины на поле ({ $count }) уже известны, поэтому { $conclusion }.
proof-full = { $needs }. { $count ->
        [1] Для неё осталась только одна клетка
       *[other] Клеток для них осталось только { $amount }
    }, поэтому { $conclusion }.
proof-inside = { $first } — в полосатых клетках. { $second }, и те же клетки это обеспечивают. Значит, { $conclusion }.
proof-overlap = { $first }. { $second } в полосатых клетках, поэтому { $count ->
        [1] под «!» мина
       *[other] под каждым «!» мина
    }.
proof-completes = { $count ->
        [1] Ещё одна мина лежит в полосатых клетках, и её
       *[other] Остальные мины лежат в полосатых клетках, и их
    } хватает для { $numbers }, поэтому { $conclusion }.
proof-line-reads = Без известных мин эти числа дают { $pattern }.
proof-line = Числу { $two } нужны две мины. { $one } допускает в полосатых клетках лишь одну, так что другая — под «!». Так же { $far } даёт второй «!».
proof-line-completes = Этих двух мин хватает всем числам в рамках, поэтому { $conclusion }.
proof-share = { $known ->
        [0] у { $number } { $amount }
       *[other] у { $number } ещё { $amount }
    }
proof-count = { $total }. { $count ->
        [1] Всё это в полосатых клетках, ведь { $needs }
       *[other] Все они в полосатых группах: { $needs }
    }. Значит, { $conclusion }.
proof-all-in = { $fact } — в { $area }.
proof-only-in = { $fact } в { $area }.
proof-no-more-in = { $fact }, поэтому в { $area } не больше.
proof-holds = в { $area } ровно { $amount }
proof-holds-at-least = в { $area } минимум { $amount }
proof-holds-at-most = в { $area } максимум { $amount }
proof-other-cells = { $count ->
        [1] у { $number } лишь одна другая клетка
       *[other] других клеток у { $number } лишь { $amount }
    }
proof-since = { $needs }. Раз { $given }, то { $conclusion }.
proof-suppose-mine = Допустим, в клетке с галочкой мина.
proof-suppose-safe = Допустим, под «!» мины нет.
proof-then = { $count ->
        [0] Тогда у { $number } уже все мины, и в { $area } безопасно.
        [1] Тогда для { $number } нужна мина в { $area }.
       *[other] Тогда для { $number } нужны мины во всех клетках { $area }.
    }
proof-too-many = Но тогда у { $number } слишком много мин. Значит, { $conclusion }.
proof-too-few = Но тогда у { $number } слишком мало мин. Значит, { $conclusion }.
proof-every-way = Короткого объяснения здесь нет: как ни расставь мины вокруг чисел в рамках, { $conclusion }.
proof-every-count = Короткого объяснения здесь нет: как ни расставь оставшиеся мины вокруг чисел в рамках, { $conclusion }.

## Для программ чтения с экрана

say-safe = Безопасно: { $cell }.
say-best-guess = Лучший риск: { $cell }.
say-title = { $title }.
say-number-at = { $number } ({ $cell })
say-area = зона { $name }
say-lit = Начало участка: { $from }; конец: { $to }.
say-cells = { $name }: { $cells }{ $more ->
        [0] .
       *[other] ; и ещё { $more }.
    }
say-sign-opened = красная клетка
say-sign-striped = полосатые
say-sign-framed = в рамках
say-sign-known-mine = известные мины
say-sign-marked = со знаком «{ $mark }»
say-sign-ticked = с галочками

## Задачи

puzzles = Задачи
next-puzzle = Следующая
hide-hint = Скрыть
practise = Потренировать этот приём
puzzle-start = Тренировать: { $pattern }
puzzle-score = { $tried ->
        [0] ещё не решали
       *[other] верно { $right } из { $tried }
    }
puzzle-round = С первого раза: { $right } из { $tried }
your-mistakes = Ваши ошибки
mistakes-note = Ходы, которые стоили вам партии, хотя их можно было избежать. Каждый возвращается, пока вы его не решите.
mistakes-none = Поражение, которого можно было избежать, вернётся сюда задачей. Сейчас таких нет.
mistakes-judging = Просматриваем ваши партии…
no-puzzle = Больше задач нет.
puzzle-open = Откройте заведомо безопасную клетку
puzzle-flag = Отметьте верные мины в светлой области
puzzle-not-opening = Эта клетка безопасна, но задача — поставить флаг.
puzzle-lit = В этой позиции вы проиграли. В светлой области есть безопасная клетка.
puzzle-lit-mine = В этой позиции вы проиграли, открыв клетку, где заведомо была мина.
puzzle-notes = Флаги — просто пометки. Подсказка считается ошибкой.
puzzle-correct = Верно
puzzle-could-be-mine = Не совсем: там может быть мина
puzzle-is-mine = Не совсем: там заведомо мина
puzzle-could-be-safe = Не совсем: там может не быть мины
puzzle-layout-mine = Показанные мины подходят ко всем числам, и одна из них — в вашей клетке.
puzzle-layout-sure = Без мины в этой клетке числа не сходятся. Вот одна из расстановок.
puzzle-layout-safe = Показанные мины подходят ко всем числам, а в вашей клетке мины нет.
puzzle-not-shown = Мины вдали от чисел не показаны.
puzzle-another = Другая клетка безопасна при любой расстановке.
puzzle-another-mine = Ищите клетку, где мина при любой расстановке.
puzzle-all-solved = Всё решено!
say-next-puzzle = Нажмите { $key }, чтобы перейти к следующей задаче.
say-try-again = Нажмите { $key }, чтобы попробовать снова.
