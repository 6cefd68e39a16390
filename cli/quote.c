#include <stdio.h>
#include <unistd.h>

#include "broker/advice/quote.h"
#include "broker/catalog/rules/catalog.h"
#include "cli/shared/catalog_source.h"
#include "cli/shared/order_flags.h"
#include "pricing/quote_json.h"
#include "pricing/quote_sheet.h"

struct settings {
    struct client client;
    struct order_flags order;
    bool offline;
    const char *catalog;
};

static const struct setting table[] = {
    {"plan", SETTING_TEXT, .field = "plan", .help = "a plan's name or id", .required = true},
    ORDER_SETTINGS(struct settings, "also check that this region offers the machines"),
    {"hours", SETTING_INT, .field = "hours", .help = "how long it runs"},
    {"storage", SETTING_INT, .field = "storageGiB", .help = "block storage in GiB"},
    {"nfs", SETTING_INT, .field = "nfsGiB", .help = "NFS storage in GiB"},
    {"snapshots", SETTING_INT, .field = "snapshotGiB", .help = "snapshots in GiB"},
    {"redis-tier", SETTING_TEXT, .field = "redisTier", .help = "a Redis tier"},
    {"currency-per-cu", SETTING_TEXT, .field = "currencyPerCu", .help = "your own price of one CU"},
    {"at", SETTING_TEXT, .field = "at", .help = "use the price list in force at this time"},
    {"offline", SETTING_BOOL, offsetof(struct settings, offline),
     .help = "use the default catalog, as when no URL is set"},
    {"catalog", SETTING_TEXT, offsetof(struct settings, catalog),
     .help = "use the catalog in this file, and no broker"},
    CLIENT_SETTINGS_WITH_URL("table|json|csv|xlsx", NULL),
    {0},
};

static const struct column columns[] = {
    {"ITEM", .path = "meter"},
    {"POOL", .path = "pool"},
    {"MACHINE TYPE", .path = "machineType"},
    {"CU/HOUR", .path = "cuPerHour", .is_number = true},
    {"MIN NODES", .path = "min.nodes", .is_number = true},
    {"MAX NODES", .path = "max.nodes", .is_number = true},
    {"MIN CU", .path = "min.cu", .is_number = true},
    {"MAX CU", .path = "max.cu", .is_number = true},
    {"MAX GPU-HOURS", .path = "max.gpuHours", .is_number = true},
    {"CU/GPU-HOUR", .path = "cuPerGpuHour", .is_number = true},
    {"METERED", .path = "metered"},
    {0},
};

static void print_quote(const struct client *client, const json_t *quote)
{
    struct arena *arena = client->arena;

    if (client_print_json(client, quote))
        return;
    table_print(arena, columns, json_at(quote, "lines"));
    print_cells(quote, "\n{hours} hours cost {min.cu} to {max.cu} CU, or {min.amount} to "
                       "{max.amount} {currency} (price list {priceList}).\n");
    print_cells(quote, "While pools roll, spare nodes add up to {surge.cuPerHour} CU an hour.\n");
}

static enum status print_file(struct bytes file, struct error *err)
{
    if (fwrite(file.data, 1, file.length, stdout) != file.length || fflush(stdout) != 0)
        return error_set(err, ST_UNAVAILABLE, "Cannot write the quote: %m.");
    return ST_OK;
}

static enum status quote_online(struct client *client, const json_t *request, struct error *err)
{
    if (quote_sheet_format(client->output)) {
        struct bytes file = {0};
        TRY(client_post_for_file(client,
                                 path_with(client->arena, "/quotes", "format", client->output),
                                 request, &file, err));
        return print_file(file, err);
    }
    json_t *quote = NULL;
    TRY(client_call(client, "POST", "/quotes", request, &quote, err));
    print_quote(client, quote);
    if (text_equal(client->output, "table"))
        puts("These are the broker's prices.");
    return ST_OK;
}

/* `file` NULL is the default catalog. */
static enum status load_catalog(struct arena *arena, const char *file,
                                const struct catalog **catalog, struct error *err)
{
    struct catalog_source source = {0};

    TRY(file ? catalog_source_file(arena, file, &source, err)
             : catalog_default_document(arena, &source.document, err));
    if (catalog_load(source.document, 0, catalog, err) != ST_OK)
        return error_wrap(err, "--catalog");
    return ST_OK;
}

static enum status quote_offline(const struct settings *settings, const json_t *request,
                                 struct error *err)
{
    const struct client *client = &settings->client;
    const struct quote_sheet_format *sheet = quote_sheet_format(client->output);
    struct arena *arena = client->arena;
    auto_catalog *catalog = NULL;
    struct quote quote = {0};
    struct bytes file = {0};

    TRY(load_catalog(arena, settings->catalog, &catalog, err));
    TRY(quote_request(arena, catalog, request, clock_now(), &quote, err));
    if (sheet) {
        TRY(sheet->write(arena, &quote, &file, err));
        TRY(print_file(file, err));
    } else {
        print_quote(client, quote_json(arena, &quote));
    }
    fprintf(text_equal(client->output, "table") ? stdout : stderr,
            "Offline: these are the prices of %s. A broker's may differ.\n",
            printable(arena, text_or(settings->catalog, "the default catalog")));
    return ST_OK;
}

static enum status run(void *values, const string_list *pools, struct error *err)
{
    struct settings *settings = values;
    struct arena *arena = settings->client.arena;
    if (text_equal(settings->client.output, "xlsx") && isatty(STDOUT_FILENO))
        return command_mistake(err, "A workbook is not text. Add > quote.xlsx.");
    json_t *parameters = NULL;
    if (order_flags_parameters(arena, &settings->order, pools, &parameters, err) != ST_OK)
        return command_misused(err);

    json_t *request = settings->client.fields;
    json_object_set(request, "parameters", parameters);
    bool offline = settings->offline || settings->catalog || !settings->client.url;
    return offline ? quote_offline(settings, request, err)
                   : quote_online(&settings->client, request, err);
}

const struct command quote_command = {
    .line.usage = "gpu-broker quote --plan PLAN [flags] [POOL...]",
    .line.summary =
        "Prices a runtime, from its fewest nodes to its most, in capacity units (CU).\n"
        "A POOL is [NAME=]TYPE:MIN:MAX, in one zone. Add :ha for three, or @ZONE,... to "
        "name them.\n"
        "Example: gpu-broker quote --plan aws --hours 720 g6.xlarge:0:4",
    .line.settings = table,
    .line.max_arguments = MOST_POOLS,
    .run = run,
    .values = &(struct settings){},
    .is_client = true,
};
