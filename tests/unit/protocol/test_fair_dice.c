/* The dice follow their published recipe. The expected values come from Python's hashlib. */
#include "common/dice/fair_dice.h"
#include "tests/unit/base/testing.h"

static const char secret_hex[] = "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f";
static const int expected_rolls[] = {7, 4, 54, 24, 1, 87};

static struct fair_dice dice_for(const char *first_nonce, const char *second_nonce)
{
    struct dice_secret secret;
    assert_true(dice_secret_decode(secret_hex, &secret));
    return fair_dice_create(&secret, (const char *[]){first_nonce, second_nonce}, 2);
}

static int roll(struct fair_dice *fair)
{
    struct dice dice = fair_dice_use(fair);
    return dice.roll(dice.context, ROLL_HIT, 100);
}

TEST(the_hash_and_the_rolls_follow_the_recipe)
{
    struct dice_secret secret;
    char hex[DICE_HEX_SIZE];
    assert_true(dice_secret_decode(secret_hex, &secret));
    dice_secret_hash(&secret, hex);
    assert_string_equal(hex, "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd");
    dice_secret_encode(&secret, hex);
    assert_string_equal(hex, secret_hex);

    struct fair_dice fair = dice_for("ab", "c");
    for (size_t index = 0; index < COUNT_OF(expected_rolls); index++)
        assert_int_equal(roll(&fair), expected_rolls[index]);
    assert_int_equal(fair.rolls, COUNT_OF(expected_rolls));
}

TEST(a_recovered_battle_goes_on_from_its_counter)
{
    struct fair_dice fair = dice_for("ab", "c");
    fair.rolls = 4;
    assert_int_equal(roll(&fair), expected_rolls[4]);
}

TEST(moving_a_letter_between_nonces_changes_the_dice)
{
    struct fair_dice one = dice_for("ab", "c");
    struct fair_dice other = dice_for("a", "bc");
    assert_memory_not_equal(one.key, other.key, sizeof one.key);
}

TEST(each_secret_is_new)
{
    struct dice_secret one = dice_secret_create();
    struct dice_secret other = dice_secret_create();
    assert_memory_not_equal(&one, &other, sizeof one);
}

TEST(a_secret_is_exactly_its_length_in_hex)
{
    struct dice_secret secret;
    char text[DICE_HEX_SIZE + 2] = "";
    assert_false(dice_secret_decode("0001", &secret));
    memset(text, 'a', sizeof text - 1);
    assert_false(dice_secret_decode(text, &secret));
    memset(text, 'x', sizeof text - 1);
    text[DICE_HEX_SIZE - 1] = '\0';
    assert_false(dice_secret_decode(text, &secret));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hash_and_the_rolls_follow_the_recipe),
        cmocka_unit_test(a_recovered_battle_goes_on_from_its_counter),
        cmocka_unit_test(moving_a_letter_between_nonces_changes_the_dice),
        cmocka_unit_test(each_secret_is_new),
        cmocka_unit_test(a_secret_is_exactly_its_length_in_hex),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
