/* Invents fields, fighters and abilities, and plays them at random. Each roll is a statement of
 * its own, because C leaves the order within an initializer to the compiler. */
#include "tests/unit/battle/chaos.h"

#include <string.h>

int chaos_roll(struct chaos *chaos, int sides)
{
    struct dice dice = dice_seeded(&chaos->seed);
    return dice.roll(dice.context, ROLL_HIT, sides);
}

static bool one_in(struct chaos *chaos, int sides)
{
    return chaos_roll(chaos, sides) == 0;
}

static struct effect invent_effect(struct chaos *chaos)
{
    struct effect effect = {.sheet = &kit_imp, .name = "spark"};
    effect.kind =
        one_in(chaos, 3) ? EFFECT_DAMAGE : (enum effect_kind)chaos_roll(chaos, EFFECT_KIND_COUNT);
    effect.on_user = one_in(chaos, 6);
    effect.amount = chaos_roll(chaos, 7) - 2;
    effect.percent = chaos_roll(chaos, 90) - 30;
    effect.hits = chaos_roll(chaos, 3);
    effect.chance = chaos_roll(chaos, 3) * 40;
    effect.drain_percent = chaos_roll(chaos, 2) * 50;
    effect.status = &kit_statuses[chaos_roll(chaos, KIT_STATUSES)];
    effect.terrain = &kit_terrains[chaos_roll(chaos, KIT_TERRAINS)];
    return effect;
}

static struct ability invent_ability(struct chaos *chaos)
{
    struct ability ability = {.id = "invented", .name = "Invented"};
    ability.type = (enum ability_type)chaos_roll(chaos, ABILITY_TYPE_COUNT);
    ability.element = &kit_elements[chaos_roll(chaos, KIT_ELEMENTS)];
    ability.mp_cost = chaos_roll(chaos, 5);
    ability.power = chaos_roll(chaos, 7) - 1;
    ability.hit = 100 - 15 * chaos_roll(chaos, 3);
    ability.min_range = chaos_roll(chaos, 3);
    ability.max_range = ability.min_range + chaos_roll(chaos, 3);
    ability.aim = (enum ability_aim)chaos_roll(chaos, AIM_COUNT);
    ability.affects = (enum ability_affects)chaos_roll(chaos, AFFECTS_COUNT);
    ability.area = (enum area_shape)chaos_roll(chaos, AREA_SHAPE_COUNT);
    ability.area_size = 1 + chaos_roll(chaos, 3);
    ability.straight = one_in(chaos, 5);
    ability.ignores_sight = one_in(chaos, 5);
    ability.delayed = one_in(chaos, 8);
    ability.stops_at_body = one_in(chaos, 3);
    ability.effect_count = 1 + chaos_roll(chaos, 3);
    for (int i = 0; i < ability.effect_count; i++)
        ability.effects[i] = invent_effect(chaos);
    return ability;
}

static void invent_traits(struct chaos *chaos, struct unit_sheet *sheet)
{
    sheet->traits.double_strike = one_in(chaos, 6);
    sheet->traits.counter = one_in(chaos, 6);
    sheet->traits.revive = one_in(chaos, 6);
    sheet->traits.status_ward = one_in(chaos, 8);
    sheet->traits.immovable = one_in(chaos, 8);
    sheet->traits.regeneration_percent = one_in(chaos, 8) ? 5 : 0;
    sheet->traits.evasion_percent = one_in(chaos, 8) ? 20 : 0;
    sheet->traits.clings = one_in(chaos, 2);
    sheet->traits.poise = one_in(chaos, 4) ? 1 + chaos_roll(chaos, 2) : 0;
    if (one_in(chaos, 8))
        sheet->last_act = &chaos->invented[chaos_roll(chaos, CHAOS_INVENTED_ABILITIES)];
    if (one_in(chaos, 10)) {
        sheet->traits.boss = true;
        sheet->phases = kit_phases;
        sheet->phase_count = COUNT_OF(kit_phases);
    }
}

static void invent_fighter(struct chaos *chaos, struct scene *scene, char letter)
{
    static const struct stats least = {.hp = 30, .mp = 5, .pa = 3, .ma = 3, .speed = 5, .move = 2};
    static const struct stats spread = {{{50, 20, 6, 6, 10, 12, 30, 4}}};
    struct unit_sheet *sheet = scene_sheet(scene, letter);
    for (int stat = 0; stat < STAT_COUNT; stat++)
        sheet->stats.of[stat] = (int16_t)(least.of[stat] + chaos_roll(chaos, spread.of[stat]));
    sheet->element = &kit_elements[chaos_roll(chaos, KIT_ELEMENTS)];
    invent_traits(chaos, sheet);
    scene_teach(scene, letter, &kit_abilities[KIT_FIREBALL + chaos_roll(chaos, 3)]);
    for (int i = 0; i < 2; i++) {
        scene_teach(scene, letter, &kit_abilities[1 + chaos_roll(chaos, KIT_ABILITIES - 1)]);
        scene_teach(scene, letter, &chaos->invented[chaos_roll(chaos, CHAOS_INVENTED_ABILITIES)]);
    }
}

static void invent_rows(struct chaos *chaos, char *rows)
{
    static const char glyphs[] = "..............##~~^=:%%oo";
    bool large = one_in(chaos, 8);
    int stride = 1 + (large ? MAP_MAX_WIDTH : 5 + chaos_roll(chaos, 4));
    int length = stride * (large ? MAP_MAX_HEIGHT : 4 + chaos_roll(chaos, 3)) - 1;
    for (int i = 0; i < length; i++)
        rows[i] = i % stride == stride - 1 ? '/' : glyphs[chaos_roll(chaos, (int)strlen(glyphs))];
    rows[length] = '\0';
    for (int side = 0; side < BATTLE_SIDES; side++) {
        int count = large ? BATTLE_MAX_SIDE_UNITS : 1 + chaos_roll(chaos, 4);
        for (int placed = 0; placed < count;) {
            char *cell = &rows[chaos_roll(chaos, length)];
            if (strchr(glyphs, *cell))
                *cell = (char)((side == 0 ? 'A' : 'a') + placed++);
        }
    }
}

/* Each side's first unit stays a plain fighter. */
static void invent_parts(struct chaos *chaos, struct scene *scene)
{
    for (const char *letter = scene->letters; *letter; letter++) {
        struct setup_unit *entry = scene_entry(scene, *letter);
        int kind = strchr("Aa", *letter) ? -1 : chaos_roll(chaos, 10);
        if (kind == 0)
            scene_make_barrel(scene, *letter);
        else if (kind == 1)
            entry->arrives = 2 + chaos_roll(chaos, 3);
        else if (kind == 2)
            entry->part = entry->side == 0 ? PART_WARD : PART_LEADER;
    }
    struct objective *objective = &scene->setup.objective;
    objective->kind = (enum objective_kind)chaos_roll(chaos, OBJECTIVE_KIND_COUNT);
    objective->rounds = 3 + chaos_roll(chaos, 5);
    objective->tiles = tile_set_ring(scene_entry(scene, 'a')->at, 0, 1);
    if (objective_problem(&scene->setup) || one_in(chaos, 2))
        *objective = (struct objective){0};
}

void chaos_lay(struct chaos *chaos, struct scene *scene, enum battle_pace pace)
{
    char rows[(MAP_MAX_WIDTH + 1) * MAP_MAX_HEIGHT];
    invent_rows(chaos, rows);
    scene_lay(scene, rows);
    for (int i = 0; i < CHAOS_INVENTED_ABILITIES; i++)
        chaos->invented[i] = invent_ability(chaos);
    for (const char *letter = scene->letters; *letter; letter++)
        invent_fighter(chaos, scene, *letter);
    invent_parts(chaos, scene);
    scene->setup.tactics = kit_tactics;
    scene->seed = chaos->seed ^ UINT64_C(0xd1ce);
    scene->setup.pace = pace;
    scene->setup.round_limit = 8;
    scene->setup.first_side = (uint8_t)chaos_roll(chaos, BATTLE_SIDES);
    scene->setup.no_luck = one_in(chaos, 4);
    scene->setup.no_fleeing = !one_in(chaos, 5);
    scene->setup.placement = one_in(chaos, 4);
    scene->setup.starts[0] = tile_set_ring(scene_entry(scene, 'A')->at, 0, 2);
    scene->setup.starts[1] = tile_set_ring(scene_entry(scene, 'a')->at, 0, 2);
}

static void collect(void *context, const struct battle_command *command)
{
    struct chaos *chaos = context;
    assert_true(chaos->option_count < CHAOS_MAX_OPTIONS);
    chaos->options[chaos->option_count++] = *command;
}

static struct knack invent_knack(struct chaos *chaos)
{
    struct knack knack = {.ability = invent_ability(chaos)};
    knack.when = (enum knack_moment)chaos_roll(chaos, MOMENT_COUNT);
    knack.once = (enum knack_limit)(one_in(chaos, 3) ? chaos_roll(chaos, KNACK_LIMIT_COUNT) : 0);
    knack.one_more = one_in(chaos, 3);
    knack.move = one_in(chaos, 4) ? 2 : 0;
    knack.damage_percent = one_in(chaos, 4) ? 30 : 0;
    knack.traits.slips_past = one_in(chaos, 12);
    knack.traits.sure_footed = one_in(chaos, 12);
    knack.traits.keeps_link = one_in(chaos, 12);
    return knack;
}

void chaos_give_knacks(struct chaos *chaos, struct scene *scene)
{
    for (int i = 0; i < CHAOS_INVENTED_KNACKS; i++)
        chaos->knacks[i] = invent_knack(chaos);
    for (int id = 0; id < scene->setup.unit_count; id++)
        for (int left = chaos_roll(chaos, 8); left > 0; left--)
            sheet_add_knack(&scene->units[id].sheet, scene->knacks[id],
                            &chaos->knacks[chaos_roll(chaos, CHAOS_INVENTED_KNACKS)]);
}

void chaos_list_options(struct chaos *chaos, const struct battle *battle, int unit)
{
    chaos->option_count = 0;
    battle_options(battle, unit, (struct command_visitor){collect, chaos});
}

struct battle_command chaos_choose(struct chaos *chaos, const struct battle *battle)
{
    uint8_t open[BATTLE_MAX_UNITS];
    int open_count = battle_open_units(battle, open);
    bool time_runs = battle->setup->pace == PACE_ACTIVE && !battle_is_placing(battle);
    if (time_runs && (open_count == 0 || one_in(chaos, 8))) {
        return (struct battle_command){
            .type = COMMAND_ADVANCE, .player = BATTLE_AI, .ticks = 1 + chaos_roll(chaos, 40)};
    }
    assert_true(open_count > 0);
    chaos_list_options(chaos, battle, open[chaos_roll(chaos, open_count)]);
    /* Tiles far outnumber the rest, so a few more draws look for a rarer kind of order. */
    struct battle_command command = chaos->options[chaos_roll(chaos, chaos->option_count)];
    for (int draw = 0; draw < 4; draw++) {
        const struct battle_command *other =
            &chaos->options[chaos_roll(chaos, chaos->option_count)];
        if (other->tech || other->action == ACTION_PASS ||
            (other->action == ACTION_LINK && !command.tech) ||
            (draw == 0 && command.type == COMMAND_MOVE))
            command = *other;
    }
    return command;
}
