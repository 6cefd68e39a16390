#include "common/formats/xlsx.h"
#include "tests/unit/support.h"

#define ROWS_OF_A_SHEET 1048576

static const char *const texts[] = {"", "plain", "\"\\", "a\nb\x01\x1f", "Zürich €"};

TEST_EACH(text_survives_json, texts)
{
    static const char *const names[] = {"name"};
    struct builder out = {.arena = arena};
    struct cell cell = cell_text(texts[row]);
    json_t *json = NULL;

    cells_write_json_object(&out, names, &cell, 1);
    assert_ok(json_parse(arena, out.bytes, out.length, &json, err));
    ck_assert_str_eq(json_string_at(json, "name"), texts[row]);
}

static const int rows_beyond[] = {0, 1};

TEST_EACH(a_full_sheet_continues_on_the_next, rows_beyond)
{
    static const char *const headings[] = {"name"};
    static const char second_sheet[] = "xl/worksheets/sheet2.xml";
    struct cell cell = cell_text(NULL);
    struct xlsx *xlsx = NULL;
    struct bytes file = {0};
    enum status status = ST_OK;

    assert_ok(xlsx_new(arena, &xlsx, err));
    assert_ok(xlsx_add_sheet(xlsx, "Usage", headings, 1, err));
    for (int i = 1; i < ROWS_OF_A_SHEET - 1 && status == ST_OK; i++)
        status = xlsx_add_row(xlsx, &cell, err);
    assert_ok(status);
    cell = cell_text("last");
    for (int i = 0; i <= rows_beyond[row]; i++)
        assert_ok(xlsx_add_row(xlsx, &cell, err));
    assert_ok(xlsx_read_all(xlsx, &file, err));
    ck_assert_int_eq(memmem(file.data, file.length, second_sheet, strlen(second_sheet)) != NULL,
                     rows_beyond[row]);
}
