<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-minesweeper-board">
    <comment>Minesweeper board</comment>
    <comment xml:lang="ru">Поле «Сапёра»</comment>
    <comment xml:lang="zh_CN">扫雷棋盘</comment>
    <icon name="minesweeper"/>
    <glob pattern="*.mbf"/>
    <glob pattern="*.abf"/>
    <glob pattern="*.challenge"/>
  </mime-type>
  <!-- Named, but left to text editors: a position has no mines, so the window cannot play it. -->
  <mime-type type="text/x-minesweeper-position">
    <comment>Minesweeper position</comment>
    <comment xml:lang="ru">Позиция «Сапёра»</comment>
    <comment xml:lang="zh_CN">扫雷局面</comment>
    <sub-class-of type="text/plain"/>
    <icon name="minesweeper"/>
    <glob pattern="*.mine"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-replay">
    <comment>Minesweeper replay</comment>
    <comment xml:lang="ru">Запись партии «Сапёра»</comment>
    <comment xml:lang="zh_CN">扫雷录像</comment>
    <icon name="minesweeper"/>
    <!-- The shared database lists .avf, at weight 50, as a rare spelling of .avi. -->
    <glob pattern="*.avf" weight="60"/>
    <glob pattern="*.evf"/>
    <glob pattern="*.rmv"/>
  </mime-type>
  <mime-type type="text/x-minesweeper-replay">
    <comment>Minesweeper replay as text</comment>
    <comment xml:lang="ru">Текстовая запись партии «Сапёра»</comment>
    <comment xml:lang="zh_CN">扫雷文本录像</comment>
    <sub-class-of type="text/plain"/>
    <icon name="minesweeper"/>
    <glob pattern="*.rawvf"/>
    <!-- Other programs use .ron too, so the game's own replays are known by how they begin. -->
    <magic>
      <match type="string" offset="0" value="(\n\tversion: ">
        <match type="string" offset="13:16" value=",\n\treplay: ("/>
      </match>
    </magic>
  </mime-type>
</mime-info>
