/* Writing CSV (RFC 4180) that is safe to open in a spreadsheet. */
#pragma once

#include "common/formats/cell.h"

/* Each writes one row. Text that a spreadsheet would run as a formula gets an apostrophe in
 * front. */
void csv_write_headings(struct builder *out, const char *const *headings, size_t count);
void csv_write_cells(struct builder *out, const struct cell *cells, size_t count);
