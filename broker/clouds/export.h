/* Reads what a cloud's own tools print about quota and availability, or a plain table of limits.
 * docs/imports.md lists the formats. Whatever a file does not mention is unknown, never zero.
 * The result lives in the arena and borrows from the catalog. Its names are the catalog's, and its
 * lists are sorted and free of repeats, so the order and letter case of a file do not matter. */
#pragma once

#include "broker/clouds/cloud_export.h"

/* Recognises the format from the content. ST_INVALID names the cause and the line or record: for
 * an unknown format, a page of a longer listing, a bad number, rows that disagree, several cloud
 * accounts in one export, and a file that holds nothing the catalog knows. */
MUST_CHECK enum status export_read(struct arena *arena, const struct catalog *catalog,
                                   struct bytes content, struct cloud_export *export,
                                   struct error *err);
