# Model-written translation.

gomoku = 五子棋
gomoku-board = 棋盘
gomoku-undo = 悔棋
gomoku-red-to-move = 红方落子
gomoku-blue-to-move = 蓝方落子
gomoku-red-wins = 红方获胜
gomoku-blue-wins = 蓝方获胜
gomoku-draw = 和棋
gomoku-empty = 空
gomoku-red = 红子
gomoku-blue = 蓝子
gomoku-last-move = 最后一手
gomoku-winning-line = 在获胜的连线上
gomoku-taken = 这里已有棋子。
gomoku-rules = 轮流落子。横、竖或斜向连成五子或更多即获胜。
gomoku-rematch = 再来一局
gomoku-score = 比分：红方 { $red }，蓝方 { $blue }
gomoku-reset-score = 比分清零
