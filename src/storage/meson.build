storage_lib = static_library('iso-storage',
  'iso-recovery.c',
  'iso-sheet-paths.c',
  'iso-stamp-store.c',
  dependencies: [edit_dep, formats_dep],
)

storage_dep = declare_dependency(link_with: storage_lib, include_directories: '.', dependencies: [edit_dep, formats_dep])
