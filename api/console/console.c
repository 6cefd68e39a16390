#include "api/console/console.h"

#include "api/http/prepared.h"
#include "common/embedded.h"
#include "common/formats/gzip.h"
#include "common/log.h"

extern const struct embedded_file api_console_files[];

struct asset {
    const char *name;
    struct prepared_body body;
};

struct console {
    struct login login;
    const char *policy;
    LIST(struct asset) assets;
};

static const char *content_type(const char *name)
{
    static const struct field types[] = {
        {".html", "text/html; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".svg", "image/svg+xml"},
        {0},
    };
    for (const struct field *type = types; type->name; type++) {
        if (text_ends_with(name, type->name))
            return type->value;
    }
    log_fatal("the console's file %s has no content type", name);
}

const struct console *console_new(struct arena *arena, const struct login *login)
{
    struct console *console = arena_alloc(arena, sizeof(*console));
    console->login = *login;
    /* With Trusted Types required and no policy allowed, the browser refuses innerHTML. */
    console->policy = arena_printf(
        arena,
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'; trusted-types 'none'; connect-src 'self' %s",
        strings_join(arena, &login->origins, " "));
    for (const struct embedded_file *file = api_console_files; file->name; file++) {
        struct bytes text = {file->text, embedded_size(file)};
        const char *etag =
            arena_printf(arena, "\"%.32s\"", sha256_hex(arena, text.data, text.length));
        *LIST_PUSH(arena, &console->assets) = (struct asset){
            file->name, {content_type(file->name), etag, text, gzip_compress(arena, text)}};
    }
    return console;
}

static enum status serve_file(const struct request *request, const char *name,
                              struct response *response, struct error *err)
{
    const struct console *console = request->mount_data;
    FOR_EACH(asset, &console->assets) {
        if (!text_equal(asset->name, name))
            continue;
        response_header(response, "Content-Security-Policy", console->policy);
        response_header(response, "Referrer-Policy", "no-referrer");
        /* Names carry no version, so the browser must ask each time. */
        response_header(response, "Cache-Control", "no-cache");
        return respond_prepared(request, response, &asset->body);
    }
    return error_set(err, ST_NOT_FOUND, "The console has no such file.");
}

static enum status page_get(struct request *request, struct response *response, struct error *err)
{
    return serve_file(request, "index.html", response, err);
}

static enum status file_get(struct request *request, struct response *response, struct error *err)
{
    const char *name =
        arena_printf(request->arena, "%s/%s", request_path_parameter(request, "folder"),
                     request_path_parameter(request, "file"));
    return serve_file(request, name, response, err);
}

static enum status login_get(struct request *request, struct response *response, struct error *err)
{
    (void)err;
    const struct login *login = &((const struct console *)request->mount_data)->login;
    return respond_json(response, 200,
                        json_build(request->arena, "{ss? ss? ss? ss? s{ss* ss*}}", "issuer",
                                   login->issuer, "clientId", login->client_id, "scopes",
                                   login->scopes, "discoveryUrl", login->discovery_url,
                                   "tokenParameters", "scope", login->token_scopes, "token_format",
                                   login->token_format));
}

const struct route console_routes[] = {
    /* The issuer sends people back here with a query, which the page reads. */
    {"GET", "/", ROLE_PUBLIC, page_get, .ignores_unknown_query = true},
    {"GET", "/console/{folder}/{file}", ROLE_PUBLIC, .handler = file_get},
    {"GET", "/api/v1/login", ROLE_PUBLIC, .handler = login_get},
    {0},
};
