/* The parsers under test. libFuzzer drives them in ./dev fuzz, and the unit tests replay the
 * inputs in corpus/<name>. A target aborts when a parser breaks a promise. */
#pragma once

#include "common/error.h"
#include "common/text/encoding.h"

/* `input` has no NUL at its end. Gives the parser's verdict. */
typedef enum status fuzz_function(struct arena *arena, struct bytes input, struct error *err);

fuzz_function fuzz_url, fuzz_token;                                     /* http.c */
fuzz_function fuzz_yaml, fuzz_table, fuzz_exporter;                     /* text.c */
fuzz_function fuzz_schema, fuzz_parameters, fuzz_imports, fuzz_catalog; /* catalog.c */

struct fuzz_target {
    const char *name;
    fuzz_function *run;
};

#define FUZZ_TARGET_COUNT 9
extern const struct fuzz_target fuzz_targets[FUZZ_TARGET_COUNT];

/* Also checks that a refusal is one that a client can be sent. True if the input was accepted. */
bool fuzz_run(const struct fuzz_target *target, struct bytes input);

#define REQUIRE(condition) fuzz_require(condition, #condition, __FILE__, __LINE__)
void fuzz_require(bool holds, const char *condition, const char *file, int line);

/* libFuzzer's entry point. The variable FUZZ_TARGET names the target. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
