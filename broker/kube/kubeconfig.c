#include "broker/kube/kubeconfig.h"

#include <string.h>
#include <sys/stat.h>

#include "common/file.h"
#include "common/formats/json.h"
#include "common/formats/yaml.h"

#define WHITE_SPACE " \t\r\n"
#define OTHER_CREDENTIALS "use a token, a tokenFile or a client certificate"

struct kubeconfig_reader {
    struct arena *arena;
    const char *folder; /* of the kubeconfig, ending in a slash; NULL when it is not a file */
    struct kubeconfig *config;
    struct error *err;
};

/* Ignoring one of these would connect in another way than the author meant. */
static const struct {
    const char *section;
    const char *field;
    const char *advice;
} unsupported[] = {
    {"user", "exec", "the broker runs no credential plugins; " OTHER_CREDENTIALS},
    {"user", "auth-provider", OTHER_CREDENTIALS},
    {"user", "username", OTHER_CREDENTIALS},
    {"user", "as", "give the credentials of that user"},
    {"user", "as-groups", "give the credentials of a user in those groups"},
    {"cluster", "insecure-skip-tls-verify", "give certificate-authority-data"},
    {"cluster", "tls-server-name", "use that name in the server's URL"},
};

static const char *file_state(struct arena *arena, const char *path)
{
    struct stat file;
    if (stat(path, &file) != 0)
        return "missing";
    return arena_printf(arena, "%ju %jd %jd.%ld", (uintmax_t)file.st_ino, (intmax_t)file.st_size,
                        (intmax_t)file.st_ctim.tv_sec, file.st_ctim.tv_nsec);
}

bool kubeconfig_is_stale(const struct kubeconfig *config)
{
    auto_arena *arena = arena_new();
    FOR_EACH(file, &config->files) {
        if (!text_equal(file->state, file_state(arena, file->path)))
            return true;
    }
    return false;
}

static enum status read_stamped(struct kubeconfig_reader *reader, const char *path,
                                const char **text)
{
    struct arena *arena = reader->arena;
    struct file_stamp stamp = {arena_strdup(arena, path), file_state(arena, path)};
    *LIST_PUSH(arena, &reader->config->files) = stamp;
    return file_read_text(arena, path, text, reader->err);
}

/* NULL when the field is missing or empty. */
static enum status read_text(struct kubeconfig_reader *reader, const json_t *section,
                             const char *field, const char **text)
{
    const json_t *value = json_object_get(section, field);
    if (value && !json_is_null(value) && !json_is_string(value))
        return error_set(reader->err, ST_INVALID, "%s must be a string", field);
    *text = json_string_length(value) > 0 ? json_string_value(value) : NULL;
    return ST_OK;
}

/* Leaves `content` as it is when the field is missing. */
static enum status read_named_file(struct kubeconfig_reader *reader, const json_t *section,
                                   const char *field, const char **content)
{
    const char *path = NULL;
    TRY(read_text(reader, section, field, &path));
    if (!path)
        return ST_OK;
    if (!reader->folder)
        return error_set(reader->err, ST_INVALID, "%s may not name a local file here", field);
    if (path[0] != '/')
        path = arena_printf(reader->arena, "%s%s", reader->folder, path);
    if (read_stamped(reader, path, content) != ST_OK)
        return error_wrap(reader->err, "%s", field);
    return ST_OK;
}

/* From `<field>-data`, else from the file that `field` names. */
static enum status read_pem(struct kubeconfig_reader *reader, const json_t *section,
                            const char *field, const char **pem)
{
    const char *data_field = arena_printf(reader->arena, "%s-data", field);
    const char *encoded = NULL;
    struct bytes decoded = {0};
    TRY(read_text(reader, section, data_field, &encoded));
    if (!encoded)
        TRY(read_named_file(reader, section, field, &decoded.data));
    else if (!base64_decode(reader->arena, encoded, &decoded))
        return error_set(reader->err, ST_INVALID, "%s is not base64", data_field);
    if (decoded.data && !strstr(decoded.data, "-----BEGIN "))
        return error_set(reader->err, ST_INVALID, "%s holds no PEM", encoded ? data_field : field);
    *pem = decoded.data;
    return ST_OK;
}

static enum status refuse_unsupported(struct kubeconfig_reader *reader, const char *kind,
                                      const json_t *section)
{
    for (size_t i = 0; i < COUNT_OF(unsupported); i++) {
        const json_t *value = json_object_get(section, unsupported[i].field);
        bool unset = !value || json_is_null(value) || json_is_false(value) ||
                     text_equal(json_string_value(value), "");
        if (!unset && text_equal(kind, unsupported[i].section))
            return error_set(reader->err, ST_INVALID, "the %s's %s is not supported: %s", kind,
                             unsupported[i].field, unsupported[i].advice);
    }
    return ST_OK;
}

/* The entry of `<kind>s` that the field `naming` of `from` names. */
static enum status find_section(struct kubeconfig_reader *reader, const json_t *document,
                                const char *kind, const json_t *from, const char *naming,
                                const json_t **section)
{
    const char *name = NULL;
    TRY(read_text(reader, from, naming, &name));
    if (!name)
        return error_set(reader->err, ST_INVALID, "no %s is set", naming);
    const json_t *entries = json_object_get(document, arena_printf(reader->arena, "%ss", kind));
    *section = json_object_get(json_find(entries, "name", name), kind);
    if (!json_is_object(*section))
        return error_set(reader->err, ST_INVALID, "there is no %s named \"%s\"", kind, name);
    return refuse_unsupported(reader, kind, *section);
}

static enum status read_cluster(struct kubeconfig_reader *reader, const json_t *cluster)
{
    struct kubeconfig *config = reader->config;
    const char *server = NULL;
    TRY(read_text(reader, cluster, "server", &server));
    if (!server || !(text_starts_with(server, "https://") || text_starts_with(server, "http://")))
        return error_set(reader->err, ST_INVALID, "server must be an https:// or http:// URL");
    config->server = text_trim(reader->arena, server, "/");
    TRY(read_text(reader, cluster, "proxy-url", &config->http.proxy_url));
    config->http.proxy_url = arena_strdup(reader->arena, config->http.proxy_url);
    return read_pem(reader, cluster, "certificate-authority", &config->http.ca_pem);
}

static enum status read_user(struct kubeconfig_reader *reader, const json_t *user)
{
    struct kubeconfig *config = reader->config;
    const char *token = NULL;
    TRY(read_text(reader, user, "token", &token));
    TRY(read_named_file(reader, user, "tokenFile", &token));
    config->token = token ? text_trim(reader->arena, token, WHITE_SPACE) : NULL;
    if (text_equal(config->token, ""))
        return error_set(reader->err, ST_INVALID, "the token is empty");
    TRY(read_pem(reader, user, "client-certificate", &config->http.certificate_pem));
    TRY(read_pem(reader, user, "client-key", &config->http.key_pem));
    if (!config->http.certificate_pem != !config->http.key_pem)
        return error_set(reader->err, ST_INVALID,
                         "client-certificate and client-key must come together");
    return ST_OK;
}

static enum status read_document(struct kubeconfig_reader *reader, const char *text)
{
    /* Several times the size of what is kept of it, and there is a client for each cluster. */
    auto_arena *scratch = arena_new();
    json_t *document = NULL;
    const json_t *context = NULL;
    const json_t *cluster = NULL;
    const json_t *user = NULL;
    TRY(yaml_parse(scratch, text, strlen(text), &document, reader->err));
    TRY(find_section(reader, document, "context", document, "current-context", &context));
    TRY(find_section(reader, document, "cluster", context, "cluster", &cluster));
    TRY(read_cluster(reader, cluster));
    /* A context without a user is anonymous, as behind `kubectl proxy`. */
    if (text_is_empty(json_string_at(context, "user")))
        return ST_OK;
    TRY(find_section(reader, document, "user", context, "user", &user));
    return read_user(reader, user);
}

enum status kubeconfig_read(struct arena *arena, const char *path, struct kubeconfig *config,
                            struct error *err)
{
    const char *slash = strrchr(path, '/');
    const char *folder = slash ? arena_strndup(arena, path, (size_t)(slash - path) + 1) : "./";
    struct kubeconfig_reader reader = {arena, folder, config, err};
    const char *text = NULL;
    *config = (struct kubeconfig){0};
    if (read_stamped(&reader, path, &text) != ST_OK)
        return error_wrap(err, "kubeconfig");
    return read_document(&reader, text) == ST_OK ? ST_OK : error_wrap(err, "kubeconfig %s", path);
}

enum status kubeconfig_parse(struct arena *arena, const char *text, struct kubeconfig *config,
                             struct error *err)
{
    struct kubeconfig_reader reader = {arena, NULL, config, err};
    *config = (struct kubeconfig){0};
    return read_document(&reader, text) == ST_OK ? ST_OK : error_wrap(err, "kubeconfig");
}
