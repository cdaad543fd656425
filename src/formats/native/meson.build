formats_includes += include_directories('.')
formats_sources += files(
  'iso-mask-array.c',
  'iso-native-art.c',
  'iso-native-blocks.c',
  'iso-native-content.c',
  'iso-native-fields.c',
  'iso-native-reader.c',
  'iso-native.c',
)
