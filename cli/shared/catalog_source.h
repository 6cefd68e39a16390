/* Where the catalog commands get a document from. */
#pragma once

#include "cli/shared/client.h"

struct catalog_source {
    json_t *document;
    int64_t revision; /* that it is, or that the file was exported from; 0: none */
};

MUST_CHECK enum status catalog_source_latest(struct client *client, struct catalog_source *source,
                                             struct error *err);
MUST_CHECK enum status catalog_source_revision(struct client *client, int64_t revision,
                                               struct catalog_source *source, struct error *err);
MUST_CHECK enum status catalog_source_file(struct arena *arena, const char *path,
                                           struct catalog_source *source, struct error *err);
/* `name` is "default", a revision's number, or a file. NULL is the latest revision. */
MUST_CHECK enum status catalog_source_named(struct client *client, const char *name,
                                            struct catalog_source *source, struct error *err);
/* Turns KEB's configuration into a whole document on top of `base`, and leaves others alone. */
MUST_CHECK enum status catalog_source_complete(struct arena *arena, const json_t *base,
                                               struct catalog_source *source, problem_list *notes,
                                               struct error *err);
