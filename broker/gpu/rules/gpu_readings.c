/* Names follow OpenTelemetry's rules for Prometheus: underscores for dots, then the unit. */
#include "broker/gpu/rules/gpu_readings.h"

#include <math.h>

#include "common/metrics.h"

#define MIB (1024.0 * 1024.0)
#define XID_FALLEN_OFF_THE_BUS 79

enum reading_family {
    UP,
    UTILIZATION,
    MEMORY_USAGE,
    MEMORY_LIMIT,
    MEMORY_UTILIZATION,
    POWER,
    ENERGY,
    TEMPERATURE,
    ERRORS,
    STATUS,
    PCIE_RATE,
    HOLDER,
    FAMILY_COUNT
};

static const struct metric families[FAMILY_COUNT] = {
    [UP] = {"gpu_broker_exporter_up", METRIC_GAUGE,
            .help = "Whether the node's exporter was read."},
    [UTILIZATION] = {"hw_gpu_utilization_ratio", METRIC_GAUGE,
                     .help = "hw.gpu.utilization: the share of time spent on a task."},
    [MEMORY_USAGE] = {"hw_gpu_memory_usage_bytes", METRIC_GAUGE,
                      .help = "hw.gpu.memory.usage: memory in use."},
    [MEMORY_LIMIT] = {"hw_gpu_memory_limit_bytes", METRIC_GAUGE,
                      .help = "hw.gpu.memory.limit: used, free and reserved memory."},
    [MEMORY_UTILIZATION] = {"hw_gpu_memory_utilization_ratio", METRIC_GAUGE,
                            .help = "hw.gpu.memory.utilization: usage divided by limit."},
    [POWER] = {"hw_power_watts", METRIC_GAUGE, .help = "hw.power: what the board draws."},
    [ENERGY] = {"hw_energy_joules_total", METRIC_COUNTER,
                .help = "hw.energy: since the driver was loaded."},
    [TEMPERATURE] = {"hw_temperature_celsius", METRIC_GAUGE, .help = "hw.temperature: of the GPU."},
    [ERRORS] = {"hw_errors_total", METRIC_COUNTER,
                .help = "hw.errors: PCIe replays, and rows remapped for uncorrectable errors."},
    [STATUS] = {"hw_status", METRIC_GAUGE, .help = "hw.status: 1 for the state of the last XID."},
    [PCIE_RATE] = {"gpu_broker_gpu_pcie_bytes_per_second", METRIC_GAUGE,
                   .help = "The present rate of hw.gpu.io."},
    [HOLDER] = {"gpu_broker_gpu_holder", METRIC_GAUGE,
                .help = "1 for each container that holds the device."},
};

struct writer {
    struct arena *arena;
    struct builder samples[FAMILY_COUNT];
    struct builder labels; /* of the samples that follow, without the closing brace */
};

/* To Prometheus, an empty label is none. */
static void add_label(struct writer *writer, const char *name, const char *value)
{
    if (!text_is_empty(value))
        metric_write_label(&writer->labels, writer->labels.length == 0, name, value);
}

static void start_labels(struct writer *writer, const struct node_reading *reading)
{
    builder_clear(&writer->labels);
    add_label(writer, "pool", reading->pool);
    add_label(writer, "node", reading->node);
}

static void label_device(struct writer *writer, const struct node_reading *reading,
                         const struct gpu_device *device, bool as_instance)
{
    start_labels(writer, reading);
    add_label(writer, "hw_id",
              as_instance ? arena_printf(writer->arena, "%s/%s", device->uuid, device->mig_id)
                          : device->uuid);
    if (as_instance) {
        add_label(writer, "hw_parent", device->uuid);
        add_label(writer, "mig_profile", device->mig_profile);
    }
    add_label(writer, "hw_type", "gpu");
    add_label(writer, "hw_name", device->name);
    add_label(writer, "hw_vendor", "NVIDIA");
    add_label(writer, "hw_model", device->model);
    add_label(writer, "hw_driver_version", device->driver_version);
    add_label(writer, "host_name", device->host);
}

static void label_holder(struct writer *writer, const struct gpu_holder *holder)
{
    add_label(writer, "namespace", holder->namespace);
    add_label(writer, "pod", holder->pod);
    add_label(writer, "container", holder->container);
}

/* A series for each of several holders would count the GPU several times in every sum. */
static void label_sole_holder(struct writer *writer, const struct gpu_device *device)
{
    if (device->holders.count == 1)
        label_holder(writer, &device->holders.items[0]);
}

/* `label` is one more, written out, or "". An unknown value gives no sample. */
static void add_sample(struct writer *writer, enum reading_family family, const char *label,
                       double value)
{
    if (isfinite(value))
        builder_printf(&writer->samples[family], "%s%s%s%s} %.15g\n", families[family].name,
                       builder_text(&writer->labels), *label ? "," : "", label, value);
}

static void write_use(struct writer *writer, const struct gpu_device *device)
{
    const double *values = device->values;
    add_sample(writer, UTILIZATION, "hw_gpu_task=\"general\"", gpu_device_utilization(device));
    add_sample(writer, UTILIZATION, "hw_gpu_task=\"encoder\"", values[DCGM_ENCODER_PERCENT] / 100);
    add_sample(writer, UTILIZATION, "hw_gpu_task=\"decoder\"", values[DCGM_DECODER_PERCENT] / 100);
    /* Not every exporter is set to report reserved memory. */
    double reserved = isnan(values[DCGM_RESERVED_MIB]) ? 0 : values[DCGM_RESERVED_MIB];
    double limit = values[DCGM_USED_MIB] + values[DCGM_FREE_MIB] + reserved;
    add_sample(writer, MEMORY_USAGE, "", values[DCGM_USED_MIB] * MIB);
    add_sample(writer, MEMORY_LIMIT, "", limit * MIB);
    if (limit > 0)
        add_sample(writer, MEMORY_UTILIZATION, "", values[DCGM_USED_MIB] / limit);
}

static void write_status(struct writer *writer, double xid)
{
    /* None, and those that a faulty program causes on a sound GPU. */
    static const int harmless[] = {0, 13, 31, 43, 45, 68, 109};
    if (isnan(xid))
        return;
    bool ok = false;
    for (size_t i = 0; i < COUNT_OF(harmless); i++)
        ok = ok || (int)xid == harmless[i];
    bool failed = (int)xid == XID_FALLEN_OFF_THE_BUS;
    add_sample(writer, STATUS, "hw_state=\"ok\"", ok);
    add_sample(writer, STATUS, "hw_state=\"degraded\"", !ok && !failed);
    add_sample(writer, STATUS, "hw_state=\"failed\"", failed);
}

/* The exporter repeats these for each MIG instance. */
static void write_board(struct writer *writer, const gpu_device_list *devices, const char *uuid)
{
    static const struct {
        enum reading_family family;
        enum dcgm_field field;
        const char *label;
        double divisor;
    } rows[] = {
        {POWER, DCGM_WATTS, "", 1},
        {ENERGY, DCGM_MILLIJOULES, "", 1000},
        {TEMPERATURE, DCGM_CELSIUS, "", 1},
        {ERRORS, DCGM_PCIE_REPLAYS, "error_type=\"corrected\"", 1},
        {ERRORS, DCGM_UNCORRECTABLE_ROWS, "error_type=\"uncorrected\"", 1},
        {PCIE_RATE, DCGM_SENT_PER_SECOND, "network_io_direction=\"transmit\"", 1},
        {PCIE_RATE, DCGM_RECEIVED_PER_SECOND, "network_io_direction=\"receive\"", 1},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        add_sample(writer, rows[i].family, rows[i].label,
                   gpu_board_value(devices, uuid, rows[i].field) / rows[i].divisor);
    write_status(writer, gpu_board_value(devices, uuid, DCGM_LAST_XID));
}

static void write_device(struct writer *writer, const struct node_reading *reading,
                         const struct gpu_device *device)
{
    bool is_instance = *device->mig_id;
    label_device(writer, reading, device, is_instance);
    label_sole_holder(writer, device);
    write_use(writer, device);
    if (is_instance)
        label_device(writer, reading, device, false);
    if (gpu_device_leads_board(&reading->devices, device))
        write_board(writer, &reading->devices, device->uuid);
    FOR_EACH(holder, &device->holders) {
        label_device(writer, reading, device, is_instance);
        label_holder(writer, holder);
        add_sample(writer, HOLDER, "", 1);
    }
}

const char *gpu_readings_text(struct arena *arena, const node_reading_list *readings)
{
    auto_arena *scratch = arena_new();
    struct writer writer = {.arena = scratch, .labels.arena = scratch};
    for (size_t i = 0; i < FAMILY_COUNT; i++)
        writer.samples[i].arena = scratch;
    FOR_EACH(reading, readings) {
        start_labels(&writer, reading);
        add_label(&writer, "reason", reading->failure);
        add_sample(&writer, UP, "", !reading->failure);
        FOR_EACH(device, &reading->devices)
            write_device(&writer, reading, device);
    }
    struct builder out = {.arena = arena};
    for (size_t i = 0; i < FAMILY_COUNT; i++) {
        metric_write_header(&out, &families[i]);
        builder_add(&out, builder_text(&writer.samples[i]));
    }
    return builder_text(&out);
}
