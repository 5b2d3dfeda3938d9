## 句子的组成部分

sentences = { $first }{ $second }
cell-place = 第 { $row } 行第 { $column } 列
amount = { $count ->
        [1] 一
        [2] 两
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 七
        [8] 八
       *[other] { $count }
    }
amount-of-mines = { $count ->
       *[other] { $amount }颗雷
    }

## 定式：句中的名称

pattern-one-number = 单个数字
pattern-digits = { $digits } 定式
pattern-hole = 凹洞定式
pattern-triangle = 三角定式
pattern-corner = 拐角定式
pattern-chain = 数字连锁
pattern-mine-count = 剩余雷数
pattern-step-count = { $count } 步
pattern-easy-steps = { $steps }单个数字的推理
pattern-steps = 包含{ $pattern }的 { $steps }推理
pattern-name = { $pattern ->
        [one-number] 单个数字
        [hole] 凹洞
        [triangle] 三角
        [corner] 拐角
        [chain] 连锁
        [mine-count] 剩余雷数
       *[other] { $pattern }
    }

## 面板

coach = 教练
advice-show = 告诉我
advice-back = 上一页
advice-next = 下一页
advice-title = { $finding }：{ $pattern }
advice-page = { $title }（{ $page }）
advice-waiting = 正在思考…
advice-your-move = 该你了
advice-safe-too = { $count ->
       *[other] 标有 { $mark } 的方格也是安全的。
    }
advice-another = 按 { $key } 获得下一个提示。
advice-none = 没有确定的答案
advice-too-complex = 这里的可能性太多，无法精确计算。
advice-contradiction = 这些数字互相矛盾。
advice-faint = 旗是已知的雷，由旁边亮着的数字证明。
advice-faint-proved = 旗表示已经确定的雷。
too-complex = 局面太复杂，无法精确计算

## 提示

hint-first-click = 第一步总是安全的。
hint-safe-here = 这里有安全的方格
hint-flag-here = 这里有一面旗插错了
hint-take-flag-off = 请拔掉插错的旗
hint-look-for = 留意{ $pattern }。
hint-find-mines = 先从数字中减去已知的雷。
hint-guess-needed = 只能猜了
hint-guess-nudge = 无论怎样组合数字，都没有确定安全的方格。
hint-guess-forgiven = 没有确定安全的方格。本局会宽容这一步：除了必定是雷的方格，随便翻开一个即可。
guess-fifty-fifty = 二选一
guess-two-cells = 这两个方格{ $cells }中有一个是雷。
guess-two-ways = 雷要么在所有 { $first } 里，要么在所有 { $second } 里。
guess-never-told-apart = 翻开任何别的方格都无法分辨。
guess-take-now = 这里迟早要猜。现在就试 { $mark }，免得在别处白花时间。
guess-pocket = 封闭区域
guess-sealed = 这 { $count } 个方格{ $cells }与别处隔绝，其中有{ $mines }。
guess-nothing-outside = 翻开别处的方格不会带来更多信息。
guess-pocket-best = 最值得试的是 { $mark }，踩雷概率为 { $risk }%。
guess-safest = 最安全的猜测
guess-none-safe = 没有确定安全的方格。
guess-labels = 方格上的数是踩雷的百分比，旗是已知的雷。
guess-labels-and-rest = 方格上的数是踩雷的百分比，旗是已知的雷。远离数字的方格是 { $risk }%。
guess-lowest = 试试 { $mark }：它的 { $risk }% 是整个雷区最低的。
guess-best = 最佳猜测
guess-riskier = 试试 { $mark }。它的 { $risk }% 比最低的 { $lowest }% 高一些。
guess-tells-more = 但它下面的数字能提供更多信息，之后可以少猜几次。
guess-is-free = 本局宽容被迫的猜测，所以它会是安全的。

## 评判

verdict-pending = 正在分析最后一步…
verdict-certain = { $steps ->
        [0] 这里必然是雷。
        [1] 这里必然是雷，从{ $proof }可以看出。
       *[other] 这里必然是雷，但需要 { $proof }才能看出。
    }
verdict-needless = { $steps ->
        [0] 本来不必猜。
        [1] 本来不必猜：从{ $proof }可以找到安全的方格。
       *[other] 本来不必猜，但需要 { $proof }才能找到安全的方格。
    }
verdict-fifty-fifty = 这里只能猜：这是无法分辨的二选一。
verdict-pocket = 这里只能猜：这个封闭区域不会再有更多信息。
verdict-forced-fair = 当时只能猜，你选的方格有雷的概率是 { $risk }%。
verdict-forced-safest = 这里只能猜，你选的方格有 { $risk }% 的概率是雷，已经是最安全的。
verdict-forced-poor = 这里只能猜，但选得不好：你选的方格有 { $risk }% 的概率是雷，另一个只有 { $lowest }%。
verdict-forgiven = 当时只能猜，所以这次猜测被宽容了。
verdict-wrong-flag = { $cell }的旗插错了，所以翻开数字周围时踩到了雷。
verdict-unknown = 局面太复杂，无法判断。
verdict-short-certain = 必然是雷
verdict-short-needless = 本来不必猜
verdict-short-forced = 只能猜
verdict-short-flag = 旗插错了
why-opened = 你翻开了 { $mark }。
why-needless = 你翻开了 { $mark }，踩雷概率为 { $risk }%。
why-flag = 它导致雷 { $mark } 被翻开。
why-flag-unproved = 标有 { $mark } 的旗是猜的，那里并没有雷。
why-safest = 你的 { $risk }% 已经是最低的。
why-fair = 你选的方格风险为 { $risk }%，最低的是 { $lowest }%。
why-not-always-safest = 如果一个方格能提供更多线索，或者迟早要猜，风险高些也可能更好。
why-poor = 你的是 { $risk }%，而 { $mark } 只有 { $lowest }%。
why-fairer-rules = 不想再输给运气，可在下面选择：无需猜测的雷区，或让被迫的猜测不踩雷。

## 证明。与棋盘上一样，数字带框，区域带字母。

proof-and = { $first }、{ $second }
proof-comma = 、
proof-the-board = 整个雷区
proof-goal-safe = 这几步将证明 { $mark } 是安全的。
proof-goal-mine = 这几步将证明 { $mark } 是雷。
proof-goal-flag = 这几步将证明 { $mark } 的旗插错了。
proof-read-on = 这是第一步。
proof-are-safe = { $count ->
       *[other] 标有 { $mark } 的方格是安全的
    }
proof-are-mines = { $count ->
       *[other] 标有 { $mark } 的方格是雷
    }
proof-are-wrong = { $count ->
       *[other] 标有 { $mark } 的旗插错了
    }
proof-so = 所以{ $conclusion }。

proof-left = { $known ->
        [0] 整个雷区有{ $mines }。
       *[other] 雷区的 { $total } 颗雷中，{ $known } 颗已知 { $flags }，还剩{ $mines }。
    }
proof-take-away = 减去已知的雷 { $flags }：{ $changes }。
proof-becomes = { $shown } 变成 { $number }

proof-has-all = { $count ->
        [0] { $number } 周围没有雷。
       *[other] { $number } 周围已经有{ $mines } { $flags }。
    }
proof-all-known = 雷区的 { $count } 颗雷都已确定 { $flags }。
proof-no-more = 不可能再多了，所以{ $conclusion }。
proof-full = { $number } 需要{ $mines }，{ $count ->
       *[other] 而只剩{ $amount }个方格可放
    }。

proof-inside = { $number } 的{ $mines }都在条纹 { $stripes } 里。
proof-inside-too = { $count ->
        [1] 这颗雷
       *[other] 这些雷
    }也挨着 { $number }，正好满足它。
proof-allows = 在条纹 { $stripes } 里，{ $number } 最多允许{ $mines }。
proof-needs-more = { $numbers } { $count ->
        [1] 需要
       *[other] 一共需要
    }{ $mines }，所以{ $conclusion }。
proof-fills = { $count ->
        [1] 还有一颗雷
       *[other] 其余的雷
    }在条纹里，正好满足 { $number }，所以{ $conclusion }。
proof-facts = { $facts }。
proof-has-in = { $number } 的{ $mines }在 { $area } 里
proof-allows-in = { $number } 在 { $area } 里最多允许{ $mines }
proof-has-only = { $numbers } { $count ->
        [1] 需要
       *[other] 一共需要
    }{ $mines }，而且只能在 { $areas } 里。
proof-must-hold = { $area } 里必有{ $amount }颗
proof-line = { $two } 与 { $one } 只能共有一颗雷，所以另一颗是{ $side ->
        [left] 左边
        [right] 右边
        [above] 上面
       *[below] 下面
    }的 { $mark }。
proof-line-completes = 这两颗雷满足了所有这些数字，所以{ $conclusion }。

proof-holds = { $area } 里有{ $amount }颗
proof-holds-none = { $area } 里没有雷
proof-holds-at-least = { $area } 里至少有{ $amount }颗
proof-holds-at-most = { $area } 里至多有{ $amount }颗
proof-cells-outside = 它在 { $area } 之外{ $count ->
       *[other] 只有{ $amount }个方格
    }{ $mark }
proof-other-cells = 它另外{ $count ->
       *[other] 只有{ $amount }个方格
    }{ $mark }
proof-all-in = { $number } 的{ $mines }都在 { $area } 里。
proof-link-alone = { $number } 只需要{ $mines }，所以{ $result }。
proof-link = { $number } 需要{ $mines }，而 { $facts }，所以{ $result }。
proof-link-fills = { $facts }，正好满足 { $number }，所以{ $result }。
proof-link-uses-up = { $facts }，正好是剩下的{ $mines }，所以{ $result }。

proof-suppose-mine = { $earlier ->
        [0] 假设 { $mark } 是雷。
       *[other] 继续假设 { $mark } 是雷。
    }
proof-suppose-safe = { $earlier ->
        [0] 假设 { $mark } 是安全的。
       *[other] 继续假设 { $mark } 是安全的。
    }
proof-then = { $count ->
        [0] 那么 { $number } 的雷已够，{ $area } 就是安全的。
       *[other] 那么 { $number } 要求 { $area } 里全是雷。
    }
proof-too-many = 但这样 { $number } 的雷就太多了，所以{ $result }。
proof-too-few = 但这样 { $number } 的雷就不够了，所以{ $result }。
proof-safe-after-all = { $mark } 是安全的
proof-mine-after-all = { $mark } 是雷
proof-supposed-marks = 灰色的雷和圆圈（无雷）都只是假设。
proof-every-way = 这一步没有简短的理由：无论雷在带框的数字周围怎样分布，{ $conclusion }。
proof-every-count = 这一步没有简短的理由：无论剩下的雷在带框的数字周围怎样分布，{ $conclusion }。

## 供屏幕阅读器使用

say-safe = 安全：{ $cell }。
say-best-guess = 最佳猜测：{ $cell }。
say-title = { $title }。
say-number-at = { $cell }的 { $number }
say-area = 区域 { $name }
say-lit = 范围从{ $from }到{ $to }。
say-cells = （{ $cells }{ $more ->
        [0] ）
       *[other] ；另有 { $more } 个）
    }

## 练习题

next-puzzle = 下一题
hide-hint = 隐藏提示
practise = 练习这个定式
puzzle-score = { $tried ->
        [0] 尚未练习
       *[other] 最近 { $tried } 题对 { $right } 题
    }
puzzle-round = { $tried } 题中一次答对 { $right } 题
your-mistakes = 你的失误
mistakes-judging = 正在查看你的对局…
no-puzzle = 没有可显示的练习题了。
puzzle-open = 翻开一个必定安全的方格
puzzle-flag = 在亮起的区域标出必定是雷的方格
puzzle-not-opening = 这个方格是安全的，但本题要插旗。
puzzle-other-pattern = 标有 { $mark } 的方格是安全的，但理由不同。请再找找。
puzzle-other-place = 标有 { $mark } 的方格是安全的，但不在亮起的区域里。请再找找。
puzzle-lit = 你曾在这个局面输掉。亮起的区域里有安全的方格。
puzzle-lit-mine = 你曾在这个局面翻开一个必定是雷的方格而输掉。
puzzle-notes = 旗只是记号。使用提示算作答错。
puzzle-how-to-flag = 右键单击或长按方格即可插旗。
puzzle-correct = 正确
puzzle-not-quite = 不对
puzzle-could-be-mine = 不对：那里可能是雷
puzzle-is-mine = 你翻开了 { $mark }，那里必定是雷。
puzzle-could-be-safe = 不对：那里可能是安全的
puzzle-layout-mine = 这些淡色的雷{ $cells }符合所有数字，其中一颗就在你选的 { $mark }。
puzzle-layout-safe = 这些淡色的雷{ $cells }符合所有数字，而你选的 { $mark } 没有雷。
puzzle-not-shown = 其他不挨着数字的雷没有显示。
puzzle-another = 另有一个方格无论如何都是安全的。
puzzle-another-mine = 请找出无论如何都是雷的方格。
say-next-puzzle = 按{ $key }进入下一题。
say-try-again = 按{ $key }再试一次。
