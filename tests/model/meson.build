foreach name : ['cells', 'draft', 'faces', 'survey', 'tiles', 'transfer']
  test('model-' + name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep),
    suite: 'model', kwargs: test_options)
endforeach
