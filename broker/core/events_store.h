/* The record of every change and who made it. Events outlive their instance. */
#pragma once

#include "broker/db/db.h"
#include "common/text/text.h"

#define ACTOR_BROKER "gpu-broker"
#define EVENT_INFO "info"
#define EVENT_ERROR "error"

struct event {
    const char *runtime_id;   /* NULL for a change to no runtime, such as a new limit */
    const char *operation_id; /* may be NULL */
    const char *level;
    const char *actor;
    const char *message;
};

MUST_CHECK enum status events_add(struct db *db, const struct event *event, struct error *err);

struct event_record {
    int64_t id; /* rises with time */
    struct event event;
    const char *instance_id; /* NULL without a runtime */
    millis created_at;
};

typedef LIST(struct event_record) event_record_list;

/* Zero filters nothing, but for the limit. */
struct event_filter {
    string_list instance_ids; /* every life of each; these two lists add up */
    string_list runtime_ids;
    string_list operation_ids;
    const char *actor;
    bool without_runtime;
    int64_t before; /* an id */
    int64_t limit;
};

/* Newest first. Call search_begin before. */
MUST_CHECK enum status events_search(struct db *db, struct arena *arena,
                                     const struct event_filter *filter, event_record_list *records,
                                     struct error *err);
