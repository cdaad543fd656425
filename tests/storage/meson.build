test('storage', executable('test-storage', 'test-storage.c', dependencies: [support_dep, storage_dep]),
  suite: 'storage', kwargs: test_options)
