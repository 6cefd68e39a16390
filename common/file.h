#pragma once

#include "common/error.h"
#include "common/text/encoding.h"

/* Reads a whole file of at most 64 MiB; "-" is standard input. The error names the path. */
MUST_CHECK enum status file_read(struct arena *arena, const char *path, struct bytes *content,
                                 struct error *err);
/* The same, through charset_decode. */
MUST_CHECK enum status file_read_text(struct arena *arena, const char *path, const char **text,
                                      struct error *err);
