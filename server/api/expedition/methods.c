/* The methods of one player alone: the shell dungeon, the journal and the board. */
#include "server/api/expedition/methods.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/codec/expedition/view.h"
#include "common/expedition/setting_out.h"
#include "common/expedition/shell.h"
#include "server/api/arena/arena_methods.h"
#include "server/api/expedition/caller.h"
#include "server/store/expedition_table.h"
#include "server/store/store.h"

enum {
    BOARD_PLACES = 50
};

void call_refuse_expedition(struct call *call, enum expedition_refusal refusal)
{
    switch (refusal) {
#define X(name, word, sentence)            \
    case EXPEDITION_REFUSED_##name:        \
        call_refuse(call, word, sentence); \
        break;
        EXPEDITION_REFUSALS(X)
#undef X
    case EXPEDITION_ACCEPTED:
        call_reply(call, NULL);
    }
}

static void on_explorer_loaded(void *context, bool ok)
{
    if (ok)
        call_retry(context);
    else
        call_refuse_unreadable(context);
}

struct explorer *call_explorer_record(struct expeditions *expeditions, struct call *call)
{
    struct explorer *explorer = explorers_find(expeditions, call->account->id);
    if (explorer == NULL)
        explorers_load(expeditions, call->account, on_explorer_loaded, call);
    return explorer;
}

struct explorer *call_explorer(struct expeditions *expeditions, struct call *call)
{
    if (expeditions_content(expeditions) == NULL) {
        call_refuse_expedition(call, EXPEDITION_REFUSED_NO_DUNGEON);
        return NULL;
    }
    return call_explorer_record(expeditions, call);
}

static void answer_shell(struct explorer *explorer, struct call *call, struct journey *journey,
                         enum expedition_refusal refusal)
{
    struct json *view = explorer_end_shell(explorer, journey, refusal == EXPEDITION_ACCEPTED);
    if (refusal == EXPEDITION_ACCEPTED) {
        call_reply(call, view);
    } else {
        json_free(view);
        call_refuse_expedition(call, refusal);
    }
}

static bool refuses_in_battle(const struct explorer *explorer, struct call *call)
{
    bool is_busy = explorer_is_busy(explorer);
    if (is_busy) {
        call_refuse(call, arena_refusal_word(ARENA_REFUSED_IN_BATTLE),
                    "You are in a battle or a gauntlet. Finish it, or leave its room first.");
    }
    return is_busy;
}

void shell_answer_get(struct explorer *explorer, struct call *call)
{
    struct journey journey = explorer_begin_shell(explorer);
    call_reply(call, explorer_end_shell(explorer, &journey, false));
}

void shell_answer_use(struct explorer *explorer, struct call *call)
{
    if (!refuses_in_battle(explorer, call)) {
        struct journey journey = explorer_begin_shell(explorer);
        answer_shell(explorer, call, &journey,
                     journey_use(&journey, 0, json_get_string(call->params, "item", ""),
                                 json_get_integer(call->params, "golem", 0)));
    }
}

static void step(void *context, struct call *call)
{
    struct explorer *explorer = call_explorer(context, call);
    if (explorer == NULL)
        return;
    /* "force" is no vote, and so stands for none. */
    enum vote approach = (enum vote)word_index_or(
        vote_words, json_get_string(call->params, "approach", "fight"), VOTE_NONE);
    struct journey journey = explorer_begin_shell(explorer);
    answer_shell(explorer, call, &journey,
                 shell_step(&journey, json_get_int(call->params, "depth", 0),
                            json_get_string(call->params, "place", ""), approach));
}

static void search(void *context, struct call *call)
{
    struct explorer *explorer = call_explorer(context, call);
    if (explorer != NULL) {
        struct journey journey = explorer_begin_shell(explorer);
        shell_search(&journey);
        answer_shell(explorer, call, &journey, EXPEDITION_ACCEPTED);
    }
}

static void fight(void *context, struct call *call)
{
    struct explorer *explorer = call_explorer(context, call);
    if (explorer != NULL && !refuses_in_battle(explorer, call)) {
        struct journey journey = explorer_begin_shell(explorer);
        answer_shell(explorer, call, &journey, shell_fight(&journey));
    }
}

static void journal(void *context, struct call *call)
{
    struct explorer *explorer = call_explorer(context, call);
    if (explorer != NULL) {
        const struct traveller traveller = explorer_traveller(explorer, true);
        int64_t party = explorer->party != NULL ? explorer->party->expedition.id : 0;
        call_reply(call, logbook_view(expeditions_content(context), &traveller, party));
    }
}

static bool is_element_of(const struct element *element, const char *id)
{
    return strcmp(element != NULL ? element->id : "", id) == 0;
}

static bool ever_has_element(const struct unit_sheet *enemy, const char *id)
{
    FOR_EACH (boss_phase, phase, enemy->phases, enemy->phase_count)
        if (phase->element != NULL && is_element_of(phase->element, id))
            return true;
    return is_element_of(enemy->element, id);
}

static void note_weakness(void *context, struct call *call)
{
    struct explorer *explorer = call_explorer(context, call);
    if (explorer == NULL)
        return;
    const struct unit_sheet *enemy = definitions_find_sheet(
        expeditions_content(context)->definitions, json_get_string(call->params, "enemy", ""));
    const char *element = json_get_string(call->params, "element", "");
    if (enemy == NULL) {
        call_refuse_field(call, "enemy", "There is no such enemy.");
    } else if (!ever_has_element(enemy, element)) {
        call_refuse_field(call, "element", "That is never this enemy's element.");
    } else {
        logbook_note_weakness(&explorer->journal, enemy->id, element);
        explorer_save(explorer);
        call_reply(call, NULL);
    }
}

struct board_query {
    struct call *call;
    int rank;
    struct json *result;
};

static void add_place(void *context, const char *name, const struct descent_row *row)
{
    struct board_query *query = context;
    struct json *place = json_add_object(json_edit(query->result, "board"), NULL);
    json_add_integer(place, "rank", ++query->rank);
    json_add_string(place, "name", name);
    json_add_integer(place, "depth", row->depth);
    json_add_boolean(place, "hardcore", row->is_hardcore);
    json_add_boolean(place, "shell", row->is_shell);
    json_add_integer(place, "reached_at", row->reached_at);
}

static void read_board(struct store_reader *reader, void *context)
{
    json_add_array(((struct board_query *)context)->result, "board");
    explorer_table_each_deepest(reader, BOARD_PLACES, add_place, context);
}

static void on_board(void *context, bool ok)
{
    struct board_query *query = context;
    call_answer_read(query->call, ok, query->result);
    free(query);
}

static void board(void *context, struct call *call)
{
    struct expeditions *expeditions = context;
    struct board_query query = {.call = call, .result = json_new_object()};
    store_read(expeditions->services.store, read_board, on_board,
               memory_copy(&query, sizeof query));
}

void expedition_methods_add(struct gate *gate, struct expeditions *expeditions)
{
    /* A whole fight can be fought within one of these calls, on the loop. */
    static const struct rate step_rate = {.burst = 100, .interval_us = 100000};
    static const struct rate fight_rate = {.burst = 10, .interval_us = 500000};
    static const struct method methods[] = {
        {.name = "expedition.step", .handle = step, .rate = &step_rate},
        {.name = "expedition.search", .handle = search},
        {.name = "expedition.fight", .handle = fight, .rate = &fight_rate},
        {.name = "expedition.journal", .handle = journal, .effect = EFFECT_READS},
        {.name = "expedition.note_weakness", .handle = note_weakness},
        {.name = "expedition.board", .handle = board, .effect = EFFECT_READS},
        {0},
    };
    gate_add(gate, methods, expeditions);
    gate_add(gate, gathering_methods, expeditions);
    gate_add(gate, party_methods, expeditions);
    gate_add(gate, daily_methods, expeditions);
}
