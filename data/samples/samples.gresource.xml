<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/isofacet/Isofacet/samples">
    <file compressed="true">castle.json</file>
    <file compressed="true">inn.json</file>
    <file compressed="true">puzzles.json</file>
    <file compressed="true">village.json</file>
  </gresource>
</gresources>
