<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <!-- The values are those of ISO_SIGHT_PREFERENCES. -->
  <flags id="org.isofacet.Isofacet.Sight">
    <value nick="grid" value="1"/>
    <value nick="axes" value="2"/>
    <value nick="minimap" value="128"/>
    <value nick="sidebar" value="256"/>
  </flags>
  <schema id="org.isofacet.Isofacet" path="/org/isofacet/Isofacet/">
    <key name="window-size" type="(ii)">
      <default>(1280, 800)</default>
      <summary>The size of the last window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the last window was maximized</summary>
    </key>
    <key name="sight" flags="org.isofacet.Isofacet.Sight">
      <default>['grid', 'sidebar']</default>
      <summary>The view's switches</summary>
    </key>
    <key name="dark-style" type="b">
      <default>false</default>
      <summary>Use the dark style whatever the desktop prefers</summary>
    </key>
    <key name="walk-by-cells" type="b">
      <default>false</default>
      <summary>Walk cell by cell in play</summary>
    </key>
    <key name="recent-maps" type="as">
      <default>[]</default>
      <summary>The URIs of the maps that were last opened or saved</summary>
    </key>
  </schema>
</schemalist>
