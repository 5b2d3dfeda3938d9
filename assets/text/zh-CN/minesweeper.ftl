# Model-written translation.

minesweeper = 扫雷

## Menus

restart = 重玩本局
pause = 暂停
beginner = 初级
intermediate = 中级
expert = 高级
menu-custom = 自定义…
no-guessing = 无猜模式
statistics = 统计信息
progress = 进步
menu-import = 导入对局…
daily = 今日雷区
copy-challenge = 复制挑战
options = 选项
appearance = 更改外观
menu-open = 打开…
menu-export = 导出…
copy-board = 复制雷区
paste = 粘贴
menu-learn = 学习
menu-share = 分享
menu-help = 帮助
hint = 提示
show-why = 看看为什么
probabilities = 显示概率
take-back = 撤回这一步
review = 复盘
how-to-play = 玩法
about = 关于

## Values

seconds = { $time } 秒
date = { $year }/{ $month }/{ $day }
level-details = { $width } × { $height }，{ $mines } 颗雷
level-no-guess = { $level }，无猜
level-graded = { $level }，无猜（{ $grade }）
level-forgiving = { $level }，宽容
level-flag-win = { $level }，插旗获胜
loading = 正在加载…

## Around the board

clock = 时间：{ $time }
mines-left = 剩余雷数：{ $count }
mode-practice = 练习
mode-assisted = 已用辅助
mode-rewound = 较早的存档
mode-unknown = 未经核实
mode-elsewhere = 另一个窗口正在玩这个雷区。在这里开始会使两局都变成练习。
same-board = 你正在玩这个雷区。
mode-graded = 无猜模式（{ $grade }）
mode-forgiving = 被迫猜测不会踩雷
mode-unforgiven = 局面太复杂，此处猜测可能踩雷。再点一次即可冒险。
forgiven = 这是被迫猜测，所以是安全的。
forgiven-count = 被宽容的猜测：{ $count }
no-clock = 不计时
mode-flagging = 插旗模式。点下方的旗子可恢复翻开。
switch-tip = 按下后，单击即可插旗。
mode-review = 复盘：第 { $made } 步，共 { $count } 步
mode-why = 游戏失败 · 最后一步之前
mode-other-cells = 其他方格：{ $risk }%
mode-dealing = 正在生成无需猜测的雷区…
saving = 正在保存…
paused = 已暂停
paused-note = 单击雷区以继续。
result-won = 游戏胜利，用时 { $time } 秒
result-lost = 游戏失败，用时 { $time } 秒
tip-flag = 右键单击方格可以插旗标雷。
tip-flag-key = 按 { $key } 可以插旗标雷。
tip-flag-point = 指向地雷再按 { $key } 即可插旗。
tip-flag-touch = 长按方格可以插旗标雷。
tip-chord = 双击数字可翻开它周围的方格。
tip-chord-click = 单击数字可翻开它周围的方格。
tip-chord-key = 在数字上按{ $key }可翻开周围。
tip-chord-touch = 轻点数字可翻开它周围的方格。
tip-restart = 雷的位置不变。打勾处可以安全开局。
tip-hint = 卡住了？按 { $key } 获得提示。
tip-hint-touch = 卡住了？“学习”菜单里有提示。

## For screen readers

minefield = 雷区
mark-focused-cell = 标记当前方格
flag-switch = 插旗模式
tile-covered = 未翻开
tile-flag = 旗子
tile-question = 问号
tile-empty = 空白
tile-mine = 地雷
tile-exploded = 已爆炸的地雷
tile-wrong-flag = 插错的旗子
chance-of-mine = 有雷的概率为 { $risk }%
say-start = 安全起点
say-opened = 翻开了 { $count } 个方格
say-flagged = 已插旗，还剩 { $count } 颗
say-refused = 旗子数与数字不符
say-no-number = 所有数字周围都没有未翻开的方格了
say-above-left = 左上 { $state }
say-above = 上 { $state }
say-above-right = 右上 { $state }
say-left = 左 { $state }
say-right = 右 { $state }
say-below-left = 左下 { $state }
say-below = 下 { $state }
say-below-right = 右下 { $state }

## Choosing a board

first-launch-title = 选择难度
first-launch-question = 想玩哪个难度？
custom = 自定义
custom-title = 自定义难度
width = 宽度
height = 高度
mines = 雷数
range-width = 宽度必须在 { $min } 到 { $max } 之间。
range-height = 高度必须在 { $min } 到 { $max } 之间。
range-mines = 雷数必须在 { $min } 到 { $max } 之间。

## Questions

costs-a-loss = 这将在统计信息中记为一次失败。
costs-nothing = 练习局不计入统计。
costs-the-day = 这会放弃此级别今日雷区的唯一一次机会。
leave-next = 即将开始：{ $name }。
leave-later = 下一局将是：{ $name }。
stop-asking = 不再询问
exit-title = 退出游戏
exit-question = 保存正在进行的游戏吗？
exit-cost = 不保存将在统计信息中记为一次失败。
exit-cost-day = 如果不保存，今日雷区的唯一一次机会就会作废。
exit-save = 保存
exit-discard = 不保存
continue-title = 已保存的游戏
continue-question = 继续已保存的游戏吗？
continue-details = { $level }，已用时 { $time }
continue-cost = 开始新游戏会将这一局记为失败。
continue-cost-day = 开始新游戏会放弃那天雷区的唯一一次机会。
show-mines-title = 打开雷区
show-mines-question = 要打开这个雷区吗？
show-mines-daily = 这会泄露你还没有完成的今日雷区。之后它只能算作练习，不能为你赢得这一天。
show-mines-game = 这会泄露你还没有完成的一局的地雷，那一局之后只能算作练习。
show-mines = 作为练习打开
continue = 继续
first-hint-question = 要在本局中使用辅助吗？
first-hint-cost = 用过提示或概率的一局仍会计入胜负，但不计最佳时间。
first-hint-cost-challenge = 用了提示或概率，你仍然可以通关并赢得这一天，但用时不能与朋友比较。
first-hint-accept = 显示
no-fair-board = 没有找到无需猜测的雷区。
no-fair-ordinary = 玩普通雷区
no-fair-ordinary-note = 可能需要猜测。
no-fair-fewer = 减少雷数
no-graded-board = 没有找到这个难度的雷区。
no-graded-any = 改为任意难度

## Options

options-controls = 操作
options-rules = 规则
options-rule = 推理不下去时
rule-guess = 靠猜
rule-guess-note = 与 Windows 7 一样，有时要靠运气。
rule-forgive = 宽容被迫的猜测
rule-forgive-note = 没有确定安全的方格时，猜测不会踩雷。
rule-no-guess-note = 每局都能只靠推理完成。
grade-any = 任意
grade-any-note = 推理难度不限。
grade-easy = 简单
grade-easy-note = 每步只需看一个数字。
grade-medium = 中等
grade-medium-note = 需要比较两个数字，但不会更多。
grade-hard = 困难
grade-hard-note = 至少有一步要用到三个或更多数字。
options-language = 语言
animations = 显示动画
sounds = 播放声音
volume = 音量
tips = 显示小技巧
question-marks = 允许使用问号
always-continue = 总是继续已保存的游戏
always-save = 退出时总是保存游戏
controls-windows = Windows 7
controls-speed = 竞速
controls-trackpad = 触控板
controls-speed-note = 没有动画、结束对话框和提问
controls-trackpad-note = 单击数字即可翻开周围，按键作用于指针所在处
end-dialogs = 游戏结束时显示结果
confirm-new-game = 放弃游戏前先询问
confirm-hint = 每局首次提示前询问
clock-hundredths = 计时显示到百分之一秒
single-click-chord = 单击数字即可翻开周围
keys-follow-pointer = 按键作用于指针下的方格
flag-win = 标出所有地雷也算获胜
language-system = 跟随系统
keys-open = 更改按键…
keys-title = 按键
keys-press = 请按一个键…
keys-note = 先选择一个按钮，再按下新的按键。
keys-reserved = { $key } 键另有用途。
keys-defaults = 恢复默认
key-up = 上移
key-down = 下移
key-left = 左移
key-right = 右移
key-reveal = 翻开方格或其周围
key-mark = 标记
key-next-number = 下一个未完成的数字
key-describe = 朗读周围方格
keycap-space = 空格键
keycap-up = 上方向键
keycap-down = 下方向键
keycap-left = 左方向键
keycap-right = 右方向键

## Appearance

appearance-style = 游戏样式
appearance-theme = 主题
appearance-random = 每局随机选择
style-mines = 扫雷
style-flowers = 花园
theme-blue = 蓝色
theme-green = 绿色
theme-dark = 深色
theme-high-contrast = 高对比度
theme-classic = 经典
work-failed = 计算时出现故障，没有得到结果。你可以继续游戏。
unknown-name = 已忽略设置“{ $setting }”：{ $setting ->
        [theme] 没有名为“{ $name }”的主题。请在“更改外观”中选择。
        [language] 没有“{ $name }”这种语言。请在“选项”中选择。
       *[keys] 不能使用“{ $name }”键。请在“选项”中选择。
    }
bad-theme = 未能加载主题 { $file }：{ $cause }

## Statistics and history

levels = 难度
best-times = 最佳时间
no-best-times = 暂无
games-played = 已玩局数：
games-won = 获胜局数：
win-percentage = 胜率：
winning-streak = 最长连胜：
losing-streak = 最长连败：
current-streak = 当前连续胜负：
reset = 重置
reset-title = 重置统计信息
reset-question = 重置“{ $level }”的统计信息吗？
reset-note = 它的局数和最佳时间将被清除，其他难度和导入的对局不受影响。
history-empty = 结束的游戏会显示在这里。
history-date = 日期
history-result = 结果
history-time = 时间
history-speed = 3BV/s
history-bbbv = 3BV
history-efficiency = 效率
history-no-flag = NF
board = 雷区
boards-daily = 每日雷区：{ $level }
history-won = 胜利
history-lost = 失败
history-left = 放弃
history-daily = 每日
history-imported = 导入
show-imported = 显示导入的对局
remove-imported = 移除…
remove-title = 移除导入的对局
remove-note = 原来的文件和你在这里玩的对局都保持不变。
remove-one = { $date } 的对局（{ $time }）
remove-all = 全部导入的对局（{ $count }）
remove = 移除
card-best = 最佳时间
card-speed = 最快速度（3BV/s）
card-average = { $count ->
        [0] 平均用时
        [1] 上一场胜局
       *[other] 最近 { $count } 胜的平均
    }
card-rate = { $count ->
        [0] 胜率
       *[other] 最近 { $count } 局的胜率
    }
card-today = 今天 { $whole } 局胜 { $part } 局
card-furthest = 最远
card-cleared = 翻开 { $share }
card-no-games = 还没有对局
card-lately = { $count ->
        [0] 最近的对局
       *[other] 最近 { $count } 局
    }
card-mistakes = 每局失误
card-luck = 输给运气
card-of-the-last = 最近 { $whole } 局中 { $part } 局
card-rest = { $count ->
        [0] 没有输给失误
       *[other] { $count } 局输给失误
    }
trend-up = 高于之前的 { $before }
trend-down = 低于之前的 { $before }
trend-as-before = 与之前相同
trend-faster = 比之前十胜快 { $change }
trend-slower = 比之前十胜慢 { $change }
trend-level = 与之前十胜持平
trend-none = 20 胜后显示趋势
plot = 对局图：{ $count }
plot-empty = 每场胜局都会在这里显示为一个点，练习、挑战和用过提示的对局除外。
plot-win = 胜
plot-luck = 输给运气
plot-mistake = 输给失误
plot-cleared = 翻开比例
plot-no-games = 每一局无论输赢都会是这里的一个点。练习不计在内。
plot-average = 平均
plot-record = 纪录
how-you-lose = { $count ->
        [0] 失败原因
       *[other] 失败原因（最近 { $count } 局）
    }
losses-none = 这里会按原因统计你的失败，并指出你最常漏看的定式。
cause-needless = 漏看安全方格
cause-certain = 翻开必定的雷
missed-most = 最常漏看：{ $pattern }
daily-streak = 今日雷区连胜：{ $count } 天
days-in-a-row = 今日雷区连胜：
games = 对局
games-wins = 胜局
games-losses = 败局
games-no-flags = 无旗（NF）
games-all = 全部
games-none = 还没有这类对局。选择“全部”可查看其他对局。
sort-by = 排序：{ $column }
replay-gone = 那一局的录像已不再保留。

## The end of a game

game-won = 游戏胜利
game-lost = 游戏失败
congratulations = 恭喜，你赢了！
cleared = 你扫完了这局。
new-record = 这是此难度的新纪录。
best-here = 这是你在这里的最好成绩，但导入的对局中有更快的。
first-win = 这是你在此难度的第一次胜利。
first-win-under-rule = 这是你在此难度、此规则下的第一次胜利。
time = 时间：
best-time = 最佳时间：
time-on-date = { $time }（{ $date }）
note-assisted = 用过辅助的一局不计最佳时间。
note-rewound = 存档缺少这局的最后几步，因此不能创造最佳时间。
note-practice = 练习局不计入统计。
play-again = 再玩一局
line-won = { $time }获胜
line-lost = 失败：{ $verdict }
line-best-here = 你在这里的最好成绩
line-rank = { $place ->
        [1] 新纪录！
       *[other] 历史第 { $place }
    }
line-efficiency = 效率 { $efficiency }
line-estimate = 预计 { $time }
line-why = 按 { $key } 查看原因

## Review

review-play = 播放
review-pause = 暂停播放
review-back = 上一步
review-forward = 下一步
review-slower = 减速
review-faster = 加速
review-timeline = 时间轴
review-next-mark = 下一个标记
review-play-on = 从这里接着玩
review-paused = 你在这里停了 { $time }。
review-paused-before = 你在这里停了 { $time }。下一步靠的是{ $pattern }。
legend-mistake = 失误
legend-forced = 被迫猜测
legend-pause = 长时间停顿
more-figures = 更多数据
fewer-figures = 收起指标
seconds-and-clicks = 时间与点击
where-seconds-went = 时间花在哪里
where-clicks-went = 点击花在哪里
part-ordinary = 普通操作
part-jumps = 远距离移动
part-patterns = 定式
part-guesses = 猜测
part-pauses = 停顿
habit-never-chorded = { $savings ->
        [0] 你插了 { $flags } 面旗，却从未双击展开。
       *[other] 你插了 { $flags } 面旗，却从未双击展开。双击展开本可省下 { $savings } 次点击。
    }
habit-unused-flags = 你的 { $flags } 面旗中，有 { $unused } 面没有用于双击展开。
habit-missed-chords = 多用双击展开本可省下 { $savings } 次点击。
habit-idle-clicks = 有 { $count } 次点击没有任何作用。
habit-jumps = 在棋盘上来回移动花了 { $time }。
habit-patterns = 定式花了 { $time }，最慢的是{ $pattern }。
habit-guesses = 考虑猜哪里花了 { $time }。
habit-pauses = 简单操作前的停顿花了 { $time }。
habit-mistakes = 你冒了 { $count } 次本可避免的风险。
habit-of-wins = 最近 { $count } 场胜局平均来看：{ $habit }
exhibit-shading = 橙色越深，你在那里花的时间越长。
exhibit-pace = 你平常每步用时 { $pace }。
exhibit-parts = 此外，远距离移动花了 { $jumps }，定式 { $patterns }，猜测 { $guesses }，停顿 { $pauses }。
exhibit-jump = 最慢的一次远距离移动是从 { $from } 到 { $to }，用了 { $time }。
exhibit-stay-near = 有些移动是必需的。沿着边缘一处接一处地推进，可以减少移动。
exhibit-unused-flags = 你在圆点 { $mark } 处插的 { $count } 面旗没有用于双击展开。
exhibit-flag-less = 获胜不需要插旗，只在要双击展开的地方插旗即可。
exhibit-idle-clicks = 圆点 { $mark } 处的 { $count } 次点击没有任何作用。
exhibit-idle-kinds = 它们点在已翻开的方格或旗上，或是没有翻开任何方格的双击展开。
exhibit-chord = { $count ->
        [0] 在 { $number } 上双击展开，就能翻开所有 { $safe }。
       *[other] 在 { $mines } 插旗，再在 { $number } 上双击展开，就能翻开所有 { $safe }。
    }
exhibit-saving = 只需 { $clicks } 次点击，而你在那里连插旗共用了 { $taken } 次。
named-value = { $name }：{ $value }
part-of = { $part }/{ $whole }
speed-value = 3BV/s { $speed }
figure-mistakes = 失误
figure-forced = 被迫猜测
figure-bbbv-so-far = 到目前的 3BV
figure-bbbv-note = 雷区的工作量：不插旗时完成它所需的最少点击数。
figure-speed = 速度（3BV/s）
figure-speed-note = 每秒完成多少次必要的点击。
figure-clicks = 点击
figure-clicks-note = 依次为翻开方格、插旗和翻开数字周围的次数。
figure-efficiency = 效率
figure-efficiency-note = 必要点击数与实际点击数之比。善用旗子可以超过 100%。
figure-useful = 有效点击
figure-useful-note = 翻开了方格或标出了地雷的点击。
figure-throughput = 有效点击收益
figure-throughput-note = 每次有效点击完成的 3BV。
figure-zini = ZiNi
figure-zini-note = 插旗时完成雷区大约所需的最少点击数。
figure-estimate = 预估时间
figure-estimate-note = 按这个速度完成整个雷区所需的时间。
figure-openings = 空
figure-openings-note = 一次点击即可翻开的空白区域。
figure-islands = 岛
figure-islands-note = 不与任何空白区域相邻的数字群。

## Files

files-of-games = 雷区和录像
files-all = 所有文件
no-file-chooser = 无法打开文件选择器。请安装 zenity 或桌面门户；要打开文件，也可以把它拖到这里。
board-copied = 雷区已复制为文本。
cannot-paste = 剪贴板里没有挑战或雷区：{ $cause }
export-title = 导出
copy-board-note = 只有雷的位置，以文本复制到剪贴板。
export-replay = 录像 (.{ $extension })
export-board = 雷区 (.{ $extension })
export-note = { $extension ->
        [ron] 完整内容，供本游戏使用。
        [evf] 供元扫雷 (Metasweeper) 使用。
        [rawvf] 许多播放器都能读取的纯文本。
        [txt] 只有雷的位置，文本格式。
        [mbf] 只有雷的位置，供其他程序使用。
        [challenge] 发给朋友的挑战码，含起点和你的用时。
       *[other] { "" }
    }
exported = 已导出。
export-too-long = 这一局对该格式来说太长了。请导出为 .ron。
export-changes-result = 该格式会改变这一局的结果。请导出为 .ron。

## Help

help-open-title = 翻开所有没有雷的方格
help-open = 单击方格即可翻开。数字表示它周围八个方格中有几颗雷。第一步总是安全的；之后翻到雷，游戏就失败了。
help-flag-title = 给找到的雷插旗
help-flag = 右键单击方格即可插旗。如果一个 1 周围只有一个未翻开的方格，那里一定是雷。计数器显示还没插旗的雷数。
help-chord-title = 翻开数字周围的方格
help-chord = 数字周围的旗子插齐后，在它上面同时按左右键，即可翻开其余相邻方格。双击、中键或 Shift+单击效果相同。
help-chord-click = 数字周围的旗子插齐后，单击它即可翻开其余相邻方格。
help-touch-title = 使用触摸屏或单键
help-touch = 用手指时，轻点翻开，长按插旗。只有一个按键时，按计数器旁的地雷图标，之后单击就是插旗，再按一次即可恢复。
help-keys-title = 使用键盘
help-keys = 方向键移动，{ $reveal } 翻开，{ $mark } 插旗。{ $hint } 讲解下一步，{ $pause } 暂停。
help-zoom = 按住 { $key } 滚动滚轮或按加号、减号可缩放，{ $key }+0 显示整个雷区。
about-version = 版本 { $version }
about-licence = 依 MIT 许可证发布的自由软件。所用的 Noto Sans 字体遵循 SIL 开放字体许可证。

## 挑战与导入

challenge = 挑战
daily-of = 今日雷区：{ $level }，{ $date }
time-to-beat = 目标时间：{ $time }
first-try-won = 你用了 { $time }
first-try-lost = 你已试过
challenge-start = 点击任意处开始
challenge-beat = 扫雷（{ $level }）：你能快过 { $time }吗？把这段粘贴到游戏里：
challenge-try = 扫雷（{ $level }）：你能扫完这局吗？把这段粘贴到游戏里：
challenge-reply = 扫雷（{ $level }）：我用了 { $time }，你用了 { $theirs }。
challenge-reply-lost = 扫雷（{ $level }）：我踩雷了，你的 { $theirs }仍然领先。
challenge-copied = 已复制，发给朋友吧。
challenge-faster = 你比朋友的 { $time }快 { $gap }。
challenge-faster-unfair = 比朋友的 { $time } 快 { $gap }，但只有不借助帮助的第一次尝试才能赢过朋友。
challenge-slower = 朋友的 { $time }比你快 { $gap }。
challenge-level = 你们都用了 { $time }。
note-challenge = 这局不计入统计。
import-title = 导入对局
import-note = Arbiter、Viennasweeper、Metasweeper 和本游戏的录像会按各自的日期进入“进步”，但不计入统计。
import-folder = 选择文件夹
import-folder-note = 也会搜索其中的子文件夹。
import-files = 选择文件
import-running = 正在读取第 { $part } 个文件，共 { $whole } 个…
import-done = 完成，已导入 { $count } 局。
import-stopped = 导入已停止。再次导入即可补上其余对局。
import-new = 已导入：
import-duplicates = 已存在：
import-corrected = 其中已更正：
import-skipped = 已跳过：
import-undo = 撤销这次导入
import-in-progress = 这是尚未结束的存档
