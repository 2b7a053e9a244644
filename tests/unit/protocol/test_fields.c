/* Tables of fields: each kind of row reads what it wrote, and says where a value is wrong. */
#include <stdlib.h>
#include <string.h>

#include "common/codec/fields.h"
#include "tests/unit/base/testing.h"

enum mood {
    MOOD_CALM,
    MOOD_CROSS,
    MOOD_COUNT
};
static const char *const mood_words[] = {"calm", "cross", NULL};

struct toy {
    char id[8];
    int8_t wear;
};

struct pet {
    const char *name;
    const char *note;
    uint16_t age;
    int64_t chip;
    double weight;
    bool is_tame;
    enum mood mood;
    int days[MOOD_COUNT];
    int rank;
    const struct toy *favourite;
    bool has_spare;
    struct toy spare;
    const char **tricks;
    int trick_count;
    char collars[2][8];
    struct toy toys[2];
    uint8_t toy_count;
    const struct toy *lost;
    size_t lost_count;
    const struct json *papers;
};

static const struct field toy_fields[] = {
    {FIELD(toy, id), NOT_EMPTY},
    {FIELD(toy, wear)},
    FIELDS_END,
};

static const struct field pet_fields[] = {
    {FIELD(pet, name), AS_TEXT(1, 5)},
    {FIELD(pet, note), DEFAULT_TEXT("none")},
    {FIELD(pet, age), DEFAULT(1)},
    {FIELD(pet, chip), SPARSE},
    {FIELD(pet, weight), SPARSE},
    {FIELD(pet, is_tame), KEY("tame"), SPARSE},
    {FIELD(pet, mood), AS_WORD(mood_words), SPARSE},
    {EACH(pet, days, mood_words), RANGE(0, 7), SPARSE},
    {FIELD(pet, rank), NULL_AT(-1), OPTIONAL},
    {POINTER(pet, favourite), AS_OBJECT(toy_fields), NULLABLE, OPTIONAL},
    {FIELD(pet, spare), AS_OBJECT(toy_fields), PRESENT_IF(pet, has_spare), OPTIONAL},
    {LIST(pet, tricks, trick_count), SPARSE},
    {FULL_ARRAY(pet, collars), NULLABLE, OPTIONAL},
    {ARRAY(pet, toys, toy_count), AS_MAP_OF_VALUES(toy_fields), SPARSE},
    {LIST(pet, lost, lost_count), AS_MAP_OF_OBJECTS(toy_fields), SPARSE},
    {FIELD(pet, papers), OPTIONAL},
    FIELDS_END,
};

/* Reads the text and writes it again. `expected` is that JSON, or else the problem. */
static void assert_reads_as(const char *text, const char *expected)
{
    struct json *json = json_parse(text, strlen(text), NULL);
    struct region region = {0};
    struct problem problem;
    struct pet pet = {0};
    if (fields_decode(pet_fields, json, &pet, &region, &problem)) {
        struct json *again = fields_encode(pet_fields, &pet);
        char *written = json_to_text(again);
        assert_string_equal(written, expected);
        free(written);
        json_free(again);
    } else {
        assert_string_equal(problem.text, expected);
    }
    region_free(&region);
    json_free(json);
}

#define JSON(...) #__VA_ARGS__

/* clang-format off */

TEST(every_kind_of_row_comes_back_as_it_was)
{
    const char *text = JSON({"name":"Rex","note":"","age":65535,"chip":-9007199254740991,"weight":2.5,"tame":true,"mood":"cross","cross":7,"rank":0,"favourite":{"id":"ball","wear":-128},"spare":{"id":"rope","wear":0},"tricks":["sit","roll"],"collars":[null,"red"],"toys":{"bone":3},"lost":{"sock":{"wear":9}},"papers":[1,{}]});
    assert_reads_as(text, text);
}

TEST(what_is_left_out_takes_its_default_and_what_is_unknown_is_ignored)
{
    assert_reads_as(JSON({"name":"Rex","fleas":9}),
        JSON({"name":"Rex","note":"none","age":1,"rank":null,"favourite":null,"collars":[null,null]}));
}

TEST(a_problem_says_where_and_why)
{
    static const char *const cases[][2] = {
        {JSON([]), "It must be an object"},
        {JSON({}), "name is missing"},
        {JSON({"name":null}), "name must be a string"},
        {JSON({"name":"a\nb"}), "name must hold no control characters"},
        {JSON({"name":"R","age":65536}), "age must be an integer from 0 to 65535"},
        {JSON({"name":"R","mood":"crss"}), "mood names the unknown value 'crss'; did you mean 'cross'?"},
        {JSON({"name":"R","calm":8}), "calm must be an integer from 0 to 7"},
        {JSON({"name":"R","favourite":{"id":""}}), "favourite.id must not be empty"},
        {JSON({"name":"R","tricks":["sit",1]}), "tricks[1] must be a string"},
        {JSON({"name":"R","collars":["a","12345678"]}), "collars[1] must have at most 7 bytes"},
        {JSON({"name":"R","toys":{"a":1,"b":1,"c":1}}), "toys must be an object of 0 to 2"},
        {JSON({"name":"R","lost":{"sock":{"wear":128}}}), "lost.sock.wear must be an integer from -128 to 127"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_reads_as(cases[i][0], cases[i][1]);
}

/* clang-format on */

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_row_comes_back_as_it_was),
        cmocka_unit_test(what_is_left_out_takes_its_default_and_what_is_unknown_is_ignored),
        cmocka_unit_test(a_problem_says_where_and_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
