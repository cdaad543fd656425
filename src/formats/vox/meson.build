formats_sources += files('iso-vox.c', 'iso-vox-import.c', 'iso-vox-palette.c', 'iso-vox-scene.c', 'iso-vox-export.c')
formats_includes += include_directories('.')
