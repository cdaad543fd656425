edit_lib = static_library('iso-edit',
  'iso-cell-sets.c',
  'iso-document.c',
  'iso-layers.c',
  'iso-objects.c',
  'iso-placement.c',
  'iso-records.c',
  'iso-rewrite.c',
  'iso-selection-edit.c',
  'iso-selection.c',
  'iso-skin.c',
  'iso-survey.c',
  dependencies: [model_dep, gio],
)

edit_dep = declare_dependency(link_with: edit_lib, include_directories: '.', dependencies: [model_dep, gio])
