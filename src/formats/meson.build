formats_sources = files(
  'iso-export-job.c',
  'iso-export-plan.c',
  'iso-file-version.c',
  'iso-format.c',
  'iso-image-loader.c',
  'iso-job.c',
  'iso-output.c',
  'iso-path.c',
  'iso-source.c',
  'iso-staged-file.c',
  'iso-starter.c',
  'iso-tiff-alpha.c',
  'json/iso-json-check.c',
  'json/iso-json-cursor.c',
  'json/iso-json-parse.c',
  'json/iso-properties.c',
  'png/iso-png-format.c',
  'png/iso-png-palette.c',
  'png/iso-png-strip.c',
  'png/iso-png.c',
)
formats_includes = [include_directories('.', 'json', 'png')]

subdir('native')
subdir('tiled')
subdir('gltf')
subdir('vox')

formats_needs = [model_dep, render_dep, gio, json_c]
formats_lib = static_library('iso-formats', formats_sources,
  include_directories: formats_includes,
  dependencies: [formats_needs, pixbuf, libxml, zlib, zstd, isal],
)
# Nothing calls into the starter art, so the linker must be told to keep it.
formats_dep = declare_dependency(
  link_with: formats_lib,
  link_whole: static_library('iso-starter', starter_resources, dependencies: gio),
  include_directories: formats_includes,
  dependencies: formats_needs,
)
