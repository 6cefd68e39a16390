#include "pricing/usage_writer.h"

#include "common/formats/csv.h"
#include "pricing/usage_cloudevent.h"
#include "pricing/usage_fields.h"

/* Named figures that belong together. */
struct named_cells {
    string_list names;
    LIST(struct cell) cells;
};

enum status usage_writer_start(struct usage_writer *writer, struct error *err)
{
    if (writer->format == USAGE_XLSX) {
        TRY(xlsx_new(writer->out.arena, &writer->xlsx, err));
        return xlsx_add_sheet(writer->xlsx, "Usage", writer->names, writer->columns, err);
    }
    if (writer->format == USAGE_CSV)
        csv_write_headings(&writer->out, writer->names, writer->columns);
    else if (writer->format == USAGE_FOCUS)
        usage_focus_header(&writer->out);
    else
        builder_add(&writer->out, writer->format == USAGE_JSON ? "{\"items\":[" : "[");
    return ST_OK;
}

static void start_item(struct usage_writer *writer)
{
    builder_add(&writer->out, writer->has_lines ? ",\n" : "\n");
    writer->has_lines = true;
}

enum status usage_writer_row(struct usage_writer *writer, const struct cell *cells,
                             struct error *err)
{
    if (writer->format == USAGE_XLSX)
        return xlsx_add_row(writer->xlsx, cells, err);
    if (writer->format == USAGE_CSV) {
        csv_write_cells(&writer->out, cells, writer->columns);
    } else {
        start_item(writer);
        cells_write_json_object(&writer->out, writer->names, cells, writer->columns);
    }
    return ST_OK;
}

enum status usage_writer_record(struct usage_writer *writer, const struct usage_record *record,
                                const struct focus_terms *terms, struct error *err)
{
    struct usage_row row;

    if (writer->format == USAGE_FOCUS)
        return usage_focus_row(&writer->out, record, terms, err);
    if (writer->format != USAGE_CLOUDEVENTS) {
        TRY(usage_record_row(record, &row, err));
        return usage_writer_row(writer, row.cells, err);
    }
    /* A receiver would keep the partial amount, and drop the final one as a repeat. */
    if (record->provisional)
        return ST_OK;
    start_item(writer);
    return usage_cloudevent_write(&writer->out, record, err);
}

static void add_cell(struct arena *arena, struct named_cells *figures, const char *name,
                     struct cell cell)
{
    strings_add(arena, &figures->names, name);
    *LIST_PUSH(arena, &figures->cells) = cell;
}

static struct named_cells main_figures(struct arena *arena, const struct usage_ending *ending)
{
    struct named_cells figures = {0};

    if (!ending->gpu_hours_only)
        add_cell(arena, &figures, "nodeHours", cell_decimal(ending->total.node_hours));
    add_cell(arena, &figures, "gpuHours", cell_decimal(ending->total.gpu_hours));
    if (!ending->gpu_hours_only)
        add_cell(arena, &figures, "cu", cell_decimal(ending->total.cu));
    return figures;
}

static void add_amounts(struct arena *arena, struct named_cells *figures, const char *prefix,
                        const struct usage_amounts *amounts)
{
    for (size_t i = 0; i < amounts->count; i++)
        add_cell(arena, figures, arena_printf(arena, "%s%s", prefix, amounts->items[i].currency),
                 cell_decimal(amounts->items[i].amount));
}

static void write_member(struct builder *out, const char *name, const struct named_cells *figures)
{
    builder_printf(out, ",\"%s\":", name);
    cells_write_json_object(out, figures->names.items, figures->cells.items, figures->cells.count);
}

static void end_json(struct builder *out, const struct usage_ending *ending)
{
    struct arena *arena = out->arena;
    struct named_cells total = main_figures(arena, ending);
    struct named_cells amounts = {0};
    struct named_cells unpriced = {0};

    builder_add(out, "\n],\"next\":");
    cell_write_json(out, cell_text(ending->next));
    write_member(out, "total", &total);
    if (!ending->gpu_hours_only) {
        add_amounts(arena, &amounts, "", &ending->total.amounts);
        write_member(out, "amounts", &amounts);
        add_cell(arena, &unpriced, "nodeHours", cell_decimal(ending->total.unpriced_node_hours));
        write_member(out, "unpriced", &unpriced);
    }
    builder_add(out, "}\n");
}

/* On a sheet of its own, so that summing a column does not count it twice. */
static enum status end_workbook(struct usage_writer *writer, const struct usage_ending *ending,
                                struct error *err)
{
    struct arena *arena = writer->out.arena;
    struct named_cells total = main_figures(arena, ending);

    if (!ending->gpu_hours_only) {
        add_amounts(arena, &total, "amount ", &ending->total.amounts);
        add_cell(arena, &total, "unpricedNodeHours",
                 cell_decimal(ending->total.unpriced_node_hours));
    }
    TRY(xlsx_add_sheet(writer->xlsx, "Total", total.names.items, total.names.count, err));
    return xlsx_add_row(writer->xlsx, total.cells.items, err);
}

enum status usage_writer_end(struct usage_writer *writer, const struct usage_ending *ending,
                             struct error *err)
{
    if (writer->format == USAGE_XLSX)
        return end_workbook(writer, ending, err);
    if (writer->format == USAGE_JSON)
        end_json(&writer->out, ending);
    else if (writer->format == USAGE_CLOUDEVENTS)
        builder_add(&writer->out, "\n]\n");
    return ST_OK;
}
