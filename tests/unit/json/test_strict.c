/* The strict JSON layer refuses what cJSON alone lets through, and changes nothing that it accepts.
 */
#include <stdlib.h>

#include "common/json/json.h"
#include "tests/unit/base/testing.h"

static struct json *parse(const char *text, struct problem *problem)
{
    return json_parse(text, strlen(text), problem);
}

TEST(what_is_not_json_is_refused_with_its_cause)
{
    static const char *const cases[][2] = {
        {"\"ada\\u0000x\"", "u0000"},
        {"\"\\uZZZZ\"", "hexadecimal"},
        {"\"\\x\"", "escape"},
        {"\"\\ud800\"", "not JSON"},
        {"\"a\xFF\"", "UTF-8"},
        {"\"\xED\xA0\x80\"", "UTF-8"},
        {"\"a\033\"", "control"},
        {"\"a\tb\"", "control"},
        {"\001{}", "control"},
        {"\xEF\xBB\xBF{}", "unexpected character"},
        {"012", "zero"},
        {"2.", "point"},
        {"-.1", "digit"},
        {"1e", "exponent"},
        {"[1.5.2]", "not JSON"},
        {"[1-2]", "not JSON"},
        {"{} junk", "more after"},
        {"{\"a\":1,\"a\":2}", "twice"},
        {"[1,]", "comma"},
        {"{\"a\":1", "ends before"},
        {"\n\n  {\"a\" 1}", "line 3"},
        {" ", "no JSON"},
        {"[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]", "nested"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct problem problem;
        assert_null(parse(cases[i][0], &problem));
        assert_text_contains(problem.text, cases[i][1]);
    }
}

TEST(a_repeated_key_is_found_among_many)
{
    struct buffer text = {0};
    for (int i = 0; i < 100; i++)
        buffer_format(&text, "%c\"key%d\":0", i == 0 ? '{' : ',', i % 99);
    buffer_append_text(&text, "}");
    struct problem problem;
    assert_null(parse(text.data, &problem));
    assert_text_contains(problem.text, "\"key0\" appears twice");
    buffer_free(&text);
}

TEST(numbers_print_back_as_they_were_written)
{
    const char *text = "[1000000000000000,9007199254740993,1e999,-0,1.50,\"7\",{\"1\":2E+3}]";
    struct json *value = parse(text, NULL);
    struct json *copy = json_copy(value);
    char *printed = json_to_text(copy);
    assert_string_equal(printed, text);
    free(printed);
    json_free(copy);
    json_free(value);
}

TEST(getters_take_only_their_own_type_and_exact_key)
{
    struct json *value =
        parse("{\"NAME\":1,\"half\":1.9,\"big\":1e12,\"huge\":9007199254740993,\"n\":\"3\"}", NULL);
    assert_null(json_get(value, "name"));
    assert_int_equal(json_get_integer(value, "half", -1), -1);
    assert_int_equal(json_get_integer(value, "big", -1), 1000000000000);
    assert_int_equal(json_get_int(value, "big", -1), -1);
    assert_int_equal(json_get_integer(value, "huge", -1), -1);
    assert_int_equal(json_get_integer(value, "n", -1), -1);
    assert_null(json_get_string(value, "half", NULL));
    json_free(value);
}

TEST(pretty_printing_breaks_only_what_is_too_long)
{
    struct json *value = json_new_object();
    json_add_number(json_add_array(value, "short"), NULL, 0.25);
    json_add_string(value, "long",
                    "0123456789012345678901234567890123456789"
                    "0123456789012345678901234567890123456789");
    json_set(value, "short", json_copy(json_get(value, "short")));
    struct buffer text = {0};
    json_print_pretty(value, &text);
    assert_text_contains(text.data, "{\n  \"short\": [0.25],\n  \"long\": \"0123");
    buffer_free(&text);
    json_free(value);
}

static uint32_t next_random(uint64_t *seed)
{
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(*seed >> 33);
}

TEST(any_damaged_text_is_refused_or_survives_a_round_trip)
{
    static const char sample[] =
        "{\"a\":[1,-20.5e3,true,null],\"b\":{\"c\":\"x\\n\\u00e9\",\"d\":0}}";
    static const char pieces[] = "{}[]\",:\\-+.eEu019 a\n";
    uint64_t seed = 1;
    int accepted = 0;
    for (int round = 0; round < 20000; round++) {
        char text[sizeof sample];
        memcpy(text, sample, sizeof sample);
        for (uint32_t slips = 1 + next_random(&seed) % 2; slips > 0; slips--)
            text[next_random(&seed) % strlen(sample)] = pieces[next_random(&seed) % strlen(pieces)];
        struct json *value = parse(text, NULL);
        if (value == NULL)
            continue;
        accepted++;
        char *printed = json_to_text(value);
        struct json *again = parse(printed, NULL);
        assert_true(json_equal(value, again));
        json_free(again);
        free(printed);
        json_free(value);
    }
    assert_in_range(accepted, 1000, 10000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_not_json_is_refused_with_its_cause),
        cmocka_unit_test(a_repeated_key_is_found_among_many),
        cmocka_unit_test(numbers_print_back_as_they_were_written),
        cmocka_unit_test(getters_take_only_their_own_type_and_exact_key),
        cmocka_unit_test(pretty_printing_breaks_only_what_is_too_long),
        cmocka_unit_test(any_damaged_text_is_refused_or_survives_a_round_trip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
