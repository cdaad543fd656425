test('sheet-guess', executable('test-sheet-guess', 'test-sheet-guess.c', dependencies: [support_dep, sheets_dep]),
  suite: 'sheets', kwargs: test_options)
