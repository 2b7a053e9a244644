/* Prints a shell's script, after the variables that it needs and before the hooks asked for. */
#include "client/shell/init.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "client/platform/native/native.h"
#include "client/shell/whereabouts.h"
#include "common/base/buffer.h"
#include "common/base/embedded.h"

extern const struct embedded_folder embedded_shell_scripts;

static const struct {
    const char *command;
    const char *move;
} hooks[] = {{"ls", "ls"}, {"mkdir", "battle"}, {"touch", "battle"}, {"rm", "battle"}};

/* One word that means the same in all three shells. Inside single quotes they disagree about a
 * backslash, so that and the quote go outside them. */
static void append_word(struct buffer *script, const char *prefix, const char *text)
{
    buffer_format(script, " '%s", prefix);
    for (; *text != '\0'; text++)
        buffer_format(script, *text == '\'' || *text == '\\' ? "'\\%c'" : "%c", *text);
    buffer_append_text(script, "'");
}

/* Takes the words, each of which follows a space. Every variable is a list, as in fish. */
static void append_variable(struct buffer *script, const char *shell, const char *name,
                            struct buffer *words)
{
    if (strcmp(shell, "fish") == 0)
        buffer_format(script, "set --global _golemist_%s%s\n", name, buffer_text(words));
    else
        buffer_format(script, "_golemist_%s=(%s )\n", name, buffer_text(words));
    buffer_free(words);
}

static void append_variables(struct buffer *script, const char *shell,
                             const struct shell_flags *flags)
{
    struct buffer words = {0};
    char *program = native_program_path();
    append_word(&words, "", program ? program : "");
    free(program);
    append_variable(script, shell, "program", &words);

    char *prompt_file = whereabouts_prompt_path();
    append_word(&words, "", prompt_file ? prompt_file : "");
    append_variable(script, shell, "prompt_file", &words);
    free(prompt_file);

    if (flags->server)
        append_word(&words, "--server=", flags->server);
    if (flags->name)
        append_word(&words, "--name=", flags->name);
    if (flags->run || flags->bribe || flags->force)
        append_word(&words, "--", shell_flags_approach(flags));
    append_word(&words, "--", flags->quiet ? "quiet" : "no-quiet");
    append_variable(script, shell, "flags", &words);
}

static bool append_hook(struct buffer *script, const char *command, struct problem *problem)
{
    for (size_t index = 0; index < COUNT_OF(hooks); index++) {
        if (strcmp(command, hooks[index].command) == 0) {
            buffer_format(script, "_golemist_hook %s %s\n", command, hooks[index].move);
            return true;
        }
    }
    return problem_set(problem, "There is no hook for '%s'. There are ls, mkdir, touch and rm.",
                       command);
}

static const char *find_script(const char *shell)
{
    for (size_t index = 0; index < embedded_shell_scripts.count; index++) {
        const struct embedded_file *file = &embedded_shell_scripts.files[index];
        if (strcmp(strrchr(file->path, '.') + 1, shell) == 0)
            return file->text;
    }
    return NULL;
}

bool shell_init_print(const char *shell, const struct shell_flags *flags, struct problem *problem)
{
    const char *functions = find_script(shell);
    if (!functions) {
        return problem_set(problem, "There is no script for '%s'. There are bash, zsh and fish.",
                           shell);
    }
    struct buffer script = {0};
    append_variables(&script, shell, flags);
    buffer_append_text(&script, functions);
    bool is_whole = true;
    for (size_t index = 0; index < flags->hooks.count && is_whole; index++)
        is_whole = append_hook(&script, flags->hooks.items[index], problem);
    if (is_whole)
        fputs(buffer_text(&script), stdout);
    buffer_free(&script);
    return is_whole;
}
