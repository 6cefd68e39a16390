#include "common/text/encoding.h"

#include <ctype.h>
#include <gnutls/crypto.h>
#include <string.h>
#include <unistd.h>
#include <uuid/uuid.h>

#include "common/log.h"
#include "common/text/text.h"

#define SHA256_SIZE 32

static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

char *base64_encode(struct arena *arena, const void *data, size_t length)
{
    if (length == 0)
        return arena_strdup(arena, "");
    gnutls_datum_t plain = {(unsigned char *)data, (unsigned)length};
    gnutls_datum_t encoded = {0};
    if (gnutls_base64_encode2(&plain, &encoded) != 0)
        log_fatal("cannot encode base64");
    char *text = arena_strndup(arena, (const char *)encoded.data, encoded.size);
    gnutls_free(encoded.data);
    return text;
}

/* By hand: GnuTLS knows neither the URL alphabet nor unpadded text, and skips white space. */
bool base64_decode(struct arena *arena, const char *text, struct bytes *decoded)
{
    size_t length = strlen(text);
    if (length % 4 == 0 && text_ends_with(text, "="))
        length -= text_ends_with(text, "==") ? 2 : 1;
    if (length % 4 == 1)
        return false;

    char *out = arena_alloc(arena, length / 4 * 3 + 3);
    *decoded = (struct bytes){out, 0};
    uint32_t pending = 0;
    unsigned pending_bits = 0;
    for (size_t i = 0; i < length; i++) {
        const char *digit = strchr(alphabet, text[i] == '-' ? '+' : text[i] == '_' ? '/' : text[i]);
        if (!digit)
            return false;
        pending = (pending << 6 | (uint32_t)(digit - alphabet)) & 0xffff;
        pending_bits += 6;
        if (pending_bits >= 8) {
            pending_bits -= 8;
            out[decoded->length++] = (char)(pending >> pending_bits);
        }
    }
    return true;
}

static char *hex_encode(struct arena *arena, const void *data, size_t length)
{
    const unsigned char *bytes = data;
    char *text = arena_alloc(arena, length * 2 + 1);
    for (size_t i = 0; i < length; i++) {
        text[2 * i] = "0123456789abcdef"[bytes[i] >> 4];
        text[2 * i + 1] = "0123456789abcdef"[bytes[i] & 0xf];
    }
    return text;
}

char *sha256_hex(struct arena *arena, const void *data, size_t length)
{
    unsigned char digest[SHA256_SIZE];
    if (gnutls_hash_fast(GNUTLS_DIG_SHA256, data, length, digest) != 0)
        log_fatal("cannot compute SHA-256");
    return hex_encode(arena, digest, sizeof(digest));
}

struct sha256 {
    gnutls_hash_hd_t handle;
};

static void release_hash(void *handle)
{
    gnutls_hash_deinit(handle, NULL);
}

struct sha256 *sha256_new(struct arena *arena)
{
    struct sha256 *hash = ARENA_NEW(arena, struct sha256);
    if (gnutls_hash_init(&hash->handle, GNUTLS_DIG_SHA256) != 0)
        log_fatal("cannot compute SHA-256");
    arena_on_free(arena, release_hash, hash->handle);
    return hash;
}

void sha256_add(struct sha256 *hash, const char *text)
{
    if (gnutls_hash(hash->handle, text, strlen(text)) != 0)
        log_fatal("cannot compute SHA-256");
}

char *sha256_finish(struct sha256 *hash, struct arena *arena)
{
    unsigned char digest[SHA256_SIZE];
    gnutls_hash_output(hash->handle, digest);
    return hex_encode(arena, digest, sizeof(digest));
}

char *url_encode(struct arena *arena, const char *text)
{
    char *encoded = arena_alloc(arena, strlen(text) * 3 + 1);
    char *out = encoded;
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        if (isalnum(*at) || strchr("-._~", *at)) {
            *out++ = (char)*at;
            continue;
        }
        *out++ = '%';
        *out++ = "0123456789ABCDEF"[*at >> 4];
        *out++ = "0123456789ABCDEF"[*at & 0xf];
    }
    return encoded;
}

/* Version 4. uuid_generate_random also reseeds random(), which slows every request. */
char *uuid_new(struct arena *arena)
{
    /* Every request needs one, so they are fetched several at a time. */
    static _Thread_local uuid_t stock[16];
    static _Thread_local size_t left;
    if (left == 0 && getentropy(stock, sizeof(stock)) != 0)
        log_fatal("the system gives no random bytes");
    left = (left ? left : COUNT_OF(stock)) - 1;
    unsigned char *id = stock[left];
    id[6] = (id[6] & 0x0f) | 0x40;
    id[8] = (id[8] & 0x3f) | 0x80;
    char *text = arena_alloc(arena, UUID_STR_LEN);
    uuid_unparse_lower(id, text);
    return text;
}

bool uuid_is_valid(const char *text)
{
    uuid_t id;
    return text && uuid_parse(text, id) == 0;
}
