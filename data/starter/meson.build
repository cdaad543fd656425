# build-aux/art generates the map and its sheets.
starter_resources = gnome.compile_resources('starter-resources', 'starter.gresource.xml', c_name: 'iso_starter')

# The installed samples name these sheets.
install_data('materials.png', 'people.png', 'sprites.png', install_dir: pkgdatadir / 'starter')
