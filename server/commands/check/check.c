/* Loads a mod as the server would, and reports its faults or what it changes. */
#include "server/commands/check/check.h"

#include <string.h>

#include "common/content/content.h"

const struct cli_command check_command = {
    .name = "golemistd check",
    .operands = "DIR",
    .summary = "Check a mod, and list every fault in it.",
    .details = "A mod is a folder of JSON files, for golemistd --content DIR. Of a sound one,\n"
               "it lists what is added (+), changed (~) and removed (-).",
    .min_operands = 1,
    .max_operands = 1,
};

/* An entry of a list goes by its id, and a setting by its key. */
static const char *name_of(const struct json *entry)
{
    return json_key(entry) != NULL ? json_key(entry) : json_get_string(entry, "id", "");
}

static const struct json *find_named(const struct json *section, const char *name)
{
    JSON_EACH (entry, section)
        if (strcmp(name_of(entry), name) == 0)
            return entry;
    return NULL;
}

static int print_changes(const struct json *before, const struct json *after)
{
    int count = 0;
    JSON_EACH (entry, after) {
        const struct json *earlier = find_named(before, name_of(entry));
        if (earlier != NULL && json_equal(earlier, entry))
            continue;
        printf("%c %s.%s\n", earlier != NULL ? '~' : '+', json_key(after), name_of(entry));
        count++;
    }
    JSON_EACH (entry, before) {
        if (find_named(after, name_of(entry)) != NULL)
            continue;
        printf("- %s.%s\n", json_key(after), name_of(entry));
        count++;
    }
    return count;
}

static int report_changes(const struct content *stock, const struct content *modded)
{
    int count = 0;
    JSON_EACH (section, content_json(modded))
        count += print_changes(json_get(content_json(stock), json_key(section)), section);
    printf("No faults. The mod makes %d change%s.\n", count, count == 1 ? "" : "s");
    return CLI_EXIT_SUCCESS;
}

static int check_folder(const char *folder)
{
    struct schemas *schemas = schemas_load();
    struct buffer faults = {0};
    const struct content *modded = content_load(schemas, folder, &faults);
    const struct content *stock = modded != NULL ? content_load(schemas, NULL, &faults) : NULL;
    fputs(buffer_text(&faults), stderr);
    int code = stock != NULL ? report_changes(stock, modded)
                             : cli_failure(&check_command, "A server would refuse this mod.");
    content_release(stock);
    content_release(modded);
    buffer_free(&faults);
    schemas_free(schemas);
    return code;
}

int check_main(int argc, char **argv)
{
    struct cli_result arguments;
    if (!cli_parse(&check_command, argc, argv, NULL, &arguments))
        return arguments.exit_code;
    int code = check_folder(arguments.operands[0]);
    cli_result_free(&arguments);
    return code;
}
