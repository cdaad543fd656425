test('project', executable('test-project', 'test-project.c', dependencies: [support_dep, formats_dep]),
  depends: cli, suite: 'project', kwargs: test_options)
test('schema', executable('test-schema', 'test-schema.c', dependencies: support_dep), suite: 'model', kwargs: test_options)
test('includes', executable('test-includes', 'test-includes.c', dependencies: support_dep), suite: 'project', kwargs: test_options)
