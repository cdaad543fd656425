test('cli', executable('test-cli', 'test-cli.c', dependencies: [support_dep, gio]), depends: cli, suite: 'cli',
  kwargs: test_options)
