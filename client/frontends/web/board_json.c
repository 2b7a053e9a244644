/* A board as the page's `Board`. */
#include "client/core/staging.h"
#include "client/frontends/web/view_json.h"

static void add_position(struct json *parent, const char *key, struct position at)
{
    struct json *json = json_add_object(parent, key);
    json_add_integer(json, "x", at.x);
    json_add_integer(json, "y", at.y);
}

static void add_tiles(struct json *json, const struct board *board)
{
    struct json *terrains = json_add_array(json, "terrains");
    struct json *overlays = json_add_array(json, "overlays");
    FOR_EACH (board_tile, tile, board->tiles, board->width * board->height) {
        json_add_string(terrains, NULL, tile->terrain ? tile->terrain->id : "");
        json_add_integer(overlays, NULL, tile->overlays);
    }
}

static void add_standing(struct json *json, const struct art *art, const struct board_unit *unit)
{
    json_add_integer(json, "hp", unit->hp);
    json_add_integer(json, "maxHp", unit->max_hp);
    json_add_integer(json, "mp", unit->mp);
    json_add_integer(json, "maxMp", unit->max_mp);
    struct json *badges = json_add_array(json, "badges");
    FOR_EACH (board_status, status, unit->statuses, unit->status_count)
        json_add_string(badges, NULL, look_of(art, "status", status->id, "any").text);
    if (unit->is_defending)
        json_add_string(badges, NULL, "icon:defend");
    if (unit->is_linked)
        json_add_string(badges, NULL, "icon:tech");
    if (unit->weakness)
        json_add_string(json, "weakness", look_of(art, "icon", unit->weakness, "magic").text);
    add_flag(json, "isStanding", unit->condition == CONDITION_STANDING);
    add_flag(json, "isListed", unit->is_listed);
    add_flag(json, "isScenery", unit->is_scenery);
    add_flag(json, "isBoss", unit->is_boss);
    add_flag(json, "isWard", unit->is_ward);
    add_flag(json, "isLeader", unit->is_leader);
    json_add_integer(json, "incoming", unit->incoming);
    json_add_integer(json, "poise", unit->poise);
    if (unit->is_preparing)
        add_position(json, "aim", unit->aim);
    if (unit->forecast.is_shoved)
        add_position(json, "shovedTo", unit->forecast.ends_at);
    add_flag(json, "isOpen", unit->is_open);
    add_flag(json, "isActing", unit->is_acting);
    json_add_integer(json, "hitPercent", unit->forecast.hit_percent);
    json_add_integer(json, "hpChange", unit->forecast.hp_change);
    add_flag(json, "mayFall", unit->forecast.may_fall);
}

static void add_unit(struct json *json, const struct art *art, const struct board_unit *unit)
{
    struct colour colour = staging_colour(art, unit);
    json_add_string(json, "name", unit->name);
    json_add_string(json, "givenName", unit->given_name);
    json_add_string(json, "summary", unit->summary);
    json_add_string(json, "look", staging_look(art, unit).text);
    json_add_string(json, "colour",
                    label_format("#%02x%02x%02x", colour.red, colour.green, colour.blue).text);
    json_add_number(json, "size", unit->is_boss ? BOSS_PERCENT / 100.0 : 1);
    json_add_integer(json, "side", unit->side);
    add_text(json, "owner", unit->owner);
    add_position(json, "at", unit->at);
    add_standing(json, art, unit);
}

static void add_cue(struct json *json, const struct board *board, const struct board_cue *cue)
{
    static const char *const kinds[] = {"walk",  "slide",   "windUp", "tech", "strike",
                                        "phase", "hit",     "miss",   "heal", "fall",
                                        "rise",  "oneMore", "note"};
    static const char *const shapes[] = {"bolt",  "beam",  "burst", "rain",
                                         "swirl", "flash", "shake"};
    json_add_string(json, "kind", kinds[cue->kind]);
    json_add_string(json, "shape", shapes[cue->shape]);
    json_add_string(json, "style", style_word(cue->style));
    json_add_string(json, "text", cue->text.text);
    json_add_integer(json, "startMs", (int64_t)cue->start_ms);
    json_add_integer(json, "lengthMs", (int64_t)cue->length_ms);
    add_position(json, "from", cue->from);
    add_position(json, "to", cue->to);
    struct json *area = json_add_array(json, "area");
    for (struct position at = {0, 0}; at.y < board->height; at.y++)
        for (at.x = 0; at.x < board->width; at.x++)
            if (cue->area[at.y][at.x])
                add_position(area, NULL, at);
    add_flag(json, "rises", board_cue_rises(cue));
    add_flag(json, "isWeakness", cue->is_weakness);
    add_flag(json, "isCritical", cue->is_critical);
}

static void add_log(struct json *log, const struct board *board)
{
    for (size_t index = 0; index < board->log_count;) {
        struct line line = {0};
        struct json *paragraph = json_add_object(log, NULL);
        json_add_integer(paragraph, "number", (int64_t)board->log[index].number);
        index = board_write_paragraph(board, index, &line);
        json_add(paragraph, "line", line_to_json(&line));
        line_clear(&line);
    }
}

static void add_lists(struct json *json, const struct art *art, const struct board *board)
{
    struct json *units = json_add_array(json, "units"), *turns = json_add_array(json, "turns");
    struct json *things = json_add_array(json, "things"), *cues = json_add_array(json, "cues");
    struct json *sides = json_add_array(json, "sides");
    for (int side = 0; side < BATTLE_SIDES; side++)
        json_add_string(sides, NULL, board->side_titles[side] ? board->side_titles[side] : "");
    FOR_EACH (board_unit, unit, board->units, board->unit_count)
        add_unit(json_add_object(units, NULL), art, unit);
    FOR_EACH (board_turn, turn, board->turns, board->turn_count) {
        struct json *each = json_add_object(turns, NULL);
        json_add_integer(each, "unit", turn->unit);
        json_add_integer(each, "gaugePercent", turn->gauge_percent);
        add_flag(each, "isNow", turn->is_now);
    }
    FOR_EACH (board_thing, thing, board->things, board->thing_count) {
        struct json *each = json_add_object(things, NULL);
        json_add_string(each, "look", look_of(art, "thing", thing->kind, NULL).text);
        add_position(each, "at", thing->at);
        json_add_string(each, "word", thing->word ? thing->word : "");
    }
    FOR_EACH (board_cue, cue, board->cues, board->cue_count)
        add_cue(json_add_object(cues, NULL), board, cue);
    add_log(json_add_array(json, "log"), board);
}

struct json *board_to_json(const struct art *art, const struct board *board)
{
    static const char *const kinds[] = {"battle", "replay", "dungeon"};
    struct json *json = json_new_object();
    json_add_string(json, "kind", kinds[board->kind]);
    json_add_string(json, "region", board->region_id ? board->region_id : "");
    json_add_integer(json, "width", board->width);
    json_add_integer(json, "height", board->height);
    json_add_integer(json, "played", board->played);
    json_add_integer(json, "commandCount", board->command_count);
    json_add_integer(json, "lightRadius", board->light_radius);
    add_tiles(json, board);
    add_lists(json, art, board);
    if (board->has_cursor && !board->is_past)
        add_position(json, "cursor", board->cursor);
    if (board->speech.text) {
        struct json *speech = json_add_object(json, "speech");
        json_add_string(speech, "speaker", board->speech.speaker);
        json_add_string(speech, "look", board->speech.look);
        json_add_string(speech, "text", board->speech.text);
    }
    add_text(json, "goal", board->goal);
    add_text(json, "hint", board->hint);
    add_text(json, "awaited", board->awaited);
    add_text(json, "verdict", board->verdict);
    add_text(json, "confirmVerb", board->picks_tile ? board->confirm_verb : NULL);
    add_flag(json, "isLost", board->is_lost);
    add_flag(json, "isPast", board->is_past);
    return json;
}
