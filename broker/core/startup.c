/* Opening and closing the broker. */
#include <string.h>

#include "broker/catalog/catalogs_store.h"
#include "broker/catalog/rules/catalog.h"
#include "broker/core/cluster_access.h"
#include "broker/core/events_store.h"
#include "broker/core/projects.h"
#include "broker/core/projects_store.h"
#include "broker/db/lease.h"
#include "broker/db/migrate.h"
#include "broker/order/policy.h"
#include "common/log.h"
#include "common/net/http_client.h"
#include "common/vault.h"

/* Only ever revision 1, so an operator's catalog is never overwritten. */
static enum status store_default_catalog(struct db *db, struct error *err)
{
    auto_arena *arena = arena_new();
    struct catalog_revision revision = {0};
    enum status status = catalogs_latest(db, arena, 0, &revision, err);
    if (status != ST_NOT_FOUND)
        return status;

    json_t *document = NULL;
    TRY(catalog_default_document(arena, &document, err));
    revision = (struct catalog_revision){
        .number = 1, .document = json_text(arena, document), .created_by = ACTOR_BROKER};
    status = catalogs_insert(db, &revision, err);
    return error_ignore(status, ST_CONFLICT, err);
}

enum status broker_prepare_database(struct db_pool *pool, struct error *err)
{
    auto_db *db = NULL;
    TRY(db_acquire(pool, &db, err));
    TRY(db_migrate(db, err));
    return store_default_catalog(db, err);
}

static enum status check_base_url(const char *url, const char *setting, struct error *err)
{
    if (text_is_empty(url) ||
        ((text_starts_with(url, "https://") || text_starts_with(url, "http://")) &&
         text_is_utf8(url, strlen(url)) && !strpbrk(url, "?# ")))
        return ST_OK;
    return error_set(err, ST_INVALID, "%s must be an http or https URL without a query", setting);
}

static enum status connect_usage_endpoint(struct broker *broker, struct error *err)
{
    const char *url = broker->settings.usage_push_url;
    const char *token = broker->settings.usage_push_token;
    TRY(check_base_url(url, "usage-push-url", err));
    if (text_is_empty(url))
        return token ? error_set(err, ST_INVALID, "usage-push-token needs usage-push-url") : ST_OK;
    if (token && !text_is_plain_id(token, SIZE_MAX))
        return error_set(err, ST_INVALID, "usage-push-token must be one line of text");
    return http_client_new(NULL, &broker->usage_endpoint, err);
}

static enum status connect_parts(struct broker *broker, struct error *err)
{
    const struct broker_settings *settings = &broker->settings;
    TRY(order_policy_parse(broker->arena, settings->egress_cidrs, settings->default_oidc,
                           &broker->order_policy, err));
    TRY(check_base_url(settings->public_url, "public-url", err));
    TRY(check_base_url(settings->dashboard_url, "dashboard-url", err));
    TRY(connect_usage_endpoint(broker, err));
    if (text_is_empty(settings->encryption_keys))
        log_warn("bindings are refused until encryption-keys is set");
    else if (vault_open(broker->arena, settings->encryption_keys, &broker->vault, err) != ST_OK)
        return error_wrap(err, "encryption-keys");
    TRY(projects_connect(broker, err));
    TRY(db_pool_new(settings->database_url, (int)settings->database_connections, &broker->db, err));
    return ST_OK;
}

enum status broker_connect(const struct broker_settings *settings, struct broker **opened,
                           struct error *err)
{
    struct arena *arena = arena_new();
    struct broker *broker = ARENA_NEW(arena, struct broker);
    *broker = (struct broker){
        .settings = *settings,
        .replica_id = uuid_new(arena),
        .catalog = catalog_slot_new(arena),
        .clusters = cluster_clients_new(arena),
        .arena = arena,
    };
    broker->leases = leases_new(arena, broker->replica_id);

    enum status status = connect_parts(broker, err);
    if (status == ST_OK)
        *opened = broker;
    else
        broker_close(broker);
    return status;
}

enum status broker_open(const struct broker_settings *settings, struct broker **opened,
                        struct error *err)
{
    struct broker *broker = NULL;
    TRY(broker_connect(settings, &broker, err));
    enum status status = broker_prepare_database(broker->db, err);
    if (status == ST_OK)
        status = projects_register(broker, err);
    if (status == ST_OK)
        status = broker_refresh_catalog(broker, err);
    if (status == ST_OK)
        *opened = broker;
    else
        broker_close(broker);
    return status;
}

void broker_close(struct broker *broker)
{
    if (!broker)
        return;
    http_client_release(broker->usage_endpoint);
    db_pool_free(broker->db);
    arena_free(broker->arena);
}

enum status broker_check_ready(struct broker *broker, struct error *err)
{
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    return db_ping(db, err);
}
