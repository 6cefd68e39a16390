/* What usage comes to in money. Each record is rounded once, to a millionth, and every total is a
 * sum of records, so that lines add up exactly. */
#pragma once

#include "common/error.h"
#include "common/text/decimal.h"

#define MOST_CURRENCIES 16

struct currency_amount {
    char currency[4];
    micros amount;
};

/* Price lists may differ in currency. In the order of their codes; zero is the empty sum. */
struct usage_amounts {
    struct currency_amount items[MOST_CURRENCIES];
    size_t count;
};

/* Gives ST_UNPROCESSABLE, for a sum that does not fit. */
enum status usage_too_large(struct error *err);

/* Halves round away from zero, as round(numeric) does in SQL. */
MUST_CHECK enum status usage_amount(micros cu, micros currency_per_cu, micros *amount,
                                    struct error *err);
MUST_CHECK enum status usage_amounts_add(struct usage_amounts *amounts, const char *currency,
                                         micros amount, struct error *err);
