#include "common/text/encoding.h"
#include "common/vault.h"
#include "tests/unit/support.h"

#define ZEROS "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA="
#define OTHER "AQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQE="

static const struct vault *vault_of(const char *keys)
{
    const struct vault *vault = NULL;
    assert_ok(vault_open(test_arena(), keys, &vault, test_error()));
    return vault;
}

static struct sealed seal(const char *keys)
{
    struct sealed sealed = {0};
    assert_ok(vault_seal(vault_of(keys), test_arena(), "row", "secret", &sealed, test_error()));
    return sealed;
}

/* NULL when it is refused. */
static const char *unseal(const char *keys, const char *owner, struct sealed sealed)
{
    const char *secret = NULL;
    enum status status =
        vault_unseal(vault_of(keys), test_arena(), owner, &sealed, &secret, test_error());
    return status == ST_OK ? secret : NULL;
}

TEST(the_first_key_encrypts_and_all_decrypt)
{
    struct sealed sealed = seal(ZEROS "," OTHER);
    ck_assert_pstr_eq(unseal(ZEROS, "row", sealed), "secret");
    ck_assert_pstr_eq(unseal(OTHER "\n" ZEROS "\n", "row", sealed), "secret");
    ck_assert_ptr_null(unseal(OTHER, "row", sealed));
    assert_contains(err->description, sealed.key_id);
}

TEST(each_sealing_has_a_new_nonce)
{
    ck_assert_str_ne(seal(ZEROS).text, seal(ZEROS).text);
}

/* Test case 13 of the GCM specification: a zero key and nonce, and no text. */
TEST(the_stored_form_is_nonce_ciphertext_and_tag)
{
    static const unsigned char box[28] = {[12] = 0x53, 0x0f, 0x8a, 0xfb, 0xc7, 0x45, 0x36, 0xb9,
                                          0xa9,        0x63, 0xb4, 0xf1, 0xc4, 0xcb, 0x73, 0x8b};
    struct sealed sealed = {"66687aadf862", base64_encode(arena, box, sizeof(box))};
    ck_assert_pstr_eq(unseal(ZEROS, "", sealed), "");
}

TEST(what_was_moved_changed_or_cut_is_refused)
{
    struct sealed sealed = seal(ZEROS);
    struct bytes box = {0};
    ck_assert_ptr_null(unseal(ZEROS, "another row", sealed));
    ck_assert(base64_decode(arena, sealed.text, &box));
    for (size_t i = 0; i < box.length; i++) {
        char *changed = arena_strndup(arena, box.data, box.length);
        changed[i] ^= 1;
        sealed.text = base64_encode(arena, changed, box.length);
        ck_assert_ptr_null(unseal(ZEROS, "row", sealed));
        sealed.text = base64_encode(arena, box.data, i);
        ck_assert_ptr_null(unseal(ZEROS, "row", sealed));
    }
}

static const struct {
    const char *keys;
    const char *reason;
} wrong_keys[] = {
    {" ,\n", "no key"},
    {"c2hvcnQ=", "key 1 is not 32 bytes"},
    {ZEROS ",???", "key 2 is not 32 bytes"},
};

TEST_EACH(a_wrong_key_is_named_but_not_shown, wrong_keys)
{
    const struct vault *vault = NULL;
    ck_assert_int_eq(vault_open(arena, wrong_keys[row].keys, &vault, err), ST_INVALID);
    assert_contains(err->description, wrong_keys[row].reason);
    ck_assert_ptr_null(strstr(err->description, wrong_keys[row].keys));
}
