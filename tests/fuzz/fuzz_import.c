/* A tampered export. What is accepted must export and import again, and be fit to play with. */
#include "common/codec/golemist/stored.h"
#include "common/lineup/progression.h"
#include "tests/fuzz/playing.h"

static const struct json *veteran_export(void)
{
    static struct json *document;
    if (!document) {
        const struct content *content = playing_content();
        struct golemist *veteran =
            progression_before(content, &content->stages[content->stage_count / 2], NULL, 0);
        document = golemist_to_export(veteran, "Rook");
        golemist_free(veteran);
    }
    return document;
}

static struct golemist *import(const struct json *document, struct problem *problem)
{
    return golemist_from_export(playing_schemas(), &playing_content()->catalogue, document,
                                problem);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct script script = {data, size};
    struct json *document = script_forge(&script, veteran_export());
    struct problem problem = {""};
    struct golemist *golemist = document ? import(document, &problem) : NULL;
    require_safe_text(problem.text);
    if (golemist) {
        struct json *exported = golemist_to_export(golemist, "Rook");
        struct golemist *again = import(exported, &problem);
        require(again, "its own export is refused: %s", problem.text);
        golemist_free(again);
        json_free(exported);
        playing_golemist(playing_content(), golemist, &script);
    }
    golemist_free(golemist);
    json_free(document);
    return 0;
}
