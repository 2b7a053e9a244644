/*
 * An image is the setup, then the lists and texts that the setup owns, then the battle. One walk
 * visits every pointer in them. Writing, it turns each into a number; reading, it turns each back.
 * So a new pointer in these structs needs one line here, and any other new member needs none.
 */
#include "server/arena/snapshots/image.h"

#include <stdint.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/rules/battle/knack.h"

enum {
    ALIGNMENT = sizeof(uint64_t) /* of each part of an image, as in a region */
};

/* The parts of an image are read in the order in which they were written, so it needs no offsets.
 */
struct walk {
    struct image *output;      /* while writing */
    const struct image *input; /* while reading, as are the next two */
    size_t read;
    struct region *region;
    const struct battle_definitions *all;
    bool has_failed;
};

static size_t aligned(size_t size)
{
    return (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
}

/* Appends a part to the image, and returns the copy; or fails, with NULL. */
static void *put(struct walk *walk, const void *part, size_t size)
{
    struct image *image = walk->output;
    walk->has_failed |= size > IMAGE_MAX_BYTES - image->size;
    if (walk->has_failed)
        return NULL;
    char *copy = image->bytes + image->size;
    image->size += aligned(size);
    memset(copy + size, 0, aligned(size) - size);
    return memcpy(copy, part, size);
}

/* The image's next part; or fails, with NULL. */
static const void *take(struct walk *walk, size_t size)
{
    size_t left = walk->input->size - walk->read;
    walk->has_failed |= size > left || aligned(size) > left;
    if (walk->has_failed)
        return NULL;
    const char *part = walk->input->bytes + walk->read;
    walk->read += aligned(size);
    return part;
}

/* A `slot` is the address of a pointer, whatever its type. */

static uintptr_t slot_get(const void *slot)
{
    uintptr_t value;
    memcpy(&value, slot, sizeof value);
    return value;
}

static void slot_set(void *slot, uintptr_t value)
{
    memcpy(slot, &value, sizeof value);
}

/* A pointer to one of an array's elements. Its number counts them from 1, and NULL is 0. */
static void walk_reference(struct walk *walk, void *slot, const void *array, int count, size_t size)
{
    uintptr_t value = slot_get(slot);
    if (value == 0)
        return;
    uintptr_t index = walk->output ? (value - (uintptr_t)array) / size : value - 1;
    walk->has_failed |= index >= (uintptr_t)count;
    slot_set(slot, walk->output ? index + 1 : (uintptr_t)array + index * size);
}

#define WALK_DEFINITION(walk, pointer, list, count)                                 \
    walk_reference(walk, (void *)&(pointer), (walk)->all->list, (walk)->all->count, \
                   sizeof *(walk)->all->list)
#define WALK_ABILITY(walk, pointer) WALK_DEFINITION(walk, pointer, abilities, ability_count)
#define WALK_ELEMENT(walk, pointer) WALK_DEFINITION(walk, pointer, elements, element_count)
#define WALK_STATUS(walk, pointer) WALK_DEFINITION(walk, pointer, statuses, status_count)

/* A pointer to bytes that go into the image as a part. Its number is their size, which `size` gives
 * for writing. Returns the copy, to be walked in its turn; NULL if it is empty or after a failure.
 */
static void *walk_part(struct walk *walk, void *slot, size_t size)
{
    const void *source = NULL;
    if (walk->output) {
        memcpy((void *)&source, slot, sizeof source);
        slot_set(slot, size);
        return size > 0 ? put(walk, source, size) : NULL;
    }
    size = slot_get(slot);
    source = size > 0 ? take(walk, size) : NULL;
    void *copy = source ? memcpy(region_allocate(walk->region, size), source, size) : NULL;
    slot_set(slot, (uintptr_t)copy);
    return copy;
}

static void walk_text(struct walk *walk, const char **text)
{
    walk_part(walk, (void *)text, walk->output && *text ? strlen(*text) + 1 : 0);
}

static void walk_abilities(struct walk *walk, const struct ability *const **list, int count)
{
    const struct ability **abilities = (const struct ability **)walk_part(
        walk, (void *)list, (size_t)count * sizeof(struct ability *));
    for (int i = 0; abilities && i < count; i++)
        WALK_ABILITY(walk, abilities[i]);
}

static void walk_phase(struct walk *walk, struct boss_phase *phase)
{
    walk_text(walk, &phase->name);
    walk_text(walk, &phase->description);
    WALK_ELEMENT(walk, phase->element);
    WALK_ABILITY(walk, phase->opening);
    walk_abilities(walk, &phase->abilities, phase->ability_count);
}

static void walk_sheet(struct walk *walk, struct unit_sheet *sheet)
{
    walk_text(walk, &sheet->id);
    walk_text(walk, &sheet->name);
    walk_text(walk, &sheet->description);
    walk_text(walk, &sheet->job);
    walk_text(walk, &sheet->role);
    WALK_ELEMENT(walk, sheet->element);
    WALK_ABILITY(walk, sheet->attack);
    WALK_ABILITY(walk, sheet->last_act);
    walk_abilities(walk, &sheet->abilities, sheet->ability_count);
    struct boss_phase *phases =
        walk_part(walk, (void *)&sheet->phases, (size_t)sheet->phase_count * sizeof *phases);
    for (int i = 0; phases && i < sheet->phase_count; i++)
        walk_phase(walk, &phases[i]);
    const struct knack **knacks = (const struct knack **)walk_part(
        walk, (void *)&sheet->knacks, (size_t)sheet->knack_count * sizeof(struct knack *));
    for (int i = 0; knacks && i < sheet->knack_count; i++)
        WALK_DEFINITION(walk, knacks[i], knacks, knack_count);
}

static void walk_map(struct walk *walk, struct battle_map *map)
{
    for (int i = 0; i < MAP_MAX_TERRAINS; i++)
        WALK_DEFINITION(walk, map->terrains[i], terrains, terrain_count);
}

static void walk_setup(struct walk *walk, struct battle_setup *setup)
{
    setup->definitions = walk->output ? NULL : walk->all;
    walk_text(walk, &setup->title);
    walk_text(walk, &setup->stage);
    walk_text(walk, &setup->area);
    walk_map(walk, &setup->map);
    WALK_STATUS(walk, setup->tactics.stagger_status);
    for (int i = 0; i < setup->player_count; i++)
        walk_text(walk, &setup->players[i].name);
    struct setup_unit *units =
        walk_part(walk, (void *)&setup->units, (size_t)setup->unit_count * sizeof *units);
    for (int i = 0; units && i < setup->unit_count; i++) {
        walk_sheet(walk, &units[i].sheet);
        for (int held = 0; held < UNIT_MAX_STATUSES; held++)
            WALK_STATUS(walk, units[i].statuses[held].status);
    }
    struct setup_stock *stock =
        walk_part(walk, (void *)&setup->stock, (size_t)setup->stock_count * sizeof *stock);
    for (int i = 0; stock && i < setup->stock_count; i++)
        WALK_DEFINITION(walk, stock[i].item, items, item_count);
}

static void walk_battle(struct walk *walk, struct battle *battle, const struct battle_setup *setup)
{
    battle->setup = walk->output ? NULL : setup;
    walk_map(walk, &battle->map);
    for (int id = 0; id < battle->unit_count; id++) {
        struct battle_unit *unit = &battle->units[id];
        if (id < setup->unit_count)
            unit->sheet = walk->output ? NULL : &setup->units[id].sheet;
        else
            WALK_DEFINITION(walk, unit->sheet, sheets, sheet_count);
        for (int held = 0; held < UNIT_MAX_STATUSES; held++)
            WALK_STATUS(walk, unit->statuses[held]);
        WALK_ABILITY(walk, unit->mark.ability);
        WALK_ABILITY(walk, unit->turn.used);
    }
}

/* The room for units that the battle does not have is left out. */
static size_t battle_size(int unit_count)
{
    return offsetof(struct battle, units) + (size_t)unit_count * sizeof(struct battle_unit);
}

bool image_write(const struct battle *battle, struct image *image)
{
    image->size = 0;
    struct walk walk = {.output = image, .all = battle->setup->definitions};
    walk_setup(&walk, put(&walk, battle->setup, sizeof *battle->setup));
    struct battle *copy = put(&walk, battle, battle_size(battle->unit_count));
    if (copy)
        walk_battle(&walk, copy, battle->setup);
    return !walk.has_failed;
}

static bool read_parts(struct walk *walk, struct battle_setup *setup, struct battle *battle)
{
    const void *part = take(walk, sizeof *setup);
    if (!part)
        return false;
    walk_setup(walk, memcpy(setup, part, sizeof *setup));
    size_t size = walk->input->size - walk->read;
    part = size <= sizeof *battle ? take(walk, size) : NULL;
    if (!part)
        return false;
    memcpy(battle, part, size);
    if (size != aligned(battle_size(battle->unit_count)))
        return false;
    walk_battle(walk, battle, setup);
    return !walk->has_failed && battle_restore(battle);
}

bool image_read(const struct image *image, const struct battle_definitions *definitions,
                struct decoded_battle *decoded)
{
    decoded->setup = memory_allocate(sizeof *decoded->setup);
    struct walk walk = {.input = image, .region = &decoded->setup->region, .all = definitions};
    bool is_read = read_parts(&walk, &decoded->setup->setup, &decoded->battle);
    if (!is_read)
        decoded_battle_free(decoded);
    return is_read;
}
