/* Saves an answer of any size as it arrives, with a progress line on a terminal. */
#pragma once

#include "cli/shared/client.h"

/* `file` NULL or "-" is standard output. A file gets its name only once it is whole, so a download
 * that fails leaves an earlier file as it was. A whole text ends with a newline. */
MUST_CHECK enum status download(struct client *client, const char *path, const char *file,
                                bool is_text, struct error *err);
