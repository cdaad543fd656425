i18n.gettext('isofacet', preset: 'glib', args: ['--add-comments=Translators', '--no-location', '--sort-output'])
