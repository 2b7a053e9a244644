/* The game's content, tampered with, as a client gets it from a server: every collection of it. */
#include "tests/fuzz/playing.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct script script = {data, size};
    struct json *json = script_forge(&script, content_json(playing_content()));
    struct buffer faults = {0};
    const struct content *content =
        json ? content_from_json(playing_schemas(), json, &faults) : NULL;
    require(content || !json || faults.length > 0, "content was refused without a reason");
    require_safe_text(buffer_text(&faults));
    if (content)
        playing_whole_content(content, &script);
    content_release(content);
    buffer_free(&faults);
    json_free(json);
    return 0;
}
