#include <stdatomic.h>

#include "common/threads.h"
#include "tests/unit/support.h"

#define PAUSE ((millis)20)

TEST(a_nudge_is_kept_for_one_wait)
{
    struct threads *threads = threads_new(arena);

    threads_nudge(threads);
    threads_nudge(threads);
    ck_assert(threads_wait(threads, UNTIL_NUDGED));

    millis deadline = clock_monotonic() + PAUSE;
    ck_assert(threads_wait(threads, deadline));
    ck_assert_int_ge(clock_monotonic(), deadline);
}

TEST(a_rest_outlasts_a_nudge_but_not_a_stop)
{
    struct threads *threads = threads_new(arena);
    millis deadline = clock_monotonic() + PAUSE;

    threads_nudge(threads);
    threads_rest(threads, deadline);
    ck_assert_int_ge(clock_monotonic(), deadline);
    ck_assert(threads_wait(threads, UNTIL_NUDGED));

    threads_stop(threads);
    threads_rest(threads, clock_monotonic() + DAY);
}

static atomic_int ended;

static void *sleep_until_stopped(void *threads)
{
    while (threads_wait(threads, UNTIL_NUDGED))
        continue;
    ended++;
    return NULL;
}

TEST(a_stop_ends_every_thread_and_every_later_wait)
{
    struct threads *threads = threads_new(arena);

    for (int i = 0; i < 3; i++)
        threads_start(threads, sleep_until_stopped, threads);
    ck_assert(!threads_are_stopping(threads));
    threads_stop(threads);

    ck_assert_int_eq(ended, 3);
    threads_nudge(threads);
    ck_assert(threads_are_stopping(threads) && !threads_wait(threads, UNTIL_NUDGED));
}
