#include <signal.h>

#include "api/http/server.h"
#include "api/routes.h"
#include "broker/background.h"
#include "broker/grants/rules/grant.h"
#include "broker/instance/polls.h"
#include "cli/commands.h"
#include "cli/shared/service_settings.h"
#include "common/heap.h"
#include "common/log.h"

static void close_broker(void *broker)
{
    broker_close(broker);
}

static enum status serve(struct arena *arena, struct service_settings *settings,
                         const sigset_t *stop_signals, struct error *err)
{
    struct broker *broker = NULL;
    TRY(auth_new(arena, &settings->auth, &settings->server.auth, err));
    struct login login = {0};
    TRY(login_resolve(arena, &settings->login, settings->auth.issuers, &login, err));
    TRY(broker_open(&settings->broker, &broker, err));
    arena_on_free(arena, close_broker, broker);
    broker->polls = polls_new(broker->arena, broker->db);

    struct server *server = NULL;
    settings->server.mounts =
        text_equal(settings->mode, "workers")
            ? api_monitoring_mounts
            : api_mounts(arena, settings->public_prices, console_new(arena, &login));
    settings->server.application = broker;
    TRY(server_start(&settings->server, &server, err));
    struct background *background = text_equal(settings->mode, "api")
                                        ? background_follow_catalog(broker)
                                        : background_start(broker);
    log_write(LEVEL_INFO,
              json_pack("{ss ss}", "url", server_url(server), "version", GPU_BROKER_VERSION),
              "listening");

    int received = 0;
    sigwait(stop_signals, &received);
    log_info("stopping");
    server_stop(server);
    background_stop(background);
    return ST_OK;
}

static enum status run(void *values, const string_list *arguments, struct error *err)
{
    struct service_settings *settings = values;
    (void)arguments;
    if (!log_set_level(settings->log_level))
        return ST_INTERNAL;

    /* Before any thread starts, so that only sigwait sees them. */
    sigset_t stop_signals;
    sigemptyset(&stop_signals);
    sigaddset(&stop_signals, SIGTERM);
    sigaddset(&stop_signals, SIGINT);
    pthread_sigmask(SIG_BLOCK, &stop_signals, NULL);
    (void)signal(SIGPIPE, SIG_IGN);
    heap_tune();

    enum status status = serve(err->arena, settings, &stop_signals, err);
    if (status == ST_OK)
        return ST_OK;
    log_error("cannot start: %s", err->description);
    /* A wrong setting ends with EXIT_USAGE, for which the systemd unit does not restart. */
    err->code = CODE_QUIET;
    return status;
}

const struct command serve_command = {
    .line.usage = "gpu-broker serve",
    .line.summary = "Runs the service until SIGTERM or SIGINT.",
    .line.settings = serve_settings,
    .run = run,
    .values = &(struct service_settings){.broker.eviction_grace = GRACE_NOT_GIVEN},
};
