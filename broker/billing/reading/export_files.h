/* The temporary files of exports. Those of one process share a limit. */
#pragma once

#include "common/error.h"
#include "common/text/encoding.h"

struct export_files;

/* The arena owns it, and gives its room back. */
NEVER_NULL struct export_files *export_files_new(struct arena *arena, int64_t most_megabytes);
/* Says how much the export takes now. ST_UNPROCESSABLE when it cannot fit even alone, and
 * ST_THROTTLED when others have the room. */
MUST_CHECK enum status export_files_hold(struct export_files *files, size_t bytes,
                                         struct error *err);

/* Gathers a text, so that its length is known before it is sent. */
MUST_CHECK enum status export_files_write(struct export_files *files, struct bytes piece,
                                          struct error *err);
/* Gives it back after the last write. A piece lasts until the next; an empty one is the end. */
MUST_CHECK enum status export_files_read(struct export_files *files, struct bytes *piece,
                                         struct error *err);
