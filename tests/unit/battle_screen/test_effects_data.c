/* The game's own visuals and sounds, the synthesiser, and the choice of music. */
#include <stdlib.h>

#include "client/core/glyphs.h"
#include "client/screens/viewpoint/viewpoint.h"
#include "client/sound/synth.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "tests/unit/battle/scene.h"

static struct json *data_file(const char *name)
{
    char *path = memory_format("%s/common/data/%s.json", GOLEMIST_SOURCE_DIR, name);
    struct json *file = json_parse_file(path, 1 << 20, NULL);
    assert_non_null(file);
    free(path);
    return file;
}

static const struct json *entry_of(const struct json *list, const char *id)
{
    JSON_EACH (entry, list)
        if (strcmp(json_get_string(entry, "id", ""), id) == 0)
            return entry;
    fail_msg("there is no %s", id);
    return NULL;
}

TEST(each_element_and_tech_has_a_look_of_its_own)
{
    struct json *file = data_file("effects/visuals");
    const struct json *visuals = json_get(file, "visuals");
    const char *const lists[] = {"elements", "techs"};
    for (size_t index = 0; index < COUNT_OF(lists); index++) {
        struct json *content = data_file(lists[index]);
        assert_true(json_count(json_get(content, lists[index])) >= 4);
        JSON_EACH (entry, json_get(content, lists[index])) {
            const struct json *own = entry_of(visuals, json_get_string(entry, "id", ""));
            JSON_EACH (other, visuals) {
                assert_true(other == own ||
                            !json_equal(json_get(own, "parts"), json_get(other, "parts")));
            }
        }
        json_free(content);
    }
    json_free(file);
}

TEST(every_glyph_of_a_visual_has_an_ascii_stand_in)
{
    struct json *file = data_file("effects/visuals");
    JSON_EACH (visual, json_get(file, "visuals")) {
        JSON_EACH (part, json_get(visual, "parts")) {
            const char *text = json_get_string(part, "glyphs", "");
            for (uint32_t glyph = glyph_next(&text); glyph != 0; glyph = glyph_next(&text)) {
                assert_int_equal(text_character_width((int32_t)glyph), 1);
                assert_int_not_equal(glyph_ascii(glyph), '?');
            }
        }
    }
    json_free(file);
}

static int peak_of(struct samples samples)
{
    int peak = 0;
    for (size_t index = 0; index < samples.count; index++)
        peak = abs(samples.values[index]) > peak ? abs(samples.values[index]) : peak;
    return peak;
}

TEST(every_sound_is_audible_and_neither_clips_nor_clicks)
{
    struct json *file = data_file("effects/sounds");
    JSON_EACH (sound, json_get(file, "sounds")) {
        struct samples samples = synth_render(sound, SYNTH_LAYER_MAIN);
        assert_in_range(peak_of(samples), 2000, 30000);
        assert_in_range(abs(samples.values[0]) + abs(samples.values[samples.count - 1]), 0, 600);
        free(samples.values);
    }
    json_free(file);
}

static struct samples render(const char *text, enum synth_layer layer)
{
    struct json *sound = json_parse(text, strlen(text), NULL);
    assert_non_null(sound);
    struct samples samples = synth_render(sound, layer);
    json_free(sound);
    return samples;
}

TEST(held_a4_has_440_periods_a_second_and_a_rest_is_silent)
{
    struct samples samples =
        render("{\"step_ms\": 500, \"voices\": [{\"wave\": \"sine\", \"notes\": \"A4 - | .\"}]}",
               SYNTH_LAYER_MAIN);
    assert_int_equal(samples.count, SYNTH_SAMPLES_PER_SECOND * 3 / 2);
    int rises = 0;
    for (size_t index = 1; index < SYNTH_SAMPLES_PER_SECOND; index++)
        rises += samples.values[index - 1] <= 0 && samples.values[index] > 0;
    assert_in_range(rises, 439, 441);
    assert_int_equal(peak_of((struct samples){samples.values + SYNTH_SAMPLES_PER_SECOND,
                                              SYNTH_SAMPLES_PER_SECOND / 2}),
                     0);
    free(samples.values);
}

TEST(nonsense_is_silence_of_bounded_length)
{
    const char *too_long = "{\"step_ms\": 2000000000, \"voices\": [{\"notes\": "
                           "\". . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .\"}]}";
    const char *const texts[] = {
        "null",
        "{\"voices\": [7, {\"notes\": \"H9 # A \\u00e9 - A99\", \"volume\": -5}], \"step_ms\": 0}",
        too_long,
    };
    for (size_t index = 0; index < COUNT_OF(texts); index++) {
        struct samples samples = render(texts[index], SYNTH_LAYER_MAIN);
        assert_true(samples.count <= (size_t)SYNTH_MAX_SECONDS * SYNTH_SAMPLES_PER_SECOND);
        assert_int_equal(peak_of(samples), 0);
        free(samples.values);
    }
}

static void assert_music(const struct scene *scene, const char *id, bool in_danger)
{
    struct viewpoint *viewed = memory_allocate(sizeof *viewed);
    viewpoint_show(viewed, &scene->battle, 0);
    struct music music = viewpoint_music(viewed, 0);
    assert_string_equal(music.id, id);
    assert_int_equal(music.is_tense, in_danger);
    struct json *file = data_file("effects/sounds");
    entry_of(json_get(file, "sounds"), id);
    json_free(file);
    free(viewed);
}

SCENE_TEST(music_follows_the_boss_the_danger_and_the_end)
{
    scene_open(scene, "Aa");
    assert_music(scene, "music_battle", false);

    scene_lay(scene, "Aa");
    scene_sheet(scene, 'a')->traits.boss = true;
    scene_entry(scene, 'A')->hp_missing = 60;
    scene_entry(scene, 'a')->hp_missing = 99;
    scene_start(scene);
    assert_music(scene, "music_boss", true);
    assert_accepted(scene_attack(scene, 'A', 'a'));
    assert_music(scene, "music_victory", false);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_element_and_tech_has_a_look_of_its_own),
        cmocka_unit_test(every_glyph_of_a_visual_has_an_ascii_stand_in),
        cmocka_unit_test(every_sound_is_audible_and_neither_clips_nor_clicks),
        cmocka_unit_test(held_a4_has_440_periods_a_second_and_a_rest_is_silent),
        cmocka_unit_test(nonsense_is_silence_of_bounded_length),
        cmocka_unit_test(music_follows_the_boss_the_danger_and_the_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
