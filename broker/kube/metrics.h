/* What the client tells monitoring. `server` is a client's name. Not for use outside broker/kube.
 */
#pragma once

#include "common/text/decimal.h"

/* `status` is 0 when there was no answer. */
void kube_count_call(const char *server, const char *method, int status, micros duration);
/* Adds `change` to the number of watches that are up, or that are down. */
void kube_count_watches(const char *server, bool up, int change);
/* A `change` of 0 starts the series, so that the first error shows as an increase. */
void kube_count_watch_errors(const char *server, int change);
