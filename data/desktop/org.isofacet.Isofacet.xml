<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-isofacet+json">
    <comment>Isofacet map</comment>
    <comment xml:lang="de">Isofacet-Karte</comment>
    <comment xml:lang="es">Mapa de Isofacet</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.isofacet.Isofacet"/>
    <!-- Maps share their extension with other JSON, so it is the content that tells them apart. -->
    <glob pattern="*.json" weight="10"/>
    <!-- The inner matches leave out other JSON that names the format, such as the output of "isofacet-cli info". -->
    <magic priority="80">
      <match type="string" offset="0:4000" value='"format": "isofacet"'>
        <match type="string" offset="0:4000" value='"version"'/>
        <match type="string" offset="0:4000" value='"blocks"'/>
      </match>
      <match type="string" offset="0:4000" value='"format":"isofacet"'>
        <match type="string" offset="0:4000" value='"version"'/>
        <match type="string" offset="0:4000" value='"blocks"'/>
      </match>
      <match type="string" offset="0:4000" value='"format" : "isofacet"'>
        <match type="string" offset="0:4000" value='"version"'/>
        <match type="string" offset="0:4000" value='"blocks"'/>
      </match>
    </magic>
  </mime-type>
</mime-info>
