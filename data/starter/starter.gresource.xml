<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/isofacet/Isofacet/starter">
    <file>starter.json</file>
    <file>materials.png</file>
    <file>people.png</file>
    <file>sprites.png</file>
  </gresource>
</gresources>
