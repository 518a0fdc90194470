<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>@ID@</id>
  <name>Minofall</name>
  <summary>Fit falling pieces together and clear lines</summary>
  <summary xml:lang="zh-CN">拼合下落的方块，消除整行</summary>
  <summary xml:lang="zh-TW">堆疊落下的方塊，消除整行</summary>
  <summary xml:lang="ja">落ちてくるブロックをそろえてラインを消そう</summary>
  <summary xml:lang="es">Encaja las piezas que caen y completa líneas</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <developer_name>The Minofall authors</developer_name>
  <description>
    <p>
      Minofall is a falling-block game with modern, retro and classic rules. Play for score,
      race the clock, dig through rubble or take on a bot or a friend, by keyboard, gamepad, mouse or touch.
    </p>
    <p>
      Games are saved as you play, and each has a replay. A coach can go over a game with you
      and let you try your mistakes again. Nothing uses the network.
    </p>
  </description>
  <launchable type="desktop-id">@ID@.desktop</launchable>
  <provides>
    <binary>minofall</binary>
    <mediatype>application/x-minofall-replay</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>touch</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
