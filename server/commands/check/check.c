/* Loads a mod as the server would, and reports its faults or what it changes. */
#include "server/commands/check/check.h"

#include <string.h>

#include "common/content/changes.h"

const struct cli_command check_command = {
    .name = "golemistd check",
    .operands = "DIR",
    .summary = "Check a mod, and list every fault in it.",
    .details = "A mod is a folder of JSON files, for golemistd --content DIR. Of a sound one,\n"
               "it lists what is added (+), changed (~) and removed (-).",
    .min_operands = 1,
    .max_operands = 1,
};

static int report_changes(const struct content *stock, const struct content *modded)
{
    struct json *changes = content_list_changes(stock, modded);
    JSON_EACH (change, changes) {
        const char *kind = json_get_string(change, "change", "");
        const char *sign = strcmp(kind, "added") == 0     ? "+"
                           : strcmp(kind, "changed") == 0 ? "~"
                                                          : "-";
        printf("%s %s.%s\n", sign, json_get_string(change, "section", ""),
               json_get_string(change, "id", ""));
    }
    const struct json *spirit = json_get(json_get(content_json(modded), "long_game"), "spirit");
    if (json_get(spirit, "ranked_per_golem") != NULL)
        puts("long_game.spirit.ranked_per_golem has no effect. Set game.team_budget instead.");
    size_t count = json_count(changes);
    printf("No faults. The mod makes %zu change%s.\n", count, count == 1 ? "" : "s");
    json_free(changes);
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
