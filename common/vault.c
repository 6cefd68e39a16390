#include "common/vault.h"

#include <gnutls/crypto.h>
#include <string.h>

#include "common/text/encoding.h"
#include "common/text/text.h"

#define KEY_BYTES 32
#define NONCE_BYTES 12
#define TAG_BYTES 16
#define KEY_ID_DIGITS 12
#define SEPARATORS ", \t\r\n"

struct key {
    const char *id;
    gnutls_datum_t bytes;
};

struct vault {
    LIST(struct key) keys;
};

enum status vault_open(struct arena *arena, const char *keys, const struct vault **opened,
                       struct error *err)
{
    struct vault *vault = ARENA_NEW(arena, struct vault);
    char *rest = NULL;
    for (char *text = strtok_r(arena_strdup(arena, keys), SEPARATORS, &rest); text;
         text = strtok_r(NULL, SEPARATORS, &rest)) {
        struct bytes key = {0};
        if (!base64_decode(arena, text, &key) || key.length != KEY_BYTES)
            return error_set(err, ST_INVALID,
                             "key %zu is not %d bytes in base64; make one with "
                             "`openssl rand -base64 %d`",
                             vault->keys.count + 1, KEY_BYTES, KEY_BYTES);
        *LIST_PUSH(arena, &vault->keys) = (struct key){
            arena_strndup(arena, sha256_hex(arena, key.data, key.length), KEY_ID_DIGITS),
            {(unsigned char *)key.data, KEY_BYTES}};
    }
    if (vault->keys.count == 0)
        return error_set(err, ST_INVALID, "there is no key in it");
    *opened = vault;
    return ST_OK;
}

const char *vault_key_id(const struct vault *vault)
{
    return vault->keys.items[0].id;
}

/* A handle keeps state, so each use has its own. */
static enum status start_cipher(const struct key *key, gnutls_aead_cipher_hd_t *cipher,
                                struct error *err)
{
    int result = gnutls_aead_cipher_init(cipher, GNUTLS_CIPHER_AES_256_GCM, &key->bytes);
    if (result < 0)
        return error_set(err, ST_INTERNAL, "cannot use AES-256-GCM: %s", gnutls_strerror(result));
    return ST_OK;
}

enum status vault_seal(const struct vault *vault, struct arena *arena, const char *owner,
                       const char *secret, struct sealed *sealed, struct error *err)
{
    size_t length = strlen(secret) + TAG_BYTES;
    char *box = arena_alloc(arena, NONCE_BYTES + length);
    gnutls_aead_cipher_hd_t cipher = NULL;
    TRY(start_cipher(&vault->keys.items[0], &cipher, err));
    int result = gnutls_rnd(GNUTLS_RND_RANDOM, box, NONCE_BYTES);
    if (result >= 0)
        result =
            gnutls_aead_cipher_encrypt(cipher, box, NONCE_BYTES, owner, strlen(owner), TAG_BYTES,
                                       secret, strlen(secret), box + NONCE_BYTES, &length);
    gnutls_aead_cipher_deinit(cipher);
    if (result < 0)
        return error_set(err, ST_INTERNAL, "cannot encrypt: %s", gnutls_strerror(result));
    *sealed = (struct sealed){vault_key_id(vault), base64_encode(arena, box, NONCE_BYTES + length)};
    return ST_OK;
}

static const struct key *find_key(const struct vault *vault, const char *id)
{
    FOR_EACH(key, &vault->keys) {
        if (text_equal(key->id, id))
            return key;
    }
    return NULL;
}

enum status vault_unseal(const struct vault *vault, struct arena *arena, const char *owner,
                         const struct sealed *sealed, const char **secret, struct error *err)
{
    const struct key *key = find_key(vault, sealed->key_id);
    if (!key)
        return error_set(err, ST_INTERNAL, "it is encrypted with the key %s, which is not given",
                         sealed->key_id);
    struct bytes box = {0};
    if (!base64_decode(arena, sealed->text, &box) || box.length < NONCE_BYTES + TAG_BYTES)
        return error_set(err, ST_INTERNAL, "its encrypted form is damaged");

    size_t length = box.length - NONCE_BYTES;
    char *plain = arena_alloc(arena, length);
    gnutls_aead_cipher_hd_t cipher = NULL;
    TRY(start_cipher(key, &cipher, err));
    int result =
        gnutls_aead_cipher_decrypt(cipher, box.data, NONCE_BYTES, owner, strlen(owner), TAG_BYTES,
                                   box.data + NONCE_BYTES, length, plain, &length);
    gnutls_aead_cipher_deinit(cipher);
    if (result < 0)
        return error_set(err, ST_INTERNAL, "its encrypted form is damaged, or is another's");
    plain[length] = '\0';
    *secret = plain;
    return ST_OK;
}
