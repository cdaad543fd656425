foreach name : ['native', 'saving', 'images', 'pictures', 'tiled', 'tiled-export', 'tiled-missing', 'gltf', 'vox']
  test('formats-' + name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [support_dep, formats_dep, pixbuf]),
    suite: 'formats', kwargs: test_options)
endforeach
