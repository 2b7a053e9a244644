/* Sequences of steps in the dungeon, by a party whose stored expedition may be damaged. */
#include "common/lineup/progression.h"
#include "tests/fuzz/delving.h"
#include "tests/fuzz/playing.h"

enum {
    STEPS = 30
};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const struct golemist *veteran;
    const struct content *content = playing_content();
    if (!veteran)
        veteran = progression_before(content, &content->stages[content->stage_count / 2], NULL, 0);
    delving_play(content, veteran, &(struct script){data, size}, STEPS, true);
    return 0;
}
