/* Copies the database out of a data folder, and back in. */
#include "server/commands/backup/backup.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/files.h"
#include "server/settings/data_folder.h"
#include "server/settings/settings.h"
#include "server/store/backup.h"

struct backup_values {
    const char *data;
    bool force;
};

static const struct cli_option backup_options[] = {
    SETTINGS_DATA_OPTION(struct backup_values),
    {"force", CLI_SWITCH, offsetof(struct backup_values, force),
     .help = "Replace FILE if it exists"},
};

const struct cli_command backup_command = {
    .name = "golemistd backup",
    .operands = "FILE",
    .summary = "Copy the database to FILE, even while people play.",
    .min_operands = 1,
    .max_operands = 1,
    .options = backup_options,
    .option_count = COUNT_OF(backup_options),
    .config_name = SETTINGS_FILE_NAME,
    .ignores_other_settings = true,
};

static const struct cli_option restore_options[] = {SETTINGS_DATA_OPTION(struct backup_values)};

const struct cli_command restore_command = {
    .name = "golemistd restore",
    .operands = "FILE",
    .summary = "Put the backup FILE in the place of the database.",
    .details = "Stop the server and Litestream first. The database that was there is kept beside "
               "the new one.",
    .min_operands = 1,
    .max_operands = 1,
    .options = restore_options,
    .option_count = COUNT_OF(restore_options),
    .config_name = SETTINGS_FILE_NAME,
    .ignores_other_settings = true,
};

/* Whether `file` is the database or one of SQLite's files beside it, by whatever path. */
static bool is_part_of(const char *database, const char *file)
{
    static const char *const suffixes[] = {"", "-wal", "-shm"};
    char *real_database = realpath(database, NULL);
    char *real_file = realpath(file, NULL);
    bool is_part = false;
    if (real_database && real_file && strstr(real_file, real_database) == real_file)
        for (size_t index = 0; index < COUNT_OF(suffixes); index++)
            is_part |= strcmp(real_file + strlen(real_database), suffixes[index]) == 0;
    free(real_database);
    free(real_file);
    return is_part;
}

static bool back_up(const char *database, const char *file, const struct backup_values *values,
                    struct problem *problem)
{
    if (!file_exists(database))
        return problem_set(problem, "cannot find %s; name the data folder with --data", database);
    if (is_part_of(database, file))
        return problem_set(problem, "%s is the database itself; choose another name", file);
    if (file_exists(file) && !values->force)
        return problem_set(problem, "%s exists; choose another name, or add --force", file);
    if (!database_back_up(database, file, problem))
        return false;
    printf("Backed up to %s.\n", file);
    return true;
}

static bool restore(const char *database, const char *file, const struct backup_values *values,
                    struct problem *problem)
{
    (void)values;
    char *kept_path;
    if (!database_restore(file, database, &kept_path, problem))
        return false;
    printf("Restored %s from %s.\n", database, file);
    if (kept_path)
        printf("The database that was there is now %s.\n", kept_path);
    free(kept_path);
    return true;
}

static int run(const struct cli_command *command, int argc, char **argv, enum data_folder_use use,
               bool (*act)(const char *database, const char *file,
                           const struct backup_values *values, struct problem *problem))
{
    struct backup_values values = {0};
    struct cli_result parsed;
    if (!cli_parse(command, argc, argv, &values, &parsed))
        return parsed.exit_code;
    struct problem problem;
    struct data_folder folder;
    bool succeeded = data_folder_open(&folder, values.data, use, &problem);
    if (succeeded) {
        char *database = database_path(folder.path);
        succeeded = act(database, parsed.operands[0], &values, &problem);
        free(database);
        data_folder_close(&folder);
    }
    cli_result_free(&parsed);
    return succeeded ? CLI_EXIT_SUCCESS : cli_failure(command, "%s", problem.text);
}

int backup_main(int argc, char **argv)
{
    return run(&backup_command, argc, argv, DATA_FOLDER_VISIT, back_up);
}

int restore_main(int argc, char **argv)
{
    return run(&restore_command, argc, argv, DATA_FOLDER_OWN, restore);
}
