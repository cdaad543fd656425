sheets_lib = static_library('iso-sheets',
  'iso-sheet-art.c',
  'iso-sheet-cells.c',
  'iso-sheet-guess.c',
  'iso-sheet-outlines.c',
  dependencies: formats_dep,
)

sheets_dep = declare_dependency(link_with: sheets_lib, include_directories: '.', dependencies: formats_dep)
