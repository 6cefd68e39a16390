/* Shared by all unit tests. A test file needs no list of its tests and no main:
 *
 *     TEST(empty_text_is_refused)
 *     {
 *         ck_assert_int_eq(json_parse(arena, "", 0, &value, err), ST_INVALID);
 *     }
 *
 * Each test runs in its own process, with a fresh `arena` and `err`. TEST_EACH runs once per
 * element of an array, with the element's index in `row`. */
#pragma once

#include <check.h>
#include <string.h>

#include "common/formats/json.h"

struct arena *test_arena(void);
struct error *test_error(void);
void test_register(const char *file, const TTest *test, int rows);
/* Parses JSON that is written with ' for ", to keep tests readable. Lives as long as the test. */
json_t *test_json(const char *text);

#define TEST_ROWS(name, rows)                                                                      \
    static void name##_body(struct arena *arena, struct error *err, int row);                      \
    START_TEST(name)                                                                               \
    {                                                                                              \
        name##_body(test_arena(), test_error(), _i);                                               \
    }                                                                                              \
    END_TEST                                                                                       \
    __attribute__((constructor)) static void name##_register(void)                                 \
    {                                                                                              \
        test_register(__FILE__, name, rows);                                                       \
    }                                                                                              \
    static void name##_body(__attribute__((unused)) struct arena *arena,                           \
                            __attribute__((unused)) struct error *err,                             \
                            __attribute__((unused)) int row)

#define TEST(name) TEST_ROWS(name, 1)
#define TEST_EACH(name, array) TEST_ROWS(name, (int)COUNT_OF(array))

void test_expect_ok(enum status status, const char *file, int line);
void test_expect_contains(const char *text, const char *part, const char *file, int line);
void test_expect_json(const json_t *actual, const char *expected, const char *file, int line);

/* Shows the description of `err` on failure. */
#define assert_ok(call) test_expect_ok(call, __FILE__, __LINE__)
#define assert_contains(text, part) test_expect_contains(text, part, __FILE__, __LINE__)
/* `expected` is written as for test_json. */
#define assert_json(actual, expected) test_expect_json(actual, expected, __FILE__, __LINE__)
