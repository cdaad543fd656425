test('released', executable('test-released', 'test-released.c', dependencies: [support_dep, json_c, pixbuf]),
  depends: cli, suite: 'cli', kwargs: test_options)
