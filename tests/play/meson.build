foreach name : ['gates', 'places', 'world']
  test('play-' + name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [support_dep, play_dep]),
    suite: 'play', kwargs: test_options)
endforeach
