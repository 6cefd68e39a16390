#include "common/formats/workbook.h"

#include <csv.h>
#include <expat.h>
#include <stdlib.h>
#include <string.h>
#include <zip.h>

#include "common/formats/table.h"
#include "common/log.h"
#include "common/text/charset.h"
#include "common/text/pattern.h"

#define MOST_SHEETS 100
#define MOST_MIB 32 /* of XML unpacked and CSV made, since a cell may repeat a long shared text */
#define MOST_BYTES ((size_t)MOST_MIB << 20)

/* The number formats that show a date, a time or a percentage: a built-in one's id, or a code with
 * such a letter outside its quotes, brackets and escapes. */
#define NO_COUNT                                                                                   \
    "^(#(9|10|1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8])$|(?:\"[^\"]*\"|\\[[^]]*]|[\\\\_*].|[^"        \
    "dmyhsDMYHS%])*+.)"

struct book {
    struct arena *arena;
    zip_t *zip;
    XML_Parser parser;
    size_t bytes;
    size_t elements;
    bool is_excessive;

    json_t *paths;  /* of the parts, by the id of their relationship, and by its type */
    json_t *sheets; /* [name, id], with an empty id for a hidden one */
    string_list shared;
    json_t *format_codes; /* by id */
    LIST(bool) styles;    /* whether each shows its number as no count */
    const struct pattern *no_count;
    bool is_uncalculated; /* the program that wrote it stored a dummy as each formula's result */

    struct builder csv;
    size_t row;    /* the last one begun, from 1 */
    size_t column; /* the last one written, from 1 */
    struct {
        size_t column;
        size_t style;
        const char *type;
        bool has_formula;
    } cell;
    struct builder value;
    bool in_value;
    bool in_phonetics;
};

static bool spend(struct book *book, size_t bytes)
{
    book->is_excessive |= bytes > MOST_BYTES - book->bytes || book->elements > DOCUMENT_MOST_VALUES;
    book->bytes += book->is_excessive ? 0 : bytes;
    if (book->is_excessive)
        XML_StopParser(book->parser, XML_FALSE);
    return !book->is_excessive;
}

/* Whatever the prefix of its namespace. */
static bool is_named(const char *name, const char *wanted)
{
    const char *colon = strrchr(name, ':');
    return text_equal(colon ? colon + 1 : name, wanted);
}

static const char *attribute(const char **attributes, const char *name)
{
    while (*attributes && (!is_named(*attributes, name) || text_starts_with(*attributes, "xmlns")))
        attributes += 2;
    return *attributes ? attributes[1] : "";
}

static void add_path(struct book *book, const char **attributes)
{
    const char *target = attribute(attributes, "Target");
    json_t *path = *target == '/' ? json_string(target + 1) : json_sprintf("xl/%s", target);
    json_object_set(book->paths, text_or(strrchr(attribute(attributes, "Type"), '/'), "/"), path);
    json_object_set_new(book->paths, attribute(attributes, "Id"), path);
}

static void add_style(struct book *book, const char *format_id)
{
    const char *code = json_string_value(json_object_get(book->format_codes, format_id));
    code = text_or(code, arena_printf(book->arena, "#%s", format_id));
    if (spend(book, strlen(code)))
        *LIST_PUSH(book->arena, &book->styles) =
            pattern_matches(book->no_count, code, strlen(code));
}

static void start_row(struct book *book, const char *number)
{
    size_t row = *number ? strtoul(number, NULL, 10) : book->row + 1;
    do
        builder_add(&book->csv, book->row++ ? "\n" : "");
    while (book->row < row && spend(book, 1));
    book->column = 0;
    book->cell.column = 0;
}

static void start_cell(struct book *book, const char **attributes)
{
    size_t column = 0;
    for (const char *at = attribute(attributes, "r"); *at >= 'A' && *at <= 'Z'; at++)
        column = column * 26 + (size_t)(*at - 'A' + 1);
    book->cell.column = column ? column : book->cell.column + 1;
    book->cell.type = arena_strdup(book->arena, attribute(attributes, "t"));
    book->cell.style = strtoul(attribute(attributes, "s"), NULL, 10);
    book->cell.has_formula = false;
    builder_clear(&book->value);
}

/* NULL if the workbook is damaged. What has no usable value must not pass for an empty cell. */
static const char *cell_text(struct book *book)
{
    const char *value = builder_text(&book->value);
    const char *type = book->cell.type;
    if (book->cell.has_formula && (book->is_uncalculated || (!*value && !text_equal(type, "str"))))
        return "formula without a saved result";
    if (*value && text_equal(type, "s")) {
        size_t index = strtoul(value, NULL, 10);
        return index < book->shared.count ? book->shared.items[index] : NULL;
    }
    if (text_equal(type, "b"))
        return text_equal(value, "1") ? "TRUE" : "FALSE";
    if (text_equal(type, "e"))
        return arena_printf(book->arena, "error %s", value);
    char *end = NULL;
    double number = strtod(value, &end);
    if (!*value || *end || (*type && !text_equal(type, "n")))
        return value;
    if (book->cell.style < book->styles.count && book->styles.items[book->cell.style])
        return "date, time or percentage";
    /* A spreadsheet shows 15 digits, which hides the noise of binary fractions. */
    return table_decimal(book->arena, arena_printf(book->arena, "%.15g", number));
}

static void end_cell(struct book *book)
{
    const char *text = cell_text(book);
    if (!text || book->cell.column <= book->column) {
        XML_StopParser(book->parser, XML_FALSE);
        return;
    }
    size_t size = csv_write(NULL, 0, text, strlen(text));
    if (!*text || !spend(book, size))
        return;
    while (book->column < book->cell.column && spend(book, 1))
        builder_add(&book->csv, book->column++ ? "," : "");
    char *quoted = arena_alloc(book->arena, size + 1);
    csv_write(quoted, size, text, strlen(text));
    for (char *at = quoted; (at = strpbrk(at, "\r\n"));)
        *at = ' ';
    builder_add(&book->csv, quoted);
}

/* The parts that are read share no element's name, so one pair of handlers serves all. */
static void start_element(void *context, const char *name, const char **attributes)
{
    struct book *book = context;
    book->elements++;
    if (!spend(book, 0))
        return;
    book->in_value = !book->in_phonetics && (is_named(name, "v") || is_named(name, "t"));
    book->in_phonetics |= is_named(name, "rPh");
    book->cell.has_formula |= is_named(name, "f");
    if (is_named(name, "c"))
        start_cell(book, attributes);
    else if (is_named(name, "row"))
        start_row(book, attribute(attributes, "r"));
    else if (is_named(name, "si"))
        builder_clear(&book->value);
    else if (is_named(name, "Relationship"))
        add_path(book, attributes);
    else if (is_named(name, "numFmt"))
        json_object_set_new(book->format_codes, attribute(attributes, "numFmtId"),
                            json_string(attribute(attributes, "formatCode")));
    else if (is_named(name, "cellXfs"))
        book->styles.count = 0; /* those before it are named styles, which no cell points to */
    else if (is_named(name, "xf"))
        add_style(book, attribute(attributes, "numFmtId"));
    else if (is_named(name, "calcPr"))
        book->is_uncalculated = strpbrk(attribute(attributes, "fullCalcOnLoad"), "1t") != NULL;
    else if (is_named(name, "sheet"))
        json_array_append_new(book->sheets,
                              json_pack("[ss]", attribute(attributes, "name"),
                                        strcasestr(attribute(attributes, "state"), "hidden")
                                            ? ""
                                            : attribute(attributes, "id")));
}

static void end_element(void *context, const char *name)
{
    struct book *book = context;
    book->in_value = false;
    book->in_phonetics &= !is_named(name, "rPh");
    if (is_named(name, "c") && !book->is_excessive)
        end_cell(book);
    else if (is_named(name, "si"))
        strings_add(book->arena, &book->shared,
                    arena_strdup(book->arena, builder_text(&book->value)));
}

static void add_text(void *context, const char *text, int length)
{
    struct book *book = context;
    if (book->in_value)
        builder_add_bytes(&book->value, text, (size_t)length);
}

/* No workbook has a DTD, and its entities could multiply the text. */
static void refuse_doctype(void *context, const char *name, const char *system, const char *public,
                           int has_subset)
{
    (void)name, (void)system, (void)public, (void)has_subset;
    XML_StopParser(((struct book *)context)->parser, XML_FALSE);
}

/* No more is unpacked than the size that the archive declares. The last read checks the CRC. */
static bool parse_part(struct book *book, const char *path)
{
    zip_stat_t about;
    if (zip_stat(book->zip, path, ZIP_FL_NOCASE, &about) != 0 || !spend(book, about.size))
        return false;
    char *xml = XML_GetBuffer(book->parser, (int)about.size + 1);
    zip_file_t *file = xml ? zip_fopen_index(book->zip, about.index, 0) : NULL;
    if (!file)
        return false;
    bool is_whole = zip_fread(file, xml, about.size) == (zip_int64_t)about.size &&
                    zip_fread(file, xml + about.size, 1) == 0;
    zip_fclose(file);
    return is_whole && XML_ParseBuffer(book->parser, (int)about.size, XML_TRUE) == XML_STATUS_OK;
}

static enum status read_part(struct book *book, const char *path, struct error *err)
{
    book->parser = allocated(XML_ParserCreate(NULL));
    XML_SetUserData(book->parser, book);
    XML_SetElementHandler(book->parser, start_element, end_element);
    XML_SetCharacterDataHandler(book->parser, add_text);
    XML_SetStartDoctypeDeclHandler(book->parser, refuse_doctype);
    bool is_read = parse_part(book, path);
    XML_ParserFree(book->parser);
    if (book->is_excessive || json_array_size(book->sheets) > MOST_SHEETS)
        return error_invalid(err, "InvalidWorkbook", "",
                             "The workbook has more than %d sheets, %d MiB unpacked or %d XML "
                             "elements. Save the sheet alone, or as CSV.",
                             MOST_SHEETS, MOST_MIB, DOCUMENT_MOST_VALUES);
    if (!is_read)
        return error_invalid(err, "InvalidWorkbook", "",
                             "The zip archive is not an .xlsx workbook: its %.100s is missing or "
                             "damaged. Unpack it, or save the sheet as .xlsx or CSV.",
                             path);
    return ST_OK;
}

static const char *path_of(const struct book *book, const char *id)
{
    return text_or(json_string_value(json_object_get(book->paths, id)), "sheet");
}

static void close_zip(void *zip)
{
    zip_discard(zip);
}

bool workbook_is_zip(struct bytes content)
{
    return content.length >= 4 && memcmp(content.data, "PK\3\4", 4) == 0;
}

enum status workbook_read(struct arena *arena, struct bytes content, workbook_sheet_list *sheets,
                          struct error *err)
{
    auto_arena *scratch = arena_new();
    zip_source_t *source = zip_source_buffer_create(content.data, content.length, 0, NULL);
    struct book book = {
        .arena = scratch,
        .zip = source ? zip_open_from_source(source, ZIP_RDONLY, NULL) : NULL,
        .paths = json_build(scratch, "{}"),
        .sheets = json_build(scratch, "[]"),
        .format_codes = json_build(scratch, "{}"),
        .csv.arena = scratch,
        .value.arena = scratch,
    };
    if (!book.zip) {
        zip_source_free(source);
        return error_invalid(err, "InvalidWorkbook", "", "The workbook is cut short or damaged.");
    }
    arena_on_free(scratch, close_zip, book.zip);
    TRY(read_part(&book, "xl/workbook.xml", err));
    TRY(read_part(&book, "xl/_rels/workbook.xml.rels", err));
    TRY(pattern_compile(scratch, NO_COUNT, &book.no_count, err));
    if (json_object_get(book.paths, "/styles"))
        TRY(read_part(&book, arena_strdup(scratch, path_of(&book, "/styles")), err));
    if (json_object_get(book.paths, "/sharedStrings"))
        TRY(read_part(&book, arena_strdup(scratch, path_of(&book, "/sharedStrings")), err));
    for (size_t i = 0; i < json_array_size(book.sheets); i++) {
        const char *name = "";
        const char *id = "";
        json_unpack(json_array_get(book.sheets, i), "[ss]", &name, &id);
        builder_clear(&book.csv);
        book.row = 0;
        if (*id)
            TRY(read_part(&book, arena_strdup(scratch, path_of(&book, id)), err));
        builder_add(&book.csv, "\n");
        struct workbook_sheet *sheet = LIST_PUSH(arena, sheets);
        sheet->name = arena_strdup(arena, name);
        TRY(charset_decode(arena, (struct bytes){book.csv.bytes, book.csv.length}, &sheet->csv,
                           err));
    }
    return ST_OK;
}
