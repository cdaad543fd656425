<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/isofacet/Isofacet">
    <file>style.css</file>
  </gresource>
  <gresource prefix="/org/isofacet/Isofacet/ui">
    <file>iso-command-search.ui</file>
    <file>iso-export-dialog.ui</file>
    <file>iso-inspector.ui</file>
    <file>iso-new-dialog.ui</file>
    <file>iso-palette.ui</file>
    <file>iso-pictures-field.ui</file>
    <file>iso-preview.ui</file>
    <file>iso-properties-field.ui</file>
    <file>iso-record-button.ui</file>
    <file>iso-sheet-dialog.ui</file>
    <file>iso-shelf.ui</file>
    <file>iso-sidebar.ui</file>
    <file>iso-window.ui</file>
  </gresource>
</gresources>
