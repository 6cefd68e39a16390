#include "common/formats/cell.h"

#include "common/formats/json.h"

#include <inttypes.h>
#include <stdio.h>

static void write_integer(struct builder *out, int64_t value)
{
    char text[DECIMAL_TEXT_SIZE];

    builder_add_bytes(out, text, (size_t)snprintf(text, sizeof(text), "%" PRId64, value));
}

void cell_write(struct builder *out, struct cell cell)
{
    char decimal[DECIMAL_TEXT_SIZE];
    char time[TIME_TEXT_SIZE];

    switch (cell.type) {
    case CELL_EMPTY:
        break;
    case CELL_TEXT:
        builder_add(out, cell.text);
        break;
    case CELL_DECIMAL:
        builder_add(out, decimal_text(decimal, cell.number));
        break;
    case CELL_INTEGER:
        write_integer(out, cell.number);
        break;
    case CELL_BOOLEAN:
        builder_add(out, cell.number ? "true" : "false");
        break;
    case CELL_TIME:
        builder_add(out, time_text(time, cell.number));
        break;
    }
}

void cell_write_json(struct builder *out, struct cell cell)
{
    if (cell.type == CELL_EMPTY) {
        builder_add(out, "null");
    } else if (cell.type == CELL_INTEGER || cell.type == CELL_BOOLEAN) {
        cell_write(out, cell);
    } else if (cell.type == CELL_TEXT) {
        json_auto_t *text = json_string(cell.text);
        json_write(out, text);
    } else {
        builder_add(out, "\"");
        cell_write(out, cell);
        builder_add(out, "\"");
    }
}

void cells_write_json_object(struct builder *out, const char *const *names,
                             const struct cell *cells, size_t count)
{
    builder_add(out, "{");
    for (size_t i = 0; i < count; i++) {
        builder_add(out, i == 0 ? "\"" : ",\"");
        builder_add(out, names[i]);
        builder_add(out, "\":");
        cell_write_json(out, cells[i]);
    }
    builder_add(out, "}");
}
