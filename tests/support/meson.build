support_lib = static_library('iso-test-support',
  'iso-test.c',
  'iso-test-files.c',
  'iso-test-generate.c',
  dependencies: [model_dep, cairo],
)

support_dep = declare_dependency(link_with: support_lib, include_directories: '.', dependencies: model_dep)
