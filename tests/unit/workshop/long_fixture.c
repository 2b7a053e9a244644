/* The catalogue and the state of the long game's tests. */
#include "tests/unit/workshop/long_fixture.h"

#include <stdlib.h>

#include "common/base/memory.h"

static const struct milestone long_milestones[] = {
    {.id = "gate", .name = "Gate", .grants = WORDS("jeweller")},
    {.id = "favour", .name = "Favour", .guild = "hearth", .standing = 10},
    {.id = "throne", .name = "Throne", .requires = WORDS("cleared_gate"), .is_final = true},
};

static const struct boon perks[] = {
    {NAMED("tutor", "Tutor"), .price = 1, .benefits.of[BENEFIT_JP] = 10},
    {NAMED("calm", "Calm"), .price = 2, .requires = WORDS("perk_tutor"),
     .benefits.of[BENEFIT_DEFEAT_RELIEF] = 2},
};

static const struct boon upgrades[] = {
    {NAMED("shed", "Shed"), .kind = BOON_UPGRADE, .price = 60,
     .benefits.of = {[BENEFIT_BERTHS] = 2, [BENEFIT_ERRAND_PLACES] = 1}},
    {NAMED("lamp", "Lamp"), .kind = BOON_UPGRADE, .price = 80, .benefits.of[BENEFIT_SPIRIT] = 2},
};

static const struct errand errands[] = {
    {NAMED("hauling", "Hauling"), .battles = 2, .gold_percent = 10, .guild = "hearth",
     .standing = 5},
    {NAMED("drills", "Drills"), .battles = 1, .fee_per_level = 40, .xp_percent = 50,
     .jp_percent = 50},
};

static const struct guild_rank ranks[] = {
    {"Friend", 10, {.of = {[BENEFIT_GEAR_DISCOUNT] = 30, [BENEFIT_RING_DISCOUNT] = 30}}},
    {"Master",
     20,
     {.of = {[BENEFIT_GEAR_DISCOUNT] = 40,
             [BENEFIT_RING_DISCOUNT] = 40,
             [BENEFIT_SUPPLY_DISCOUNT] = 40}}},
};
static const struct guild guilds[] = {{NAMED("hearth", "Hearth"), .ranks = ranks, .rank_count = 2}};

static const struct life_stage life_stages[] = {
    {NAMED("young", "Young"), .jp_percent = 25},
    {NAMED("prime", "Prime"), .from_age = 10, .stat_percent = {.speed = 25}},
    {NAMED("old", "Old"), .from_age = 25, .stat_percent = {.hp = -10}, .is_old = true},
};

struct catalogue workshop_long_fixture(void)
{
    static const char *const gate[] = {"cleared_gate"};
    struct catalogue catalogue = workshop_fixture;
    catalogue.milestones = long_milestones;
    catalogue.milestone_count = COUNT_OF(long_milestones);
    catalogue.long_game = (struct long_game){
        .boons = {perks, upgrades},
        .boon_counts = {COUNT_OF(perks), COUNT_OF(upgrades)},
        .errands = errands,
        .errand_count = COUNT_OF(errands),
        .guilds = guilds,
        .guild_count = COUNT_OF(guilds),
        .life_stages = life_stages,
        .life_stage_count = COUNT_OF(life_stages),
        .life = {.lifespan = 40,
                 .notice = 10,
                 .defeat_age = 2,
                 .overwork_age = 1,
                 .stamina = 5,
                 .rest = 3,
                 .restore_age = 4,
                 .restore_price = 20,
                 .core_percent = 10,
                 .core_level = 11,
                 .carry_percent = 50},
        .spirit = {.base_cost = 1, .cap = 8, .party_size = 5},
        .berths = 5,
        .errand_places = 1,
        .upkeep_per_level = 500,
        .upkeep_limit_percent = 50,
        .perk_reset_price = 30,
    };
    for (int kind = 0; kind < FEATURE_COUNT; kind++)
        catalogue.long_game.features[kind] = (struct feature){feature_words[kind], "", {gate, 1}};
    return catalogue;
}

int long_world_set_up(void **state)
{
    struct long_world *world = memory_allocate(sizeof *world);
    world->catalogue = workshop_long_fixture();
    world->golemist = golemist_create(&world->catalogue);
    golemist_add_tag(world->golemist, "cleared_gate");
    *state = world;
    return 0;
}

int long_world_tear_down(void **state)
{
    struct long_world *world = *state;
    golemist_free(world->golemist);
    free(world);
    return 0;
}

struct golem *long_world_kael(const struct long_world *world)
{
    return golemist_find_golem(world->golemist, FIXTURE_KAEL);
}

const struct payment_report *long_world_fight(struct long_world *world, struct payment payment)
{
    if (payment.golem_count == 0)
        payment.golem_ids[payment.golem_count++] = FIXTURE_KAEL;
    golemist_pay(&world->catalogue, world->golemist, &payment, &world->report);
    return &world->report;
}

const struct news *long_world_news(const struct payment_report *report, enum news_kind kind)
{
    for (int i = 0; i < report->news_count; i++)
        if (report->news[i].kind == kind)
            return &report->news[i];
    return NULL;
}
