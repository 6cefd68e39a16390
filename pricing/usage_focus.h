/* Usage records as the Cost and Usage dataset of FOCUS 1.4, in CSV. */
#pragma once

#include "common/text/text.h"
#include "pricing/usage_record.h"

/* What a month's rows depend on besides its records. Closing the month fixes it. */
struct focus_terms {
    const char *operator_name;
    bool has_unpriced;
    const char *host_name; /* of the record's cloud; NULL: the operator */
};

void usage_focus_header(struct builder *out);
/* A cost there cannot be null, so an unpriced record has what is billed for it so far: nothing. Its
 * description and the id of its price say why. */
MUST_CHECK enum status usage_focus_row(struct builder *out, const struct usage_record *record,
                                       const struct focus_terms *terms, struct error *err);
