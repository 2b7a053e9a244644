/* A party on the built-in content, and the steps that its tests take. */
#pragma once

#include "common/expedition/battle.h"
#include "common/expedition/setting_out.h"
#include "common/expedition/walk.h"
#include "tests/unit/content/game.h"

struct outing_fixture {
    struct expedition expedition;
    struct logbook journals[EXPEDITION_MAX_MEMBERS];
    struct journey journey;
};

struct journey *gather(void **state, struct outing_fixture *fixture, int members, int depth);
struct journey *set_out(void **state, struct outing_fixture *fixture, int members, int depth);
void disband(const struct journey *journey);

/* Puts a thing beside the party, in the room where it arrived. A pack is asleep. */
struct thing *put(const struct journey *journey, enum thing_kind kind);
void walk_onto(const struct journey *journey, enum thing_kind kind);

/* True if that settles the question. */
bool vote(const struct journey *journey, int member, enum vote choice);

/* Ambushes a pack, for a party of one. */
void fight(const struct journey *journey);
