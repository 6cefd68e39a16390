/* A worker's type, disk, image and providerConfig, for which Gardener replaces its nodes, and the
 * surge with which it does. Each is written only when the order for it changes. Internal to this
 * module. */
#pragma once

#include "broker/gardener/provider.h"

/* One pool's edit. `before` and `after` are its entries in the record. */
struct pool_edit {
    struct arena *arena;
    const struct runtime_spec *spec;
    const struct pool_spec *pool;
    json_t *worker;
    const json_t *before; /* NULL for a new pool */
    json_t *after;
    const struct runtime_spec *written; /* see spec_write */
    bool is_restored;                   /* by undo_restore */
};

/* Gardener drops empty maps and lists, so writing one would look like a change every time. */
void worker_drop_if_empty(json_t *worker, const char *field);

/* Gives `worker` what `from` has at the path, or nothing. */
void worker_take(struct arena *arena, json_t *worker, const json_t *from, const char *path);
bool worker_changes_generation(const json_t *before, const json_t *after);

/* A copy of the worker with all these fields as the spec has them. */
json_t *worker_as_ordered(const struct pool_edit *edit);
void worker_edit_machine(const struct pool_edit *edit);
