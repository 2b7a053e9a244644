/* A small catalogue of the tests' own, so that they hold whatever the game's balance becomes. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "common/rules/workshop/payment.h"

/*
 * Forms: clay (tag `heavy`), glass, and obsidian (needs `cleared_gate`).
 * Jobs: brawler and mage; ruinsmith needs Brawler 3; titan needs Ruinsmith 2 and `heavy`.
 * Starters: Kael (id 1, a clay brawler) and Lyra (id 2, a glass mage), with 100 gold and 2 potions.
 * Stages: gate, then bridge, then throne, which is final.
 */
extern const struct catalogue workshop_fixture;

/* For the tables of a catalogue. */
#define WORDS(...)                                                                         \
    {                                                                                      \
        (const char *const[]){__VA_ARGS__}, (int)COUNT_OF(((const char *[]){__VA_ARGS__})) \
    }
#define NAMED(word, text) .id = (word), .name = (text), .description = ""

enum {
    FIXTURE_KAEL = 1,
    FIXTURE_LYRA = 2,
};

/* A cmocka test whose state is a new Golemist. */
int workshop_fixture_set_up(void **state);
int workshop_fixture_tear_down(void **state);
#define GOLEMIST_TEST(test) \
    cmocka_unit_test_setup_teardown(test, workshop_fixture_set_up, workshop_fixture_tear_down)

/* Pays one golem for a battle. `stage_won` may be NULL. */
struct payment_report workshop_fixture_pay(struct golemist *golemist, int golem_id, int xp, int jp,
                                           const char *stage_won);

/* The stored form as text, which the caller frees. */
char *workshop_fixture_snapshot(const struct golemist *golemist);
