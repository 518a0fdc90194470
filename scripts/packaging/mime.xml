<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-minofall-replay">
    <comment>Minofall replay</comment>
    <comment xml:lang="zh_CN">Minofall 回放</comment>
    <comment xml:lang="zh_TW">Minofall 重播</comment>
    <comment xml:lang="ja">Minofall リプレイ</comment>
    <comment xml:lang="es">Repetición de Minofall</comment>
    <icon name="@ID@"/>
    <glob pattern="*.minofall"/>
    <magic>
      <match type="string" offset="0" value="MINOFALL"/>
    </magic>
  </mime-type>
</mime-info>
