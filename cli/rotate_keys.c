#include <stdio.h>

#include "broker/bindings/bindings.h"
#include "cli/commands.h"

struct rotate_settings {
    const char *database_url;
    const char *encryption_keys;
};

static const struct setting settings_table[] = {
    {"database-url", SETTING_TEXT, offsetof(struct rotate_settings, database_url),
     .help = "PostgreSQL connection URL", .required = true, .secret = true},
    {"encryption-keys", SETTING_TEXT, offsetof(struct rotate_settings, encryption_keys),
     .help = "the new key, then the old ones", .required = true, .secret = true},
    {0},
};

static enum status run(void *values, const string_list *arguments, struct error *err)
{
    const struct rotate_settings *settings = values;
    (void)arguments;
    const struct vault *vault = NULL;
    if (vault_open(err->arena, settings->encryption_keys, &vault, err) != ST_OK)
        return error_wrap(err, "encryption-keys");
    struct db_pool *pool = NULL;
    TRY(db_pool_new(settings->database_url, 1, &pool, err));
    size_t count = 0;
    enum status status = binding_rotate_keys(pool, vault, &count, err);
    db_pool_free(pool);
    if (status == ST_OK)
        printf("Re-encrypted %zu binding%s. All now use the key %s.\n", count,
               count == 1 ? "" : "s", vault_key_id(vault));
    return status;
}

const struct command rotate_keys_command = {
    .line.usage = "gpu-broker rotate-keys",
    .line.summary =
        "Encrypts every binding with the first of the keys. The broker may keep running.",
    .line.settings = settings_table,
    .run = run,
    .values = &(struct rotate_settings){},
};
