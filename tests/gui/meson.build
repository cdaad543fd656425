desk_dep = declare_dependency(
  sources: files('desk.c', 'screen.c'),
  include_directories: '.',
  dependencies: [app_dep, support_dep, dependency('x11', include_type: 'system'), dependency('xtst', include_type: 'system'),
    dependency('xdamage', include_type: 'system')],
)

foreach name : ['editing', 'export', 'files', 'forms', 'keys', 'logout', 'marks', 'outside', 'showing', 'monkey']
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: desk_dep)
  test('gui-' + name, program, depends: editor, suite: 'gui', kwargs: test_options)
  if name == 'showing'
    test('gui-hidpi', program, args: ['-p', '/showing/the-preview'], suite: 'gui',
      kwargs: test_options + {'env': test_env + {'GDK_SCALE': '2'}})
  endif
endforeach
