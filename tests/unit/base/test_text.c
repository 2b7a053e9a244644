/* Names, lines and files in any script and encoding. */
#include <stdlib.h>

#include "common/base/nearest.h"
#include "common/base/text.h"
#include "tests/unit/base/testing.h"

static void assert_name_becomes(const char *typed, const char *kept)
{
    char name[NAME_SIZE];
    assert_true(text_normalise_name(typed, name, NULL));
    assert_string_equal(name, kept);
}

static void assert_name_refused(const char *typed, const char *cause)
{
    char name[NAME_SIZE];
    struct problem problem;
    assert_false(text_normalise_name(typed, name, &problem));
    assert_text_contains(problem.text, cause);
}

TEST(names_are_composed_and_trimmed)
{
    assert_name_becomes("  Zoe\xCC\x88   the\xC2\xA0 Red ", "Zoë the Red");
    assert_name_becomes("ゴーレム", "ゴーレム");
    assert_name_becomes("sixteen letters!", "sixteen letters!");
}

TEST(names_that_could_deceive_or_disturb_are_refused)
{
    assert_name_refused("   ", "empty");
    assert_name_refused("\xE2\x80\x8D", "empty");
    assert_name_refused("seventeen letters", "at most 16");
    assert_name_refused("a\033[2Jb", "control");
    assert_name_refused("a\xC2\x9Bz", "control");
    assert_name_refused((const char[]){'a', '\xE2', '\x80', '\xAE', 'z', 0}, "control");
    assert_name_refused("a\xE2\x80\x8Bz", "invisible");
    assert_name_refused("a\xFFz", "UTF-8");
    assert_name_refused("x\xCC\x80\xCC\x80\xCC\x80\xCC\x80\xCC\x80\xCC\x80\xCC\x80", "marks");
}

TEST(names_that_differ_in_case_or_width_fold_together)
{
    char *wide = text_fold("ＡＤＡ");
    assert_string_equal(wide, "ada");
    free(wide);
}

TEST(wide_characters_take_two_columns_and_are_never_cut)
{
    assert_int_equal(text_width("a石b"), 4);
    assert_int_equal(text_fit("a石b", 2), 1);
    assert_int_equal(text_fit("a石b", 3), 4);
    char small[4];
    assert_false(text_copy(small, sizeof small, "a石b"));
    assert_string_equal(small, "a");
}

TEST(sanitising_leaves_no_control_and_no_broken_byte)
{
    char text[] = "é\033[1m\n\xFF石\xC2\x9B";
    text_sanitise(text);
    assert_string_equal(text, "é?[1m??石??");
}

static void assert_file_reads_as(const char *bytes, size_t length, const char *expected)
{
    struct buffer contents = {0};
    buffer_append(&contents, bytes, length);
    assert_true(text_decode_file(&contents, NULL));
    assert_string_equal(buffer_text(&contents), expected);
    buffer_free(&contents);
}

TEST(files_read_alike_in_every_unicode_encoding)
{
    assert_file_reads_as("\xEF\xBB\xBFx\xC3\xA9", 6, "xé");
    assert_file_reads_as("\xFF\xFEx\0\xE9\0", 6, "xé");
    assert_file_reads_as("\xFE\xFF\0x\0\xE9", 6, "xé");
    assert_file_reads_as("\xFF\xFE\0\0x\0\0\0\xE9\0\0\0", 12, "xé");
    assert_file_reads_as("", 0, "");
}

TEST(a_file_in_another_encoding_is_refused_at_its_line)
{
    struct buffer contents = {0};
    struct problem problem;
    buffer_append_text(&contents, "one\ncaf\xE9\n");
    assert_false(text_decode_file(&contents, &problem));
    assert_text_contains(problem.text, "line 2 is not UTF-8");
    buffer_free(&contents);

    /* With no byte-order mark, nothing says that this is UTF-16. */
    buffer_append(&contents, "x\0y\0", 4);
    assert_false(text_decode_file(&contents, &problem));
    assert_text_contains(problem.text, "line 1 is not UTF-8");
    buffer_free(&contents);
}

TEST(integers_are_whole_and_in_range)
{
    int64_t value = 0;
    assert_true(text_to_integer("-12", -20, 20, &value));
    assert_int_equal(value, -12);
    const char *refused[] = {"", " 1", "1 ", "+1", "1.0", "21", "0x1", "99999999999999999999"};
    for (size_t i = 0; i < COUNT_OF(refused); i++)
        assert_false(text_to_integer(refused[i], -20, 20, &value));
}

static const char *nearest_to(const char *typed)
{
    struct nearest nearest = {.typed = typed};
    const char *names[] = {"data", "listen", "trust", "join-password"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        nearest_consider(&nearest, names[i]);
    return nearest.best;
}

TEST(a_slip_suggests_the_nearest_name_and_nonsense_none)
{
    assert_string_equal(nearest_to("lisetn"), "listen");
    assert_string_equal(nearest_to("DATA"), "data");
    assert_string_equal(nearest_to("join"), "join-password");
    assert_null(nearest_to("zebra"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_are_composed_and_trimmed),
        cmocka_unit_test(names_that_could_deceive_or_disturb_are_refused),
        cmocka_unit_test(names_that_differ_in_case_or_width_fold_together),
        cmocka_unit_test(wide_characters_take_two_columns_and_are_never_cut),
        cmocka_unit_test(sanitising_leaves_no_control_and_no_broken_byte),
        cmocka_unit_test(files_read_alike_in_every_unicode_encoding),
        cmocka_unit_test(a_file_in_another_encoding_is_refused_at_its_line),
        cmocka_unit_test(integers_are_whole_and_in_range),
        cmocka_unit_test(a_slip_suggests_the_nearest_name_and_nonsense_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
