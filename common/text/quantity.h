/* Kubernetes' quantities. */
#pragma once

#include <stdint.h>

/* Whoever writes an object picks the number, and sums of them must not overflow. */
#define LARGEST_COUNT 100000
#define LARGEST_GIB 1048576 /* far above any cloud's disk */

/* The API server keeps many spellings of a count as they came: "2", "+2", "2e0", "1k", "1Ki".
 * Gives at most LARGEST_COUNT, and 0 for NULL and for what is not a positive whole number. */
int64_t quantity_count(const char *quantity);
/* A size such as "20Gi" or "1T", rounded up. At most LARGEST_GIB, and 0 for what is no size. */
int quantity_gib(const char *quantity);
