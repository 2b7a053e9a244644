/* The description of a sound or a piece of music, as a hostile server might send it. */
#include <stdlib.h>

#include "client/sound/synth.h"
#include "tests/fuzz/playing.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct script script = {data, size};
    const struct json *original =
        script_child(&script, json_get(content_json(playing_content()), "sounds"));
    require(original, "the content has no sounds");
    struct json *sound = script_forge(&script, original);
    enum synth_layer layer = (enum synth_layer)script_choose(&script, SYNTH_LAYER_COUNT);
    struct samples samples = synth_render(sound, layer);
    require(samples.count <= (size_t)SYNTH_SAMPLES_PER_SECOND * SYNTH_MAX_SECONDS,
            "a sound of %zu samples", samples.count);
    free(samples.values);
    json_free(sound);
    return 0;
}
