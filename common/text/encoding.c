#include "common/text/encoding.h"

#include <nettle/base16.h>
#include <nettle/base64.h>
#include <nettle/sha2.h>
#include <string.h>
#include <uuid/uuid.h>

#include "common/text/text.h"

char *base64_encode(struct arena *arena, const void *data, size_t length)
{
    char *text = arena_alloc(arena, BASE64_ENCODE_RAW_LENGTH(length) + 1);
    base64_encode_raw(text, length, data);
    return text;
}

char *base64url_encode(struct arena *arena, struct bytes content)
{
    char *text = arena_alloc(arena, BASE64_ENCODE_RAW_LENGTH(content.length) + 1);
    struct base64_encode_ctx encoder;
    base64url_encode_init(&encoder);
    size_t done = base64_encode_update(&encoder, text, content.length, (const void *)content.data);
    base64_encode_final(&encoder, text + done);
    text[strcspn(text, "=")] = '\0';
    return text;
}

bool base64_decode(struct arena *arena, const char *text, struct bytes *decoded)
{
    size_t length = strlen(text);
    if (length % 4 == 0 && text_ends_with(text, "="))
        length -= text_ends_with(text, "==") ? 2 : 1;
    /* Nettle would skip white space. */
    if (length % 4 == 1 || strcspn(text, "= \t\n\v\f\r") != length)
        return false;
    struct base64_decode_ctx decoder;
    (strpbrk(text, "-_") ? base64url_decode_init : base64_decode_init)(&decoder);
    void *out = arena_alloc(arena, BASE64_DECODE_LENGTH(length) + 1);
    *decoded = (struct bytes){out, 0};
    return base64_decode_update(&decoder, &decoded->length, out, length, text);
}

struct sha256 {
    struct sha256_ctx state;
};

struct sha256 *sha256_new(struct arena *arena)
{
    struct sha256 *hash = ARENA_NEW(arena, struct sha256);
    sha256_init(&hash->state);
    return hash;
}

void sha256_add(struct sha256 *hash, const char *text)
{
    sha256_update(&hash->state, strlen(text), (const void *)text);
}

char *sha256_finish(struct sha256 *hash, struct arena *arena)
{
    uint8_t digest[SHA256_DIGEST_SIZE];
    sha256_digest(&hash->state, sizeof(digest), digest);
    char *text = arena_alloc(arena, BASE16_ENCODE_LENGTH(sizeof(digest)) + 1);
    base16_encode_update(text, sizeof(digest), digest);
    return text;
}

char *sha256_hex(struct arena *arena, const void *data, size_t length)
{
    struct sha256 *hash = sha256_new(arena);
    sha256_update(&hash->state, length, data);
    return sha256_finish(hash, arena);
}

char *uuid_new(struct arena *arena)
{
    uuid_t id;
    uuid_generate_random(id);
    char *text = arena_alloc(arena, UUID_STR_LEN);
    uuid_unparse_lower(id, text);
    return text;
}

bool uuid_is_valid(const char *text)
{
    uuid_t id;
    return text && uuid_parse(text, id) == 0;
}
