/* What a watch tells its owner. */
#pragma once

#include "broker/kube/client.h"

enum kube_event {
    KUBE_ADDED,
    KUBE_MODIFIED,
    KUBE_DELETED
};

/* Handlers run on the watcher's thread, one at a time, so a slow one holds up all watches. What
 * they are given is freed when they return; json_incref keeps an object. Any may be NULL. */
struct kube_watch_handler {
    /* The whole collection as an array: at the start, and whenever events may have been missed. */
    void (*on_list)(void *context, struct arena *arena, json_t *items);
    void (*on_event)(void *context, struct arena *arena, enum kube_event event, json_t *object);
    /* An attempt failed; the next follows after a pause. Statuses are those of client.h. Recovery
     * always begins with on_list. A watch that breaks and resumes at once is no error. */
    void (*on_error)(void *context, const struct error *err);
    void *context;
    /* Thins on_list's array page by page, so that a large collection is never held whole. It may
     * also shrink what it keeps. */
    bool (*keeps)(json_t *object);
};

/* Silence proves nothing: the connection may be dead, or this process frozen. A list does, and so
 * does a watch that the server ends when it was asked to, which costs a new connection each time.
 */
struct kube_proofs {
    millis every; /* whole seconds */
    /* Every change before `time`, on the wall clock, has been passed to the handler. */
    void (*on_proof)(void *context, millis time);
    /* Without a connection, between two watches. The next brings the events of that time. */
    millis rest;
};
