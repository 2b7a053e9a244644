/* Glicko-2 ratings. */
#include "common/rules/arena/glicko.h"
#include "tests/unit/base/testing.h"

TEST(worked_example_of_the_paper_holds)
{
    const struct glicko_game games[] = {
        {{1400, 30, 0.06}, 1}, {{1550, 100, 0.06}, 0}, {{1700, 300, 0.06}, 0}};
    struct glicko_rating after = glicko_update((struct glicko_rating){1500, 200, 0.06}, games, 3);
    /* The paper rounds as it goes, which moves its last digit. */
    assert_float_equal(after.rating, 1464.06, 0.01);
    assert_float_equal(after.deviation, 151.52, 0.01);
    assert_float_equal(after.volatility, 0.05999, 0.00001);
}

TEST(period_without_games_only_grows_the_deviation)
{
    struct glicko_rating after = glicko_update((struct glicko_rating){1600, 200, 0.06}, NULL, 0);
    assert_float_equal(after.rating, 1600, 0.001);
    assert_float_equal(after.deviation, 200.271, 0.001);
    assert_float_equal(glicko_update(glicko_initial(), NULL, 0).deviation, 350, 0.001);
}

TEST(upset_raises_the_volatility)
{
    const struct glicko_game upset = {{2400, 40, 0.06}, 1};
    struct glicko_rating after = glicko_update((struct glicko_rating){1200, 60, 0.06}, &upset, 1);
    assert_true(after.volatility > 0.06 && after.volatility < 0.061);
    assert_true(after.rating > 1200 && after.rating < 1250);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(worked_example_of_the_paper_holds),
        cmocka_unit_test(period_without_games_only_grows_the_deviation),
        cmocka_unit_test(upset_raises_the_volatility),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
