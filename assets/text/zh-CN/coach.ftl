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

## 定式：句中的名称和要点

pattern-one-number = 单个数字
pattern-digits = { $digits } 定式
pattern-hole = 凹洞定式
pattern-triangle = 三角定式
pattern-corner = 拐角定式
pattern-chain = 数字连锁
pattern-mine-count = 剩余雷数
pattern-unknown = 已翻开的数字
pattern-name = { $pattern ->
        [one-number] 单个数字
        [hole] 凹洞
        [triangle] 三角
        [corner] 拐角
        [chain] 连锁
        [mine-count] 剩余雷数
       *[other] { $pattern }
    }
lesson-one-number = 一个数字的雷都找到后，它周围其余的方格就是安全的。
lesson-one-one = 如果一个数字的方格都挨着另一个数字，而两者所需雷数相同，后者其余的方格就是安全的。
lesson-one-two = 如果一个数字需要的雷比相邻数字在共有方格里允许的多，多出的雷就在它其余的方格里。
lesson-one-two-one = 沿着一排方格，雷正对着两个 1，正对 2 的方格是安全的。
lesson-one-two-two-one = 沿着一排方格，雷正对着两个 2，正对 1 的方格是安全的。
lesson-hole = 如果凹洞里的数字已从洞口的方格得到雷，它后面的方格就是安全的。
lesson-triangle = 两个数字共有三个或更多方格时，比较它们各需要几颗雷。
lesson-corner = 拐角上的数字与两侧的数字都有共有方格，把它同时与两者比较。
lesson-chain = 先看一个数字对共有方格说明了什么，再把结论带到下一个数字。
lesson-mine-count = 如果数字已用完剩下的雷，其他方格都是安全的。

## 面板

coach = 教练
advice-show = 告诉我
advice-back = 上一页
advice-next = 下一页
advice-title = { $finding }：{ $pattern }
advice-page = { $title }（{ $page }/{ $pages }）
advice-waiting = 正在思考…
advice-your-move = 该你了
advice-moved = { $count ->
        [0] 按 { $key } 获得下一个提示。
       *[other] 打勾的方格也是安全的。按 { $key } 获得下一个提示。
    }
advice-none = 没有确定的答案
advice-too-complex = 这里的可能性太多，无法精确计算。
advice-contradiction = 这些数字互相矛盾。
advice-faint = 淡色的旗必定是雷：它旁边亮着的数字需要周围所有未翻开的方格。
advice-faint-reads = 淡色的旗必定是雷。减去它们，这两个数字就是 { $digits }，定式因此得名。
advice-faint-proved = 淡色的旗表示已经确定的雷。
advice-faint-leads-to = 淡色的旗必定是雷。这几步将推出打勾的方格。
advice-leads-to = 这几步将推出打勾的方格。
too-complex = 局面太复杂，无法精确计算

## 提示

hint-first-click = 第一步总是安全的。
hint-safe-here = 这里有安全的方格
hint-flag-here = 这里有一面旗插错了
hint-look-for = 留意{ $pattern }。{ $lesson }
hint-find-mines = 先找出能确定的雷。
hint-guess-needed = 只能猜了
hint-guess-nudge = 无论怎样组合数字，都没有确定安全的方格。
hint-guess-title = 最佳猜测
hint-guess = “?”处看来最有希望获胜，踩雷概率为 { $risk }%。更安全的方格给出的信息可能更少。
hint-guess-forgiven = 没有确定安全的方格。本局会宽容这一步：除了必定是雷的方格，随便翻开一个即可。
hint-guess-free = 标有“?”的方格值得翻开。本局会让它安全。

## 评判

verdict-pending = 正在分析最后一步…
verdict-certain = 这里必然是雷，从{ $pattern }可以看出。
verdict-needless = 本来不必猜：从{ $pattern }可以找到安全的方格。
verdict-forced = 这里只能猜：你选的方格有 { $risk }% 的概率是雷，最安全的是 { $lowest }%。
verdict-forced-safest = 这里只能猜，你选的方格有 { $risk }% 的概率是雷，已经是最安全的。
verdict-forced-poor = 这里只能猜，但选得不好：你选的方格有 { $risk }% 的概率是雷，另一个只有 { $lowest }%。
verdict-forgiven = 当时没有确定安全的方格，所以这次猜测被宽容了。
verdict-wrong-flag = { $cell }的旗插错了，所以翻开数字周围时踩到了雷。
verdict-unknown = 局面太复杂，无法判断。
verdict-short-certain = 必然是雷
verdict-short-needless = 本来不必猜
verdict-short-forced = 只能猜
verdict-short-flag = 旗插错了
why-certain = 你翻开了红色方格。
why-needless = 你翻开的红色方格有 { $risk }% 的概率是雷。
why-flag = 打叉的旗使红色方格被翻开。
why-flag-unproved = 打叉的旗是猜的，它使红色方格被翻开。
why-safer = 红色方格是你选的。“?”是最安全的，但不一定是最佳选择。
why-forced = 没有任何数字能说明红色方格是否安全。
why-fairer-rules = 不想再输给运气，可以选择下面两种规则之一。

## 证明。与棋盘上一样，数字带框，区域带字母。

proof-and = { $first }、{ $second }
proof-comma = ，
proof-the-number = { $number }
proof-the-board = 整个棋盘
proof-needs = { $known ->
        [0] { $number } 需要{ $mines }
       *[other] { $number } 已有{ $had }，还需要{ $more }颗
    }
proof-allows = { $known ->
        [0] { $number } 最多允许{ $mines }
       *[other] { $number } 已有{ $had }，所以最多再允许{ $more }颗
    }
proof-both-need = { $known ->
        [0] { $first } 和 { $second } 一共需要{ $mines }
       *[other] 除了已知的雷，{ $first } 和 { $second } 一共还需要{ $more }颗
    }
proof-both-allow = { $known ->
        [0] { $first } 和 { $second } 一共最多允许{ $mines }
       *[other] 除了已知的雷，{ $first } 和 { $second } 一共最多再允许{ $more }颗
    }
proof-total = { $known ->
        [0] 整个棋盘有{ $mines }
       *[other] 全盘 { $total } 颗雷中，只剩{ $more }颗未知
    }
proof-are-safe = { $count ->
       *[other] 打勾的方格是安全的
    }
proof-are-mines = { $count ->
        [1] “!”处是雷
       *[other] 每个“!”处都是雷
    }
proof-complete = { $count ->
        [0] { $number } 周围没有雷，所以{ $conclusion }。
       *[other] { $number } 已经有了{ $mines }，所以{ $conclusion }。
    }
proof-none-left = 全盘 { $count } 颗雷都已确定，所以{ $conclusion }。
proof-full = { $needs }。{ $count ->
       *[other] 只剩{ $amount }个方格可放
    }，所以{ $conclusion }。
proof-inside = { $first }，都在条纹方格里。{ $second }，这些方格正好提供。所以{ $conclusion }。
proof-overlap = { $first }。在条纹方格里，{ $second }，所以{ $count ->
        [1] “!”处必是雷
       *[other] 每个“!”处必是雷
    }。
proof-completes = { $count ->
        [1] 还有一颗雷在条纹方格里
       *[other] 其余的雷在条纹方格里
    }，正好满足 { $numbers }，所以{ $conclusion }。
proof-line-reads = 减去已知的雷，这些数字就是 { $pattern }。
proof-line = { $two } 需要两颗雷，而 { $one } 在条纹方格里只允许一颗，所以紧挨着它们的“!”处是雷。同理，{ $far } 确定了另一个“!”。
proof-line-completes = 这两颗雷满足了所有带框的数字，所以{ $conclusion }。
proof-share = { $known ->
        [0] { $number } 需要{ $amount }颗
       *[other] { $number } 还需要{ $amount }颗
    }
proof-count = { $total }。{ $count ->
        [1] 条纹方格正好用完，因为 { $needs }
       *[other] 各组条纹方格正好用完：{ $needs }
    }。所以{ $conclusion }。
proof-all-in = { $fact }，都在 { $area } 里。
proof-only-in = 在 { $area } 里，{ $fact }。
proof-no-more-in = { $fact }，所以 { $area } 里不会更多。
proof-holds = { $area } 里有{ $amount }颗
proof-holds-at-least = { $area } 里至少有{ $amount }颗
proof-holds-at-most = { $area } 里至多有{ $amount }颗
proof-other-cells = { $count ->
       *[other] { $number } 另外只有{ $amount }个方格
    }
proof-since = { $needs }。因为 { $given }，所以{ $conclusion }。
proof-suppose-mine = 假设打勾的方格是雷。
proof-suppose-safe = 假设“!”处没有雷。
proof-then = { $count ->
        [0] 那么 { $number } 的雷已够，{ $area } 就是安全的。
       *[other] 那么 { $number } 要求 { $area } 里全是雷。
    }
proof-too-many = 但这样 { $number } 的雷就太多了。所以{ $conclusion }。
proof-too-few = 但这样 { $number } 的雷就不够了。所以{ $conclusion }。
proof-every-way = 这一步没有简短的理由：无论雷在带框的数字周围怎样分布，{ $conclusion }。
proof-every-count = 这一步没有简短的理由：无论剩下的雷在带框的数字周围怎样分布，{ $conclusion }。

## 供屏幕阅读器使用

say-safe = 安全：{ $cell }。
say-best-guess = 最佳猜测：{ $cell }。
say-title = { $title }。
say-number-at = { $cell }的 { $number }
say-area = 区域 { $name }
say-lit = 范围从{ $from }到{ $to }。
say-cells = { $name }：{ $cells }{ $more ->
        [0] 。
       *[other] ；另有 { $more } 个。
    }
say-sign-opened = 红色方格
say-sign-striped = 条纹方格
say-sign-framed = 带框的数字
say-sign-known-mine = 已知的雷
say-sign-marked = 标有“{ $mark }”
say-sign-ticked = 打勾的方格

## 练习题

puzzles = 练习题
next-puzzle = 下一题
hide-hint = 隐藏提示
practise = 练习这个定式
puzzle-start = 练习：{ $pattern }
puzzle-score = { $tried ->
        [0] 尚未练习
       *[other] 最近 { $tried } 题对 { $right } 题
    }
puzzle-round = { $tried } 题中一次答对 { $right } 题
your-mistakes = 你的失误
mistakes-note = 这些本可避免的失误让你输了游戏。每一题都会反复出现，直到你解出为止。
mistakes-none = 本可避免的失败会变成这里的练习题。目前没有。
mistakes-judging = 正在查看你的对局…
no-puzzle = 没有可显示的练习题了。
puzzle-open = 翻开一个必定安全的方格
puzzle-flag = 在亮起的区域标出必定是雷的方格
puzzle-not-opening = 这个方格是安全的，但本题要插旗。
puzzle-lit = 你曾在这个局面输掉。亮起的区域里有安全的方格。
puzzle-lit-mine = 你曾在这个局面翻开一个必定是雷的方格而输掉。
puzzle-notes = 旗只是记号。使用提示算作答错。
puzzle-correct = 正确
puzzle-could-be-mine = 不对：那里可能是雷
puzzle-is-mine = 不对：那里必定是雷
puzzle-could-be-safe = 不对：那里可能是安全的
puzzle-layout-mine = 图中的雷符合所有数字，其中一颗就在你选的方格上。
puzzle-layout-sure = 那里没有雷的话，数字就无法满足。这是其中一种分布。
puzzle-layout-safe = 图中的雷符合所有数字，而你选的方格没有雷。
puzzle-not-shown = 远离数字的雷未显示。
puzzle-another = 另有一个方格无论如何都是安全的。
puzzle-another-mine = 请找出无论如何都是雷的方格。
puzzle-all-solved = 全部解出！
say-next-puzzle = 按{ $key }进入下一题。
say-try-again = 按{ $key }再试一次。
