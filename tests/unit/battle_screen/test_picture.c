/* A battle's picture fits the smallest terminal, fills a large one, and shows the past while
 * animations play. */
#include "client/frontends/curses/battle/picture.h"
#include "client/screens/scene/staging.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/json/json.h"
#include "tests/unit/battle/chaos.h"

struct studio {
    struct battle_scene viewed;
    struct battle_picture picture;
    struct places places;
    struct canvas canvas;
    struct buffer text;
    struct buffer sounds;
};

static struct studio *studio_create(const struct battle *battle)
{
    struct studio *studio = memory_allocate(sizeof *studio);
    scene_show(&studio->viewed, battle, 0);
    studio->picture.scene = &studio->viewed;
    return studio;
}

static void studio_destroy(struct studio *studio)
{
    scene_clear(&studio->viewed);
    canvas_free(&studio->canvas);
    buffer_free(&studio->text);
    buffer_free(&studio->sounds);
    free(studio);
}

static uint64_t draw(struct studio *studio, int width, int height, uint64_t now_ms)
{
    canvas_reset(&studio->canvas, width, height);
    return battle_picture_draw(&studio->picture, now_ms, &studio->canvas, &studio->places);
}

static const char *text_in(struct studio *studio, struct rect area)
{
    buffer_set_length(&studio->text, 0);
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            const struct cell *cell = canvas_cell(&studio->canvas, x, y);
            assert_non_null(cell);
            if (cell->codepoints[0] != 0)
                text_append_character(&studio->text, (int32_t)cell->codepoints[0]);
        }
    }
    return buffer_text(&studio->text);
}

static void assert_all_in_view(struct studio *studio)
{
    const struct battle *battle = studio->viewed.battle;
    for (int unit = 0; unit < battle->unit_count; unit++) {
        if (unit_is_standing(&battle->units[unit])) {
            struct rect tile = places_tile(&studio->places, battle->units[unit].at);
            assert_true(tile.y + tile.height <= studio->places.menu_box.y);
            assert_true(tile.x + tile.width < studio->places.roster_box.x);
            const char *token = text_in(studio, tile);
            assert_true(strstr(token, unit_tag(battle, 0, unit).text) ||
                        strstr(token, unit_short_name(battle, unit).text));
            assert_text_contains(text_in(studio, studio->places.units[unit]),
                                 label_format("%d", battle->units[unit].hp).text);
        }
    }
}

SCENE_TEST(largest_map_with_eight_golems_a_side_fits_80_by_24)
{
    scene_open(scene, "A..............a/B..............b/C..............c/D..............d/"
                      "................/................/E..............e/F..............f/"
                      "G..............g/H..............h");
    struct studio *studio = studio_create(&scene->battle);
    draw(studio, 80, 24, 0);
    assert_all_in_view(studio);
    assert_true(studio->places.list.height >= 7);
    studio_destroy(studio);
}

SCENE_TEST(tiles_grow_to_fill_a_large_terminal)
{
    scene_open(scene, "A..........a/............/............/............/............/"
                      "............/............");
    struct studio *studio = studio_create(&scene->battle);
    draw(studio, 200, 50, 0);
    assert_true(studio->places.grid.width >= 100 && studio->places.grid.height >= 28);
    assert_true(studio->places.log_box.height > 0);
    studio_destroy(studio);
}

SCENE_TEST(hp_bar_previews_the_hit)
{
    scene_open(scene, "Aa");
    struct studio *studio = studio_create(&scene->battle);
    draw(studio, 80, 24, 0);
    assert_null(strstr(text_in(studio, studio->places.units[1]), "▒"));
    studio->picture.highlights.forecast =
        (struct forecast){.unit_count = 1, .units = {{.unit = 1, .min = 1, .max = 1}}};
    draw(studio, 80, 24, 0);
    assert_text_contains(text_in(studio, studio->places.units[1]), "▆▒");
    studio_destroy(studio);
}

struct screening {
    struct studio *studio;
    uint64_t now_ms;
    bool is_calm;
};

static struct json *find_visual(const void *context, const char *id)
{
    (void)context;
    const char *text =
        "{\"parts\": [{\"shape\": \"bolt\", \"glyphs\": \"\\u001b火@\", \"ms\": 300},"
        "{\"shape\": \"shake\", \"ms\": 30}, {\"shape\": \"hologram\"}]}";
    const char *all = "{\"parts\": [{\"shape\": \"beam\"}, {\"shape\": \"burst\"}, {\"shape\": "
                      "\"rain\"}, {\"shape\": \"swirl\"}, {\"shape\": \"flash\"}]}";
    text = strcmp(id, "bolt") == 0 ? text : all;
    return json_parse(text, strlen(text), NULL);
}

static void note_sound(const void *context, const char *id, uint64_t delay_ms)
{
    struct studio *studio = ((const struct screening *)context)->studio;
    buffer_format(&studio->sounds, "%s at %d, ", id, (int)delay_ms);
}

static void observe(void *context, const struct battle *battle, const struct battle_event *event)
{
    struct screening *screening = context;
    struct battle_scene *viewed = &screening->studio->viewed;
    scene_observe(viewed, NULL, battle, event);
    stage_event(&viewed->cues, battle, event,
                &(struct stagecraft){.now_ms = screening->now_ms,
                                     .speed_percent = 100,
                                     .is_calm = screening->is_calm,
                                     .log_end = viewed->log.end,
                                     .performing = viewed->performing,
                                     .find_visual = find_visual,
                                     .play_sound = note_sound,
                                     .context = screening});
}

static void play(struct scene *scene, struct screening *screening, struct battle_command command)
{
    assert_accepted(battle_play(&scene->battle, &command, dice_typical(),
                                &(struct event_sink){observe, screening}));
}

SCENE_TEST(hit_shows_when_the_bolt_lands_or_at_once_when_skipped)
{
    scene_open(scene, "..../A..a");
    struct screening screening = {studio_create(&scene->battle), 1000, false};
    struct studio *studio = screening.studio;
    play(scene, &screening, scene_spell(scene, 'A', KIT(FIREBALL), tile_at(3, 1)));

    assert_int_not_equal(draw(studio, 80, 24, 1010), 0);
    assert_text_contains(text_in(studio, studio->places.units[1]), "100");
    draw(studio, 80, 24, 1400);
    assert_text_contains(text_in(studio, studio->places.units[1]), "76");
    assert_text_contains(text_in(studio, studio->places.field_box), "-24");

    cues_skip(&studio->viewed.cues);
    assert_int_equal(draw(studio, 80, 24, 1010), 0); /* an idle screen asks for no more frames */
    assert_text_contains(text_in(studio, studio->places.units[1]), "76");
    studio_destroy(studio);
}

SCENE_TEST(ability_shows_the_visual_and_plays_the_sound_that_it_names)
{
    for (int is_calm = 0; is_calm <= 1; is_calm++) {
        scene_open(scene, "A..a");
        struct screening screening = {studio_create(&scene->battle), 0, is_calm};
        struct studio *studio = screening.studio;
        play(scene, &screening, scene_spell(scene, 'A', KIT(FIREBALL), tile_at(3, 0)));
        draw(studio, 80, 24, 150);
        assert_text_contains(text_in(studio, studio->places.grid), "@@@");
        assert_text_contains(buffer_text(&studio->sounds), is_calm ? "hit at 301, boom" : "boom");

        int steady_x = studio->places.grid.x;
        draw(studio, 80, 24, 302);
        assert_int_equal(studio->places.grid.x == steady_x, is_calm);
        studio_destroy(studio);
    }
}

SCENE_TEST(random_battles_stay_in_view_after_every_animation)
{
    static struct chaos chaos = {.seed = 3};
    for (int round = 0; round < 2 * PACE_COUNT; round++) {
        chaos_lay(&chaos, scene, (enum battle_pace)(round % PACE_COUNT));
        scene_start(scene);
        struct screening screening = {studio_create(&scene->battle), 0, false};
        for (int turn = 0; turn < 60 && !battle_is_over(&scene->battle); turn++) {
            draw(screening.studio, 80, 24, screening.now_ms);
            assert_all_in_view(screening.studio);
            play(scene, &screening, chaos_choose(&chaos, &scene->battle));
            while (draw(screening.studio, 80 + 5 * round, 24 + 2 * round, screening.now_ms) > 0)
                screening.now_ms += 190;
        }
        studio_destroy(screening.studio);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(largest_map_with_eight_golems_a_side_fits_80_by_24),
        cmocka_unit_test(tiles_grow_to_fill_a_large_terminal),
        cmocka_unit_test(hp_bar_previews_the_hit),
        cmocka_unit_test(hit_shows_when_the_bolt_lands_or_at_once_when_skipped),
        cmocka_unit_test(ability_shows_the_visual_and_plays_the_sound_that_it_names),
        cmocka_unit_test(random_battles_stay_in_view_after_every_animation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
