#include "common/metrics.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "common/log.h"

#define FNV_OFFSET 2166136261U
#define FNV_PRIME 16777619U

/* Never freed once it is in a slot, so readers need no lock. */
struct series {
    struct labels labels;
    _Atomic int64_t value; /* of a histogram: the sum */
    _Atomic int64_t counts[METRIC_MOST_BOUNDS + 1];
    char text[]; /* holds the labels' values */
};

static struct process_metric *registered;
static micros started_at;

static micros read_clock(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return now.tv_sec * MICROS_PER_UNIT + now.tv_nsec / 1000;
}

__attribute__((constructor)) static void note_start(void)
{
    started_at = read_clock(CLOCK_REALTIME);
}

micros metrics_clock(void)
{
    return read_clock(CLOCK_MONOTONIC);
}

void metrics_register(struct process_metric *kept, const struct metric *metric)
{
    kept->metric = metric;
    kept->next = registered;
    registered = kept;
}

static struct series *series_new(const struct labels *labels)
{
    size_t size = sizeof(struct series);
    for (size_t i = 0; i < METRIC_MOST_LABELS && labels->values[i]; i++)
        size += strlen(labels->values[i]) + 1;
    struct series *series = allocated(calloc(1, size));
    char *end = series->text;
    for (size_t i = 0; i < METRIC_MOST_LABELS && labels->values[i]; i++) {
        series->labels.values[i] = end;
        end = mempcpy(end, labels->values[i], strlen(labels->values[i]) + 1);
    }
    return series;
}

/* The slot's series, which is a new one with these labels if the slot was empty. */
static struct series *occupy(struct series *_Atomic *slot, const struct labels *labels)
{
    struct series *found = atomic_load(slot);
    if (found)
        return found;
    struct series *made = series_new(labels);
    if (atomic_compare_exchange_strong(slot, &found, made))
        return made;
    free(made);
    return found;
}

static uint32_t hash_labels(const struct labels *labels)
{
    uint32_t hash = FNV_OFFSET;
    for (size_t i = 0; i < METRIC_MOST_LABELS && labels->values[i]; i++) {
        for (const char *at = labels->values[i]; *at; at++)
            hash = (hash ^ (unsigned char)*at) * FNV_PRIME;
    }
    return hash;
}

static bool labels_equal(const struct labels *a, const struct labels *b)
{
    for (size_t i = 0; i < METRIC_MOST_LABELS; i++) {
        if (!text_equal(a->values[i], b->values[i]))
            return false;
    }
    return true;
}

static struct series *find_series(struct process_metric *kept, const struct labels *labels)
{
    size_t first = hash_labels(labels);
    for (size_t probe = 0; probe < METRIC_MOST_SERIES; probe++) {
        struct series *series = occupy(&kept->series[(first + probe) % METRIC_MOST_SERIES], labels);
        if (labels_equal(&series->labels, labels))
            return series;
    }
    return occupy(&kept->overflow, LABELS("other", "other", "other", "other"));
}

void metrics_add(struct process_metric *kept, const struct labels *labels, int64_t change)
{
    find_series(kept, labels)->value += change;
}

void metrics_observe(struct process_metric *kept, const struct labels *labels, micros duration)
{
    struct series *series = find_series(kept, labels);
    series->counts[metric_bucket(kept->metric, duration)]++;
    series->value += duration;
}

static void write_series(struct builder *out, const struct metric *metric, struct series *series)
{
    if (!series)
        return;
    if (metric->type != METRIC_HISTOGRAM) {
        metric_write(out, metric, &series->labels, series->value);
        return;
    }
    struct histogram histogram = {.sum = series->value};
    for (size_t i = 0; i < COUNT_OF(histogram.counts); i++)
        histogram.counts[i] = series->counts[i];
    metric_write_histogram(out, metric, &series->labels, &histogram);
}

/* Left out where /proc cannot be read. */
static void write_memory(struct builder *out)
{
    FILE *file = fopen("/proc/self/statm", "re");
    if (!file)
        return;
    char line[128];
    const char *resident = fgets(line, sizeof(line), file) ? strchr(line, ' ') : NULL;
    (void)fclose(file);
    if (resident)
        metric_write_gauge(out, "process_resident_memory_bytes", "Resident memory.",
                           strtoll(resident, NULL, 10) * sysconf(_SC_PAGESIZE) * MICROS_PER_UNIT);
}

void metrics_write_process(struct builder *out)
{
    static const struct metric cpu = {"process_cpu_seconds_total", METRIC_COUNTER,
                                      .help = "User and system CPU time."};
    metric_write_header(out, &cpu);
    metric_write_decimal(out, &cpu, NO_LABELS, read_clock(CLOCK_PROCESS_CPUTIME_ID));
    metric_write_gauge(out, "process_start_time_seconds", "When the process started, since 1970.",
                       started_at);
    write_memory(out);
    for (struct process_metric *kept = registered; kept; kept = kept->next) {
        metric_write_header(out, kept->metric);
        for (size_t i = 0; i < METRIC_MOST_SERIES; i++)
            write_series(out, kept->metric, kept->series[i]);
        write_series(out, kept->metric, kept->overflow);
    }
}
