/* Choosing the cues and the sound of each event, and timing them. */
#include "client/screens/viewpoint/timeline.h"

#include <string.h>

#include "client/screens/viewpoint/narration.h"
#include "common/base/memory.h"
#include "common/base/spoken.h"
#include "common/rules/battle/targeting.h"

enum {
    STEP_MS = 55,
    WIND_UP_MS = 110,
    TECH_MS = 550,
    RISING_MS = 200,
    PHASE_MS = 1100,
    RISING_HOLDS = 4, /* rising text lasts this many times as long as it holds up the next cue */
    MOMENTS_MAX = 160,
    /* Cues play at double speed when the board is this far behind. In real time it must not fall
     * far behind at all. */
    HURRY_BACKLOG_MS = 3000,
    HURRY_BACKLOG_ACTIVE_MS = 400,
};

/* Timing */

void timeline_clear(struct timeline *timeline)
{
    free(timeline->moments);
    *timeline = (struct timeline){0};
}

uint64_t timeline_backlog_ms(const struct timeline *timeline, uint64_t now_ms)
{
    return timeline->end_ms > now_ms ? timeline->end_ms - now_ms : 0;
}

const struct moment *timeline_current(const struct timeline *timeline, uint64_t now_ms)
{
    for (size_t index = timeline->count; index > 0 && now_ms < timeline->end_ms; index--)
        if (timeline->moments[index - 1].cue.start_ms <= now_ms)
            return &timeline->moments[index - 1];
    return NULL;
}

uint64_t timeline_next_change_ms(const struct timeline *timeline, uint64_t now_ms)
{
    uint64_t soonest_ms = timeline->end_ms > now_ms ? timeline->end_ms : UINT64_MAX;
    for (size_t index = 0; index < timeline->count; index++) {
        const struct board_cue *cue = &timeline->moments[index].cue;
        uint64_t change_ms = cue->start_ms + (cue->start_ms > now_ms ? 0 : cue->length_ms);
        soonest_ms = change_ms > now_ms && change_ms < soonest_ms ? change_ms : soonest_ms;
    }
    return soonest_ms == UINT64_MAX ? 0 : soonest_ms - now_ms;
}

static void drop_finished(struct timeline *timeline, uint64_t now_ms)
{
    struct moment *moments = timeline->moments;
    size_t finished = 0;
    while (finished < timeline->count &&
           moments[finished].cue.start_ms + moments[finished].cue.length_ms <= now_ms)
        finished++;
    if (finished > 0) {
        timeline->count -= finished;
        memmove(moments, moments + finished, timeline->count * sizeof *moments);
    }
}

/* One event being turned into cues. */
struct showing {
    struct timeline *timeline;
    const struct presentation *how;
    const struct battle *battle;
    const struct battle_event *event;
};

/* Queues a cue about the event's unit, which holds up the next for `hold_ms`. The further behind
 * the board is, the faster cues go. */
static void add(const struct showing *showing, struct board_cue cue, uint64_t hold_ms)
{
    struct timeline *timeline = showing->timeline;
    const struct presentation *how = showing->how;
    if (how->speed_percent == 0 || hold_ms == 0)
        return;
    drop_finished(timeline, how->now_ms);
    if (timeline->count == MOMENTS_MAX)
        timeline_clear(timeline);
    uint64_t backlog_ms = timeline_backlog_ms(timeline, how->now_ms);
    uint64_t hurry_ms =
        showing->battle->setup->pace == PACE_ACTIVE ? HURRY_BACKLOG_ACTIVE_MS : HURRY_BACKLOG_MS;
    hold_ms = hold_ms * 100 / (uint64_t)how->speed_percent * hurry_ms / (hurry_ms + backlog_ms) + 1;

    cue.start_ms = how->now_ms + backlog_ms;
    cue.length_ms = board_cue_rises(&cue) ? hold_ms * RISING_HOLDS : hold_ms;
    timeline->end_ms = cue.start_ms + hold_ms;
    timeline->moments =
        memory_resize_array(timeline->moments, timeline->count + 1, sizeof *timeline->moments);
    timeline->moments[timeline->count++] = (struct moment){cue, *showing->battle, how->log_end};
}

/* `id` may be NULL. */
static void sound(const struct showing *showing, const char *id)
{
    const struct presentation *how = showing->how;
    if (id)
        how->play_sound(how->context, id, timeline_backlog_ms(showing->timeline, how->now_ms));
}

/* Choosing */

/* A cue about the event's unit, where it stands. */
static struct board_cue unit_cue(const struct showing *showing, enum cue_kind kind,
                                 enum style style, struct label text)
{
    int unit = showing->event->unit;
    struct position at = position_of(showing->battle->units[unit].at);
    return (struct board_cue){
        .kind = kind, .unit = unit, .from = at, .to = at, .text = text, .style = style};
}

static void rise(const struct showing *showing, const char *sound_id, struct board_cue cue)
{
    sound(showing, sound_id);
    add(showing, cue, RISING_MS);
}

/* An event from a faulty server may name any tile. */
static struct tile on_map_or(const struct showing *showing, struct tile tile, struct tile fallback)
{
    return map_contains(&showing->battle->map, tile) ? tile : fallback;
}

static void show_move(const struct showing *showing)
{
    const struct battle_event *event = showing->event;
    bool is_forced = event->motion == MOTION_PUSH || event->motion == MOTION_PULL;
    struct board_cue cue =
        unit_cue(showing, is_forced ? CUE_SLIDE : CUE_WALK, STYLE_NORMAL, (struct label){{0}});
    cue.from = position_of(on_map_or(showing, event->from, tile_of(cue.to)));
    for (; cue.path_length < event->path.length; cue.path_length++) {
        cue.path[cue.path_length] =
            position_of(on_map_or(showing, event->path.tiles[cue.path_length], tile_of(cue.to)));
    }
    add(showing, cue, (uint64_t)cue.path_length * STEP_MS);
}

/* Shows the ability that is being performed. False if there is no visual of that id, which may be
 * NULL. */
static bool show_visual(const struct showing *showing, const char *id, struct tile from)
{
    const struct presentation *how = showing->how;
    const struct ability *ability = how->performing;
    struct visual visual;
    if (!id || !ability || !how->find_visual(how->context, id, &visual))
        return false;
    from = on_map_or(showing, from, tile_at(0, 0));
    struct tile to = on_map_or(showing, showing->event->to, from);
    uint8_t user = battle_unit_at(showing->battle, from);
    struct board_cue cue = {.kind = CUE_STRIKE,
                            .unit = user == BATTLE_NO_UNIT ? -1 : user,
                            .from = position_of(from),
                            .to = position_of(to),
                            .text = label_format("%s", spoken_name(ability->name).text)};
    struct tile_set area = battle_area(showing->battle, from, ability, to);
    for (struct tile tile; tile_set_pop(&area, &tile);)
        cue.area[tile.y][tile.x] = true;
    if (visual.sound[0] && !ability_find_effect(ability, EFFECT_SOUND))
        sound(showing, visual.sound);
    for (int index = 0; index < visual.part_count; index++) {
        const struct visual_part *part = &visual.parts[index];
        if (!how->is_calm || (part->shape != SHAPE_FLASH && part->shape != SHAPE_SHAKE)) {
            visual_dress_cue(part, &cue);
            add(showing, cue, (uint64_t)part->ms);
        }
    }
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

static void show_wind_up(const struct showing *showing, const struct ability *ability)
{
    const struct battle_event *event = showing->event;
    struct board_cue cue = unit_cue(showing, event->tech ? CUE_TECH : CUE_WIND_UP, STYLE_GOLD,
                                    label_format("%s", spoken_name(ability->name).text));
    cue.to = position_of(on_map_or(showing, event->to, tile_of(cue.from)));
    for (int index = 0; index < event->unit_count; index++)
        if (event->units[index] < showing->battle->unit_count)
            cue.partners |= UINT32_C(1) << event->units[index];
    add(showing, cue, event->tech ? TECH_MS : WIND_UP_MS);
}

static void show_action(const struct showing *showing)
{
    static const char *const words[ACTION_KIND_COUNT] = {[ACTION_DEFEND] = "Defend",
                                                         [ACTION_FLEE] = "Flee",
                                                         [ACTION_LINK] = "Link",
                                                         [ACTION_PASS] = "Pass"};
    const struct battle_event *event = showing->event;
    const struct ability *ability = showing->how->performing;
    if (!ability) {
        struct label word = label_format("%s", words[event->action] ? words[event->action] : "");
        rise(showing, "buff", unit_cue(showing, CUE_NOTE, STYLE_ACCENT, word));
        return;
    }
    show_wind_up(showing, ability);
    /* An ability that names its visuals sends them as events of their own, and a delayed one shows
     * its visual when it lands. */
    if (event_only_marks(event) || ability_find_effect(ability, EFFECT_VISUAL))
        return;
    struct tile from = showing->battle->units[event->unit].at;
    if (!show_visual(showing, ability->id, from) &&
        !show_visual(showing, ability->element ? ability->element->id : NULL, from))
        show_visual(showing, plainest_visual(ability), from);
}

static void show_damage(const struct showing *showing)
{
    const struct battle_event *event = showing->event;
    bool is_critical = event->cause == CAUSE_HIT && event->working.critical;
    bool is_weakness = event->cause == CAUSE_HIT && event->working.element_percent > 100;
    bool is_big = is_critical || is_weakness;
    bool is_ally = showing->battle->units[event->unit].side == showing->how->side;
    enum style style = is_ally ? STYLE_BAD : STYLE_STRONG;
    struct board_cue cue = unit_cue(showing, CUE_HIT, is_big ? STYLE_GOLD : style,
                                    label_format("-%d%s", event->amount, is_big ? "!" : ""));
    cue.is_critical = is_critical;
    cue.is_weakness = is_weakness;
    rise(showing, is_big ? "critical" : "hit", cue);
}

static void show_phase(const struct showing *showing)
{
    int index = showing->event->unit;
    const struct battle_unit *unit = &showing->battle->units[index];
    const char *phase = unit->phase > 0 ? unit->sheet->phases[unit->phase - 1].name : NULL;
    struct label text =
        label_format("%s: %s", unit_name(showing->battle, showing->how->side, index).text,
                     phase ? phase : "a new phase");
    sound(showing, "tech");
    add(showing, unit_cue(showing, CUE_PHASE, STYLE_WARNING, text), PHASE_MS);
}

/* The events that are only a word or a number over their unit. */
static void show_news(const struct showing *showing)
{
    static const struct news {
        const char *text;
        const char *sound;
        enum cue_kind kind;
        enum style style;
    } all_news[EVENT_TYPE_COUNT] = {
        [EVENT_MISSED] = {"Miss", "miss", CUE_MISS, STYLE_NORMAL},
        [EVENT_ONE_MORE] = {"One More!", "one_more", CUE_ONE_MORE, STYLE_GOLD},
        [EVENT_FELL] = {"Down!", "fall", CUE_FALL, STYLE_WARNING},
        [EVENT_REVIVED] = {"Rises", "buff", CUE_RISE, STYLE_GOOD},
        [EVENT_SUMMONED] = {"Appears", NULL, CUE_RISE, STYLE_ACCENT},
        [EVENT_MARKED] = {"Takes aim!", "debuff", CUE_NOTE, STYLE_WARNING},
        [EVENT_JOLTED] = {"Jolt", NULL, CUE_NOTE, STYLE_NORMAL},
        [EVENT_STAGGERED] = {"Staggered!", "critical", CUE_ONE_MORE, STYLE_GOLD},
        [EVENT_PLUNGED] = {"Over the edge!", "miss", CUE_NOTE, STYLE_GOLD},
        [EVENT_BATON_TAKEN] = {"Baton!", "one_more", CUE_ONE_MORE, STYLE_GOLD},
        [EVENT_ARRIVED] = {"Arrives", "debuff", CUE_RISE, STYLE_WARNING},
        [EVENT_BARRED] = {"Blocks!", "buff", CUE_NOTE, STYLE_GOOD},
    };
    const struct battle_event *event = showing->event;
    const struct news *news = &all_news[event->type];
    if (news->text) {
        rise(showing, news->sound,
             unit_cue(showing, news->kind, news->style, label_format("%s", news->text)));
    } else if (event->type == EVENT_HEALED && event->amount > 0) {
        rise(showing, NULL,
             unit_cue(showing, CUE_HEAL, STYLE_GOOD, label_format("+%d", event->amount)));
    } else if (event->type == EVENT_MP_CHANGED) {
        rise(showing, NULL,
             unit_cue(showing, CUE_NOTE, STYLE_MP, label_format("%+d MP", event->amount)));
    } else if ((event->type == EVENT_STATUS_ADDED || event->type == EVENT_TURN_SKIPPED) &&
               event->status) {
        rise(showing, NULL,
             unit_cue(showing, CUE_NOTE, STYLE_WARNING, label_format("%s", event->status->name)));
    }
}

void timeline_add(struct timeline *timeline, const struct battle *battle,
                  const struct battle_event *event, const struct presentation *how)
{
    const struct showing showing = {timeline, how, battle, event};
    switch (event->type) {
    case EVENT_MOVED:
        show_move(&showing);
        break;
    case EVENT_ACTED:
    case EVENT_TRIGGERED:
        show_action(&showing);
        break;
    case EVENT_KNACK:
        rise(&showing, NULL,
             unit_cue(&showing, CUE_NOTE, STYLE_ACCENT,
                      label_format("%s", event->knack->ability.name)));
        break;
    case EVENT_VISUAL:
        if (!show_visual(&showing, event->name, event->from) && how->performing)
            show_visual(&showing, plainest_visual(how->performing), event->from);
        break;
    case EVENT_SOUND:
        sound(&showing, event->name);
        break;
    case EVENT_DAMAGED:
        show_damage(&showing);
        break;
    case EVENT_PHASE_CHANGED:
        show_phase(&showing);
        break;
    default:
        show_news(&showing);
    }
}
