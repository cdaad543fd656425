formats_includes += include_directories('.')
formats_sources += files(
  'iso-mask-array.c',
  'iso-native-blocks-read.c',
  'iso-native-blocks-write.c',
  'iso-native-fields-read.c',
  'iso-native-fields-write.c',
  'iso-native-reader.c',
  'iso-native-records.c',
  'iso-native.c',
)
