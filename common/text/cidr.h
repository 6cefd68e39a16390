/* Ranges of IPv4 addresses. */
#pragma once

#include "common/arena.h"

#define CIDR_BITS 32

struct cidr {
    uint64_t first;
    int prefix;
};

/* Accepts NULL. Clears the host bits, so the text is canonical if cidr_text gives it back. */
MUST_CHECK bool cidr_parse(const char *text, struct cidr *range);
const char *cidr_text(struct arena *arena, struct cidr range);
uint64_t cidr_size(struct cidr range);
bool cidr_overlaps(struct cidr a, struct cidr b);

/* For the host of a URL, without the port. No name is looked up. */
bool host_is_loopback(const char *host);
