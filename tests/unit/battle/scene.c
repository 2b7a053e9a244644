/* Builds and plays the battles of the tests. */
#include "tests/unit/battle/scene.h"

#include <ctype.h>
#include <string.h>

static void add_unit(struct scene *scene, char letter, struct tile at)
{
    int id = scene->setup.unit_count++;
    uint8_t side = isupper(letter) ? 0 : 1;
    scene->letters[id] = letter;
    scene->units[id] = (struct setup_unit){
        .sheet =
            {.id = "dummy",
             .name = "Dummy",
             .stats = {.hp = 100, .mp = 20, .pa = 6, .ma = 6, .speed = side ? 10 : 20, .move = 3},
             .attack = KIT(PUNCH),
             .abilities = scene->abilities[id]},
        .side = side,
        .owner = side == 0 ? 0 : BATTLE_AI,
        .at = at};
}

void scene_lay(struct scene *scene, const char *rows)
{
    memset(scene, 0, offsetof(struct scene, events));
    scene->setup = (struct battle_setup){.definitions = &kit_definitions,
                                         .round_limit = BATTLE_DEFAULT_ROUND_LIMIT,
                                         .player_count = 1,
                                         .players = {{"host", 0}},
                                         .units = scene->units,
                                         .stock_count = KIT_ITEMS,
                                         .stock = scene->stock};
    for (int item = 0; item < KIT_ITEMS; item++)
        scene->stock[item] = (struct setup_stock){.item = &kit_items[item], .count = 2};
    int stride = (int)strcspn(rows, "/") + 1;
    int length = (int)strlen(rows);
    assert_true(map_init(&scene->setup.map, stride - 1, (length + 1) / stride, kit_terrains));
    for (int i = 0; i < length; i++) {
        for (int kind = 0; kind < KIT_TERRAINS; kind++) {
            if (rows[i] == kit_terrains[kind].glyph[0]) {
                assert_true(map_set(&scene->setup.map, tile_at(i % stride, i / stride),
                                    &kit_terrains[kind]));
            }
        }
    }
    for (const char *letter = "ABCDEFGHabcdefgh"; *letter; letter++) {
        const char *found = strchr(rows, *letter);
        if (found) {
            int i = (int)(found - rows);
            add_unit(scene, *letter, tile_at(i % stride, i / stride));
        }
    }
}

static int roll(void *context, enum roll_kind kind, int sides)
{
    struct scene *scene = context;
    scene->rolls_made++;
    if (scene->scripted_used[kind] < scene->scripted_count[kind]) {
        int result = scene->scripted[kind][scene->scripted_used[kind]++];
        assert_in_range(result, 0, sides - 1);
        return result;
    }
    struct dice dice = scene->seed != 0 ? dice_seeded(&scene->seed) : dice_typical();
    return dice.roll(dice.context, kind, sides);
}

static void receive(void *context, const struct battle *battle, const struct battle_event *event)
{
    (void)battle;
    struct scene *scene = context;
    assert_true(scene->event_count < SCENE_MAX_EVENTS);
    scene->events[scene->event_count++] = *event;
    if (!battle_apply(&scene->mirror, event))
        fail_msg("The mirror refused the event %s.", event_type_words[event->type]);
}

static void assert_mirror_agrees(const struct scene *scene)
{
    assert_memory_equal(&scene->battle, &scene->mirror, sizeof scene->battle);
}

void scene_start(struct scene *scene)
{
    assert_null(battle_setup_problem(&scene->setup));
    scene->event_count = 0;
    battle_start(&scene->battle, &scene->setup, (struct dice){roll, scene},
                 &(struct event_sink){receive, scene});
    assert_mirror_agrees(scene);
}

void scene_open(struct scene *scene, const char *rows)
{
    scene_lay(scene, rows);
    scene_start(scene);
}

int scene_id(const struct scene *scene, char letter)
{
    int id = (int)strcspn(scene->letters, (char[]){letter, '\0'});
    assert_true(id < scene->setup.unit_count);
    return id;
}

struct setup_unit *scene_entry(struct scene *scene, char letter)
{
    return &scene->units[scene_id(scene, letter)];
}

struct unit_sheet *scene_sheet(struct scene *scene, char letter)
{
    return &scene_entry(scene, letter)->sheet;
}

const struct battle_unit *scene_unit(const struct scene *scene, char letter)
{
    return &scene->battle.units[scene_id(scene, letter)];
}

void scene_teach(struct scene *scene, char letter, const struct ability *ability)
{
    struct unit_sheet *sheet = scene_sheet(scene, letter);
    if (!unit_knows(&(struct battle_unit){.sheet = sheet}, ability)) {
        assert_true(sheet->ability_count < SCENE_MAX_ABILITIES);
        scene->abilities[scene_id(scene, letter)][sheet->ability_count++] = ability;
    }
}

void scene_afflict(struct scene *scene, char letter, int status)
{
    struct setup_unit *entry = scene_entry(scene, letter);
    entry->statuses[entry->status_count++] =
        (struct carried_status){&kit_statuses[status], kit_statuses[status].turns};
}

void scene_make_barrel(struct scene *scene, char letter)
{
    struct unit_sheet *sheet = scene_sheet(scene, letter);
    sheet->traits.thing = true;
    sheet->stats.hp = 1;
    sheet->last_act = KIT(BLAST);
}

uint8_t scene_seat(struct scene *scene, char letter)
{
    struct setup_unit *entry = scene_entry(scene, letter);
    entry->owner = (uint8_t)scene->setup.player_count++;
    scene->setup.players[entry->owner] = (struct setup_player){"guest", entry->side};
    return entry->owner;
}

void scene_script_roll(struct scene *scene, enum roll_kind kind, int result)
{
    assert_true(scene->scripted_count[kind] < SCENE_MAX_ROLLS);
    scene->scripted[kind][scene->scripted_count[kind]++] = result;
}

enum battle_refusal scene_play(struct scene *scene, struct battle_command command)
{
    int rolls_before = scene->rolls_made;
    scene->event_count = 0;
    enum battle_refusal refusal = battle_play(&scene->battle, &command, (struct dice){roll, scene},
                                              &(struct event_sink){receive, scene});
    /* With no events the mirror is as it was, so this also shows that a refusal changes nothing. */
    assert_mirror_agrees(scene);
    assert_int_equal(scene->event_count > 0, refusal == BATTLE_ACCEPTED);
    assert_true(refusal == BATTLE_ACCEPTED || scene->rolls_made == rolls_before);
    return refusal;
}

static struct battle_command order_for(const struct scene *scene, char letter,
                                       enum command_type type)
{
    return battle_order(&scene->battle, scene_id(scene, letter), type);
}

enum battle_refusal scene_order(struct scene *scene, char letter, enum command_type type)
{
    struct battle_command command = order_for(scene, letter, type);
    if (type == COMMAND_TIMEOUT)
        command.player = BATTLE_AI;
    return scene_play(scene, command);
}

enum battle_refusal scene_move(struct scene *scene, char letter, int x, int y)
{
    struct battle_command command = order_for(scene, letter, COMMAND_MOVE);
    command.target = tile_at(x, y);
    return scene_play(scene, command);
}

enum battle_refusal scene_act(struct scene *scene, char letter, enum action_kind action)
{
    struct battle_command command = order_for(scene, letter, COMMAND_ACT);
    command.action = action;
    return scene_play(scene, command);
}

enum battle_refusal scene_attack(struct scene *scene, char letter, char target)
{
    struct battle_command command = order_for(scene, letter, COMMAND_ACT);
    command.target = scene_unit(scene, target)->at;
    return scene_play(scene, command);
}

struct battle_command scene_spell(struct scene *scene, char letter, const struct ability *ability,
                                  struct tile target)
{
    scene_teach(scene, letter, ability);
    struct battle_command command = order_for(scene, letter, COMMAND_ACT);
    command.action = ACTION_ABILITY;
    command.ability = ability;
    command.target = target;
    return command;
}

enum battle_refusal scene_cast(struct scene *scene, char letter, const struct ability *ability,
                               char target)
{
    return scene_play(scene, scene_spell(scene, letter, ability, scene_unit(scene, target)->at));
}

enum battle_refusal scene_use(struct scene *scene, char letter, int item, char target)
{
    struct battle_command command = order_for(scene, letter, COMMAND_ACT);
    command.action = ACTION_ITEM;
    command.item = &kit_items[item];
    command.target = scene_unit(scene, target)->at;
    return scene_play(scene, command);
}

void scene_wait_for(struct scene *scene, char letter)
{
    if (scene_unit(scene, letter)->turn.open)
        assert_accepted(scene_order(scene, letter, COMMAND_END_TURN));
    while (!scene_unit(scene, letter)->turn.open) {
        uint8_t open[BATTLE_MAX_UNITS];
        assert_true(battle_open_units(&scene->battle, open) > 0);
        assert_accepted(scene_play(scene, battle_order(&scene->battle, open[0], COMMAND_END_TURN)));
    }
}

const struct battle_event *scene_event(const struct scene *scene, enum event_type type)
{
    int i = 0;
    while (i < scene->event_count && scene->events[i].type != type)
        i++;
    if (i == scene->event_count)
        fail_msg("There is no event %s.", event_type_words[type]);
    return &scene->events[i];
}

int scene_count(const struct scene *scene, enum event_type type)
{
    int count = 0;
    for (int i = 0; i < scene->event_count; i++)
        count += scene->events[i].type == type;
    return count;
}

void scene_assert_open(const struct scene *scene, const char *letters)
{
    uint8_t open[BATTLE_MAX_UNITS];
    char actual[BATTLE_MAX_UNITS + 1] = {0};
    for (int i = battle_open_units(&scene->battle, open) - 1; i >= 0; i--)
        actual[i] = open[i] < scene->setup.unit_count ? scene->letters[open[i]] : '*';
    assert_string_equal(actual, letters);
}

void scene_assert_tiles(const struct scene *scene, struct tile_set tiles, const char *rows)
{
    const struct battle_map *map = &scene->battle.map;
    char actual[(MAP_MAX_WIDTH + 1) * MAP_MAX_HEIGHT];
    int length = 0;
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++) {
            actual[length++] = tile_set_has(tiles, tile_at(x, y)) ? 'x' : '.';
            tile_set_remove(&tiles, tile_at(x, y));
        }
        actual[length++] = y + 1 < map->height ? '/' : '\0';
    }
    assert_string_equal(actual, rows);
    assert_true(tile_set_is_empty(tiles));
}
