/* The stored form and the export: round trips, faults, and what sleeps while content is missing. */
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/codec/golemist/stored.h"
#include "common/codec/golemist/view.h"
#include "common/rules/workshop/sheet.h"
#include "common/rules/workshop/training.h"
#include "common/schema/schema.h"
#include "tests/unit/workshop/fixture.h"

static const struct catalogue *const catalogue = &workshop_fixture;

/* Version 1, as it is promised for ever. */
static const char export_text[] =
    "{'format':'golemist-export','version':1,'name':'ada','gold':340,'battles':4,"
    "'tags':['cleared_gate','jeweller'],'items':{'potion':3},'party':[2,1],'last_golem_id':3,"
    "'golems':[{'id':1,'name':'Kael','form':'clay','level':2,'xp':10,'battles':4,'job':'brawler',"
    "'jobs':{'brawler':{'jp_earned':90,'abilities':{'bash':0},'boosts':{}}},"
    "'gear':{'weapon':2,'armor':0},'rings':[null,'twin_ring']},"
    "{'id':2,'name':'琴','form':'glass','level':4,'xp':790,'battles':4,'job':'mage',"
    "'jobs':{'mage':{'jp_earned':530,'abilities':{'fireball':0,'gust':50},"
    "'boosts':{'ma_up':150}}},'gear':{'weapon':0,'armor':1},'rings':[null,null]}]}";

/* The export with one piece of its text replaced. Single quotes stand for double ones. */
static struct json *edited_export(const char *piece, const char *replacement)
{
    const char *found = strstr(export_text, piece);
    assert_non_null(found);
    char *text = memory_format("%.*s%s%s", (int)(found - export_text), export_text, replacement,
                               found + strlen(piece));
    for (char *quote = strchr(text, '\''); quote; quote = strchr(quote, '\''))
        *quote = '"';
    struct json *document = json_parse(text, strlen(text), NULL);
    assert_non_null(document);
    free(text);
    return document;
}

static struct golemist *edited_golemist(const char *piece, const char *replacement)
{
    struct json *document = edited_export(piece, replacement);
    struct golemist *golemist = golemist_from_stored(document, NULL);
    assert_non_null(golemist);
    struct json *again = golemist_to_export(golemist, "ada");
    assert_true(json_equal(document, again));
    json_free(again);
    json_free(document);
    return golemist;
}

static void export_round_trip_is_exact(void **state)
{
    (void)state;
    struct schemas *schemas = schemas_load();
    struct json *document = edited_export("", "");
    struct golemist *golemist = golemist_from_export(schemas, catalogue, document, NULL);
    assert_non_null(golemist);
    assert_int_equal(golem_jp_left(&golemist->golems[1], "mage"), 330);
    struct json *again = golemist_to_export(golemist, "ada");
    char *text = json_to_text(document);
    char *text_again = json_to_text(again);
    assert_string_equal(text, text_again);
    free(text);
    free(text_again);
    json_free(again);
    json_free(document);
    golemist_free(golemist);
    schemas_free(schemas);
}

static const struct {
    const char *piece;
    const char *replacement;
    const char *complaint;
} faults[] = {
    {"golemist-export", "replay", "not an exported Golemist"},
    {"'version':1", "'version':2,'perks':[]", "newer release"},
    {"'gold':340", "'gold':-1", "gold"},
    {"'gold':340", "'gold':3.5", "gold"},
    {"'gold':340", "'gold':340,'gems':1", "gems"},
    {"'jeweller'", "'job_ruinsmith_9'", "gives the tag"},
    {"'potion':3", "'potion':6", "more than 5"},
    {"'potion':3", "'elixir':3", "no item 'elixir'"},
    {"[2,1]", "[2,3]", "party"},
    {"'last_golem_id':3", "'last_golem_id':1", "'id'"},
    {"'id':2", "'id':1", "Two golems"},
    {"Kael", "Ka\\u001b[2J", "Golem 1"},
    {"'clay'", "'gold'", "no form 'gold'"},
    {"'level':2", "'level':100", "level"},
    {"'xp':10", "'xp':519", "too much for level 2"},
    {"'job':'brawler'", "'job':'ninja'", "no job 'ninja'"},
    {"'job':'brawler'", "'job':'ruinsmith'", "job_brawler_3"},
    {"'jp_earned':530", "'jp_earned':199", "more JP"},
    {"'gust':50", "'gust':0", "not paid for"},
    {"'gust':50", "'bash':60", "teaches no ability 'bash'"},
    {"'gust':50", "'ma_up':150", "twice"},
    {"'ma_up':150", "'quake':150", "teaches no boost 'quake'"},
    {"[null,'twin_ring']", "['twin_ring','twin_ring']", "twice"},
    {"[null,'twin_ring']", "[null,'potion']", "no ring 'potion'"},
};

static void each_fault_in_an_export_is_refused_by_name(void **state)
{
    (void)state;
    struct schemas *schemas = schemas_load();
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        struct json *document = edited_export(faults[i].piece, faults[i].replacement);
        struct problem problem = {0};
        if (golemist_from_export(schemas, catalogue, document, &problem) ||
            !strstr(problem.text, faults[i].complaint))
            fail_msg("%s: \"%s\"", faults[i].replacement, problem.text);
        json_free(document);
    }
    schemas_free(schemas);
}

static void golem_of_a_missing_form_sleeps_and_is_kept(void **state)
{
    (void)state;
    struct golemist *golemist = edited_golemist("'clay'", "'modded'");
    struct golem *kael = &golemist->golems[0];
    assert_true(golem_is_asleep(catalogue, kael));
    assert_int_equal(training_change_job(catalogue, golemist, kael, "mage"),
                     WORKSHOP_REFUSED_GOLEM_ASLEEP);
    struct json *view = golem_view(catalogue, golemist, kael);
    assert_true(json_get_boolean(view, "asleep", false));
    assert_int_equal(json_get_int(json_get(json_get(view, "jobs"), "brawler"), "jp", 0), 90);
    json_free(view);
    golemist_free(golemist);
}

static void missing_ability_job_and_ring_sleep_while_the_golem_fights(void **state)
{
    (void)state;
    struct golemist *golemist =
        edited_golemist("'job':'brawler','jobs':{", "'job':'ninja','jobs':{'ninja':{'jp_earned':70,"
                                                    "'abilities':{'vanish':60},'boosts':{}},");
    struct golem *kael = &golemist->golems[0];
    text_copy(kael->rings[0], WORKSHOP_ID_SIZE, "modded_ring");
    workshop_fixture_pay(golemist, FIXTURE_KAEL, 0, 10, NULL);

    struct sheet_lists lists;
    struct unit_sheet sheet;
    golem_to_sheet(catalogue, golemist, kael, 0, &lists, &sheet);
    assert_string_equal(sheet.job, "brawler");
    assert_int_equal(sheet.ability_count, 1);
    assert_int_equal(golem_jp_earned(kael, "brawler"), 100);
    assert_string_equal(kael->job, "ninja");
    assert_true(golem_knows(kael, "vanish"));
    assert_string_equal(kael->rings[0], "modded_ring");
    golemist_free(golemist);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(export_round_trip_is_exact),
        cmocka_unit_test(each_fault_in_an_export_is_refused_by_name),
        cmocka_unit_test(golem_of_a_missing_form_sleeps_and_is_kept),
        cmocka_unit_test(missing_ability_job_and_ring_sleep_while_the_golem_fights),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
