/* Turns a command line into one admin method. The server checks the parameters. */
#include "server/commands/admin/admin.h"

#include <stdlib.h>
#include <string.h>
#include <uv.h>

#include "common/base/nearest.h"
#include "common/base/text.h"
#include "server/commands/admin/report.h"
#include "server/commands/admin/request.h"
#include "server/settings/settings.h"
#include "server/web/qr.h"

enum {
    ACTION_OPERANDS_MAX = 2,
    ROUTER_POLL_MS = 100,
};

struct action {
    const char *word;
    const char *method;
    const char *operands[ACTION_OPERANDS_MAX]; /* the parameters that they fill */
};

static const struct action actions[] = {
    {"status", "admin.status", {NULL}},
    {"link", "arena.link", {NULL}},
    {"players", "admin.players", {NULL}},
    {"announce", "admin.announce", {"text"}},
    {"kick", "admin.kick", {"name"}},
    {"ban", "admin.ban", {"name"}},
    {"ban-address", "admin.ban", {"address"}},
    {"unban", "admin.unban", {"name"}},
    {"unban-address", "admin.unban", {"address"}},
    {"bans", "admin.bans", {NULL}},
    {"mute", "admin.mute", {"name"}},
    {"unmute", "admin.unmute", {"name"}},
    {"log", "admin.log", {NULL}},
    {"invite", "admin.invite", {NULL}},
    {"invite-only", "admin.set_invite_only", {"invite_only"}},
    {"internet", "admin.set_internet", {"open"}},
    {"revoke-invites", "admin.revoke_invites", {NULL}},
    {"role", "admin.set_role", {"name", "role"}},
    {"reset-password", "admin.reset_password", {"name"}},
    {"login-code", "admin.login_code", {"name"}},
    {"delete-account", "admin.delete_account", {"name"}},
    {"reload", "admin.reload", {NULL}},
    {"stop", "admin.stop", {NULL}},
};

/* A number that is 0 was not given. */
struct admin_values {
    const char *data;
    bool json;
    bool yes;
    const char *reason;
    int64_t minutes;
    int64_t uses;
    int64_t days;
    int64_t offset;
    int64_t limit;
};

#define FIELD(name) offsetof(struct admin_values, name)

static const struct cli_option options[] = {
    SETTINGS_DATA_OPTION(struct admin_values),
    {"json", CLI_SWITCH, FIELD(json), .help = "Print the result as JSON"},
    {"yes", CLI_SWITCH, FIELD(yes), .help = "Confirm delete-account"},
    {"reason", CLI_TEXT, FIELD(reason), "TEXT", .help = "Why, for kick, ban and mute"},
    {"minutes", CLI_INTEGER, FIELD(minutes), "N", "How long a ban or mute lasts", .min = 1,
     .max = INT32_MAX},
    {"uses", CLI_INTEGER, FIELD(uses), "N", "How many accounts an invitation makes", .min = 1,
     .max = INT32_MAX},
    {"days", CLI_INTEGER, FIELD(days), "N", "How long an invitation lasts", .min = 1,
     .max = INT32_MAX},
    {"offset", CLI_INTEGER, FIELD(offset), "N", "Rows of a list to skip", .max = INT32_MAX},
    {"limit", CLI_INTEGER, FIELD(limit), "N", "Rows of a list to show", .min = 1, .max = INT32_MAX},
};

const struct cli_command admin_command = {
    .name = "golemistd admin",
    .operands = "COMMAND [ARGUMENT...]",
    .summary = "Look after the running server.",
    .details = "Commands:\n"
               "  status                      How the server is doing, and how to join it\n"
               "  link                        The link for friends, with its QR code\n"
               "  internet on|off             Have the router forward the port, or stop that\n"
               "  players                     Who is there\n"
               "  announce TEXT               Tell everyone something\n"
               "  kick NAME                   Close a player's connections\n"
               "  ban NAME, unban NAME        Keep an account out, or let it back in\n"
               "  ban-address ADDRESS         Keep an address out; unban-address undoes it\n"
               "  bans                        The bans in force\n"
               "  mute NAME, unmute NAME      Keep a player from chatting, or let them\n"
               "  log                         What the host and the moderators did\n"
               "  invite                      Make an invitation code\n"
               "  invite-only on|off          Whether every newcomer needs one\n"
               "  revoke-invites              End all invitations, the join command's too\n"
               "  role NAME player|moderator  Make or unmake a moderator\n"
               "  reset-password NAME         Give an account a new password\n"
               "  login-code NAME             Let a player back in, on any device\n"
               "  delete-account NAME --yes   Delete an account and its Golemist for good\n"
               "  reload                      Read the certificate and the content again\n"
               "  stop                        Stop the server",
    .min_operands = 1,
    .max_operands = CLI_OPERANDS_MAX,
    .options = options,
    .option_count = COUNT_OF(options),
    .config_name = SETTINGS_FILE_NAME,
    .ignores_other_settings = true,
};

static const struct action *find_action(const char *word, struct problem *problem)
{
    struct nearest nearest = {.typed = word};
    for (size_t index = 0; index < COUNT_OF(actions); index++) {
        if (strcmp(actions[index].word, word) == 0)
            return &actions[index];
        nearest_consider(&nearest, actions[index].word);
    }
    if (nearest.best)
        problem_describe(problem, "unknown command '%s'; did you mean '%s'?", word, nearest.best);
    else
        problem_describe(problem, "unknown command '%s'", word);
    return NULL;
}

static bool is_switch(const char *name)
{
    return strcmp(name, "invite_only") == 0 || strcmp(name, "open") == 0;
}

static bool add_text(struct json *params, const char *name, const char *text,
                     struct problem *problem)
{
    if (text_valid_length(text, strlen(text)) != strlen(text))
        return problem_set(problem, "the %s is not UTF-8", name);
    if (!is_switch(name))
        json_add_string(params, name, text);
    else if (strcmp(text, "on") == 0 || strcmp(text, "off") == 0)
        json_add_boolean(params, name, strcmp(text, "on") == 0);
    else
        return problem_set(problem, "say 'on' or 'off', not '%s'", text);
    return true;
}

/* An announcement may come as several words. */
static bool add_joined(struct json *params, const char *const *words, size_t count,
                       struct problem *problem)
{
    struct buffer text = {0};
    for (size_t index = 0; index < count; index++)
        buffer_format(&text, "%s%s", index ? " " : "", words[index]);
    bool added = add_text(params, "text", buffer_text(&text), problem);
    buffer_free(&text);
    return added;
}

static bool add_operands(struct json *params, const struct action *action, const char *const *words,
                         size_t count, struct problem *problem)
{
    size_t index = 0;
    for (; index < ACTION_OPERANDS_MAX && action->operands[index]; index++) {
        const char *name = action->operands[index];
        if (index == count) {
            return problem_set(problem, "%s needs %s%s", action->word,
                               is_switch(name) ? "" : "the ",
                               is_switch(name) ? "'on' or 'off'" : name);
        }
        if (strcmp(name, "text") == 0)
            return add_joined(params, words, count, problem);
        if (!add_text(params, name, words[index], problem))
            return false;
    }
    return index == count || problem_set(problem, "unexpected argument '%s'", words[index]);
}

static bool add_flags(struct json *params, const struct admin_values *values,
                      struct problem *problem)
{
    for (size_t index = 0; index < COUNT_OF(options); index++) {
        if (options[index].kind != CLI_INTEGER)
            continue;
        int64_t number;
        memcpy(&number, (const char *)values + options[index].offset, sizeof number);
        if (number != 0)
            json_add_integer(params, options[index].name, number);
    }
    return !values->reason || add_text(params, "reason", values->reason, problem);
}

static int report_refusal(const struct json *error)
{
    JSON_EACH (fault, json_get(json_get(error, "data"), "faults"))
        fprintf(stderr, "%s\n", json_string(fault, ""));
    return cli_failure(&admin_command, "%s", json_get_string(error, "message", ""));
}

static bool internet_is(const struct json *response, const char *state)
{
    return strcmp(json_get_string(json_get(response, "result"), "internet", ""), state) == 0;
}

static int send_and_print(const struct admin_values *values, const char *method,
                          const struct json *params)
{
    struct problem problem;
    struct data_folder folder;
    if (!data_folder_open(&folder, values->data, DATA_FOLDER_VISIT, &problem))
        return cli_failure(&admin_command, "%s", problem.text);
    struct json *response = admin_request(&folder, method, json_copy(params), &problem);
    bool sets_internet = strcmp(method, "admin.set_internet") == 0;
    while (sets_internet && internet_is(response, "asking")) {
        json_free(response);
        uv_sleep(ROUTER_POLL_MS);
        response = admin_request(&folder, "admin.status", json_new_object(), &problem);
    }
    data_folder_close(&folder);
    if (!response)
        return cli_failure(&admin_command, "%s", problem.text);
    const struct json *result = json_get(response, "result");
    int exit_code = CLI_EXIT_SUCCESS;
    if (!result) {
        exit_code = report_refusal(json_get(response, "error"));
    } else if (sets_internet && !internet_is(response, "open") && !internet_is(response, "off")) {
        exit_code = cli_failure(&admin_command, "%s", json_get_string(result, "internet_note", ""));
    } else if (values->json) {
        char *text = json_to_text(result);
        puts(text);
        free(text);
    } else if (strcmp(method, "arena.link") == 0) {
        qr_print_link(result, stdout);
    } else {
        admin_print_result(result);
    }
    json_free(response);
    return exit_code;
}

static bool check_confirmed(const struct action *action, const struct admin_values *values,
                            struct problem *problem)
{
    return values->yes || strcmp(action->word, "delete-account") != 0 ||
           problem_set(problem, "deleting an account cannot be undone; add --yes to go ahead");
}

int admin_main(int argc, char **argv)
{
    struct admin_values values = {0};
    struct cli_result parsed;
    if (!cli_parse(&admin_command, argc, argv, &values, &parsed))
        return parsed.exit_code;
    struct problem problem;
    struct json *params = json_new_object();
    const struct action *action = find_action(parsed.operands[0], &problem);
    bool is_understood =
        action &&
        add_operands(params, action, parsed.operands + 1, parsed.operand_count - 1, &problem) &&
        add_flags(params, &values, &problem) && check_confirmed(action, &values, &problem);
    int exit_code = is_understood ? send_and_print(&values, action->method, params)
                                  : cli_usage_error(&admin_command, "%s", problem.text);
    json_free(params);
    cli_result_free(&parsed);
    return exit_code;
}
