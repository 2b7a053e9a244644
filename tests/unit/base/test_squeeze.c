/* What is squeezed comes back as it was. */
#include "common/base/squeeze.h"

#include <stdlib.h>

#include "tests/unit/base/testing.h"
#include "tests/unit/protocol/samples.h"

enum {
    MOST_WORDS = 200
};

TEST(any_size_and_any_share_of_zeroes_comes_back_whole)
{
    uint64_t seed = 1;
    for (size_t words = 1; words <= MOST_WORDS; words++) {
        for (int percent = 0; percent <= 100; percent += 25) {
            uint64_t source[MOST_WORDS];
            for (size_t word = 0; word < words; word++) {
                bool is_set = sample_number(&seed, 100) < percent;
                source[word] = is_set ? UINT64_C(1) << sample_number(&seed, 64) : 0;
            }
            void *squeezed = squeeze(source, words * sizeof *source);
            void *again = unsqueeze(squeezed, words * sizeof *source);
            assert_memory_equal(again, source, words * sizeof *source);
            free(again);
            free(squeezed);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_size_and_any_share_of_zeroes_comes_back_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
