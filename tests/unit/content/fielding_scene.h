/* A newcomer, a veteran and a battle to field them in, made afresh for each test. */
#pragma once

#include <stdlib.h>

#include "common/lineup/pay.h"
#include "common/lineup/progression.h"
#include "common/rules/battle/battle.h"
#include "tests/unit/content/game.h"

struct scene {
    const struct content *content;
    struct golemist *newcomer;
    struct golemist *veteran;
    struct campaign_order order;
    struct battle_setup *setup;
    struct battle battle;
};

static inline int open_scene(void **state)
{
    struct scene *scene = calloc(1, sizeof *scene);
    assert_non_null(scene);
    const struct content *content = ((struct test_game *)*state)->content;
    scene->content = content;
    scene->newcomer = golemist_create(&content->catalogue);
    scene->veteran = progression_at_level(content, GOLEM_MAX_LEVEL);
    scene->order.outing = (struct outing){content->stages, 0, DIFFICULTY_NORMAL};
    *state = scene;
    return 0;
}

static inline int close_scene(void **state)
{
    struct scene *scene = *state;
    golemist_free(scene->newcomer);
    golemist_free(scene->veteran);
    free(scene->setup);
    free(scene);
    return 0;
}

static inline struct seat *sit(struct roster *roster, const struct golemist *golemist, uint8_t side)
{
    static const char *const names[] = {"ada", "bo", "cy", "di", "ed"};
    struct seat *seat = &roster->seats[roster->seat_count];
    *seat = (struct seat){.name = names[roster->seat_count++], .golemist = golemist, .side = side};
    return seat;
}

static inline void start(struct scene *scene, struct battle_setup *setup)
{
    assert_non_null(setup);
    free(scene->setup);
    scene->setup = setup;
    battle_start(&scene->battle, setup, dice_typical(), NULL);
}

static inline void start_campaign(struct scene *scene)
{
    start(scene, lineup_campaign(scene->content, &scene->order, NULL));
}

/* Ends the battle with every enemy fallen, whoever is said to have won. */
static inline void finish(struct scene *scene, enum battle_ending ending, uint8_t winner)
{
    struct battle *battle = &scene->battle;
    for (int unit = 0; unit < battle->unit_count; unit++) {
        if (battle->units[unit].side == 1) {
            battle->units[unit].condition = UNIT_FALLEN;
            battle->units[unit].hp = 0;
        }
    }
    battle->fought[0] = true;
    battle->ending = ending;
    battle->winner = winner;
}

static inline bool pay(const struct scene *scene, int player, struct payment *payment)
{
    return pay_for_stage(scene->content, &scene->order.outing, &scene->battle, player, 0, payment);
}

static inline int count_golems(const struct battle_setup *setup, int owner, const char *role)
{
    int count = 0;
    for (int i = 0; i < setup->unit_count; i++) {
        const struct setup_unit *unit = &setup->units[i];
        count += unit->side == 0 && (owner < 0 || unit->owner == owner) &&
                 (role == NULL || strcmp(unit->sheet.role, role) == 0);
    }
    return count;
}

static inline int enemy_hp(const struct battle_setup *setup)
{
    int hp = 0;
    for (int i = 0; i < setup->unit_count; i++)
        if (setup->units[i].side == 1 && !setup->units[i].sheet.traits.thing)
            hp += setup->units[i].sheet.stats.hp;
    return hp;
}

#define SCENE_TEST(name) cmocka_unit_test_setup_teardown(name, open_scene, close_scene)
