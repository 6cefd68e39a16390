#include "cli/shared/service_settings.h"

// clang-format off
/* A field of another type than its setting's does not compile. */
#define FIELD_TYPE_TEXT const char *
#define FIELD_TYPE_INT int64_t
#define FIELD_TYPE_BOOL bool
#define FIELD_TYPE_SECONDS millis
#define SETTING(name, type, field, ...)                                                            \
    {name, SETTING_##type,                                                                         \
     _Generic(((struct service_settings *)NULL)->field,                                              \
              FIELD_TYPE_##type: offsetof(struct service_settings, field)),                          \
     .from_environment = true, __VA_ARGS__}
// clang-format on
#define A_WEEK 604800

const struct setting doctor_settings[] = {
    {"output", SETTING_TEXT, offsetof(struct service_settings, output), .help = "the format",
     .alias = 'o', .fallback = "table", .choices = "table|json"},
    /* Those of `serve` start here. */
    SETTING("listen", TEXT, server.listen, .fallback = "127.0.0.1:8080",
            .help = "address and port"),
    SETTING("mode", TEXT, mode, .fallback = "all", .choices = "all|api|workers",
            .help = "serve the API, do the background work, or both"),
    SETTING("database-url", TEXT, broker.database_url, .required = true, .secret = true,
            .help = "PostgreSQL connection URL"),
    SETTING("database-connections", INT, broker.database_connections, .fallback = "16", .min = 2,
            .max = 500, .help = "most connections in the pool"),
    SETTING("garden-kubeconfig", TEXT, broker.garden_kubeconfig, .required = true,
            .help = "path of the kubeconfig for Gardener"),
    SETTING("garden-namespace", TEXT, broker.garden_namespace, .required = true,
            .help = "the Gardener project's namespace"),
    SETTING("egress-cidrs", TEXT, broker.egress_cidrs,
            .help = "the broker's own address ranges, added to every access list"),
    SETTING("default-oidc", TEXT, broker.default_oidc, .from_file = true,
            .help = "the oidc parameter of runtimes that are ordered without one"),
    SETTING("issuers", TEXT, auth.issuers, .from_file = true,
            .help = "token issuers: a list of {issuer, preset, audiences, roles}"),
    SETTING("console-client-id", TEXT, login.client_id,
            .help = "the console's OIDC client; without it there is no log-in"),
    SETTING("console-issuer", TEXT, login.issuer, .help = "which of several issuers it uses"),
    SETTING("console-scopes", TEXT, login.scopes,
            .help = "the scopes that it asks for, if not those of the issuer's preset"),
    SETTING("console-token-origin", TEXT, login.token_origin,
            .help = "the token endpoint's origin, if not the issuer's"),
    SETTING("basic-username", TEXT, auth.basic_username, .from_file = true,
            .help = "HTTP Basic user of the platform"),
    SETTING("basic-password", TEXT, auth.basic_password, .secret = true, .min = 16,
            .help = "its password, of at least 16 characters"),
    SETTING("tls-certificate", TEXT, server.tls_certificate, .from_file = true,
            .help = "certificate chain in PEM, to serve HTTPS"),
    SETTING("tls-key", TEXT, server.tls_key, .secret = true, .help = "its key in PEM"),
    SETTING("trusted-proxies", TEXT, server.trusted_proxies,
            .help = "addresses and ranges of the proxies whose X-Forwarded-For counts"),
    SETTING("encryption-keys", TEXT, broker.encryption_keys, .secret = true,
            .help = "keys for bindings, in base64; the first encrypts, all decrypt"),
    SETTING("public-url", TEXT, broker.public_url, .help = "where users reach this broker"),
    SETTING("dashboard-url", TEXT, broker.dashboard_url, .help = "the Kyma dashboard"),
    SETTING("operator-name", TEXT, broker.operator_name, .fallback = "gpu-broker",
            .help = "who provides the service and issues invoices, in FOCUS exports"),
    SETTING("public-prices", BOOL, public_prices, .fallback = "true",
            .help = "serve machines and quotes without a credential"),
    SETTING("usage-push-url", TEXT, broker.usage_push_url,
            .help = "where final usage records are sent as CloudEvents"),
    SETTING("usage-push-token", TEXT, broker.usage_push_token, .secret = true,
            .help = "the bearer token for it"),
    SETTING("export-space-mb", INT, broker.export_space_mb, .fallback = "4000", .min = 1,
            .max = 1000000, .help = "the most that exports keep in temporary files at once"),
    SETTING("workers", INT, broker.workers, .fallback = "8", .min = 0, .max = 256,
            .help = "threads that run operations"),
    SETTING("max-clusters", INT, broker.max_clusters, .fallback = "2000", .min = 1, .max = 100000,
            .help = "the most clusters that this replica meters"),
    SETTING("lease-seconds", SECONDS, broker.lease, .fallback = "30", .min = 1, .max = 3600,
            .help = "silence after which other replicas take over this one's work"),
    SETTING("poll-seconds", SECONDS, broker.poll, .fallback = "30", .min = 1, .max = 3600,
            .help = "the slow poll that backs up watches"),
    SETTING("upkeep-seconds", SECONDS, broker.upkeep, .fallback = "30", .min = 1, .max = 3600,
            .help = "the pause between two visits to a cluster with GPU pools"),
    SETTING("eviction-grace-seconds", SECONDS, broker.eviction_grace, .max = A_WEEK,
            .help = "the grace of a grant that names none; 24 hours if not set"),
    SETTING("create-timeout-seconds", SECONDS, broker.create_timeout, .fallback = "3600", .min = 1,
            .max = A_WEEK, .help = "how long a provision may run"),
    SETTING("update-timeout-seconds", SECONDS, broker.update_timeout, .fallback = "10800", .min = 1,
            .max = A_WEEK, .help = "how long an update may run, and taking it back"),
    SETTING("delete-timeout-seconds", SECONDS, broker.delete_timeout, .fallback = "3600", .min = 1,
            .max = A_WEEK, .help = "how long a deletion may run"),
    SETTING("request-timeout-seconds", SECONDS, server.request_timeout, .fallback = "30", .min = 1,
            .max = 3600, .help = "how long a client may take to send a request"),
    SETTING("max-connections", INT, server.max_connections, .fallback = "4096", .min = 1,
            .max = 65536, .help = "most HTTP connections at once"),
    SETTING("max-connections-per-address", INT, server.max_peer_connections, .min = 1, .max = 65536,
            .help = "most from one address, if not a share of max-connections"),
    SETTING("anonymous-requests-per-minute", INT, server.anonymous_per_minute, .fallback = "6000",
            .max = 1000000, .help = "from one address, without valid credentials; 0 for no limit"),
    SETTING("log-level", TEXT, log_level, .fallback = "info", .choices = "debug|info|warn|error",
            .help = "least level that is logged"),
    {0},
};
