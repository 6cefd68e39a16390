#include "broker/core/broker.h"
#include "cli/commands.h"

struct migrate_settings {
    const char *database_url;
};

static const struct setting settings_table[] = {
    {"database-url", SETTING_TEXT, offsetof(struct migrate_settings, database_url),
     .help = "PostgreSQL connection URL", .required = true, .secret = true},
    {0},
};

static enum status run(void *values, const string_list *arguments, struct error *err)
{
    const struct migrate_settings *settings = values;
    (void)arguments;
    struct db_pool *pool = NULL;
    TRY(db_pool_new(settings->database_url, 1, &pool, err));
    enum status status = broker_prepare_database(pool, err);
    db_pool_free(pool);
    return status;
}

const struct command migrate_command = {
    .line.usage = "gpu-broker migrate",
    .line.summary =
        "Brings the database to this release's schema. `serve` does the same at its start.",
    .line.settings = settings_table,
    .run = run,
    .values = &(struct migrate_settings){},
};
