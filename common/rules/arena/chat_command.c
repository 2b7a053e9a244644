/* Reading the command at the start of a line of chat. */
#include "common/rules/arena/chat_command.h"

#include <string.h>
#include <strings.h>

struct chat_command chat_command_read(const char *line)
{
    static const struct {
        const char *word;
        enum chat_command_kind kind;
        const char *channel;
    } commands[] = {
        {"/lobby", CHAT_COMMAND_CHANNEL, "lobby"},     {"/room", CHAT_COMMAND_CHANNEL, "room"},
        {"/team", CHAT_COMMAND_CHANNEL, "team"},       {"/w", CHAT_COMMAND_WHISPER, "whisper"},
        {"/whisper", CHAT_COMMAND_WHISPER, "whisper"}, {"/msg", CHAT_COMMAND_WHISPER, "whisper"},
        {"/tell", CHAT_COMMAND_WHISPER, "whisper"},
    };
    if (line[0] != '/' || line[1] == '/')
        return (struct chat_command){CHAT_COMMAND_NONE, NULL, line};

    size_t length = strcspn(line, " ");
    const char *rest = line + length + strspn(line + length, " ");
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++)
        if (strlen(commands[i].word) == length && strncasecmp(line, commands[i].word, length) == 0)
            return (struct chat_command){commands[i].kind, commands[i].channel, rest};
    return (struct chat_command){CHAT_COMMAND_UNKNOWN, NULL, rest};
}
