#include "common/formats/csv.h"

#include <string.h>

static bool looks_like_formula(const char *text)
{
    /* Some spreadsheets trim a cell before they look at it. */
    const char *first = text + strspn(text, " ");

    return *first && strchr("=+-@\t\r\n", *first);
}

static void write_text(struct builder *out, const char *text)
{
    /* Semicolons and tabs separate cells in some locales. */
    if (!looks_like_formula(text) && !strpbrk(text, "\",;\t\r\n")) {
        builder_add(out, text);
        return;
    }
    builder_add(out, looks_like_formula(text) ? "\"'" : "\"");
    for (const char *at = text; *at; at++) {
        if (*at == '"')
            builder_add(out, "\"");
        builder_add_bytes(out, at, 1);
    }
    builder_add(out, "\"");
}

static void write_cell(struct builder *out, size_t column, struct cell cell)
{
    if (column > 0)
        builder_add_bytes(out, ",", 1);
    if (cell.type == CELL_TEXT)
        write_text(out, cell.text);
    else
        cell_write(out, cell);
}

void csv_write_headings(struct builder *out, const char *const *headings, size_t count)
{
    for (size_t i = 0; i < count; i++)
        write_cell(out, i, cell_text(headings[i]));
    builder_add(out, "\r\n");
}

void csv_write_cells(struct builder *out, const struct cell *cells, size_t count)
{
    for (size_t i = 0; i < count; i++)
        write_cell(out, i, cells[i]);
    builder_add(out, "\r\n");
}
