/* Writing an XLSX workbook in constant memory, through temporary files that have no name. The same
 * rows always give the same bytes. Text is never taken for a formula or a number. */
#pragma once

#include "common/error.h"
#include "common/formats/cell.h"
#include "common/text/encoding.h"

#define XLSX_CONTENT_TYPE "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

struct xlsx;

/* The arena owns the workbook and its files. */
MUST_CHECK enum status xlsx_new(struct arena *arena, struct xlsx **xlsx, struct error *err);
/* Starts a table on a sheet of its own. `name` has at most 24 characters. What the sheet cannot
 * hold continues on "<name> 2" and so on, under the same headings. Both are borrowed. */
MUST_CHECK enum status xlsx_add_sheet(struct xlsx *xlsx, const char *name,
                                      const char *const *headings, size_t columns,
                                      struct error *err);
/* One cell for each heading of the latest table. */
MUST_CHECK enum status xlsx_add_row(struct xlsx *xlsx, const struct cell *cells, struct error *err);
/* The disk space that ending the workbook will take; after that, the size of the file. */
size_t xlsx_size(const struct xlsx *xlsx);
/* The first call ends the workbook. Each gives the next piece of the file, which is valid until
 * the next call; an empty piece is the end. */
MUST_CHECK enum status xlsx_read(struct xlsx *xlsx, struct bytes *piece, struct error *err);
/* Ends the workbook and gives all of it, in its arena. For small ones. */
MUST_CHECK enum status xlsx_read_all(struct xlsx *xlsx, struct bytes *file, struct error *err);
