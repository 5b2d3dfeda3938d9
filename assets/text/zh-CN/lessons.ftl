## 课程页

lessons = 课程
start = 开始
finish = 完成
another-round = 再做一轮
stage-first-steps = 入门
stage-two-numbers = 两个数字
stage-hard-spots = 难点
stage-guessing = 猜测
stage-faster = 提速
lesson-chording = 双击展开
lesson-known-mines = 已知的雷
lesson-safe-or-guess = 推理还是猜？
lesson-fifty-fifties = 二选一
lesson-mixed = 综合
lesson-sprint = 冲刺
lesson-open = { $name }，{ $score }
lesson-learnt = { $name }，已掌握，{ $score }
sprint-score = { $best ->
        [0] 还没有成绩
       *[other] 最好成绩 { $best }
    }
mistakes-due = { $count ->
        [0] 你的失误
       *[other] 你的失误（{ $count } 题）
    }
practise-guessing = 练习猜测
practise-chording = 练习双击展开

## 目标与下一步

goal-beginner = 赢下初级
goal-intermediate = 赢下中级
goal-expert-no-guessing = 赢下高级（无猜）
goal-expert = 赢下高级
goal-expert-under = 高级 { $seconds } 秒以内
goal-furthest = 最远：{ $percent }%
goal-best-time = 最快：{ $time }
goal-reached-on = { $name }，已于 { $date } 达成
goal-reached = 达成目标：{ $goal }
your-goal = 你的目标：{ $goal }
furthest-yet = 翻开了 { $percent }%：这是你最远的一次
next-step = 下一步
next-step-is = 下一步：{ $step }
step-mistakes = { $count ->
       *[other] 解开让你输掉的 { $count } 个局面。
    }
step-remedy = 练习{ $pattern }。最近 { $played } 局中有 { $lost } 局因它而输。
step-lesson = 学习“{ $lesson }”一课。
step-another-round = 再做一轮。
step-sprint = 看看你在冲刺中能解出多少题。
step-goal = 玩一局，目标：{ $goal }。
step-goal-ordinary = 按普通规则玩一局，目标：{ $goal }。

## 每一课的要点，以该做什么结尾

rule-one-number = 数字周围未翻开的方格正好等于它的雷数时，每格都是雷。找到雷已齐的数字，翻开它其余的方格。
rule-chording = 双击展开能一次翻开数字周围其余的方格。先给它的雷插旗，再双击它、点按它或在它上面按{ $key }。
rule-one-one = 如果一个 1 的方格都挨着另一个 1，两者就是同一颗雷。翻开后者其余的方格。
rule-one-two = 如果 2 只有一个未翻开的方格不挨着旁边的 1，那格就是雷。翻开 1 周围不挨着 2 的方格。
rule-one-two-one = 沿着一排方格，1-2-1 的雷正对着两个 1。翻开正对 2 的方格。
rule-one-two-two-one = 沿着一排方格，1-2-2-1 的雷正对着两个 2。翻开正对 1 的方格。
rule-known-mines = 挨着两颗已知雷的 3 就相当于 1。先从数字里减去已知的雷，找出定式，再翻开安全的方格。
rule-hole = 凹洞前的 1，它的雷在洞口一侧，正好满足洞里的 1。翻开凹洞后面的方格。
rule-triangle = 两个数字共有三个以上的方格时，一个放在那里的雷可能正好满足另一个。翻开后者其余的方格。
rule-corner = 拐角的数字与两侧的数字各有共用方格。算出每一侧有几颗雷，哪个数字因此雷已齐，就翻开它其余的方格。
rule-chain = 记下一个数字的雷必在何处，再带到下一个数字。某个数字的雷够了，就翻开它其余的方格。
rule-mine-count = 把互不共用方格的数字还缺的雷加起来。如果正好等于计数器的余数，就翻开这些数字挨不到的方格。
rule-safe-or-guess = 猜之前先找安全的方格。如果没有，雷多半在能同时满足几个数字的位置，就翻开因此而安全的方格。
rule-fifty-fifties = 如果只挨着其中一格的方格都是雷，这一对就永远无法分辨。遇到这样的一对就立刻猜。
rule-mixed = 对局中没有人告诉你是什么定式。减去已知的雷，比较相邻的数字，再翻开安全的方格。
rule-sprint = 限时三分钟，答错三次即结束。在每个雷区尽快翻开一个安全的方格。

## 例题，以及定式之外各课的练习题

example = 例题
example-of = 例题：{ $lesson }
the-rule = 要点：{ $rule }
what-a-number-is = 数字表示它周围八个方格中有几颗雷。
only-an-example = 这是例题。按“开始”自己试试。
say-to-start = 按{ $key }开始。
say-to-go-on = 按{ $key }继续。
puzzle-flags-known = 旗是已知的雷。使用提示算作答错。
puzzle-pass-mark = 旗是已知的雷。只有风险比最佳选择高出 10 个百分点才算错。
puzzle-best-cell = 翻开你能找到的最佳方格
puzzle-one-is-safe = 但其实有安全的方格。
puzzle-it-is-a-mine = 那里必定是雷。
puzzle-choose = 哪一对永远无法分辨？
choices-each = 每一对（{ $areas }）里都有一颗雷。点击你选的那一对。
choices-pick-lettered = 请选择带字母的方格。
choices-final = { $area } 永远无法分辨：没有可能显示数字的方格只挨着其中一格。
choices-open = { $area } 可以等：{ $mark } 只挨着其中一格，以后可能显示数字。
puzzle-clear = 用 { $limit } 次点击翻开整个雷区
chording-used = 已用点击：{ $used }/{ $limit }。
chording-counts = 插旗算一次，双击展开也算一次。
chord-flag = { $count ->
        [0] { $number } 的雷都已插旗。
       *[other] { $mark } 必定是雷，{ $number } 不需要更多了。给它插旗。
    }
chord-open = 双击 { $number } 翻开所有 { $mark }：{ $clicks } 次点击翻开 { $cells } 格。
chord-no-gain = 在 { $number } 周围插旗省不了点击，直接翻开 { $mark }。
chording-cleared = 你用了 { $clicks } 次点击。不用双击展开则需要 { $plain } 次。
chording-spent = { $limit } 次点击用完了。用双击展开来节省点击：只在能翻开多个方格的地方插旗。
chording-mine = 那样会踩到雷 { $mark }。只给确定的雷插旗，只翻开安全的方格。

## 一轮的结束，以及冲刺

round-learnt = 这一课你已经掌握了。
round-not-yet = 最近 10 题答对 { $needed } 题才算掌握。
round-mistakes = 每一题都会改天再来，直到你在两天里都解出它。
sprint-right = 答对 { $score }
sprint-wrong = 答错 { $wrong }/{ $most }
sprint-over = 冲刺结束：答对 { $score } 题
sprint-new-best = 这是你的最好成绩。
sprint-best = 你的最好成绩是 { $best }。
sprint-slowest = 最慢的是{ $pattern }：平均 { $time }。
sprint-misses = 查看错题
sprint-miss = 你错过了
sprint-not-safe = 错了：那个方格不一定安全。
sprint-opened = 你翻开了 { $mark }，它不一定安全。
