/* The fields of a usage record, which are the same in JSON, CSV, XLSX and CloudEvents. */
#pragma once

#include "common/formats/cell.h"
#include "pricing/usage_record.h"

#define USAGE_FIELD_COUNT 29

extern const char *const usage_field_names[];

/* It borrows from the record and from itself, so it cannot be copied. */
struct usage_row {
    struct cell cells[USAGE_FIELD_COUNT];
    char period[TIME_TEXT_SIZE];
};

MUST_CHECK enum status usage_record_row(const struct usage_record *record, struct usage_row *row,
                                        struct error *err);
