/* A battle's picture fits the smallest terminal, fills a large one, and shows the past while
 * animations play. */
#include "client/frontends/curses/animation.h"
#include "client/frontends/curses/layout.h"
#include "client/screens/viewpoint/battle_board.h"
#include "client/screens/viewpoint/names.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/json/json.h"
#include "tests/unit/battle/chaos.h"

struct studio {
    struct viewpoint viewed;
    struct forecast forecast;
    struct frame frame;
    struct canvas canvas;
    struct buffer text;
    struct buffer sounds;
};

static struct studio *studio_create(const struct battle *battle)
{
    struct studio *studio = memory_allocate(sizeof *studio);
    viewpoint_show(&studio->viewed, battle, 0);
    return studio;
}

static void studio_destroy(struct studio *studio)
{
    viewpoint_clear(&studio->viewed);
    canvas_free(&studio->canvas);
    buffer_free(&studio->text);
    buffer_free(&studio->sounds);
    free(studio);
}

/* Returns how long it is until the next frame, or 0 if nothing moves. */
static uint64_t draw(struct studio *studio, int width, int height, uint64_t now_ms)
{
    canvas_reset(&studio->canvas, width, height);
    struct view view = {0};
    struct board_request request = {BOARD_OF_BATTLE, now_ms, BATTLE_NO_UNIT, 20};
    battle_board_build(&studio->viewed, request, &view);
    battle_board_forecast(&view, studio->viewed.battle, &studio->forecast);
    layout_view(&(struct drawing){&studio->canvas, &view, 0, &studio->frame});
    uint64_t next_ms = animation_next_frame_ms(view.board);
    view_clear(&view);
    return next_ms > 0 ? next_ms : timeline_next_change_ms(&studio->viewed.timeline, now_ms);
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
            struct rect tile =
                board_layout_tile(&studio->frame.board, position_of(battle->units[unit].at));
            assert_true(tile.y + tile.height <= studio->frame.board.menu_box.y);
            assert_true(tile.x + tile.width < studio->frame.board.roster_box.x);
            const char *token = text_in(studio, tile);
            assert_true(strstr(token, unit_tag(battle, 0, unit).text) ||
                        strstr(token, unit_given_name(battle, unit).text));
            bool is_scenery =
                battle->units[unit].sheet->traits.thing && battle->units[unit].part == PART_FIGHTER;
            if (!is_scenery)
                assert_text_contains(text_in(studio, studio->frame.board.units[unit]),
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
    assert_true(studio->frame.list.height >= 7);
    studio_destroy(studio);
}

SCENE_TEST(tiles_grow_to_fill_a_large_terminal)
{
    scene_open(scene, "A..........a/............/............/............/............/"
                      "............/............");
    struct studio *studio = studio_create(&scene->battle);
    draw(studio, 200, 50, 0);
    assert_true(studio->frame.board.grid.width >= 100 && studio->frame.board.grid.height >= 28);
    assert_true(studio->frame.board.log_box.height > 0);
    studio_destroy(studio);
}

SCENE_TEST(hp_bar_previews_the_hit)
{
    scene_open(scene, "Aa");
    struct studio *studio = studio_create(&scene->battle);
    draw(studio, 80, 24, 0);
    assert_null(strstr(text_in(studio, studio->frame.board.units[1]), "▒"));
    studio->forecast =
        (struct forecast){.unit_count = 1, .units = {{.unit = 1, .min = 1, .max = 1}}};
    draw(studio, 80, 24, 0);
    assert_text_contains(text_in(studio, studio->frame.board.units[1]), "▆▒");
    studio_destroy(studio);
}

static struct tile_set overlaid(const struct scene *scene, const struct forecast *forecast,
                                enum overlay overlay)
{
    struct studio *studio = studio_create(&scene->battle);
    struct view view = {0};
    struct board_request request = {BOARD_OF_BATTLE, 0, BATTLE_NO_UNIT, 20};
    const struct board *board = battle_board_build(&studio->viewed, request, &view);
    battle_board_forecast(&view, &scene->battle, forecast);
    struct tile_set tiles = {{0}};
    for (int index = 0; index < board->width * board->height; index++)
        if (board->tiles[index].overlays & overlay)
            tiles = tile_set_or(tiles,
                                tile_set_of(tile_at(index % board->width, index / board->width)));
    view_clear(&view);
    studio_destroy(studio);
    return tiles;
}

SCENE_TEST(forecast_shows_where_a_barrel_would_go_off)
{
    scene_lay(scene, "..../Ab../...a");
    scene_make_barrel(scene, 'b');
    scene_start(scene);
    struct battle_command fireball = scene_spell(scene, 'A', KIT(FIREBALL), tile_at(1, 1));
    struct forecast forecast;
    battle_forecast(&scene->battle, &fireball, tile_at(0, 1), &forecast);
    scene_assert_tiles(scene, overlaid(scene, &forecast, OVERLAY_AREA), ".x../xxx./.x..");
}

SCENE_TEST(mark_is_due_only_in_the_round_in_which_it_lands)
{
    const struct forecast nothing = {0};
    scene_lay(scene, "A..a");
    scene_sheet(scene, 'a')->stats.speed = 40;
    scene_start(scene);
    assert_accepted(scene_play(scene, scene_spell(scene, 'a', KIT(BOLT), tile_at(2, 0))));
    scene_wait_for(scene, 'A');
    scene_assert_tiles(scene, overlaid(scene, &nothing, OVERLAY_FOE_MARK), "xxx.");
    scene_assert_tiles(scene, overlaid(scene, &nothing, OVERLAY_DUE), "....");
    assert_accepted(scene_order(scene, 'A', COMMAND_END_TURN));
    assert_hp(scene, 'A', 100);
    scene_assert_tiles(scene, overlaid(scene, &nothing, OVERLAY_DUE), "xxx.");
    assert_accepted(scene_order(scene, 'A', COMMAND_END_TURN));
    assert_hp(scene, 'A', 70);
}

struct screening {
    struct studio *studio;
    uint64_t now_ms;
    bool is_calm;
};

static bool find_visual(const void *context, const char *id, struct visual *visual)
{
    (void)context;
    const char *text = "{\"parts\": [{\"shape\": \"bolt\", \"glyphs\": \"火@\", \"ms\": 300},"
                       "{\"shape\": \"shake\", \"ms\": 30}]}";
    const char *all = "{\"parts\": [{\"shape\": \"beam\"}, {\"shape\": \"burst\"}, {\"shape\": "
                      "\"rain\"}, {\"shape\": \"swirl\"}, {\"shape\": \"flash\"}]}";
    text = strcmp(id, "bolt") == 0 ? text : all;
    struct json *json = json_parse(text, strlen(text), NULL);
    bool is_read = visual_decode(json, visual);
    json_free(json);
    return is_read;
}

static void note_sound(const void *context, const char *id, uint64_t delay_ms)
{
    struct studio *studio = ((const struct screening *)context)->studio;
    buffer_format(&studio->sounds, "%s at %d, ", id, (int)delay_ms);
}

static void observe(void *context, const struct battle *battle, const struct battle_event *event)
{
    struct screening *screening = context;
    struct viewpoint *viewed = &screening->studio->viewed;
    viewpoint_observe(viewed, NULL, battle, event);
    timeline_add(&viewed->timeline, battle, event,
                 &(struct presentation){.now_ms = screening->now_ms,
                                        .speed_percent = 100,
                                        .is_calm = screening->is_calm,
                                        .log_end = viewed->narration.log.end,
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
    assert_text_contains(text_in(studio, studio->frame.board.units[1]), "100");
    draw(studio, 80, 24, 1500);
    assert_text_contains(text_in(studio, studio->frame.board.units[1]), "76");
    assert_text_contains(text_in(studio, studio->frame.board.grid_box), "-24");

    timeline_clear(&studio->viewed.timeline);
    assert_int_equal(draw(studio, 80, 24, 1010), 0); /* an idle screen asks for no more frames */
    assert_text_contains(text_in(studio, studio->frame.board.units[1]), "76");
    studio_destroy(studio);
}

SCENE_TEST(ability_shows_the_visual_and_plays_the_sound_that_it_names)
{
    for (int is_calm = 0; is_calm <= 1; is_calm++) {
        scene_open(scene, "A..a");
        struct screening screening = {studio_create(&scene->battle), 0, is_calm};
        struct studio *studio = screening.studio;
        play(scene, &screening, scene_spell(scene, 'A', KIT(FIREBALL), tile_at(3, 0)));
        draw(studio, 80, 24, 260);
        assert_text_contains(text_in(studio, studio->frame.board.grid), "@@@");
        assert_text_contains(buffer_text(&studio->sounds), is_calm ? "hit at 401, boom" : "boom");

        int steady_x = studio->frame.board.grid.x;
        draw(studio, 80, 24, 402);
        assert_int_equal(studio->frame.board.grid.x == steady_x, is_calm);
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
        cmocka_unit_test(forecast_shows_where_a_barrel_would_go_off),
        cmocka_unit_test(mark_is_due_only_in_the_round_in_which_it_lands),
        cmocka_unit_test(hit_shows_when_the_bolt_lands_or_at_once_when_skipped),
        cmocka_unit_test(ability_shows_the_visual_and_plays_the_sound_that_it_names),
        cmocka_unit_test(random_battles_stay_in_view_after_every_animation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
