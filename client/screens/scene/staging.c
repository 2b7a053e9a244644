/* Choosing the animation and the sound of each event. */
#include "client/screens/scene/staging.h"

#include <string.h>

#include "common/base/text.h"
#include "common/json/json.h"
#include "common/rules/battle/targeting.h"

enum {
    STEP_MS = 55,
    RISING_MS = 200,
    BANNER_MS = 1100,
    PART_DEFAULT_MS = 200,
    PART_MIN_MS = 30,
    PART_MAX_MS = 1000,
    VISUAL_MAX_PARTS = 6,
};

/* One event being staged. */
struct staging {
    struct cues *cues;
    const struct stagecraft *craft;
    const struct battle_event *event;
    struct cue cue;
};

static void add(struct staging *staging, uint64_t hold_ms)
{
    const struct stagecraft *craft = staging->craft;
    if (craft->speed_percent > 0 && hold_ms > 0) {
        cues_add(staging->cues, &staging->cue, hold_ms * 100 / (uint64_t)craft->speed_percent,
                 craft->now_ms);
    }
}

/* `id` may be NULL. */
static void sound(const struct staging *staging, const char *id)
{
    const struct stagecraft *craft = staging->craft;
    if (id)
        craft->play_sound(craft->context, id, cues_backlog_ms(staging->cues, craft->now_ms));
}

static void rise(struct staging *staging, const char *sound_id, enum style style, struct label text)
{
    struct cue *cue = &staging->cue;
    cue->kind = CUE_RISING;
    cue->to = cue->battle.units[cue->unit].at;
    cue->style = style;
    cue->text = text;
    sound(staging, sound_id);
    add(staging, RISING_MS);
}

static enum style read_colour(const char *word)
{
    static const struct {
        const char *word;
        enum style style;
    } colours[] = {
        {"red", STYLE_BAD},     {"orange", STYLE_FIRE}, {"yellow", STYLE_GOLD},
        {"brown", STYLE_EARTH}, {"green", STYLE_GOOD},  {"mint", STYLE_WIND},
        {"cyan", STYLE_ICE},    {"blue", STYLE_MP},     {"violet", STYLE_JP},
        {"pink", STYLE_ACCENT},
    };
    for (size_t index = 0; index < COUNT_OF(colours); index++)
        if (strcmp(word, colours[index].word) == 0)
            return colours[index].style;
    return STYLE_STRONG;
}

static void read_glyphs(const char *text, struct cue *cue)
{
    cue->glyph_count = 0;
    for (int32_t glyph = text_next(&text); glyph != 0 && cue->glyph_count < CUE_MAX_GLYPHS;
         glyph = text_next(&text))
        if (text_character_is_safe(glyph) && text_character_width(glyph) == 1)
            cue->glyphs[cue->glyph_count++] = glyph;
    if (cue->glyph_count == 0)
        cue->glyphs[cue->glyph_count++] = '*';
}

/* A shape from a later release is left out. */
static void add_part(struct staging *staging, const struct json *part)
{
    static const char *const shapes[] = {
        [CUE_BOLT] = "bolt",   [CUE_BEAM] = "beam",   [CUE_BURST] = "burst", [CUE_RAIN] = "rain",
        [CUE_SWIRL] = "swirl", [CUE_FLASH] = "flash", [CUE_SHAKE] = "shake",
    };
    struct cue *cue = &staging->cue;
    for (enum cue_kind kind = CUE_BOLT; kind <= CUE_SHAKE; kind++) {
        bool jars = kind == CUE_FLASH || kind == CUE_SHAKE;
        if (strcmp(json_get_string(part, "shape", ""), shapes[kind]) == 0 &&
            !(jars && staging->craft->is_calm)) {
            int ms = json_get_int(part, "ms", PART_DEFAULT_MS);
            cue->kind = kind;
            cue->style = read_colour(json_get_string(part, "color", ""));
            read_glyphs(json_get_string(part, "glyphs", ""), cue);
            add(staging, (uint64_t)(ms < PART_MIN_MS   ? PART_MIN_MS
                                    : ms > PART_MAX_MS ? PART_MAX_MS
                                                       : ms));
        }
    }
}

/* False if there is no visual of that id, which may be NULL. */
static bool show_visual(struct staging *staging, const char *id, struct tile from)
{
    const struct stagecraft *craft = staging->craft;
    const struct ability *ability = craft->performing;
    struct json *visual = id && ability ? craft->find_visual(craft->context, id) : NULL;
    if (!visual)
        return false;
    struct cue *cue = &staging->cue;
    const struct battle_map *map = &cue->battle.map;
    cue->from = map_contains(map, from) ? from : tile_at(0, 0);
    cue->to = map_contains(map, staging->event->to) ? staging->event->to : cue->from;
    cue->area = battle_area(&cue->battle, cue->from, ability, cue->to);
    cue->text = label_format("%s", ability->name);
    if (!ability_find_effect(ability, EFFECT_SOUND))
        sound(staging, json_get_string(visual, "sound", NULL));
    for (size_t index = 0; index < VISUAL_MAX_PARTS; index++)
        add_part(staging, json_at(json_get(visual, "parts"), index));
    json_free(visual);
    return true;
}

static const char *plainest_visual(const struct ability *ability)
{
    if (ability->power > 0)
        return ability->type == ABILITY_PHYSICAL ? "physical" : "magical";
    if (ability->power < 0 || ability_find_effect(ability, EFFECT_HP) ||
        ability_find_effect(ability, EFFECT_REVIVE))
        return "heal";
    return ability->affects == AFFECTS_ALLIES || ability->aim == AIM_ALLY ? "buff" : "debuff";
}

static void stage_action(struct staging *staging)
{
    const struct battle_event *event = staging->event;
    const struct ability *ability = staging->craft->performing;
    if (!ability) {
        static const char *const words[ACTION_KIND_COUNT] = {
            [ACTION_DEFEND] = "Defend", [ACTION_FLEE] = "Flee", [ACTION_LINK] = "Link"};
        rise(staging, "buff", STYLE_ACCENT,
             label_format("%s", words[event->action] ? words[event->action] : ""));
        return;
    }
    /* One that names its visuals shows them as events of their own, and a marked attack when it
     * lands. */
    bool only_marks =
        event->type == EVENT_ACTED && event->action == ACTION_ABILITY && ability->delayed;
    if (only_marks || ability_find_effect(ability, EFFECT_VISUAL))
        return;
    struct tile from = staging->cue.battle.units[event->unit].at;
    if (!show_visual(staging, ability->id, from) &&
        !show_visual(staging, ability->element ? ability->element->id : NULL, from))
        show_visual(staging, plainest_visual(ability), from);
}

static void stage_damage(struct staging *staging)
{
    const struct battle_event *event = staging->event;
    bool is_telling = event->cause == CAUSE_HIT &&
                      (event->working.critical || event->working.element_percent > 100);
    bool is_ally = staging->cue.battle.units[event->unit].side == staging->craft->side;
    enum style style = is_ally ? STYLE_BAD : STYLE_STRONG;
    staging->cue.flinches = !staging->craft->is_calm;
    rise(staging, is_telling ? "critical" : "hit", is_telling ? STYLE_GOLD : style,
         label_format("-%d%s", event->amount, is_telling ? "!" : ""));
}

static void stage_phase(struct staging *staging)
{
    struct cue *cue = &staging->cue;
    const struct battle_unit *unit = &cue->battle.units[cue->unit];
    const char *phase = unit->phase > 0 ? unit->sheet->phases[unit->phase - 1].name : NULL;
    cue->kind = CUE_BANNER;
    cue->style = STYLE_WARNING;
    cue->text =
        label_format("%s: %s", unit_name(&cue->battle, staging->craft->side, cue->unit).text,
                     phase ? phase : "a new phase");
    sound(staging, "tech");
    add(staging, BANNER_MS);
}

/* The events that are a word or a number over their unit. */
static void stage_news(struct staging *staging)
{
    static const struct {
        const char *text;
        const char *sound;
        enum style style;
    } news[EVENT_TYPE_COUNT] = {
        [EVENT_MISSED] = {"Miss", "miss", STYLE_NORMAL},
        [EVENT_ONE_MORE] = {"One More!", "one_more", STYLE_GOLD},
        [EVENT_FELL] = {"Down!", "fall", STYLE_WARNING},
        [EVENT_REVIVED] = {"Rises", "buff", STYLE_GOOD},
        [EVENT_SUMMONED] = {"Appears", NULL, STYLE_ACCENT},
        [EVENT_MARKED] = {"Takes aim!", "debuff", STYLE_WARNING},
    };
    const struct battle_event *event = staging->event;
    if (news[event->type].text) {
        rise(staging, news[event->type].sound, news[event->type].style,
             label_format("%s", news[event->type].text));
    } else if (event->type == EVENT_HEALED) {
        rise(staging, NULL, STYLE_GOOD, label_format("+%d", event->amount));
    } else if (event->type == EVENT_MP_CHANGED) {
        rise(staging, NULL, STYLE_MP, label_format("%+d MP", event->amount));
    } else if ((event->type == EVENT_STATUS_ADDED || event->type == EVENT_TURN_SKIPPED) &&
               event->status) {
        rise(staging, NULL, STYLE_WARNING, label_format("%s", event->status->name));
    }
}

void stage_event(struct cues *cues, const struct battle *battle, const struct battle_event *event,
                 const struct stagecraft *craft)
{
    struct staging staging = {
        cues, craft, event, {.unit = event->unit, .log_end = craft->log_end, .battle = *battle}};
    switch (event->type) {
    case EVENT_MOVED:
        staging.cue.kind = CUE_STEPS;
        staging.cue.path = event->path;
        add(&staging, (uint64_t)event->path.length * STEP_MS);
        break;
    case EVENT_ACTED:
    case EVENT_TRIGGERED:
        stage_action(&staging);
        break;
    case EVENT_VISUAL:
        if (!show_visual(&staging, event->name, event->from) && craft->performing)
            show_visual(&staging, plainest_visual(craft->performing), event->from);
        break;
    case EVENT_SOUND:
        sound(&staging, event->name);
        break;
    case EVENT_DAMAGED:
        stage_damage(&staging);
        break;
    case EVENT_PHASE_CHANGED:
        stage_phase(&staging);
        break;
    default:
        stage_news(&staging);
    }
}
