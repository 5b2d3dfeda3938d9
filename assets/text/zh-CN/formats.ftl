# Model-written translation.
# Why a board or a replay cannot be read. Each follows a colon.

at-line = 第 { $line } 行：{ $cause }
at-column = 第 { $line } 行第 { $column } 列：{ $cause }
file-position = 局面文件不含雷的位置，因此无法游玩
file-too-large = 超过了 { $limit } MiB 的上限
file-too-long = 录像中的事件太多
file-empty = 内容为空
file-code = 挑战码已损坏或不完整，请让对方重新发送
file-no-game = 文件里只有雷区，没有对局
file-unrecognised = 这不是雷区或回放；雷区应每排写一行，用 * 表示雷，用 . 表示安全方格
file-unsupported = 不支持 { $format } 文件
file-newer = 这是 { $format } 第 { $found } 版，本游戏最高支持第 { $newest } 版
file-rule = 这一局使用了不支持的规则：{ $rule }
file-truncated = { $format } 文件不完整
file-damaged = { $format } 文件在第 { $number } { $kind ->
        [byte] 字节
        [line] 行
        [row] 排
       *[event] 个事件
    }处损坏：{ $detail }
file-character = 无法识别 { $found }；应为 { $allowed } 之一
file-row-length = 这一行的长度是 { $found }，而不是 { $expected }；请使各行长度相同
file-row-count = 共有 { $found } 行，但文件头写的是 { $expected } 行
file-header = 局面应以“宽x高x雷数”开头，如 30x16x99
file-gap = 这一行与上面各行之间有空行；请删除空行，或在一个文件中只保留一个雷区
file-blank-cell = 安全方格应写作点，不能留空
file-two-symbols = { $first } 和 { $second } 可能含义不同；请把雷都写作 *，把安全方格都写作点
file-wrong-number = 数字是 { $found }，但周围有 { $mines } 个雷；请改正，如果这是局面，请以“宽x高x雷数”开头
file-dot-in-position = 这里的点既可能是空白方格，也可能是未翻开的方格；空白请写 0，未翻开请写 H
file-mine-in-position = 局面中不显示雷；请写 H，如果这是雷区，请删除文件头
file-bad-cell = 第 { $row } 行第 { $column } 列的方格无效或重复
