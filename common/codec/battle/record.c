/* Writes journal records, and rebuilds a battle from them. */
#include "common/codec/battle/record.h"

#include <inttypes.h>
#include <string.h>

#include "common/codec/battle/commands.h"
#include "common/codec/battle/events.h"
#include "common/codec/fields.h"
#include "common/rules/battle/battle.h"

static const struct field header_fields[] = {
    {FIELD(record_header, rules), RANGE(1, INT32_MAX)},
    {FIELD(record_header, seq), RANGE(0, JSON_MAX_INTEGER)},
    {FIELD(record_header, rolls), RANGE(0, JSON_MAX_INTEGER)},
    FIELDS_END,
};

char *record_print(const struct battle_setup *setup, int64_t seq, uint64_t rolls,
                   const struct battle_command *command, const char *events)
{
    struct record_header header = {BATTLE_RULES_VERSION, seq, rolls};
    struct json_pen pen = json_pen_for_text();
    json_open_object(&pen, NULL);
    json_put_integer(&pen, "format", RECORD_FORMAT_VERSION);
    fields_write(&(struct writer){.pen = &pen}, header_fields, &header);
    if (command)
        command_write(&pen, "command", setup, command);
    else
        json_put_null(&pen, "command");
    json_put_printed(&pen, "events", events);
    json_close_object(&pen);
    return buffer_take(&pen.text);
}

bool record_decode_header(const struct json *record, struct record_header *header,
                          struct problem *problem)
{
    int64_t format = json_get_integer(record, "format", 0);
    if (format < 1)
        return problem_set(problem, "This is not a record of a battle.");
    if (format > RECORD_FORMAT_VERSION) {
        return problem_set(problem,
                           "The record has format %" PRId64 ", from a later release; this one "
                           "reads format %d.",
                           format, RECORD_FORMAT_VERSION);
    }
    *header = (struct record_header){0};
    return fields_decode(header_fields, record, header, NULL, problem);
}

static bool begin(struct decoded_battle *decoded, const struct event_sink *sink,
                  struct problem *problem)
{
    struct battle_event event = {.type = EVENT_STARTED, .setup = &decoded->setup->setup};
    if (!battle_apply(&decoded->battle, &event))
        return problem_set(problem, "No battle can start from that setup.");
    if (sink)
        sink->receive(sink->context, &decoded->battle, &event);
    return true;
}

static bool apply_first(const struct json *events, const struct battle_definitions *known,
                        struct decoded_battle *decoded, const struct event_sink *sink,
                        struct problem *problem)
{
    const struct json *first = json_first(events);
    if (strcmp(json_get_string(first, "type", ""), event_type_words[EVENT_STARTED]) != 0)
        return problem_set(problem, "The first record does not start a battle.");
    decoded->setup = setup_decode(json_get(first, "setup"), known, problem);
    if (!decoded->setup || !begin(decoded, sink, problem) ||
        !events_apply_from(json_next(first), &decoded->battle, sink, problem)) {
        decoded_battle_free(decoded);
        return false;
    }
    return true;
}

bool record_apply(const struct json *record, const struct battle_definitions *known,
                  struct decoded_battle *decoded, const struct event_sink *sink,
                  struct problem *problem)
{
    struct record_header header;
    if (!record_decode_header(record, &header, problem))
        return false;
    if (decoded->setup && header.seq != decoded->seq + 1) {
        return problem_set(problem, "Record %" PRId64 " follows record %" PRId64 ".", header.seq,
                           decoded->seq);
    }
    const struct json *events = json_get(record, "events");
    if (decoded->setup ? !events_apply(events, &decoded->battle, sink, problem)
                       : !apply_first(events, known, decoded, sink, problem))
        return false;
    decoded->seq = header.seq;
    return true;
}
