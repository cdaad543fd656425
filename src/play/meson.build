play_lib = static_library('iso-play',
  'iso-actions.c',
  'iso-gate-sets.c',
  'iso-ground.c',
  'iso-maze-search.c',
  'iso-maze.c',
  'iso-moves.c',
  'iso-reach.c',
  'iso-route.c',
  'iso-space.c',
  'iso-sweep.c',
  'iso-walker.c',
  'iso-world.c',
  dependencies: [model_dep, gio],
)

play_dep = declare_dependency(link_with: play_lib, include_directories: '.', dependencies: [model_dep, gio])
