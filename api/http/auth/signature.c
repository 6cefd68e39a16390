#include "api/http/auth/signature.h"

#include <gnutls/abstract.h>
#include <gnutls/crypto.h>
#include <string.h>

#define P256_NUMBER_SIZE 32

/* A token holds r and s side by side, where GnuTLS wants them in DER. */
static bool verify_es256(gnutls_pubkey_t key, const gnutls_datum_t *data,
                         const gnutls_datum_t *signature)
{
    if (signature->size != 2 * P256_NUMBER_SIZE)
        return false;
    gnutls_datum_t r = {signature->data, P256_NUMBER_SIZE};
    gnutls_datum_t s = {signature->data + P256_NUMBER_SIZE, P256_NUMBER_SIZE};
    gnutls_datum_t der = {0};
    bool valid = gnutls_encode_rs_value(&der, &r, &s) >= 0 &&
                 gnutls_pubkey_verify_data2(key, GNUTLS_SIGN_ECDSA_SHA256, 0, data, &der) >= 0;
    gnutls_free(der.data);
    return valid;
}

bool signature_is_valid(const struct token *token, const struct signing_key *key)
{
    if (text_is_empty(key->pem) || token->signature.length == 0 ||
        !text_equal(token->algorithm, key->algorithm))
        return false;
    gnutls_datum_t pem = {(unsigned char *)key->pem, (unsigned)strlen(key->pem)};
    gnutls_datum_t data = {(unsigned char *)token->text, (unsigned)token->signed_length};
    gnutls_datum_t signature = {(unsigned char *)token->signature.data,
                                (unsigned)token->signature.length};
    gnutls_pubkey_t public_key = NULL;
    if (gnutls_pubkey_init(&public_key) < 0)
        return false;
    bool valid = gnutls_pubkey_import(public_key, &pem, GNUTLS_X509_FMT_PEM) >= 0;
    if (valid && text_equal(key->algorithm, "ES256"))
        valid = verify_es256(public_key, &data, &signature);
    else if (valid)
        valid = gnutls_pubkey_verify_data2(public_key, GNUTLS_SIGN_RSA_SHA256, 0, &data,
                                           &signature) >= 0;
    gnutls_pubkey_deinit(public_key);
    return valid;
}
