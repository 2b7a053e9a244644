/* A pen's text and its tree are the same value. */
#include "common/json/pen.h"

#include <stdlib.h>
#include <string.h>

#include "tests/unit/base/testing.h"
#include "tests/unit/protocol/samples.h"

static const char *const texts[] = {
    "",         "plain",   "a \"quote\"", "back\\slash", "line\nend\t",
    "\x01\x1f", "Žofie 🗿", "{[,:]}",      "\x7f",
};
static const int64_t integers[] = {0, 7, -1, 1000, JSON_MAX_INTEGER, -JSON_MAX_INTEGER};

static void write_any(struct json_pen *pen, const char *key, uint64_t *seed, int depth)
{
    uint32_t kind = (uint32_t)sample_number(seed, depth < 4 ? 8 : 5);
    uint32_t pick = (uint32_t)sample_number(seed, 1000);
    if (kind == 0) {
        json_put_null(pen, key);
    } else if (kind == 1) {
        json_put_boolean(pen, key, pick % 2);
    } else if (kind == 2) {
        json_put_integer(pen, key, integers[pick % COUNT_OF(integers)]);
    } else if (kind == 3) {
        json_put_string(pen, key, texts[pick % COUNT_OF(texts)]);
    } else if (kind == 4) {
        json_put(pen, key, json_new_number(pick / 8.0));
    } else {
        bool is_object = kind > 5;
        (is_object ? json_open_object : json_open_array)(pen, key);
        for (uint32_t child = 0; child < pick % COUNT_OF(texts); child++)
            write_any(pen, is_object ? texts[child] : NULL, seed, depth + 1);
        (is_object ? json_close_object : json_close_array)(pen);
    }
}

TEST(printed_text_reads_back_as_the_tree_that_the_same_calls_build)
{
    for (uint64_t first_seed = 1; first_seed <= 500; first_seed++) {
        struct json_pen building = {0};
        struct json_pen printing = json_pen_for_text();
        write_any(&building, NULL, &(uint64_t){first_seed}, 0);
        write_any(&printing, NULL, &(uint64_t){first_seed}, 0);
        struct json *built = json_pen_take(&building);
        struct json *read = json_parse(printing.text.data, printing.text.length, NULL);
        assert_non_null(read);
        assert_true(json_equal(built, read));
        char *again = json_to_text(built);
        assert_string_equal(again, printing.text.data);
        free(again);
        json_free(read);
        json_free(built);
        buffer_free(&printing.text);
    }
}

TEST(a_pen_inside_an_object_adds_to_it)
{
    struct json *object = json_new_object();
    json_add_integer(object, "a", 1);
    struct json_pen pen = json_pen_inside(object);
    json_open_array(&pen, "b");
    json_put_printed(&pen, NULL, "{\"c\":2}");
    json_put_string(&pen, NULL, NULL);
    json_close_array(&pen);
    json_put_copy(&pen, "d", json_get(object, "a"));
    char *text = json_to_text(object);
    assert_string_equal(text, "{\"a\":1,\"b\":[{\"c\":2},null],\"d\":1}");
    free(text);
    json_free(object);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(printed_text_reads_back_as_the_tree_that_the_same_calls_build),
        cmocka_unit_test(a_pen_inside_an_object_adds_to_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
