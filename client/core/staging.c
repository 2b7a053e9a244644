#include "client/core/staging.h"

#include <math.h>

enum {
    STEPS = 1000 /* of a cue */
};

_Static_assert((int)MAP_MAX_TERRAINS <= (int)GROUND_MAX_TERRAINS, "every terrain needs a look");

void staging_ground(const struct art *art, const struct board *board, struct ground *ground)
{
    ground->region = look_of(art, "region", board->region_id, "meadow");
    ground->width = board->width;
    ground->height = board->height;
    for (int index = 0; index < board->terrain_count; index++) {
        const struct board_terrain *terrain = &board->terrains[index];
        struct footing footing = {terrain->blocks_movement, terrain->blocks_sight,
                                  terrain->is_hazard, terrain->is_rough};
        ground->terrains[index] = look_of_terrain(art, terrain->id, footing);
    }
    for (int index = 0; index < board->width * board->height; index++) {
        const struct board_terrain *terrain = board->tiles[index].terrain;
        ground->tiles[index] = terrain ? (uint8_t)(terrain - board->terrains) : GROUND_UNSEEN;
    }
}

static struct character character_of(const struct board_unit *unit)
{
    return (struct character){
        .id = unit->id,
        .job = unit->job,
        .role = unit->role,
        .element = unit->element,
        .phase = unit->phase,
        .trim = unit->seat % TRIM_RIVALS + (unit->side == SIDE_FOES ? TRIM_RIVALS : 0),
    };
}

struct look staging_look(const struct art *art, const struct board_unit *unit)
{
    return (unit->job ? look_of_golem : look_of_enemy)(art, character_of(unit));
}

struct colour staging_colour(const struct art *art, const struct board_unit *unit)
{
    return art_colour(art, label_format("trim:%d", character_of(unit).trim).text, "trim");
}

/* Up to 1 at the middle, and back to 0. */
static double arc(double share)
{
    return 4 * share * (1 - share);
}

static void walk(struct pose *pose, const struct board_cue *cue, double share)
{
    double along = share * cue->path_length;
    int step = (int)along;
    struct position from = step > 0 ? cue->path[step - 1] : cue->from, to = cue->path[step];
    pose->x = from.x + (to.x - from.x) * (along - step);
    pose->y = from.y + (to.y - from.y) * (along - step);
    pose->lift = cue->kind == CUE_WALK ? 0.12 * arc(along - step) : 0;
}

/* Moves so many tiles towards the cue's target. */
static void lean(struct pose *pose, const struct board_cue *cue, double tiles)
{
    double across = cue->to.x - cue->from.x, down = cue->to.y - cue->from.y;
    double length = fmax(hypot(across, down), 1);
    pose->x += across / length * tiles;
    pose->y += down / length * tiles;
}

static void follow(struct pose *pose, const struct board_cue *cue, double share, bool is_calm)
{
    double jolt = fmax(0, 1 - share * 4); /* the first quarter of a rising cue is its event */
    switch (cue->kind) {
    case CUE_WALK:
    case CUE_SLIDE:
        if (cue->path_length > 0)
            walk(pose, cue, share);
        break;
    case CUE_WIND_UP:
        lean(pose, cue, -0.18 * share);
        pose->squash = 0.14 * share;
        break;
    case CUE_STRIKE:
        lean(pose, cue, 0.4 * fmax(0, 1 - share * 2));
        break;
    case CUE_TECH:
    case CUE_PHASE:
        pose->lift = 0.35 * arc(share);
        pose->flash = is_calm ? 0 : 0.8 * arc(share);
        break;
    case CUE_HIT:
        pose->flash = is_calm ? 0 : jolt;
        pose->x += is_calm ? 0 : 0.16 * jolt * sin(share * 70);
        pose->squash = 0.2 * jolt;
        break;
    case CUE_MISS:
        pose->x += 0.35 * arc(jolt);
        break;
    case CUE_FALL:
        pose->fade = fmin(pose->fade, share * 1.6);
        pose->squash = fmin(0.5, share);
        break;
    case CUE_RISE:
        pose->fade = jolt;
        break;
    case CUE_ONE_MORE:
        pose->lift = 0.45 * arc(fmin(1, share * 2));
        break;
    case CUE_HEAL:
    case CUE_NOTE:
        pose->squash = -0.08 * arc(jolt);
        break;
    }
}

struct pose staging_pose(const struct board *board, int index, uint64_t now_ms)
{
    const struct board_unit *unit = &board->units[index];
    struct pose pose = {.x = unit->at.x, .y = unit->at.y};
    if (unit->condition != CONDITION_STANDING) {
        pose.fade = unit->is_present ? 0.55 : 1;
        pose.squash = 0.5;
    }
    for (const struct board_cue *cue = board->cues; cue < board->cues + board->cue_count; cue++) {
        int step = board_cue_progress(cue, now_ms, STEPS);
        if (step >= 0 && (cue->unit == index || cue->partners >> index & 1))
            follow(&pose, cue, (double)step / STEPS, board->is_calm);
    }
    return pose;
}
