rig_dep = declare_dependency(sources: files('rig.c'), include_directories: '.', dependencies: [support_dep, tools_dep])

foreach name : ['driver', 'excuses', 'tools']
  test('tools-' + name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: rig_dep),
    suite: 'tools', kwargs: test_options)
endforeach
