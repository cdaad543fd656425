project('isofacet', 'c',
  version: '0.1.0',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=release'],
)

app_id = 'org.isofacet.Isofacet'
cc = meson.get_compiler('c')
fs = import('fs')
gnome = import('gnome')
i18n = import('i18n')
pkgdatadir = get_option('prefix') / get_option('datadir') / 'isofacet'

add_project_arguments(
  cc.get_supported_arguments(
    '-Wno-unused-parameter', '-Wno-missing-field-initializers', '-Wshadow', '-Wformat=2', '-Wundef', '-Wvla',
    '-Wmissing-prototypes', '-Wstrict-prototypes', '-Wold-style-definition', '-Wwrite-strings',
    '-Wpointer-arith', '-Wduplicated-cond', '-Wlogical-op',
    # Fused multiply-adds would make pictures and recorded walks differ between processors.
    '-ffp-contract=off',
  ),
  '-D_GNU_SOURCE',
  '-DGETTEXT_PACKAGE="isofacet"',
  '-DG_LOG_DOMAIN="Isofacet"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74', '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8', '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2', '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  language: 'c',
)

# What only the two programs need to know about where and as what they are installed.
program_args = [
  '-DISO_APP_ID="@0@"'.format(app_id),
  '-DISO_VERSION="@0@"'.format(meson.project_version()),
  '-DISO_LOCALEDIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
  '-DISO_DATADIR="@0@"'.format(get_option('prefix') / get_option('datadir')),
]

libm = cc.find_library('m', required: false)
glib = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
cairo = dependency('cairo', include_type: 'system')
json_c = dependency('json-c', version: '>= 0.16', include_type: 'system')
pixbuf = dependency('gdk-pixbuf-2.0', include_type: 'system')
libxml = dependency('libxml-2.0', include_type: 'system')
zlib = dependency('zlib', include_type: 'system')
zstd = dependency('libzstd', include_type: 'system')
isal = dependency('libisal', include_type: 'system')
if get_option('gui')
  gtk = dependency('gtk4', version: '>= 4.8', include_type: 'system')
  adwaita = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
endif

# Each layer is a static library. build-aux/check-includes says what each may use, and a test holds them to it.
subdir('data')
subdir('src/model')
subdir('src/edit')
subdir('src/tools')
subdir('src/render')
subdir('src/play')
subdir('src/formats')
subdir('src/sheets')
subdir('src/storage')
subdir('src/cli')
if get_option('gui')
  subdir('ui')
  subdir('src/app')
endif
subdir('po')
if get_option('tests')
  subdir('tests')
endif
