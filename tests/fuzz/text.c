#include <math.h>
#include <string.h>

#include "broker/gpu/rules/dcgm.h"
#include "common/formats/table.h"
#include "common/formats/yaml.h"
#include "common/text/charset.h"
#include "tests/fuzz/targets.h"

static size_t count_values(json_t *value)
{
    size_t count = 1;
    for (size_t i = 0; i < json_array_size(value); i++)
        count += count_values(json_array_get(value, i));
    for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at))
        count += count_values(json_object_iter_value(at));
    return count;
}

/* The scan that guards the parser must count what the parser makes. */
static void check_value_count(struct arena *arena, struct bytes input)
{
    struct error ignored = {.arena = arena};
    json_t *value = NULL;
    bool parsed = json_parse(arena, input.data, input.length, &value, &ignored) == ST_OK;
    size_t count = count_values(value);
    bool over = json_exceeds_values(input.data, input.length, count);
    REQUIRE(!parsed || (!over && json_exceeds_values(input.data, input.length, count - 1)));
}

enum status fuzz_yaml(struct arena *arena, struct bytes input, struct error *err)
{
    json_t *value = NULL;
    json_t *again = NULL;
    check_value_count(arena, input);
    TRY(yaml_parse(arena, input.data, input.length, &value, err));
    const char *text = yaml_text(arena, value);
    REQUIRE(yaml_parse(arena, text, strlen(text), &again, err) == ST_OK);
    REQUIRE(json_equal(value, again));
    return ST_OK;
}

enum status fuzz_table(struct arena *arena, struct bytes input, struct error *err)
{
    static const struct table_column columns[] = {
        {"name", "bucket|quota name", true}, {"limit", "max", true}, {"region", NULL, false}, {0}};
    static const struct table_layout headed = {columns, NULL};
    static const struct table_layout labelled = {columns, "QUOTAS"};
    const struct table_layout *const layouts[] = {&headed, &labelled};
    const char *text = NULL;
    struct table table;
    TRY(charset_decode(arena, input, &text, err));
    REQUIRE(text_is_utf8(text, strlen(text)));
    TRY(table_read(arena, text, layouts, COUNT_OF(layouts), &table, err));
    FOR_EACH(row, &table.rows) {
        const char *limit = json_string_at(row->cells, "limit");
        int64_t count = 0;
        REQUIRE(limit && json_string_at(row->cells, "name"));
        REQUIRE(table_count(limit, &count) || count >= 0);
    }
    return ST_OK;
}

enum status fuzz_exporter(struct arena *arena, struct bytes input, struct error *err)
{
    gpu_device_list devices = {0};
    TRY(dcgm_parse(arena, input.data, input.length, &devices, err));
    REQUIRE(devices.count > 0 && devices.count <= DCGM_MOST_DEVICES);
    FOR_EACH(device, &devices) {
        double utilization = gpu_device_utilization(device);
        REQUIRE(isnan(utilization) || (utilization >= 0 && utilization <= 1));
        REQUIRE(text_is_utf8(device->model, strlen(device->model)));
        for (int field = 0; field < DCGM_FIELD_COUNT; field++)
            REQUIRE(!isinf(device->values[field]));
    }
    return ST_OK;
}
