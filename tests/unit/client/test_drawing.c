/* The canvas, the widgets and the palette. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdlib.h>

#include <cmocka.h>

#include "client/core/glyphs.h"
#include "client/frontends/curses/editor.h"
#include "client/frontends/curses/palette.h"
#include "client/frontends/curses/table.h"
#include "client/frontends/curses/theme.h"
#include "client/frontends/curses/tint.h"
#include "client/frontends/curses/widgets.h"
#include "common/base/text.h"

static const struct ink plain_ink = {0};

static void assert_row(const struct canvas *canvas, int y, const char *expected)
{
    struct buffer row = {0};
    for (int x = 0; x < canvas->width; x++) {
        const uint32_t *codepoints = canvas_cell(canvas, x, y)->codepoints;
        for (size_t i = 0; i < CELL_CODEPOINTS && codepoints[i] != 0; i++)
            text_append_character(&row, (int32_t)codepoints[i]);
    }
    assert_string_equal(buffer_text(&row), expected);
    buffer_free(&row);
}

static int make_canvas(void **state)
{
    struct canvas *canvas = *state = calloc(1, sizeof(struct canvas));
    canvas_reset(canvas, 10, 4);
    return 0;
}

static int free_canvas(void **state)
{
    canvas_free(*state);
    free(*state);
    return 0;
}

static void cut_text_ends_in_an_ellipsis_and_never_splits_a_wide_character(void **state)
{
    assert_int_equal(canvas_text(*state, 0, 0, 6, plain_ink, "石の巨人"), 5);
    assert_row(*state, 0, "石の…     ");
    canvas_text(*state, 9, 1, 4, plain_ink, "石");
    canvas_text(*state, -1, 1, 4, plain_ink, "石a");
    assert_row(*state, 1, " a        ");
}

static void drawing_over_half_a_wide_character_blanks_the_other_half(void **state)
{
    canvas_text(*state, 0, 0, 10, plain_ink, "石の巨人");
    canvas_text(*state, 1, 0, 10, plain_ink, "ab");
    canvas_text(*state, 5, 0, 10, plain_ink, "使");
    assert_row(*state, 0, " ab  使   ");
}

static void control_codes_and_invalid_bytes_are_replaced(void **state)
{
    canvas_text(*state, 0, 0, 10, plain_ink,
                "a\x1b[\n\xff"
                "b");
    assert_row(*state, 0, "a\uFFFD[\uFFFD\uFFFDb    ");
}

static void columns_stay_straight_whatever_comes_before(void **state)
{
    const char *const names[] = {"overlong", "a"};
    struct line lines[2] = {0};
    struct table table = {0};
    for (int i = 0; i < 2; i++) {
        line_text(&lines[i], STYLE_NORMAL, "%s", names[i]);
        line_cell(&lines[i]);
        line_text(&lines[i], STYLE_NORMAL, "xy");
        line_last_cell(&lines[i]);
        line_text(&lines[i], STYLE_NORMAL, "%d", 42 - 40 * i);
        table_add(&table, &lines[i]);
    }
    for (int i = 0; i < 2; i++) {
        table_draw_row(&table, *state, 0, i, 10, &lines[i]);
        line_clear(&lines[i]);
    }
    assert_row(*state, 0, "ove… xy 42");
    assert_row(*state, 1, "a    xy  2");
}

static void bar_is_full_only_at_its_maximum(void **state)
{
    const struct {
        int value, maximum;
        const char *shown;
    } gauges[] = {{999, 1000, "█████████░"},
                  {1, 1000, "█░░░░░░░░░"},
                  {5, 0, "██████████"},
                  {0, 0, "░░░░░░░░░░"}};
    for (size_t i = 0; i < COUNT_OF(gauges); i++) {
        struct line line = {0};
        line_gauge(&line, STYLE_HP, gauges[i].value, gauges[i].maximum);
        widget_line(*state, 0, 0, 10, &line);
        assert_row(*state, 0, gauges[i].shown);
        line_clear(&line);
    }
}

static void paragraph_breaks_at_spaces_and_inside_overlong_words(void **state)
{
    struct line line = {0};
    line_text(&line, STYLE_NORMAL, "one two three 0123456789abc");
    assert_int_equal(widget_paragraph(*state, (struct rect){0, 0, 10, 3}, &line), 4);
    assert_row(*state, 0, "one two   ");
    assert_row(*state, 1, "three     ");
    assert_row(*state, 2, "0123456789");
    assert_row(*state, 3, "          ");
    line_clear(&line);
}

static void editor_keeps_to_its_limit_and_hides_secrets(void **state)
{
    struct editor editor;
    editor_start(&editor, "石の", 8, true);
    editor_input(&editor, &(struct input){.character = 0x4EBA});
    editor_input(&editor, &(struct input){.character = 'x'});
    assert_string_equal(editor.text, "石のx");
    editor_draw(&editor, *state, 0, 0, 10);
    assert_row(*state, 0, "•••       ");
}

static void no_text_vanishes_into_its_background_with_8_colours(void **state)
{
    (void)state;
    for (int foreground = 16; foreground < 256; foreground++) {
        for (int background = 16; background < 256; background++) {
            struct ink ink =
                palette_reduce((struct ink){(uint8_t)foreground, (uint8_t)background, 0});
            assert_true(ink.foreground < 8 && ink.background < 8);
            assert_int_not_equal(ink.foreground, ink.background);
        }
    }
}

static void every_style_is_readable_in_every_theme(void **state)
{
    (void)state;
    for (int theme = 0; theme < 4; theme++) {
        for (enum style style = STYLE_NORMAL; style <= STYLE_EARTH; style++) {
            struct ink ink = {theme_ink(style).foreground, THEME_BACKGROUND, 0};
            ink = tint_ink((struct tint){theme / 2 != 0, theme % 2 != 0}, ink);
            assert_true(tint_contrast(ink.foreground, ink.background) >= 4.5);
        }
    }
}

static int blue_step(enum style style)
{
    struct ink ink = {theme_ink(style).foreground, THEME_BACKGROUND, 0};
    return ((int)tint_ink((struct tint){.colour_blind = true}, ink).foreground - 16) % 6;
}

static void colour_blind_theme_tells_good_from_bad_by_blue(void **state)
{
    (void)state;
    assert_int_equal(blue_step(STYLE_GOOD), 5);
    assert_int_equal(blue_step(STYLE_HP), 5);
    assert_int_equal(blue_step(STYLE_BAD), 0);
}

static void every_action_keeps_exactly_one_key_however_they_are_bound(void **state)
{
    (void)state;
    struct keymap keymap = {0};
    for (int i = 0; i < 500; i++) {
        int key = '!' + i * 7 % 94;
        int pressed = '!' + i * i % 94;
        keymap_bind(&keymap, key, pressed);
        assert_int_equal(keymap_pressed_for(&keymap, key), pressed);
    }
    for (int key = '!'; key <= '~'; key++)
        assert_int_equal(keymap_key_for(&keymap, (uint32_t)keymap_pressed_for(&keymap, key)), key);
}

static void ascii_has_a_stand_in_for_symbols_and_accented_letters(void **state)
{
    (void)state;
    assert_int_equal(glyph_ascii(0x25B8), '>');
    assert_int_equal(glyph_ascii(0xEB), 'e');
    assert_int_equal(glyph_ascii(0x77F3), '?');
}

#define WITH_CANVAS(test) cmocka_unit_test_setup_teardown(test, make_canvas, free_canvas)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_CANVAS(cut_text_ends_in_an_ellipsis_and_never_splits_a_wide_character),
        WITH_CANVAS(drawing_over_half_a_wide_character_blanks_the_other_half),
        WITH_CANVAS(control_codes_and_invalid_bytes_are_replaced),
        WITH_CANVAS(columns_stay_straight_whatever_comes_before),
        WITH_CANVAS(bar_is_full_only_at_its_maximum),
        WITH_CANVAS(paragraph_breaks_at_spaces_and_inside_overlong_words),
        WITH_CANVAS(editor_keeps_to_its_limit_and_hides_secrets),
        cmocka_unit_test(no_text_vanishes_into_its_background_with_8_colours),
        cmocka_unit_test(every_style_is_readable_in_every_theme),
        cmocka_unit_test(colour_blind_theme_tells_good_from_bad_by_blue),
        cmocka_unit_test(every_action_keeps_exactly_one_key_however_they_are_bound),
        cmocka_unit_test(ascii_has_a_stand_in_for_symbols_and_accented_letters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
