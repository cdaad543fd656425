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
    <magic priority="80">
      <match type="string" offset="0:64" value="&quot;format&quot;: &quot;isofacet&quot;"/>
    </magic>
  </mime-type>
</mime-info>
