<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-skylog">
    <comment>Skylog game record</comment>
    <comment xml:lang="pl">Zapis partii Skylog</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.skylog.Skylog"/>
    <glob pattern="*.skylog"/>
    <magic priority="50">
      <match type="string" offset="0:3" value="skylog 1"/>
    </magic>
  </mime-type>
</mime-info>
