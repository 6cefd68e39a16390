#include "common/backoff.h"
#include "tests/unit/support.h"

static const struct {
    int64_t failures;
    millis pause;
} pauses[] = {{1, 100}, {2, 200}, {4, 800}, {5, SECOND}, {INT64_MAX, SECOND}};

TEST_EACH(a_pause_doubles_up_to_the_longest, pauses)
{
    ck_assert_int_eq(backoff_pause((struct backoff){100, SECOND}, pauses[row].failures),
                     pauses[row].pause);
}
