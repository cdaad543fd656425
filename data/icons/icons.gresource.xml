<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/isofacet/Isofacet/icons/scalable">
    <file alias="apps/org.isofacet.Isofacet.svg">org.isofacet.Isofacet.svg</file>
    <file>actions/iso-box-symbolic.svg</file>
    <file>actions/iso-door-symbolic.svg</file>
    <file>actions/iso-drop-walls-symbolic.svg</file>
    <file>actions/iso-erase-symbolic.svg</file>
    <file>actions/iso-fade-above-symbolic.svg</file>
    <file>actions/iso-fill-symbolic.svg</file>
    <file>actions/iso-grid-symbolic.svg</file>
    <file>actions/iso-hide-above-symbolic.svg</file>
    <file>actions/iso-history-symbolic.svg</file>
    <file>actions/iso-layers-symbolic.svg</file>
    <file>actions/iso-line-symbolic.svg</file>
    <file>actions/iso-lower-symbolic.svg</file>
    <file>actions/iso-material-symbolic.svg</file>
    <file>actions/iso-minimap-symbolic.svg</file>
    <file>actions/iso-mirror-x-symbolic.svg</file>
    <file>actions/iso-object-symbolic.svg</file>
    <file>actions/iso-paint-symbolic.svg</file>
    <file>actions/iso-pick-symbolic.svg</file>
    <file>actions/iso-preview-symbolic.svg</file>
    <file>actions/iso-ramp-symbolic.svg</file>
    <file>actions/iso-roof-symbolic.svg</file>
    <file>actions/iso-room-symbolic.svg</file>
    <file>actions/iso-select-symbolic.svg</file>
    <file>actions/iso-sheet-symbolic.svg</file>
    <file>actions/iso-sprite-symbolic.svg</file>
    <file>actions/iso-stamp-symbolic.svg</file>
    <file>actions/iso-style-symbolic.svg</file>
    <file>actions/iso-terrain-symbolic.svg</file>
    <file>actions/iso-tile-symbolic.svg</file>
    <file>actions/iso-turn-left-symbolic.svg</file>
    <file>actions/iso-turn-right-symbolic.svg</file>
    <file>actions/iso-wall-symbolic.svg</file>
  </gresource>
</gresources>
