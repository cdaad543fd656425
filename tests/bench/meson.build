bench_dep = declare_dependency(sources: 'bench.c', dependencies: [support_dep, formats_dep])
samples = files('../../data/samples/village.json', '../../data/samples/castle.json')
bench_options = {'timeout': 0, 'verbose': true, 'env': {'LC_ALL': 'C.UTF-8', 'MALLOC_PERTURB_': '0'}}

benchmark('files', executable('bench-files', 'bench-files.c', dependencies: bench_dep), args: [cli, samples], kwargs: bench_options)
benchmark('tiled-growth', executable('bench-tiled-growth', 'bench-tiled-growth.c', dependencies: bench_dep), kwargs: bench_options)
benchmark('editing', executable('bench-editing', 'bench-editing.c', dependencies: [bench_dep, rig_dep]), kwargs: bench_options)
benchmark('drawing', executable('bench-drawing', 'bench-drawing.c', dependencies: [bench_dep, play_dep]), kwargs: bench_options)
benchmark('growth', executable('bench-growth', 'bench-growth.c', dependencies: [bench_dep, play_dep]), args: cli, kwargs: bench_options)
if get_option('gui')
  benchmark('window', executable('bench-window', 'bench-window.c', dependencies: [bench_dep, desk_dep]), args: editor, kwargs: bench_options)
  benchmark('stalls', executable('bench-stalls', 'bench-stalls.c', dependencies: [bench_dep, desk_dep]), kwargs: bench_options)
endif
