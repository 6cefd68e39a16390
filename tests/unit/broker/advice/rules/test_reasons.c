#include <math.h>

#include "broker/advice/rules/advice.h"
#include "tests/unit/support.h"

static const struct {
    double first;
    double second;
    const char *reason;
} costs[] = {
    {100, 120, "Against the first option: 20% more cost."},
    {100, 100.2, "Against the first option: under 1% more cost."},
    {100, 99.9, "Against the first option: under 1% less cost."},
    {0, 5, "Against the first option: more cost."},
    {100, 100, "no known difference"},
    {0, 0, "no known difference"},
    {100, INFINITY, "no known difference"},
};

TEST_EACH(every_known_difference_is_named, costs)
{
    const struct host host = {.instance_id = "lab"};
    const struct part part = {
        .host = &host, .gpu = {.model = "L4", .resource = GPU_RESOURCE, .slices = 1}, .units = 1};
    struct option first = {.part = part, .counts[COUNT_COST] = costs[row].first};
    struct option second = {.part = part, .counts[COUNT_COST] = costs[row].second};
    const struct need need = {.weights[COUNT_COST] = 1};
    const option_list options = {(struct option *[]){&first, &second}, 2, 2};

    assert_contains(advice_reasons(arena, &need, &options, 1).items[0], costs[row].reason);
}
