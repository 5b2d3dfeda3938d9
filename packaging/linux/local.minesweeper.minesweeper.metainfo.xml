<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.minesweeper.minesweeper</id>
  <name>Minesweeper</name>
  <name xml:lang="ru">Сапёр</name>
  <name xml:lang="zh_CN">扫雷</name>
  <summary>Clear the board without setting off a mine</summary>
  <summary xml:lang="ru">Откройте всё поле, не задев ни одной мины</summary>
  <summary xml:lang="zh_CN">避开地雷，翻开所有方块</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Minesweeper as Windows 7 played it. Each number tells how many mines touch its cell: work out
      where they are, and open all the rest against the clock.
    </p>
    <ul>
      <li>Boards that can be finished without guessing</li>
      <li>Hints that give their reason, and each cell's exact chance of a mine</li>
      <li>A review of every game, and of replays from other programs</li>
      <li>Play by mouse, trackpad, keyboard or screen reader</li>
    </ul>
  </description>
  <launchable type="desktop-id">minesweeper.desktop</launchable>
  <provides>
    <binary>minesweeper</binary>
    <binary>minesweeper-cli</binary>
    <mediatype>application/x-minesweeper-board</mediatype>
    <mediatype>application/x-minesweeper-replay</mediatype>
    <mediatype>text/x-minesweeper-replay</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
