foreach name : ['document', 'operations', 'selection', 'records', 'user-data']
  test('edit-' + name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [support_dep, edit_dep]),
    suite: 'edit', kwargs: test_options)
endforeach
