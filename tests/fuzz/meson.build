exercise_deps = [formats_dep, play_dep]

test('fuzz-seeds', executable('test-seeds', 'test-seeds.c', 'exercise.c', dependencies: exercise_deps),
  suite: 'formats', kwargs: test_options)

# Compiled always, so that the compiler and the linter check it.
entry = static_library('fuzz-entry', 'fuzz-readers.c', dependencies: glib)
if get_option('fuzzer')
  executable('fuzz-readers', 'exercise.c', link_whole: entry, link_args: '-fsanitize=fuzzer', dependencies: exercise_deps)
endif
