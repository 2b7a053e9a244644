/* The tests' catalogue. */
#include "tests/unit/workshop/fixture.h"

#include "common/codec/golemist/stored.h"

enum {
    PUNCH,
    SPARK,
    BASH,
    GUST,
    FIREBALL,
    QUAKE
};
static const struct ability abilities[] = {
    [PUNCH] = {NAMED("punch", "Punch")},
    [SPARK] = {NAMED("spark", "Spark")},
    [BASH] = {NAMED("bash", "Bash"), .jp_cost = 60},
    [GUST] = {NAMED("gust", "Gust"), .jp_cost = 50},
    [FIREBALL] = {NAMED("fireball", "Fireball"), .jp_cost = 55},
    [QUAKE] = {NAMED("quake", "Quake"), .jp_cost = 110},
};

static const struct item items[] = {{{NAMED("potion", "Potion[1]")}},
                                    {{NAMED("potion_5", "Potion[5]")}}};

static const struct battle_definitions definitions = {.abilities = abilities,
                                                      .ability_count = COUNT_OF(abilities),
                                                      .items = items,
                                                      .item_count = COUNT_OF(items)};

static const struct boost boosts[] = {
    {NAMED("ma_up", "+1 MA"), .stats = {.ma = 1}, .jp_cost = 150}};

static const struct lesson brawler_lessons[] = {{.ability = &abilities[BASH]},
                                                {.ability = &abilities[GUST]}};
static const struct lesson mage_lessons[] = {
    {.ability = &abilities[FIREBALL]},
    {.ability = &abilities[GUST]},
    {.boost = &boosts[0]},
    {.ability = &abilities[QUAKE], .requires = WORDS("job_mage_2", "cleared_gate")},
};
static const struct lesson ruinsmith_lessons[] = {{.ability = &abilities[QUAKE]}};

#define TEACHES(list) .lessons = (list), .lesson_count = COUNT_OF(list)

/* A job stands before the one that opens it, so that a single pass over them would miss it. */
enum {
    TITAN,
    RUINSMITH,
    BRAWLER,
    MAGE
};
static const struct job jobs[] = {
    [TITAN] = {NAMED("titan", "Titan"), .role = "tank", .tier = 3, .attack = &abilities[PUNCH],
               .requires = WORDS("job_ruinsmith_2", "heavy")},
    [RUINSMITH] = {NAMED("ruinsmith", "Ruinsmith"), .role = "striker", .tier = 2,
                   .attack = &abilities[PUNCH], .requires = WORDS("job_brawler_3"),
                   TEACHES(ruinsmith_lessons)},
    [BRAWLER] = {NAMED("brawler", "Brawler"), .role = "tank", .tier = 1,
                 .attack = &abilities[PUNCH], .stats = {.pa = 2}, TEACHES(brawler_lessons)},
    [MAGE] = {NAMED("mage", "Mage"), .role = "caster", .tier = 1, .attack = &abilities[SPARK],
              .stats = {.hp = -10, .ma = 3}, TEACHES(mage_lessons)},
};

static const struct ability *const kael_gifts[] = {&abilities[BASH]};
static const struct ability *const lyra_gifts[] = {&abilities[FIREBALL]};

#define BASE_STATS                                                                 \
    {                                                                              \
        .hp = 100, .mp = 10, .pa = 4, .ma = 4, .defense = 6, .speed = 8, .move = 4 \
    }

enum {
    CLAY,
    GLASS,
    OBSIDIAN
};
static const struct form forms[] = {
    [CLAY] = {NAMED("clay", "Clay"), .base = BASE_STATS, .growth = {.hp = 1000, .pa = 50},
              .tags = WORDS("heavy"), .job = &jobs[BRAWLER]},
    [GLASS] = {NAMED("glass", "Glass"), .base = BASE_STATS, .growth = {.hp = 500, .ma = 100},
               .job = &jobs[MAGE], .gifts = lyra_gifts, .gift_count = 1},
    [OBSIDIAN] = {NAMED("obsidian", "Obsidian"), .base = BASE_STATS, .job = &jobs[BRAWLER],
                  .requires = WORDS("cleared_gate")},
};

static const struct ring rings[] = {
    {NAMED("power_ring", "Power Ring"), .price = 41, .stats = {.pa = 2}},
    {NAMED("twin_ring", "Twin Ring"), .price = 90, .requires = WORDS("jeweller"),
     .traits = {.double_strike = true, .evasion_percent = 10}},
    {NAMED("lucky_ring", "Lucky Ring"), .gold_percent = 25, .chest_percent = 30,
     .traits = {.counter = true, .evasion_percent = 15}},
};

static const struct consumable_grade potion_grades[] = {{1, 10, &items[0]}, {5, 30, &items[1]}};
static const struct consumable consumables[] = {
    {.id = "potion", .max_held = 5, .grades = potion_grades, .grade_count = 2}};

static const struct loot gate_prizes[] = {{"lucky_ring", 1}};
static const struct milestone milestones[] = {
    {.id = "gate",
     .name = "Gate",
     .grants = WORDS("jeweller"),
     .prizes = gate_prizes,
     .prize_count = 1},
    {.id = "bridge", .name = "Bridge", .requires = WORDS("cleared_gate")},
    {.id = "throne", .name = "Throne", .requires = WORDS("cleared_bridge"), .is_final = true},
};

static const struct starter starters[] = {
    {"Kael", {0}, &forms[CLAY], &jobs[BRAWLER], kael_gifts, 1},
    {"Lyra", {0}, &forms[GLASS], &jobs[MAGE], lyra_gifts, 1},
};
static const struct loot starting_loot[] = {{"potion", 2}};

const struct catalogue workshop_fixture = {
    .definitions = &definitions,
    .forms = forms,
    .form_count = COUNT_OF(forms),
    .jobs = jobs,
    .job_count = COUNT_OF(jobs),
    .boosts = boosts,
    .boost_count = COUNT_OF(boosts),
    .rings = rings,
    .ring_count = COUNT_OF(rings),
    .consumables = consumables,
    .consumable_count = COUNT_OF(consumables),
    .milestones = milestones,
    .milestone_count = COUNT_OF(milestones),
    .starters = starters,
    .starter_count = COUNT_OF(starters),
    .starting_loot = starting_loot,
    .starting_loot_count = COUNT_OF(starting_loot),
    .gear = {[GEAR_WEAPON] = {"Weapon", "", {.pa = 100}, 10, 10},
             [GEAR_ARMOR] = {"Armor", "", {.defense = 150}, 5, 20}},
    .starting_gold = 100,
    .party_size = 3,
    .forge_level_gap = 2,
};

int workshop_fixture_set_up(void **state)
{
    *state = golemist_create(&workshop_fixture);
    return 0;
}

int workshop_fixture_tear_down(void **state)
{
    golemist_free(*state);
    return 0;
}

struct payment_report workshop_fixture_pay(struct golemist *golemist, int golem_id, int xp, int jp,
                                           const char *stage_won)
{
    struct payment payment = {
        .golem_ids = {golem_id}, .golem_count = 1, .xp = xp, .jp = jp, .stage_won = stage_won};
    struct payment_report report;
    golemist_pay(&workshop_fixture, golemist, &payment, &report);
    return report;
}

char *workshop_fixture_snapshot(const struct golemist *golemist)
{
    return golemist_to_stored(golemist);
}
