#include "api/http/auth/jwks.h"

#include <gnutls/abstract.h>

#include "common/formats/json.h"

#define FEWEST_RSA_BITS 2048

static bool read_number(struct arena *arena, const json_t *jwk, const char *name,
                        gnutls_datum_t *number)
{
    const char *text = json_string_at(jwk, name);
    struct bytes bytes;
    if (text_is_empty(text) || !base64_decode(arena, text, &bytes))
        return false;
    *number = (gnutls_datum_t){(unsigned char *)bytes.data, (unsigned)bytes.length};
    return true;
}

static bool import_rsa(struct arena *arena, const json_t *jwk, gnutls_pubkey_t key)
{
    gnutls_datum_t modulus;
    gnutls_datum_t exponent;
    unsigned bits = 0;
    return read_number(arena, jwk, "n", &modulus) && read_number(arena, jwk, "e", &exponent) &&
           gnutls_pubkey_import_rsa_raw(key, &modulus, &exponent) >= 0 &&
           gnutls_pubkey_get_pk_algorithm(key, &bits) >= 0 && bits >= FEWEST_RSA_BITS;
}

static bool import_p256(struct arena *arena, const json_t *jwk, gnutls_pubkey_t key)
{
    gnutls_datum_t x;
    gnutls_datum_t y;
    return text_equal(json_string_at(jwk, "crv"), "P-256") && read_number(arena, jwk, "x", &x) &&
           read_number(arena, jwk, "y", &y) &&
           gnutls_pubkey_import_ecc_raw(key, GNUTLS_ECC_CURVE_SECP256R1, &x, &y) >= 0;
}

static const struct key_type {
    const char *name;
    const char *algorithm;
    bool (*import)(struct arena *arena, const json_t *jwk, gnutls_pubkey_t key);
} key_types[] = {{"RSA", "RS256", import_rsa}, {"EC", "ES256", import_p256}};

/* NULL when the key is not of this type, not for signatures, or unsound. */
static const char *pem_of(struct arena *arena, const json_t *jwk, const struct key_type *type)
{
    gnutls_pubkey_t key = NULL;
    if (!text_equal(json_string_at(jwk, "kty"), type->name) ||
        !text_equal(text_or(json_string_at(jwk, "use"), "sig"), "sig") ||
        !text_equal(text_or(json_string_at(jwk, "alg"), type->algorithm), type->algorithm) ||
        gnutls_pubkey_init(&key) < 0)
        return NULL;

    const char *pem = NULL;
    gnutls_datum_t exported = {0};
    if (type->import(arena, jwk, key) &&
        gnutls_pubkey_export2(key, GNUTLS_X509_FMT_PEM, &exported) >= 0) {
        pem = arena_strndup(arena, (const char *)exported.data, exported.size);
        gnutls_free(exported.data);
    }
    gnutls_pubkey_deinit(key);
    return pem;
}

enum status jwks_parse(struct arena *arena, struct bytes text, signing_key_list *keys,
                       struct error *err)
{
    json_t *document = NULL;
    TRY(json_parse(arena, text.data, text.length, &document, err));
    const json_t *list = json_at(document, "keys");
    if (!json_is_array(list))
        return error_set(err, ST_INVALID, "The answer has no list \"keys\".");

    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *jwk = json_array_get(list, i);
        for (const struct key_type *type = key_types; type < key_types + COUNT_OF(key_types);
             type++) {
            const char *pem = pem_of(arena, jwk, type);
            if (pem)
                *LIST_PUSH(arena, keys) =
                    (struct signing_key){json_string_at(jwk, "kid"), type->algorithm, pem};
        }
    }
    return ST_OK;
}
