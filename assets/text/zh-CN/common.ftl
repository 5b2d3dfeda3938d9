# Model-written translation.

decimal-mark = .
ok = 确定
cancel = 取消
close = 关闭
close-dialog = 关闭对话框
menu-game = 游戏
new-game = 新游戏
exit = 退出
leave-question = 要如何处理正在进行的游戏？
leave-quit = 放弃并开始新游戏
leave-keep = 继续游戏
try-again = 重试
exit-anyway = 仍然退出
unwritten-title = 尚未保存
unwritten-game = 正在进行的游戏尚未保存。
unwritten-results = 有 { $count } 局的结果尚未保存。
unwritten-both = 正在进行的游戏和 { $count } 局的结果尚未保存。
unwritten-replays = 结果已保存，但有 { $count } 个录像尚未保存。
unwritten-tries = 已重试 { $count } 次，仍未成功。
unwritten-advice = 请腾出磁盘空间或修复文件夹，然后重试。如果仍然退出，未保存的内容将会丢失。
unwritten-slow = 磁盘较慢，仍在写入。
unwritten-slow-advice = 写完后窗口会自动关闭。如果仍然退出，未保存的内容可能丢失。
cell-name = 第 { $row } 行，第 { $column } 列，{ $state }

no-home = 找不到主文件夹，因此无法保存任何内容。请用 --data-dir 指定一个文件夹。
set-aside = { $file } 已损坏（{ $cause }），已另存为 { $name }。
not-utf8 = { $file } 现已保存为 UTF-8，原文件保留为 { $name }。
damaged-lines = 已跳过 { $file } 中损坏的 { $count } 行，第一处在第 { $first } 行。
newer-data = { $file } 来自更新版本的游戏，将保持原样。
cannot-read = 无法读取 { $file }：{ $cause }
cannot-write = 无法写入 { $file }：{ $cause }
settings-typo = { $file } 中有错误（{ $cause }）。文件保持原样，能读出的设置仍然有效。
bad-setting = 已忽略 { $file } 中的设置“{ $key }”：{ $cause }
no-font = 没有可显示 { $language } 的字体。请安装一种（如 Noto Sans CJK），然后重新启动游戏。
