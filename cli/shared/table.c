#include "cli/shared/table.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "broker/order/ledger.h"

#define GAP "  "

const char *printable(struct arena *arena, const char *text)
{
    char *copy = arena_strdup(arena, text);
    for (unsigned char *at = (unsigned char *)copy; *at; at++) {
        if (at[0] == 0xc2 && at[1] >= 0x80 && at[1] <= 0x9f) /* U+0080 to U+009F */
            at[0] = at[1] = ' ';
        else if (iscntrl(*at))
            *at = ' ';
    }
    return copy;
}

static const char *scalar_text(struct arena *arena, const json_t *value)
{
    if (json_is_boolean(value))
        return json_is_true(value) ? "yes" : "no";
    return json_is_string(value) ? json_string_value(value) : json_text(arena, value);
}

static const char *value_text(struct arena *arena, const json_t *value, const char *missing)
{
    string_list parts = {0};
    for (size_t i = 0; i < json_array_size(value); i++)
        strings_add(arena, &parts, scalar_text(arena, json_array_get(value, i)));
    if (value && !json_is_null(value) && !json_is_array(value))
        strings_add(arena, &parts, scalar_text(arena, value));
    const char *text = strings_join(arena, &parts, ",");
    return text_is_empty(text) ? text_or(missing, "-") : printable(arena, text);
}

const char *table_cell(struct arena *arena, const json_t *row, const char *path)
{
    return value_text(arena, json_at(row, path), NULL);
}

void print_cells(const json_t *row, const char *sentence)
{
    auto_arena *arena = arena_new();
    for (const char *open = NULL; (open = strchr(sentence, '{'));) {
        const char *path = arena_strndup(arena, open + 1, strcspn(open + 1, "}"));
        printf("%.*s%s", (int)(open - sentence), sentence, table_cell(arena, row, path));
        sentence = open + strlen(path) + strlen("{}");
    }
    fputs(sentence, stdout);
}

/* Line 0 holds the titles. */
static const char *cell_at(struct arena *arena, const struct column *column, const json_t *rows,
                           size_t line)
{
    if (line == 0)
        return column->title;
    const json_t *row = json_array_get(rows, line - 1);
    if (column->limit && json_int_at(row, column->limit, 0) >= LIMIT_BOUNDLESS)
        return "unlimited";
    return value_text(arena, json_at(row, column->path), column->missing);
}

static int column_width(const struct column *column, const json_t *rows)
{
    auto_arena *scratch = arena_new();
    int widest = 0;
    for (size_t line = 0; line <= json_array_size(rows); line++) {
        int width = text_width(cell_at(scratch, column, rows, line));
        widest = width > widest ? width : widest;
    }
    return widest;
}

void table_print(struct arena *arena, const struct column *columns, const json_t *rows)
{
    LIST(int) widths = {0};
    for (const struct column *column = columns; column->title; column++)
        *LIST_PUSH(arena, &widths) = column_width(column, rows);

    for (size_t line = 0; line <= json_array_size(rows); line++) {
        auto_arena *scratch = arena_new();
        for (size_t i = 0; i < widths.count; i++) {
            const char *text = cell_at(scratch, &columns[i], rows, line);
            int padding = widths.items[i] - text_width(text);
            bool is_last = i + 1 == widths.count;
            printf("%*s%s%*s%s", columns[i].is_number ? padding : 0, "", text,
                   columns[i].is_number || is_last ? 0 : padding, "", is_last ? "\n" : GAP);
        }
    }
}

void table_print_section(struct arena *arena, const struct column *columns, const json_t *rows)
{
    if (json_array_size(rows) == 0)
        return;
    putchar('\n');
    table_print(arena, columns, rows);
}
