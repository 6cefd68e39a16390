#include "common/formats/table.h"
#include "tests/unit/support.h"

static const struct table_column columns[] = {
    {"name", "item", true}, {"size", NULL, true}, {"note", NULL, false}, {0}};
static const struct table_layout layout = {.columns = columns};

static enum status read_table(const char *text, struct table *table)
{
    const struct table_layout *layouts[] = {&layout};
    return table_read(test_arena(), text, layouts, 1, table, test_error());
}

static const struct {
    const char *text;
    size_t last_line;
} spellings[] = {
    {"name,note,size\nbig one,,12\nsmall,x,3\n", 3},
    {"sep=;\nName;Note;Size;;\n big one ;;12;;\n;;;;\n\nsmall;x;3;;", 6},
    {"My list, of \"May\n\nSIZE (cm)\tItem\tnote\n12\tbig one\n# gone\n3\tsmall\tx\n", 6},
    {"\"name\",other,note,size\n\"big one\",\"a,\n\"\"b\"\"\",,\"12\"\nsmall,,x,3\n", 4},
    {"name,note,size\nbig one,,12\nname,note,size\nsmall,x,3\n", 4},
    {"| name | note | size |\n|---|---|---|\n| big one | | 12 |\n| small | x | 3 |\n", 4},
    {"NAME     NOTE  SIZE\nbig one        12\nsmall    x     3\n", 3},
    {"Name        Note    Size\n--------  ------  ------\nbig one           12\nsmall  x  3\n", 4},
};

TEST_EACH(every_way_to_write_a_table_gives_the_same_rows, spellings)
{
    struct table table;
    assert_ok(read_table(spellings[row].text, &table));
    ck_assert_uint_eq(table.rows.count, 2);
    assert_json(table.rows.items[0].cells, "{'name': 'big one', 'note': '', 'size': '12'}");
    assert_json(table.rows.items[1].cells, "{'name': 'small', 'note': 'x', 'size': '3'}");
    ck_assert_uint_eq(table.rows.items[1].line, spellings[row].last_line);
}

TEST(a_quote_within_a_plain_cell_is_text)
{
    struct table table;
    assert_ok(read_table("name,size\n19\" rack,1\n \"a \"\"b\"\"\" ,\"2\"", &table));
    assert_json(table.rows.items[0].cells, "{'name': '19\\\" rack', 'size': '1'}");
    assert_json(table.rows.items[1].cells, "{'name': 'a \\\"b\\\"', 'size': '2'}");
}

TEST(a_gap_within_an_aligned_cell_does_not_part_it)
{
    struct table table;
    assert_ok(read_table("Name        Size\n--------  ------\nbig  one  123456\n", &table));
    assert_json(table.rows.items[0].cells, "{'name': 'big one', 'size': '123456'}");
}

TEST(a_table_without_a_required_column_fits_no_layout)
{
    struct table table;
    assert_ok(read_table("name,note\na,b\n", &table));
    ck_assert_ptr_null(table.layout);
}

static const char *const malformed[][2] = {
    {"name,size\na,1,234\n", "Line 2 has 3 cells"},
    {"name,size\n\n\"a,1\nb,2\n", "Line 3 has a quote"},
    {"name,size\n\"a\"b,1\n", "Line 2 has a quote"},
    {"name,size\n\"a\"b,1\n\"c\",2\n", "Line 2 has a quote"},
    {"title\nname,size,Size\n", "Line 2 has two columns named \"size\""},
    {"name,size,note\na,12", "Line 2 ends before its last cell"},
};

TEST_EACH(a_malformed_table_is_refused_with_the_line, malformed)
{
    struct table table;
    ck_assert_int_eq(read_table(malformed[row][0], &table), ST_INVALID);
    assert_contains(err->description, malformed[row][1]);
}

static const struct {
    const char *cell;
    int64_t value;
} counts[] = {
    {"0", 0},           {"0.000", 0},           {"96.0", 96},           {"96,00", 96},
    {"1152.000", 1152}, {"1 152", 1152},        {"1'152", 1152},        {"1,152.00", 1152},
    {"1.152,0", 1152},  {"1,152,000", 1152000}, {"1.152.000", 1152000}, {"4.80E+01", 48},
    {"1,536", 1536},    {"1.536", 1536},        {"12,800", 12800},
};

TEST_EACH(a_count_may_have_marks_that_leave_no_doubt, counts)
{
    int64_t value = -1;
    ck_assert_pstr_eq(table_count(counts[row].cell, &value), NULL);
    ck_assert_int_eq(value, counts[row].value);
}

static const char *const bad_counts[][2] = {
    {"", "empty"},
    {"-4", "negative"},
    {"1,000", "ambiguous"},
    {"0.536", "not a whole"},
    {"1234.536", "not a whole"},
    {"1,234.536", "not a whole"},
    {"8.000", "ambiguous"},
    {"2.5", "not a whole"},
    {"2.5e0", "not a whole"},
    {"1,23,456", "plain digits"},
    {"12 34", "plain digits"},
    {"8 GPUs", "plain digits"},
    {"eight", "plain digits"},
    {"0x1e", "plain digits"},
    {"1.23E+03", "rounded"},
    {"99999999999999999999", "too large"},
};

TEST_EACH(a_doubtful_count_is_refused_with_the_cause, bad_counts)
{
    int64_t value = 0;
    assert_contains(table_count(bad_counts[row][0], &value), bad_counts[row][1]);
}
