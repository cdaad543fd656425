app_sources += files('iso-export.c', 'iso-export-dialog.c', 'iso-export-job.c', 'iso-export-plan.c')
