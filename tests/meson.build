test_env = {
  'G_TEST_SRCDIR': meson.project_source_root(),
  'G_TEST_BUILDDIR': meson.project_build_root(),
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'GIO_USE_VFS': 'local',
  'LC_ALL': 'C.UTF-8',
}
test_options = {'env': test_env, 'protocol': 'tap', 'timeout': 600}

subdir('support')
subdir('model')
subdir('edit')
subdir('tools')
subdir('render')
subdir('play')
subdir('formats')
subdir('sheets')
subdir('storage')
subdir('fuzz')
subdir('cli')
subdir('released')
if get_option('gui')
  subdir('gui')
endif
subdir('bench')
subdir('project')
