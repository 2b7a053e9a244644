/* Definitions and maps as people write them: defaults, mistakes, and what a battle carries. */
#include "common/codec/battle/map.h"
#include "common/codec/battle/setup.h"
#include "common/schema/schema.h"
#include "tests/unit/base/testing.h"
#include "tests/unit/protocol/samples.h"

TEST(members_left_out_take_their_defaults)
{
    struct decoded_definitions *definitions = sample_definitions();
    const struct ability *punch = definitions_find_ability(&definitions->all, "punch");
    assert_int_equal(punch->hit, 100);
    assert_int_equal(punch->min_range, 1);
    assert_int_equal(punch->max_range, 1);
    assert_int_equal(punch->affects, AFFECTS_FOES);
    assert_int_equal(punch->effect_count, 1);
    assert_int_equal(punch->effects[0].kind, EFFECT_DAMAGE);

    const struct ability *mend = definitions_find_ability(&definitions->all, "mend");
    assert_int_equal(mend->min_range, 0);
    assert_int_equal(mend->affects, AFFECTS_ALLIES);
    assert_int_equal(definitions_find_ability(&definitions->all, "trade")->affects, AFFECTS_ALL);
    definitions_free(definitions);
}

/* Whether `whole` has every member that `part` has, at any depth. */
static bool contains(const struct json *whole, const struct json *part)
{
    if (json_type(part) != JSON_OBJECT && json_type(part) != JSON_ARRAY)
        return json_equal(whole, part);
    size_t index = 0;
    JSON_EACH (child, part) {
        const char *key = json_key(child);
        if (!contains(key ? json_get(whole, key) : json_at(whole, index++), child))
            return false;
    }
    return true;
}

TEST(writing_keeps_all_that_was_read)
{
    struct json *source = sample_definitions_json();
    struct decoded_definitions *definitions = sample_definitions();
    struct json *written = definitions_encode(&definitions->all);
    assert_true(contains(written, source));

    struct schemas *schemas = schemas_load();
    assert_true(schema_require(schemas, "battle_definitions", source, NULL));
    assert_true(schema_require(schemas, "battle_definitions", written, NULL));
    schemas_free(schemas);
    json_free(written);
    json_free(source);
    definitions_free(definitions);
}

#define ABILITY(members) "{\"abilities\": [{\"id\": \"gust\", \"name\": \"Gust\", " members "}]}"

TEST(a_mistake_is_reported_with_its_place_and_cause)
{
    static const char *const cases[][2] = {
        {"[]", "The definitions must be an object"},
        {"{\"items\": 3}", "items must be a list"},
        {"{\"items\": [{\"name\": \"X\"}]}", "items[0].id is missing"},
        {"{\"items\": [{\"id\": \"Big Potion\"}]}", "items[0].id must be in snake_case"},
        {"{\"items\": [{\"id\": \"a\"}, {\"id\": \"a\"}]}", "items has the id 'a' twice"},
        {ABILITY("\"hit\": 101"), "abilities.gust.hit must be an integer from 0 to 100"},
        {ABILITY("\"power\": 1.5"), "abilities.gust.power must be an integer"},
        {ABILITY("\"area\": \"burts\""), "unknown value 'burts'; did you mean 'burst'?"},
        {ABILITY("\"element\": \"air\""), "gust.element names the unknown element 'air'"},
        {ABILITY("\"min_range\": 2"), "gust must have a max_range of at least its min_range"},
        {ABILITY("\"description\": \"\\u001b[2J\""), "description must hold no control"},
        {ABILITY("\"effects\": []"), "gust.effects must be a list of 1 to 8"},
        {ABILITY("\"effects\": [{\"kind\": \"summon\"}]"), "effects[0] must have a 'sheet'"},
        {ABILITY("\"effects\": [{\"kind\": \"damage\"}, {\"kind\": \"push\", \"amount\": 13}]"),
         "abilities.gust.effects[1].amount must be an integer from 0 to 12"},
        {"{\"terrains\": [{\"id\": \"a\", \"name\": \"A\", \"glyph\": \"█\"}]}", "ASCII glyph"},
    };
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        struct problem problem;
        struct json *json = sample_parse(cases[index][0]);
        assert_null(definitions_decode(json, &problem));
        assert_text_contains(problem.text, cases[index][1]);
        json_free(json);
    }
}

#define FLOOR_MAP(rows) "{\"legend\": {\".\": \"floor\"}, \"rows\": " rows "}"

TEST(a_faulty_map_says_where)
{
    static const char *const cases[][2] = {
        {FLOOR_MAP("[]"), "rows must be a list of 1 to 10 strings"},
        {FLOOR_MAP("[\".................\"]"), "of 1 to 16 characters"},
        {FLOOR_MAP("[\"..\", \".\"]"), "rows[1] must be a string of 2 characters"},
        {FLOOR_MAP("[\".#\"]"), "rows[0] has a character at x = 1 that is not in the legend"},
        {"{\"legend\": {\".\": \"flor\"}}", "did you mean 'floor'?"},
        {"{\"legend\": {\"..\": \"floor\"}}", "legend must have single ASCII characters"},
    };
    struct decoded_definitions *definitions = sample_definitions();
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        struct problem problem;
        struct battle_map map;
        struct json *json = sample_parse(cases[index][0]);
        assert_false(map_decode(json, &definitions->all, &map, &problem));
        assert_text_contains(problem.text, cases[index][1]);
        json_free(json);
    }
    definitions_free(definitions);
}

static struct json *boss_fight(const struct battle_definitions *all)
{
    struct sample sample;
    sample_begin(&sample, all, "[\"...\"]");
    sample_add_unit(&sample, "dummy", 0, 0, 0);
    sample_add_unit(&sample, "tyrant", 1, 2, 0);
    return setup_encode(&sample.setup);
}

TEST(a_setup_carries_only_the_definitions_that_it_can_reach)
{
    struct decoded_definitions *definitions = sample_definitions();
    struct json *json = boss_fight(&definitions->all);
    struct decoded_setup *decoded = setup_decode(json, NULL, NULL);
    const struct battle_definitions *carried = decoded->setup.definitions;
    assert_non_null(definitions_find_ability(carried, "sling")); /* the attack of a summon */
    assert_non_null(definitions_find_ability(carried, "hail"));  /* from a later phase */
    assert_null(definitions_find_ability(carried, "unused"));
    assert_int_equal(carried->item_count + carried->tech_count, 0);
    assert_int_equal(carried->status_count, 1);
    assert_string_equal(carried->statuses[0].id, "sleep"); /* of mud that freezes */
    setup_free(decoded);
    json_free(json);
    definitions_free(definitions);
}

static bool shares(const struct json *setup, const struct decoded_definitions *content)
{
    struct decoded_setup *decoded = setup_decode(setup, &content->all, NULL);
    assert_int_equal(decoded->setup.units[0].sheet.attack->power, 3);
    bool shared = decoded->setup.definitions == &content->all;
    setup_free(decoded);
    return shared;
}

TEST(a_setup_shares_the_content_until_something_that_it_uses_changes)
{
    struct decoded_definitions *content = sample_definitions();
    struct json *json = boss_fight(&content->all);
    assert_true(shares(json, content));
    content->abilities[content->all.ability_count - 1].power = 50; /* "unused" */
    assert_true(shares(json, content));
    content->abilities[0].power = 50; /* "punch" */
    assert_false(shares(json, content));
    json_free(json);
    definitions_free(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(members_left_out_take_their_defaults),
        cmocka_unit_test(writing_keeps_all_that_was_read),
        cmocka_unit_test(a_mistake_is_reported_with_its_place_and_cause),
        cmocka_unit_test(a_faulty_map_says_where),
        cmocka_unit_test(a_setup_carries_only_the_definitions_that_it_can_reach),
        cmocka_unit_test(a_setup_shares_the_content_until_something_that_it_uses_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
