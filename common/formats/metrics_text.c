/* The Prometheus text format, version 0.0.4. */
#include <inttypes.h>
#include <string.h>

#include "common/metrics.h"

static const char *const type_names[] = {
    [METRIC_COUNTER] = "counter", [METRIC_GAUGE] = "gauge", [METRIC_HISTOGRAM] = "histogram"};

static size_t bound_count(const struct metric *metric)
{
    size_t count = 0;
    while (count < METRIC_MOST_BOUNDS && metric->bounds[count])
        count++;
    return count;
}

size_t metric_bucket(const struct metric *metric, micros duration)
{
    size_t count = bound_count(metric);
    size_t bucket = 0;
    while (bucket < count && duration > metric->bounds[bucket])
        bucket++;
    return bucket;
}

/* Without trailing zeros, as queries spell a bound: le="1". */
static const char *number_text(struct arena *arena, micros value)
{
    char *text = decimal_format(arena, value);
    char *end = text + strlen(text) - 1;
    while (*end == '0')
        *end-- = '\0';
    if (*end == '.')
        *end = '\0';
    return text;
}

void metric_write_label(struct builder *out, bool is_first, const char *name, const char *value)
{
    builder_printf(out, "%c%s=\"", is_first ? '{' : ',', name);
    for (const char *at = value; *at; at++) {
        if (*at == '\\' || *at == '"' || *at == '\n')
            builder_add(out, "\\");
        builder_add_bytes(out, *at == '\n' ? "n" : at, 1);
    }
    builder_add(out, "\"");
}

/* All of a sample's line but its value. `bound` may be NULL. */
static void write_name(struct builder *out, const struct metric *metric, const char *suffix,
                       const struct labels *labels, const char *bound)
{
    builder_printf(out, "%s%s", metric->name, suffix);
    size_t count = 0;
    for (; count < METRIC_MOST_LABELS && metric->labels[count]; count++)
        metric_write_label(out, count == 0, metric->labels[count], labels->values[count]);
    if (bound)
        metric_write_label(out, count == 0, "le", bound);
    builder_add(out, count > 0 || bound ? "} " : " ");
}

void metric_write_header(struct builder *out, const struct metric *metric)
{
    builder_printf(out, "# HELP %s %s\n# TYPE %s %s\n", metric->name, metric->help, metric->name,
                   type_names[metric->type]);
}

void metric_write(struct builder *out, const struct metric *metric, const struct labels *labels,
                  int64_t value)
{
    write_name(out, metric, "", labels, NULL);
    builder_printf(out, "%" PRId64 "\n", value);
}

void metric_write_decimal(struct builder *out, const struct metric *metric,
                          const struct labels *labels, micros value)
{
    write_name(out, metric, "", labels, NULL);
    builder_printf(out, "%s\n", number_text(out->arena, value));
}

void metric_write_histogram(struct builder *out, const struct metric *metric,
                            const struct labels *labels, const struct histogram *histogram)
{
    size_t bounds = bound_count(metric);
    int64_t count = 0;
    for (size_t i = 0; i <= bounds; i++) {
        count += histogram->counts[i];
        write_name(out, metric, "_bucket", labels,
                   i < bounds ? number_text(out->arena, metric->bounds[i]) : "+Inf");
        builder_printf(out, "%" PRId64 "\n", count);
    }
    write_name(out, metric, "_sum", labels, NULL);
    builder_printf(out, "%s\n", number_text(out->arena, histogram->sum));
    write_name(out, metric, "_count", labels, NULL);
    builder_printf(out, "%" PRId64 "\n", count);
}

void metric_write_gauge(struct builder *out, const char *name, const char *help, micros value)
{
    const struct metric metric = {name, METRIC_GAUGE, .help = help};
    metric_write_header(out, &metric);
    metric_write_decimal(out, &metric, NO_LABELS, value);
}
