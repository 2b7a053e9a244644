/* Decides a recorded battle again, and compares it with the record event by event. */
#include "common/replay/verify.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/codec/battle/commands.h"
#include "common/codec/battle/events.h"
#include "common/codec/battle/record.h"
#include "common/dice/fair_dice.h"
#include "common/replay/file.h"
#include "common/replay/replay.h"
#include "common/rules/battle/battle.h"

struct audit {
    struct decoded_setup *setup;
    struct battle battle;
    struct fair_dice dice;
    int record_number; /* from 1 */
    int64_t seq;
    size_t event_count;
    struct problem *report;
};

static bool read_dice(const struct json *file, struct audit *audit)
{
    const struct json *match = json_get(file, "match");
    struct dice_secret secret;
    if (!dice_secret_decode(json_get_string(json_get(file, "result"), "secret", ""), &secret))
        return problem_set(audit->report, "The dice secret is missing or damaged.");
    char hash[DICE_HEX_SIZE];
    dice_secret_hash(&secret, hash);
    if (strcmp(hash, json_get_string(match, "dice_hash", "")) != 0) {
        return problem_set(audit->report,
                           "The dice secret does not match the hash published before the battle.");
    }
    const char *nonces[BATTLE_MAX_PLAYERS];
    size_t count = 0;
    JSON_EACH (nonce, json_get(match, "nonces")) {
        if (count == COUNT_OF(nonces) || json_type(nonce) != JSON_STRING)
            return problem_set(audit->report, "The players' nonces are damaged.");
        nonces[count++] = json_string(nonce, "");
    }
    audit->dice = fair_dice_create(&secret, nonces, count);
    return true;
}

/* The key of the first member of `expected` that `recorded` has otherwise, or NULL. A later release
 * may add members, so those that are only recorded are not held against it. */
static const char *find_difference(const struct json *expected, const struct json *recorded)
{
    JSON_EACH (member, expected) {
        const struct json *other = json_get(recorded, json_key(member));
        if (other == NULL || !json_equal(member, other))
            return json_key(member);
    }
    return NULL;
}

/* Either may be NULL. Returns false with what differs in `cause`. */
static bool compare(const struct json *expected, const struct json *recorded, struct problem *cause)
{
    if (expected == NULL || recorded == NULL)
        return problem_set(cause, expected == NULL ? "it never happened" : "it is missing");
    const char *key = find_difference(expected, recorded);
    if (key == NULL)
        return true;
    const struct json *value = json_get(recorded, key);
    char *found = value != NULL ? json_to_text(value) : NULL;
    char *right = json_to_text(json_get(expected, key));
    problem_describe(cause, "its '%s' is %s, but the rules and the dice give %s", key,
                     found != NULL ? found : "missing", right);
    free(found);
    free(right);
    return false;
}

/* An event as this release would have written it: the same in all that a viewer would show. */
static struct json *normalise(const struct audit *audit, const struct json *recorded)
{
    struct battle_event event;
    return event_decode(recorded, &audit->setup->setup, &event, NULL)
               ? event_encode(&audit->setup->setup, &event)
               : json_copy(recorded);
}

static bool compare_event(const struct audit *audit, const struct json *expected,
                          const struct json *recorded, struct problem *cause)
{
    if (!compare(expected, recorded, cause))
        return false;
    struct json *understood = normalise(audit, recorded);
    const char *added = find_difference(understood, expected);
    if (added != NULL)
        problem_describe(cause, "its '%s' was added", added);
    json_free(understood);
    return added == NULL;
}

static bool compare_events(struct audit *audit, const struct json *decided,
                           const struct json *record)
{
    const struct json *expected = json_first(decided);
    const struct json *recorded = json_first(json_get(record, "events"));
    for (int number = 1; expected != NULL || recorded != NULL; number++) {
        /* The very first event is the setup, from which all the rest was decided. */
        struct problem cause;
        if (audit->event_count++ > 0 && !compare_event(audit, expected, recorded, &cause)) {
            return problem_set(audit->report, "Event %d of record %d ('%s') was tampered with: %s.",
                               number, audit->record_number,
                               json_get_string(expected != NULL ? expected : recorded, "type", "?"),
                               cause.text);
        }
        expected = json_next(expected);
        recorded = json_next(recorded);
    }
    return true;
}

static bool decide(struct audit *audit, const struct json *record, struct json *decided,
                   struct problem *cause)
{
    const struct event_sink sink = events_encoder(decided);
    if (audit->setup == NULL) {
        const struct json *started = json_first(json_get(record, "events"));
        audit->setup = setup_decode(json_get(started, "setup"), NULL, cause);
        if (audit->setup != NULL)
            battle_start(&audit->battle, &audit->setup->setup, fair_dice_use(&audit->dice), &sink);
        return audit->setup != NULL;
    }
    struct battle_command command;
    if (!command_decode(json_get(record, "command"), &audit->setup->setup, &command, cause))
        return false;
    enum battle_refusal refusal =
        battle_play(&audit->battle, &command, fair_dice_use(&audit->dice), &sink);
    return refusal == BATTLE_ACCEPTED ||
           problem_set(cause, "The rules refuse its command: %s", battle_refusal_sentence(refusal));
}

static bool check_counters(struct audit *audit, const struct record_header *header)
{
    bool is_in_order = audit->record_number == 1 || header->seq == audit->seq + 1;
    audit->seq = header->seq;
    return (is_in_order && header->rolls == audit->dice.rolls) ||
           problem_set(audit->report, "Record %d was tampered with: its '%s' is miscounted.",
                       audit->record_number, is_in_order ? "rolls" : "seq");
}

static bool audit_record(struct audit *audit, const struct json *record)
{
    audit->record_number++;
    struct json *decided = json_new_array();
    struct record_header header;
    struct problem cause;
    bool sound =
        (record_decode_header(record, &header, &cause) && decide(audit, record, decided, &cause)) ||
        problem_set(audit->report, "Record %d was tampered with. %s", audit->record_number,
                    cause.text);
    sound = sound && compare_events(audit, decided, record);
    json_free(decided);
    return sound && check_counters(audit, &header);
}

static bool audit_battle(struct audit *audit, const struct json *file)
{
    JSON_EACH (record, json_get(file, "records"))
        if (!audit_record(audit, record))
            return false;
    if (!battle_is_over(&audit->battle))
        return problem_set(audit->report, "The replay stops before the battle ends.");
    struct json *result = state_encode_result(&audit->battle, NULL);
    struct problem cause;
    bool sound = compare(result, json_get(file, "result"), &cause);
    json_free(result);
    return sound || problem_set(audit->report, "The result was tampered with: %s.", cause.text);
}

/* A server can be upgraded in mid-battle, so every record has its own version. */
static bool has_these_rules(const struct json *file, struct problem *report)
{
    JSON_EACH (record, json_get(file, "records")) {
        int64_t rules = json_get_integer(record, "rules", BATTLE_RULES_VERSION);
        if (rules != BATTLE_RULES_VERSION) {
            return problem_set(report,
                               "The replay can be played but not verified: it was decided by "
                               "version %" PRId64 " of the rules, and this release has version %d.",
                               rules, BATTLE_RULES_VERSION);
        }
    }
    return true;
}

/* Whatever the audit does not look at, a viewer must still accept. */
static bool plays(const struct json *file, struct problem *report)
{
    struct replay *replay = replay_open(json_copy(file), report);
    bool has_opened = replay != NULL;
    replay_free(replay);
    return has_opened;
}

enum replay_verdict replay_verify(const struct json *file, struct problem *report)
{
    struct audit audit = {.report = report};
    if (!replay_file_check(file, report) || !read_dice(file, &audit))
        return REPLAY_TAMPERED;
    if (!has_these_rules(file, report))
        return REPLAY_UNVERIFIABLE;
    bool sound = audit_battle(&audit, file);
    setup_free(audit.setup);
    if (!sound || !plays(file, report))
        return REPLAY_TAMPERED;
    problem_describe(report,
                     "Verified: all %zu events follow from the commands and %" PRIu64
                     " rolls of the dice, whose secret matches the hash %s.",
                     audit.event_count, audit.dice.rolls,
                     json_get_string(json_get(file, "match"), "dice_hash", ""));
    return REPLAY_VERIFIED;
}
