#include <stdatomic.h>

#include "broker/kube/watcher.h"
#include "common/sync.h"
#include "tests/unit/kube_support.h"

#define ITEM(name, version) "{'metadata': {'name': '" name "', 'resourceVersion': '" version "'}}"
#define PAGE(items, version)                                                                       \
    "{'body': {'items': [" items "], 'metadata': {'resourceVersion': '" version "'}}}"
#define EVENT(type, name, version) "{'type': '" type "', 'object': " ITEM(name, version) "}"
#define FAILURE(code) "{'type': 'ERROR', 'object': {'code': " code ", 'message': 'why'}}"
#define STREAM(chunks, then) "{'chunks': [" chunks "], 'then': '" then "'}"
#define SCRIPT(lists, watches) "{'/x': [" lists "], '/x?watch': [" watches "]}"

/* What the handlers were told, as text. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static char story[1000];

static void tell(const char *what, const char *detail)
{
    LOCK_SCOPE(&lock);
    size_t length = strlen(story);
    snprintf(story + length, sizeof(story) - length, "%s(%s) ", what, detail);
}

static bool story_has(const char *part)
{
    LOCK_SCOPE(&lock);
    return strstr(story, part) != NULL;
}

static void tell_list(void *context, struct arena *arena, json_t *items)
{
    (void)context;
    string_list names = {0};
    for (size_t i = 0; i < json_array_size(items); i++)
        strings_add(arena, &names, json_string_at(json_array_get(items, i), "metadata.name"));
    tell("list", strings_join(arena, &names, ","));
}

static void tell_event(void *context, struct arena *arena, enum kube_event event, json_t *object)
{
    (void)context;
    (void)arena;
    const char *names[] = {[KUBE_ADDED] = "add", [KUBE_MODIFIED] = "mod", [KUBE_DELETED] = "del"};
    tell(names[event], json_string_at(object, "metadata.name"));
}

static void tell_error(void *context, const struct error *err)
{
    (void)context;
    tell("error", status_name(err->status));
}

static const struct kube_watch_handler teller = {tell_list, tell_event, tell_error, NULL, NULL};

#define EMPTY PAGE("", "5")
#define LATER PAGE(ITEM("z", "19"), "20")
#define FIRST_PAGE "{'body': {'items': [" ITEM("a", "1") "], 'metadata': {'continue': 't'}}}"
#define LAST_EVENT EVENT("ADDED", "last", "99")
#define LAST STREAM(LAST_EVENT, "hang")
/* An event as text inside the script, where quotes are escaped. */
#define RAW_START "{\\'type\\': \\'MOD"
#define RAW_END                                                                                    \
    "IFIED\\', \\'object\\': {\\'metadata\\': {\\'name\\': \\'a\\', \\'resourceVersion\\': "       \
    "\\'6\\'}}}"
#define RAW_EVENT RAW_START RAW_END
#define SPLIT_EVENT "'" RAW_START "', '" RAW_END "', '\\n'"

static const struct {
    const char *script;
    const char *story;
    const char *last_version; /* from which the last watch started */
} cases[] = {
    /* Pages are joined, and an event may come in pieces. */
    {SCRIPT(FIRST_PAGE "," PAGE(ITEM("b", "2"), "5"), STREAM(SPLIT_EVENT "," LAST_EVENT, "hang")),
     "list(a,b) mod(a) add(last) ", "5"},
    /* A watch that ends or breaks resumes after its last event or bookmark. */
    {SCRIPT(EMPTY, STREAM(EVENT("DELETED", "a", "6"), "end") "," LAST), "list() del(a) add(last) ",
     "6"},
    {SCRIPT(EMPTY, STREAM(EVENT("BOOKMARK", "", "8") ", '{half'", "cut") "," LAST),
     "list() add(last) ", "8"},
    /* Too old a version, in any of its three forms, means a new list and no error. */
    {SCRIPT(EMPTY "," LATER, STREAM(FAILURE("410"), "hang") "," LAST), "list() list(z) add(last) ",
     "20"},
    {SCRIPT(EMPTY "," LATER, "{'status': 410}," LAST), "list() list(z) add(last) ", "20"},
    {SCRIPT(FIRST_PAGE ", {'status': 410}," LATER, LAST), "list(z) add(last) ", "20"},
    /* After an error comes a list. */
    {SCRIPT("{'status': 503}," LATER, LAST), "error(Unavailable) list(z) add(last) ", "20"},
    {SCRIPT(EMPTY "," LATER, "{'status': 403}," LAST), "list() error(Forbidden) list(z) add(last) ",
     "20"},
    {SCRIPT(EMPTY "," LATER, STREAM(FAILURE("500"), "end") "," LAST),
     "list() error(Unavailable) list(z) add(last) ", "20"},
    {SCRIPT(EMPTY "," LATER, STREAM("'junk\\n'," EVENT("ADDED", "lost", "7"), "hang") "," LAST),
     "list() error(Unavailable) list(z) add(last) ", "20"},
};

TEST_EACH(a_watch_misses_nothing, cases)
{
    json_t *server = server_start(cases[row].script);
    struct kube_watcher *watcher = kube_watcher_new();
    kube_watch_add(watcher, server_kube_client(server), "/x", &teller);
    wait_until(story_has("last"));
    kube_watcher_free(watcher);
    ck_assert_str_eq(story, cases[row].story);
    assert_contains(server_saw(server, json_array_size(server_requests(server)) - 1, "line"),
                    arena_printf(arena,
                                 "resourceVersion=%s&allowWatchBookmarks=true&timeoutSeconds=",
                                 cases[row].last_version));
}

static void tell_proof(void *context, millis time)
{
    (void)context;
    (void)time;
    tell("proof", "");
}

TEST(a_list_is_a_proof_but_an_event_a_cut_or_an_early_end_is_none)
{
    json_t *server = server_start(
        SCRIPT(EMPTY, STREAM(EVENT("DELETED", "a", "6"), "end") "," STREAM("'{'", "cut") "," LAST));
    struct kube_watcher *watcher = kube_watcher_new();
    kube_watch_add_proven(watcher, server_kube_client(server), "/x", &teller,
                          (struct kube_proofs){MINUTE, tell_proof, 0});
    wait_until(story_has("last"));
    kube_watcher_free(watcher);
    ck_assert_str_eq(story, "list() proof() del(a) add(last) ");
    assert_contains(server_saw(server, 1, "line"), "timeoutSeconds=60");
}

static int64_t port_of(const json_t *server, size_t request)
{
    return json_int_at(json_array_get(server_requests(server), request), "port", 0);
}

TEST(proofs_keep_their_connection_until_it_is_cut)
{
    json_t *server = server_start(
        SCRIPT(EMPTY, STREAM("", "end") "," STREAM("", "end") "," STREAM("'{'", "cut") "," LAST));
    struct kube_watcher *watcher = kube_watcher_new();
    kube_watch_add_proven(watcher, server_kube_client(server), "/x", &teller,
                          (struct kube_proofs){MINUTE, tell_proof, 0});
    wait_until(story_has("last"));
    kube_watcher_free(watcher);
    ck_assert_int_eq(port_of(server, 1), port_of(server, 3));
    ck_assert_int_ne(port_of(server, 3), port_of(server, 4));
}

TEST(a_watch_goes_on_with_a_new_client)
{
    json_t *server = server_start(SCRIPT(
        "{'token': 'new', 'body': {'items': [], 'metadata': {'resourceVersion': '1'}}}", LAST));
    struct kube_client *expired = server_kube_client(server);
    struct kube_watcher *watcher = kube_watcher_new();
    struct kube_watch *watch = kube_watch_add(watcher, expired, "/x", &teller);
    wait_until(story_has("error(Unauthorized)"));
    ck_assert(kube_client_is_rejected(expired));
    kube_watch_set_client(watch, test_kube_client(server_kubeconfig(server, "{token: new}")));
    wait_until(story_has("list() add(last)"));
    kube_watcher_free(watcher);
}

static struct kube_watch *_Atomic own_watch;
static atomic_bool removing;

static void remove_self(void *context, struct arena *arena, enum kube_event event, json_t *object)
{
    while (!own_watch)
        usleep(1000);
    kube_watch_remove(own_watch);
    tell_event(context, arena, event, object);
}

#define TWO_EVENTS_AT_ONCE "{'body': '" RAW_EVENT "\\n" RAW_EVENT "\\n'}"

TEST(a_handler_may_remove_its_own_watch)
{
    json_t *server = server_start(SCRIPT(EMPTY, TWO_EVENTS_AT_ONCE));
    struct kube_watcher *watcher = kube_watcher_new();
    struct kube_client *client = server_kube_client(server);
    own_watch = kube_watch_add(watcher, client, "/x",
                               &(struct kube_watch_handler){.on_event = remove_self});
    wait_until(story_has("mod"));
    kube_watch_add(watcher, client, "/x", &(struct kube_watch_handler){.on_list = tell_list});
    wait_until(story_has("list"));
    kube_watcher_free(watcher);
    ck_assert_str_eq(story, "mod(a) list() ");
}

static void linger(void *context, struct arena *arena, json_t *items)
{
    tell_list(context, arena, items);
    while (!removing)
        usleep(1000);
    usleep(100 * 1000);
    tell("returned", "");
}

TEST(removing_waits_for_a_running_handler)
{
    json_t *server = server_start(SCRIPT(EMPTY, LAST));
    struct kube_watcher *watcher = kube_watcher_new();
    struct kube_watch *watch =
        kube_watch_add(watcher, server_kube_client(server), "/x",
                       &(struct kube_watch_handler){.on_list = linger, .on_event = tell_event});
    wait_until(story_has("list"));
    removing = true;
    kube_watch_remove(watch);
    ck_assert(story_has("returned"));
    kube_watcher_free(watcher);
}

static void count_event(void *count, struct arena *arena, enum kube_event event, json_t *object)
{
    (void)arena;
    (void)event;
    (void)object;
    ++*(atomic_int *)count;
}

TEST(many_watches_are_served_beside_a_silent_server)
{
    enum {
        WATCHES = 200
    };
    json_t *silent = server_start("{'*': [{'silent': true}]}");
    json_t *server = server_start(SCRIPT(EMPTY, LAST));
    struct kube_watcher *watcher = kube_watcher_new();
    kube_watch_add(watcher, server_kube_client(silent), "/x", &teller);
    wait_until(json_array_size(server_requests(silent)) == 1);

    atomic_int events = 0;
    for (int i = 0; i < WATCHES; i++)
        kube_watch_add(watcher, server_kube_client(server), "/x",
                       &(struct kube_watch_handler){.on_event = count_event, .context = &events});
    wait_until(events == WATCHES);
    kube_watcher_free(watcher);
    ck_assert(!story_has("list"));
}
