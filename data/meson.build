subdir('schema')
subdir('starter')
subdir('samples')
if get_option('gui')
  subdir('app')
endif
