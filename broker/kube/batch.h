/* Many GETs at once whose answers need not be JSON, within limits of time and size. */
#pragma once

#include "broker/kube/client.h"
#include "common/text/encoding.h"

struct kube_batch {
    string_list paths;
    millis timeout;  /* for each */
    millis deadline; /* for all, by clock_monotonic */
    size_t max_bytes;
    size_t max_total_bytes; /* once that much has come, no further GET starts */
    /* Runs once for each path, on the calling thread, with either the body or a failure as in
     * client.h. Both last until it returns. */
    void (*on_answer)(void *context, size_t index, const struct bytes *body,
                      const struct error *failure);
    void *context;
};

void kube_get_batch(struct kube_client *client, const struct kube_batch *batch);
