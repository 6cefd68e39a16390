/* Looking up what happened: runtimes, operations and events, also of deleted instances. */
#pragma once

#include "broker/core/broker.h"
#include "broker/core/events_store.h"
#include "broker/inspect/operation_search_store.h"
#include "broker/inspect/runtime_search_store.h"

MUST_CHECK enum status history_runtimes(struct broker *broker, struct arena *arena,
                                        const struct runtime_filter *filter,
                                        struct runtime_page *page, struct error *err);
MUST_CHECK enum status history_events(struct broker *broker, struct arena *arena,
                                      const struct event_filter *filter, event_record_list *records,
                                      struct error *err);
MUST_CHECK enum status history_operations(struct broker *broker, struct arena *arena,
                                          const struct operation_filter *filter,
                                          operation_record_list *records, struct error *err);

struct explanation {
    struct operation_record record; /* its diagnosis always says who acts, and the next move */
    const char *waits_behind;       /* the id of the operation that runs first, or NULL */
    const char *why_no_retry;       /* NULL when it is possible */
    const char *why_no_abort;
    event_record_list timeline; /* newest first */
};

/* Gives ST_NOT_FOUND. */
MUST_CHECK enum status history_explain(struct broker *broker, struct arena *arena,
                                       const char *operation_id, struct explanation *explanation,
                                       struct error *err);
