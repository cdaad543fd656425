install_data('isofacet.schema.json', install_dir: pkgdatadir)
