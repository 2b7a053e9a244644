/* The `tournament.*` methods. Lists, and tournaments that are over, come from the store. */
#include "server/api/tournament/methods.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "server/api/arena/arena_methods.h"
#include "server/api/tournament/rated.h"
#include "server/arena/rooms/options.h"
#include "server/arena/tournaments/entry.h"
#include "server/store/store.h"
#include "server/store/tournament_table.h"

enum {
    DEFAULT_TEAMS = 8,
    DEFAULT_BREAK_SECONDS = 15
};

static void answer(struct call *call, enum tournament_refusal refusal)
{
    static const struct {
        const char *word;
        const char *sentence;
    } refusals[] = {
#define X(name, word, sentence) [TOURNAMENT_REFUSED_##name] = {word, sentence},
        TOURNAMENT_REFUSALS(X)
#undef X
    };
    if (refusal == TOURNAMENT_ACCEPTED)
        call_reply(call, NULL);
    else
        call_refuse(call, refusals[refusal].word, refusals[refusal].sentence);
}

static bool check_size(struct call *call, const struct tournament *plan)
{
    struct problem problem;
    int most = bracket_max_entrants(plan->format) * plan->team_size;
    if (plan->size > most)
        problem_describe(&problem, "That format takes at most %d players.", most);
    else if (plan->size % plan->team_size != 0 ||
             plan->size / plan->team_size < BRACKET_MIN_ENTRANTS)
        problem_describe(&problem, "%d players do not make two or more teams of %d.", plan->size,
                         plan->team_size);
    else
        return true;
    call_refuse_field(call, "size", problem.text);
    return false;
}

/* False for a map that is not for versus. NULL stands for the first that is. */
static bool set_map(const struct content *content, struct tournament *plan, const char *id)
{
    text_copy(plan->terms.place, sizeof plan->terms.place, id != NULL ? id : "");
    terms_fit_content(&plan->terms, content);
    return id == NULL || strcmp(plan->terms.place, id) == 0;
}

static bool read_maps(const struct content *content, struct call *call, struct tournament *plan)
{
    const struct json *pool = json_get(call->params, "maps");
    const char *single = json_get_string(call->params, "map", NULL);
    if (pool != NULL && single != NULL) {
        call_refuse_field(call, "maps", "Give either a 'map' or 'maps'.");
        return false;
    }
    bool are_known = true;
    JSON_EACH (map, pool) {
        are_known &= set_map(content, plan, json_string(map, ""));
        text_copy(plan->maps[plan->map_count++], sizeof *plan->maps, plan->terms.place);
    }
    are_known &= set_map(content, plan, pool != NULL ? plan->maps[0] : single);
    if (!are_known)
        call_answer_arena(call, ARENA_REFUSED_UNKNOWN_MAP);
    return are_known;
}

/* Fills in the plan, or refuses the call. */
static bool read_plan(const struct tournaments *tournaments, struct call *call,
                      struct tournament *plan)
{
    const struct json *params = call->params;
    int team_size = json_get_int(params, "team_size", 1);
    *plan = (struct tournament){
        .format = (enum bracket_format)word_index_or(
            bracket_format_words, json_get_string(params, "format", NULL), BRACKET_ELIMINATION),
        .size = json_get_int(params, "size", DEFAULT_TEAMS * team_size),
        .team_size = team_size,
        .best_of = json_get_int(params, "best_of", 1),
        .has_third_place = json_get_boolean(params, "third_place", false),
        .break_seconds = json_get_int(params, "break_seconds", DEFAULT_BREAK_SECONDS),
        .terms = terms_default(MODE_TOURNAMENT),
    };
    if (!check_size(call, plan))
        return false;
    struct problem problem;
    snprintf(plan->name, sizeof plan->name, "%s's Cup", call->account->name);
    const char *name = json_get_string(params, "name", NULL);
    if (name != NULL &&
        !(text_normalise_line(name, "A tournament's name", TOURNAMENT_NAME_MAX_CHARACTERS,
                              plan->name, sizeof plan->name, &problem) &&
          text_check_not_blank(plan->name, &problem))) {
        call_refuse_field(call, "name", problem.text);
        return false;
    }
    terms_read(&plan->terms, params);
    return read_maps(accounts_content(tournaments->services.accounts), call, plan);
}

static void create_rated(struct tournaments *tournaments, struct call *call, int rating)
{
    struct tournament plan;
    if (!read_plan(tournaments, call, &plan))
        return;
    enum tournament_refusal refusal = tournaments_create(
        tournaments, call->account, rating, json_get_boolean(call->params, "enter", true), &plan);
    if (refusal != TOURNAMENT_ACCEPTED) {
        answer(call, refusal);
        return;
    }
    struct json *result = json_new_object();
    json_add_integer(result, "tournament", plan.id);
    call_reply(call, result);
}

static void create(void *context, struct call *call)
{
    call_with_rating(context, call, create_rated);
}

static int64_t named_id(const struct call *call)
{
    return json_get_integer(call->params, "tournament", 0);
}

/* The unfinished tournament that the call names. If there is none, the call is refused. */
static struct live_tournament *find_or_refuse(struct tournaments *tournaments, struct call *call)
{
    int64_t id = named_id(call);
    struct live_tournament *live = tournaments_find(tournaments, id);
    if (live == NULL) {
        answer(call, tournaments_has_held(tournaments, id) ? TOURNAMENT_REFUSED_OVER
                                                           : TOURNAMENT_REFUSED_UNKNOWN);
    }
    return live;
}

static void join_rated(struct tournaments *tournaments, struct call *call, int rating)
{
    struct live_tournament *live = find_or_refuse(tournaments, call);
    int team = json_get_int(call->params, "team", 0); /* people count teams from 1 */
    if (live != NULL)
        answer(call, tournament_join(live, call->account, rating, team > 0 ? team - 1 : ANY_TEAM));
}

static void join(void *context, struct call *call)
{
    call_with_rating(context, call, join_rated);
}

static void leave(void *context, struct call *call)
{
    struct live_tournament *live = find_or_refuse(context, call);
    if (live == NULL)
        return;
    bool is_entered = tournament_awaits(&live->tournament, call->account->id);
    if (is_entered)
        tournament_withdraw(live, call->account);
    answer(call, is_entered ? TOURNAMENT_ACCEPTED : TOURNAMENT_REFUSED_NOT_ENTERED);
}

static void start(void *context, struct call *call)
{
    struct live_tournament *live = find_or_refuse(context, call);
    if (live != NULL)
        answer(call, tournament_start(live, call->account->id, call_moderates(call)));
}

static void cancel(void *context, struct call *call)
{
    struct live_tournament *live = find_or_refuse(context, call);
    if (live != NULL)
        answer(call, tournament_cancel(live, call->account->id, call_moderates(call)));
}

/* The worker has all of it but `call` to itself. */
struct query {
    struct call *call;
    int64_t before;
    int limit;
    int rows_seen;
    int64_t last_listed;
    struct json *result;
};

static void take_whole(void *context, int64_t id, const char *stored)
{
    struct query *query = context;
    struct tournament tournament;
    if (id == query->before - 1 && tournament_from_stored(&tournament, id, stored))
        query->result = tournament_view(&tournament);
}

static void read_one(struct store_reader *reader, void *context)
{
    tournament_table_each_before(reader, ((struct query *)context)->before, 1, take_whole, context);
}

static void on_read(void *context, bool ok)
{
    struct query *query = context;
    if (ok && query->result == NULL)
        answer(query->call, TOURNAMENT_REFUSED_UNKNOWN);
    else
        call_answer_read(query->call, ok, query->result);
    free(query);
}

static void get(void *context, struct call *call)
{
    struct tournaments *tournaments = context;
    const struct live_tournament *live = tournaments_find(tournaments, named_id(call));
    if (live != NULL) {
        call_reply(call, tournament_view(&live->tournament));
        return;
    }
    struct query query = {.call = call, .before = named_id(call) + 1};
    store_read(tournaments->services.store, read_one, on_read, memory_copy(&query, sizeof query));
}

static void watch(void *context, struct call *call)
{
    struct tournaments *tournaments = context;
    if (tournaments_find(tournaments, named_id(call)) != NULL) {
        topics_subscribe(tournaments->services.topics, tournament_topic(named_id(call)),
                         call->session);
    }
    get(context, call);
}

static void unwatch(void *context, struct call *call)
{
    struct tournaments *tournaments = context;
    topics_unsubscribe(tournaments->services.topics, tournament_topic(named_id(call)),
                       call->session);
    call_reply(call, NULL);
}

static void take_summary(void *context, int64_t id, const char *stored)
{
    struct query *query = context;
    struct tournament tournament;
    if (++query->rows_seen > query->limit)
        return;
    query->last_listed = id;
    if (tournament_from_stored(&tournament, id, stored)) {
        json_add(json_edit(query->result, "tournaments"), NULL,
                 tournament_summary_view(&tournament));
    }
}

static void read_page(struct store_reader *reader, void *context)
{
    struct query *query = context;
    json_add_array(query->result, "tournaments");
    tournament_table_each_before(reader, query->before, query->limit + 1, take_summary, query);
    view_add_id(query->result, "next", query->rows_seen > query->limit ? query->last_listed : 0);
}

static void list(void *context, struct call *call)
{
    struct tournaments *tournaments = context;
    struct page_request page = call_page(call);
    struct query query = {
        .call = call, .before = page.before, .limit = page.limit, .result = json_new_object()};
    store_read(tournaments->services.store, read_page, on_read, memory_copy(&query, sizeof query));
}

void tournament_methods_add(struct gate *gate, struct tournaments *tournaments)
{
    static const struct rate create_rate = {.burst = 5, .interval_us = 60000000};
    /* Each coming and going is pushed to everyone in the tournament. */
    static const struct rate join_rate = {.burst = 10, .interval_us = 3000000};
    static const struct method methods[] = {
        {.name = "tournament.create", .handle = create, .rate = &create_rate},
        {.name = "tournament.join", .handle = join, .rate = &join_rate},
        {.name = "tournament.leave", .handle = leave},
        {.name = "tournament.start", .handle = start},
        {.name = "tournament.cancel", .handle = cancel},
        {.name = "tournament.get", .handle = get, .effect = EFFECT_READS},
        {.name = "tournament.watch", .handle = watch, .effect = EFFECT_READS},
        {.name = "tournament.unwatch", .handle = unwatch, .effect = EFFECT_READS},
        {.name = "tournament.list", .handle = list, .effect = EFFECT_READS},
        {0},
    };
    gate_add(gate, methods, tournaments);
}
