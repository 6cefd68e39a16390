#include "tests/unit/pricing/prices.h"

#include "common/file.h"
#include "common/formats/yaml.h"

json_t *default_prices_json(void)
{
    struct bytes text = {0};
    json_t *document = NULL;

    assert_ok(
        file_read(test_arena(), SOURCE_DIR "/deploy/catalog/prices.yaml", &text, test_error()));
    assert_ok(yaml_parse(test_arena(), text.data, text.length, &document, test_error()));
    return json_object_get(document, "priceLists");
}

json_t *add_price_list(json_t *lists, const char *id, const char *valid_from)
{
    json_t *list = json_deep_copy(json_array_get(lists, 0));

    json_object_set_new(list, "id", json_string(id));
    json_object_set_new(list, "validFrom", json_string(valid_from));
    json_array_append_new(lists, list);
    return list;
}

price_lists parsed_prices(const json_t *lists)
{
    price_lists prices = {0};

    assert_ok(price_lists_parse(test_arena(), lists, &prices, test_error()));
    return prices;
}

millis time_of(const char *text)
{
    millis time = 0;

    ck_assert(time_parse(text, &time));
    return time;
}
