formats_sources += files(
  'iso-glb.c',
  'iso-gltf.c',
  'iso-mesh.c',
  'iso-mesh-cells.c',
  'iso-mesh-shapes.c',
  'iso-coating.c',
)
formats_includes += include_directories('.')
