test('project', executable('test-project', 'test-project.c', dependencies: [support_dep, formats_dep]),
  depends: cli, suite: 'project', kwargs: test_options)
