# Model-written translation.

gomoku = Гомоку
gomoku-board = Доска
gomoku-undo = Отменить ход
gomoku-red-to-move = Ход красных
gomoku-blue-to-move = Ход синих
gomoku-red-wins = Победа красных
gomoku-blue-wins = Победа синих
gomoku-draw = Ничья
gomoku-empty = пусто
gomoku-red = красный
gomoku-blue = синий
gomoku-last-move = Последний ход
gomoku-winning-line = В победном ряду
gomoku-taken = Это место занято.
gomoku-rules = Ходите по очереди. Побеждают пять и более камней в ряд: по прямой или наискось.
gomoku-rematch = Ещё партия
gomoku-score = Счёт: красные { $red }, синие { $blue }
gomoku-reset-score = Сбросить счёт
