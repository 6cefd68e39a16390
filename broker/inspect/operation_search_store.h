/* Operations as people look them up, also after their instance is gone. */
#pragma once

#include "broker/instance/operations_store.h"

struct operation_record {
    struct operation operation;
    const char *instance_id;
    const char *shoot_name;
    bool stuck; /* unfinished, and either held up by a known cause or long in one step */
};

typedef LIST(struct operation_record) operation_record_list;

/* Zero filters nothing, but for the limit. */
struct operation_filter {
    string_list ids;
    const char *instance_id; /* every life of it */
    string_list states;
    string_list kinds;
    const bool *stuck;
    int64_t before; /* a sequence */
    int64_t limit;
};

/* Newest first. Call search_begin before. */
MUST_CHECK enum status operations_search(struct db *db, struct arena *arena,
                                         const struct operation_filter *filter,
                                         operation_record_list *records, struct error *err);
