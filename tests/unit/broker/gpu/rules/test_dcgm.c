#include <math.h>

#include "broker/gpu/rules/gpu_readings.h"
#include "tests/unit/support.h"

/* These texts are written with ' for ". */
#define GPU(uuid) "gpu='0',UUID='" uuid "',pci_bus_id='0:31:00.0',device='nvidia0',modelName='L4'"
#define WHOLE "{" GPU("GPU-a") ",Hostname='h',DCGM_FI_DRIVER_VERSION='580.1'} "
#define HELD(pod) "{" GPU("GPU-a") ",container='c',namespace='team',pod='" pod "'} "
#define MIG(id, rest) "{" GPU("GPU-m") ",GPU_I_PROFILE='1g.5gb',GPU_I_ID='" id "'" rest "} "
#define UTIL "DCGM_FI_DEV_GPU_UTIL"
#define ENGINE "DCGM_FI_PROF_GR_ENGINE_ACTIVE"

static char *quoted(const char *text)
{
    char *copy = arena_strdup(test_arena(), text);
    for (char *at = strchr(copy, '\''); at; at = strchr(at, '\''))
        *at = '"';
    return copy;
}

static enum status parse(const char *text, gpu_device_list *devices)
{
    return dcgm_parse(test_arena(), quoted(text), strlen(text), devices, test_error());
}

static node_reading_list read_node(const char *text)
{
    node_reading_list readings = {0};
    struct node_reading *reading = LIST_PUSH(test_arena(), &readings);
    *reading = (struct node_reading){.node = "n", .pool = "p"};
    assert_ok(parse(text, &reading->devices));
    return readings;
}

static const char *convert(const char *text)
{
    node_reading_list readings = read_node(text);
    return gpu_readings_text(test_arena(), &readings);
}

/* The values of the samples that have this name and hold `part`, joined by spaces. */
static const char *values(const char *output, const char *name, const char *part)
{
    struct arena *arena = test_arena();
    string_list lines = strings_split(arena, output, '\n');
    string_list found = {0};
    FOR_EACH(line, &lines) {
        if (text_starts_with(*line, arena_printf(arena, "%s{", name)) &&
            strstr(*line, quoted(part)))
            strings_add(arena, &found, strrchr(*line, ' ') + 1);
    }
    return strings_join(arena, &found, " ");
}

static const char whole_gpu[] =
    "# HELP " UTIL " Use (in %).\n# TYPE " UTIL " gauge\n" UTIL WHOLE "87\n"
    "DCGM_FI_DEV_ENC_UTIL" WHOLE "5\n"
    "DCGM_FI_DEV_DEC_UTIL" WHOLE "0 1700000000000\r\n"
    "DCGM_FI_DEV_MEM_COPY_UTIL" WHOLE "99\n" ENGINE WHOLE "0.500000\n"
    "DCGM_FI_DEV_FB_USED" WHOLE "1024\n"
    "DCGM_FI_DEV_FB_FREE" WHOLE "2560\n"
    "DCGM_FI_DEV_FB_RESERVED" WHOLE "512\n"
    "DCGM_FI_DEV_POWER_USAGE" WHOLE "61.250000\n"
    "DCGM_FI_DEV_TOTAL_ENERGY_CONSUMPTION" WHOLE "9.8765432101e+10\n"
    "DCGM_FI_DEV_GPU_TEMP" WHOLE "64\n"
    "DCGM_FI_DEV_PCIE_REPLAY_COUNTER" WHOLE "3\n"
    "DCGM_FI_DEV_UNCORRECTABLE_REMAPPED_ROWS" WHOLE "1\n"
    "DCGM_FI_PROF_PCIE_TX_BYTES{nvlink='1',gpu_uuid='GPU-a'} 7\n"
    "DCGM_FI_PROF_PCIE_TX_BYTES" WHOLE "1000\n"
    "DCGM_FI_PROF_PCIE_RX_BYTES" WHOLE "4000";

static const char *const units[][3] = {
    {"hw_gpu_utilization_ratio", "task='general'", "0.87"},
    {"hw_gpu_utilization_ratio", "task='encoder'", "0.05"},
    {"hw_gpu_utilization_ratio", "task='decoder'", "0"},
    {"hw_gpu_memory_usage_bytes", "", "1073741824"},
    {"hw_gpu_memory_limit_bytes", "", "4294967296"},
    {"hw_gpu_memory_utilization_ratio", "", "0.25"},
    {"hw_power_watts",
     "{pool='p',node='n',hw_id='GPU-a',hw_type='gpu',hw_name='nvidia0',hw_vendor='NVIDIA',"
     "hw_model='L4',hw_driver_version='580.1',host_name='h'}",
     "61.25"},
    {"hw_energy_joules_total", "", "98765432.101"},
    {"hw_temperature_celsius", "", "64"},
    {"hw_errors_total", "'corrected'", "3"},
    {"hw_errors_total", "'uncorrected'", "1"},
    {"gpu_broker_gpu_pcie_bytes_per_second", "'transmit'", "1000"},
    {"gpu_broker_gpu_pcie_bytes_per_second", "'receive'", "4000"},
    {"gpu_broker_exporter_up", "{pool='p',node='n'}", "1"},
    {"hw_status", "", ""},
};

TEST_EACH(readings_get_the_units_of_opentelemetry, units)
{
    ck_assert_str_eq(values(convert(whole_gpu), units[row][0], units[row][1]), units[row][2]);
}

static const char *const host_labels[] = {"Hostname", "hostname"};

TEST_EACH(the_host_label_has_two_spellings, host_labels)
{
    assert_contains(convert(arena_printf(arena, UTIL "{UUID='a',%s='h1'} 1", host_labels[row])),
                    "host_name=\"h1\"");
}

TEST(mig_instances_have_their_own_use_and_one_board)
{
    const char *out = convert(ENGINE MIG("1", ",namespace='team',pod='a'") "0.75\n" ENGINE MIG(
        "2", "") "0.000000\n"
                 "DCGM_FI_DEV_POWER_USAGE" MIG(
                     "1", ",namespace='team',pod='a'") "90\n"
                                                       "DCGM_FI_DEV_POWER_USAGE" MIG("2",
                                                                                     "") "90\n");
    ck_assert_str_eq(values(out, "hw_gpu_utilization_ratio", "pod='a'"), "0.75");
    ck_assert_str_eq(values(out, "hw_gpu_utilization_ratio",
                            "hw_id='GPU-m/2',hw_parent='GPU-m',mig_profile='1g.5gb'"),
                     "0");
    ck_assert_str_eq(values(out, "hw_power_watts", ""), "90");
    ck_assert_str_eq(values(out, "hw_power_watts", "hw_id='GPU-m',"), "90");
    ck_assert_str_eq(values(out, "hw_power_watts", "pod="), "");
}

TEST(a_shared_gpu_counts_once_and_lists_its_holders)
{
    const char *out = convert(UTIL HELD("a") "40\n" UTIL HELD("b") "40\n" UTIL HELD("b") "40\n");
    ck_assert_str_eq(values(out, "hw_gpu_utilization_ratio", ""), "0.4");
    ck_assert_str_eq(values(out, "hw_gpu_utilization_ratio", "pod="), "");
    ck_assert_str_eq(values(out, "gpu_broker_gpu_holder", "namespace='team'"), "1 1");
}

TEST(a_devices_own_reading_beats_the_parts_of_its_pods)
{
    const char *out = convert(UTIL HELD("a") "70\n" UTIL WHOLE "60\n" UTIL HELD("b") "65\n");
    ck_assert_str_eq(values(out, "hw_gpu_utilization_ratio", ""), "0.6");
    ck_assert_str_eq(values(out, "gpu_broker_gpu_holder", "namespace='team'"), "1 1");

    /* A pod whose processes the exporter cannot find has the part 0, which must not read as idle.
     */
    out = convert(UTIL WHOLE "2147483634\n" UTIL HELD("a") "0\n");
    ck_assert_str_eq(values(out, "hw_gpu_utilization_ratio", ""), "");
}

TEST(escapes_are_read_and_written)
{
    node_reading_list readings =
        read_node(UTIL " { UUID = 'a', modelName='x\\'} 1\\nup\\\\,\\t', } 9");
    ck_assert_str_eq(readings.items->devices.items->model, "x\"} 1\nup\\,\\t");
    assert_contains(gpu_readings_text(arena, &readings), quoted("='x\\'} 1\\nup\\\\,\\\\t',"));
}

static const char *const blanks[] = {"2147483632",
                                     "2147483634",
                                     "140737488355328.000000",
                                     "9223372036854775794",
                                     "9.223372036854776e+18",
                                     "NaN",
                                     "+Inf",
                                     "-1",
                                     "N/A",
                                     "1e999"};

TEST_EACH(a_blank_value_gives_no_sample, blanks)
{
    const char *out = convert(arena_printf(
        arena,
        UTIL WHOLE "%s\nDCGM_FI_DEV_TOTAL_ENERGY_CONSUMPTION" WHOLE "%s\nDCGM_FI_DEV_FB_FREE" WHOLE
                   "%s\nDCGM_FI_DEV_FB_USED" WHOLE "1\n",
        blanks[row], blanks[row], blanks[row]));
    ck_assert_str_eq(values(out, "hw_gpu_utilization_ratio", ""), "");
    ck_assert_str_eq(values(out, "hw_energy_joules_total", ""), "");
    ck_assert_str_eq(values(out, "hw_gpu_memory_limit_bytes", ""), "");
    ck_assert_str_eq(values(out, "hw_gpu_memory_usage_bytes", ""), "1048576");
}

TEST(a_blank_string_gives_no_label)
{
    ck_assert_ptr_null(strstr(convert(UTIL "{UUID='a',modelName='<<<NULL>>>'} 1"), "hw_model"));
}

static const char *const states[][2] = {
    {"0", "1 0 0"}, {"43", "1 0 0"}, {"48", "0 1 0"}, {"79", "0 0 1"}};

TEST_EACH(the_last_xid_gives_the_state, states)
{
    const char *text = arena_printf(arena, "DCGM_FI_DEV_XID_ERRORS" WHOLE "%s", states[row][0]);
    ck_assert_str_eq(values(convert(text), "hw_status", ""), states[row][1]);
}

static const char *const faults[][2] = {
    {"", "names no GPU"},
    {"<html>Bad gateway</html>", "names no GPU"},
    {"\n" UTIL "{UUID='a", "line 2: a label is not"},
    {UTIL "{UUID=a} 1", "a label is not"},
    {UTIL "{UUID='a'", "a label is not"},
    {UTIL "{UUID='a'}\n", "no value"},
    {UTIL "{UUID='a/1'} 1", "slash"},
    {UTIL "{UUID='a',pod='\xff'} 1", "pod is too long or not UTF-8"},
};

TEST_EACH(a_malformed_text_is_refused_with_its_cause, faults)
{
    gpu_device_list devices = {0};
    ck_assert_int_eq(parse(faults[row][0], &devices), ST_INVALID);
    assert_contains(err->description, faults[row][1]);
    ck_assert_int_eq(devices.count, 0);
}

TEST(devices_holders_and_labels_are_limited)
{
    struct builder gpus = {.arena = arena};
    struct builder pods = {.arena = arena};
    for (int i = 0; i <= DCGM_MOST_HOLDERS; i++) {
        builder_printf(&gpus, UTIL "{UUID='%d'} 1\n", i);
        builder_printf(&pods, UTIL "{UUID='a',pod='%d'} 1\n", i);
    }
    gpu_device_list devices = {0};
    ck_assert_int_eq(parse(builder_text(&gpus), &devices), ST_INVALID);
    assert_contains(err->description, "line 129: there are more than 128 devices");
    ck_assert_int_eq(parse(builder_text(&pods), &devices), ST_INVALID);
    assert_contains(err->description, "more than 1024 containers");
    ck_assert_int_eq(parse(arena_printf(arena, UTIL "{UUID='%0254d'} 1", 0), &devices), ST_INVALID);
    assert_contains(err->description, "UUID is too long");
}

static const char *const activities[][2] = {
    {UTIL WHOLE "4", "idle"},
    {UTIL WHOLE "5", "busy"},
    {UTIL WHOLE "0\nDCGM_FI_DEV_DEC_UTIL" WHOLE "30", "busy"},
    {UTIL WHOLE "2147483634", "unknown"},
    {ENGINE MIG("1", "") "0\n" ENGINE MIG("2", "") "0.01", "idle"},
    {ENGINE MIG("1", "") "0\n" ENGINE MIG("2", "") "0.9", "busy"},
    {ENGINE MIG("1", "") "0\nDCGM_FI_DEV_FB_USED" MIG("2", "") "1", "unknown"},
};

TEST_EACH(a_gpu_is_idle_only_if_all_of_it_is, activities)
{
    node_reading_list readings = read_node(activities[row][0]);
    gpu_activity_list found = gpu_readings_activity(arena, &readings);
    ck_assert_int_le(found.count, 1);
    const char *verdict = found.count && found.items->idle ? "idle" : "busy";
    ck_assert_str_eq(found.count ? verdict : "unknown", activities[row][1]);
}
