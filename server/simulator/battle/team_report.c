/* Reports a search for the best ranked teams. */
#include <stdlib.h>
#include <string.h>

#include "common/codec/golemist/shapes.h"
#include "common/rules/workshop/team_text.h"
#include "server/simulator/battle/team_search.h"

static const struct {
    const char *key;
    enum build_part first, last;
} counted[] = {
    {"forms", BUILD_FORM, BUILD_FORM},
    {"jobs", BUILD_JOB, BUILD_SECOND_JOB},
    {"passives", BUILD_PASSIVE, BUILD_PASSIVE},
};

static int count_best_with(const struct team_search *search, size_t kind, const char *id)
{
    int count = 0;
    for (int rank = 0; rank < SEARCH_BEST; rank++) {
        bool has_it = false;
        for (int place = 0; place < TEAM_SIZE; place++)
            for (enum build_part part = counted[kind].first; part <= counted[kind].last; part++)
                has_it |= strcmp(search->teams[rank].golems[place].of[part], id) == 0;
        count += has_it;
    }
    return count;
}

static double mean_share(const struct team_search *search, int rank)
{
    double total = 0;
    for (int other = 0; other < SEARCH_FIELD; other++)
        total += other != rank ? search->shares[rank][other] : 0;
    return total / (SEARCH_FIELD - 1);
}

/* Among the best. */
static int worst_rival(const struct team_search *search, int rank)
{
    int worst = rank == 0;
    for (int other = 0; other < SEARCH_BEST; other++)
        if (other != rank && search->shares[rank][other] < search->shares[rank][worst])
            worst = other;
    return worst;
}

struct json *team_report_json(const struct team_search *search)
{
    const struct catalogue *catalogue = &search->trial.content->catalogue;
    struct json *report = json_new_object();
    struct json *teams = json_add_array(report, "teams");
    for (int rank = 0; rank < SEARCH_FIELD; rank++) {
        struct json *team = json_add(teams, NULL, fields_encode(team_fields, &search->teams[rank]));
        int worst = worst_rival(search, rank);
        json_add_number(team, "win_rate", mean_share(search, rank));
        json_add_integer(team, "worst_rival", worst + 1);
        json_add_number(team, "worst_win_rate", search->shares[rank][worst]);
    }
    for (size_t kind = 0; kind < COUNT_OF(counted); kind++) {
        struct json *counts = json_add_object(report, counted[kind].key);
        struct build_option option;
        for (int i = 0; (option = build_option_at(catalogue, counted[kind].first, i)).id; i++)
            json_add_integer(counts, option.id, count_best_with(search, kind, option.id));
    }
    json_add_number(report, "win_rate_against_first", search->share_of_first);
    return report;
}

void team_report_text(const struct team_search *search, FILE *out)
{
    const struct catalogue *catalogue = &search->trial.content->catalogue;
    for (int rank = 0; rank < SEARCH_BEST; rank++) {
        int worst = worst_rival(search, rank);
        char *text = team_to_text(catalogue, &search->teams[rank]);
        fprintf(out, "%d. Wins %.0f%% of all its battles, and %.0f%% against number %d.\n%s\n",
                rank + 1, 100 * mean_share(search, rank), 100 * search->shares[rank][worst],
                worst + 1, text);
        free(text);
    }
    for (size_t kind = 0; kind < COUNT_OF(counted); kind++) {
        fprintf(out, "In how many of these teams, of the %s:", counted[kind].key);
        struct build_option option;
        for (int i = 0; (option = build_option_at(catalogue, counted[kind].first, i)).id; i++)
            fprintf(out, "%s %s %d", i > 0 ? "," : "", option.id,
                    count_best_with(search, kind, option.id));
        fputs("\n", out);
    }
    fprintf(out, "The %d teams win %.0f%% against the random ones that they began as.\n",
            SEARCH_FIELD, 100 * search->share_of_first);
}
