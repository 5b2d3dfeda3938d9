<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.minesweeper.gomoku</id>
  <name>Gomoku</name>
  <name xml:lang="ru">Гомоку</name>
  <name xml:lang="zh_CN">五子棋</name>
  <summary>Five in a row for two players</summary>
  <summary xml:lang="ru">Пять в ряд для двух игроков</summary>
  <summary xml:lang="zh_CN">双人对弈，五子连珠</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Red and Blue take turns at one computer to place a stone. The first to line up five, across,
      down or diagonally, wins.
    </p>
  </description>
  <launchable type="desktop-id">gomoku.desktop</launchable>
  <provides>
    <binary>gomoku</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
