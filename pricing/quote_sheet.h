/* A quote as a table for spreadsheets: a row for each line, and a last one for the total. */
#pragma once

#include "common/text/encoding.h"
#include "pricing/quote.h"

struct quote_sheet_format {
    const char *name; /* also the file's extension */
    const char *content_type;
    enum status (*write)(struct arena *arena, const struct quote *quote, struct bytes *file,
                         struct error *err);
};

/* "csv" or "xlsx"; NULL for any other name. */
const struct quote_sheet_format *quote_sheet_format(const char *name);
