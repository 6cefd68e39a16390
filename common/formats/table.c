#include "common/formats/table.h"

#include <csv.h>
#include <ctype.h>
#include <string.h>

#define ALIGNED ' '
#define MAX_TITLE_LINES 100
#define MAX_HEADER_BYTES 4096
#define MAX_ROW_BYTES 65536
#define BLANKS " \t\n\v\f\r"
#define NOWHERE SIZE_MAX

struct raw_cell {
    const char *text;
    size_t offset; /* in its line, if the table is aligned */
};

typedef LIST(struct raw_cell) cell_list;

struct table_cursor {
    struct arena *arena;
    const char *at;
    size_t line;
    size_t most_bytes; /* of one row */
    size_t values;     /* the rows so far, and their cells */
    char separator;
    bool single_spaces; /* in an aligned table, one space already parts two cells */
};

struct header {
    const struct table_layout *layout;
    cell_list cells;
    size_t width;      /* without empty cells at the end */
    const char **keys; /* one per cell; NULL for a column that the layout does not know */
};

static const char *skip_punctuation(const char *text)
{
    while (*text && isascii((unsigned char)*text) && !isalnum((unsigned char)*text))
        text++;
    return text;
}

bool table_same_name(const char *a, const char *b)
{
    for (; a && b; a++, b++) {
        a = skip_punctuation(a);
        b = skip_punctuation(b);
        if (!*a || tolower((unsigned char)*a) != tolower((unsigned char)*b))
            return !*a && !*b;
    }
    return false;
}

static void next_line(struct table_cursor *cursor)
{
    cursor->at += strcspn(cursor->at, "\n");
    cursor->at += *cursor->at == '\n';
    cursor->line++;
}

static bool is_too_long(const struct table_cursor *cursor, const char *row)
{
    return (size_t)(cursor->at - row) > cursor->most_bytes;
}

struct parted_row {
    struct arena *arena;
    cell_list *cells;
    bool ended;
};

static void add_cell(void *text, size_t length, void *context)
{
    struct parted_row *row = context;
    LIST_PUSH(row->arena, row->cells)->text = length ? text_trim(row->arena, text, BLANKS) : "";
}

static void end_row(int terminator, void *context)
{
    (void)terminator;
    ((struct parted_row *)context)->ended = true;
}

static int is_space(unsigned char byte)
{
    return byte == ' ';
}

static bool read_parted(struct table_cursor *cursor, cell_list *cells)
{
    const char *line = cursor->at;
    struct parted_row row = {cursor->arena, cells, false};
    __attribute__((cleanup(csv_free))) struct csv_parser parser = {0};
    csv_init(&parser, 0);
    csv_set_space_func(&parser, is_space);
    csv_set_delim(&parser, cursor->separator);
    for (; !row.ended && !is_too_long(cursor, line); cursor->line += *cursor->at++ == '\n') {
        /* A quote within a plain cell, as in 19" rack, is text. After a quoted cell's end it is a
         * fault, which libcsv's lax mode would meet by taking the next rows into that cell. */
        csv_set_opts(&parser, CSV_APPEND_NULL | CSV_REPALL_NL |
                                  (parser.quoted ? CSV_STRICT | CSV_STRICT_FINI : 0));
        if (!*cursor->at)
            return csv_fini(&parser, add_cell, end_row, &row) == 0;
        if (csv_parse(&parser, cursor->at, 1, add_cell, end_row, &row) != 1)
            return false;
    }
    return row.ended;
}

static bool read_aligned(struct table_cursor *cursor, cell_list *cells)
{
    const char *line = cursor->at;
    const char *end = cursor->at = strchrnul(line, '\n');
    if (is_too_long(cursor, line))
        return false;
    for (const char *at = line; (at += strspn(at, " ")) < end;) {
        const char *gap = memmem(at, end - at, "  ", cursor->single_spaces ? 1 : 2);
        size_t length = (gap ? gap : end) - at;
        char *text = text_trim(cursor->arena, arena_strndup(cursor->arena, at, length), BLANKS);
        if (*text)
            *LIST_PUSH(cursor->arena, cells) = (struct raw_cell){text, (size_t)(at - line)};
        at += length;
    }
    next_line(cursor);
    return true;
}

/* Moves to the next row. False if this one is too long, or a quote does not end with its cell. */
static bool read_cells(struct table_cursor *cursor, cell_list *cells)
{
    return cursor->separator == ALIGNED ? read_aligned(cursor, cells) : read_parted(cursor, cells);
}

static size_t width_of(const cell_list *cells)
{
    size_t width = cells->count;
    while (width > 0 && !*cells->items[width - 1].text)
        width--;
    return width;
}

/* A unit or remark in brackets, as in "Limit (vCPUs)", is no part of a heading's name. */
static size_t find_heading(struct arena *arena, const struct header *header, const char *name)
{
    for (size_t i = 0; i < header->width; i++) {
        const char *text = header->cells.items[i].text;
        if (!header->keys[i] &&
            table_same_name(arena_strndup(arena, text, strcspn(text, "([")), name))
            return i;
    }
    return NOWHERE;
}

/* `twice` is set to a heading that the layout needs and that stands over two columns. */
static bool match_columns(struct arena *arena, struct header *header, const char **twice)
{
    for (const struct table_column *column = header->layout->columns; column->key; column++) {
        string_list names = strings_split(arena, text_or(column->synonyms, ""), '|');
        const char *name = column->key;
        size_t place = find_heading(arena, header, name);
        for (size_t i = 0; place == NOWHERE && i < names.count; i++) {
            name = names.items[i];
            place = find_heading(arena, header, name);
        }
        if (place == NOWHERE && column->required)
            return false;
        if (place == NOWHERE)
            continue;
        header->keys[place] = column->key;
        if (find_heading(arena, header, name) != NOWHERE)
            *twice = name;
    }
    return true;
}

static bool match_label(struct header *header)
{
    if (!table_same_name(header->cells.items[0].text, header->layout->label))
        return false;
    size_t count = 0;
    for (; header->layout->columns[count].key; count++) {
        if (count == header->width)
            return false;
        header->keys[count] = header->layout->columns[count].key;
    }
    return true;
}

/* Tries each separator on the cursor's line. A match leaves the cursor at the first row. */
static bool match_header(struct table_cursor *cursor, const struct table_layout *layout,
                         struct header *header, const char **twice)
{
    static const char separators[] = {',', ';', '\t', '|', ALIGNED};
    for (size_t i = 0; layout->columns && i < COUNT_OF(separators); i++) {
        struct table_cursor start = *cursor;
        start.separator = separators[i];
        start.single_spaces = layout->label != NULL;
        struct table_cursor after = start;
        *header = (struct header){.layout = layout};
        *twice = NULL;
        if (!read_cells(&after, &header->cells))
            continue;
        header->width = width_of(&header->cells);
        if (header->width < 2)
            continue;
        header->keys = arena_alloc(cursor->arena, header->width * sizeof(*header->keys));
        if (layout->label ? match_label(header) : match_columns(cursor->arena, header, twice)) {
            *cursor = layout->label ? start : after;
            return true;
        }
    }
    return false;
}

/* Most tries fail, and their memory must not add up. */
static bool is_header(struct table_cursor cursor, const struct table_layout *layout)
{
    auto_arena *scratch = arena_new();
    struct header header;
    const char *twice = NULL;
    cursor.arena = scratch;
    return match_header(&cursor, layout, &header, &twice);
}

/* Blank, a rule or a comment. */
static bool is_filler(const char *line)
{
    const char *after = line + strspn(line, " \t,;|\"-=+:`");
    return !*after || *after == '\n' || line[strspn(line, " \"")] == '#';
}

/* Headings may be aligned to the right, so a rule under them tells better where columns start. */
static void align_to_rule(struct table_cursor cursor, struct header *header)
{
    cell_list dashes = {0};
    if (*cursor.at != '-' || !read_cells(&cursor, &dashes) || dashes.count != header->width)
        return;
    for (size_t i = 0; i < dashes.count; i++)
        header->cells.items[i].offset = dashes.items[i].offset;
}

/* An aligned row shows an empty cell, or a gap within one, only by where its text stands. */
static cell_list place_cells(struct arena *arena, const struct header *header, cell_list found)
{
    cell_list cells = {0};
    size_t next = 0;
    for (size_t i = 0; i < header->width; i++) {
        size_t end = i + 1 < header->width ? header->cells.items[i + 1].offset : NOWHERE;
        string_list parts = {0};
        for (; next < found.count && found.items[next].offset < end; next++)
            strings_add(arena, &parts, found.items[next].text);
        LIST_PUSH(arena, &cells)->text = parts.count ? strings_join(arena, &parts, " ") : "";
    }
    return cells;
}

static bool repeats_header(const struct header *header, const cell_list *cells)
{
    if (header->layout->label || width_of(cells) != header->width)
        return false;
    for (size_t i = 0; i < header->width; i++) {
        if (!table_same_name(cells->items[i].text, header->cells.items[i].text))
            return false;
    }
    return true;
}

static enum status read_row(struct table_cursor *cursor, const struct header *header,
                            struct table *table, struct error *err)
{
    size_t line = cursor->line;
    const char *start = cursor->at;
    cell_list cells = {0};
    bool whole = read_cells(cursor, &cells);
    if (!whole && is_too_long(cursor, start))
        return error_invalid(err, "InvalidTable", "",
                             "Line %zu is longer than %d bytes, or has a quote that is not closed.",
                             line, MAX_ROW_BYTES);
    if (!whole)
        return error_invalid(err, "InvalidTable", "",
                             "Line %zu has a quote that is not closed at the end of its cell.",
                             line);
    cursor->values += 1 + (cells.count > header->width ? cells.count : header->width);
    if (cursor->values > DOCUMENT_MOST_VALUES)
        return error_invalid(err, "InvalidTable", "",
                             "At line %zu the table has more than %d values, counting rows and "
                             "cells. Split the file.",
                             line, DOCUMENT_MOST_VALUES);
    if (repeats_header(header, &cells))
        return ST_OK;
    if (cursor->separator == ALIGNED && !cursor->single_spaces && cells.count != header->width)
        cells = place_cells(cursor->arena, header, cells);
    if (width_of(&cells) > header->width)
        return error_invalid(err, "InvalidTable", "",
                             "Line %zu has %zu cells, but the table has %zu columns. Put quotes "
                             "around a cell that holds the separator.",
                             line, width_of(&cells), header->width);

    if (cells.count < header->width && cursor->at[-1] != '\n')
        return error_invalid(err, "InvalidTable", "",
                             "Line %zu ends before its last cell. The file seems to be cut short.",
                             line);

    json_t *row = arena_json(cursor->arena, json_object());
    for (size_t i = 0; i < header->width; i++) {
        if (header->keys[i])
            json_object_set_new(row, header->keys[i],
                                json_string(i < cells.count ? cells.items[i].text : ""));
    }
    *LIST_PUSH(cursor->arena, &table->rows) =
        (struct table_row){line, row, cells.count ? cells.items[0].text : ""};
    return ST_OK;
}

static enum status read_rows(struct table_cursor *cursor, struct header *header,
                             struct table *table, struct error *err)
{
    table->layout = header->layout;
    cursor->most_bytes = MAX_ROW_BYTES;
    for (size_t i = 0; i < header->width; i++) {
        if (!header->keys[i] && *header->cells.items[i].text)
            strings_add(cursor->arena, &table->other_headings, header->cells.items[i].text);
    }
    if (cursor->separator == ALIGNED)
        align_to_rule(*cursor, header);
    while (*cursor->at) {
        if (is_filler(cursor->at))
            next_line(cursor);
        else
            TRY(read_row(cursor, header, table, err));
    }
    return ST_OK;
}

enum status table_read(struct arena *arena, const char *text,
                       const struct table_layout *const *layouts, size_t layout_count,
                       struct table *table, struct error *err)
{
    *table = (struct table){0};
    struct table_cursor cursor = {
        .arena = arena, .at = text, .line = 1, .most_bytes = MAX_HEADER_BYTES};
    for (; *cursor.at && cursor.line <= MAX_TITLE_LINES; next_line(&cursor)) {
        size_t line = cursor.line;
        if (strcspn(cursor.at, "\n") > MAX_HEADER_BYTES)
            continue;
        for (size_t i = 0; i < layout_count; i++) {
            struct header header;
            const char *twice = NULL;
            if (!is_header(cursor, layouts[i]) ||
                !match_header(&cursor, layouts[i], &header, &twice))
                continue;
            if (twice)
                return error_invalid(err, "InvalidTable", "",
                                     "Line %zu has two columns named \"%s\". Remove one.", line,
                                     twice);
            return read_rows(&cursor, &header, table, err);
        }
    }
    return ST_OK;
}
