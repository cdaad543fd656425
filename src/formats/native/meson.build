formats_includes += include_directories('.')
formats_sources += files(
  'iso-mask-array.c',
  'iso-native-art.c',
  'iso-native-blocks-read.c',
  'iso-native-blocks-write.c',
  'iso-native-content.c',
  'iso-native-fields.c',
  'iso-native-reader.c',
  'iso-native.c',
)
