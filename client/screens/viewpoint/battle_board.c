/* Copying a battle onto a board, without what the viewer has yet to find out. */
#include "client/screens/viewpoint/battle_board.h"

#include <string.h>

#include "client/screens/viewpoint/goals.h"
#include "client/screens/viewpoint/inspection.h"
#include "client/screens/viewpoint/intents.h"
#include "common/rules/battle/queue.h"
#include "common/rules/battle/targeting.h"

enum {
    LOG_SENTENCES_SHOWN = 120 /* more than the tallest log has room for */
};

static void add_overlay(struct board *board, enum overlay overlay, struct tile_set tiles)
{
    for (struct tile tile; tile_set_pop(&tiles, &tile);) {
        struct board_tile *place = board_tile(board, position_of(tile));
        if (place)
            place->overlays |= overlay;
    }
}

static void add_tiles(struct board *board, const struct viewpoint *viewpoint,
                      const struct battle *shown)
{
    const struct battle_map *map = &shown->map;
    for (; board->terrain_count < map->terrain_count; board->terrain_count++) {
        const struct terrain *terrain = map->terrains[board->terrain_count];
        board->terrains[board->terrain_count] = (struct board_terrain){
            .id = board_text(board, terrain->id),
            .summary = board_text(board, terrain_words(terrain).text),
            .glyph = board_text(board, terrain->glyph),
            .color = board_text(board, terrain->color),
            .is_plain = terrain_is_plain(terrain),
            .blocks_movement = terrain->blocks_movement,
            .blocks_sight = terrain->blocks_sight,
            .is_rough = terrain->rough,
            .is_hazard = terrain_is_hazard(terrain),
        };
    }
    for (struct position at = {0, 0}; at.y < map->height; at.y++)
        for (at.x = 0; at.x < map->width; at.x++)
            board_tile(board, at)->terrain = &board->terrains[map->cells[at.y][at.x]];
    add_overlay(board, OVERLAY_GOAL, shown->setup->objective.tiles);
    add_overlay(board, OVERLAY_ARRIVAL, battle_arrival_tiles(shown));
    for (int player = 0; player < BATTLE_MAX_PLAYERS; player++)
        if (board->now_ms < viewpoint->pings[player].until_ms)
            add_overlay(board, OVERLAY_PING, tile_set_of(viewpoint->pings[player].tile));
}

static void add_nature(struct board *board, const struct viewpoint *viewpoint,
                       const struct battle *shown, int index)
{
    const struct battle_unit *from = &shown->units[index];
    struct board_unit *unit = &board->units[index];
    unit->name = board_text(board, unit_name(shown, viewpoint->side, index).text);
    unit->short_name = board_text(board, unit_short_name(shown, viewpoint->side, index).text);
    unit->given_name = board_text(board, unit_given_name(shown, index).text);
    unit->tag = board_text(board, unit_tag(shown, viewpoint->side, index).text);
    unit->id = board_text(board, from->sheet->id);
    unit->job = board_text(board, from->sheet->job);
    unit->role = board_text(board, from->sheet->role);
    unit->is_boss = from->sheet->traits.boss;
    unit->is_ward = from->part == PART_WARD;
    unit->is_leader = from->part == PART_LEADER;
    unit->is_scenery = unit_is_scenery(from);
    unit->phase = from->phase;
    unit->is_weakness_known = knowledge_knows_weakness(&viewpoint->knowledge, shown, index);
    if (unit->is_weakness_known && unit_element(from)) {
        const struct element *weakness = inspect_weakness(shown, index);
        unit->element = board_text(board, unit_element(from)->id);
        unit->weakness = board_text(board, weakness ? weakness->id : NULL);
    }
}

static void add_owner(struct board *board, const struct viewpoint *viewpoint,
                      const struct battle *shown, int index)
{
    const struct battle_unit *from = &shown->units[index];
    struct board_unit *unit = &board->units[index];
    bool is_ally = from->side == viewpoint->side;
    bool is_watcher = viewpoint->player == BATTLE_AI;
    unit->side = is_ally ? SIDE_ALLIES : SIDE_FOES;
    unit->is_owned_by_viewer = is_watcher ? is_ally : from->owner == viewpoint->player;
    unit->is_commanded_by_viewer = !is_watcher && from->commander == viewpoint->player;
    if (from->owner != BATTLE_AI) {
        unit->owner = board_text(board, player_words(shown, from->owner));
        for (int player = 0; player < from->owner; player++)
            unit->seat += shown->setup->players[player].side == from->side;
    }
    if (unit->is_ward)
        unit->commander = "ward";
    else if (is_ally && from->commander == BATTLE_AI)
        unit->commander = "AI";
    else if (is_ally && side_player_count(shown, from->side) > 1)
        unit->commander = board_text(board, player_words(shown, from->commander));
}

static void add_state(struct board *board, const struct battle *shown, int index)
{
    const struct battle_unit *from = &shown->units[index];
    struct board_unit *unit = &board->units[index];
    bool stands = unit_is_standing(from);
    bool is_ally = unit->side == SIDE_ALLIES;
    unit->at = position_of(from->at);
    unit->condition = stands                         ? CONDITION_STANDING
                      : from->condition == UNIT_FLED ? CONDITION_FLED
                                                     : CONDITION_FALLEN;
    unit->is_present = stands || (is_ally && from->condition == UNIT_FALLEN);
    unit->is_listed = !unit->is_scenery && from->condition != UNIT_COMING &&
                      (stands || (is_ally && index < shown->setup->unit_count));
    unit->poise = from->sheet->traits.poise > 0 ? unit_poise_left(from) : 0;
    unit->hp = from->hp;
    unit->max_hp = from->stats.hp;
    unit->mp = from->mp;
    unit->max_mp = from->stats.mp;
    unit->is_defending = from->defending;
    unit->is_linked = from->linked;
    unit->is_open = from->turn.open;
    for (; unit->status_count < from->status_count; unit->status_count++) {
        const struct status *status = from->statuses[unit->status_count];
        unit->statuses[unit->status_count] =
            (struct board_status){board_text(board, status->id),
                                  board_text(board, status->label ? status->label : status->name)};
    }
}

static void add_units(struct board *board, const struct viewpoint *viewpoint,
                      const struct battle *shown, uint8_t actor)
{
    board->side_titles[SIDE_ALLIES] =
        board_text(board, viewpoint_side_title(viewpoint, viewpoint->side).text);
    board->side_titles[SIDE_FOES] =
        board_text(board, viewpoint_side_title(viewpoint, 1 - viewpoint->side).text);
    board->unit_count = shown->unit_count;
    for (int unit = 0; unit < shown->unit_count; unit++) {
        add_nature(board, viewpoint, shown, unit);
        add_owner(board, viewpoint, shown, unit);
        add_state(board, shown, unit);
        board->units[unit].is_acting = unit == actor && !board->is_past;

        struct line line = {0};
        inspect_summary(viewpoint, unit, actor, &line);
        char *summary = line_words(&line);
        board->units[unit].summary = board_text(board, summary);
        free(summary);
        line_clear(&line);
    }
}

/* Replaces all that the board says of marked attacks. */
static void set_intents(struct board *board, int side, const struct battle *battle)
{
    for (int index = 0; index < board->width * board->height; index++)
        board->tiles[index].overlays &=
            ~(unsigned)(OVERLAY_FOE_MARK | OVERLAY_DUE | OVERLAY_ALLY_MARK);
    add_overlay(board, OVERLAY_FOE_MARK, battle_marked_tiles(battle, 1 - side));
    add_overlay(board, OVERLAY_DUE, intents_due(battle, 1 - side));
    add_overlay(board, OVERLAY_ALLY_MARK, battle_marked_tiles(battle, side));
    struct intents intents;
    intents_read(battle, &intents);
    for (int index = 0; index < board->unit_count; index++) {
        const struct unit_mark *mark = &battle->units[index].mark;
        board->units[index].is_preparing = mark->ability != NULL;
        board->units[index].aim = position_of(mark->target);
        board->units[index].incoming = intents.damage[index];
    }
}

static void add_turns(struct board *board, const struct battle *shown)
{
    uint8_t open[BATTLE_MAX_UNITS];
    uint8_t units[BATTLE_MAX_UNITS];
    int open_count = battle_open_units(shown, open);
    int count = battle_is_over(shown) ? 0 : battle_queue_preview(shown, units, BATTLE_MAX_UNITS);
    bool is_real_time = shown->setup->pace == PACE_ACTIVE;
    for (int index = 0; index < count; index++) {
        /* In real time each unit is listed once, with its gauge. */
        if (!is_real_time || !memchr(units, units[index], (size_t)index)) {
            bool is_now = index < open_count;
            int percent = shown->units[units[index]].gauge * 100 / GAUGE_FULL;
            percent = percent < 100 ? percent : 100;
            board->turns[board->turn_count++] =
                (struct board_turn){units[index], is_now, is_real_time && !is_now ? percent : -1};
        }
    }
}

static void add_cues(struct board *board, const struct timeline *timeline)
{
    size_t playing = 0;
    for (size_t index = 0; index < timeline->count; index++)
        playing += board_cue_progress(&timeline->moments[index].cue, board->now_ms, 1) == 0;
    board->cues = region_allocate(&board->memory, playing * sizeof *board->cues);
    for (size_t index = 0; index < timeline->count; index++)
        if (board_cue_progress(&timeline->moments[index].cue, board->now_ms, 1) == 0)
            board->cues[board->cue_count++] = timeline->moments[index].cue;
}

static void add_log(struct board *board, const struct battle_log *log, size_t end, size_t most)
{
    size_t count = end > log->first ? end - log->first : 0;
    board->log_count = count < most ? count : most;
    board->log = region_allocate(&board->memory, board->log_count * sizeof *board->log);
    for (size_t index = 0; index < board->log_count; index++) {
        size_t number = end - board->log_count + index;
        const struct sentence *sentence = battle_log_sentence(log, number);
        board->log[index] = (struct board_sentence){
            .number = number,
            .text = board_text(board, sentence->text),
            .working = board_text(board, sentence->working),
            .style = sentence->style,
            .opens_paragraph = index == 0 || sentence->kind != SENTENCE_JOINS,
            .is_minor = sentence->kind == SENTENCE_MINOR,
        };
    }
}

struct board *battle_board_build(const struct viewpoint *viewpoint, struct board_request request,
                                 struct view *view)
{
    const struct moment *moment = timeline_current(&viewpoint->timeline, request.now_ms);
    const struct battle *shown = moment ? &moment->battle : viewpoint->battle;
    const struct battle_log *log = &viewpoint->narration.log;
    struct board *board = view_board(view, request.kind, shown->map.width, shown->map.height);
    board->now_ms = request.now_ms;
    board->is_past = moment != NULL;
    const struct battle_setup *setup = shown->setup;
    board->region_id = board_text(board, setup->area ? setup->area : setup->stage);
    add_tiles(board, viewpoint, shown);
    add_units(board, viewpoint, shown, request.actor);
    set_intents(board, viewpoint->side, shown);
    add_turns(board, shown);
    add_cues(board, &viewpoint->timeline);
    add_log(board, log, moment ? moment->log_end : log->end, request.log_sentences);
    struct label goal = goal_summary(shown, viewpoint->side);
    if (goal.text[0] && !battle_is_over(shown))
        board->goal = board_text(board, goal.text);
    if (battle_is_over(shown)) {
        board->verdict = board_text(board, viewpoint_verdict(viewpoint).text);
        board->is_lost = viewpoint->player != BATTLE_AI && shown->winner != viewpoint->side;
    }
    return board;
}

struct board *battle_board_add(const struct viewpoint *viewpoint, struct app *app,
                               enum board_kind kind, uint8_t actor, struct view *view)
{
    uint64_t now_ms = app_now_ms(app);
    /* Plain mode reads out every sentence, however many have come at once. */
    size_t sentences = app_is_plain(app) ? BATTLE_LOG_SENTENCES : LOG_SENTENCES_SHOWN;
    struct board *board =
        battle_board_build(viewpoint, (struct board_request){kind, now_ms, actor, sentences}, view);
    board->is_calm = preferences_enabled(app_preferences(app), PREFERENCE_REDUCED_MOTION);

    uint64_t change_ms = timeline_next_change_ms(&viewpoint->timeline, now_ms);
    if (change_ms > 0)
        app_redraw_in(app, change_ms);
    for (int player = 0; player < BATTLE_MAX_PLAYERS; player++)
        if (now_ms < viewpoint->pings[player].until_ms)
            app_redraw_in(app, viewpoint->pings[player].until_ms - now_ms);
    return board;
}

void battle_board_overlay(struct view *view, enum overlay overlay, struct tile_set tiles)
{
    if (view->board && !view->board->is_past)
        add_overlay(view->board, overlay, tiles);
}

void battle_board_foresee(struct view *view, int side, const struct battle *after)
{
    if (view->board && !view->board->is_past)
        set_intents(view->board, side, after);
}

void battle_board_forecast(struct view *view, const struct battle *battle,
                           const struct forecast *forecast)
{
    battle_board_overlay(view, OVERLAY_REACTS, forecast->reacting);
    for (int index = 0; view->board && !view->board->is_past && index < forecast->unit_count;
         index++) {
        const struct unit_forecast *outcome = &forecast->units[index];
        struct board_unit *unit = &view->board->units[outcome->unit];
        int hp = unit->hp - outcome->other_damage +
                 (outcome->heal_min + outcome->heal_max - outcome->min - outcome->max) / 2;
        hp = hp < 0 ? 0 : hp > unit->max_hp ? unit->max_hp : hp;
        unit->forecast = (struct board_forecast){
            .hit_percent = outcome->hit,
            .hp_change = hp - unit->hp,
            .ends_at = position_of(outcome->ends_at),
            .is_shoved = unit->condition == CONDITION_STANDING && !unit->is_acting &&
                         !position_equal(position_of(outcome->ends_at), unit->at),
            .may_fall = unit->hp > 0 && outcome->max + outcome->other_damage >= unit->hp,
        };
        const struct ability *last_act = battle->units[outcome->unit].sheet->last_act;
        if (last_act && unit->forecast.may_fall)
            add_overlay(view->board, OVERLAY_AREA,
                        battle_area(battle, outcome->ends_at, last_act, outcome->ends_at));
    }
}

void battle_board_look(const struct viewpoint *viewpoint, struct tile tile, struct view *view)
{
    inspect_tile(viewpoint, tile, view);
    uint8_t unit = battle_unit_at(viewpoint->battle, tile);
    if (unit != BATTLE_NO_UNIT && viewpoint->battle->units[unit].side != viewpoint->side)
        battle_board_overlay(view, OVERLAY_DANGER, battle_threat(viewpoint->battle, unit));
}
