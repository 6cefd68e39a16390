#include "common/formats/csv.h"
#include "tests/unit/support.h"

static const struct {
    const char *text;
    const char *cell;
} cells[] = {
    {"gpu-1", "gpu-1"},
    {"", ""},
    {NULL, ""},
    {"a,b", "\"a,b\""},
    {"a;=1", "\"a;=1\""},
    {"say \"hi\"", "\"say \"\"hi\"\"\""},
    {"two\nlines", "\"two\nlines\""},
    {"=1+1", "\"'=1+1\""},
    {"+1", "\"'+1\""},
    {"-1", "\"'-1\""},
    {"@SUM(A1)", "\"'@SUM(A1)\""},
    {"\t=1", "\"'\t=1\""},
    {"  =1", "\"'  =1\""},
};

TEST_EACH(text_stays_one_cell_of_text, cells)
{
    struct builder out = {.arena = arena};
    const struct cell line[] = {cell_text(cells[row].text), cell_decimal(-1500000)};

    csv_write_cells(&out, line, COUNT_OF(line));
    ck_assert_str_eq(builder_text(&out), arena_printf(arena, "%s,-1.50\r\n", cells[row].cell));
}
