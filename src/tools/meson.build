tools_lib = static_library('iso-tools',
  'iso-driver.c',
  'iso-handles.c',
  'iso-option.c',
  'iso-stroke.c',
  'iso-tool-object.c',
  'iso-tool.c',
  'iso-toolbox.c',
  'iso-tools-build.c',
  'iso-tools-decorate.c',
  'iso-tools-paint.c',
  'iso-tools-select.c',
  dependencies: edit_dep,
)

tools_dep = declare_dependency(link_with: tools_lib, include_directories: '.', dependencies: edit_dep)
