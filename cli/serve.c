#include <signal.h>
#include <stdlib.h>

#include "api/http/server.h"
#include "api/routes.h"
#include "broker/background.h"
#include "broker/grants/rules/grant.h"
#include "broker/instance/polls.h"
#include "cli/commands.h"
#include "cli/shared/service_settings.h"
#include "common/heap.h"
#include "common/log.h"

static const struct command_line command = {
    .usage = "gpu-broker serve",
    .summary = "Runs the service until SIGTERM or SIGINT.",
    .settings = serve_settings,
};

static void free_auth(void *auth)
{
    auth_free(auth);
}

static void close_broker(void *broker)
{
    broker_close(broker);
}

static enum status serve(struct arena *arena, struct service_settings *settings,
                         const sigset_t *stop_signals, struct error *err)
{
    struct broker *broker = NULL;
    TRY(auth_new(&settings->auth, &settings->server.auth, err));
    arena_on_free(arena, free_auth, settings->server.auth);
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

int serve_main(int argc, char **argv)
{
    auto_arena *arena = arena_new();
    struct service_settings settings = {.broker.eviction_grace = GRACE_NOT_GIVEN};
    int exit_code = 0;
    if (!command_parse(arena, &command, argc, argv, &settings, NULL, &exit_code))
        return exit_code;
    if (!log_set_level(settings.log_level))
        return EXIT_USAGE;

    /* Before any thread starts, so that only sigwait sees them. */
    sigset_t stop_signals;
    sigemptyset(&stop_signals);
    sigaddset(&stop_signals, SIGTERM);
    sigaddset(&stop_signals, SIGINT);
    pthread_sigmask(SIG_BLOCK, &stop_signals, NULL);
    (void)signal(SIGPIPE, SIG_IGN);
    heap_tune();

    struct error err = {.arena = arena};
    enum status status = serve(arena, &settings, &stop_signals, &err);
    if (status == ST_OK)
        return EXIT_SUCCESS;
    log_error("cannot start: %s", err.description);
    /* The systemd unit does not restart for a wrong setting. */
    return status == ST_INVALID ? EXIT_USAGE : EXIT_FAILURE;
}
