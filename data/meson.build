subdir('schema')
subdir('starter')
subdir('samples')
if get_option('gui')
  subdir('icons')
  subdir('app')
  subdir('desktop')
endif
