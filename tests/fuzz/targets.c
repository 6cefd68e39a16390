#include "tests/fuzz/targets.h"

#include <stdlib.h>

#include "common/formats/json.h"
#include "common/log.h"

const struct fuzz_target fuzz_targets[FUZZ_TARGET_COUNT] = {
    {"catalog", fuzz_catalog},       {"exporter", fuzz_exporter}, {"imports", fuzz_imports},
    {"parameters", fuzz_parameters}, {"schema", fuzz_schema},     {"table", fuzz_table},
    {"token", fuzz_token},           {"url", fuzz_url},           {"yaml", fuzz_yaml},
};

void fuzz_require(bool holds, const char *condition, const char *file, int line)
{
    if (!holds)
        log_fatal("%s:%d: %s does not hold", file, line, condition);
}

bool fuzz_run(const struct fuzz_target *target, struct bytes input)
{
    auto_arena *arena = arena_new();
    struct error err = {.arena = arena};
    enum status status = target->run(arena, input, &err);
    if (status == ST_OK)
        return true;
    REQUIRE(status == ST_INVALID || status == ST_UNAUTHENTICATED);
    REQUIRE(!text_is_empty(err.description));
    REQUIRE(json_string_at(error_to_json(&err), "description") != NULL);
    return false;
}

static const struct fuzz_target *chosen_target(void)
{
    for (size_t i = 0; i < COUNT_OF(fuzz_targets); i++) {
        if (text_equal(fuzz_targets[i].name, getenv("FUZZ_TARGET")))
            return &fuzz_targets[i];
    }
    log_fatal("FUZZ_TARGET names no target");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_run(chosen_target(), (struct bytes){(const char *)data, size});
    return 0;
}
