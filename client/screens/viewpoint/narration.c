/* A sentence for each event. */
#include "client/screens/viewpoint/narration.h"

#include <string.h>

#include "client/screens/viewpoint/goals.h"
#include "client/screens/viewpoint/intents.h"
#include "common/base/buffer.h"
#include "common/base/memory.h"
#include "common/base/spoken.h"

/* The working */

static void add_strength(struct buffer *text, const struct damage_working *working)
{
    buffer_format(text, "%d power × ", abs(working->power));
    if (working->type == ABILITY_PHYSICAL)
        buffer_format(text, "%d PA", working->pa);
    else if (working->type == ABILITY_MAGICAL)
        buffer_format(text, "%d MA", working->ma);
    else
        buffer_format(text, "(%d PA + %d MA) ÷ 2", working->pa, working->ma);
}

static void add_factor(struct buffer *text, int percent, const char *meaning)
{
    if (percent != 100)
        buffer_format(text, " × %g %s", percent / 100.0, meaning);
}

/* Whether the first bracket comes to its least, 1. The rules are asked, with every factor but one
 * taken out; that one is 2, because the bracket may end in a half. */
static bool is_stopped_by_defense(const struct damage_working *working)
{
    struct damage_working doubled = *working;
    doubled.element_percent = 200;
    doubled.variance_percent = doubled.bonus_percent = doubled.hit_percent = 100;
    doubled.critical = doubled.guarded = false;
    return damage_amount(&doubled) <= 2;
}

static struct label bonus_words(const struct damage_working *working)
{
    struct label words = {{0}};
    if (working->flanked)
        label_append(&words, ", ", label_format("flank"));
    if (working->baton)
        label_append(&words, ", ", label_format("baton"));
    if (working->repeated)
        label_append(&words, ", ", label_format("repeat"));
    return words.text[0] ? words : label_format(working->bonus_percent > 100 ? "bonus" : "shield");
}

struct label working_words(const struct damage_working *working)
{
    struct buffer text = {0};
    if (working->power < 0) {
        add_strength(&text, working);
        add_factor(&text, working->variance_percent, "roll");
    } else {
        bool is_floored = is_stopped_by_defense(working);
        buffer_append_text(&text, is_floored ? "max(" : "(");
        add_strength(&text, working);
        buffer_format(&text, " − %d defense ÷ 2%s)", working->defense, is_floored ? ", 1" : "");
        add_factor(&text, working->element_percent,
                   working->element_percent > 100 ? "weak" : "resisted");
        add_factor(&text, working->critical ? CRITICAL_PERCENT : 100, "critical");
        add_factor(&text, working->variance_percent, "roll");
        add_factor(&text, working->guarded ? GUARD_PERCENT : 100, "guard");
        add_factor(&text, working->bonus_percent, bonus_words(working).text);
        add_factor(&text, working->hit_percent, "hit chance");
    }
    struct label label = label_format("%s", buffer_text(&text));
    buffer_free(&text);
    return label;
}

/* Events that concern the whole battle */

static void tell_ending(struct battle_log *log, const struct battle *battle, int side)
{
    static const char *const endings[ENDING_COUNT] = {
        [ENDING_NONE] = "",
        [ENDING_KNOCKOUT] = "",
        [ENDING_FLED] = " by flight",
        [ENDING_SURRENDER] = " by surrender",
        [ENDING_FORFEIT] = " by forfeit",
        [ENDING_ROUND_LIMIT] = " at the round limit",
        [ENDING_OBJECTIVE] = "",
    };
    if (battle->ending == ENDING_OBJECTIVE)
        battle_log_add(log, SENTENCE_OPENS, STYLE_TITLE, "%s", goal_outcome(battle, side).text);
    if (battle->winner == BATTLE_NO_SIDE) {
        battle_log_add(log, SENTENCE_OPENS, STYLE_TITLE, "The battle is drawn%s.",
                       endings[battle->ending]);
    } else {
        battle_log_add(log, SENTENCE_OPENS, STYLE_TITLE, "The battle goes to %s%s.",
                       side_name(battle, battle->winner).text, endings[battle->ending]);
    }
}

/* A fire that runs through ten tiles is one sentence. */
static void tell_ground(struct narration *narration, const struct battle_event *event)
{
    struct battle_log *log = &narration->log;
    struct spread *spread = &narration->spread;
    if (spread->terrain != event->terrain || spread->log_end != log->end) {
        battle_log_add(log, SENTENCE_JOINS, STYLE_DIM, "%s is now %s.", tile_name(event->to).text,
                       event->terrain->name);
        *spread = (struct spread){event->terrain, event->to, 1, log->end};
        return;
    }
    battle_log_reword(log, log->end - 1,
                      memory_format("%s and %d more are now %s.", tile_name(spread->first).text,
                                    spread->tiles++, event->terrain->name));
}

static void tell_round(struct battle_log *log, const struct battle *battle, int side)
{
    battle_log_add(log, SENTENCE_MINOR, STYLE_TITLE, "Round %d.", battle->round);
    for (int unit = 0; unit < battle->unit_count; unit++) {
        if (battle_is_due(battle, unit)) {
            battle_log_add(log, SENTENCE_OPENS, STYLE_WARNING, "%s arrives on %s next round.",
                           unit_name(battle, side, unit).text,
                           tile_name(battle->units[unit].at).text);
        }
    }
}

static void tell_of_battle(struct narration *narration, const struct battle *battle, int side,
                           const struct battle_event *event)
{
    static const char *const presences[PRESENCE_COUNT] = {
        [PRESENCE_PRESENT] = "is back in command",
        [PRESENCE_AUTO] = "turns auto-battle on",
        [PRESENCE_ABSENT] = "is away, and the AI takes over",
        [PRESENCE_SURRENDERED] = "wants to surrender",
    };
    struct battle_log *log = &narration->log;
    if (event->type == EVENT_ROUND_STARTED && !battle_is_placing(battle)) {
        tell_round(log, battle, side);
    } else if (event->type == EVENT_HELD) {
        battle_log_add(log, SENTENCE_OPENS, event->amount == side ? STYLE_GOOD : STYLE_BAD,
                       "The gold tiles are held by %s: %d–%d.",
                       event->amount == side ? "the party" : "the enemy", battle->held[side],
                       battle->held[1 - side]);
    } else if (event->type == EVENT_PRESENCE_CHANGED) {
        battle_log_add(log, SENTENCE_OPENS, STYLE_ACCENT, "%s %s.",
                       player_words(battle, event->player), presences[event->presence]);
    } else if (event->type == EVENT_PAUSED) {
        battle_log_add(log, SENTENCE_OPENS, STYLE_ACCENT, "Paused by %s.",
                       player_words(battle, event->player));
    } else if (event->type == EVENT_RESUMED) {
        battle_log_add(log, SENTENCE_OPENS, STYLE_ACCENT, "The battle goes on.");
    } else if (event->type == EVENT_TERRAIN_CHANGED) {
        tell_ground(narration, event);
    } else if (event->type == EVENT_ENDED) {
        tell_ending(log, battle, side);
    }
}

/* Events that concern one unit */

/* One event being told. */
struct telling {
    struct battle_log *log;
    struct crossing *crossing;
    struct chorus *chorus;
    const struct battle *battle;
    const struct battle_event *event;
    int side;
    const char *name; /* of the event's unit */
    enum style harm;  /* for what is bad for that unit */
};

const struct ability *event_performs(const struct battle_event *event)
{
    if (event->type == EVENT_ACTED && event->item)
        return &event->item->ability;
    if (event->type == EVENT_ACTED && event->tech)
        return &event->tech->ability;
    return event->type == EVENT_KNACK ? &event->knack->ability : event->ability;
}

bool event_only_marks(const struct battle_event *event)
{
    return event->type == EVENT_ACTED && event->action == ACTION_ABILITY && event->ability &&
           event->ability->delayed;
}

static struct label source_name(const struct telling *telling)
{
    return telling->event->source < telling->battle->unit_count
               ? unit_name(telling->battle, telling->side, telling->event->source)
               : label_format("Something");
}

static struct spoken_name ability_name(const struct telling *telling)
{
    const struct ability *ability = event_performs(telling->event);
    return spoken_name(ability ? ability->name : "an ability");
}

static const char *status_name(const struct telling *telling)
{
    return telling->event->status ? telling->event->status->name : "a status";
}

/* Adds a sentence about the event's unit. `format` follows its name, or "It" when the sentence
 * before was about it too. */
PRINTF_LIKE(4, 5)
static struct sentence *say(const struct telling *telling, enum sentence_kind kind,
                            enum style style, const char *format, ...)
{
    struct battle_log *log = telling->log;
    const struct sentence *last =
        log->end > log->first ? battle_log_sentence(log, log->end - 1) : NULL;
    bool goes_on = kind == SENTENCE_JOINS && format[0] == ' ' && last &&
                   last->kind == SENTENCE_JOINS && last->subject == telling->event->unit;
    struct buffer text = {0};
    buffer_append_text(&text, goes_on ? "It" : telling->name);
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&text, format, arguments);
    va_end(arguments);

    struct sentence *sentence = battle_log_add(log, kind, style, "%s", buffer_text(&text));
    sentence->subject = telling->event->unit;
    buffer_free(&text);
    return sentence;
}

static void tell_move(const struct telling *telling)
{
    static const struct {
        enum sentence_kind kind;
        const char *verb;
    } motions[MOTION_KIND_COUNT] = {
        [MOTION_WALK] = {SENTENCE_MINOR, "walks to"},
        [MOTION_UNDO] = {SENTENCE_MINOR, "steps back to"},
        [MOTION_PLACE] = {SENTENCE_MINOR, "starts on"},
        [MOTION_PUSH] = {SENTENCE_JOINS, "is pushed to"},
        [MOTION_PULL] = {SENTENCE_JOINS, "is pulled to"},
        [MOTION_DASH] = {SENTENCE_JOINS, "dashes to"},
        [MOTION_LEAP] = {SENTENCE_JOINS, "leaps to"},
    };
    const struct battle_event *event = telling->event;
    say(telling, motions[event->motion].kind, STYLE_DIM, " %s %s.", motions[event->motion].verb,
        tile_name(event->to).text);
}

static void tell_action(const struct telling *telling)
{
    static const char *const verbs[ACTION_KIND_COUNT] = {
        [ACTION_DEFEND] = "defends",
        [ACTION_FLEE] = "tries to flee",
        [ACTION_LINK] = "links, ready for a tech",
        [ACTION_PASS] = "passes the baton",
    };
    const struct battle_event *event = telling->event;
    enum style style = unit_style(telling->battle, telling->side, event->unit);
    if (event_only_marks(event))
        return; /* its mark is told instead */
    if (verbs[event->action]) {
        say(telling, SENTENCE_OPENS, style, " %s.", verbs[event->action]);
        return;
    }
    struct label partners = {{0}};
    for (int index = 0; index < event->unit_count; index++) {
        if (event->units[index] < telling->battle->unit_count) {
            partners =
                label_format("%s %s %s", partners.text, partners.text[0] ? "and" : "with",
                             unit_name(telling->battle, telling->side, event->units[index]).text);
        }
    }
    say(telling, SENTENCE_OPENS, style, " uses %s%s.", ability_name(telling).text, partners.text);
}

static void tell_trigger(const struct telling *telling)
{
    enum style style = unit_style(telling->battle, telling->side, telling->event->unit);
    say(telling, SENTENCE_OPENS, style, " %s %s!",
        telling->event->cause == CAUSE_COUNTER ? "counters with" : "unleashes",
        ability_name(telling).text);
}

static void tell_knack(const struct telling *telling)
{
    struct label more = {{0}};
    if (telling->event->amount > 0)
        more = label_format(", for %d more move", telling->event->amount);
    say(telling, SENTENCE_JOINS, STYLE_ACCENT, "'s %s answers%s.", ability_name(telling).text,
        more.text);
}

static void add_working(const struct telling *telling, struct sentence *sentence)
{
    const struct damage_working *working = &telling->event->working;
    if (telling->event->cause == CAUSE_HIT) {
        int amount = working->power < 0 ? damage_amount(working) : telling->event->amount;
        sentence->working = memory_format("%s = %d", working_words(working).text, amount);
    }
}

static void tell_hit(const struct telling *telling)
{
    const struct damage_working *working = &telling->event->working;
    const char *matchup = working->element_percent > 100 ? ", weak" : ", resisted";
    add_working(telling,
                say(telling, SENTENCE_JOINS, telling->harm, " takes %d%s%s%s%s.",
                    telling->event->amount, working->critical ? ", critical" : "",
                    working->element_percent != 100 ? matchup : "",
                    working->flanked ? ", flanked" : "", working->guarded ? ", guarded" : ""));
}

static void tell_hazard(const struct telling *telling)
{
    const struct battle_event *event = telling->event;
    struct crossing *crossing = telling->crossing;
    if (crossing->terrain != event->terrain) {
        crossing->terrain = event->terrain;
        crossing->sentence = telling->log->end;
        crossing->damage = event->amount;
        say(telling, crossing->follows_move ? SENTENCE_JOINS : SENTENCE_OPENS, telling->harm,
            " takes %d from %s.", event->amount, event->terrain->name);
        return;
    }
    crossing->damage += event->amount;
    battle_log_reword(telling->log, crossing->sentence,
                      memory_format("%s takes %d from %s.", telling->name, crossing->damage,
                                    event->terrain->name));
}

static void tell_damage(const struct telling *telling)
{
    const struct battle_event *event = telling->event;
    if (event->cause == CAUSE_HIT) {
        tell_hit(telling);
    } else if (event->cause == CAUSE_COLLISION) {
        say(telling, SENTENCE_JOINS, telling->harm, " takes %d from the crash.", event->amount);
    } else if (event->terrain) {
        tell_hazard(telling);
    } else if (event->cause == CAUSE_STATUS) {
        say(telling, SENTENCE_OPENS, telling->harm, " takes %d from %s.", event->amount,
            status_name(telling));
    } else {
        say(telling, SENTENCE_JOINS, telling->harm, " loses %d HP.", event->amount);
    }
}

static void tell_healing(const struct telling *telling)
{
    const struct battle_event *event = telling->event;
    bool by_itself = event->cause == CAUSE_STATUS || event->cause == CAUSE_TRAIT;
    if (event->amount == 0)
        return;
    add_working(telling, say(telling, by_itself ? SENTENCE_OPENS : SENTENCE_JOINS, STYLE_GOOD,
                             " regains %d HP.", event->amount));
}

static void tell_phase(const struct telling *telling)
{
    const struct unit_sheet *sheet = telling->battle->units[telling->event->unit].sheet;
    int index = telling->event->amount - 1;
    if (index >= 0 && index < sheet->phase_count) {
        const struct boss_phase *phase = &sheet->phases[index];
        say(telling, SENTENCE_OPENS, STYLE_WARNING, " changes: %s%s%s%s",
            phase->name ? phase->name : "a new phase", phase->description ? ". " : "!",
            phase->description ? phase->description : "",
            phase->element ? " Its weakness has shifted." : "");
    }
}

/* A shield over five golems is one sentence. */
static void tell_new_status(const struct telling *telling)
{
    const struct battle_event *event = telling->event;
    struct battle_log *log = telling->log;
    struct chorus *chorus = telling->chorus;
    bool harmful = event->status && event->status->harmful;
    const char *verb = harmful ? "get" : "gain";
    enum style style = harmful ? telling->harm : STYLE_GOOD;
    /* What the ground does at the start of a turn is no part of the action before it. */
    bool stands_alone = event->source == BATTLE_NO_UNIT && !telling->crossing->follows_move &&
                        !telling->crossing->terrain;
    bool joins = !stands_alone && event->status && chorus->status == event->status &&
                 chorus->log_end == log->end && log->end > log->first &&
                 chorus->unit != event->unit &&
                 battle_log_sentence(log, log->end - 1)->style == style &&
                 strlen(chorus->names.text) + strlen(telling->name) + sizeof ", " <= LABEL_SIZE;
    if (joins) {
        battle_log_reword(log, log->end - 1,
                          memory_format("%s and %s %s %s.", chorus->names.text, telling->name, verb,
                                        status_name(telling)));
    } else {
        say(telling, stands_alone ? SENTENCE_OPENS : SENTENCE_JOINS, style, " %ss %s.", verb,
            status_name(telling));
        *chorus = (struct chorus){.status = event->status, .log_end = log->end};
    }
    chorus->unit = event->unit;
    label_append(&chorus->names, ", ", label_format("%s", telling->name));
}

static void tell_status(const struct telling *telling)
{
    const struct battle_event *event = telling->event;
    if (event->type == EVENT_STATUS_ADDED) {
        tell_new_status(telling);
    } else if (event->type == EVENT_STATUS_RESISTED) {
        if (!telling->battle->units[event->unit].sheet->traits.thing)
            say(telling, SENTENCE_JOINS, STYLE_NORMAL, " resists %s.", status_name(telling));
    } else {
        say(telling, event->cause == CAUSE_EXPIRED ? SENTENCE_MINOR : SENTENCE_JOINS, STYLE_DIM,
            "'s %s ends.", status_name(telling));
    }
}

/* Events that need only the unit's name. */
static void tell_briefly(const struct telling *telling)
{
    static const struct {
        const char *words;
        enum sentence_kind kind;
        enum style style;
    } brief[EVENT_TYPE_COUNT] = {
        [EVENT_TIMED_OUT] = {"runs out of time.", SENTENCE_OPENS, STYLE_WARNING},
        [EVENT_ONE_MORE] = {"gets One More!", SENTENCE_JOINS, STYLE_GOLD},
        [EVENT_FELL] = {"falls!", SENTENCE_JOINS, STYLE_STRONG},
        [EVENT_FLED] = {"gets away.", SENTENCE_JOINS, STYLE_STRONG},
        [EVENT_JOLTED] = {"is jolted.", SENTENCE_JOINS, STYLE_NORMAL},
        [EVENT_STAGGERED] = {"staggers!", SENTENCE_JOINS, STYLE_GOLD},
        [EVENT_MARK_BROKEN] = {"loses its aim.", SENTENCE_JOINS, STYLE_GOLD},
        [EVENT_PLUNGED] = {"goes over the edge!", SENTENCE_JOINS, STYLE_STRONG},
        [EVENT_BATON_TAKEN] = {"takes it up!", SENTENCE_JOINS, STYLE_GOLD},
    };
    enum event_type type = telling->event->type;
    if (brief[type].words)
        say(telling, brief[type].kind, brief[type].style, " %s", brief[type].words);
}

/* Events that need one more word or number. */
static void tell_outcome(const struct telling *telling)
{
    const struct battle_event *event = telling->event;
    switch (event->type) {
    case EVENT_TURN_SKIPPED:
        say(telling, SENTENCE_OPENS, STYLE_DIM, " loses its turn to %s.", status_name(telling));
        break;
    case EVENT_SWAPPED:
        say(telling, SENTENCE_JOINS, STYLE_NORMAL, " and %s change places.",
            source_name(telling).text);
        break;
    case EVENT_MARKED:
    case EVENT_MARK_MOVED:
        say(telling, event->type == EVENT_MARKED ? SENTENCE_OPENS : SENTENCE_JOINS, STYLE_WARNING,
            " %saims %s.", event->type == EVENT_MARKED ? "" : "now ",
            intent_words(telling->battle, telling->side, event->unit).text);
        break;
    case EVENT_ARRIVED:
        say(telling, SENTENCE_OPENS, STYLE_WARNING, " arrives on %s.", tile_name(event->to).text);
        break;
    case EVENT_BARRED:
        say(telling, SENTENCE_OPENS, STYLE_GOOD, " is in the way, so %s must wait.",
            source_name(telling).text);
        break;
    case EVENT_MISSED:
        say(telling, SENTENCE_JOINS, STYLE_NORMAL, " dodges (hit %d%%).", event->amount);
        break;
    case EVENT_MP_CHANGED:
        say(telling, SENTENCE_JOINS, STYLE_MP, " %s %d MP.",
            event->amount < 0 ? "loses" : "regains", abs(event->amount));
        break;
    case EVENT_REVIVED:
        say(telling, SENTENCE_JOINS, STYLE_GOOD, " rises with %d HP.", event->left);
        break;
    case EVENT_FLEE_FAILED:
        say(telling, SENTENCE_JOINS, STYLE_NORMAL, " cannot get away (%d%%).", event->amount);
        break;
    case EVENT_SUMMONED:
        say(telling, SENTENCE_JOINS, STYLE_WARNING, " appears on %s.", tile_name(event->to).text);
        break;
    case EVENT_HANDED_OVER:
        say(telling, SENTENCE_OPENS, STYLE_ACCENT, " is now commanded by %s.",
            player_words(telling->battle, event->player));
        break;
    default:
        tell_briefly(telling);
    }
}

static void tell_of_unit(const struct telling *telling)
{
    static void (*const tellers[EVENT_TYPE_COUNT])(const struct telling *) = {
        [EVENT_MOVED] = tell_move,
        [EVENT_ACTED] = tell_action,
        [EVENT_TRIGGERED] = tell_trigger,
        [EVENT_KNACK] = tell_knack,
        [EVENT_DAMAGED] = tell_damage,
        [EVENT_HEALED] = tell_healing,
        [EVENT_PHASE_CHANGED] = tell_phase,
        [EVENT_STATUS_ADDED] = tell_status,
        [EVENT_STATUS_RESISTED] = tell_status,
        [EVENT_STATUS_REMOVED] = tell_status,
    };
    void (*teller)(const struct telling *) = tellers[telling->event->type];
    (teller ? teller : tell_outcome)(telling);
}

/* Starts a new crossing unless the event goes on with the last. False if it gives the same unit the
 * same status again. */
static bool follow_crossing(struct crossing *crossing, const struct battle_event *event)
{
    bool gives_status = event->type == EVENT_STATUS_RESISTED ||
                        (event->type == EVENT_STATUS_ADDED && event->source == BATTLE_NO_UNIT);
    bool hurts = event->type == EVENT_DAMAGED && event->terrain;
    if (!gives_status && !hurts) {
        bool moves = event->type == EVENT_MOVED || event->type == EVENT_SWAPPED;
        *crossing = (struct crossing){.follows_move = moves, .unit = event->unit};
    } else if (crossing->unit != event->unit) {
        *crossing = (struct crossing){.follows_move = crossing->follows_move, .unit = event->unit};
    }
    if (gives_status && crossing->status == event->status)
        return false;
    crossing->status = gives_status ? event->status : crossing->status;
    return true;
}

bool narrate_event(struct narration *narration, const struct battle *battle, int side,
                   const struct battle_event *event)
{
    if (!follow_crossing(&narration->crossing, event))
        return false;
    if (event_type_fields(event->type) & EVENT_HAS_UNIT) {
        struct label name = unit_name(battle, side, event->unit);
        enum style harm = battle->units[event->unit].side == side ? STYLE_BAD : STYLE_NORMAL;
        tell_of_unit(&(struct telling){&narration->log, &narration->crossing, &narration->chorus,
                                       battle, event, side, name.text, harm});
    } else {
        tell_of_battle(narration, battle, side, event);
    }
    return true;
}
