#include "common/formats/xlsx.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xlsxwriter.h>

#include "common/fatal.h"

#define PIECE_SIZE ((size_t)64 << 10)
#define COLUMN_WIDTH 20
/* 2000-01-01. The library would otherwise put the present time into the file. */
#define CREATION_TIME 946684800
/* 1970-01-01, as spreadsheets count days. */
#define EPOCH_DAY 25569

struct xlsx {
    struct arena *arena;
    FILE *file;
    char *piece;
    lxw_workbook *workbook; /* NULL once it has ended */
    lxw_format *heading_format;
    lxw_format *decimal_format;
    lxw_format *time_format;

    const char *name;
    const char *const *headings;
    size_t columns;
    int sheets; /* of this table */
    lxw_worksheet *sheet;
    lxw_row_t rows; /* on that sheet */
};

static enum status check_written(lxw_error result, struct error *err)
{
    if (result == LXW_NO_ERROR)
        return ST_OK;
    return error_set(err, ST_INTERNAL, "cannot write the workbook: %s", lxw_strerror(result));
}

static enum status file_failed(struct error *err)
{
    return error_set(err, ST_UNAVAILABLE, "cannot keep the workbook in a temporary file: %s",
                     strerror(errno));
}

static void release(void *resource)
{
    struct xlsx *xlsx = resource;

    /* Only closing a workbook closes its sheets' files. Emptied, they cost no time to pack. */
    if (xlsx->workbook) {
        const lxw_worksheet *sheet = NULL;
        LXW_FOREACH_WORKSHEET(sheet, xlsx->workbook)
        {
            (void)fflush(sheet->optimize_tmpfile);
            (void)!ftruncate(fileno(sheet->optimize_tmpfile), 0);
        }
        (void)workbook_close(xlsx->workbook);
    }
    (void)fclose(xlsx->file);
}

static void add_formats(struct xlsx *xlsx)
{
    xlsx->heading_format = allocated(workbook_add_format(xlsx->workbook));
    xlsx->decimal_format = allocated(workbook_add_format(xlsx->workbook));
    xlsx->time_format = allocated(workbook_add_format(xlsx->workbook));
    format_set_bold(xlsx->heading_format);
    format_set_num_format(xlsx->decimal_format, "0.00####");
    format_set_num_format(xlsx->time_format, "yyyy-mm-dd hh:mm:ss");
}

enum status xlsx_new(struct arena *arena, struct xlsx **xlsx, struct error *err)
{
    struct xlsx *made = ARENA_NEW(arena, struct xlsx);
    lxw_workbook_options options = {.constant_memory = LXW_TRUE};
    lxw_doc_properties properties = {.created = CREATION_TIME};

    *made = (struct xlsx){.arena = arena, .file = tmpfile()};
    if (!made->file)
        return file_failed(err);
    arena_on_free(arena, release, made);
    made->piece = arena_alloc(arena, PIECE_SIZE + 1);
    /* The library writes only to a path. */
    made->workbook = allocated(
        workbook_new_opt(arena_printf(arena, "/proc/self/fd/%d", fileno(made->file)), &options));
    add_formats(made);
    *xlsx = made;
    return check_written(workbook_set_properties(made->workbook, &properties), err);
}

/* The library does not notice a full disk. */
static enum status flush_sheet(const struct xlsx *xlsx, struct error *err)
{
    FILE *rows = xlsx->sheet ? xlsx->sheet->optimize_tmpfile : NULL;

    return rows && (fflush(rows) != 0 || ferror(rows)) ? file_failed(err) : ST_OK;
}

static enum status start_sheet(struct xlsx *xlsx, struct error *err)
{
    const char *name = xlsx->name;

    TRY(flush_sheet(xlsx, err));
    if (++xlsx->sheets > 1)
        name = arena_printf(xlsx->arena, "%s %d", name, xlsx->sheets);
    TRY(check_written(workbook_validate_sheet_name(xlsx->workbook, name), err));
    xlsx->sheet = workbook_add_worksheet(xlsx->workbook, name);
    if (!xlsx->sheet)
        return file_failed(err);
    worksheet_freeze_panes(xlsx->sheet, 1, 0);
    TRY(check_written(worksheet_set_column(xlsx->sheet, 0, xlsx->columns - 1, COLUMN_WIDTH, NULL),
                      err));
    for (size_t column = 0; column < xlsx->columns; column++)
        TRY(check_written(worksheet_write_string(xlsx->sheet, 0, column, xlsx->headings[column],
                                                 xlsx->heading_format),
                          err));
    xlsx->rows = 1;
    return ST_OK;
}

enum status xlsx_add_sheet(struct xlsx *xlsx, const char *name, const char *const *headings,
                           size_t columns, struct error *err)
{
    xlsx->name = name;
    xlsx->headings = headings;
    xlsx->columns = columns;
    xlsx->sheets = 0;
    return start_sheet(xlsx, err);
}

/* XML cannot hold U+FFFE and U+FFFF, and the library lets them through, so one such name would make
 * the whole workbook unreadable. They become U+FFFD. */
static lxw_error write_text(const struct xlsx *xlsx, lxw_col_t column, const char *text)
{
    static const char lead[] = "\xef\xbf";

    if (!strstr(text, lead))
        return worksheet_write_string(xlsx->sheet, xlsx->rows, column, text, NULL);
    auto_arena *arena = arena_new();
    char *copy = arena_strdup(arena, text);
    for (char *at = copy; (at = strstr(at, lead)); at += strlen(lead)) {
        if (at[2] == '\xbe' || at[2] == '\xbf')
            at[2] = '\xbd';
    }
    return worksheet_write_string(xlsx->sheet, xlsx->rows, column, copy, NULL);
}

static lxw_error write_cell(const struct xlsx *xlsx, lxw_col_t column, struct cell cell)
{
    lxw_worksheet *sheet = xlsx->sheet;
    lxw_row_t row = xlsx->rows;

    switch (cell.type) {
    case CELL_EMPTY:
        break;
    case CELL_TEXT:
        return write_text(xlsx, column, cell.text);
    case CELL_DECIMAL:
        return worksheet_write_number(sheet, row, column, (double)cell.number / MICROS_PER_UNIT,
                                      xlsx->decimal_format);
    case CELL_INTEGER:
        return worksheet_write_number(sheet, row, column, (double)cell.number, NULL);
    case CELL_BOOLEAN:
        return worksheet_write_boolean(sheet, row, column, cell.number != 0, NULL);
    case CELL_TIME:
        return worksheet_write_number(sheet, row, column, (double)cell.number / DAY + EPOCH_DAY,
                                      xlsx->time_format);
    }
    return LXW_NO_ERROR;
}

enum status xlsx_add_row(struct xlsx *xlsx, const struct cell *cells, struct error *err)
{
    if (xlsx->rows == LXW_ROW_MAX)
        TRY(start_sheet(xlsx, err));
    for (size_t column = 0; column < xlsx->columns; column++)
        TRY(check_written(write_cell(xlsx, column, cells[column]), err));
    xlsx->rows++;
    return ST_OK;
}

static size_t size_of(FILE *file)
{
    struct stat facts;

    return fstat(fileno(file), &facts) == 0 ? (size_t)facts.st_size : 0;
}

size_t xlsx_size(const struct xlsx *xlsx)
{
    const lxw_worksheet *sheet = NULL;
    size_t rows = 0;

    if (!xlsx->workbook)
        return size_of(xlsx->file);
    LXW_FOREACH_WORKSHEET(sheet, xlsx->workbook)
    {
        rows += size_of(sheet->optimize_tmpfile);
    }
    /* The library copies the rows once more before it packs them. */
    return 2 * rows;
}

enum status xlsx_read(struct xlsx *xlsx, struct bytes *piece, struct error *err)
{
    if (xlsx->workbook) {
        TRY(flush_sheet(xlsx, err));
        lxw_error result = workbook_close(xlsx->workbook);
        xlsx->workbook = NULL;
        TRY(check_written(result, err));
    }
    size_t length = fread(xlsx->piece, 1, PIECE_SIZE, xlsx->file);
    if (ferror(xlsx->file))
        return file_failed(err);
    xlsx->piece[length] = '\0';
    *piece = (struct bytes){xlsx->piece, length};
    return ST_OK;
}

enum status xlsx_read_all(struct xlsx *xlsx, struct bytes *file, struct error *err)
{
    struct builder out = {.arena = xlsx->arena};
    struct bytes piece = {0};

    do {
        TRY(xlsx_read(xlsx, &piece, err));
        builder_add_bytes(&out, piece.data, piece.length);
    } while (piece.length > 0);
    *file = (struct bytes){builder_text(&out), out.length};
    return ST_OK;
}
