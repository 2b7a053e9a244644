/* What the built-in content promises: enough of everything, all of it reachable, and no reskins. */
#include "common/rules/workshop/formulas.h"
#include "common/rules/workshop/tags.h"
#include "tests/unit/content/game.h"

static const struct content *content_of(void **state)
{
    return ((struct test_game *)*state)->content;
}

static bool is_taught(const struct catalogue *catalogue, const struct ability *ability)
{
    for (int i = 0; i < catalogue->job_count; i++)
        if (job_find_lesson(&catalogue->jobs[i], ability->id) != NULL)
            return true;
    return false;
}

static void there_is_enough_of_everything(void **state)
{
    const struct content *content = content_of(state);
    const struct battle_definitions *all = content->definitions;
    int taught = 0;
    int techs[TECH_MAX_PARTS + 1] = {0};
    int tiers = 0;
    for (int i = 0; i < all->ability_count; i++)
        taught += is_taught(&content->catalogue, &all->abilities[i]);
    for (int i = 0; i < all->tech_count; i++)
        techs[all->techs[i].part_count]++;
    for (int i = 0; i < content->catalogue.job_count; i++)
        tiers |= 1 << content->catalogue.jobs[i].tier;
    assert_true(taught >= 50 && techs[2] >= 6 && techs[3] >= 2 && all->sheet_count >= 16);
    assert_true(content->catalogue.form_count >= 8 && content->catalogue.ring_count >= 10);
    assert_true(content->catalogue.job_count >= 10);
    assert_int_equal(tiers, 1 << 1 | 1 << 2 | 1 << 3);
}

static void gust_costs_fifty_by_the_formula(void **state)
{
    const struct ability *gust = definitions_find_ability(content_of(state)->definitions, "gust");
    assert_int_equal(gust->jp_cost, 50);
    assert_int_equal(ability_jp_price(gust), 50);
}

static void starters_are_a_tank_a_caster_and_a_healer(void **state)
{
    static const char *const expected[][3] = {{"tank", "shield_bash", "taunt"},
                                              {"caster", "fireball", "ice_shard"},
                                              {"healer", "heal", "cure"}};
    const struct catalogue *catalogue = &content_of(state)->catalogue;
    assert_int_equal(catalogue->starter_count, 3);
    for (int i = 0; i < 3; i++) {
        assert_string_equal(catalogue->starters[i].job->role, expected[i][0]);
        assert_int_equal(catalogue->starters[i].gift_count, 2);
        assert_string_equal(catalogue->starters[i].gifts[0]->id, expected[i][1]);
        assert_string_equal(catalogue->starters[i].gifts[1]->id, expected[i][2]);
    }
}

static bool is_for_show(const struct effect *effect)
{
    return effect->kind == EFFECT_VISUAL || effect->kind == EFFECT_SOUND;
}

static bool same_effect(const struct effect *one, const struct effect *other)
{
    return one->kind == other->kind && one->on_user == other->on_user &&
           one->status == other->status && one->sheet == other->sheet &&
           one->terrain == other->terrain && (one->hits > 1) == (other->hits > 1) &&
           (one->drain_percent > 0) == (other->drain_percent > 0);
}

static bool does_all_of(const struct ability *one, const struct ability *other)
{
    for (int i = 0; i < other->effect_count; i++) {
        bool is_done = is_for_show(&other->effects[i]);
        for (int j = 0; j < one->effect_count; j++)
            is_done |= same_effect(&one->effects[j], &other->effects[i]);
        if (!is_done)
            return false;
    }
    return true;
}

static bool differ_only_in_numbers_or_element(const struct ability *one,
                                              const struct ability *other)
{
    return one->aim == other->aim && one->affects == other->affects && one->area == other->area &&
           one->delayed == other->delayed && does_all_of(one, other) && does_all_of(other, one);
}

static void no_ability_that_a_job_teaches_is_a_reskin_of_another(void **state)
{
    const struct content *content = content_of(state);
    const struct ability *abilities = content->definitions->abilities;
    for (int i = 0; i < content->definitions->ability_count; i++) {
        for (int j = 0; j < i && is_taught(&content->catalogue, &abilities[i]); j++)
            if (is_taught(&content->catalogue, &abilities[j]) &&
                differ_only_in_numbers_or_element(&abilities[i], &abilities[j]))
                fail_msg("%s is a reskin of %s", abilities[i].id, abilities[j].id);
    }
}

static void forms_have_their_own_job_trees_and_portraits(void **state)
{
    const struct content *content = content_of(state);
    const struct catalogue *catalogue = &content->catalogue;
    const struct json *forms = json_get(content_json(content), "forms");
    for (int i = 0; i < catalogue->form_count; i++) {
        const struct json *form = json_at(forms, (size_t)i);
        assert_true(json_count(json_get(form, "portrait_ascii")) > 0);
        for (int j = 0; j < i; j++) {
            bool differs = false;
            for (int job = 0; job < catalogue->job_count; job++)
                differs |=
                    form_can_reach_job(catalogue, &catalogue->forms[i], &catalogue->jobs[job]) !=
                    form_can_reach_job(catalogue, &catalogue->forms[j], &catalogue->jobs[job]);
            assert_true(differs);
            assert_false(json_equal(json_get(form, "portrait"),
                                    json_get(json_at(forms, (size_t)j), "portrait")));
        }
    }
}

/* What a player meets on the way through the campaign. */
struct met {
    const struct battle_definitions *all;
    bool abilities[1024];
    bool sheets[1024];
};

static void meet_sheet(struct met *met, const struct unit_sheet *sheet);

static void meet_abilities(struct met *met, const struct ability *const *abilities, int count)
{
    for (int i = 0; i < count; i++) {
        met->abilities[abilities[i] - met->all->abilities] = true;
        const struct effect *summon = ability_find_effect(abilities[i], EFFECT_SUMMON);
        if (summon != NULL)
            meet_sheet(met, summon->sheet);
    }
}

static void meet_sheet(struct met *met, const struct unit_sheet *sheet)
{
    if (met->sheets[sheet - met->all->sheets])
        return;
    met->sheets[sheet - met->all->sheets] = true;
    meet_abilities(met, &sheet->attack, 1);
    meet_abilities(met, &sheet->last_act, sheet->last_act != NULL);
    meet_abilities(met, sheet->abilities, sheet->ability_count);
    for (int i = 0; i < sheet->phase_count; i++) {
        const struct boss_phase *phase = &sheet->phases[i];
        meet_abilities(met, &phase->opening, phase->opening != NULL);
        meet_abilities(met, phase->abilities, phase->ability_count);
    }
}

static bool mentions(const struct json *value, const char *id)
{
    bool is_found = strcmp(json_string(value, ""), id) == 0;
    JSON_EACH (child, value)
        is_found = is_found || mentions(child, id);
    return is_found;
}

/* Stages, side quests and the dungeon's pools all name the enemies that they field. */
static void meet_fielded_enemies(struct met *met, const struct content *content)
{
    JSON_EACH (section, content_json(content)) {
        if (strcmp(json_key(section), "enemies") == 0 ||
            strcmp(json_key(section), "abilities") == 0)
            continue;
        for (int i = 0; i < met->all->sheet_count; i++)
            if (mentions(section, met->all->sheets[i].id))
                meet_sheet(met, &met->all->sheets[i]);
    }
}

/* Loading has already refused any stage, form, job or lesson that can never open. */
static void every_ability_tech_and_enemy_can_be_reached(void **state)
{
    const struct content *content = content_of(state);
    struct met met = {.all = content->definitions};
    for (int i = 0; i < content->catalogue.job_count; i++) {
        const struct job *job = &content->catalogue.jobs[i];
        meet_abilities(&met, &job->attack, 1);
        for (int j = 0; j < job->lesson_count; j++)
            meet_abilities(&met, &job->lessons[j].ability, job->lessons[j].ability != NULL);
    }
    for (int i = 0; i < met.all->tech_count; i++)
        for (int part = 0; part < met.all->techs[i].part_count; part++)
            assert_true(is_taught(&content->catalogue, met.all->techs[i].parts[part]));
    for (int i = 0; i < content->catalogue.weapon_count; i++)
        meet_abilities(&met, &content->catalogue.weapons[i].attack, 1);
    meet_fielded_enemies(&met, content);
    for (int i = 0; i < met.all->ability_count; i++)
        if (!met.abilities[i])
            fail_msg("nobody has %s", met.all->abilities[i].id);
    for (int i = 0; i < met.all->sheet_count; i++)
        if (!met.sheets[i])
            fail_msg("%s never appears", met.all->sheets[i].id);
}

static void assert_whole_boss(const struct unit_sheet *boss)
{
    bool summons = false;
    bool marks = false;
    assert_true(boss->traits.boss && boss->phase_count >= 2);
    for (int i = 0; i < boss->phase_count; i++) {
        assert_ptr_not_equal(boss->phases[i].element, boss->element);
        summons |= ability_find_effect(boss->phases[i].opening, EFFECT_SUMMON) != NULL;
    }
    for (int i = 0; i < boss->ability_count; i++)
        marks |= boss->abilities[i]->delayed;
    assert_true(summons && marks);
}

static void each_chapter_has_a_gauntlet_and_ends_in_a_boss(void **state)
{
    const struct content *content = content_of(state);
    assert_int_equal(content->chapter_count, 3);
    assert_int_equal(content->stage_count, 12);
    bool has_gauntlet = false;
    int fights = 0;
    for (int i = 0; i < content->stage_count; i++) {
        const struct stage *stage = &content->stages[i];
        bool is_last = i == content->stage_count - 1;
        assert_true(stage->story.count > 0 && stage->hints.count > 0);
        assert_int_equal(stage->milestone->is_final, is_last);
        for (int j = 0; j < i; j++)
            assert_ptr_not_equal(stage->fights[0].map, content->stages[j].fights[0].map);
        fights += stage->fight_count;
        has_gauntlet |= stage->fight_count >= 3;
        if (is_last || stage[1].chapter != stage->chapter) {
            assert_true(has_gauntlet);
            assert_whole_boss(stage->fights[0].enemies[0].kind);
            has_gauntlet = false;
        }
    }
    assert_true(fights <= 20);
}

static void assert_announced(const struct ability *const *abilities, int count)
{
    for (int i = 0; i < count; i++)
        if (!abilities[i]->delayed)
            fail_msg("a boss uses %s without warning", abilities[i]->id);
}

static void stages_have_three_medals_and_few_ask_only_for_a_knockout(void **state)
{
    const struct content *content = content_of(state);
    int knockouts = 0;
    unsigned kinds = 0;
    FOR_EACH (stage, stage, content->stages, content->stage_count) {
        assert_int_equal(stage->medal_count, 3);
        knockouts += stage->fights[0].objective.kind == OBJECTIVE_DEFEAT;
        FOR_EACH (fight, fight, stage->fights, stage->fight_count)
            kinds |= 1U << fight->objective.kind;
        const struct unit_sheet *boss = stage->fights[0].enemies[0].kind;
        if (!boss->traits.boss)
            continue;
        assert_true(boss->traits.poise > 0);
        assert_announced(boss->abilities, boss->ability_count);
        FOR_EACH (boss_phase, phase, boss->phases, boss->phase_count)
            assert_announced(phase->abilities, phase->ability_count);
    }
    assert_true(3 * knockouts <= content->stage_count);
    assert_int_equal(kinds, (1U << OBJECTIVE_KIND_COUNT) - 1);
}

static struct tile turned(const struct battle_map *map, struct tile tile)
{
    return tile_at(map->width - 1 - tile.x, map->height - 1 - tile.y);
}

static void versus_maps_are_the_same_from_both_sides(void **state)
{
    for (uint32_t number = 1; number < 8; number++)
        assert_ptr_not_equal(content_versus_map(content_of(state), 0),
                             content_versus_map(content_of(state), number));
    for (uint32_t number = 0; number < (uint32_t)content_of(state)->map_count; number++) {
        const struct named_map *named = content_versus_map(content_of(state), number);
        const struct battle_map *map = &named->grid;
        for (int i = 0; i < map->width * map->height; i++) {
            struct tile tile = tile_at(i % map->width, i / map->width);
            assert_ptr_equal(map_terrain(map, tile), map_terrain(map, turned(map, tile)));
            assert_int_equal(tile_set_has(named->objective.tiles, tile),
                             tile_set_has(named->objective.tiles, turned(map, tile)));
        }
        for (int i = 0; i < BATTLE_MAX_SIDE_UNITS; i++)
            assert_true(tile_equal(named->starts[1][i], turned(map, named->starts[0][i])));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_is_enough_of_everything),
        cmocka_unit_test(gust_costs_fifty_by_the_formula),
        cmocka_unit_test(starters_are_a_tank_a_caster_and_a_healer),
        cmocka_unit_test(no_ability_that_a_job_teaches_is_a_reskin_of_another),
        cmocka_unit_test(forms_have_their_own_job_trees_and_portraits),
        cmocka_unit_test(every_ability_tech_and_enemy_can_be_reached),
        cmocka_unit_test(each_chapter_has_a_gauntlet_and_ends_in_a_boss),
        cmocka_unit_test(stages_have_three_medals_and_few_ask_only_for_a_knockout),
        cmocka_unit_test(versus_maps_are_the_same_from_both_sides),
    };
    return cmocka_run_group_tests(tests, test_game_load, test_game_free);
}
