/* Base64, hashes and identifiers. */
#pragma once

#include "common/arena.h"

/* `data` has a NUL after its last byte. */
struct bytes {
    const char *data;
    size_t length;
};

char *base64_encode(struct arena *arena, const void *data, size_t length);
/* Without padding. */
char *base64url_encode(struct arena *arena, struct bytes content);
/* Takes the standard or the URL alphabet, padded or not. False for anything else. */
MUST_CHECK bool base64_decode(struct arena *arena, const char *text, struct bytes *decoded);
char *sha256_hex(struct arena *arena, const void *data, size_t length);
/* For text that comes in parts. sha256_finish gives the digest in hex. */
NEVER_NULL struct sha256 *sha256_new(struct arena *arena);
void sha256_add(struct sha256 *hash, const char *text);
char *sha256_finish(struct sha256 *hash, struct arena *arena);

/* A random UUID in lower case. */
char *uuid_new(struct arena *arena);
bool uuid_is_valid(const char *text);
