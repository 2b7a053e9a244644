/* Laying a folder over the built-in content, and what is said about its faults. */
#include "tests/unit/content/game.h"

#define MOD(...) ((const struct test_file[]){__VA_ARGS__, {NULL, NULL}})
#define STARTS                                                                                 \
    "'starts': [{'x':0,'y':0},{'x':1,'y':0},{'x':2,'y':0},{'x':3,'y':0},{'x':0,'y':1},{'x':1," \
    "'y':1},{'x':2,'y':1},{'x':3,'y':1}]"
#define STAGE "'id': 'pit', 'name': 'Pit', 'chapter': 'kiln_town', 'level': 2, 'jp': 9, "

static const struct content *load(void **state, const struct test_file *files)
{
    struct buffer faults = {0};
    const struct content *content = test_game_mod(*state, files, &faults);
    assert_string_equal(buffer_text(&faults), "");
    return content;
}

static void mod_adds_replaces_and_removes_by_id(void **state)
{
    const struct content *stock = ((struct test_game *)*state)->content;
    const struct content *content =
        load(state, MOD({"a.json", "{'abilities': [{'id': 'poke', 'name': 'Poke', 'power': 10, "
                                   "'mp_cost': 1, 'max_range': 2}, {'id': 'gust', 'name': 'Puff', "
                                   "'jp_cost': 7}], 'game': {'starting_gold': 5}}"},
                        {"b.json", "{'remove': {'maps': ['twin_fords']}}"},
                        {"notes.txt", "no JSON"}, {".a.json", "an editor's leavings"}));
    const struct ability *gust = definitions_find_ability(content->definitions, "gust");
    assert_int_equal(definitions_find_ability(content->definitions, "poke")->jp_cost, 110);
    assert_string_equal(gust->name, "Puff");
    assert_int_equal(gust->jp_cost, 7);
    assert_int_equal(content->definitions->ability_count, stock->definitions->ability_count + 1);
    assert_null(content_find_map(content, "twin_fords"));
    assert_int_equal(content->catalogue.starting_gold, 5);
    assert_int_equal(content->catalogue.party_size, stock->catalogue.party_size);
    content_release(content);
}

static void new_stage_follows_the_last(void **state)
{
    const struct content *content = load(
        state, MOD({"a.json", "{'stages': [{" STAGE "'map': 'clay_yard', 'fights': "
                              "[{'enemies': [{'enemy': 'wisp', 'at': {'x': 9, 'y': 3}}]}]}]}"}));
    const struct stage *last = &content->stages[content->stage_count - 1];
    assert_string_equal(last->milestone->requires.words[0], "cleared_first_golem");
    assert_int_equal(last->fights[0].enemies[0].level, 2);
    content_release(content);
}

static void built_in_content_lets_go_of_what_a_mod_removes(void **state)
{
    const struct content *content = load(
        state, MOD({"a.json",
                    "{'remove': {'abilities': ['gust'], 'jobs': ['brawler'], "
                    "'rings': ['stout_ring'], 'stages': ['toll_bridge'], 'guilds': ['tide']}}"}));
    const struct catalogue *catalogue = &content->catalogue;
    assert_null(job_find_lesson(catalogue_find_job(catalogue, "mage"), "gust"));
    assert_non_null(job_find_lesson(catalogue_find_job(catalogue, "mage"), "fireball"));
    assert_null(definitions_find_tech(content->definitions, "plague_wind"));
    assert_null(catalogue_find_form(catalogue, "straw"));
    assert_null(content_find_stage(content, "bad_water"));
    assert_int_equal(catalogue_find_milestone(catalogue, "cinder_gate")->prize_count, 0);
    assert_string_equal(catalogue_find_milestone(catalogue, "old_bellows")->requires.words[0],
                        "cleared_cinder_gate");
    content_release(content);
}

static void file_saved_by_notepad_reads_like_a_clean_one(void **state)
{
    const struct content *content =
        load(state, MOD({"A.JSON", "\xEF\xBB\xBF {\r\n'game': {'starting_gold': 5} \r\n}\r\n"}));
    assert_int_equal(content->catalogue.starting_gold, 5);
    content_release(content);
}

static void every_fault_is_listed_with_file_place_cause_and_nearest_name(void **state)
{
    struct buffer faults = {0};
    assert_null(test_game_mod(
        *state,
        MOD({"a.json", "{'jobs': [{'id': 'cook', 'name': 'Cook', 'role': 'tank', 'teir': 1, "
                       "'attack': 'mase', 'lessons': [{'ability': 'firebal'}]}, "
                       "{'id': 'chef', 'name': 'Chef', 'role': 'tank', 'attack': 'mace', "
                       "'requires': ['job_cook_2']}, "
                       "{'id': 'bard', 'name': 'Bard', 'role': 'tank', 'attack': 'mace', "
                       "'requires': ['voice']}]}"},
            {"c.json",
             "{'maps': [{'id': 'm', 'name': 'M', 'rows': ['....', '...#'], " STARTS "}], "
             "'abilities': [{'id': 'gust', 'name': 'G', 'effects': [{'kind': 'summon'}]}, "
             "{'id': 'zap', 'name': 'Z', 'effects': [{'kind': 'add_status'}]}]}"},
            {"b.json", "{'abilities': [{'id': 'poke', 'name': 'Poke', 'hit': 101}]}"}),
        &faults));
    const char *text = buffer_text(&faults);
    assert_text_contains(text, "/a.json: jobs.cook.teir: is unknown (did you mean \"tier\"?).\n");
    assert_text_contains(text, "/a.json: jobs.cook.attack: \"mase\" is not among the abilities "
                               "(did you mean \"mace\"?).\n");
    assert_text_contains(text, "/a.json: jobs.cook.lessons[0].ability: \"firebal\"");
    assert_text_contains(text, "/b.json: abilities.poke.hit: must be");
    assert_text_contains(text, "/c.json: abilities.gust.effects[0]");
    assert_text_contains(text, "/c.json: abilities.zap.effects[0]");
    assert_text_contains(text, "/c.json: maps.m.starts[7]: cannot be stood on.");
    assert_text_contains(text, "/a.json: jobs.bard.requires: can never be met");
    /* Nothing is blamed for depending on what is faulty. */
    assert_null(strstr(text, "chef"));
    assert_null(strstr(text, "built-in"));
    buffer_free(&faults);
}

static const struct test_file faulty_mods[] = {
    /* Each is what must be said, and the mod that it is said of. */
    {"a.json: line 1", "{'jobs': [}"},
    {"a.json: the file: must be an object", "[1, {'id': 3}]"},
    {"a.json: jobs: must be", "{'jobs': 3, 'game': [1], 'remove': [[1]]}"},
    {"format: must be 1", "{'format': 2}"},
    {"did you mean \"abilities\"", "{'abilites': []}"},
    {"boosts.b: is already defined in", "{'boosts': [{'id': 'b'}, {'id': 'b'}]}"},
    {"remove.jobs: \"mag\" is not among the jobs (did you", "{'remove': {'jobs': ['mag']}}"},
    {"a.json: forms.f.gifts[0]: \"gust\" is not",
     "{'remove': {'abilities': ['gust']}, 'forms': [{'id': 'f', 'name': 'F', 'base': {'hp': 1}, "
     "'job': 'mage', 'gifts': ['gust']}]}"},
    {"game.starters: must", "{'remove': {'forms': ['clay', 'glass', 'willow']}}"},
    {"chapters.c.name: holds a line break", "{'chapters': [{'id': 'c', 'name': '\\u001b[2J'}]}"},
    {"elements.e.against.fyre", "{'elements': [{'id': 'e', 'name': 'E', 'against': {'fyre': 1}}]}"},
    {"a.json: abilities.p.effects[0]",
     "{'abilities': [{'id': 'p', 'name': 'P', 'effects': [{'kind': 'add_status'}]}]}"},
    {"boosts.gust: has the id of an ability",
     "{'boosts': [{'id': 'gust', 'name': 'G', 'stats': {}, 'jp_cost': 10}]}"},
    {"rings.potion: has the id of a consumable", "{'rings': [{'id': 'potion', 'name': 'P'}]}"},
    {"game.starting_loot[0].id: \"poton\"", "{'game': {'starting_loot': [{'id': 'poton'}]}}"},
    {"game.starters[0].job: is not open",
     "{'game': {'starters': [{'name': 'A', 'form': 'clay', 'job': 'mage'}]}}"},
    {"jobs.j.requires: can never be met, for lack of \"sturdey\" (did you mean \"sturdy\"?)",
     "{'jobs': [{'id': 'j', 'name': 'J', 'role': 'r', 'attack': 'mace', 'requires': "
     "['sturdey']}]}"},
    {"jobs.j.requires: can never be met, for lack of \"job_j_1\"",
     "{'jobs': [{'id': 'j', 'name': 'J', 'role': 'r', 'attack': 'mace', 'requires': "
     "['job_j_1']}]}"},
    {"jobs.j.lessons[0].requires: can never be met",
     "{'jobs': [{'id': 'j', 'name': 'J', 'role': 'r', 'attack': 'mace', 'lessons': [{'ability': "
     "'gust', 'requires': ['wings']}]}]}"},
    {"forms.f.requires: can never be met",
     "{'forms': [{'id': 'f', 'name': 'F', 'base': {'hp': 1}, 'job': 'mage', 'requires': ['x']}]}"},
    {"consumables.potion.grades[1]: must rise",
     "{'consumables': [{'id': 'potion', 'grades': [{'item': 'potion', 'price': 9}, {'item': "
     "'potion_5', 'price': 9}]}]}"},
    {"stages.pit.requires: can never be met",
     "{'stages': [{" STAGE "'map': 'clay_yard', 'requires': ['cleared_pit'], 'fights': "
     "[{'enemies': [{'enemy': 'wisp', 'at': {'x': 9, 'y': 3}}]}]}]}"},
    {"maps.m: ", "{'maps': [{'id': 'm', 'name': 'M', 'rows': ['....', '...?'], " STARTS "}]}"},
    {"maps.m.starts[7]: cannot be stood on",
     "{'maps': [{'id': 'm', 'name': 'M', 'rows': ['....', '...#'], " STARTS "}]}"},
    {"stages.pit.fights[0].enemies[0].at: has no way through",
     "{'maps': [{'id': 'm', 'name': 'M', 'rows': ['....#.', '....#.'], " STARTS "}], 'stages': "
     "[{" STAGE "'map': 'm', 'fights': [{'enemies': [{'enemy': 'wisp', 'at': {'x':5,'y':0}}]}]}]}"},
    {"none has rival_starts",
     "{'remove': {'maps': ['proving_ring', 'ember_cross', 'twin_fords', 'whispering_reeds', "
     "'mill_pond', 'kings_dais', 'high_bridge', 'thawing_field', 'two_shrines']}}"},
    {"maps.m.objective: Only a versus map has one",
     "{'maps': [{'id': 'm', 'name': 'M', 'rows': ['....', '....'], " STARTS ", "
     "'objective': {'kind': 'hold', 'rounds': 3, 'tiles': [{'x': 0, 'y': 0}]}}]}"},
};

static void each_kind_of_fault_is_refused_and_explained(void **state)
{
    for (size_t i = 0; i < COUNT_OF(faulty_mods); i++) {
        struct buffer faults = {0};
        assert_null(test_game_mod(*state, MOD({"a.json", faulty_mods[i].text}), &faults));
        assert_text_contains(buffer_text(&faults), faulty_mods[i].name);
        assert_null(strchr(buffer_text(&faults), '\033'));
        buffer_free(&faults);
    }
}

static void edit_is_checked_in_place_of_the_file_on_disk(void **state)
{
    const struct test_game *game = *state;
    const char *folder = GOLEMIST_SOURCE_DIR "/docs/example-mod";
    struct json *files = content_read_mod(folder);
    struct json *rules = json_edit(files, "house_rules.json");
    json_set(json_edit(rules, "game"), "starting_gold", json_new_integer(7));
    struct buffer faults = {0};
    const struct content *content = content_load_edited(
        game->schemas, folder, &(struct content_edit){"house_rules.json", rules}, &faults);
    assert_int_equal(content->catalogue.starting_gold, 7);
    assert_null(content_load_edited(game->schemas, folder,
                                    &(struct content_edit){"new.json", rules}, &faults));
    assert_text_contains(buffer_text(&faults), "/new.json: game.starting_gold: is already defined");
    content_release(content);
    buffer_free(&faults);
    json_free(files);
}

static void missing_folder_is_named(void **state)
{
    const struct test_game *game = *state;
    struct buffer faults = {0};
    assert_null(content_load(game->schemas, GOLEMIST_SOURCE_DIR "/nowhere", &faults));
    assert_text_contains(buffer_text(&faults), "/nowhere: cannot read this folder");
    buffer_free(&faults);
}

static void built_in_files_as_a_mod_change_nothing(void **state)
{
    const struct test_game *game = *state;
    struct buffer faults = {0};
    const struct content *content =
        content_load(game->schemas, GOLEMIST_SOURCE_DIR "/common/data", &faults);
    assert_string_equal(content_text(content), content_text(game->content));
    content_release(content);
}

static void client_rebuilds_a_modded_servers_content_exactly(void **state)
{
    const struct test_game *game = *state;
    const struct content *server =
        load(state, MOD({"a.json", "{'abilities': [{'id': 'gust', 'name': 'G', 'jp_cost': 0}]}"}));
    struct json *result = json_parse(content_text(server), strlen(content_text(server)), NULL);
    struct buffer faults = {0};
    const struct content *client = content_from_json(game->schemas, result, &faults);
    json_free(result);
    assert_string_equal(buffer_text(&faults), "");
    assert_string_equal(content_text(client), content_text(server));
    content_release(client);
    content_release(server);
}

static void client_ignores_later_members_but_refuses_broken_content(void **state)
{
    const struct test_game *game = *state;
    struct buffer faults = {0};
    struct json *result = json_copy(content_json(game->content));
    json_add_array(result, "guilds");
    json_add_integer(json_edit(result, "game"), "upkeep", 3);
    const struct content *client = content_from_json(game->schemas, result, &faults);
    assert_non_null(client);
    content_release(client);

    json_set(result, "jobs", json_new_array());
    assert_null(content_from_json(game->schemas, result, &faults));
    assert_text_contains(buffer_text(&faults), "the server's content: forms.clay.job: ");
    assert_null(content_from_json(game->schemas, NULL, &faults));
    json_free(result);
    buffer_free(&faults);
}

static void client_of_a_server_without_ageing_has_none_either(void **state)
{
    const struct test_game *game = *state;
    const struct content *server = load(state, MOD({"a.json", "{}"}));
    assert_non_null(server->catalogue.long_game.features[FEATURE_AGE].name);
    content_stop_ageing(server);
    struct json *result = json_parse(content_text(server), strlen(content_text(server)), NULL);
    struct buffer faults = {0};
    const struct content *client = content_from_json(game->schemas, result, &faults);
    assert_null(server->catalogue.long_game.features[FEATURE_AGE].name);
    assert_null(client->catalogue.long_game.features[FEATURE_AGE].name);
    json_free(result);
    content_release(client);
    content_release(server);
}

static void content_lives_until_its_last_reference_goes(void **state)
{
    const struct content *content = load(state, MOD({"a.json", "{}"}));
    const struct content *held = content_retain(content);
    content_release(content);
    assert_non_null(content_find_stage(held, "clay_yard"));
    content_release(held);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mod_adds_replaces_and_removes_by_id),
        cmocka_unit_test(new_stage_follows_the_last),
        cmocka_unit_test(built_in_content_lets_go_of_what_a_mod_removes),
        cmocka_unit_test(file_saved_by_notepad_reads_like_a_clean_one),
        cmocka_unit_test(every_fault_is_listed_with_file_place_cause_and_nearest_name),
        cmocka_unit_test(each_kind_of_fault_is_refused_and_explained),
        cmocka_unit_test(edit_is_checked_in_place_of_the_file_on_disk),
        cmocka_unit_test(missing_folder_is_named),
        cmocka_unit_test(built_in_files_as_a_mod_change_nothing),
        cmocka_unit_test(client_rebuilds_a_modded_servers_content_exactly),
        cmocka_unit_test(client_ignores_later_members_but_refuses_broken_content),
        cmocka_unit_test(client_of_a_server_without_ageing_has_none_either),
        cmocka_unit_test(content_lives_until_its_last_reference_goes),
    };
    return cmocka_run_group_tests(tests, test_game_load, test_game_free);
}
