/* Exports and imports a Golemist from the command line, through the same protocol as the game. */
#include "client/transfer/commands.h"

#include <string.h>

#include "client/link/exports.h"
#include "client/platform/native/native.h"
#include "client/transfer/blocking_link.h"
#include "common/base/files.h"
#include "common/base/text.h"

struct transfer {
    const char *name;
    const char *server;
    bool replace;
};

#define TRANSFER_OPTIONS(name_help, replace_help)                              \
    {                                                                          \
        {.name = "name",                                                       \
         .kind = CLI_TEXT,                                                     \
         .offset = offsetof(struct transfer, name),                            \
         .value_name = "NAME",                                                 \
         .help = (name_help),                                                  \
         .is_setting = true},                                                  \
            {.name = "server",                                                 \
             .kind = CLI_TEXT,                                                 \
             .offset = offsetof(struct transfer, server),                      \
             .value_name = "HOST[:PORT]",                                      \
             .help = "The arena, as in its join command (default: your own)"}, \
            {.name = "replace",                                                \
             .kind = CLI_SWITCH,                                               \
             .offset = offsetof(struct transfer, replace),                     \
             .help = (replace_help)},                                          \
    }

static const struct cli_option export_options[] = TRANSFER_OPTIONS(
    "The Golemist (default: the one last played there)", "Write over FILE if it exists");
static const struct cli_option import_options[] =
    TRANSFER_OPTIONS("The Golemist's name there (default: the one in FILE)",
                     "Replace all that an existing Golemist of that name owns");

const struct cli_command transfer_export_command = {
    .name = "golemist export",
    .operands = "[FILE]",
    .summary = "Save a Golemist as one JSON file.",
    .details = "Without FILE, or with -, it goes to standard output. It holds no password.",
    .max_operands = 1,
    .options = export_options,
    .option_count = COUNT_OF(export_options),
};

const struct cli_command transfer_import_command = {
    .name = "golemist import",
    .operands = "FILE",
    .summary = "Bring an exported Golemist into an arena.",
    .details = "The arena checks the whole file against its rules and content, and takes all of it "
               "or nothing.",
    .min_operands = 1,
    .max_operands = 1,
    .options = import_options,
    .option_count = COUNT_OF(import_options),
};

static bool print_document(const struct json *document, struct problem *problem)
{
    struct buffer text = {0};
    json_print_pretty(document, &text);
    bool printed = fputs(buffer_text(&text), stdout) != EOF && fflush(stdout) == 0;
    buffer_free(&text);
    return printed || problem_set(problem, "Cannot write to standard output.");
}

static bool run_export(const struct transfer *transfer, const char *path, struct problem *problem)
{
    if (path && !transfer->replace && file_exists(path))
        return problem_set(problem, "%s exists. Give --replace to write over it.", path);
    struct blocking_link *blocking = blocking_link_open(transfer->server, problem);
    struct json *document = blocking && blocking_link_log_in(blocking, transfer->name, problem)
                                ? blocking_link_call(blocking, "golemist.export", NULL, problem)
                                : NULL;
    bool saved =
        document && (path ? export_write(blocking_link_link(blocking), path, document, problem)
                          : print_document(document, problem));
    blocking_link_close(blocking);
    json_free(document);
    return saved;
}

static bool send_import(struct blocking_link *blocking, const struct json *document, bool dry_run,
                        struct problem *problem)
{
    struct json *params = json_new_object();
    json_add(params, "export", json_copy(document));
    json_add_boolean(params, "dry_run", dry_run);
    return blocking_link_do(blocking, "golemist.import", params, problem);
}

static bool keep(struct blocking_link *blocking, enum kept_kind kind, struct problem *problem)
{
    const struct link *link = blocking_link_link(blocking);
    struct json *present = blocking_link_call(blocking, "golemist.export", NULL, problem);
    bool is_kept = present && export_keep(link, kind, present, problem);
    json_free(present);
    return is_kept;
}

static bool import_over(struct blocking_link *blocking, const char *name,
                        const struct json *document, struct problem *problem)
{
    return blocking_link_log_in(blocking, name, problem) &&
           send_import(blocking, document, true, problem) &&
           keep(blocking, KEPT_REPLACED, problem) &&
           send_import(blocking, document, false, problem);
}

/* The token is saved before the account is made, so that a lost reply strands nothing. A refused
 * import takes both away again. */
static bool import_as_new(struct blocking_link *blocking, const char *name,
                          const struct json *document, struct problem *problem)
{
    const struct link *link = blocking_link_link(blocking);
    char token[TOKEN_SIZE];
    link_make_token(link, token);
    if (!logins_set_token(link, name, token, problem))
        return false;
    bool is_created = blocking_link_create(blocking, name, token, problem);
    if (is_created && send_import(blocking, document, false, problem))
        return true;
    bool is_gone = link_state(link) == LINK_READY &&
                   (!is_created || blocking_link_do(blocking, "account.delete", NULL, NULL));
    if (is_gone && !logins_set_token(link, name, NULL, NULL))
        problem_describe(problem, "%s A login that no longer works was left behind.",
                         problem->text);
    return false;
}

/* The import stands even if its spare copy cannot be kept: the file that it came from is one. */
static void keep_imported(struct blocking_link *blocking)
{
    struct problem problem;
    if (!keep(blocking, KEPT_LATEST, &problem))
        (void)cli_failure(&transfer_import_command, "No spare copy was kept: %s", problem.text);
}

static bool import_document(const struct transfer *transfer, const struct json *document,
                            struct problem *problem)
{
    char name[NAME_SIZE];
    const char *wanted = transfer->name ? transfer->name : json_get_string(document, "name", "");
    struct blocking_link *blocking = text_normalise_name(wanted, name, problem)
                                         ? blocking_link_open(transfer->server, problem)
                                         : NULL;
    if (!blocking)
        return false;
    bool imported = false;
    if (!blocking_link_has_login(blocking, name))
        imported = import_as_new(blocking, name, document, problem);
    else if (transfer->replace)
        imported = import_over(blocking, name, document, problem);
    else
        problem_describe(problem,
                         "%s is in that arena already. Give --replace to replace all that they "
                         "own, or --name for a new Golemist.",
                         name);
    if (imported)
        keep_imported(blocking);
    blocking_link_close(blocking);
    if (imported)
        printf("Imported %s.\n", name);
    return imported;
}

static bool run_import(const struct transfer *transfer, const char *path, struct problem *problem)
{
    struct platform *platform = native_open(NULL, false);
    struct json *document = export_read(platform, path ? path : "/dev/stdin", problem);
    native_close(platform);
    bool imported = document && import_document(transfer, document, problem);
    json_free(document);
    return imported;
}

/* `run` gets a NULL path for the standard stream. */
static int run_command(const struct cli_command *command, int argc, char **argv,
                       bool (*run)(const struct transfer *transfer, const char *path,
                                   struct problem *problem))
{
    struct transfer transfer = {0};
    struct cli_result parsed;
    if (!cli_parse(command, argc, argv, &transfer, &parsed))
        return parsed.exit_code;
    bool has_file = parsed.operand_count > 0 && strcmp(parsed.operands[0], "-") != 0;
    struct problem problem;
    bool succeeded = run(&transfer, has_file ? parsed.operands[0] : NULL, &problem);
    cli_result_free(&parsed);
    return succeeded ? CLI_EXIT_SUCCESS : cli_failure(command, "%s", problem.text);
}

int transfer_export_main(int argc, char **argv)
{
    return run_command(&transfer_export_command, argc, argv, run_export);
}

int transfer_import_main(int argc, char **argv)
{
    return run_command(&transfer_import_command, argc, argv, run_import);
}
