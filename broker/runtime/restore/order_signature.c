#include "broker/runtime/restore/order_signature.h"

#include <gnutls/crypto.h>
#include <string.h>

#include "broker/runtime/restore/restores_store.h"
#include "common/text/encoding.h"

#define SHA256_BYTES 32

enum status signature_make(struct db *db, struct arena *arena, const char *text,
                           const char **signature, struct error *err)
{
    const char *key = NULL;
    TRY(restores_read_key(db, arena, &key, err));
    unsigned char digest[SHA256_BYTES];
    if (gnutls_hmac_fast(GNUTLS_MAC_SHA256, key, strlen(key), text, strlen(text), digest) != 0)
        return error_set(err, ST_INTERNAL, "cannot make a signature");
    *signature = base64_encode(arena, digest, sizeof(digest));
    return ST_OK;
}

enum status signature_check(struct db *db, const char *text, const char *noted, bool *is_valid,
                            struct error *err)
{
    auto_arena *arena = arena_new();
    const char *signature = "";
    TRY(signature_make(db, arena, text, &signature, err));
    *is_valid = noted && strlen(noted) == strlen(signature) &&
                gnutls_memcmp(noted, signature, strlen(noted)) == 0;
    return ST_OK;
}
