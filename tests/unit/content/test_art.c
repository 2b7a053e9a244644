/* The pictures: that the game has them all, and that none can do harm. */
#include <stdio.h>
#include <stdlib.h>

#include "common/art/ground.h"
#include "common/content/content.h"
#include "tests/unit/base/testing.h"

struct gallery {
    struct schemas *schemas;
    const struct content *content;
    struct art *art;
};

static int open_gallery(void **state)
{
    static struct gallery gallery;
    struct buffer faults = {0};
    gallery.schemas = schemas_load();
    gallery.content = content_load(gallery.schemas, NULL, &faults);
    assert_string_equal(buffer_text(&faults), "");
    gallery.art = art_open(json_get(content_json(gallery.content), "pictures"), NULL);
    *state = &gallery;
    return 0;
}

static int close_gallery(void **state)
{
    struct gallery *gallery = *state;
    art_close(gallery->art);
    content_release(gallery->content);
    schemas_free(gallery->schemas);
    return 0;
}

static int opaque_pixels(const struct image *image)
{
    int count = 0;
    for (int index = 0; index < image->width * image->height; index++)
        count += image->pixels[index].alpha == 255;
    return count;
}

static struct json *parse(const char *text)
{
    struct json *json = json_parse(text, strlen(text), NULL);
    assert_non_null(json);
    return json;
}

static void everything_in_the_game_has_a_picture_of_its_own(void **state)
{
    static const char *const kinds[][2] = {
        {"forms", "form"},   {"jobs", "job"},        {"enemies", "enemy"},
        {"rings", "ring"},   {"statuses", "status"}, {"terrains", "terrain"},
        {"items", "item"},   {"stages", "place"},    {"stages", "region"},
        {"stages", "story"}, {"areas", "region"},    {"side_quests", "region"}};
    struct gallery *gallery = *state;
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++) {
        const struct json *list = json_get(content_json(gallery->content), kinds[kind][0]);
        assert_true(json_count(list) > 0);
        JSON_EACH (entry, list) {
            const char *id = json_get_string(entry, "id", "");
            assert_text_contains(look_of(gallery->art, kinds[kind][1], id, NULL).text,
                                 kinds[kind][1]);
        }
    }
}

static void each_phase_of_each_boss_looks_different(void **state)
{
    struct gallery *gallery = *state;
    const struct battle_definitions *all = gallery->content->definitions;
    for (const struct unit_sheet *boss = all->sheets; boss < all->sheets + all->sheet_count;
         boss++) {
        for (int phase = 1; phase <= boss->phase_count; phase++) {
            struct character one = {.id = boss->id, .phase = phase - 1}, next = one;
            next.phase++;
            struct colour before =
                art_colour(gallery->art, look_of_enemy(gallery->art, one).text, "body");
            struct colour after =
                art_colour(gallery->art, look_of_enemy(gallery->art, next).text, "body");
            assert_memory_not_equal(&before, &after, sizeof before);
        }
    }
}

static void what_has_no_picture_gets_one_from_its_role_and_element(void **state)
{
    struct art *art = ((struct gallery *)*state)->art;
    struct character stranger = {"bee", "keeper", "healer", "ice", 2, 5};
    assert_string_equal(look_of_golem(art, stranger).text,
                        "form:any+element:ice+trim:5+outfit:healer");
    assert_string_equal(look_of_enemy(art, stranger).text, "role:healer+element:ice");
    struct look nobody = look_of_enemy(art, (struct character){0});
    for (int height = 4; height < 70; height++)
        assert_true(opaque_pixels(art_draw(art, nobody.text, height)) > height * height / 5);
}

TEST(shapes_land_where_they_say_and_a_pair_is_mirrored)
{
    struct json *pictures = parse("[{\"id\": \"a:b\", \"colors\": {\"paint\": \"#102030\"},"
                                  "\"shapes\": [\"box paint 2 4 6 8 flat pair\"]},"
                                  "{\"id\": \"a:c\", \"colors\": {\"paint\": \"#ff0000\"}}]");
    struct art *art = art_open(pictures, NULL);
    const struct image *image = art_draw(art, "a:b", 64);
    assert_int_equal(opaque_pixels(image), 2 * 12 * 16);
    assert_int_equal(image_get(image, 4, 8).blue, 0x30);
    assert_int_equal(image_get(image, 59, 23).blue, 0x30);
    assert_int_equal(image_get(art_draw(art, "a:b+a:c", 64), 4, 8).red, 0xff);
    art_close(art);
    json_free(pictures);
}

static void note(void *context, const char *place, const char *cause)
{
    buffer_format(context, "%s %s\n", place, cause);
}

TEST(faults_are_named_and_pictures_that_go_round_in_circles_still_draw)
{
    struct json *pictures = parse(
        "[{\"id\": \"a:b\", \"like\": \"a:b\", \"colors\": {\"x\": \"x\"}, \"tiny\": [\"..q...\"],"
        "\"shapes\": [\"oval #ffffff 1,5 2 3\", \"line #ffffff 1 2 3\", \"star x 1\", \"oval tan 1 "
        "2 3\","
        "\"oval #ffffff nan 2 3\", \"use a:b 0 0 1 pair\", \"oval #ffffff 16 16 9\"]}]");
    struct art *art = art_open(pictures, NULL);
    struct buffer faults = {0};
    art_check(art, json_first(pictures), note, &faults);
    const char *const expected[] = {".like names",     ".colors has",  "[0] has a word",
                                    "[1] needs these", "[2] does not", "[3] has a colour",
                                    "[4] has a word",  "[5] names",    ".tiny[0] has a letter"};
    for (size_t index = 0; index < COUNT_OF(expected); index++)
        assert_text_contains(buffer_text(&faults), expected[index]);
    assert_null(strstr(buffer_text(&faults), "[6]"));
    assert_int_equal(art_draw(art, "a:b", 12)->height, 12);
    buffer_free(&faults);
    art_close(art);
    json_free(pictures);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everything_in_the_game_has_a_picture_of_its_own),
        cmocka_unit_test(each_phase_of_each_boss_looks_different),
        cmocka_unit_test(what_has_no_picture_gets_one_from_its_role_and_element),
        cmocka_unit_test(shapes_land_where_they_say_and_a_pair_is_mirrored),
        cmocka_unit_test(faults_are_named_and_pictures_that_go_round_in_circles_still_draw),
    };
    return cmocka_run_group_tests(tests, open_gallery, close_gallery);
}
