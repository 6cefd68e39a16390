/* From the flags of `gpu-broker grant` to a request's body. */
#pragma once

#include "common/formats/json.h"

/* As given, or NULL. */
struct grant_flags {
    const char *gpus;
    const char *resources;
    const char *users;
    const char *groups;
    const char *gpu_hours;
    const char *expires;
    const char *on_limit;
    const char *grace;
    const char *drop;
    bool queue;
    const char *interactive;
    const char *borrow;
    const char *queue_pools;
};

/* The fields that the flags set. ST_INVALID for a flag that the verb does not take, or lacks. */
MUST_CHECK enum status grant_flags_read(struct arena *arena, const char *verb,
                                        const struct grant_flags *flags, json_t **terms,
                                        struct error *err);
/* The terms of `grant`, as the API gave it, with the addition's hours added and its end. */
MUST_CHECK enum status grant_topped_up(struct arena *arena, const json_t *grant,
                                       const json_t *addition, json_t **terms, struct error *err);
/* The terms of `grant`, which may be NULL, with `changes` and without what `drop` names. */
MUST_CHECK enum status grant_changed(struct arena *arena, const json_t *grant,
                                     const json_t *changes, const char *drop, json_t **terms,
                                     struct error *err);
