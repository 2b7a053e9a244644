/* Asks the running server how it stands, and then tries what it can for itself. */
#include "server/commands/doctor/doctor.h"

#include <stdarg.h>
#include <string.h>

#include "server/commands/admin/request.h"
#include "server/commands/doctor/checks.h"
#include "server/settings/settings.h"

enum {
    SENTENCE_COLUMN = 22,
    SENTENCE_WIDTH = 79 - SENTENCE_COLUMN,
};

struct doctor_values {
    const char *data;
    const char *listen;
    bool router;
};

static const struct cli_option options[] = {
    SETTINGS_DATA_OPTION(struct doctor_values),
    {"listen", CLI_TEXT, offsetof(struct doctor_values, listen), "HOST:PORT",
     "The port to try if no arena is running", .fallback = ":4653", .is_setting = true},
    {"router", CLI_SWITCH, offsetof(struct doctor_values, router),
     .help = "Ask the router what it can do", .fallback = "yes"},
};

const struct cli_command doctor_command = {
    .name = "golemistd doctor",
    .summary = "Find out why friends cannot join.",
    .details = "It checks the listener, the certificate, the addresses, the router, the link and\n"
               "the disk, and changes nothing. It exits 1 if it finds a problem.",
    .options = options,
    .option_count = COUNT_OF(options),
    .config_name = SETTINGS_FILE_NAME,
    .ignores_other_settings = true,
};

static void print_wrapped(const char *text)
{
    for (size_t used = 0; *text; text += strspn(text, " ")) {
        size_t length = strcspn(text, " ");
        if (used > 0 && used + 1 + length > SENTENCE_WIDTH) {
            printf("\n%*s", SENTENCE_COLUMN, "");
            used = 0;
        }
        printf("%s%.*s", used > 0 ? " " : "", (int)length, text);
        used += length + (used > 0 ? 1 : 0);
        text += length;
    }
    putchar('\n');
}

void report(struct examination *examination, enum verdict verdict, const char *subject,
            const char *format, ...)
{
    static const char *const words[] = {"ok", "note", "PROBLEM"};
    char sentence[2 * PROBLEM_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(sentence, sizeof sentence, format, arguments);
    va_end(arguments);
    printf("%-8s %-12s ", words[verdict], subject);
    print_wrapped(sentence);
    fflush(stdout); /* the next check may take seconds */
    examination->problem_count += verdict == VERDICT_PROBLEM;
}

static void examine(struct examination *examination, const struct doctor_values *values)
{
    struct data_folder *folder = &examination->folder;
    struct problem trouble = {"it gave no status"};
    struct json *status = NULL, *link = NULL;
    if (data_folder_open(folder, values->data, DATA_FOLDER_VISIT, &trouble))
        status = admin_request(folder, "admin.status", json_new_object(), &trouble);
    examination->status = json_get(status, "result");
    if (net_endpoint_parse(json_get_string(examination->status, "listen", values->listen),
                           NET_DEFAULT_PORT, &examination->listening, NULL) &&
        examination->status) {
        /* A stalled server holds that answer back. */
        if (!json_get_boolean(examination->status, "stalled", false))
            link = admin_request(folder, "arena.link", json_new_object(), NULL);
        examination->link = json_get_string(json_get(link, "result"), "url", NULL);
        check_listener_and_certificate(examination);
        check_addresses(examination);
    } else {
        check_stopped_listener(examination, trouble.text);
    }
    if (values->router)
        check_router(examination);
    check_link(examination);
    if (folder->path) {
        check_disk(examination);
        data_folder_close(folder);
    }
    json_free(link);
    json_free(status);
}

int doctor_main(int argc, char **argv)
{
    struct doctor_values values = {0};
    struct cli_result parsed;
    if (!cli_parse(&doctor_command, argc, argv, &values, &parsed))
        return parsed.exit_code;
    struct examination examination = {0};
    struct problem problem;
    int exit_code;
    if (net_endpoint_parse(values.listen, NET_DEFAULT_PORT, &examination.listening, &problem)) {
        examine(&examination, &values);
        exit_code = examination.problem_count == 0 ? CLI_EXIT_SUCCESS : CLI_EXIT_FAILURE;
    } else {
        exit_code = cli_usage_error(&doctor_command, "--listen: %s", problem.text);
    }
    cli_result_free(&parsed);
    return exit_code;
}
