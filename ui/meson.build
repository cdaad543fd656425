ui_resources = gnome.compile_resources('ui-resources', 'isofacet.gresource.xml', c_name: 'iso_ui')
