# Model-written translation.
# Why a board or a replay cannot be read. Each follows a colon.

at-line = 第 { $line } 行：{ $cause }
at-column = 第 { $line } 行第 { $column } 列：{ $cause }
file-position = 局面文件不含雷的位置，因此无法游玩
file-too-large = 超过了 { $limit } MiB 的上限
file-too-long = 录像中的事件太多
file-empty = 内容为空
file-unrecognised = 不是已知格式的雷区或录像
file-mvf = 不支持 Minesweeper Clone 的 MVF 录像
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
file-row-length = 这一行的长度是 { $found }，而不是 { $expected }
file-row-count = 共有 { $found } 行，但文件头写的是 { $expected } 行
file-header = 局面应以“宽x高x雷数”开头，如 30x16x99
file-bad-cell = 第 { $row } 行第 { $column } 列的方格无效或重复
