foreach name, sources : {'reference': ['reference.c', 'scenes.c'], 'picture': ['scenes.c'], 'raster': []}
  test('render-' + name,
    executable('test-' + name, 'test-@0@.c'.format(name), sources, dependencies: [support_dep, render_dep]),
    suite: 'render', kwargs: test_options)
endforeach
