/* The server and credentials that a kubeconfig's current context names. */
#pragma once

#include "common/net/http_client.h"

/* A file as it was just before it was read. */
struct file_stamp {
    const char *path;
    const char *state;
};

struct kubeconfig {
    const char *server; /* without a slash at its end */
    const char *token;  /* or NULL */
    struct http_client_options http;
    LIST(struct file_stamp) files;
};

/* Errors name the field, never its value. */
MUST_CHECK enum status kubeconfig_read(struct arena *arena, const char *path,
                                       struct kubeconfig *config, struct error *err);
/* Refuses fields that name a file. */
MUST_CHECK enum status kubeconfig_parse(struct arena *arena, const char *text,
                                        struct kubeconfig *config, struct error *err);
/* Whether a file that it was read from has changed since. */
bool kubeconfig_is_stale(const struct kubeconfig *config);
