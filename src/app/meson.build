app_sources = files(
  'iso-accessible.c',
  'iso-commands.c',
  'iso-location.c',
  'iso-map-gestures.c',
  'iso-map-view.c',
  'iso-patch-painter.c',
  'iso-workspace.c',
)
app_includes = include_directories('.', 'export', 'files', 'panels', 'play')

subdir('export')
subdir('files')
subdir('panels')
subdir('play')

app_needs = [gtk, adwaita, libm]
foreach layer : ['model', 'edit', 'tools', 'render', 'play', 'formats']
  app_needs += get_variable(layer + '_dep', declare_dependency(include_directories: '..' / layer))
endforeach
app_lib = static_library('app', app_sources,
  c_args: program_args,
  include_directories: app_includes,
  dependencies: app_needs,
)
# Nothing calls into the resources, so the linker must be told to keep them.
app_dep = declare_dependency(
  link_whole: app_lib,
  compile_args: program_args,
  include_directories: app_includes,
  dependencies: app_needs,
)
