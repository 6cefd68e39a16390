/* Prometheus metrics: the text format, and this process's own figures, kept without locks. */
#pragma once

#include "common/text/decimal.h"
#include "common/text/text.h"

#define METRICS_CONTENT_TYPE "text/plain; version=0.0.4; charset=utf-8"
#define METRIC_MOST_LABELS 4
#define METRIC_MOST_BOUNDS 12
/* Further combinations of labels are counted together, with every label "other". */
#define METRIC_MOST_SERIES 512

enum metric_type {
    METRIC_COUNTER,
    METRIC_GAUGE,
    METRIC_HISTOGRAM /* of durations: microseconds inside, seconds outside */
};

struct metric {
    const char *name;
    enum metric_type type;
    const char *help;
    const char *labels[METRIC_MOST_LABELS];
    micros bounds[METRIC_MOST_BOUNDS]; /* rising; the unused ones are 0 */
};

/* The values of a metric's labels, in their order. */
struct labels {
    const char *values[METRIC_MOST_LABELS];
};

#define LABELS(...) (&(const struct labels){{__VA_ARGS__}})
#define NO_LABELS LABELS(NULL)

/* Bounds that suit an HTTP call: 1 ms to 10 s. */
#define METRIC_CALL_BOUNDS                                                                         \
    {                                                                                              \
        1000, 5000, 25000, 100000, 250000, 1000000, 2500000, 10000000                              \
    }

struct histogram {
    int64_t counts[METRIC_MOST_BOUNDS + 1]; /* by metric_bucket; not cumulative */
    micros sum;
};

size_t metric_bucket(const struct metric *metric, micros duration);

/* For samples with more labels than a metric can declare: `{name="value"` or `,name="value"`. */
void metric_write_label(struct builder *out, bool is_first, const char *name, const char *value);
/* A metric's header comes once, and all its samples straight after it. */
void metric_write_header(struct builder *out, const struct metric *metric);
void metric_write(struct builder *out, const struct metric *metric, const struct labels *labels,
                  int64_t value);
void metric_write_decimal(struct builder *out, const struct metric *metric,
                          const struct labels *labels, micros value);
void metric_write_histogram(struct builder *out, const struct metric *metric,
                            const struct labels *labels, const struct histogram *histogram);
/* The header and the sample of a gauge without labels. */
void metric_write_gauge(struct builder *out, const char *name, const char *help, micros value);

/* A metric that lives as long as the process. Declare it with PROCESS_METRIC. */
struct process_metric {
    const struct metric *metric;
    struct process_metric *next;
    struct series *_Atomic series[METRIC_MOST_SERIES];
    struct series *_Atomic overflow;
};

#define PROCESS_METRIC(variable, ...)                                                              \
    static const struct metric variable##_metric = {__VA_ARGS__};                                  \
    static struct process_metric variable;                                                         \
    __attribute__((constructor)) static void variable##_register(void)                             \
    {                                                                                              \
        metrics_register(&(variable), &variable##_metric);                                         \
    }

/* Only before threads start. */
void metrics_register(struct process_metric *kept, const struct metric *metric);

/* From any thread. The labels are copied. */
void metrics_add(struct process_metric *kept, const struct labels *labels, int64_t change);
void metrics_observe(struct process_metric *kept, const struct labels *labels, micros duration);
/* A monotonic clock that is fine enough for metrics_observe. */
micros metrics_clock(void);

/* Every registered metric, and the process's memory, CPU time and start. */
void metrics_write_process(struct builder *out);
