/* Plays a plan on a copy, and names the best that it does. */
#include "common/ai/reasons.h"

#include "common/ai/policies.h"
#include "common/rules/battle/battle.h"
#include "common/rules/battle/targeting.h"

/* The most telling first. */
/* clang-format off */
#define REASONS(X) \
    X(WINS, "wins", "It wins the battle.") \
    X(PLUNGES, "plunges", "It sends a foe over the edge.") \
    X(STAGGERS, "staggers", "It staggers a foe, which breaks its attack.") \
    X(OWN_GOAL, "own_goal", "A marked attack will then hit the foes' own side.") \
    X(SAVES, "saves", "It takes a marked attack off one of yours.") \
    X(BLAST, "blast", "It sets off a blast.") \
    X(REACTS, "reacts", "The ground reacts to it.") \
    X(FELLS, "fells", "It fells a foe.") \
    X(BATON, "baton", "That ally can do more with the action, and hits harder with the baton.") \
    X(WEAKNESS, "weakness", "It strikes a weakness, for One More.") \
    X(JOLTS, "jolts", "It brings a foe nearer to staggering.") \
    X(FLANKS, "flanks", "An ally is behind the foe, so it hits harder.") \
    X(HEALS, "heals", "That one needs the HP.") \
    X(HURTS, "hurts", "It is the most harm that is safe to do.") \
    X(DODGES, "dodges", "It steps out of a marked attack.") \
    X(GOAL, "goal", "It stands where the objective needs it.") \
    X(PREPARES, "prepares", "It leaves the party best placed for the next round.")

enum reason_kind {
#define X(name, word, sentence) REASON_##name,
    REASONS(X)
#undef X
};

static const struct reason reasons[] = {
#define X(name, word, sentence) {word, sentence},
    REASONS(X)
#undef X
};
/* clang-format on */

struct hearing {
    int side;
    enum reason_kind best;
    bool has_blast, blast_hurts_foe, blast_hurts_ally;
};

static void note(struct hearing *hearing, bool holds, enum reason_kind kind)
{
    if (holds && kind < hearing->best)
        hearing->best = kind;
}

static void hear(void *context, const struct battle *battle, const struct battle_event *event)
{
    struct hearing *hearing = context;
    const struct battle_unit *unit = &battle->units[event->unit];
    bool is_foe = unit->side != hearing->side && !unit->sheet->traits.thing;
    enum event_type type = event->type;
    note(hearing, type == EVENT_ENDED && event->winner == hearing->side, REASON_WINS);
    note(hearing, type == EVENT_PLUNGED && is_foe, REASON_PLUNGES);
    note(hearing, type == EVENT_STAGGERED && is_foe, REASON_STAGGERS);
    note(hearing, type == EVENT_TRIGGERED && event->cause == CAUSE_TRAIT, REASON_BLAST);
    note(hearing, type == EVENT_REACTED, REASON_REACTS);
    note(hearing, type == EVENT_FELL && is_foe, REASON_FELLS);
    note(hearing, type == EVENT_BATON_TAKEN, REASON_BATON);
    note(hearing, type == EVENT_ONE_MORE, REASON_WEAKNESS);
    note(hearing, type == EVENT_JOLTED && is_foe, REASON_JOLTS);
    note(hearing, type == EVENT_DAMAGED && event->working.flanked, REASON_FLANKS);
    note(hearing, type == EVENT_HEALED && !is_foe, REASON_HEALS);
    note(hearing, type == EVENT_DAMAGED && is_foe, REASON_HURTS);
    hearing->has_blast |= type == EVENT_TRIGGERED && unit_is_scenery(unit);
    if (hearing->has_blast && type == EVENT_DAMAGED && !unit_is_scenery(unit)) {
        hearing->blast_hurts_foe |= is_foe;
        hearing->blast_hurts_ally |= !is_foe;
    }
}

/* Plays the plan's action, and nothing after it. False if it is refused. */
static bool listen_to(const struct battle *battle, const struct turn_plan *plan,
                      struct battle *future, struct hearing *hearing)
{
    int unit = plan->action.unit;
    *hearing = (struct hearing){.side = battle->units[unit].side, .best = REASON_PREPARES};
    *future = *battle;
    suppose_standing(future, unit, plan->from);
    future->units[unit].turn.actions_left++; /* so that the turn stays open */
    bool plays = plan->action.type == COMMAND_ACT && plan->action.action != ACTION_DEFEND;
    return !plays || battle_play(future, &plan->action, dice_typical(),
                                 &(struct event_sink){hear, hearing}) == BATTLE_ACCEPTED;
}

bool plan_misuses_blast(const struct battle *battle, const struct turn_plan *plan)
{
    struct battle future;
    struct hearing hearing;
    return listen_to(battle, plan, &future, &hearing) && hearing.has_blast &&
           hearing.best != REASON_WINS && (!hearing.blast_hurts_foe || hearing.blast_hurts_ally);
}

/* How many of a side's units, other than `except`, the marks of the foes of `side` would hit. */
static int count_victims(const struct battle *battle, int side, int of_side, int except)
{
    int count = 0;
    for (int maker = 0; maker < battle->unit_count; maker++) {
        uint32_t victims =
            battle->units[maker].side != side ? battle_mark_victims(battle, maker) : 0;
        for (int id = 0; id < battle->unit_count; id++)
            count += (victims & unit_bit(id)) && id != except && battle->units[id].side == of_side;
    }
    return count;
}

struct reason reason_for(const struct battle *battle, const struct turn_plan *plan)
{
    int unit = plan->action.unit;
    const struct battle_unit *self = &battle->units[unit];
    struct battle future;
    struct hearing hearing;
    if (!listen_to(battle, plan, &future, &hearing))
        return reasons[REASON_PREPARES];
    int side = self->side;
    struct tile_set marked = battle_marked_tiles(battle, 1 - side);
    note(&hearing,
         count_victims(&future, side, 1 - side, unit) > count_victims(battle, side, 1 - side, unit),
         REASON_OWN_GOAL);
    note(&hearing,
         count_victims(&future, side, side, unit) < count_victims(battle, side, side, unit),
         REASON_SAVES);
    note(&hearing, tile_set_has(marked, self->at) && !tile_set_has(marked, plan->from),
         REASON_DODGES);
    note(&hearing, tile_set_has(goal_of(battle, unit), plan->from), REASON_GOAL);
    return reasons[hearing.best];
}
