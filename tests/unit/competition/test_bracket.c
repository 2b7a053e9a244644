/* Tournament pairings, byes and standings. */
#include "common/rules/arena/bracket.h"
#include "tests/unit/base/testing.h"

/* Plays every match that is left, and returns how many. The better seed always wins. */
static int play_to_form(struct bracket *bracket)
{
    int played = 0;
    for (int i = 0; i < bracket->match_count; i++) {
        const int *entrants = bracket->matches[i].entrants;
        played += bracket_record(
            bracket, i, entrants[0] < entrants[1] ? OUTCOME_FIRST_WON : OUTCOME_SECOND_WON);
    }
    assert_true(bracket_is_finished(bracket));
    return played;
}

TEST(elimination_of_any_size_keeps_the_best_seeds_apart)
{
    for (int count = BRACKET_MIN_ENTRANTS; count <= BRACKET_MAX_ENTRANTS; count++) {
        struct bracket bracket;
        struct bracket_standing standings[BRACKET_MAX_ENTRANTS];
        assert_true(bracket_init(&bracket, BRACKET_ELIMINATION, count));
        assert_int_equal(play_to_form(&bracket), count - 1);
        bracket_standings(&bracket, standings);
        for (int seed = 0, place = 1; seed < count; seed++) {
            place = (seed & (seed - 1)) == 0 ? seed + 1 : place; /* 1, 2, 3, 3, 5, 5, 5, 5, 9... */
            assert_int_equal(standings[seed].entrant, seed);
            assert_int_equal(standings[seed].place, place);
        }
    }
}

TEST(beaten_semi_finalists_play_for_third_place)
{
    for (int count = BRACKET_MIN_ENTRANTS; count <= BRACKET_MAX_ENTRANTS; count++) {
        struct bracket bracket;
        struct bracket_standing standings[BRACKET_MAX_ENTRANTS];
        assert_true(bracket_init(&bracket, BRACKET_ELIMINATION, count));
        bracket_add_third_place(&bracket);
        assert_int_equal(play_to_form(&bracket), count < 4 ? count - 1 : count);
        bracket_standings(&bracket, standings);
        for (int seed = 0; seed < count && seed < 5; seed++) {
            assert_int_equal(standings[seed].entrant, seed);
            assert_int_equal(standings[seed].place, seed + 1);
        }
    }
}

TEST(third_place_is_not_played_for_by_those_who_never_came)
{
    struct bracket bracket;
    struct bracket_standing standings[BRACKET_MAX_ENTRANTS];
    assert_true(bracket_init(&bracket, BRACKET_ELIMINATION, 4));
    bracket_add_third_place(&bracket);
    assert_true(bracket_record(&bracket, 0, OUTCOME_BOTH_LOST));
    assert_true(bracket_record(&bracket, 1, OUTCOME_FIRST_WON));
    assert_true(bracket_is_finished(&bracket));
    bracket_standings(&bracket, standings);
    assert_int_equal(standings[1].entrant, 2);
    assert_int_equal(standings[2].place, 3);
}

TEST(byes_go_to_the_best_seeds_and_nobody_waits_for_a_whole_round)
{
    struct bracket bracket;
    assert_true(bracket_init(&bracket, BRACKET_ELIMINATION, 5));
    assert_int_equal(bracket.matches[0].entrants[1], BRACKET_BYE);
    assert_int_equal(bracket.matches[4].entrants[0], 0);
    for (int i = 0; i < bracket.match_count; i++)
        assert_int_equal(bracket_match_is_due(&bracket, i), i == 1 || i == 5);
    assert_false(bracket_record(&bracket, 4, OUTCOME_FIRST_WON));
}

TEST(draw_sends_the_better_seed_on_and_two_no_shows_make_a_bye)
{
    struct bracket bracket;
    assert_true(bracket_init(&bracket, BRACKET_ELIMINATION, 4));
    assert_true(bracket_record(&bracket, 0, OUTCOME_BOTH_LOST));
    assert_false(bracket_record(&bracket, 0, OUTCOME_FIRST_WON));
    assert_true(bracket_record(&bracket, 1, OUTCOME_DRAW));
    assert_true(bracket_is_finished(&bracket));
    assert_int_equal(bracket_match_winner(&bracket, 2), 1);
}

TEST(round_robin_of_any_size_has_every_pair_meet_once_and_sides_even)
{
    for (int count = BRACKET_MIN_ENTRANTS; count <= BRACKET_MAX_ROUND_ROBIN; count++) {
        struct bracket bracket;
        bool met[BRACKET_MAX_ROUND_ROBIN][BRACKET_MAX_ROUND_ROBIN] = {{false}};
        int last_round[BRACKET_MAX_ROUND_ROBIN] = {0};
        int times_first[BRACKET_MAX_ROUND_ROBIN] = {0};
        assert_true(bracket_init(&bracket, BRACKET_ROUND_ROBIN, count));
        for (int i = 0; i < bracket.match_count; i++) {
            int first = bracket.matches[i].entrants[0];
            int second = bracket.matches[i].entrants[1];
            int round = bracket.matches[i].round;
            assert_false(first == second || met[first][second]);
            assert_true(last_round[first] < round && last_round[second] < round);
            met[first][second] = met[second][first] = true;
            last_round[first] = last_round[second] = round;
            times_first[first]++;
        }
        assert_int_equal(play_to_form(&bracket), count * (count - 1) / 2);
        for (int entrant = 0; entrant < count; entrant++)
            assert_in_range(times_first[entrant], (count - 1) / 2, count / 2);
    }
}

TEST(round_robin_tie_goes_to_whoever_beat_the_stronger)
{
    /* 3 and 0 win twice each, and 3 beat 0. */
    static const bool beats[4][4] = {{0, 1, 1, 0}, {0, 0, 0, 1}, {0, 1, 0, 0}, {1, 0, 1, 0}};
    struct bracket bracket;
    struct bracket_standing standings[BRACKET_MAX_ENTRANTS];
    assert_true(bracket_init(&bracket, BRACKET_ROUND_ROBIN, 4));
    assert_false(bracket_match_is_due(&bracket, 2));
    for (int i = 0; i < bracket.match_count; i++) {
        const int *entrants = bracket.matches[i].entrants;
        assert_true(bracket_record(
            &bracket, i, beats[entrants[0]][entrants[1]] ? OUTCOME_FIRST_WON : OUTCOME_SECOND_WON));
    }
    bracket_standings(&bracket, standings);
    assert_int_equal(standings[0].entrant, 3);
    assert_int_equal(standings[0].points, 4);
    assert_int_equal(standings[1].entrant, 0);
    assert_int_equal(standings[1].place, 2);
}

TEST(too_few_or_too_many_entrants_are_refused)
{
    struct bracket bracket;
    assert_false(bracket_init(&bracket, BRACKET_ELIMINATION, 1));
    assert_false(bracket_init(&bracket, BRACKET_ELIMINATION, BRACKET_MAX_ENTRANTS + 1));
    assert_false(bracket_init(&bracket, BRACKET_ROUND_ROBIN, BRACKET_MAX_ROUND_ROBIN + 1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(elimination_of_any_size_keeps_the_best_seeds_apart),
        cmocka_unit_test(beaten_semi_finalists_play_for_third_place),
        cmocka_unit_test(third_place_is_not_played_for_by_those_who_never_came),
        cmocka_unit_test(byes_go_to_the_best_seeds_and_nobody_waits_for_a_whole_round),
        cmocka_unit_test(draw_sends_the_better_seed_on_and_two_no_shows_make_a_bye),
        cmocka_unit_test(round_robin_of_any_size_has_every_pair_meet_once_and_sides_even),
        cmocka_unit_test(round_robin_tie_goes_to_whoever_beat_the_stronger),
        cmocka_unit_test(too_few_or_too_many_entrants_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
