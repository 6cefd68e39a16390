/* What handlers see of HTTP. All that a request hands out lives in its arena, is valid UTF-8
 * without NUL (but for the body), and lasts until the answer has been sent. */
#pragma once

#include "api/http/auth/principal.h"
#include "common/formats/json.h"
#include "common/text/encoding.h"

#define BODY_LIMIT_DEFAULT ((size_t)1 << 20)
#define BODY_LIMIT_MAX ((size_t)16 << 20)
/* JSON values in a body. A route with a body_limit of its own takes DOCUMENT_MOST_VALUES. */
#define BODY_VALUES_DEFAULT 100000
#define BODY_VALUES_PUBLIC 25000

struct field {
    const char *name;
    const char *value;
};

typedef LIST(struct field) field_list;

struct request {
    struct arena *arena;
    const char *method; /* a HEAD is served by the GET route */
    const char *path;   /* as it was sent, without the query */
    const char *request_id;
    struct bytes body;
    const struct principal *principal; /* NULL on a public route */
    const struct route *route;
    const void *mount_data;
    void *application;
    /* HTTP/1.0, as nginx speaks by default: a stream that has no length would end in the same way
     * whether it is whole or cut. */
    bool needs_length;

    /* Read these through the functions below. */
    int socket;
    field_list path_parameters;
    field_list query;
    field_list headers;
};

/* Decoded, from the route's pattern or its mount's prefix. NULL when neither has that name. */
const char *request_path_parameter(const struct request *request, const char *name);
/* The name is matched in any case. NULL when absent. Repeated headers are joined by ", ". */
const char *request_header(const struct request *request, const char *name);
/* The client has hung up, or the server has cut it off. Long work should ask now and then. */
bool request_is_abandoned(const struct request *request);
/* Whether If-None-Match holds `etag`, which has its quotes. */
bool request_knows_etag(const struct request *request, const char *etag);
/* The body, which must be a JSON object. */
MUST_CHECK enum status request_json(const struct request *request, json_t **body,
                                    struct error *err);

/* These leave *value alone when the parameter is absent, so set the default first. One that is
 * repeated, empty or malformed is ST_INVALID, and the error names it. */
MUST_CHECK enum status request_query(const struct request *request, const char *name,
                                     const char **value, struct error *err);
MUST_CHECK enum status request_query_int(const struct request *request, const char *name,
                                         int64_t min, int64_t max, int64_t *value,
                                         struct error *err);
MUST_CHECK enum status request_query_bool(const struct request *request, const char *name,
                                          bool *value, struct error *err);
/* As request_query_bool, but the name alone means true: "?dryRun". */
MUST_CHECK enum status request_query_flag(const struct request *request, const char *name,
                                          bool *value, struct error *err);
/* RFC 3339, or a date alone for its midnight in UTC. */
MUST_CHECK enum status request_query_time(const struct request *request, const char *name,
                                          millis *value, struct error *err);
/* Every value of a parameter that may be repeated, in order. */
string_list request_query_all(const struct request *request, const char *name);
/* The same, and ST_INVALID for one that is not allowed. */
MUST_CHECK enum status request_query_choices(const struct request *request, const char *name,
                                             const string_list *allowed, string_list *values,
                                             struct error *err);

/* Produces a body piece by piece, on the request's thread, after the handler has returned. */
struct stream {
    /* Called each time the client has taken the last chunk, which must stay valid until then.
     * It blocks until it has bytes; an empty chunk ends the body. A failure is logged and shows
     * to the client as a broken transfer. Never called for HEAD. */
    enum status (*next)(void *state, struct bytes *chunk, struct error *err);
    /* May be NULL. Called exactly once, however the request ends, before its arena is freed. */
    void (*release)(void *state);
    void *state;
    size_t length; /* of the whole body; 0 when it is not known */
};

/* Fill it through the functions below. */
struct response {
    struct arena *arena;
    int code;
    const char *content_type;
    struct bytes body;
    struct stream stream;
    field_list headers;
    int failure_code;
    const char *unavailable_text;
};

/* These give ST_OK, for the handler to return. The first serialises `body` at once and leaves its
 * reference with the caller. */
enum status respond_json(struct response *response, int code, const json_t *body);
/* Does not copy: the bytes must last as long as the request's arena (see arena_on_free). */
enum status respond_borrowed(struct response *response, int code, const char *content_type,
                             const void *data, size_t length);
/* The same for a text. */
enum status respond_text(struct response *response, int code, const char *content_type,
                         const char *text);
enum status respond_empty(struct response *response, int code);
enum status respond_stream(struct response *response, int code, const char *content_type,
                           struct stream stream);
/* Copies both, replaces an earlier value, and stays on the answer if the handler then fails.
 * A value that HTTP cannot carry (empty, or with control characters) is left out and logged. */
void response_header(struct response *response, const char *name, const char *value);
/* If the handler then fails, answer with this code rather than with that of its status. */
void response_failure_code(struct response *response, int code);
/* What a 503 then tells the caller. The error's own description is only logged. */
void response_unavailable_text(struct response *response, const char *text);

/* A handler returns what one respond_* function gives, or fills `err`. The text of
 * ST_INTERNAL and ST_UNAVAILABLE is logged, and the client gets a general one. */
typedef enum status http_handler(struct request *request, struct response *response,
                                 struct error *err);

/* For a route's `query`: QUERY("plan", "region"). */
#define QUERY(...) ((const char *const[]){__VA_ARGS__, NULL})

/* A table of routes ends with {0}. */
struct route {
    const char *method;
    const char *pattern; /* "/instances/{id}"; a {name} matches one segment that is not empty */
    unsigned roles;      /* any one of them will do; the operator always may */
    http_handler *handler;
    const char *const *query;   /* the parameters that it takes; any other is refused */
    bool ignores_unknown_query; /* as OSB demands */
    bool is_probe;              /* never throttled */
    size_t body_limit;          /* 0: BODY_LIMIT_DEFAULT; at most BODY_LIMIT_MAX */
    const void *data;
};

/* Puts a table under a prefix. Where several patterns fit a path, the one whose first differing
 * segment is literal wins. A list of mounts ends with {0}. */
struct mount {
    const char *prefix; /* "", "/v2", "/oauth/{platformRegion}/v2" */
    const struct route *routes;
    const void *data;
    unsigned roles; /* when not 0, stands in for ROLE_PUBLIC in these routes */
};

struct mounted_route {
    const char *method;
    const char *pattern; /* with its prefix */
    unsigned roles;
    const struct route *route;
    const struct mount *mount;
};

typedef LIST(struct mounted_route) mounted_route_list;

mounted_route_list http_list_routes(struct arena *arena, const struct mount *mounts);
