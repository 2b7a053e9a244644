/* Prints the outcome of a trial. */
#include "server/simulator/battle/trial_report.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/codec/golemist/view.h"
#include "common/rules/workshop/sheet.h"

enum {
    BAR_COLUMNS = 40
};

static const char full_bar[BAR_COLUMNS + 1] = "########################################";

static int bar_length(int64_t part, int64_t whole)
{
    return (int)((part * BAR_COLUMNS + whole - 1) / whole);
}

void progress_advance(struct progress *progress)
{
    int64_t before = progress->done * 100 / progress->total;
    int64_t percent = ++progress->done * 100 / progress->total;
    if (percent == before || !isatty(STDERR_FILENO))
        return;
    if (progress->done == progress->total)
        fprintf(stderr, "\r%*s\r", BAR_COLUMNS + (int)strlen("[] 100%"), "");
    else
        fprintf(stderr, "\r[%-*.*s] %3" PRId64 "%%", BAR_COLUMNS, bar_length(percent, 100),
                full_bar, percent);
}

static int compare_uses(const void *left, const void *right)
{
    const struct action_count *one = left;
    const struct action_count *other = right;
    if (one->count != other->count)
        return one->count > other->count ? -1 : 1;
    return strcmp(one->id, other->id);
}

static void sort_uses(struct tally *tally)
{
    if (tally->use_count > 0)
        qsort(tally->uses, tally->use_count, sizeof *tally->uses, compare_uses);
}

static void print_party(const struct catalogue *catalogue, const struct golemist *golemist,
                        const char *heading, FILE *stream)
{
    for (int place = 0; place < golemist->party_count; place++) {
        const struct golem *golem = golemist_find_golem(golemist, golemist->party[place]);
        fprintf(stream, "%-9s%s, %s, level %d\n", place == 0 ? heading : "",
                catalogue_find_form(catalogue, golem->form)->name,
                golem_active_job(catalogue, golem)->name, golem->level);
    }
}

static void print_heading(const struct trial_outcome *outcome, FILE *stream)
{
    const struct trial *trial = outcome->trial;
    const struct catalogue *catalogue = &trial->content->catalogue;
    fprintf(stream, "%s: %s against %s, %d player%s, %s, seed %" PRIu64 "\n\n",
            trial->versus != NULL ? trial->versus->name : trial->stage->name,
            battle_policy_words[trial->style.policy],
            trial->has_enemy_policy ? battle_policy_words[trial->enemy_policy]
            : trial->versus != NULL ? "itself"
                                    : "the stage",
            trial->players, trial->players == 1 ? "" : "s",
            trial->versus != NULL ? battle_pace_words[trial->pace]
                                  : difficulty_words[trial->difficulty],
            outcome->seed);
    print_party(catalogue, trial->party, "Party", stream);
    if (trial->versus != NULL)
        print_party(catalogue, trial->rival, "Rivals", stream);
}

static void print_rounds(const struct tally *tally, FILE *stream)
{
    int first = -1;
    int last = 0;
    int64_t most = 1;
    for (int rounds = 0; rounds <= BATTLE_DEFAULT_ROUND_LIMIT; rounds++) {
        int64_t count = tally->fights_by_rounds[rounds];
        first = first < 0 && count > 0 ? rounds : first;
        last = count > 0 ? rounds : last;
        most = count > most ? count : most;
    }
    fprintf(stream, "\nRounds in a fight: %.1f on average\n", tally_mean_rounds(tally));
    for (int rounds = first; rounds >= 0 && rounds <= last; rounds++) {
        int64_t count = tally->fights_by_rounds[rounds];
        fprintf(stream, "  %2d %8" PRId64 " %.*s\n", rounds, count, bar_length(count, most),
                full_bar);
    }
}

static void print_uses(const struct tally *tally, FILE *stream)
{
    fprintf(stream, "\nThe party's actions: %.1f%% plain attacks\n",
            100 * tally_attack_share(tally));
    for (size_t i = 0; i < tally->use_count; i++) {
        const struct action_count *use = &tally->uses[i];
        fprintf(stream, "  %-18s %8" PRId64 " %5.1f%% %.*s\n", use->id, use->count,
                100 * (double)use->count / (double)tally->actions,
                bar_length(use->count, tally->uses[0].count), full_bar);
    }
}

void trial_report_text(const struct trial_outcome *outcome, FILE *stream)
{
    const struct tally *tally = outcome->tally;
    double low = 0;
    double high = 0;
    tally_win_interval(tally, &low, &high);
    sort_uses(outcome->tally);

    print_heading(outcome, stream);
    fprintf(stream, "\nWin rate: %.1f%% (95%% confidence interval: %.1f%% to %.1f%%)\n",
            100 * tally_win_rate(tally), 100 * low, 100 * high);
    fprintf(stream, "Of %" PRId64 ": %" PRId64 " won, %" PRId64 " lost, %" PRId64 " drawn\n",
            tally->battles, tally->wins, tally->losses, tally->draws);
    const struct trial *trial = outcome->trial;
    for (int i = 0; trial->versus == NULL && i < trial->stage->medal_count; i++)
        fprintf(stream, "Medal %d, %s: earned in %" PRId64 "\n", i + 1,
                trial->stage->medals[i].name, tally->medals[i]);
    print_rounds(tally, stream);
    print_uses(tally, stream);
    fprintf(stream, "\n%" PRId64 " decisions in %.2f CPU-seconds\n", tally->decisions,
            outcome->cpu_seconds);
}

static void add_counts(struct json *report, const struct tally *tally)
{
    struct json *histogram = json_add_array(report, "rounds");
    for (int rounds = 0; rounds <= BATTLE_DEFAULT_ROUND_LIMIT; rounds++) {
        if (tally->fights_by_rounds[rounds] == 0)
            continue;
        struct json *bar = json_add_object(histogram, NULL);
        json_add_integer(bar, "rounds", rounds);
        json_add_integer(bar, "fights", tally->fights_by_rounds[rounds]);
    }
    struct json *medals = json_add_array(report, "medals");
    for (int i = 0; i < BATTLE_MAX_MEDALS; i++)
        json_add_integer(medals, NULL, tally->medals[i]);
    json_add_integer(report, "actions", tally->actions);
    json_add_number(report, "attack_share", tally_attack_share(tally));
    struct json *uses = json_add_object(report, "uses");
    for (size_t i = 0; i < tally->use_count; i++)
        json_add_integer(uses, tally->uses[i].id, tally->uses[i].count);
}

static void add_match_up(struct json *report, const struct trial *trial)
{
    json_add_string(report, "stage", trial->stage->id);
    json_add_string(report, "versus", trial->versus != NULL ? trial->versus->id : NULL);
    json_add_string(report, "policy", battle_policy_words[trial->style.policy]);
    json_add_string(report, "enemy_policy",
                    trial->has_enemy_policy ? battle_policy_words[trial->enemy_policy] : NULL);
    json_add_string(report, "difficulty", difficulty_words[trial->difficulty]);
    json_add_string(report, "pace", battle_pace_words[trial->pace]);
    json_add_integer(report, "players", trial->players);
    struct json *party = json_add_array(report, "party");
    for (int place = 0; place < trial->party->party_count; place++) {
        const struct golem *golem = golemist_find_golem(trial->party, trial->party->party[place]);
        json_add(party, NULL, golem_view(&trial->content->catalogue, trial->party, golem));
    }
}

struct json *trial_report_json(const struct trial_outcome *outcome)
{
    const struct tally *tally = outcome->tally;
    double low = 0;
    double high = 0;
    tally_win_interval(tally, &low, &high);
    sort_uses(outcome->tally);

    struct json *report = json_new_object();
    json_add_integer(report, "battles", tally->battles);
    json_add_integer(report, "wins", tally->wins);
    json_add_integer(report, "losses", tally->losses);
    json_add_integer(report, "draws", tally->draws);
    json_add_number(report, "win_rate", tally_win_rate(tally));
    json_add_number(report, "win_rate_low", low);
    json_add_number(report, "win_rate_high", high);
    json_add_integer(report, "fights", tally->fights);
    json_add_number(report, "mean_rounds", tally_mean_rounds(tally));
    json_add_integer(report, "decisions", tally->decisions);
    json_add_number(report, "cpu_seconds", outcome->cpu_seconds);
    json_add_integer(report, "seed", (int64_t)outcome->seed);
    add_counts(report, tally);
    add_match_up(report, outcome->trial);
    return report;
}

void career_report_text(const struct career_counts *counts, FILE *stream)
{
    fprintf(stream, "Battles  Careers  Done by then\n");
    int64_t done = 0;
    for (int battles = 1; battles <= CAREER_MAX_BATTLES; battles++) {
        int64_t count = counts->by_battles[battles];
        done += count;
        if (count > 0)
            fprintf(stream, "%7d %8" PRId64 " %12.1f%% %.*s\n", battles, count,
                    100 * (double)done / (double)counts->total, bar_length(count, counts->total),
                    full_bar);
    }
    fprintf(stream, "%" PRId64 " of %" PRId64 " were not done after %d battles.\n",
            counts->by_battles[0], counts->total, CAREER_MAX_BATTLES);
}

struct json *career_report_json(const struct career_counts *counts)
{
    struct json *report = json_new_object();
    json_add_integer(report, "careers", counts->total);
    json_add_integer(report, "unfinished", counts->by_battles[0]);
    struct json *histogram = json_add_array(report, "finished");
    for (int battles = 1; battles <= CAREER_MAX_BATTLES; battles++) {
        if (counts->by_battles[battles] == 0)
            continue;
        struct json *bar = json_add_object(histogram, NULL);
        json_add_integer(bar, "battles", battles);
        json_add_integer(bar, "careers", counts->by_battles[battles]);
    }
    return report;
}
