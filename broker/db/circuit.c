#include "broker/db/circuit.h"

#include <stdatomic.h>

#include "common/log.h"
#include "common/sync.h"

#define PROBE_PAUSE (SECOND / 4)

struct circuit {
    circuit_probe *probe;
    void *context;
    atomic_bool open;
    atomic_uint outages;
    pthread_mutex_t mutex; /* guards the rest */
    pthread_cond_t changed;
    pthread_t prober; /* started by the first suspicion */
    bool started;
    bool suspected;
    bool stopping;
};

/* False when it is time to stop. */
static bool await_turn(struct circuit *circuit, millis not_before)
{
    LOCK_SCOPE(&circuit->mutex);
    while (!circuit->stopping && clock_monotonic() < not_before)
        sync_wait_until(&circuit->changed, &circuit->mutex, not_before);
    while (!circuit->stopping && !circuit->suspected && !circuit->open)
        pthread_cond_wait(&circuit->changed, &circuit->mutex);
    circuit->suspected = false;
    return !circuit->stopping;
}

static void *run_prober(void *argument)
{
    struct circuit *circuit = argument;
    for (millis next = 0; await_turn(circuit, next); next = clock_monotonic() + PROBE_PAUSE) {
        bool down = !circuit->probe(circuit->context);
        if (down == circuit->open)
            continue;
        circuit->outages += down;
        circuit->open = down;
        if (down)
            log_warn("the database does not respond; what needs it is refused until it does");
        else
            log_info("the database responds again");
    }
    return NULL;
}

static void stop(void *resource)
{
    struct circuit *circuit = resource;
    {
        LOCK_SCOPE(&circuit->mutex);
        circuit->stopping = true;
        pthread_cond_signal(&circuit->changed);
    }
    if (circuit->started)
        pthread_join(circuit->prober, NULL);
    pthread_cond_destroy(&circuit->changed);
    pthread_mutex_destroy(&circuit->mutex);
}

struct circuit *circuit_new(struct arena *arena, circuit_probe *probe, void *context)
{
    struct circuit *circuit = ARENA_NEW(arena, struct circuit);
    circuit->probe = probe;
    circuit->context = context;
    pthread_mutex_init(&circuit->mutex, NULL);
    pthread_cond_init(&circuit->changed, NULL);
    arena_on_free(arena, stop, circuit);
    return circuit;
}

void circuit_suspect(struct circuit *circuit)
{
    LOCK_SCOPE(&circuit->mutex);
    if (!circuit->started)
        circuit->prober = sync_start_thread(run_prober, circuit);
    circuit->started = true;
    circuit->suspected = true;
    pthread_cond_signal(&circuit->changed);
}

bool circuit_is_open(const struct circuit *circuit)
{
    return circuit->open;
}

unsigned circuit_outages(const struct circuit *circuit)
{
    return circuit->outages;
}
