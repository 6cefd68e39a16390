#include "common/circuit.h"

#include <stdatomic.h>

#include "common/log.h"
#include "common/threads.h"

#define PROBE_PAUSE (SECOND / 4)

struct circuit {
    const char *server;
    circuit_probe *probe;
    void *context;
    atomic_bool open;
    atomic_uint outages;
    struct threads *prober;
};

static void *run_prober(void *argument)
{
    struct circuit *circuit = argument;
    while (threads_wait(circuit->prober, circuit->open ? 0 : UNTIL_NUDGED)) {
        bool down = !circuit->probe(circuit->context);
        bool was_down = circuit->open;
        circuit->outages += down && !was_down;
        circuit->open = down;
        if (down && !was_down)
            log_warn("%s does not respond; what needs it is refused until it does",
                     circuit->server);
        if (was_down && !down)
            log_info("%s responds again", circuit->server);
        threads_rest(circuit->prober, clock_monotonic() + PROBE_PAUSE);
    }
    return NULL;
}

static void stop(void *prober)
{
    threads_stop(prober);
}

struct circuit *circuit_new(struct arena *arena, const char *server, circuit_probe *probe,
                            void *context)
{
    struct circuit *circuit = ARENA_NEW(arena, struct circuit);
    *circuit = (struct circuit){server, probe, context, .prober = threads_new(arena)};
    threads_start(circuit->prober, run_prober, circuit);
    arena_on_free(arena, stop, circuit->prober);
    return circuit;
}

void circuit_suspect(struct circuit *circuit)
{
    threads_nudge(circuit->prober);
}

bool circuit_is_open(const struct circuit *circuit)
{
    return circuit->open;
}

unsigned circuit_outages(const struct circuit *circuit)
{
    return circuit->outages;
}
