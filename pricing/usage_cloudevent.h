/* A final usage record as a CloudEvent 1.0 in JSON. Its `data` is the record as the API shows it.
 * The same record always gives the same bytes, so a receiver can drop repeats by source and id. */
#pragma once

#include "common/text/text.h"
#include "pricing/usage_record.h"

/* A JSON array of events. */
#define CLOUDEVENTS_BATCH_TYPE "application/cloudevents-batch+json"

/* Appends one object. */
MUST_CHECK enum status usage_cloudevent_write(struct builder *out,
                                              const struct usage_record *record, struct error *err);
