icons_resources = gnome.compile_resources('icons-resources', 'icons.gresource.xml', c_name: 'iso_icons')

icons_dir = get_option('datadir') / 'icons' / 'hicolor'
install_data(app_id + '.svg', install_dir: icons_dir / 'scalable' / 'apps')
install_data(app_id + '-symbolic.svg', install_dir: icons_dir / 'symbolic' / 'apps')
