/* A runtime as KEB describes it. */
#pragma once

#include "broker/catalog/rules/catalog.h"
#include "broker/inspect/history.h"

struct runtime_format {
    struct arena *arena;
    const struct catalog *catalog;
    bool last_operation_only;
    bool with_config;
};

/* Gives a value owned by the arena. */
json_t *keb_runtime_to_json(const struct runtime_format *format,
                            const struct runtime_record *record);
