/* Reading an XLSX workbook's sheets as CSV. Debian 12 has no C library for the format itself, so
 * libzip unpacks it and Expat parses it. */
#pragma once

#include "common/error.h"
#include "common/text/encoding.h"

struct workbook_sheet {
    const char *name;
    const char *csv; /* as charset_decode gives it, with row N on line N; empty if it is hidden */
};

typedef LIST(struct workbook_sheet) workbook_sheet_list;

bool workbook_is_zip(struct bytes content);
/* A cell gives its stored value, whatever its format shows. ST_INVALID for another zip archive,
 * and for a workbook that is damaged or over the limits. */
MUST_CHECK enum status workbook_read(struct arena *arena, struct bytes content,
                                     workbook_sheet_list *sheets, struct error *err);
