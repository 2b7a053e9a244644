/* A Golemist who has won at the gate of workshop_long_fixture, so that the long game is open. */
#pragma once

#include "tests/unit/workshop/fixture.h"

/*
 * The fixture with the long game, all of which opens at the gate, and a side quest: favour.
 * A life is 40 battles, prime from 10 and old from 25, with 10 of notice; a golem tires after 5.
 */
struct catalogue workshop_long_fixture(void);

struct long_world {
    struct catalogue catalogue;
    struct golemist *golemist;
    struct payment_report report;
};

/* A cmocka test whose state is a `struct long_world`. */
int long_world_set_up(void **state);
int long_world_tear_down(void **state);
#define LONG_GAME_TEST(test) \
    cmocka_unit_test_setup_teardown(test, long_world_set_up, long_world_tear_down)

/* NULL once he is gone. */
struct golem *long_world_kael(const struct long_world *world);

/* Pays a battle; one that names no golems was fought by Kael. Returns the world's report. */
const struct payment_report *long_world_fight(struct long_world *world, struct payment payment);

/* The first news of that kind, or NULL. */
const struct news *long_world_news(const struct payment_report *report, enum news_kind kind);
