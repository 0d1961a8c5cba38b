<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>game.concentration.Concentration</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Concentration</name>
  <summary>The card game of pairs</summary>
  <summary xml:lang="de">Das Gedächtnisspiel mit Kartenpaaren</summary>
  <summary xml:lang="es">El juego de cartas de buscar parejas</summary>
  <summary xml:lang="fr">Le jeu de mémoire où l’on cherche les paires</summary>
  <summary xml:lang="ja">トランプの神経衰弱</summary>
  <summary xml:lang="pt">O jogo da memória com cartas</summary>
  <summary xml:lang="zh">翻牌配对的记忆游戏</summary>
  <description>
    <p>
      Turn two cards and keep them if they match: alone, with friends or against CPUs. Make decks
      from your own photos and word lists. It also runs as a museum kiosk and on a tabletop screen.
    </p>
  </description>
  <launchable type="desktop-id">concentration.desktop</launchable>
  <icon type="stock">concentration</icon>
  <categories>
    <category>Game</category>
    <category>CardGame</category>
  </categories>
  <provides>
    <binary>concentration</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
