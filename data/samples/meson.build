# build-aux/art generates these. The editor opens its built-in copies, so that saving one takes its art along.
samples_resources = gnome.compile_resources('samples-resources', 'samples.gresource.xml', c_name: 'iso_samples')
install_data('castle.json', 'inn.json', 'puzzles.json', 'village.json', install_dir: pkgdatadir / 'samples')
